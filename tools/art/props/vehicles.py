"""Things that once went somewhere: the party's coach, a mine cart and a boat."""

import itertools

import numpy as np

from kit.model import Model
from kit.palette import CLOTH, LEATHER, ROPE, SOOT, WHITE, rgb
from kit.part import Part, both_sides, place
from kit.shapes import box, lathe, loft, prism, torus
from kit.space import array, move, scale, turn
from props.finish import still
from props.oddments import bell_mark, pebble
from props.stock import (UP, arc, boss, brass, iron, patch, rectangle, rod, stone, strap, stud,
                         timber, upright, wood)

LACQUER = rgb("74342c")
ORE = rgb("c9a458")
SIDE = (1, 0, 0)


def _wheel(radius: float, degrees: int = 360) -> list[Part]:
    """So many degrees of a spoked wheel about the y axis."""
    section = ((radius, 0.04), (radius, -0.04), (radius - 0.09, -0.04), (radius - 0.09, 0.04))
    rim = loft([upright(arc(reach, 0, degrees, degrees // 30 + 1), y)
                for reach, y in (*section, section[0])], WHITE, closed=False)
    hub = boss([(0, -0.1), (0.11, -0.08), (0.11, 0.08), (0, 0.14)], (0, 0, 0), 6)
    return [wood(rim, 1).creased(40), brass(hub),
            *(timber((0, 0, 0), end, 0.05, 0.04, shade=1.1)
              for end in upright(arc(radius - 0.05, 0, 320, 9)))]


def _coach() -> list[Part]:
    """Upright, and running along x."""
    half = array([(0.6, 0.65), (0.98, 0.85), (1.12, 1.3), (1.05, 2.15)])
    parts = [prism([*half, *(half * (-1, 1))[::-1]], 1.3, LACQUER),
             box((0, 0, 2.19), (2.3, 1.44, 0.1), LEATHER, 0.035),
             box((1.4, 0, 1.5), (0.6, 1.1, 0.14), LEATHER, 0.03),
             timber((1.1, 0, 0.85), (1.85, 0, 1.05), 1.0, 0.05, UP),
             timber((-1.3, 0, 0.55), (1.5, 0, 0.55), 0.14, 0.14),
             *(rod((x, -0.9, 0.58), (x, 0.9, 0.58), 0.05) for x in (-1.05, 1.2)),
             *(strap((x, -0.66, 2.3), (x, 0.66, 2.3), 0.04, 0.12, UP) for x in (-0.9, 0, 0.9))]
    side = [brass(strap(start, end, 0.05, 0.03))
            for start, end in itertools.pairwise(upright([(0, 0.65), *half], -0.66))]
    side += [brass(strap((0.36, -0.66, 0.68), (0.36, -0.66, 2.14), 0.05, 0.03)),
             brass(strap((0, -0.66, 1.38), (1.1, -0.66, 1.38), 0.05, 0.03)),
             *(patch(upright(rectangle(left, 1.47, right, 2.02), -0.66), SOOT)
               for left, right in ((0, 0.28), (0.46, 0.95))),
             patch(upright([(0.7, 2.02), (0.95, 1.5), (0.95, 2.02)], -0.67), CLOTH * 2)]
    side = [*both_sides(side),
            *place(map(brass, bell_mark(0.08)), move((0, -0.66, 0.82)) @ scale(0.42))]
    return [*parts, *side, *place(_wheel(0.7), move((-1.05, -0.88, 0.58)) @ turn(z=6)),
            *place(_wheel(0.52, 210), move((1.2, -0.88, 0.58)) @ turn(x=-14, y=40))]


def coach_wreck() -> Model:
    """It has rolled on to its roof's edge, with its wheels in the air."""
    trunk = [box((0, 0, 0.18), (0.7, 0.42, 0.38), LEATHER * 1.8, 0.04),
             *(brass(box((x, 0, 0.18), (0.05, 0.44, 0.4), WHITE)) for x in (-0.2, 0.2))]
    rolled = move((-0.2, 0, 0.82)) @ turn(x=158, y=4) @ scale((1, -1, 1)) @ move((0, 0, -1.5))
    return still([*place(_coach(), rolled),
                  *place(_wheel(0.62), move((-1.55, 0.4, 0.5)) @ turn(x=-30, z=-80)),
                  *place(trunk, move((1.4, -0.75, 0)) @ turn(z=30)),
                  timber((1.2, 0.3, 1.5), (2, 0.5, 0), 0.09, 0.09),
                  timber((-1.6, -1, 0.03), (-0.5, -1.15, 0.05), 0.16, 0.04, UP)])


def mine_cart() -> Model:
    """On a length of rail that runs from front to back."""
    dice = np.random.default_rng(4)
    plans = [np.insert(rectangle(-x, -y, x, y), 2, height, axis=1)
             for x, y, height in ((0, 0, 0.36), (0.33, 0.52, 0.36), (0.46, 0.7, 1), (0.42, 0.66, 1),
                                  (0.4, 0.62, 0.85))]
    parts = [loft(plans, WHITE).made_of("iron").creased(),
             patch(plans[-1], SOOT),
             *(timber((-0.6, y, 0.02), (0.6, y, 0.02), 0.17, 0.05, UP, 0.6)
               for y in (-0.8, 0, 0.8)),
             *(timber(start, end, 0.09, 0.09, UP, 0.8)
               for start, end in itertools.pairwise([*plans[2], plans[2][0]]))]
    wheel = iron(lathe([(0.21, 0), (0.17, 0.03), (0.17, 0.08), (0.12, 0.05), (0, 0.1)], 10, WHITE))
    side = [strap((0.42, -1, 0.07), (0.42, 1, 0.07), 0.05, 0.06, UP)]
    for y in (-0.36, 0.36):
        side += [wheel.placed(move((0.37, y, 0.27)) @ turn(y=90)),
                 strap((0.34, y, 0.36), (0.47, y, 1), 0.09, 0.03, SIDE),
                 stud((0.44, y, 0.8), SIDE, 0.03), rod((0, y, 0.27), (0.4, y, 0.27), 0.035)]
    for index, (x, y) in enumerate(itertools.product((-0.2, 0.2), np.linspace(-0.45, 0.45, 4))):
        lump = pebble((x, y, dice.uniform(0.92, 1.06)), (0.17, 0.16, 0.13), dice)
        ore = lump.painted(ORE).made_of("metal").creased()
        parts.append(stone(lump, 0.5) if index % 3 else ore)
    return still([*parts, *both_sides(side)])


def rowing_boat() -> Model:
    """Clinker-built, with its bow to the front."""
    along = np.linspace(-1.7, 1.5, 8)
    beam = array((0.01, 0.33, 0.55, 0.66, 0.68, 0.64, 0.55, 0.44))
    sheer = array((0.78, 0.66, 0.58, 0.54, 0.53, 0.54, 0.56, 0.6))
    seams = [np.stack([beam * out, along * (0.88 + 0.12 * up), sheer * up], 1)
             for out, up in ((0, 0.04), (0.55, 0.1), (0.84, 0.42), (0.96, 0.72), (1, 1))]
    # Wood's grain runs along z, so each strake is stood on end to be cut.
    side = [wood(loft([low + (0.02 * (index > 0), 0, 0), high], WHITE, closed=False)
                 .placed(turn(x=90)), 0.7 + 0.3 * (index % 2)).placed(turn(x=-90))
            for index, (low, high) in enumerate(itertools.pairwise(seams))]
    side += [timber(start, end, 0.08, 0.05, UP, 0.6)
             for start, end in itertools.pairwise(seams[-1])]
    side.append(wood(patch([*(seam[-1] for seam in seams), (0, 1.5, 0.6)], WHITE), 0.7))
    oar = [timber((0, -1.1, 0), (0, 0.6, 0), 0.05, 0.05, UP, 1.2),
           timber((0, 0.55, 0), (0, 1.15, 0), 0.16, 0.025, UP, 1.2)]
    return still([*both_sides(side), timber((0, -1.48, 0), (0, -1.74, 0.92), 0.07, 0.09),
                  *(timber((-half, y, 0.42), (half, y, 0.42), 0.26, 0.04, UP, 1.1)
                    for y, half in ((-0.75, 0.51), (0.15, 0.64), (1.2, 0.47))),
                  *place(oar, move((0.3, 0.3, 0.56)) @ turn(x=5, z=-7)),
                  *place(oar, move((-0.3, 0.2, 0.56)) @ turn(x=5, z=16)),
                  torus(0.15, 0.04, ROPE, 8, 3).placed(move((0, -0.75, 0.47)))], None)
