"""What the party finds and leaves along the way: shrines, pedlars, sacks and its own remains."""

import numpy as np

from kit.clay import Clay, egg, limb
from kit.model import Model
from kit.paint import blotch, mottle
from kit.palette import BRASS, CLOTH, LEATHER, MOSS, ROPE, SOOT, STEEL, WHITE, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, loft, prism, torus, tube
from kit.space import Point, aim, array, bezier, move, scale, turn
from props.finish import still
from props.oddments import bell_mark, candle_group, long_bone, pebble, skull
from props.stock import (arc, around, boss, brass, gear, iron, stone, tablet, tiers, timber,
                         wood)

COLD_FIRE = (0.12, 0.62, 1)
CANVAS = rgb("a89468")


def shrine() -> Model:
    """A stone lantern, open on all four sides so that its flame shows from any way."""
    foot = [tiers(1.1, 1.1, [(0, 0), (0, 0.12), (0.03, 0.15)]),
            tiers(0.78, 0.78, [(0, 0.15), (0, 0.27), (0.14, 0.36), (0.17, 0.9), (0.04, 1.02),
                               (0, 1.04), (0, 1.14)])]
    post = lathe([(0.07, 1.14), (0.045, 1.22), (0.04, 1.82), (0.075, 1.92)], 6, WHITE)
    roof = tiers(0.98, 0.98, [(0.1, 1.92), (0, 1.97), (0, 2.02), (0.24, 2.16), (0.38, 2.36),
                              (0.45, 2.58)], 0.015)
    masonry = [blotch(stone(part, 1), MOSS * 2.5, 3, 0.15)
               for part in (*foot, roof, *around([post.placed(move((0.43, 0, 0)))], 4, 45))]
    bowl = brass(lathe([(0.07, 1.14), (0.05, 1.19), (0.18, 1.26), (0.2, 1.32), (0.17, 1.31)], 10,
                       WHITE))
    embers = lathe([(0.175, 1.3), (0, 1.34)], 10, [COLD_FIRE, (0.7, 0.95, 1)]).made_of("glow")
    halo = torus(0.13, 0.016, COLD_FIRE, 12, 3).placed(move((0, 0, 2.7)) @ turn(x=90))
    mark = bell_mark(0)[0].painted(COLD_FIRE).placed(move((0, -0.252, 0.52)) @ scale(0.26))
    sticks, wicks = candle_group([((-0.42, -0.46, 0.15), 0.16), ((-0.3, -0.48, 0.15), 0.1),
                                  ((0.44, -0.45, 0.15), 0.13)], 0.024)
    return still([*masonry, bowl, embers, halo.made_of("glow"), *around([mark.made_of("glow")], 4),
                  *sticks], fire=(0, 0, 1.34), wicks=wicks)


def _booth() -> list[Part]:
    parts = [timber((x, -0.38, 0), (x, -0.38, 0.98), 0.195, 0.04, shade=0.7)
             for x in np.linspace(-0.5, 0.5, 6)]
    parts += [timber((-0.7, -0.14, 1.01), (0.7, -0.14, 1.01), 0.74, 0.06, (0, 0, 1), 1),
              box((0, 0.38, 1.1), (1.2, 0.03, 2.2), CLOTH * 0.35)]
    side = [timber((0.62, y, 0), (0.62, y, 2.2), 0.08, 0.08) for y in (-0.38, 0.38)]
    side.append(timber((0.61, 0, 0), (0.61, 0, 0.98), 0.7, 0.04, (1, 0, 0), 0.6))
    slope = [(0.45, 2.3), (0, 2.42), (-0.36, 2.28), (-0.6, 2.1)]
    for stripe, x in enumerate(np.linspace(-0.6, 0.6, 7)):
        rows = [[(x - 0.1, y, z), (x + 0.1, y, z)] for y, z in (*slope, (-0.6, 2.0))]
        rows.append([(x - 0.04, -0.6, 1.94), (x + 0.04, -0.6, 1.94)])
        parts.append(loft(rows[::-1], CANVAS if stripe % 2 else CLOTH * 1.8, closed=False))
    plate = brass(tablet(arc(0.12, 22.5, 337.5, 8), 0.03, 0.01)).placed(move((0, -0.41, 0.76)))
    slot = box((0, -0.425, 0.76), (0.022, 0.01, 0.12), (1, 0.6, 0.12)).made_of("glow")
    return [*parts, *both_sides(side), plate, slot,
            *place(gear(0.2, 9, spokes=4), move((-0.3, -0.43, 0.42))),
            *place(gear(0.12, 6, spokes=3), move((0, -0.43, 0.36)))]


def _automaton() -> list[Part]:
    """From the waist up, with one hand held out for a coin."""
    coat = lathe([(0.15, 1.0), (0.16, 1.15), (0.24, 1.38), (0.2, 1.46), (0.05, 1.5)], 10,
                 rgb("2c5048")).placed(scale((1, 0.7, 1)))
    head = brass(lathe([(0.04, 1.48), (0.04, 1.53), (0.1, 1.56), (0.135, 1.68), (0.125, 1.79)], 10,
                       WHITE))
    hat = lathe([(0.12, 1.77), (0.22, 1.78), (0.13, 1.81), (0.135, 1.86), (0.15, 1.99), (0, 2.0)],
                10, [SOOT, SOOT * 4, CLOTH * 2, CLOTH, SOOT * 5, SOOT * 4])
    eye = [brass(boss([(0.046, 0), (0.04, 0.035)], (0.056, -0.105, 1.7))),
           boss([(0.038, 0.03), (0, 0.045)], (0.056, -0.105, 1.7)).painted((1, 0.62, 0.15))
           .made_of("glow"),
           iron(tube(bezier([(0, -0.14, 1.63), (0.08, -0.17, 1.58), (0.13, -0.12, 1.66)], 4),
                     (0.014, 0.018, 0.012, 0), 4, WHITE)),
           brass(ball((0.25, 0, 1.41), 0.07, WHITE, 6))]
    arms: list[Part] = []
    for elbow, wrist in (((0.36, -0.08, 1.2), (0.3, -0.36, 1.3)),
                         ((-0.36, -0.08, 1.16), (-0.22, -0.34, 1.08))):
        shoulder = (np.sign(elbow[0]) * 0.25, 0, 1.41)
        arms += [iron(tube([shoulder, elbow, wrist], 0.028, 5, WHITE)),
                 brass(ball(elbow, 0.048, WHITE, 6)),
                 brass(ball(array(wrist) + (0, -0.05, 0), (0.06, 0.085, 0.025), WHITE, 6))]
    return place([coat, head, hat, *both_sides(eye), *arms,
                  *place(gear(0.085, 6, 0.03, 3), move((0, -0.16, 1.31)))], move((0, 0.06, 0)))


def _flask(foot: Point, colour: Point) -> list[Part]:
    body = lathe([(0.03, 0), (0.055, 0.05), (0.04, 0.1), (0.015, 0.125)], 6, colour)
    return place([body.made_of("glow"), lathe([(0.015, 0.125), (0.02, 0.17), (0, 0.17)], 5, ROPE)],
                 move(foot))


def pedlar() -> Model:
    sticks, wicks = candle_group([((0.55, -0.42, 1.04), 0.17)], 0.026)
    return still([*_booth(), *_automaton(), *sticks,
                  *_flask((-0.55, -0.4, 1.04), (0.5, 0.02, 0.02)),
                  *_flask((-0.43, -0.45, 1.04), (0.02, 0.12, 0.6))], wicks=wicks)


def _coins(spots: list[Point]) -> list[Part]:
    coin = lathe([(0.03, 0), (0.03, 0.008), (0, 0.01)], 6, BRASS * 1.9).made_of("metal").creased()
    return [coin.placed(move(spot) @ turn(x=9 * index % 25)) for index, spot in enumerate(spots)]


def sack() -> Model:
    cloth = Clay(CANVAS * 0.75, 0.07)
    cloth.add(egg((0, 0, 0.15), (0.23, 0.2, 0.17)))
    cloth.add(egg((-0.1, -0.07, 0.09), (0.14, 0.12, 0.1)), 0.03)
    cloth.add(limb([(0, 0, 0.25), (0.04, 0, 0.39)], (0.1, 0.035)))
    frill = lathe([(0.04, 0), (0.07, 0.06), (0.11, 0.1), (0, 0.05)], 10, CANVAS * 0.8)
    pleats = 1 + 0.3 * np.cos(5 * np.arctan2(frill.points[:, 1], frill.points[:, 0]))
    frill = frill.shaped(frill.points * np.stack([pleats, pleats, pleats**0], 1))
    cord = tube(bezier([(0.04, -0.05, 0.39), (0.06, -0.2, 0.36), (0.1, -0.2, 0.2)], 4), 0.01, 3,
                LEATHER)
    return still([mottle(cloth.part(0.02, 220), 12), cord,
                  *place([frill, torus(0.05, 0.016, LEATHER, 7, 3)],
                         aim((0.04, 0, 0.39), (0.3, 0, 1)))])


def remains() -> Model:
    """A sword driven into a cairn, with a shield against it."""
    dice = np.random.default_rng(4)
    cairn = [stone(pebble((away * np.cos(index * 2.4), away * np.sin(index * 2.4), 0.24 - away / 2),
                          dice.uniform(0.08, 0.12, 3), dice)).creased()
             for index, away in enumerate(np.linspace(0.03, 0.36, 11))]
    blade = loft([[(-width, 0, z), (0, -0.012, z), (width, 0, z), (0, 0.012, z)]
                  for width, z in ((0.03, 0), (0.048, 0.8))], STEEL * 1.5).made_of("metal")
    guard = prism([(-0.19, 0.77), (0, 0.8), (0.19, 0.77), (0.17, 0.83), (0, 0.86), (-0.17, 0.83)],
                  0.04, WHITE)
    grip = tube([(0, 0, 0.85), (0, 0, 1.04)], 0.021, 5, LEATHER)
    gem = ball((0, 0, 1.07), 0.042, (1, 0.7, 0.2), 6).made_of("glow")
    rag = loft([[(0.1 + sway, 0.02, z), (0.17 + sway, -0.01, z)]
                for sway, z in ((0.1, 0.42), (0.02, 0.6), (0, 0.82))], CLOTH * 2.5, closed=False)
    shield = [wood(boss([(0.29, 0), (0, 0.05)], (0, 0, 0), 10)),
              iron(torus(0.29, 0.018, WHITE, 10, 3).placed(turn(x=90))),
              brass(boss([(0.08, 0.03), (0.05, 0.09), (0, 0.1)], (0, 0, 0), 6))]
    return still([*cairn, *place([blade.creased(), brass(guard), grip, gem, rag],
                                 move((0, 0, 0.2)) @ turn(x=-4, y=7)),
                  *place(shield, turn(z=-55) @ move((0, -0.4, 0.26)) @ turn(x=-30)),
                  *place(skull(), move((0.26, -0.36, 0)) @ turn(x=-12, z=10)),
                  long_bone((0.36, -0.15, 0.03), (0.55, 0.2, 0.03)),
                  *_coins([(0.02, -0.5, 0), (0.1, -0.56, 0), (0.45, -0.36, 0), (-0.03, -0.6, 0)])])
