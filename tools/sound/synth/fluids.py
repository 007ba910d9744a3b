"""Air, fire and water."""

from synth.filters import noise, swept
from synth.solids import grit, scatter
from synth.waves import (Dice, Wave, contour, driven, mix, normalised, struck, times, tone, vary,
                         wobble)


def whoosh(dice: Dice, seconds: float, pitch: float, sharpness: float = 2.5) -> Wave:
    """Something passing: the faster it moves, the louder and higher the air sings."""
    top = vary(dice, pitch, 0.18)
    air = swept(noise(dice, seconds), (top * 0.35, top, top * 0.5, top * 0.25), sharpness)
    return contour(air, 0, 0.3, 1, 0.45, 0.12, 0.03, 0)


def flame(dice: Dice, seconds: float, brightness: tuple[float, ...]) -> Wave:
    """A fluttering roar around the gliding pitch `brightness`, with crackle on top."""
    roar = mix(swept(noise(dice, seconds), brightness, 0.8), 0.7 * noise(dice, seconds, 45, 190))
    roar *= 1 + 0.55 * wobble(dice, len(roar), 38)
    return normalised(mix(driven(roar, 2), 0.4 * grit(dice, seconds, 70, 1500, 7000)))


def bubble(pitch: float) -> Wave:
    """A bubble rises in pitch as it nears the surface; a large one rings longer."""
    seconds = 0.02 + 40 / pitch
    return struck(tone(pitch * (1 + 0.9 * times(seconds) / seconds)), 0.002)


def splash(dice: Dice, seconds: float) -> Wave:
    return mix(0.7 * struck(noise(dice, seconds, 500, 5000), 0.025),
               0.6 * scatter(dice, seconds * 0.8, 34, lambda: bubble(450 * 6 ** dice.random())),
               0.4 * bubble(vary(dice, 240, 0.2)))
