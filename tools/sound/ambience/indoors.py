"""The dungeons. Any note that one holds is the keynote of its music, or the fifth."""

from ambience import calls
from ambience.bed import Ambience, Bed
from effects.machines import clunk, ratchet
from music.score import hertz
from synth.air import hiss, wings
from synth.solids import bell, bones, grit
from synth.throat import SWELL
from synth.waves import Dice, Wave, contour, vary


def crypt(bed: Bed) -> None:
    bed.wash(-2, 45, 220, 0.7 + 0.3 * bed.drift(0.2))
    bed.moan(-5, hertz("D3"), bed.drift(0.15))
    bed.moan(-9, hertz("A3"), bed.drift(0.2) ** 2)
    bed.scatter(-4, 9, calls.drip)
    bed.scatter(-3, 2, calls.pebbles)
    bed.scatter(-5, 1, calls.chains)
    bed.scatter(4, 1, calls.settling)


def charnel(bed: Bed) -> None:
    breath = bed.throb(5)
    bed.wash(-2, 40, 160, 0.6 + 0.4 * breath)
    bed.wash(-11, 300, 900, breath ** 2 * bed.drift(0.2))
    bed.moan(-6, hertz("B2"), bed.drift(0.15))
    bed.moan(-8, hertz("F3"), bed.drift(0.15) ** 2)
    bed.scatter(-5, 4, calls.whisper)
    bed.scatter(-3, 3, lambda dice: calls.far(bones(dice, 0.9, 9), 2400))


def mine(bed: Bed) -> None:
    bed.wash(-2, 40, 190, 0.7 + 0.3 * bed.drift(0.25))
    bed.moan(-8, hertz("A2"), bed.drift(0.2))
    bed.scatter(2, 4, calls.timber)
    bed.scatter(-3, 13, calls.drip)
    bed.scatter(-1, 3, calls.pebbles)
    bed.scatter(5, 2, calls.settling)


def flooded(bed: Bed) -> None:
    bed.wash(-3, 45, 240, 0.7 + 0.3 * bed.drift(0.3))
    bed.wash(-13, 500, 1800, 0.6 + 0.4 * bed.drift(7))
    bed.scatter(0, 11, calls.lapping)
    bed.scatter(-2, 30, calls.drip)
    bed.scatter(-7, 9, calls.ripple)
    bed.scatter(-2, 1, calls.timber)


def temple(bed: Bed) -> None:
    """Muffled bells, which the draught keeps just awake."""
    def stirred(dice: Dice) -> Wave:
        note = hertz(str(dice.choice(("E4", "B4", "E5"))))
        return calls.far(contour(bell(dice, note, 7), 0, 1, 1, 1, 1, 0))

    bed.wash(-4, 70, 520, 0.6 + 0.4 * bed.drift(0.15))
    for level, note in ((-7, "E3"), (-10, "B3"), (-14, "E4")):
        bed.moan(level, hertz(note), bed.drift(0.12))
    bed.scatter(-5, 3, stirred)
    bed.scatter(-5, 1, lambda dice: calls.far(wings(dice, 1.2, (11, 7), 700)))
    bed.scatter(-8, 1, calls.whisper)


def foundry(bed: Bed) -> None:
    bed.wash(0, 45, 260, 0.65 + 0.2 * bed.throb(8) + 0.15 * bed.drift(9))
    bed.wash(-10, 300, 1100, bed.throb(8) ** 2)
    bed.drone(-14, hertz("C2"))
    bed.scatter(2, 7, lambda dice: calls.far(clunk(dice), 700))
    bed.scatter(-4, 3, lambda dice: hiss(dice, vary(dice, 2, 0.3), (2600, 3600, 2200), SWELL))
    bed.scatter(-3, 2, calls.chains)
    bed.scatter(-12, 8, lambda dice: grit(dice, 2.5, 12, 900, 4500))


def tower(bed: Bed) -> None:
    """The great clock is stopped. Its train strains against the stop, and lesser clocks run."""
    def small_clock(dice: Dice) -> Wave:
        return contour(ratchet(dice, 4, (vary(dice, 3.2, 0.3),) * 2, 1700), *SWELL)

    gust = 0.3 + 0.7 * bed.drift(0.25)
    bed.wash(-2, 60, 420, gust)
    bed.moan(-7, hertz("D4"), gust * bed.drift(0.2))
    bed.moan(-10, hertz("A4"), gust ** 2 * bed.drift(0.2))
    bed.scatter(-7, 5, small_clock)
    bed.scatter(1, 3, calls.timber)
    bed.scatter(-1, 2, lambda dice: calls.far(ratchet(dice, 1.4, (9, 5, 2), 300)))
    bed.scatter(-5, 1, calls.chains)


AMBIENCES = {
    "crypt": Ambience(crypt, 46, -35, wet=1.0, ring_seconds=3.0),
    "charnel": Ambience(charnel, 40, -35, wet=1.1, ring_seconds=3.6),
    "mine": Ambience(mine, 42, -35, wet=0.7, ring_seconds=1.8),
    "flooded": Ambience(flooded, 36, -34, wet=1.0, ring_seconds=2.6),
    "temple": Ambience(temple, 44, -36, wet=1.2, ring_seconds=4.5),
    "foundry": Ambience(foundry, 36, -33, wet=0.9, ring_seconds=2.4),
    "tower": Ambience(tower, 40, -35, wet=0.7, ring_seconds=2.0),
}
