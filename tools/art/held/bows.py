"""Bows and crossbows, which shoot toward +y. The string and the arrow belong to the arm."""

from collections.abc import Callable

import numpy as np

from held.weapons import held_by
from icons.fittings import BLUE, BRIGHT_STEEL, DARK_IRON, EMBER, GOLD, HIDE, RED, TIMBER, cog
from kit.model import Model
from kit.palette import BONE, CLOTH
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, polygons, spike, torus, tube
from kit.space import Array, Point, Points, aim, array, bezier, move, scale, turn

#: Where the string is tied: to a bow's upper limb, and to a crossbow's right one.
BOW_TIP = array((0, -0.13, 0.37))
CROSSBOW_TIP = array((0.2, 0.24, 0.078))
#: The top of a crossbow's stock.
GROOVE = 0.078


def _limb(controls: Points, girth: float, colour: Point, tip: Point) -> list[Part]:
    path = bezier(controls, 12)
    grain = np.outer(1 + 0.15 * np.sin(np.arange(12) * 2.3), colour)
    bands = [torus(girth * share, 0.0028, tip, 6).made_of("metal").placed(
        aim(path[index], path[index + 1] - path[index])) for index, share in ((2, 0.95), (7, 0.7))]
    return [tube(path, np.linspace(girth, girth * 0.42, 12), 6, grain), *bands,
            ball(path[-1], girth * 0.65, tip, 6).made_of("metal")]


def _bow(controls: Points, wood: Point, trim: Point, wrap: Point, *more: Part) -> Model:
    upper = [*_limb([(0, 0, 0), *controls, BOW_TIP], 0.017, wood, trim), *more]
    grip = lathe([(0.016, -0.068), (0.02, -0.06), (0.02, 0.06), (0.016, 0.068)], 8, wrap)
    return held_by("wield-bow", [*upper, *place(upper, scale((1, 1, -1))), grip])


RECURVE = [(0, 0.02, 0.16), (0, -0.08, 0.22), (0, -0.19, 0.3)]


def bow() -> Model:
    return _bow([(0, 0.005, 0.2)], TIMBER * 1.7, BONE, CLOTH * 2)


def horn_bow() -> Model:
    return _bow(RECURVE, BONE, GOLD, BLUE * 0.6)


def ember_bow() -> Model:
    path = bezier([(0, 0, 0), *RECURVE, BOW_TIP], 12)[2:-1] + array((0, -0.009, 0))
    vein = tube(path, np.linspace(0.009, 0.004, len(path)), 4, EMBER).made_of("glow")
    return _bow(RECURVE, (0.14, 0.03, 0.02), GOLD, RED, vein)


def _crossbow(wood: Point, prod: Point, trim: Point, *more: Part) -> Model:
    limb = _limb([(0, 0.34, 0.066), (0.12, 0.35, 0.07), CROSSBOW_TIP], 0.015, prod, trim)
    fittings = [*(box((0, y, 0.058), (0.04, 0.022, 0.046), trim, 0.004) for y in (0.06, 0.335)),
                torus(0.032, 0.005, trim, 8).placed(move((0, 0.39, 0.06)))]
    stock = [box((0, 0.13, 0.058), (0.034, 0.46, 0.04), wood, 0.007),
             lathe([(0, -0.06), (0.021, -0.055), (0.016, -0.03), (0.018, 0.05)], 8, HIDE)]
    return held_by("wield-crossbow", [*stock, *both_sides(limb), *more,
                                      *(part.made_of("metal") for part in fittings)])


def crossbow() -> Model:
    return _crossbow(TIMBER * 1.2, TIMBER * 2, DARK_IRON)


def clockwork_crossbow() -> Model:
    wheel = cog((0, 0, 0), 0.3, GOLD)[0].placed(move((0.022, 0.13, 0.062)) @ turn(z=90)
                                                @ scale(0.12))
    return _crossbow(RED * 0.4, BRIGHT_STEEL, GOLD, *both_sides([wheel]))


def arrow(nock: Array, reach: float) -> list[Part]:
    vane = polygons([(0, 0.02, 0), (0.016, 0.012, 0), (0.014, 0.06, 0), (0, 0.085, 0)],
                    [(0, 1, 2, 3)], RED * 0.6)
    parts = [tube([(0, 0, 0), (0, reach / 2, 0), (0, reach, 0)], 0.0042, 5, BONE * 0.7),
             spike((0, reach - 0.01, 0), (0, reach + 0.05, 0), 0.013, BRIGHT_STEEL * 0.6)
             .made_of("metal").creased(), *(vane.placed(turn(y=angle)) for angle in (30, 150, 270))]
    return [part.on("missile") for part in place(parts, move(nock))]


def string(one_end: Array, nock: Array, other_end: Array) -> list[Part]:
    halves = [tube([end, nock], 0.0017, 4, BONE * 0.8) for end in (one_end, other_end)]
    pulls = [array(np.linalg.norm(half.points - nock, axis=1) < 0.01) for half in halves]
    return [half.weighted({"string": pull, "hand": 1 - pull}) for half, pull in zip(halves, pulls)]


BOWS: dict[str, Callable[[], Model]] = {
    "held-" + maker.__name__.replace("_", "-"): maker
    for maker in (bow, horn_bow, ember_bow, crossbow, clockwork_crossbow)}
