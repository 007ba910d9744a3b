"""The small sounds that a loop is strewn with: birds, beasts, people, water and old timber."""

import numpy as np

from effects.machines import hinge
from synth.filters import band
from synth.fluids import bubble
from synth.rhythm import fluttered, in_turn
from synth.solids import burst, chain, creak, metal, scatter, stone, thud, wood
from synth.throat import SWELL, Throat
from synth.waves import Dice, Wave, after, contour, curve, mix, samples, tone, vary, wobble


def far(wave: Wave, top: float = 1500) -> Wave:
    """Distance takes the treble."""
    return band(wave, 60, top)


def _note(seconds: float, *pitches: float) -> Wave:
    pitch = curve(samples(seconds), *pitches)
    return contour(mix(tone(pitch), 0.06 * tone(2 * pitch)), 0, 1, 0.9, 0.6, 0)


def blackbird(dice: Dice) -> Wave:
    """A few fluted slurs, never the same, and a thin twitter to end."""
    phrase = []
    for _ in range(dice.integers(4, 8)):
        slur = _note(dice.uniform(0.09, 0.26), *dice.uniform(1650, 2900, 3))
        phrase += [fluttered(slur, (45, 60), 0.6) if dice.random() < 0.25 else slur,
                   np.zeros(samples(dice.uniform(0.02, 0.09)))]
    phrase += [0.3 * _note(0.06, *dice.uniform(4200, 6500, 3)) for _ in range(dice.integers(5))]
    return np.concatenate(phrase)


def finch(dice: Dice) -> Wave:
    """A trill that tumbles in steps to a flourish."""
    top = vary(dice, 5200)
    steps = [top * fall for fall in (1, 0.84, 0.7) for _ in range(dice.integers(4, 7))]
    trill = in_turn(0.085, (_note(0.055, pitch * 1.15, pitch * 0.8) for pitch in steps))
    return np.concatenate([contour(trill, 0.3, 0.8, 1), _note(0.2, top * 0.55, top, top * 0.5)])


def sparrow(dice: Dice) -> Wave:
    pitch = vary(dice, 3900, 0.15)
    return in_turn(vary(dice, 0.26, 0.3), (_note(0.09, pitch * 0.8, vary(dice, pitch * 1.2), pitch)
                                           for _ in range(dice.integers(1, 5))))


def dove(dice: Dice) -> Wave:
    pitch = vary(dice, 480, 0.05)
    hoots = ((0, 0.22), (0.36, 0.55), (1.05, 0.3), (1.7, 0.2), (2, 0.22))
    return mix(*(after(start, _note(length, pitch * 0.92, pitch * 1.06, pitch * 0.95))
                 for start, length in hoots))


def cricket(dice: Dice) -> Wave:
    """One insect's bout of chirps, each of three strokes of the wing."""
    pitch = vary(dice, 4100, 0.12)
    chirp = in_turn(0.033, (_note(0.022, pitch, pitch * 0.97) for _ in range(3)))
    return contour(in_turn(vary(dice, 0.42, 0.25), [chirp] * int(dice.integers(8, 18))),
                   0.2, 1, 1, 1, 0.4)


def owl(dice: Dice) -> Wave:
    pitch = vary(dice, 720, 0.06)
    quaver = fluttered(_note(1.1, pitch * 0.95, pitch * 1.04, pitch, pitch * 0.86), (13, 9), 0.45)
    return mix(_note(0.6, pitch * 0.9, pitch * 1.05, pitch * 0.92),
               after(2.3, 0.5 * _note(0.09, pitch * 0.9, pitch)), after(2.7, quaver))


def frog(dice: Dice) -> Wave:
    body = wood(dice, vary(dice, 620, 0.2), 0.02)
    return far(in_turn(0.45, (contour(creak(dice, 0.2, (48, 62), body), *SWELL)
                              for _ in range(dice.integers(2, 5)))))


def dog(dice: Dice) -> Wave:
    throat = Throat(pitch=330, size=0.9, breath=0.3, rasp=0.6)
    return far(in_turn(0.42, (throat.utter(dice, 0.17, "uau", (0.9, 1.3, 0.7))
                              for _ in range(3))), 1100)


def talk(dice: Dice) -> Wave:
    """Somebody across the square, too far off for words."""
    throat = Throat(pitch=float(dice.choice((115, 135, 205))), size=vary(dice, 0.95), breath=0.2,
                    rasp=0.1)
    syllables = int(dice.integers(5, 11))
    vowels = "".join(f"m{dice.choice(list('aeiou'))}" for _ in range(syllables))
    stresses = [level for _ in range(syllables) for level in (0.15, dice.uniform(0.5, 1))]
    tune = (*dice.uniform(0.95, 1.25, 4), 0.85)
    return far(throat.utter(dice, syllables * 0.2, vowels, tune, (0, *stresses[1:], 0)), 800)


def whisper(dice: Dice) -> Wave:
    throat = Throat(pitch=200, size=vary(dice, 1), breath=1, rasp=0)
    vowels = "".join(dice.choice(list("aeiour"), 6))
    return throat.utter(dice, 2.2, vowels, (1, 1), (0, *dice.uniform(0.1, 1, 9), 0))


def hammering(dice: Dice) -> Wave:
    stroke = metal(dice, vary(dice, 1050), 0.35)
    return far(in_turn(0.55, (stroke * level for level in (1, 0.4, 0.9, 0.35, 1, 0.3))), 2200)


def drip(dice: Dice) -> Wave:
    return mix(bubble(vary(dice, 1300, 0.45)), 0.15 * burst(dice, 0.006, 2000, 7000))


def ripple(dice: Dice) -> Wave:
    return scatter(dice, 0.5, 14, lambda: bubble(380 * 6 ** dice.random()))


def lapping(dice: Dice) -> Wave:
    slop = scatter(dice, 0.7, 6, lambda: bubble(vary(dice, 260, 0.4)))
    return mix(contour(burst(dice, 1.6, 200, 900), 0, 0.3, 1, 1, 0), after(0.2, 0.6 * slop))


def pebbles(dice: Dice) -> Wave:
    return far(scatter(dice, 1.1, 12, lambda: stone(dice, vary(dice, 1100, 0.5))), 2600)


def timber(dice: Dice) -> Wave:
    """A beam taking the strain."""
    rates = tuple(dice.uniform(9, 55, 4))
    return contour(creak(dice, vary(dice, 1.3, 0.3), rates, wood(dice, 170, 0.08)), *SWELL)


def sign(dice: Dice) -> Wave:
    return far(in_turn(1.1, (hinge(dice, 0.7, (70, 260, 330, 120)),
                             0.6 * hinge(dice, 0.6, (200, 140, 60)))), 1800)


def chains(dice: Dice) -> Wave:
    return far(chain(dice, 1.2, 14), 2200)


def settling(dice: Dice) -> Wave:
    """Something heavy, a long way down."""
    rumble = burst(dice, 2.5, 40, 160)
    return mix(0.5 * thud(vary(dice, 52), 1.0), rumble * (1 + 0.6 * wobble(dice, len(rumble), 9)))
