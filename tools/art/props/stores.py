"""Things that hold things: barrels, crates, urns and chests."""

import itertools

import numpy as np

from kit.model import Model
from kit.palette import SOOT, WHITE, rgb
from kit.part import Part, both_sides
from kit.shapes import box, lathe, loft, prism, torus, tube
from kit.space import bezier, move, turn
from props.finish import Mechanism, refined, still
from props.stock import (arc, around, brass, iron, patch, strap, stud, tablet, timber, upright,
                         wood)


def barrel() -> Model:
    profile = ((0.305, 0), (0.36, 0.24), (0.378, 0.475), (0.36, 0.71), (0.305, 0.95), (0.275, 0.95),
               (0.275, 0.89))
    staves = []
    for index in range(14):
        half = 180 / 14
        rise = 1 + 0.008 * np.sin(index * 2.4)
        stave = loft([np.insert(arc(radius, -half, half, 2), 2, height * rise, 1)
                      for radius, height in profile], WHITE, closed=False)
        staves.append(wood(stave, 1, (0, 1, 0)).placed(turn(z=(index + 0.5) * 360 / 14)))
    lid = lathe([(0.29, 0.9), (0, 0.9)], 14, WHITE).made_of("timber")
    hoops = [iron(lathe([(low - 0.01, height - 0.035), (low + 0.008, height - 0.03),
                         (high + 0.008, height + 0.03), (high - 0.01, height + 0.035)], 14, WHITE))
             for height, low, high in ((0.09, 0.319, 0.333), (0.3, 0.363, 0.367),
                                       (0.65, 0.367, 0.363), (0.86, 0.333, 0.319))]
    rivets = [stud((0.372, 0, height), (1, 0, 0), 0.015) for height in (0.3, 0.65)]
    return still([*staves, lid, *hoops, *around(rivets, 7)])


def crate() -> Model:
    side = [timber((-0.36, -0.42, z), (0.36, -0.42, z), 0.13, 0.05, shade=1) for z in (0.07, 0.83)]
    side += [timber((-0.35, -0.42, 0.13), (0.35, -0.42, 0.77), 0.11, 0.035, shade=1),
             timber((0.4, -0.4, 0), (0.4, -0.4, 0.9), 0.11, 0.11, shade=0.75),
             *(stud((x, -0.446, z), radius=0.016) for x in (-0.29, 0.29) for z in (0.07, 0.83))]
    boards = refined(box((0, 0, 0.44), (0.81, 0.81, 0.88), WHITE * 0.85), 0.6).made_of("timber")
    return still([boards, *around(side, 4)])


def urn() -> Model:
    clay, slip, pale = rgb("7d5c46"), rgb("33261f"), rgb("b09a74")
    rings = (((0.16, 0), clay), ((0.16, 0.04), clay), ((0.11, 0.08), slip), ((0.21, 0.22), clay),
             ((0.275, 0.4), clay), ((0.277, 0.41), slip), ((0.29, 0.54), slip),
             ((0.288, 0.55), clay), ((0.23, 0.66), clay), ((0.12, 0.73), slip),
             ((0.165, 0.79), clay), ((0.15, 0.81), pale), ((0.03, 0.85), clay),
             ((0.045, 0.88), pale), ((0, 0.9), pale))
    body = lathe([ring for ring, _ in rings], 12, [colour for _, colour in rings])
    lozenge = patch([(0.276, 0, 0.425), (0.278, 0.05, 0.475), (0.286, 0, 0.525),
                     (0.278, -0.05, 0.475)], pale)
    handle = tube(bezier([(0.24, 0, 0.62), (0.36, 0, 0.74), (0.24, 0, 0.84), (0.13, 0, 0.75)], 6),
                  0.02, 4, clay)
    return still([body, *around([lozenge], 12, 15), *both_sides([handle])])


def _chest_body() -> list[Part]:
    parts = [box((0, 0, 0.06), (0.92, 0.56, 0.04), rgb("3a2218"))]
    for z, side in itertools.product((0.135, 0.335), (-1, 1)):
        parts += [timber((-0.48, side * 0.29, z), (0.48, side * 0.29, z), 0.196, 0.04),
                  timber((side * 0.46, -0.27, z), (side * 0.46, 0.27, z), 0.196, 0.04, (1, 0, 0))]
    fittings = [brass(box((0.455, y, 0.05), 0.1, WHITE)) for y in (-0.278, 0.278)]
    fittings += [strap((x, y, 0.03), (x, y, 0.435), 0.07, 0.05)
                 for x in (0.24, 0.455) for y in (-0.296, 0.296)]
    fittings += [brass(stud((x, -0.321, z), radius=0.018)) for x in (0.24, 0.455)
                 for z in (0.17, 0.36)]
    handle = iron(torus(0.06, 0.012, WHITE, 6, 3))
    fittings.append(handle.placed(move((0.49, 0, 0.28)) @ turn(y=85)))
    lock = tablet([(0, 0.2), (0.09, 0.28), (0.09, 0.43), (-0.09, 0.43), (-0.09, 0.28)], 0.04, 0.01)
    keyhole = patch(upright([(-0.016, 0.27), (0.016, 0.27), (0.006, 0.32), (0.018, 0.335),
                             (0, 0.355), (-0.018, 0.335), (-0.006, 0.32)], -0.337), SOOT)
    return [*parts, *both_sides(fittings), brass(lock).placed(move((0, -0.315, 0))), keyhole]


def _chest_lid() -> list[Part]:
    curve = arc(1, 0, 180, 7) * (0.295, 0.23) + (0, 0.44)
    parts = []
    for start, end in itertools.pairwise(curve):
        y, z = (start + end) / 2
        parts.append(timber((-0.48, y, z), (0.48, y, z), float(np.hypot(*(end - start))) + 0.006,
                            0.03, (0, end[1] - start[1], start[0] - end[0]), 1))
    fittings = [wood(prism(curve, 0.04, WHITE)).placed(move((0.455, 0, 0)) @ turn(z=90))]
    outer = (curve - (0, 0.44)) * (1.1, 1.13) + (0, 0.44)
    for x in (0.24, 0.455):
        fittings.append(iron(loft([np.insert(line, 0, x + offset, 1) for line, offset in (
            (curve, -0.036), (outer, -0.033), (outer, 0.033), (curve, 0.036))], WHITE, False)))
        fittings += [brass(stud((x, y, z), (0, y, z - 0.4), 0.018)) for y, z in outer[1:-1]]
    hasp = brass(box((0, -0.33, 0.45), (0.06, 0.035, 0.13), WHITE))
    return [*parts, *both_sides(fittings), hasp]


def chest() -> Model:
    return Mechanism(_chest_body()).add("lid", _chest_lid(), (0, 0.31, 0.44),
                                        swing=(-100, 0, 0)).model()
