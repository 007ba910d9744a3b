"""Props that burn or glow."""

import numpy as np

from kit.model import Model
from kit.palette import IRON, LEATHER, SOOT, WHITE
from kit.part import place
from kit.shapes import chain, lathe, tube
from kit.space import Point, bezier, circle, move, turn
from props.finish import WALL, still
from props.oddments import WAX, candle_group, coals, hoop
from props.stock import around, brass, iron, rod, stone, stud, tablet, wood


def torch() -> Model:
    head = (0, -0.25, 1.9)
    shaft = wood(lathe([(0, -0.58), (0.018, -0.56), (0.032, -0.12)], 6, WHITE), 0.8)
    wrap = lathe([(0.032, -0.17), (0.052, -0.12), (0.06, -0.02)], 6, [LEATHER, LEATHER, SOOT])
    prong = iron(tube([(0.034, 0, -0.21), (0.075, 0, -0.1), (0.08, 0, -0.01), (0.11, 0, 0.06)],
                      (0.011, 0.012, 0.011, 0), 3, WHITE))
    brand = [shaft, wrap, *around([prong], 5), hoop(0.09, -0.03, 0.025, 8),
             hoop(0.048, -0.24, 0.05, 6), *place(coals(0.065, 3), move((0, 0, -0.02)))]
    plate = tablet([(0, 1.34), (0.075, 1.5), (0.06, 1.76), (0, 1.83), (-0.06, 1.76), (-0.075, 1.5)],
                   0.03, 0.01).placed(move((0, -0.015, 0)))
    curl = bezier([(0, -0.02, 1.46), (0, -0.15, 1.46), (0, -0.02, 1.62), (0, -0.16, 1.66)], 6)
    brace = tube(curl, 0.011, 4, WHITE)
    return still([*place(brand, move(head) @ turn(x=13)), iron(plate), iron(brace),
                  rod((0, 0, 1.68), (0, -0.17, 1.68), 0.015), stud((0, -0.03, 1.75), radius=0.016),
                  stud((0, -0.03, 1.42), radius=0.016)], WALL, fire=(0, -0.25, 1.95))


def brazier() -> Model:
    bowl = iron(lathe([(0, 0.6), (0.04, 0.66), (0.18, 0.7), (0.29, 0.79), (0.32, 0.87),
                       (0.28, 0.86)], 12, WHITE))
    rim = brass(lathe([(0.31, 0.84), (0.345, 0.86), (0.345, 0.9), (0.29, 0.9)], 12, WHITE))
    curve = bezier([(0.27, 0, 0.8), (0.0, 0, 0.52), (0.06, 0, 0.25), (0.29, 0, 0.03)], 6)
    leg = iron(tube([*curve, (0.34, 0, 0.035), (0.35, 0, 0.1), (0.3, 0, 0.12)],
                    [0.026] * 6 + [0.022, 0.017, 0], 4, WHITE))
    horn = iron(tube([(0.32, 0, 0.88), (0.32, 0, 0.95), (0.36, 0, 1.02)], (0.025, 0.018, 0), 4,
                     WHITE))
    return still([bowl, rim, *around([leg], 3, 30), *around([horn], 6), hoop(0.14, 0.42, 0.06, 9),
                  *place(coals(0.29, 12), move((0, 0, 0.87)))], fire=(0, 0, 0.95))


def candles() -> Model:
    sticks, wicks = candle_group(
        [((0, 0.03, 0), 0.4), ((0.12, -0.04, 0), 0.26), ((-0.11, 0.08, 0), 0.3),
         ((-0.06, -0.1, 0), 0.17), ((0.1, 0.14, 0), 0.2), ((0.06, -0.18, 0), 0.1),
         ((-0.19, -0.04, 0), 0.11)], 0.034)
    pool = lathe([(0.25, 0), (0.23, 0.014), (0, 0.025)], 14, WAX * 0.7)
    lobes = 0.88 + 0.14 * np.sin(5 * np.arctan2(pool.points[:, 1], pool.points[:, 0]))
    return still([pool.shaped(pool.points * lobes[:, None]), *sticks], None, wicks=wicks)


def chandelier() -> Model:
    feet: list[Point] = list(circle(0.65, 8, -1.06))
    sticks, wicks = candle_group([(foot, 0.14 + 0.04 * (index % 3))
                                  for index, foot in enumerate(feet)], 0.026)
    pan = brass(lathe([(0, -1.2), (0.02, -1.1), (0.065, -1.055)], 5, WHITE)).placed(
        move((0.65, 0, 0)))
    arm = iron(tube(bezier([(0.64, 0, -1.13), (0.3, 0, -1.35), (0.35, 0, -0.9), (0, 0, -1.1)], 6),
                    0.014, 3, WHITE))
    stem = brass(lathe([(0, -1.3), (0.06, -1.17), (0.02, -1.05), (0.02, -0.62), (0.06, -0.56),
                        (0, -0.48)], 6, WHITE))
    rose = iron(lathe([(0, -0.08), (0.1, -0.03), (0.13, 0)], 8, WHITE))
    links = chain(np.linspace((0, 0, -0.05), (0, 0, -0.5), 5), 0.012, IRON)
    stay = rod((0.63, 0, -1.1), (0.03, 0, -0.56), 0.01, 3)
    return still([hoop(0.66, -1.13, 0.08, 16), *around([pan], 8), *around([arm, stay], 4, 22.5),
                  stem, rose, *links, *sticks], None, wicks=wicks)


def font() -> Model:
    foot = [(0.46, 0), (0.46, 0.1), (0.36, 0.14), (0.33, 0.22), (0.2, 0.28), (0.17, 0.5)]
    bowl = [(0.23, 0.54), (0.22, 0.58), (0.47, 0.72), (0.5, 0.9)]
    lip = [(0.55, 0.92), (0.55, 0.98), (0.52, 1), (0.44, 1), (0.41, 0.9)]
    basin = stone(lathe([*foot, *bowl, *lip], 8, WHITE)).creased(30)
    column = stone(lathe([(0.06, 0.13), (0.035, 0.22), (0.035, 0.58), (0.07, 0.68)], 5, WHITE))
    deep, pale = (0.02, 0.25, 0.7), (0.35, 0.85, 1)
    water = lathe([(radius, 0.93) for radius in (0.43, 0.33, 0.29, 0.22, 0.14, 0)], 16,
                  [deep, (0.05, 0.45, 0.95), pale, (0.08, 0.52, 1), pale, (0.8, 1, 1)])
    lozenge = tablet([(0, -0.07), (0.11, 0), (0, 0.07), (-0.11, 0)], 0.04, 0.015)
    badge = brass(lozenge).placed(move((0, -0.45, 0.81)) @ turn(x=9))
    return still([basin, *around([column.placed(move((0.3, 0, 0)))], 4, 45),
                  *around([badge], 8, 22.5), water.made_of("glow")])
