"""Layers and trimmings that go over a body's trunk."""

import numpy as np

from creatures.cloth import drape
from creatures.townsfolk.body import COLLAR, Body, foot
from kit.paint import blotch, mottle, roughen
from kit.palette import BRASS, LEATHER, STEEL, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, polygons, tube
from kit.space import Array, Point, aim, array, circle, move, turn
from portraits.attire import GOLD


def tunic(body: Body, colour: Array, hem: float, tatter: float = 0) -> None:
    body.add([body.cloth(COLLAR, hem, colour, tatter=tatter)])


def belt(body: Body, colour: Array = LEATHER, height: float = 1.02) -> None:
    body.add([body.cloth(height + 0.03, height - 0.03, colour, 0.026, folds=0),
              box((0, 0, 0), (0.06, 0.015, 0.07), BRASS).made_of("metal")
              .placed(body.frame(height, 0, 0.03))])


def apron(body: Body, colour: Array, top: float, hem: float, stains: Array) -> None:
    """It has straps if it reaches the chest."""
    cloth = body.cloth(top, hem, colour, 0.018, ((-36, 36), (-66, 66)), 0.006)
    body.add([blotch(cloth, stains, 11, 0.3)])
    if top > 1.25:
        body.add(both_sides([body.cloth(COLLAR, top - 0.02, colour * 0.7, 0.012,
                                        ((45, 85), (24, 36)), 0), stud(body, top - 0.01, 30)]))


def stud(body: Body, height: float, degrees: float, radius: float = 0.012,
         colour: Point = GOLD) -> Part:
    boss = lathe([(radius, 0), (0, radius * 0.6)], 16 if body.fine else 6, colour)
    return boss.placed(body.frame(height, degrees, 0.024) @ turn(x=90)).made_of("metal")


def muffler(body: Body, colour: Array, thickness: float, dip: float = 0.035) -> None:
    """A roll about the neck that sinks by `dip` in front: a scarf, a collar or a lowered hood."""
    angles = np.linspace(-180, 180, 41 if body.fine else 17)
    path = [body.spot(1.475, angle, thickness * 0.5)
            - array((0, 0.7, 1)) * dip * max(np.cos(np.radians(angle)), 0) for angle in angles]
    roll = tube(path, thickness, 14 if body.fine else 6, colour)
    body.add([mottle(roughen(roll, (30, 30, 90), thickness * 0.25), (30, 30, 120), 0.4)])


def cape(body: Body, colour: Array, hem: float, gap: float, tatter: float = 0) -> None:
    """Over the shoulders and upper arms, and open in front by `gap` degrees a side at the hem."""
    arcs = (8, 352), (gap, 360 - gap)
    cloth = body.cloth(COLLAR - 0.01, hem, colour, 0.022, arcs, 0.02, tatter)
    points = cloth.points.copy()
    points[:, 0] *= np.interp(points[:, 2], (0.9, 1.2, 1.42, 1.5), (1.55, 1.55, 1.2, 1))
    body.add([cloth.shaped(points)])


def stars(body: Body) -> None:
    """Sewn on the cape that was put on last."""
    shawl = body.parts[-1]
    outline = circle(1, 8) * array([0.024, 0.008] * 4)[:, None]
    star = polygons(outline, [(1, 3, 5, 7), (7, 0, 1), (1, 2, 3), (3, 4, 5), (5, 6, 7)], GOLD * 1.5)
    normals, sewn = shawl.point_normals(), [np.zeros(3)]
    for index in np.random.default_rng(3).permutation(len(shawl.points)):
        spot, normal = shawl.points[index], normals[index]
        if np.linalg.norm(array(sewn) - spot, axis=1).min() > (0.06 if body.fine else 0.13):
            sewn.append(spot)
            body.add([star.placed(aim(spot + normal * 0.007, normal))])


def stole(body: Body, colour: Array, hem: float, emblem: Point) -> None:
    bell = polygons([(-0.024, 0, -0.02), (0.024, 0, -0.02), (0.011, 0, 0.018), (0, 0, 0.026),
                     (-0.011, 0, 0.018)], [range(5)], emblem)
    body.add(both_sides([body.cloth(1.48, 1.38, colour, 0.018, ((40, 110), (14, 42)), 0),
                         body.cloth(1.38, hem, colour, 0.02, ((14, 42), (10, 34)), 0),
                         *(bell.placed(body.frame(height, 27 if height > 1 else 22, 0.03))
                           for height in (1.37, hem + 0.08))]))


def shirt_front(body: Body, shirt: Array, lapels: Array, depth: float) -> None:
    body.add([body.cloth(COLLAR, depth, shirt, 0.008, ((-55, 55), (-2, 2)), 0),
              *both_sides([body.cloth(1.48, depth, lapels, 0.018, ((48, 100), (0, 6)), 0)])])


def chain_of_office(body: Body) -> None:
    places = [(1.35 + 0.1 * share**2, 44 * share * (1 + 0.3 * share**2))
              for share in np.linspace(-1, 1, 13)]
    links = [body.spot(height, degrees, 0.016) for height, degrees in places]
    body.add([tube([body.spot(1.45, -120), *links, body.spot(1.45, 120)], 0.007, 4, BRASS)
              .made_of("metal"), stud(body, 1.295, 0, 0.045),
              *(stud(body, height, degrees, 0.016) for height, degrees in places[1:-1])])


def flower(body: Body, height: float, degrees: float, colour: Point) -> None:
    petals = [ball(spot, (0.013, 0.013, 0.005), colour, 12 if body.fine else 4)
              for spot in circle(0.016, 5)]
    body.add(place([*petals, ball((0, 0, 0.004), 0.008, GOLD, 4)],
                   body.frame(height, degrees, 0.04) @ turn(x=90)))


def belt_tools(body: Body) -> None:
    for degrees, reach, colour in ((-48, 0.2, STEEL), (-30, 0.15, BRASS), (28, 0.18, WOOD)):
        body.add(place([box((0, 0, 0.04 - reach / 2), (0.016, 0.016, reach), colour),
                        box((0, 0, 0.05), (0.05, 0.022, 0.028), STEEL).made_of("metal")],
                       move(body.spot(1.01, degrees, 0.05))))
    body.add([box(body.spot(0.94, 58, 0.04), (0.09, 0.09, 0.12), LEATHER * 1.8)])


def seat(body: Body, blanket: Array, gown: Array, socks: Array) -> None:
    """A stool, and a lap with the blanket over it."""
    body.floor = floor = 0.34
    rows = ((floor + 0.2, 0.25, 0.27, -0.17), (0.8, 0.25, 0.3, -0.14), (0.95, 0.24, 0.28, -0.13),
            (1.02, 0.18, 0.17, -0.03))
    lap = drape(rows[::-1], 18, [blanket, blanket, blanket, gown], 0.06, 0.015, (-130, 130))
    legs = [tube([spot * 1.4 + (0, 0.03, floor), spot + (0, 0.03, 0.82)], 0.022, 5, WOOD)
            for spot in circle(0.16, 4) @ turn(z=45)[:3, :3]]
    top = lathe([(0, 0.8), (0.22, 0.8), (0.22, 0.85), (0, 0.85)], 10, WOOD).creased(40)
    shin = tube([(0.07, -0.32, floor + 0.06), (0.07, -0.32, floor + 0.3)], 0.042, 6, socks)
    body.add([lap, *legs, top.placed(move((0, 0.03, 0))),
              *both_sides([shin, foot(socks).placed(move((0.07, -0.32, floor)))])])
