"""Cottages, the dressing of a farmhouse, and the windmill."""

import itertools
from dataclasses import replace

import numpy as np

from kit.model import Model
from kit.paint import blotch, roughen
from kit.palette import MOSS, SOOT, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import box, lathe, loft, torus
from kit.space import Array, array, move, turn
from props.finish import refined, still
from props.stock import UP, arc, around, boss, iron, patch, rectangle, strap, tiers, timber, upright

THATCH = array((0.85, 0.6, 0.32))
HEARTHLIGHT = array((0.42, 0.17, 0.035))
SAILCLOTH = array((0.72, 0.64, 0.48))
OLD_OAK = 0.55
EAVES = 3.0
SIDE = (1, 0, 0)
MILL_WALL = ((2.9, -0.8), (2.9, 0.5), (2.7, 0.7), (2.35, 4.2), (1.95, 8.4))


def _thatched(part: Part, across: Array, down: Array) -> Part:
    """Straw is the speckle of plain stone, drawn out along the stalks. Both are in metres."""
    return replace(part, material="carved", uvs=np.stack([across / 5, down / 70], 1), crease=50)


def thatched_round(part: Part) -> Part:
    """The stalks run down from its peak. The two sides mirror each other, so there is no seam."""
    x, y, z = part.points.T
    return _thatched(part, abs(np.arctan2(x, y)) * 1.5, z)


def _window() -> list[Part]:
    """About its middle, on a wall at y = 0."""
    pane = loft([[(-0.36, -0.04, z), (0.36, -0.04, z)] for z in (-0.42, 0.42)],
                [HEARTHLIGHT, HEARTHLIGHT * 0.25], closed=False).made_of("glow")
    shutter = box((0.63, -0.07, 0), (0.42, 0.05, 0.92), (0.07, 0.15, 0.13))
    return [pane, *both_sides([shutter]),
            *(timber((x, -0.06, -0.45), (x, -0.06, 0.45), 0.06, 0.05, shade=OLD_OAK)
              for x in (-0.39, 0, 0.39)),
            *(timber((-reach, -0.06, z), (reach, -0.06, z), width, thickness, shade=OLD_OAK)
              for z, reach, width, thickness in ((-0.5, 0.52, 0.1, 0.24), (0.1, 0.39, 0.04, 0.04),
                                                 (0.5, 0.5, 0.12, 0.16)))]


def _plank_door() -> list[Part]:
    boards = [timber((x, -0.05, 0), (x, -0.05, 2.1), 0.25, 0.05) for x in np.arange(-1.5, 2) * 0.26]
    return [*boards, *(strap((-0.5, -0.08, z), (0.3, -0.08, z), 0.07) for z in (0.5, 1.65)),
            *both_sides([timber((0.6, -0.06, 0), (0.6, -0.06, 2.1), 0.16, 0.2, shade=OLD_OAK)]),
            timber((-0.8, -0.06, 2.2), (0.8, -0.06, 2.2), 0.2, 0.26, shade=OLD_OAK),
            iron(torus(0.07, 0.014, WHITE, 6, 3).placed(move((0.33, -0.09, 1.05)) @ turn(x=90))),
            box((0, -0.3, -0.1), (1.5, 0.6, 0.44), WHITE * 0.8, 0.04).made_of("carved")]


def _roof(width: float, depth: float, rise: float) -> list[Part]:
    """Thatch in courses, its ridge along x, over gables and a chimney."""
    half, reach, ridge = depth / 2, width / 2 + 0.45, EAVES + rise
    levels = np.linspace(half + 0.55, 0, 6)
    section, shades = [], []
    for low, high in itertools.pairwise(levels):
        section += [(-low, 0.05), (-low - 0.06, 0.36), (-high - 0.05, 0.22)]
        shades += [0.3, 1, 0.7]
    section.append((0, 0.3))
    across = np.linspace(-reach, reach, round(width / 0.7))
    slope = loft([[(x, y, ridge + y * rise / half + lift) for x in across] for y, lift in section],
                 np.outer([*shades, 0.8], THATCH), closed=False)
    slope = blotch(roughen(slope, 1.6, 0.07), MOSS * 3, 0.7, 0.15)
    cover = _thatched(slope, slope.points[:, 0], slope.points[:, 1])
    foot = ridge - levels[0] * rise / half + 0.1
    verge = timber((reach, -levels[0], foot), (reach, 0, ridge + 0.16), 0.42, 0.1, SIDE, OLD_OAK)
    gable = patch([(width / 2, -half, EAVES), (width / 2, half, EAVES), (width / 2, 0, ridge)],
                  WHITE).made_of("plaster")
    tie = timber((width / 2, -half, EAVES), (width / 2, half, EAVES), 0.26, 0.2, SIDE, OLD_OAK)
    loft_window = place(_window(), move((width / 2, 0, EAVES + rise * 0.36)) @ turn(z=90))
    chimney = tiers(1, 0.9, [(0, -1.2), (0.08, 1.1), (-0.04, 1.15), (-0.04, 1.35), (0.2, 1.35)])
    return [*around([cover, *both_sides([verge]), gable, tie, *loft_window], 2),
            timber((-reach - 0.15, 0, ridge + 0.3), (reach + 0.15, 0, ridge + 0.3), 0.2, 0.3,
                   shade=OLD_OAK),
            chimney.made_of("brick").creased().placed(move((width * 0.28, 0, ridge)))]


def _dressing(width: float, depth: float, rise: float) -> list[Part]:
    """All of a house but its walls and its door."""
    x, y = width / 2, depth / 2
    corner = timber((x, -y, -0.3), (x, -y, EAVES), 0.3, 0.3, shade=OLD_OAK)
    front = both_sides([corner, *place(_window(), move((width * 0.31, -y, 1.65)))])
    end = place(_window(), move((x, 0, 1.65)) @ turn(z=90))
    return [*around([*front, *end], 2), *_roof(width, depth, rise)]


def cottage() -> Model:
    walls = tiers(6, 4.5, [(0, 0.5), (0, 1.3), (0, 2.1), (0, EAVES)]).made_of("plaster")
    footing = tiers(6.16, 4.66, [(0, -0.6), (0, 0.1), (0, 0.62), (0.1, 0.7)]).made_of("brick")
    return still([walls.creased(), footing.creased(), *_dressing(6, 4.5, 2.3),
                  *place(_plank_door(), move((0, -2.33, 0)))], None)


def farmhouse() -> Model:
    """Fits round walls of 7 x 5 cells, 3 m high, that the level builds."""
    return still(_dressing(10.5, 7.5, 3.4), None)


def _sail() -> list[Part]:
    """Points up from the hub, with its cloth on one side of the stock."""
    heights = np.linspace(1.2, 5.8, 8)
    cloth = loft([[(x, 0.1 + 0.12 * np.sin(x * 2.2), z) for x in (0.12, 0.7, 1.3)]
                  for z in heights], SAILCLOTH, closed=False)
    return [cloth, timber((0, 0, 0), (0, 0, 6.1), 0.2, 0.18, shade=OLD_OAK),
            timber((1.38, 0.03, 1.1), (1.38, 0.03, 5.9), 0.08, 0.05, shade=OLD_OAK),
            *(timber((-0.3, 0.03, z), (1.45, 0.03, z), 0.07, 0.05, shade=OLD_OAK) for z in heights)]


def _mill_tower() -> Part:
    """Its seam is open, so that the courses of stone can run once round it."""
    tower = loft([np.insert(arc(radius, 90.01, 449.99, 17), 2, height, 1)
                  for radius, height in MILL_WALL], WHITE, closed=False)
    x, y, z = tower.points.T
    laps = np.arctan2(x, -y) / (2 * np.pi)
    return refined(replace(tower, material="brick", uvs=np.stack([laps * 5, -z / 3], 1)))


def _mill_gallery() -> list[Part]:
    posts = np.insert(arc(3.2, -15, 15, 2), 2, 4.2, 1)
    bay = [timber(posts[0], posts[0] + (0, 0, 0.95), 0.09, 0.05, SIDE, OLD_OAK),
           timber(posts[0] + (0, 0, 0.9), posts[1] + (0, 0, 0.9), 0.09, 0.05, SIDE, OLD_OAK),
           timber(posts[0] * (0.76, 0.76, 0.72), posts[0], 0.12, 0.05, UP, OLD_OAK)]
    deck = lathe([(2.2, 4.1), (3.25, 4.1), (3.25, 4.26), (2.2, 4.26)], 12, WHITE * 0.7)
    return [*around(bay, 12), deck.placed(turn(z=15)).made_of("planks").creased()]


def windmill() -> Model:
    cap = lathe([(1.9, 8.3), (2.45, 8.25), (2.4, 8.6), (2, 9.6), (1.2, 10.6), (0.25, 11.3),
                 (0, 12)], 14, np.outer((0.2, 0.4, 1, 0.9, 0.9, 0.7, 0.5), THATCH))
    sails = [part.placed(turn(y=32 + 90 * index)) for index in range(4) for part in _sail()]
    hub = iron(boss([(0.26, -1.7), (0.26, -0.2), (0.4, -0.15), (0.4, 0.2), (0, 0.4)], (0, 0, 0)))
    hatch = patch(upright(rectangle(-0.25, 6.2, 0.25, 7), -2.2), SOOT)
    return still([_mill_tower(), *_mill_gallery(), *around([hatch], 2, 90),
                  thatched_round(cap),
                  *place([*sails, hub], move((0, -3.1, 9)) @ turn(x=-8)),
                  *place(_plank_door(), move((0, -2.9, 0))),
                  box((0, -2.6, 1.1), (1.36, 0.6, 2.3), WHITE * 0.5).made_of("timber"),
                  *place(_window(), move((0, -2.24, 6.1)))], None)
