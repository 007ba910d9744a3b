"""What is heard near a prop, or near water. The game places these, so they are narrow."""

from ambience import calls
from ambience.bed import Ambience, Bed
from music.score import hertz
from synth.solids import burst, chime, grit, metal, wood
from synth.waves import Dice, Wave, contour, mix, vary

NARROW = 0.25


def _crackle(dice: Dice) -> Wave:
    return contour(grit(dice, 1.5, 14, 900, 6000) + 0.1 * grit(dice, 1.5, 300, 1500, 6000),
                   0, 1, 1, 1, 0)


def torch(bed: Bed) -> None:
    bed.wash(0, 90, 520, 0.35 + 0.4 * bed.drift(11) + 0.25 * bed.drift(1.2))
    bed.scatter(-6, 7, _crackle, NARROW)


def fire(bed: Bed) -> None:
    bed.wash(0, 60, 420, 0.45 + 0.35 * bed.drift(9) + 0.2 * bed.drift(0.8))
    bed.wash(-16, 1500, 5000, bed.drift(3))
    bed.scatter(0, 18, _crackle, NARROW)
    bed.scatter(-2, 5, lambda dice: wood(dice, vary(dice, 900, 0.4), 0.03), NARROW)


def furnace(bed: Bed) -> None:
    """The bellows draw, and the fire roars."""
    bellows = bed.throb(3)
    bed.wash(0, 45, 240, 0.5 + 0.25 * bellows + 0.25 * bed.drift(14))
    bed.wash(-5, 250, 1300, 0.2 + 0.6 * bellows ** 2 + 0.2 * bed.drift(14))
    bed.scatter(-5, 9, _crackle, NARROW)


def fountain(bed: Bed) -> None:
    bed.wash(-4, 700, 5000, 0.6 + 0.4 * bed.drift(25))
    bed.scatter(0, 60, calls.ripple, NARROW)


def water(bed: Bed) -> None:
    """Slow enough to pass for a lake's edge as well as a river."""
    bed.wash(-4, 150, 1100, 0.6 + 0.25 * bed.drift(0.6) + 0.15 * bed.drift(12))
    bed.wash(-12, 1200, 4000, 0.5 + 0.5 * bed.drift(16))
    bed.scatter(-1, 55, calls.ripple, 0.6)
    bed.scatter(1, 10, calls.lapping, 0.6)


def waystone(bed: Bed) -> None:
    """Open fifths, which sit in most keys."""
    for level, note in ((0, "D3"), (-3, "A3"), (-7, "D4"), (-13, "A4"), (-19, "E5")):
        bed.drone(level, hertz(note), 0.4 + 0.6 * bed.drift(0.5))
    bed.moan(-15, hertz("D6"), bed.drift(0.6))
    bed.scatter(-10, 3, lambda dice: chime(hertz(str(dice.choice(("A5", "D6", "A6")))), 2), NARROW)


def arc(bed: Bed) -> None:
    flicker = 0.7 + 0.3 * bed.drift(18)
    for harmonic in range(1, 9):
        bed.drone(-2.5 * harmonic, hertz("A2") * harmonic, flicker)
    bed.scatter(-4, 6, _crackle, NARROW)


def cogs(bed: Bed) -> None:
    def tooth(dice: Dice) -> Wave:
        return mix(metal(dice, 620, 0.12), 0.5 * burst(dice, 0.05, 150, 700))

    bed.wash(-8, 70, 320, 0.6 + 0.4 * bed.throb(16))
    bed.beat(0, 8, -0.1, tooth)
    bed.beat(-4, 8, 0.1, lambda dice: metal(dice, 440, 0.14), late=0.5)
    bed.beat(-12, 32, 0.2, lambda dice: metal(dice, 1900, 0.04))


def sails(bed: Bed) -> None:
    bed.wash(0, 90, 600, 0.15 + 0.85 * bed.throb(4) ** 2)
    bed.beat(0, 2, 0.1, calls.timber, late=0.3)
    bed.beat(-6, 12, -0.1, lambda dice: wood(dice, 140, 0.12))


AMBIENCES = {
    "torch": Ambience(torch, 9, -36),
    "fire": Ambience(fire, 13, -31),
    "furnace": Ambience(furnace, 11, -28),
    "fountain": Ambience(fountain, 9, -29),
    "water": Ambience(water, 17, -28),
    "waystone": Ambience(waystone, 12, -32, wet=0.6, ring_seconds=2.0),
    "arc": Ambience(arc, 5, -35),
    "cogs": Ambience(cogs, 8, -34),
    "sails": Ambience(sails, 10, -30),
}
