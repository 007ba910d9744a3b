"""Monsters' spells, healing, potions and the Sexton's bell."""

from effects.effect import CLOSE, LOUD, PLAIN, SOFT, VAULT, Effect
from music.score import hertz
from synth.filters import noise, swept
from synth.fluids import bubble, whoosh
from synth.solids import bell, burst, chime, metal, scatter, thud
from synth.throat import SWELL, Throat
from synth.waves import (Dice, Wave, after, buzz, contour, curve, driven, mix, samples, struck,
                         tone, vary)

WHISPER = Throat(pitch=90, size=1.1, breath=0.95, rasp=0.2)
CHORISTER = Throat(pitch=80, size=1.2, breath=0.3, rasp=0.1)


def dissonance(dice: Dice, seconds: float, *pitches: float) -> Wave:
    """Three reeds, a semitone and a tritone apart, gliding together."""
    glide = curve(samples(seconds), *pitches) * vary(dice, 1)
    return mix(*(buzz(glide * ratio, 4000) / 3 for ratio in (1, 1.06, 1.414)))


def shadow_cast(dice: Dice) -> Wave:
    moan = swept(dissonance(dice, 0.7, 260, 190, 90), (500, 1600, 600, 250), 3)
    return mix(contour(moan, 0, 1, 0.8, 0.4, 0.15, 0), 0.6 * whoosh(dice, 0.5, 800, sharpness=6),
               0.5 * WHISPER.utter(dice, 0.6, "iau", (1, 1)))


def shadow_burst(dice: Dice) -> Wave:
    collapse = struck(swept(dissonance(dice, 1.0, 170, 70, 45), (2000, 400, 150), 2), 0.004)
    return mix(collapse, 0.7 * thud(52, 0.5), 0.6 * burst(dice, 0.25, 300, 2600),
               after(0.04, 0.3 * WHISPER.utter(dice, 0.7, "aou", (1, 1))))


def wind_up(dice: Dice) -> Wave:
    """It rises from the first instant, since it is the player's warning."""
    seconds = 1.1
    rise = mix(swept(dissonance(dice, seconds, 95, 230), (350, 2200), 3),
               0.4 * swept(noise(dice, seconds), (700, 4200), 7))
    rise *= 1 + 0.45 * tone(curve(len(rise), 6, 19))
    return mix(contour(rise, 0, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1, 0),
               0.5 * CHORISTER.utter(dice, seconds, "moa", (1, 1, 1.2), SWELL))


def toll(dice: Dice) -> Wave:
    """A cracked bell: two castings' worth of partials that disagree, and a buzzing flaw."""
    pitch = hertz("D3")
    bronze = driven(mix(bell(dice, pitch, 9), 0.45 * bell(dice, pitch * 1.045, 5)), 1.6)
    return mix(bronze, 0.5 * thud(46, 0.9), 0.7 * metal(dice, 440, 2.2),
               0.35 * whoosh(dice, 0.9, 330))


def heal(dice: Dice) -> Wave:
    notes = [hertz(name) for name in ("D5", "F#5", "A5", "D6", "E6", "A6")]
    run = mix(*(after(0.06 * step, chime(note, 1.3) * 0.88 ** step)
                for step, note in enumerate(notes)))
    glow = mix(*(tone(curve(samples(1.2), note / 2 * detune))
                 for note in notes[:3] for detune in (0.996, 1.004)))
    sparkle = scatter(dice, 0.8, 14, lambda: chime(2 * dice.choice(notes[2:]), 0.25))
    return mix(0.5 * run, 0.45 * contour(glow, 0, 1, 0.6, 0.2, 0), after(0.2, 0.13 * sparkle))


def drink(dice: Dice) -> Wave:
    cork = mix(bubble(620), 0.4 * burst(dice, 0.02, 800, 4000))
    gulps = [after(0.24 + 0.21 * step,
                   mix(bubble(vary(dice, 190 + 25 * step)), after(0.05, 0.6 * bubble(340)),
                       0.25 * scatter(dice, 0.14, 6, lambda: bubble(vary(dice, 1000, 0.5)))))
             for step in range(3)]
    return mix(cork, *gulps, after(0.92, 0.16 * chime(vary(dice, 2400), 0.3)))


EFFECTS = {
    "shadow-cast": Effect(shadow_cast, PLAIN, takes=3),
    "shadow-burst": Effect(shadow_burst, LOUD - 2, takes=3),
    "wind-up": Effect(wind_up, PLAIN, takes=3),
    "toll": Effect(toll, LOUD + 2, room=VAULT),
    "heal": Effect(heal, PLAIN - 2, takes=3, room=VAULT),
    "drink": Effect(drink, SOFT + 2, takes=3, room=CLOSE),
}
