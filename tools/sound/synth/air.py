"""Air through narrow places and under wings."""

from synth.filters import noise, swept
from synth.rhythm import fluttered
from synth.throat import CRY, SWELL
from synth.waves import Dice, Wave, contour, curve, mix, samples, tone, vary, wobble


def hiss(dice: Dice, seconds: float, centres: tuple[float, ...],
         levels: tuple[float, ...] = CRY) -> Wave:
    """A jet of breath or steam, whose brightness glides through `centres`."""
    scale = vary(dice, 1)
    air = swept(noise(dice, seconds), tuple(centre * scale for centre in centres), 3)
    return contour(air, *levels)


def whistle(dice: Dice, seconds: float, pitches: tuple[float, ...], breath: float = 0.2) -> Wave:
    """A nearly pure note, with `breath` of the air that drives it."""
    count = samples(seconds)
    pitch = curve(count, *pitches) * (1 + 0.008 * wobble(dice, count, 30))
    air = swept(noise(dice, seconds), pitches, 10)
    return contour(mix(tone(pitch), 0.08 * tone(2.0 * pitch), breath * air),
                   0, 0.8, 1, 1, 1, 0.9, 0.7, 0)


def wings(dice: Dice, seconds: float, rates: tuple[float, ...], pitch: float) -> Wave:
    """Beats at a gliding rate a second. A broad wing has a low `pitch`."""
    return contour(fluttered(noise(dice, seconds, pitch / 2, pitch * 2), rates), *SWELL)
