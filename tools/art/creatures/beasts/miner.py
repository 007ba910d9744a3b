"""What an ooze has left of a miner."""

from creatures.anatomy import glowing_eyes, teeth
from kit.clay import Clay, egg, limb
from kit.paint import blotch
from kit.palette import BONE, BRASS, IRON, RUST, SOOT, STEEL, WOOD
from kit.part import Part, attach
from kit.shapes import lathe, tube
from kit.space import Point, aim, array, bezier, move, scale, turn

EYE = (0.034, -0.07, 0.002)


def skull(glow: Point) -> list[Part]:
    """Life-size about the origin, jawless, in a brimmed helmet with a dead lamp."""
    clay = Clay(BONE * 1.45, 0.012)
    clay.add(egg((0, 0, 0.02), (0.074, 0.095, 0.075)))
    clay.add(egg((0, -0.062, -0.042), (0.042, 0.04, 0.032)), 0.025)
    clay.add(limb([(0.03, -0.082, -0.028), (0.06, -0.062, -0.024), (0.068, 0, -0.01)],
                  (0.01, 0.016, 0.007)), pair=True)
    clay.carve(egg((0.034, -0.09, 0.002), (0.025, 0.036, 0.022)), 0.005, SOOT, pair=True)
    clay.carve(limb([(0, -0.098, -0.016), (0.006, -0.098, -0.037)], (0.006, 0.012)), 0.004, SOOT,
               pair=True)
    gum = [(0.008, -0.096, -0.06), (0.034, -0.093, -0.06), (0.037, -0.06, -0.06)]
    helmet = lathe([(0.075, 0.004), (0.122, -0.008), (0.087, 0.016), (0.08, 0.055), (0.05, 0.09),
                    (0, 0.102)], 10, [IRON * 0.3, STEEL, IRON * 0.6, IRON, IRON * 1.6, STEEL])
    lamp = lathe([(0.018, 0), (0.03, 0.032), (0.023, 0.032), (0, 0.018)], 8,
                 [BRASS * 0.6, BRASS * 1.4, SOOT, SOOT]).placed(aim((0, -0.07, 0.048), (0, -1, 0)))
    worn = move((0, -0.004, 0.042)) @ turn(x=-8, y=-6) @ scale((1, 1.15, 1))
    gear = [part.placed(worn).made_of("metal").creased(50)
            for part in (blotch(helmet, RUST * 0.7, 25, 0.25), lamp)]
    return [*attach([clay.part(0.003, 360), *teeth(gum, (-0.036, -0.03, -0.034), 0.011), *gear],
                    "head"), *glowing_eyes(EYE, (0.009, 0.009, 0.007), glow)]


def pick() -> list[Part]:
    """Its haft runs up the z axis."""
    haft = tube([(0, 0, -0.15), (0, 0, 0.45), (0, 0, 0.47)], (0.022, 0.028, 0), 5, WOOD * 1.5)
    head = tube(bezier([(-0.27, 0, 0.3), (0, 0, 0.5), (0.27, 0, 0.3)], 7),
                (0, 0.022, 0.034, 0.046, 0.034, 0.022, 0), 4, STEEL)
    return [haft, blotch(head, RUST, 14, 0.35).made_of("metal").creased(50)]


def ribs() -> list[Part]:
    """They break the surface of the heap's left flank."""
    curve = array([(0.34, -0.16, 0.16), (0.6, -0.24, 0.26), (0.45, -0.18, 0.44)])
    return [tube(bezier(curve + (0.02 * rank, 0.1 * rank, -0.02 * rank), 4), (0.02, 0.02, 0.016, 0),
                 4, BONE * 1.3) for rank in range(3)]
