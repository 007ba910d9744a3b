"""The furniture of the town's shops, its inn and its square."""

import numpy as np

from kit.model import Model
from kit.palette import CLOTH, ROPE, WHITE, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism, tube
from kit.space import Point, array, bezier, move, scale, turn
from props.finish import WALL, still
from props.oddments import BELL_PROFILE, PAGE, bell_mark, book, candle
from props.stock import (UP, arc, around, brass, iron, rod, stone, strap, tiers, timber, upright,
                         wood)

SIDE = (1, 0, 0)
LINEN = rgb("c4b99e")
SIGN_PAINT = rgb("2f4a4c")
WATER_SPRAY = rgb("a8cdd6")
POTIONS = ((0.7, 0.05, 0.04), (0.04, 0.2, 0.7), (0.1, 0.5, 0.12), (0.7, 0.4, 0.04),
           (0.35, 0.08, 0.6))
#: The radius and height of a flask, a phial and a jar, from foot to neck.
BOTTLES = (((0.04, 0), (0.085, 0.07), (0.025, 0.16), (0.025, 0.22)),
           ((0.04, 0), (0.045, 0.17), (0.018, 0.22), (0.018, 0.28)),
           ((0.06, 0), (0.075, 0.12), (0.05, 0.15), (0.05, 0.17)))


def _scales() -> list[Part]:
    pan = [brass(lathe([(0, 0.1), (0.09, 0.14), (0, 0.125)], 6, WHITE)).placed(move((0.19, 0, 0))),
           *(rod((0.19, 0, 0.4), (x, 0, 0.14), 0.005, 3) for x in (0.11, 0.27))]
    return [brass(lathe([(0.08, 0), (0.018, 0.04), (0.014, 0.42), (0, 0.48)], 6, WHITE)),
            brass(strap((-0.2, 0, 0.4), (0.2, 0, 0.4), 0.02)), *both_sides(pan)]


def counter() -> Model:
    parts = [timber((x, -0.27, 0), (x, -0.27, 0.95), 0.225, 0.03, shade=0.65)
             for x in np.linspace(-0.8, 0.8, 8)]
    parts += [timber((-1, y, 0.98), (1, y, 0.98), 0.35, 0.07, UP, 1.1) for y in (-0.175, 0.175)]
    parts += [timber((-0.92, -0.29, z), (0.92, -0.29, z), 0.13, 0.05) for z in (0.07, 0.88)]
    parts += both_sides([*(timber((x, -0.28, 0), (x, -0.28, 0.95), 0.1, 0.1) for x in (0.3, 0.9)),
                         timber((0.92, 0.02, 0), (0.92, 0.02, 0.95), 0.56, 0.04, SIDE, 0.7)])
    coins = [brass(lathe([(0.03, 0), (0.03, height), (0, height)], 6, WHITE))
             .placed(move((x, y, 0)))
             for x, y, height in ((0.15, -0.1, 0.05), (0.22, -0.04, 0.08), (0.25, -0.14, 0.02))]
    goods = [*place(_scales(), move((0.62, 0.08, 0))), *coins,
             box((-0.55, 0, 0.012), (0.46, 0.32, 0.024), CLOTH).placed(turn(z=8)),
             box((-0.55, 0, 0.035), (0.42, 0.29, 0.03), PAGE).placed(turn(z=8))]
    return still([*parts, *place(goods, move((0, 0, 1.015)))])


def _bottle(foot: Point, dice: np.random.Generator) -> list[Part]:
    profile = BOTTLES[dice.integers(len(BOTTLES))]
    liquid = array(POTIONS[dice.integers(len(POTIONS))]) * array([[0.15], [0.6], [0.2], [0.1]])
    neck, top = profile[-1]
    return place([lathe(profile, 5, liquid + 0.01).made_of("glow"),
                  lathe([(neck, top), (neck * 1.2, top + 0.03), (0, top + 0.03)], 4, ROPE)],
                 move(foot) @ scale(dice.uniform(0.9, 1.15)))


def potion_shelf() -> Model:
    dice = np.random.default_rng(3)
    parts = [timber((x, 0.2, 0), (x, 0.2, 2), 0.36, 0.03, shade=0.45)
             for x in np.linspace(-0.54, 0.54, 4)]
    parts += both_sides([timber((0.72, 0, 0), (0.72, 0, 2.05), 0.42, 0.05, SIDE),
                         timber((0.35, -0.19, 0.05), (0.35, -0.19, 0.66), 0.67, 0.03, shade=0.7),
                         brass(ball((0.08, -0.22, 0.42), 0.028, WHITE, 4))])
    parts.append(timber((-0.78, 0, 2.06), (0.78, 0, 2.06), 0.48, 0.08, UP))
    for shelf, count in ((0.72, 4), (1.16, 6), (1.6, 6)):
        parts.append(timber((-0.7, 0, shelf - 0.025), (0.7, 0, shelf - 0.025), 0.42, 0.05, UP))
        for x in np.linspace(-0.56, 0.56, 6)[:count]:
            parts += _bottle((x + dice.uniform(-0.03, 0.03), dice.uniform(-0.12, 0), shelf), dice)
    for x, height in ((0.42, 0.27), (0.51, 0.33), (0.6, 0.3)):
        parts += place(book((0.08, 0.24, height), CLOTH * (x * 3)), move((x, -0.04, 0.72)))
    return still(parts)


def bed() -> Model:
    """Its foot is to the front."""
    side = [timber((0.5, -1, 0.3), (0.5, 1, 0.3), 0.18, 0.05, SIDE)]
    parts = []
    for y, height in ((-1, 0.68), (1, 1.1)):
        side += [timber((0.5, y, 0), (0.5, y, height), 0.09, 0.09, shade=0.7),
                 wood(ball((0.5, y, height + 0.05), 0.06, WHITE, 6))]
        crest = arc(1, 60, 120, 5) * (0.96, 1) + (0, height - 1.08)
        parts.append(wood(prism([(-0.48, 0.22), (0.48, 0.22), *crest], 0.04, WHITE))
                     .placed(move((0, y, 0))))
    blanket = tiers(1.1, 1.36, [(0, 0.3), (0.01, 0.5), (0.08, 0.57), (0.3, 0.59)], 0.05)
    parts += [box((0, 0, 0.42), (0.96, 1.94, 0.2), LINEN, 0.05),
              blanket.painted(CLOTH * 1.7).placed(move((0, -0.28, 0))),
              box((0, 0.42, 0.52), (1.08, 0.2, 0.16), LINEN, 0.05),
              ball((0, 0.75, 0.57), (0.36, 0.2, 0.1), LINEN * 1.15)]
    stick, wick = candle((0.5, 1, 1.19), 0.12, 0.022)
    return still([*parts, *both_sides(side), *stick], wicks=[wick])


def shop_sign() -> Model:
    """It hangs clear of heads, edge on to the wall."""
    shield = array([(0, 2.2), (0.3, 2.32), (0.38, 2.52), (0.38, 2.9), (-0.38, 2.9), (-0.38, 2.52),
                    (-0.3, 2.32)])
    board = [brass(prism(shield, 0.04, WHITE)),
             prism((shield - (0, 2.58)) * 0.88 + (0, 2.58), 0.06, SIGN_PAINT),
             *place(map(brass, bell_mark(0.22)), move((0, 0, 2.38)) @ scale(0.42)),
             *(rod((x, 0, 2.88), (x, 0, 3.05), 0.012) for x in (-0.27, 0.27))]
    scroll = bezier([(0, -0.02, 3.55), (0, -0.15, 3.1), (0, -0.8, 2.95), (0, -0.8, 3.35),
                     (0, -0.5, 3.3), (0, -0.58, 3.18)], 10)
    return still([*place(board, move((0, -0.68, 0)) @ turn(z=90)),
                  strap((0, -0.015, 2.8), (0, -0.015, 3.65), 0.1, 0.03),
                  strap((0, 0, 3.05), (0, -1.15, 3.05), 0.045, 0.035, SIDE),
                  iron(tube(scroll, 0.016, 4, WHITE)),
                  brass(ball((0, -1.18, 3.05), 0.05, WHITE, 6))], WALL)


def fountain() -> Model:
    basin = lathe([(1.55, -0.2), (1.55, 0.12), (1.42, 0.16), (1.42, 0.52), (1.52, 0.56),
                   (1.52, 0.68), (1.24, 0.68), (1.22, 0.4)], 8, WHITE)
    stem = lathe([(0.42, 0.4), (0.38, 0.7), (0.2, 0.82), (0.16, 1.25), (0.26, 1.35), (0.66, 1.55),
                  (0.7, 1.68), (0.6, 1.68), (0.56, 1.58)], 8, WHITE)
    finial = lathe([(0.17, 1.58), (0.09, 1.8), (0.08, 2.1), (0.16, 2.18), (0, 2.2)], 8, WHITE)
    bell = brass(lathe([(0, 0.1), *BELL_PROFILE, (0, 1.15)], 8, WHITE))
    pools = [lathe([(radius, height), (radius / 2, height), (0, height)], 8, WHITE).made_of("water")
             for radius, height in ((1.25, 0.5), (0.6, 1.64))]
    fall = upright(bezier([(0.68, 1.62), (0.95, 1.62), (1.0, 0.48)], 6))
    spout = [tube(fall, np.linspace(0.028, 0.016, 6), 4, WATER_SPRAY).made_of("metal"),
             lathe([(0.16, 0.505), (0.04, 0.53), (0, 0.6)], 6, WATER_SPRAY).placed(move((1, 0, 0))),
             brass(ball((0.68, 0, 1.62), 0.07, WHITE, 6))]
    return still([*place([*(stone(part).creased(30) for part in (basin, stem, finial)), *pools,
                          bell.placed(move((0, 0, 2.18)) @ scale(0.42)), *around(spout, 4, 45)],
                         turn(z=22.5))])
