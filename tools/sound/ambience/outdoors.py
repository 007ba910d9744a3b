"""The open air: the vale and the town by day and by night, and the weather over them."""

from ambience import calls
from ambience.bed import Ambience, Bed
from synth.fluids import bubble
from synth.solids import grit
from synth.waves import Dice, Wave, contour, vary


def _leaves(dice: Dice) -> Wave:
    return contour(grit(dice, vary(dice, 4, 0.3), 2500, 1200, 5000), 0, 0.5, 1, 0.6, 0.3, 0)


def vale_day(bed: Bed) -> None:
    bed.wash(-12, 120, 1400, 0.6 + 0.4 * bed.drift(0.2))
    bed.scatter(-8, 6, _leaves)
    bed.scatter(2, 7, calls.blackbird)
    bed.scatter(-3, 4, calls.finch)
    bed.scatter(-8, 12, lambda dice: calls.far(calls.blackbird(dice), 2200))
    bed.scatter(-7, 7, calls.sparrow)
    bed.scatter(-4, 2, calls.dove)


def vale_night(bed: Bed) -> None:
    bed.wash(-5, 70, 600, 0.6 + 0.4 * bed.drift(0.15))
    bed.moan(-15, 4300, 0.5 + 0.5 * bed.drift(0.3))
    bed.scatter(-3, 13, calls.cricket)
    bed.scatter(-3, 4, calls.frog)
    bed.scatter(-9, 3, _leaves)
    bed.scatter(4, 1, calls.owl)


def town_day(bed: Bed) -> None:
    bed.wash(-8, 120, 900, 0.7 + 0.3 * bed.drift(0.3))
    bed.scatter(-4, 34, calls.talk)
    bed.scatter(-2, 11, calls.sparrow)
    bed.scatter(-2, 2, calls.hammering)
    bed.scatter(-3, 2, calls.timber)
    bed.scatter(-5, 2, calls.dove)
    bed.scatter(-4, 1, calls.blackbird)


def town_night(bed: Bed) -> None:
    bed.wash(-3, 70, 500, 0.6 + 0.4 * bed.drift(0.2))
    bed.scatter(-6, 6, calls.cricket)
    bed.scatter(1, 2, calls.sign)
    bed.scatter(-3, 2, calls.timber)
    bed.scatter(2, 1, calls.dog)


def wind(bed: Bed) -> None:
    """The harder it blows, the higher it reaches."""
    gust = 0.3 + 0.55 * bed.drift(0.25) + 0.15 * bed.drift(1.3)
    bed.wash(0, 60, 350, gust)
    bed.wash(-2, 300, 1100, gust ** 2.0)
    bed.wash(-8, 1000, 3500, gust ** 3.0)
    for pitch in (310, 440, 590):
        bed.moan(-8, pitch, gust ** 2 * bed.drift(0.3) ** 2)


def rain(bed: Bed) -> None:
    """The drumming under the hiss is what is left of it beneath a roof."""
    bed.wash(-2, 900, 6500, 0.85 + 0.15 * bed.drift(0.4))
    bed.wash(-5, 110, 700, 0.7 + 0.15 * bed.drift(0.4) + 0.15 * bed.drift(30))
    bed.scatter(-6, 40, lambda dice: contour(grit(dice, 2, 90, 500, 5000), 0, 1, 1, 0))
    bed.scatter(-12, 90, lambda dice: bubble(vary(dice, 1900, 0.5)))


AMBIENCES = {
    "vale-day": Ambience(vale_day, 58, -34, wet=0.3, ring_seconds=1.6),
    "vale-night": Ambience(vale_night, 42, -36, wet=0.3, ring_seconds=1.8),
    "town-day": Ambience(town_day, 44, -34, wet=0.5, ring_seconds=1.1),
    "town-night": Ambience(town_night, 38, -36, wet=0.5, ring_seconds=1.3),
    "wind": Ambience(wind, 27, -33),
    "rain": Ambience(rain, 15, -29),
}
