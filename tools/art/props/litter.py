"""What lies about or grows by itself."""

from dataclasses import replace

import numpy as np

from kit.model import Model
from kit.paint import mottle, roughen
from kit.palette import STRAW, WHITE, rgb
from kit.part import Part, place
from kit.shapes import ball, box, lathe, tube
from kit.space import Array, aim, array, bezier, move, scale, turn, unit
from props.finish import aged, still
from props.oddments import long_bone, pebble, ribcage, skull
from props.stock import patch, stone


def bones() -> Model:
    dice = np.random.default_rng(6)
    parts = [*place(skull(), move((0.17, -0.2, 0.01)) @ turn(x=-14, y=10, z=-15) @ scale(1.1)),
             *place(ribcage(), move((-0.3, 0.2, 0.03)) @ turn(x=-90, z=-105)
                    @ scale((1.1, 0.9, 1.1)))]
    for index in range(9):
        frame = turn(z=index * 41) @ move((dice.uniform(0.18, 0.42), 0, 0.03))
        reach = dice.uniform(0.12, 0.23)
        parts.append(long_bone((-reach, 0, 0), (reach, 0, dice.uniform(0, 0.05))).placed(
            frame @ turn(z=dice.uniform(40, 140))))
    return still(parts)


def rubble() -> Model:
    dice = np.random.default_rng(3)
    heap = roughen(lathe([(0.58, -0.01), (0.35, 0.07), (0, 0.14)], 9, WHITE), 5, 0.03)
    parts = [stone(heap, 0.45)]
    for frame in (move((-0.12, 0.06, 0.18)) @ turn(10, 22, 30),
                  move((0.26, -0.1, 0.1)) @ turn(-14, 8, -50)):
        parts.append(stone(roughen(box((0, 0, 0), (0.42, 0.25, 0.2), WHITE, 0.025), 6, 0.02)
                           .placed(frame)))
    for index in range(20):
        away = 0.22 + 0.02 * index
        centre = (away * np.cos(index * 2.4), away * np.sin(index * 2.4), 0.12 - 0.0055 * index)
        radii = dice.uniform(0.6, 1.1, 3) * (0.11 - 0.0036 * index) * (1.2, 1, 0.75)
        parts.append(stone(pebble(centre, radii, dice)).creased())
    return still(parts)


def straw() -> Model:
    dice = np.random.default_rng(8)
    mound = lathe([(1, 0), (0.75, 0.07), (0.4, 0.11), (0, 0.12)], 12,
                  STRAW * array([[0.05], [0.12], [0.2], [0.22]]))
    parts = aged([roughen(mound.placed(scale((0.44, 0.82, 1))), 6, 0.02)])
    for _ in range(520):
        away, angle = dice.random()**0.5, dice.uniform(0, 2 * np.pi)
        x, y = away * 0.43 * np.cos(angle), away * 0.82 * np.sin(angle)
        stalk = patch([(-0.01, -0.15, 0), (0.01, -0.15, 0), (0, 0.17, dice.uniform(0, 0.05))],
                      STRAW * dice.uniform(0.25, 0.7))
        parts.append(stalk.placed(move((x, y, 0.145 - 0.13 * away**2.5))
                                  @ turn(y=dice.uniform(-40, 40),
                                         z=dice.normal() * 55 + 180 * (y < 0))))
    return Model(parts)


def _foliage(centre: Array, radius: float, dice: np.random.Generator) -> list[Part]:
    """A dark mass with loose leaves to break its outline."""
    radii = array((1, 1, 0.68)) * radius
    parts = [roughen(ball(centre, radii * 0.9, WHITE * 0.75), 1.7, 0.2).made_of("grass")]
    for way in unit(dice.normal(size=(48, 3))):
        leaf = patch([(0, -0.2, -0.05), (0.13, 0, 0.03), (0, 0.24, 0.1), (-0.13, 0, 0.03)],
                     rgb("566b35") * dice.uniform(0.4, 0.9))
        parts.append(leaf.placed(aim(centre + way * radii, way + (0, 0, 0.6), dice.normal(size=3))))
    return parts


def tree() -> Model:
    dice = np.random.default_rng(5)
    spine = bezier([(0, 0, -0.05), (-0.15, 0.1, 1.3), (0.35, -0.1, 2.4), (0, 0, 4.2)], 8)
    limbs = [tube(spine, (0.33, 0.24, 0.22, 0.21, 0.19, 0.15, 0.1, 0.05), 8, WHITE)]
    crown = _foliage(array((0, 0, 4.3)), 1, dice)
    for index in range(6):
        way = array((np.cos(index * 2.4), np.sin(index * 2.4), 0))
        start = spine[3 + index // 2]
        end = start + way * (1.45 - index * 0.08) + (0, 0, 1.25)
        limbs += [tube(bezier([start, start + way * 0.9 + (0, 0, 0.2), end], 4),
                       (0.12, 0.09, 0.07, 0.03), 5, WHITE),
                  tube([way * 0.1 + (0, 0, 0.5), way * 0.3 + (0, 0, 0.1), way * 0.7 - (0, 0, 0.05)],
                       (0.12, 0.12, 0.03), 4, WHITE)]
        crown += _foliage(end, dice.uniform(0.75, 0.95), dice)
    bark = [mottle(part.painted((0.5, 0.38, 0.27)), 2) for part in limbs]
    furrowed = [replace(part, material="rock", uvs=np.stack(
        [part.points[:, 2] / 3, (part.points[:, 0] + part.points[:, 1]) / 2], 1)) for part in bark]
    return still([*furrowed, *crown])
