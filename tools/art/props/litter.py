"""What lies about or grows by itself."""

import numpy as np

from kit.model import Model
from kit.paint import roughen
from kit.palette import STRAW, WHITE
from kit.part import place
from kit.shapes import box, lathe
from kit.space import array, move, scale, turn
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
