"""Where the dead lie, and the carvings that mourn them."""

import itertools
from dataclasses import replace

import numpy as np

from kit.clay import Clay, egg, limb
from kit.glb import METRES_PER_REPEAT
from kit.model import Model
from kit.paint import occlude, roughen, stain
from kit.palette import SOOT, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import box, loft
from kit.space import array, move, scale, turn
from props.finish import WALL, refined, still
from props.oddments import bell_mark, long_bone, skull, writing
from props.stock import (UP, around, brass, patch, rectangle, stone, strap, stud, tablet, tiers,
                         timber, upright)


def mourner(triangles: int) -> Part:
    """A hooded figure 1.85 high, head bowed, hands joined in prayer."""
    clay = Clay(WHITE, 0.05)
    clay.add(limb([(0, 0.02, 0.1), (0, 0.03, 0.9), (0, 0.02, 1.3)], (0.25, 0.18, 0.18)))
    for angle in np.radians(np.arange(10, 360, 36)):
        way = array((np.sin(angle), np.cos(angle) * 0.9, 0))
        clay.add(limb([way * 0.29 + (0, 0.02, 0.03), way * 0.21 + (0.015, 0.02, 0.5),
                       way * 0.14 + (0, 0.02, 1.05)], (0.06, 0.045, 0.025)), 0.02)
    clay.add(egg((0, 0.01, 1.39), (0.29, 0.19, 0.14)), 0.02)
    clay.add(limb([(0.21, 0.01, 1.36), (0.27, -0.05, 1.1), (0.11, -0.22, 1.17)],
                  (0.085, 0.085, 0.07)), 0.025, pair=True)
    clay.add(limb([(0.13, -0.2, 1.13), (0.2, -0.13, 0.78)], (0.075, 0.025)), 0.04, pair=True)
    clay.add(limb([(0.04, -0.27, 1.2), (0.012, -0.31, 1.36)], (0.04, 0.02)), 0.012, pair=True)
    clay.add(egg((0, -0.06, 1.62), (0.17, 0.2, 0.2)), 0.03)
    clay.add(limb([(0, -0.21, 1.73), (0, -0.02, 1.79), (0, 0.16, 1.56)], (0.04, 0.06, 0.05)))
    clay.carve(egg((0, -0.23, 1.57), (0.105, 0.16, 0.135)), 0.02, SOOT)
    clay.add(egg((0, -0.12, 1.56), (0.068, 0.07, 0.095)), 0.01, WHITE * 0.5)
    clay.carve(egg((0, 0, -0.5), (3, 3, 0.5)), 0.01)
    return occlude([stone(clay.part(0.016, triangles), 1.2).creased(70)], 0.3, 0.2)[0]


def _plinth(width: float, depth: float, height: float) -> list[Part]:
    """A stepped foot, a waist and an overhanging top."""
    foot = tiers(width, depth, [(0.02, 0), (0.02, 0.1), (0.06, 0.13), (0.13, 0.19)])
    waist = tiers(width, depth, [(0.14, 0.17), (0.14, height / 2), (0.14, height - 0.18)])
    top = tiers(width, depth, [(0.13, height - 0.2), (0.06, height - 0.14), (0, height - 0.12),
                               (0, height - 0.025), (0.025, height), (0.12, height)], 0.04)
    return [stone(roughen(part, 5, 0.006), shade)
            for part, shade in ((foot, 0.8), (waist, 0.75), (top, 1))]


def _arcade(width: float, depth: float, height: float) -> list[Part]:
    """Pointed blind arches around a plinth's waist."""
    rise = height - 0.25
    arch = array([(0.14, 0.24), (0.14, rise - 0.14), (0.09, rise - 0.05), (0, rise),
                  (-0.09, rise - 0.05), (-0.14, rise - 0.14), (-0.14, 0.24)])
    centre = upright([(0, height / 2)] * len(arch), -0.004)
    frame = stone(loft([upright((arch - (0, 0.24)) * (1.36, 1.13) + (0, 0.2)),
                        upright(arch, -0.035), upright(arch, -0.004), centre],
                       [WHITE, WHITE, WHITE * 0.12, WHITE * 0.45], closed=False))
    parts = []
    for along, out, facing in ((width, depth, 0), (depth, width, 90)):
        count = int((along - 0.28) / 0.4)
        spots = (np.arange(count) - (count - 1) / 2) * (along - 0.3) / count
        parts += around([frame.placed(move((x, 0.14 - out / 2, 0))) for x in spots], 2, facing)
    return parts


def slab() -> Model:
    foot, waist, top = _plinth(1.2, 2.2, 0.8)
    top = stain(refined(top, 0.45), (0.1, 0, 0.8), (0.4, 0.75, 0.3), (0.3, 0.17, 0.13), 0.8)
    return still([foot, waist, top, *_arcade(1.2, 2.2, 0.8)])


def sarcophagus() -> Model:
    effigy = mourner(620).placed(move((0, -0.92, 0.82)) @ turn(x=-90) @ scale((1.15, 0.75, 0.98)))
    pillow = stone(box((0, 0.72, 0.78), (0.56, 0.36, 0.1), WHITE, 0.03))
    return still([*_plinth(1.1, 2.2, 0.76), *_arcade(1.1, 2.2, 0.76), effigy, pillow])


def statue() -> Model:
    return still([*_plinth(0.9, 0.9, 0.68), *_arcade(0.9, 0.9, 0.68),
                  mourner(1000).placed(move((0, 0, 0.67)))])


def coffin() -> Model:
    plan = array([(0.2, -0.98), (0.33, 0.45), (0.21, 0.98), (-0.21, 0.98), (-0.33, 0.45),
                  (-0.2, -0.98)])
    parts = [patch(np.insert(plan, 2, 0.2, 1), SOOT)]
    for (start, end), z in itertools.product(zip(plan, np.roll(plan, -1, 0)), (0.1, 0.3)):
        outward = (end[1] - start[1], start[0] - end[0], 0)
        parts.append(timber((*start, z), (*end, z), 0.196, 0.035, outward, 0.7))
    lid = [tablet(plan * 1.05, 0.05, 0.015).made_of("timber").placed(turn(x=-90)),
           *(strap((-x, y, 0.03), (x, y, 0.03), 0.05, 0.015, UP)
             for x, y in ((0.24, -0.65), (0.28, 0.72))),
           *map(brass, place(bell_mark(0.06), move((0, 0.15, 0.03)) @ turn(x=-90) @ scale(0.28)))]
    lid[0] = replace(lid[0], uvs=lid[0].points[:, :2] / METRES_PER_REPEAT)
    parts += place(lid, move((0.09, -0.2, 0.435)) @ turn(y=2, z=-13))
    parts += place(skull(), move((-0.1, 0.66, 0.24)) @ turn(x=-65, z=-15))
    return still([*parts, long_bone((-0.22, 0.35, 0.3), (-0.33, 0.08, 0.45))])


def niche() -> Model:
    back = refined(patch(upright(rectangle(-0.6, 0.35, 0.6, 1.95), -0.01), WHITE * 0.3), 0.5)
    masonry = both_sides([tablet(rectangle(0.56, low, 0.7, high), 0.24)
                          for low, high in ((0.4, 0.87), (0.87, 1.38), (1.38, 1.85))])
    masonry += [tablet(rectangle(-0.7, 0.3, 0.7, 0.41), 0.25),
                tablet([(-0.7, 1.85), (0.7, 1.85), (0.7, 1.95), (0, 2.1), (-0.7, 1.95)], 0.25),
                *(tablet(rectangle(-0.57, z - 0.07, 0.57, z), 0.22, 0.012) for z in (0.9, 1.4))]
    parts = [back.made_of("ossuary"), *place(map(stone, masonry), move((0, -0.125, 0)))]
    for x, z, angle in ((-0.36, 1.4, 20), (0, 1.4, -4), (0.33, 1.4, -25), (-0.3, 0.9, 8),
                        (0.38, 0.9, -15), (0.1, 0.41, 25)):
        parts += place(skull(), move((x, -0.13, z)) @ turn(z=angle) @ scale(1.08))
    parts += [long_bone((x, -0.19, z + 0.03), (x + 0.42, -0.12, z + lift))
              for x, z, lift in ((-0.18, 0.9, 0.03), (-0.15, 0.94, 0.07), (-0.52, 0.41, 0.03),
                                 (-0.5, 0.46, 0.02))]
    return still(parts, WALL)


def plaque() -> Model:
    outline = [(-0.34, 1.1), (0.34, 1.1), (0.4, 1.16), (0.4, 1.64), (0.34, 1.7), (-0.34, 1.7),
               (-0.4, 1.64), (-0.4, 1.16)]
    back = stone(tablet(outline, 0.06)).placed(move((0, -0.03, 0)))
    plate = tablet(rectangle(-0.32, 1.17, 0.32, 1.63), 0.03, 0.01).placed(move((0, -0.06, 0)))
    mark = [part.painted(SOOT * 4) for part in bell_mark(0.02)]
    return still([back, brass(refined(plate, 0.3)),
                  *place(mark, move((0, -0.078, 1.49)) @ scale(0.1)),
                  *place(writing(0.48, 6, 0.042), move((0, -0.079, 1.45))),
                  *(stud((x, -0.075, z), radius=0.018) for x in (-0.28, 0.28)
                    for z in (1.21, 1.59))],
                 WALL)
