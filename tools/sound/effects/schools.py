"""The five schools of magic, each made of a stuff of its own.

Flame roars, frost is glass, storm cracks and buzzes, grace sings, and gloom breathes backwards.
"""

import numpy as np

from effects.effect import LOUD, PLAIN, VAULT, Effect
from music.score import hertz
from synth.filters import band, noise, swept
from synth.fluids import flame, whoosh
from synth.solids import bell, burst, chime, grit, irregular, pulses, scatter, thud
from synth.throat import SWELL, Throat
from synth.waves import (Dice, Wave, after, buzz, contour, curve, driven, mix, samples, struck,
                         tone, vary, wobble)

SHADE = Throat(pitch=58, size=1.45, breath=0.7, rasp=0.7)


def flame_cast(dice: Dice) -> Wave:
    """Gas that catches, and a gout that flutters away."""
    catch = struck(swept(noise(dice, 0.3), (140, vary(dice, 700), 300), 1.2), 0.03)
    roar = contour(flame(dice, 0.8, (350, vary(dice, 1500), 700, 300)), 0, 1, 0.6, 0.3, 0.1, 0)
    return mix(0.8 * catch, after(0.03, roar), 0.4 * thud(66, 0.25),
               0.2 * contour(grit(dice, 0.9, 60, 1800, 7000), 0, 1, 0.6, 0))


def flame_hit(dice: Dice) -> Wave:
    blast = struck(flame(dice, 1.1, (vary(dice, 1500), 420, 200)), 0.006)
    sizzle = contour(mix(grit(dice, 0.9, 90, 1500, 7000), 0.2 * noise(dice, 0.9, 4000, 9000)),
                     0.3, 1, 0.5, 0.2, 0)
    return mix(blast, 0.8 * thud(vary(dice, 60), 0.45), 0.2 * sizzle)


def icicles(dice: Dice, seconds: float, count: int) -> Wave:
    return scatter(dice, seconds, count,
                   lambda: irregular(dice, vary(dice, 3300, 0.45), vary(dice, 0.3, 0.5), 4, 0.7))


def frost_cast(dice: Dice) -> Wave:
    """A thin wind, and rime that creeps up in pitch."""
    wind = swept(noise(dice, 0.8), (1300, vary(dice, 3400), 2500, 1800), 16)
    rime = swept(grit(dice, 0.5, 700, 2000, 12000), (2500, 8000), 2)
    return mix(0.7 * contour(wind, 0, 1, 0.7, 0.3, 0.1, 0), 0.6 * contour(rime, 0.4, 1, 0.6, 0),
               after(0.05, 0.7 * icicles(dice, 0.5, 12)))


def frost_hit(dice: Dice) -> Wave:
    """A pane that breaks, with the falling chirp of a frozen lake."""
    chirp = struck(tone(curve(samples(0.22), vary(dice, 2600), 700, 330)))
    crunch = struck(grit(dice, 0.3, 2500, 1200, 9000))
    return mix(burst(dice, 0.05, 2000, 12000), 0.9 * crunch, 0.4 * chirp, 0.25 * thud(130, 0.12),
               after(0.02, 0.9 * icicles(dice, 0.65, 34)))


def arcing(dice: Dice, seconds: float, *pitches: float) -> Wave:
    """A spark that breaks and strikes again many times a second."""
    count = samples(seconds)
    pitch = curve(count, *pitches) * (1 + 0.12 * wobble(dice, count, 60))
    snaps = band(pulses(dice, seconds, pitches, 0.5), 1500, 11000)
    stutter = np.clip(0.6 + 1.6 * wobble(dice, count, 42), 0.08, 1)
    return driven(mix(0.6 * band(buzz(pitch, 7000), 250, 7000), snaps) * stutter, 4)


def storm_cast(dice: Dice) -> Wave:
    zap = struck(driven(tone(curve(samples(0.16), vary(dice, 5200), 900, 240)), 5))
    return mix(burst(dice, 0.04, 1500, 12000), 0.45 * zap,
               0.8 * contour(arcing(dice, 0.5, 95, vary(dice, 150), 110), 1, 0.9, 0.7, 0.25, 0))


def storm_hit(dice: Dice) -> Wave:
    """A crack that tears twice more, and thunder after it."""
    cracks = [after(delay, level * driven(burst(dice, 0.14, 700, 11000), 4))
              for delay, level in ((0, 1), (vary(dice, 0.045, 0.3), 0.7), (vary(dice, 0.11), 0.5))]
    thunder = swept(noise(dice, 1.5), (420, 130, 70), 0.8)
    thunder *= 1 + 0.8 * wobble(dice, len(thunder), 13)
    return mix(*cracks, 0.4 * struck(arcing(dice, 0.6, 130, 90)),
               after(0.05, 0.75 * contour(driven(thunder, 2), 0.5, 1, 0.55, 0.35, 0.15, 0.05, 0)))


def choir(dice: Dice, seconds: float, notes: tuple[str, ...]) -> Wave:
    """Three voices a note on an open vowel, each a little out of tune with the others."""
    count = samples(seconds)
    voices = mix(*(buzz(hertz(note) * (detune + 0.004 * wobble(dice, count, 7)), 3600)
                   for note in notes for detune in (0.995, 1, 1.005)))
    return mix(swept(voices, (760, 820), 4), 0.6 * swept(voices, (1150, 1250), 6),
               0.15 * swept(voices, (2900, 2900), 8))


def grace_cast(dice: Dice) -> Wave:
    top = str(dice.choice(["D5", "F#5", "A5"]))
    return mix(contour(choir(dice, 0.95, ("D4", "A4", "F#4", top)), 0, 1, 0.9, 0.6, 0.3, 0.1, 0),
               0.35 * chime(2 * hertz(top), 1.0))


def grace_hit(dice: Dice) -> Wave:
    root = hertz(str(dice.choice(["D5", "A4", "F#5"])))
    chord = mix(*(chime(root * ratio, 1.4) / ratio for ratio in (1, 1.5, 2, 3)))
    return mix(0.6 * chord, 0.4 * thud(110, 0.2), 0.3 * burst(dice, 0.1, 2500, 9000),
               0.5 * struck(choir(dice, 1.1, ("D4", "A4", "D5")), 0.02))


def undertow(dice: Dice, seconds: float, *pitches: float) -> Wave:
    """Two low reeds that beat against each other."""
    glide = curve(samples(seconds), *pitches) * vary(dice, 1)
    return swept(mix(buzz(glide, 1500), buzz(glide * 1.07, 1500)), (520, 260, 150), 2)


def gloom_cast(dice: Dice) -> Wave:
    breath = SHADE.utter(dice, 0.42, "uoa", (0.9, 1.2))[::-1]
    return mix(0.8 * breath, 0.3 * struck(bell(dice, vary(dice, 311), 0.7))[::-1][-len(breath):],
               contour(undertow(dice, 0.95, 120, 98, 49), 0, 0.7, 1, 0.6, 0.2, 0))


def gloom_hit(dice: Dice) -> Wave:
    """Air sucked into a hole, which closes like a heartbeat."""
    suck = contour(swept(noise(dice, 0.09), (2400, 300), 4), 0.3, 1, 0)
    return mix(0.6 * suck, after(0.06, thud(48, 0.4)), after(0.27, 0.6 * thud(42, 0.45)),
               after(0.06, 0.7 * struck(undertow(dice, 1.1, 92, 44), 0.02)),
               after(0.08, 0.55 * SHADE.utter(dice, 0.7, "aou", (1.5, 1, 0.7))))


def conjure(dice: Dice) -> Wave:
    seconds = 1.2
    rise = mix(*(tone(curve(samples(seconds), 110 * ratio, 294 * ratio, 294 * ratio)) / ratio
                 for ratio in (1, 1.5, 2.01, 3.02)))
    rise *= 1 + 0.4 * tone(curve(len(rise), 14, 5))
    return mix(0.7 * contour(rise, 0, 0.6, 1, 0.6, 0.2, 0), 0.6 * whoosh(dice, 1.1, 1100, 7),
               0.3 * SHADE.utter(dice, 0.9, "uoa", (1.6, 2.5), SWELL),
               after(0.5, 0.4 * chime(hertz("D5"), 1.2)))


def leap(dice: Dice) -> Wave:
    gust = swept(noise(dice, 0.9), (220, 900, 2200, 2800), 3)
    return mix(0.7 * thud(75, 0.25), contour(gust, 0.2, 1, 0.7, 0.4, 0.15, 0),
               0.15 * contour(tone(curve(samples(0.6), 260, 900)), 0, 1, 0.4, 0))


EFFECTS = {
    "flame-cast": Effect(flame_cast, PLAIN, takes=3),
    "flame-hit": Effect(flame_hit, LOUD - 2, takes=3),
    "frost-cast": Effect(frost_cast, PLAIN - 2, takes=3),
    "frost-hit": Effect(frost_hit, PLAIN, takes=3),
    "storm-cast": Effect(storm_cast, PLAIN - 1, takes=3),
    "storm-hit": Effect(storm_hit, LOUD - 2, takes=3),
    "grace-cast": Effect(grace_cast, PLAIN - 2, takes=3, room=VAULT),
    "grace-hit": Effect(grace_hit, PLAIN, takes=3, room=VAULT),
    "gloom-cast": Effect(gloom_cast, PLAIN, takes=3),
    "gloom-hit": Effect(gloom_hit, LOUD - 3, takes=3),
    "conjure": Effect(conjure, PLAIN - 1, takes=2, room=VAULT),
    "leap": Effect(leap, PLAIN - 1, takes=2),
}
