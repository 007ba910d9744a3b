"""What marks the ways through the vale: stones, signs, doors and ruins."""

import itertools

import numpy as np

from kit.model import Model
from kit.paint import blotch, roughen, tint
from kit.palette import SOOT, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import lathe, prism, torus, tube
from kit.space import Point, Points, array, move, ramp, scale, turn
from props.doors import Doorway
from props.finish import WALL, refined, still
from props.oddments import bell_mark, pebble, writing
from props.stock import (arc, boss, brass, capped, iron, patch, rectangle, stone, strap, stud,
                         tablet, tiers, timber, upright, wood)

LICHEN = (0.45, 0.6, 0.25)
WAY_LIGHT = (0.1, 0.55, 1)
#: The plan of a standing stone one unit across, with a flat face to the front.
MENHIR_PLAN = array([(-0.36, -0.5), (0.34, -0.5), (0.5, -0.2), (0.47, 0.26), (0.2, 0.5),
                     (-0.3, 0.46), (-0.5, 0.15), (-0.49, -0.24)])


def _weathered(part: Part, shade: float = 0.9) -> Part:
    mossy = blotch(refined(stone(part, shade), 0.6), LICHEN, 1.6, 0.25)
    return tint(mossy, array(LICHEN) * 0.55, 0.7 * ramp(0.7, -0.1, mossy.points[:, 2]))


def _menhir(rings: Points, tilt: float) -> Part:
    """A ring is its height, width, depth and lean to the right; `tilt` slants the top."""
    plans = np.stack([np.insert(MENHIR_PLAN * (width, depth) + (lean, 0), 2, height, axis=1)
                      for height, width, depth, lean in rings])
    plans[-2:, :, 2] += tilt * plans[-2:, :, 0]
    return capped(plans).creased(30)


def _scree(*spots: tuple[float, float, float]) -> list[Part]:
    """Fallen stones, each given as x, y and its size."""
    dice = np.random.default_rng(len(spots))
    return [_weathered(pebble((x, y, size * 0.3), (size, size * 0.8, size * 0.6), dice))
            for x, y, size in spots]


def waystone() -> Model:
    body = _menhir([(-0.3, 1.05, 0.62, 0), (0.5, 1.0, 0.56, 0), (1.2, 1.08, 0.56, 0),
                    (1.85, 1.0, 0.54, 0), (2.2, 0.72, 0.44, 0.03), (2.35, 0.4, 0.24, 0.05)], 0.25)
    face = brass(boss([(0.42, -0.08), (0.4, 0.05), (0.35, 0.05), (0.34, 0.025), (0, 0.025)],
                      (0, 0, 0), 16))
    hour = patch([(-0.016, -0.032, -0.32), (0.016, -0.032, -0.32), (0.005, -0.032, -0.13),
                  (-0.005, -0.032, -0.13)], WAY_LIGHT).made_of("glow")
    gnomon = prism([(0, 0.12), (0, -0.16), (-0.26, -0.2)], 0.025, WHITE).placed(turn(z=90))
    dial = [face, brass(gnomon), *(hour.placed(turn(y=30 * index)) for index in range(12))]
    runes = [patch(upright(arc(size, 0, 270, 4) * (0.6, 1) + (0, height), -0.3), WAY_LIGHT)
             for height, size in ((0.95, 0.11), (0.72, 0.08), (0.55, 0.055))]
    step = lathe([(0.85, -0.3), (0.85, 0.08), (0.8, 0.13), (0, 0.13)], 8, WHITE)
    return still([_weathered(body).creased(30), stone(step, 0.7).creased(30),
                  *place(dial, move((0, -0.29, 1.56))), *(rune.made_of("glow") for rune in runes)])


def standing_stone() -> Model:
    body = _menhir([(-0.5, 1.1, 0.8, 0), (0.5, 1.25, 0.78, 0), (1.3, 1.3, 0.7, 0.03),
                    (2, 1.0, 0.66, 0.14), (2.65, 0.88, 0.5, 0.14), (2.9, 0.5, 0.26, 0.2)], 0.5)
    shares = np.linspace(0, 1, 20)
    spiral = upright(arc(1, 0, 800, 20) * (0.03 + 0.27 * shares[:, None]) + (0, 1.3), -0.36)
    return still([roughen(_weathered(body), 1.5, 0.06).creased(30),
                  stone(tube(spiral, 0.035, 3, WHITE), 1.2),
                  *_scree((0.65, -0.35, 0.2), (-0.6, -0.4, 0.14), (-0.4, 0.5, 0.2))])


def signpost() -> Model:
    parts = [timber((0, 0, -0.3), (0, 0, 2.35), 0.15, 0.15, shade=0.7),
             iron(tiers(0.2, 0.2, [(0, 2.33), (0, 2.38), (0.085, 2.5)], 0.005))]
    finger = prism([(-0.11, 0), (0.11, 0), (0.11, 0.78), (0, 0.95), (-0.11, 0.78)], 0.045, WHITE)
    board = wood(finger).painted(WHITE).placed(turn(y=90))
    words = place(writing(0.62, 1, 0.16), move((0.44, -0.028, 0.085)))
    arm = [board, *words, *place(words, scale((1, -1, 1)))]
    for height, bearing, droop in ((2.12, 10, -3), (1.84, 172, 2), (1.56, -40, 7)):
        parts += place(arm, move((0, 0, height)) @ turn(y=droop, z=bearing))
    return still([*parts, *_scree((0.17, -0.1, 0.15), (-0.18, -0.07, 0.13), (0, 0.2, 0.16))])


def arch_stones(inner: float, outer: float, spring: float, depth: float, count: int) -> list[Part]:
    """From the right-hand springing over to the left."""
    angles = np.linspace(0, 180, count + 1)
    return [tablet(np.concatenate([arc(outer, start, end, 2), arc(inner, end, start, 2)])
                   + (0, spring), depth + 0.02 * (index % 2), 0.03)
            for index, (start, end) in enumerate(itertools.pairwise(angles))]


def way_door() -> Model:
    way = Doorway(2, 2.85, 0.76, 1.85, 9)
    jamb = [tablet(rectangle(way.radius, low, 1, high), 0.28 + 0.02 * (index % 2))
            for index, (low, high) in enumerate(itertools.pairwise(np.linspace(0, way.spring, 5)))]
    stones = [*both_sides(jamb), *arch_stones(way.radius, 1, way.spring, 0.28, way.voussoirs),
              tablet(rectangle(-way.radius, -0.1, way.radius, 0.06), 0.28)]
    leaf = [wood(prism(way.strip(left + 0.006, right), 0.08 + 0.015 * (index % 2), WHITE), 0.8)
            for index, (left, right) in enumerate(itertools.pairwise(np.linspace(0, 0.78, 5)))]
    for height in (0.35, 1.0, 1.8):
        leaf += [strap((0.02, -0.05, height), (0.76, -0.05, height), 0.12, 0.03),
                 *(stud((x, -0.065, height), radius=0.03) for x in (0.12, 0.38, 0.64))]
    leaf += [brass(boss([(0.08, 0), (0, 0.06)], (0.17, -0.05, 1.36), 6)),
             brass(torus(0.1, 0.018, WHITE, 8, 3)).placed(move((0.17, -0.1, 1.27)) @ turn(x=82))]
    mark = place(map(brass, bell_mark(0.1)), move((0, -0.06, 2.0)) @ scale(0.42))
    dark = patch(upright(way.strip(-way.radius, way.radius, 9), 0.03), SOOT)
    return still([*place(map(stone, stones), move((0, -0.15, 0))),
                  *place([*both_sides(leaf), *mark, dark], move((0, -0.11, 0)))], WALL)


def great_door() -> Model:
    """For a town or a temple."""
    return Model(place(way_door().parts, scale((1.6, 1, 1.6))))


def _pier(x: float, courses: int) -> list[Part]:
    sizes: list[Point] = [(0.46, -0.4, 0.35)]
    sizes += [(0.35 + 0.03 * (row % 2), 0.35 + row * 0.5, 0.85 + row * 0.5)
              for row in range(courses)]
    return [tablet(rectangle(x - half, low, x + half, high), half * 2, 0.04)
            for half, low, high in sizes]


def ruined_arch() -> Model:
    """The ring still stands over a gap of 2.4 m, with a stump of wall on its right."""
    wall = [tablet(rectangle(left, row * 0.55 - 0.3, left + 0.6, row * 0.55 + 0.25), 0.55, 0.04)
            for row, count in enumerate((2, 2, 2, 1, 1))
            for left in 1.75 + 0.6 * np.arange(count) + 0.12 * (row % 2)]
    ring = arch_stones(1.2, 1.7, 2.35, 0.66, 11)
    ring[5] = ring[5].placed(move((0, 0, -0.1)))
    stones = [*_pier(-1.55, 4), *_pier(1.55, 4), *ring, *wall,
              *arch_stones(1.7, 2.0, 2.35, 0.5, 10)[:4]]
    return still([*(blotch(stone(part), LICHEN, 1.1, 0.35) for part in stones),
                  *_scree((-2.2, -0.6, 0.28), (-2.5, 0.2, 0.2), (2.6, -0.7, 0.22))])
