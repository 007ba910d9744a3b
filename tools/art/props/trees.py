"""Trees and bushes: solid masses that make the outline, under loose sprays that fray it.

From afar the game leaves small loose pieces out, so the masses alone must look like the plant.
"""

from dataclasses import replace

import numpy as np

from kit.model import Model
from kit.paint import mottle, roughen
from kit.palette import WHITE, rgb
from kit.part import Part
from kit.shapes import ball, loft, polygons, tube
from kit.space import Amount, Array, Point, aim, array, bezier, length, mix, move, ramp, turn, unit
from props.stock import arc, patch

GOLDEN_TURN = 137.5
METRES_PER_REPEAT = 3.0
LEAF = rgb("5a7634")
SHADED = array((0.3, 0.38, 0.42))


def _limb(path: Array, radii: Amount, sides: int, shade: float = 0.9) -> Part:
    limb = mottle(tube(path, radii, sides, WHITE * shade), 2, 0.2)
    x, y, z = limb.points.T
    return replace(limb, material="bark", uvs=np.stack([x * 1.3 + y, -z], 1) / 2)


def _shaded(part: Part, heart: Point, radii: Point) -> Part:
    """Dark and cool deep in a crown and under it, as the leaves outside shade it."""
    offset = (part.points - heart) / array(radii)
    exposure = ramp(0.1, 1.25, length(offset) * 0.75 + offset[:, 2] * 0.5)
    return part.painted(part.colours * mix(SHADED, WHITE, exposure[:, None]))


def _clump(centre: Point, radius: float, leaves: int, size: float,
           dice: np.random.Generator) -> list[Part]:
    radii = array((1, 1, 0.72)) * radius
    tint = array((dice.uniform(0.82, 1), dice.uniform(0.9, 1), 0.9))
    mass = ball((0, 0, 0), radii, tint).placed(move(centre) @ turn(*dice.uniform(-25, 25, 3)))
    parts = [roughen(mass, 1.6 / radius, 0.26 * radius).made_of("leaves")]
    outline = array([(0, -0.5, -0.1), (0.3, 0, 0.02), (0, 0.62, 0.16), (-0.3, 0, 0.02)])
    for way in unit(dice.normal(size=(leaves, 3)) + (0, 0, 0.25)):
        leaf = patch(outline * size * dice.uniform(0.65, 1.25),
                     LEAF * tint * dice.uniform(0.75, 1.3))
        facing = way + (0, 0, 0.7) + dice.normal(size=3) * 0.35
        parts.append(leaf.placed(aim(centre + way * radii * dice.uniform(1, 1.24), facing,
                                     way + dice.normal(size=3) * 0.6)))
    return parts


def tree() -> Model:
    """An oak, whose crown clears the party's heads."""
    dice = np.random.default_rng(5)
    spine = bezier([(0, 0, -0.6), (-0.15, 0.1, 1.3), (0.35, -0.1, 2.8), (0, 0, 5.4)], 8)
    wood = [_limb(spine, (0.62, 0.33, 0.26, 0.24, 0.22, 0.17, 0.11, 0.05), 7)]
    crown = _clump((0.1, 0, 5.7), 1.3, 60, 0.34, dice)
    for index in range(10):
        way = array((np.cos(index * 2.4), np.sin(index * 2.4), 0))
        rise = index / 9
        end = way * (2.05 - 1.0 * rise**2) + (0, 0, 3.35 + 2.1 * rise)
        if index < 6:
            start = spine[3 + index // 3]
            wood.append(_limb(bezier([start, start + way * 1.1 + (0, 0, 0.3), end], 4),
                              (0.15, 0.11, 0.08, 0.04), 4, 0.7))
        crown += _clump(end, dice.uniform(0.85, 1.2), 52, 0.34, dice)
    return Model([*wood, *(_shaded(part, (0, 0, 4.2), (2.9, 2.9, 2.2)) for part in crown)])


def bush() -> Model:
    dice = np.random.default_rng(3)
    clumps = (((0, 0, 0.5), 0.72), ((0.68, 0.2, 0.25), 0.52), ((-0.55, -0.25, 0.22), 0.5))
    return Model([_shaded(part, (0, 0, 0.2), (1.1, 0.8, 0.8)) for centre, radius in clumps
                  for part in _clump(centre, radius, 44, 0.2, dice)])


def _hanging(part: Part) -> Part:
    """Lays needles on it, pointing away from the trunk."""
    x, y, z = part.points.T
    uvs = np.stack([x * 0.6 + y, np.hypot(x, y) - z * 0.7], 1) / METRES_PER_REPEAT
    return replace(part, material="needles", uvs=uvs * 1.3)


def _bough(reach: float, shade: float) -> Part:
    """A feather along x, which droops and then lifts its tip."""
    spine = bezier([(0.2 * reach, 0, 0.42 * reach), (0.68 * reach, 0, -0.02 * reach),
                    (1.08 * reach, 0, -0.04 * reach)], 5)
    points, faces, shades = list(spine), [], [0.45, 0.62, 0.8, 0.95, 1.0]
    for joint, width in enumerate((0.2, 0.23, 0.18, 0.085)):
        for side in (1, -1):
            points.append(mix(spine[joint], spine[joint + 1], 1.3 if joint < 3 else 0.3)
                          + array((0, side * width, -0.5 * width)) * reach)
            shades.append(0.7 + 0.1 * joint)
            faces.append((joint, joint + 1, len(points) - 1)[::side])
    return polygons(points, faces, np.outer(shades, WHITE * shade))


def pine() -> Model:
    """Kept coarse, since it is planted by the hundred."""
    dice = np.random.default_rng(4)
    parts = [_limb(array([(0, 0, -0.8), (0, 0, 0.4), (0.03, 0, 4)]), (0.42, 0.24, 0.16), 6)]
    for tier in range(7):
        radius, foot = 2.15 - 0.27 * tier, 2.45 + 1.12 * tier - 0.02 * tier**2
        shade = 0.7 + 0.05 * tier
        points = np.tile((0.88, 0.5), 5) * dice.uniform(0.85, 1.1, 10)
        hem = np.insert(arc(radius, 0, 324, 10) * points[:, None], 2, foot + 0.55 - points * 0.7, 1)
        skirt = loft([hem, hem * 0 + (0, 0, foot + 2.1)], np.outer((0.85, 0.42), WHITE * shade))
        parts.append(_hanging(skirt.placed(turn(z=GOLDEN_TURN * tier))))
        for index in range(10 - tier):
            lift = dice.uniform(0, 0.75)
            bough = _bough(radius * dice.uniform(0.9, 1.1) - 0.2 * lift, shade)
            here = move((0, 0, foot + lift)) @ turn(z=GOLDEN_TURN * (index + 3 * tier))
            parts.append(_hanging(bough.placed(here @ turn(x=dice.uniform(-14, 14)))))
    return Model(parts)
