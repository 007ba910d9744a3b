"""Weapons, each upright about the origin and about two units long."""

import numpy as np

from icons.icon import Icon
from kit.palette import BONE, BRASS, CLOTH, IRON, LEATHER, STEEL, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, loft, prism, torus, tube
from kit.space import Point, array, bezier, move, scale, turn

GOLD = BRASS * 1.7
BRIGHT_STEEL = STEEL * 1.9
SPELL_BLUE = (0.08, 0.5, 1)


def gold(part: Part) -> Part:
    return part.painted(GOLD).made_of("metal")


def gem(centre: Point, radius: float, colour: Point) -> Part:
    return ball(centre, radius, colour, 6).made_of("gloss").creased()


def _grip(low: float, high: float, radius: float, colour: Point) -> list[Part]:
    """A wrapped length of haft between two gold rings."""
    heights = np.linspace(low, high, 2 * round((high - low) / 0.09) + 1)
    wrap = lathe([(radius * (1 + 0.2 * (index % 2)), height)
                  for index, height in enumerate(heights)], 10, colour)
    return [wrap, *(gold(torus(radius, 0.025, GOLD, 12, 6)).placed(move((0, 0, height)))
                    for height in (low, high))]


def _haft(low: float, high: float) -> Part:
    return lathe([(0, low), (0.06, low), (0.055, high), (0, high)], 10, WOOD * 1.2).creased(50)


def sword() -> list[Part]:
    section = array([(1, 0), (0, 0.45), (-1, 0), (-0.3, -0.4), (0, -0.25), (0.3, -0.4)])
    blade = loft([np.insert(section * width, 2, height, 1) for width, height in
                  ((0.15, -0.45), (0.12, -0.3), (0.135, 0.75), (0, 1.12))], BRIGHT_STEEL)
    guard = tube(bezier([(0, 0, -0.48), (0.25, 0, -0.56), (0.38, 0, -0.36)], 6),
                 np.linspace(0.075, 0.04, 6), 8, GOLD)
    return [blade.made_of("metal").creased(15), *_grip(-0.92, -0.56, 0.055, CLOTH * 1.5),
            *both_sides([gold(guard), gold(ball((0.38, 0, -0.36), 0.06, GOLD))]),
            gold(ball((0, 0, -1.01), 0.105, GOLD, 12)),
            gem((0, -0.06, -0.48), 0.08, (0.7, 0, 0.02))]


def axes() -> list[Part]:
    edge = bezier([(0.5, 0, 0.95), (0.72, 0, 0.55), (0.42, 0, 0.12)], 9)
    neck = np.linspace((-0.12, 0, 0.74), (-0.12, 0, 0.52), 9)
    waist = np.linspace((0.2, 0, 0.74), (0.2, 0, 0.5), 9)
    head = loft([neck - (0, 0.08, 0), waist - (0, 0.07, 0), edge * 0.7 + waist * 0.3 - (0, 0.05, 0),
                 edge], [IRON * 2, IRON * 2, STEEL, BRIGHT_STEEL * 1.3], closed=False)
    axe = [_haft(-0.9, 0.85), head.made_of("metal").creased(20),
           *_grip(-0.85, -0.42, 0.065, LEATHER)]
    return both_sides(place(axe, move((0, 0, -0.05)) @ turn(y=27, z=6)))


def bow() -> list[Part]:
    curve = bezier([(-0.32, 0, 0), (-0.42, 0, 0.6), (0.35, 0, 0.7), (0.12, 0, 1.05)], 12)
    limb = [tube(curve, np.linspace(0.075, 0.035, 12), 8, WOOD * 1.7),
            gold(ball(curve[-1], 0.055, GOLD)), tube([curve[-2], (0.5, 0, 0)], 0.014, 4, BONE)]
    vane = prism([(0.36, 0), (0.48, 0.11), (0.7, 0.11), (0.62, 0)], 0.02, (0.6, 0.04, 0.03))
    barb = prism([(-0.95, 0), (-0.62, 0.13), (-0.68, 0)], 0.04, BRIGHT_STEEL).made_of("metal")
    half = [*limb, *place([vane, barb], move((0, -0.1, 0)))]
    return [*half, *place(half, scale((1, 1, -1))),
            *place(_grip(-0.17, 0.17, 0.08, CLOTH), move((-0.33, 0, 0))),
            tube([(-0.7, -0.1, 0), (0.64, -0.1, 0)], 0.026, 6, BONE)]


def staff() -> list[Part]:
    heights = np.linspace(-1.1, 0.4, 14)
    shaft = tube(np.stack([0.03 * np.sin(heights * 7), heights * 0, heights], 1),
                 np.linspace(0.045, 0.08, 14), 8, WOOD * 1.3)
    claw = gold(tube(bezier([(0.03, 0, 0.33), (0.46, 0, 0.55), (0.3, 0, 0.9), (0.12, 0, 1.02)], 9),
                     np.linspace(0.065, 0.012, 9), 6, GOLD))
    crystal = lathe([(0, 0.42), (0.19, 0.66), (0.15, 0.84), (0, 1.1)], 6,
                    [(0, 0.04, 0.4), (0.02, 0.25, 0.8), (0.2, 0.7, 1), (0.8, 1, 1)])
    return [shaft, *both_sides([claw]), crystal.made_of("glow").creased(),
            *_grip(-0.05, 0.3, 0.085, (0.03, 0.06, 0.25))]


def hammer() -> list[Part]:
    face = [box((0.37, 0, 0.55), (0.2, 0.5, 0.52), STEEL * 1.4, 0.05).made_of("metal"),
            gold(box((0.23, 0, 0.55), (0.07, 0.46, 0.47), GOLD, 0.015))]
    parts = [_haft(-0.95, 0.5),
             box((0, 0, 0.55), (0.6, 0.4, 0.4), IRON * 2.2, 0.04).made_of("metal"),
             *both_sides(face), gold(lathe([(0.1, 0.74), (0, 0.98)], 4, GOLD)).creased(),
             gem((0, -0.2, 0.55), 0.1, SPELL_BLUE), gold(ball((0, 0, -0.97), 0.1, GOLD)),
             *_grip(-0.85, -0.3, 0.068, LEATHER * 1.4)]
    return place(parts, turn(z=24))


ICONS = {
    "sword": Icon(sword, 45),
    "axes": Icon(axes),
    "bow": Icon(bow, 135),
    "staff": Icon(staff, 45),
    "hammer": Icon(hammer, 42),
}
