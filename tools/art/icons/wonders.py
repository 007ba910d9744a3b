"""The keycards and the signs of the HUD, upright about the origin."""

from collections.abc import Sequence

import numpy as np

from icons.fittings import GOLD, gold
from icons.icon import Icon
from kit.clay import Clay, egg, limb
from kit.paint import occlude, tint
from kit.palette import BONE, RUST, SOOT, STRAW, VERDIGRIS, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism, tube
from kit.space import Array, array, bezier, move, ramp, scale, turn
from props.oddments import bell_mark

GLASS = array((0.1, 0.17, 0.21))


def card(face: Array, rows: Sequence[str], mark: Sequence[Part]) -> list[Part]:
    """A card with a hole at each x of the rows, and a mark on its seal."""
    outline = [(-0.52, -0.8), (0.52, -0.8), (0.52, 0.55), (0.27, 0.8), (-0.52, 0.8)]
    rim = [gold(tube([(x0, -0.03, z0), (x1, -0.03, z1)], 0.035, 6, GOLD))
           for (x0, z0), (x1, z1) in zip(outline, [*outline[1:], outline[0]])]
    holes = [box((-0.33 + 0.22 * column, -0.03, -0.12 - 0.18 * row), (0.12, 0.02, 0.11), SOOT)
             for row, punches in enumerate(rows)
             for column, punch in enumerate(punches) if punch == "x"]
    seal = ball((-0.03, -0.03, 0.37), (0.33, 0.02, 0.33), SOOT, 20)
    return place([prism(outline, 0.06, face).made_of("metal"), *rim, *holes, seal,
                  *place(mark, move((-0.03, -0.06, 0.17)) @ scale(0.42))], turn(x=4, z=14))


def keycard() -> list[Part]:
    bell = [part.painted((0.05, 0.45, 0.9)).made_of("glow") for part in bell_mark(0.04)]
    return card(GOLD * 0.9, ("x.xx", ".xx.", "xx.x", "x.x."), bell)


def librarians_keycard() -> list[Part]:
    mouth = [tube([(-0.55, 0, 0.5), (0, 0, 0.5 + lip), (0.55, 0, 0.5)], 0.07, 6, (0.6, 0.2, 0.9))
             .made_of("glow") for lip in (0.24, 0, -0.26)]
    return card(VERDIGRIS * 1.4, ("xxxx", "x..x", ".xx.", "...x"), mouth)


def overmans_keycard() -> list[Part]:
    dividers = tube([(-0.4, 0, 0), (0, 0, 1), (0.4, 0, 0)], 0.09, 6, (1, 0.3, 0.03))
    return card(RUST * 1.6, (".x.x", "x.x.", "xxx.", ".x.x"), [dividers.made_of("glow")])


def tally(face: Array, rows: Sequence[str], strokes: int) -> list[Part]:
    """A card of the Depths, whose seal bears so many arrowheads, pointing down."""
    heads = [tube([(-0.45, 0, top), (0, 0, top - 0.32), (0.45, 0, top)], 0.075, 6, (0.2, 0.9, 0.5))
             .made_of("glow") for top in 0.48 + 0.14 * strokes - 0.28 * np.arange(strokes)]
    return card(face, rows, heads)


def brass_tally() -> list[Part]:
    return tally(GOLD * 0.9, ("xxxx", "x.x.", "xxxx", ".x.x"), 1)


def green_tally() -> list[Part]:
    return tally(VERDIGRIS * 1.4, ("x..x", "xxxx", "x..x", "xxxx"), 2)


def copper_tally() -> list[Part]:
    return tally(RUST * 1.6, ("xxx.", ".xxx", "xxx.", ".xxx"), 3)


def hourglass() -> list[Part]:
    swell = bezier([(0.05, 0), (0.08, 0.15), (0.55, 0.3), (0.36, 0.72)], 24)
    bulb = lathe(swell, 24, GLASS).made_of("gloss")
    cap = lathe([(0, 0.7), (0.58, 0.7), (0.62, 0.76), (0.58, 0.84), (0, 0.88)], 24, GOLD)
    post = lathe([(0.07, 0), (0.035, 0.08), (0.05, 0.5), (0.035, 0.58), (0.075, 0.7)], 8,
                 WOOD * 1.4)
    frame = [gold(cap).creased(40), *both_sides([post.placed(move((0.52, 0, 0)))])]
    x, _, z = bulb.points.T
    upper = tint(bulb, STRAW * 1.5, ramp(0.42, 0.38, z))
    lower = tint(bulb, STRAW * 1.5, ramp(0.36, 0.4, z - abs(x) * 0.5))
    return place([upper, *frame, *place([lower, *frame], scale((1, 1, -1)))], turn(x=10))


def skull() -> list[Part]:
    clay = Clay(BONE, 0.16)
    clay.add(egg((0, 0.1, 0.25), (0.66, 0.75, 0.64)))
    clay.add(egg((0, -0.36, -0.25), (0.34, 0.3, 0.28)))
    clay.add(limb([(0.4, -0.42, -0.14), (0.56, -0.1, -0.08)], (0.14, 0.08)), 0.08, pair=True)
    clay.add(limb([(0.08, -0.6, 0.2), (0.46, -0.44, 0.33)], 0.09), 0.08, pair=True)
    clay.add(limb([(0.06, -0.5, -0.8), (0.3, -0.3, -0.72), (0.44, -0.05, -0.3)], 0.1), 0.08,
             pair=True)
    clay.carve(egg((0.28, -0.6, 0.06), (0.19, 0.3, 0.17)), 0.05, SOOT, pair=True)
    clay.carve(limb([(0, -0.66, -0.1), (0.04, -0.66, -0.25)], (0.04, 0.075)), 0.03, SOOT, pair=True)
    teeth = [ball((x, x * x * 2 - 0.6, z), (0.05, 0.05, 0.085), BONE * 1.2)
             for x in np.linspace(-0.25, 0.25, 6) for z in (-0.5, -0.66)]
    return place(occlude([clay.part(0.03), *teeth], 0.4), turn(z=-14))


ICONS = {
    "keycard": Icon(keycard, 16),
    "librarians-keycard": Icon(librarians_keycard, 16),
    "overmans-keycard": Icon(overmans_keycard, 16),
    "brass-tally": Icon(brass_tally, 16),
    "green-tally": Icon(green_tally, 16),
    "copper-tally": Icon(copper_tally, 16),
    "hourglass": Icon(hourglass, 12),
    "skull": Icon(skull),
}
