"""The furniture of guardrooms and studies, and the gaoler's irons."""

import numpy as np

from kit.model import Model
from kit.palette import CLOTH, IRON, LEATHER, SOOT, STEEL, WHITE, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, chain, lathe, prism, torus, tube
from kit.space import move, scale, turn
from props.finish import still
from props.oddments import PAGE, book, candle_group, hoop, long_bone, ribcage, skull, writing
from props.stock import UP, around, boss, brass, iron, rectangle, stud, tablet, timber, wood

BINDINGS = tuple(map(rgb, ("6b2f28", "3f4d38", "38445a", "6e5334", "4a3222", "857048")))


def table() -> Model:
    top = [timber((-0.9 + 0.02 * (index % 2), y, 0.77), (0.9, y, 0.77), 0.22, 0.06, UP, 1)
           for index, y in enumerate((-0.3375, -0.1125, 0.1125, 0.3375))]
    trestle = [timber((0.65, y, 0), (0.65, -y * 0.85, 0.74), 0.1, 0.05, (1, 0, 0), 0.7)
               for y in (-0.36, 0.36)]
    trestle[1] = trestle[1].placed(move((0.03, 0, 0)))
    bottle = lathe([(0.055, 0), (0.065, 0.14), (0.02, 0.21), (0.022, 0.29), (0, 0.29)], 6,
                   rgb("35553a")).made_of("metal")
    mug = [iron(lathe([(0.055, 0), (0.047, 0.13), (0.038, 0.13), (0, 0.03)], 6, WHITE)),
           iron(torus(0.036, 0.008, WHITE, 5, 3)).placed(move((0.06, 0, 0.07)) @ turn(x=90))]
    meal = [lathe([(0.1, 0), (0.15, 0.025), (0.1, 0.01), (0, 0.01)], 8,
                  STEEL * 0.6).made_of("metal"),
            ball((0, 0, 0.04), (0.09, 0.055, 0.04), rgb("a37a44"), 6)]
    letter = [box((0, 0.003, -0.1), (0.24, 0.002, 0.32), PAGE), *writing(0.18, 5, 0.045)]
    sticks, wicks = candle_group([((0.12, 0.2, 0.8), 0.16)])
    return still([*top, *both_sides(trestle), *sticks, bottle.placed(move((-0.6, 0.2, 0.8))),
                  timber((-0.76, 0, 0.4), (0.76, 0, 0.4), 0.08, 0.05, shade=0.6),
                  *place(mug, move((-0.42, -0.15, 0.8))), *place(meal, move((-0.12, -0.08, 0.8))),
                  *place(letter, move((0.5, 0.02, 0.808)) @ turn(x=-90, z=18))], wicks=wicks)


def _row_of_books(left: float, right: float, shelf: float, dice: np.random.Generator) -> list[Part]:
    """The last one leans on the others."""
    parts = []
    while left < right:
        size = dice.uniform((0.06, 0.22, 0.24), (0.11, 0.28, 0.37))
        leans = left + size[0] >= right
        frame = move((left + size[0] / 2 + 0.1 * leans, dice.uniform(-0.07, -0.03), shelf))
        parts += place(book(size, BINDINGS[dice.integers(len(BINDINGS))] * 0.9),
                       frame @ turn(y=-20 * leans))
        left += size[0] + 0.004
    return parts


def bookshelf() -> Model:
    dice = np.random.default_rng(2)
    parts = both_sides([timber((0.7, 0, 0), (0.7, 0, 2.02), 0.42, 0.06, (1, 0, 0), 0.8)])
    parts += [box((0, 0.2, 1), (1.4, 0.02, 2), WHITE * 0.4).made_of("timber"),
              timber((-0.75, 0, 2.06), (0.75, 0, 2.06), 0.45, 0.08, UP),
              timber((-0.68, -0.19, 0.06), (0.68, -0.19, 0.06), 0.12, 0.03, shade=0.6)]
    for shelf, left, right in ((0.16, -0.66, 0.1), (0.63, -0.2, 0.45), (1.1, -0.66, 0.05),
                               (1.57, -0.35, 0.42)):
        parts += [timber((-0.68, 0, shelf - 0.02), (0.68, 0, shelf - 0.02), 0.4, 0.04, UP),
                  *_row_of_books(left, right, shelf, dice)]
    scrolls = [tube([(x, 0.1, z), (x, -0.19, z), (x, -0.18, z)], (0.04, 0.04, 0), 6,
                    [PAGE, PAGE, SOOT]) for x, z in ((-0.55, 0.67), (-0.46, 0.67), (-0.5, 0.74))]
    return still([*parts, *scrolls, *place(skull(), move((0.46, -0.06, 1.1)) @ turn(z=-20))])


def _racked_weapons() -> list[list[Part]]:
    """Each stands upright on the origin."""
    def haft(height: float) -> Part:
        return wood(lathe([(0.018, 0), (0.018, height / 2), (0.018, height)], 5, WHITE), 1)

    def blade(outline: list[tuple[float, float]]) -> Part:
        return prism(outline, 0.014, STEEL).made_of("metal")

    spear = [haft(1.25), blade([(0, 1.2), (0.045, 1.3), (0, 1.52), (-0.045, 1.3)])]
    axe = [haft(1.35), blade([(-0.09, 1.23), (0.06, 1.19), (0.14, 1.06), (0.2, 1.22), (0.16, 1.38),
                              (0.06, 1.28)])]
    sword = [blade([(0, 0), (0.035, 0.1), (0.04, 0.95), (-0.04, 0.95), (-0.035, 0.1)]),
             brass(box((0, 0, 0.96), (0.26, 0.035, 0.035), WHITE)),
             lathe([(0.018, 0.97), (0.018, 1.16)], 5, LEATHER),
             brass(ball((0, 0, 1.18), 0.033, WHITE, 5))]
    return [spear, axe, sword, spear]


def weapon_rack() -> Model:
    parts = both_sides([timber((0.7, 0.1, 0), (0.7, 0.1, 1.25), 0.09, 0.09, shade=0.7),
                        timber((0.7, -0.2, 0.04), (0.7, 0.2, 0.04), 0.1, 0.08, UP, 0.7)])
    parts += [timber((-0.75, 0.1, 0.95), (0.75, 0.1, 0.95), 0.11, 0.05),
              timber((-0.66, -0.06, 0.06), (0.66, -0.06, 0.06), 0.2, 0.04, UP)]
    for x, weapon in zip((-0.54, -0.32, 0.02, 0.24), _racked_weapons()):
        parts += place(weapon, move((x, -0.08, 0.08)) @ turn(x=-8, y=x * 5))
    shield = [boss([(0.26, 0.015), (0, 0.05)], (0, 0, 0), 10).painted(CLOTH * 1.4),
              iron(boss([(0.28, 0), (0.275, 0.025), (0.245, 0.025)], (0, 0, 0), 10)),
              brass(boss([(0.08, 0.035), (0.05, 0.08), (0, 0.095)], (0, 0, 0), 6))]
    return still([*parts, *place(shield, move((0.46, -0.13, 0.35)) @ turn(x=-12))])


def shackles() -> Model:
    parts = []
    for x, drop, sway in ((-0.36, 0.62, 0.05), (0.36, 0.45, -0.03)):
        top, end = (x, -0.06, 1.9), (x + sway, -0.06, 1.9 - drop)
        plate = tablet(rectangle(-0.07, -0.07, 0.07, 0.07), 0.04, 0.012)
        parts += [iron(plate).placed(move((x, -0.02, 1.93)) @ turn(y=45)),
                  stud((x, -0.04, 1.93), radius=0.04),
                  *chain(np.linspace(top, end, round(drop / 0.1) + 1), 0.011, IRON * 1.2),
                  hoop(0.065, 0, 0.06, 8).placed(move(end) @ move((0, -0.01, -0.06)) @ turn(x=65))]
    arm = long_bone((0.33, -0.07, 1.45), (0.36, -0.05, 1.05), 0.015)
    return still([*parts, arm], None)


def cage() -> Model:
    bar = iron(tube([(0.02, 0, -0.5), (0.22, 0, -0.57), (0.35, 0, -0.8), (0.37, 0, -1.35),
                     (0.34, 0, -1.88)], 0.014, 3, WHITE))
    floor = iron(lathe([(0, -1.9), (0.35, -1.88), (0, -1.87)], 10, WHITE))
    hoops = [hoop(radius, height, 0.05, 10)
             for radius, height in ((0.37, -0.8), (0.39, -1.35), (0.36, -1.86))]
    inmate = [*place(ribcage(), move((0, 0.17, -1.85)) @ turn(x=-8) @ scale(1.15)),
              *place(skull(), move((0.03, 0.12, -1.38)) @ turn(x=22, y=14))]
    for x in (-0.11, 0.11):
        inmate += [long_bone((x, 0.1, -1.84), (x * 1.5, -0.25, -1.55)),
                   long_bone((x * 1.5, -0.25, -1.55), (x, -0.36, -1.9), 0.015)]
    return still([*around([bar], 10), floor, *hoops, *inmate,
                  *chain(np.linspace((0, 0, 0), (0, 0, -0.5), 5), 0.014, IRON)], None)
