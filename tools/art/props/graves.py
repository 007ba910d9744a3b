"""The churchyard's stones and fence, and the Sexton's diggings."""

import numpy as np

from kit.model import Model
from kit.paint import blotch, noise, roughen, tint
from kit.palette import SOOT, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import ball, lathe, loft, prism, spike, torus
from kit.space import Point, move, scale, turn
from props.finish import refined, still
from props.oddments import bell_mark, long_bone, pebble, skull, writing
from props.stock import UP, arc, iron, patch, rectangle, rod, stone, strap, tablet, tiers, timber

LICHEN = (0.35, 0.5, 0.25)
#: Brightens the earth texture as much as the floor's material does.
SOIL = WHITE * 1.5
OLD_PINE = 0.65


def _weathered(part: Part) -> Part:
    return blotch(refined(stone(part), 0.3), LICHEN, 4, 0.3)


def _heap(centre: Point, radii: Point) -> Part:
    heap = lathe([(1, -0.1), (0.8, 0.2), (0.55, 0.62), (0.28, 0.9), (0, 1)], 12, SOIL)
    return roughen(heap.placed(move(centre) @ scale(radii)), 4, radii[2] * 0.16).made_of("earth")


def headstone() -> Model:
    outline = [(-0.34, -0.1), (0.34, -0.1), *(arc(0.34, 0, 180, 8) + (0, 0.8))]
    parts = [_weathered(tablet(outline, 0.14)),
             *place(writing(0.44, 4, 0.085), move((0, -0.073, 0.7))),
             *(stone(part, 0.4) for part in
               place(bell_mark(0.15), move((0, -0.07, 0.78)) @ scale(0.24)))]
    return still([*place(parts, turn(x=-6, y=4)), _heap((0, -0.85, 0), (0.45, 0.9, 0.17))])


def grave_cross() -> Model:
    parts = [tablet([(-0.12, 0.2), (0.12, 0.2), (0.08, 1.75), (-0.08, 1.75)], 0.15),
             tablet(rectangle(-0.42, 1.24, 0.42, 1.41), 0.14),
             torus(0.27, 0.05, WHITE).placed(move((0, 0, 1.325)) @ turn(x=90))]
    foot = tiers(0.66, 0.46, [(0, 0), (0, 0.16), (0.09, 0.18), (0.11, 0.36), (0.16, 0.38)])
    return still([*map(_weathered, [*place(parts, turn(y=-3)), foot])])


def fence() -> Model:
    """One 1.5 m length of spiked bars on a low wall."""
    parts = [_weathered(tiers(1.5, 0.36, [(0, 0), (0, 0.58), (0.08, 0.68)], 0.005)),
             *(strap((-0.75, 0, z), (0.75, 0, z), 0.035) for z in (0.8, 1.3))]
    for index, x in enumerate(np.linspace(-0.625, 0.625, 6)):
        top = 1.42 + 0.1 * (index % 2)
        parts += [rod((x, 0, 0.65), (x, 0, top), 0.014, 4),
                  iron(spike((x, 0, top), (x, 0, top + 0.15), 0.04, WHITE))]
    return still(parts)


def _spade() -> list[Part]:
    """Stands on its point."""
    blade = prism([(0, 0), (0.12, 0.08), (0.14, 0.36), (-0.14, 0.36), (-0.12, 0.08)], 0.02, WHITE)
    return [iron(blade), timber((0, 0, 0.3), (0, 0, 1.25), 0.05, 0.05, shade=1.4),
            timber((-0.11, 0, 1.26), (0.11, 0, 1.26), 0.05, 0.05, shade=1.4)]


def spoil_heap() -> Model:
    dice = np.random.default_rng(2)
    stones = [stone(pebble((0.75 * np.cos(angle), 0.65 * np.sin(angle), 0.1),
                           dice.uniform(0.04, 0.1, 3), dice), 0.6).creased()
              for angle in dice.uniform(0, 6.3, 9)]
    return still([_heap((0, 0, 0), (0.95, 0.85, 0.65)), *stones,
                  *place(_spade(), move((0.15, -0.15, 0.42)) @ turn(x=8, y=14)),
                  *place(skull(), move((-0.3, -0.45, 0.28)) @ turn(x=-25, z=-20)),
                  long_bone((0.3, -0.5, 0.2), (0.55, -0.7, 0.38))])


def open_grave() -> Model:
    """A floor has no holes, so the depth is a raised lip that falls away into black."""
    plan = np.sign(arc(1, 0, 342, 20)) * abs(arc(1, 0, 342, 20))**0.45
    rings = [np.insert(plan * (0.4 + out, 0.9 + out), 2, height, axis=1)
             for out, height in ((0.42, -0.03), (0.24, 0.17), (0.08, 0.2), (0, 0.02))]
    lip = roughen(loft(rings, np.outer((1, 1, 0.8, 0.02), SOIL)), 5, 0.06).made_of("earth")
    pit = patch(np.insert(rectangle(-0.48, -0.98, 0.48, 0.98), 2, 0.03, 1), SOOT * 0.1)
    return still([lip, pit.made_of("glow"),
                  *(timber((-0.75, y, 0.23), (0.75, y + skew, 0.23), 0.2, 0.04, UP, 1.2)
                    for y, skew in ((0.45, 0.12), (0.72, -0.06))),
                  timber((0, 1.15, 0), (0.1, 1.2, 1.05), 0.1, 0.04, shade=1.2),
                  timber((-0.22, 1.15, 0.8), (0.36, 1.15, 0.72), 0.1, 0.04, shade=1.2)])


def _rocks(*lumps: tuple[Point, Point]) -> Model:
    """From the centre and radii of each."""
    dice = np.random.default_rng(len(lumps))
    parts = []
    for centre, radii in lumps:
        lump = ball((0, 0, 0), 1, WHITE * dice.uniform(1.2, 1.6), 10)
        points = lump.points
        for way in dice.normal(size=(14, 3)):
            way /= np.linalg.norm(way)
            points = points - np.outer(np.maximum(points @ way - dice.uniform(0.65, 0.85), 0), way)
        rock = lump.shaped(points * 1.12 * radii + centre).made_of("cliff").creased(28)
        parts.append(tint(rock.painted(rock.colours * 0.55), (0.42, 0.58, 0.2),
                          rock.point_normals()[:, 2] * 1.3 - 0.45 + noise(rock.points, 2)))
    return still(parts)


def boulder() -> Model:
    return _rocks(((0, 0, 0.6), (0.9, 0.9, 1.7)), ((0.6, -0.6, 0.25), (0.5, 0.48, 0.6)),
                  ((-0.55, -0.75, 0.1), (0.38, 0.36, 0.34)))


def rock_bank() -> Model:
    """Stands astride 1.5 m of a ledge 1.2 m high, and hides its edge."""
    return _rocks(((-0.5, 0, 0.75), (0.58, 0.48, 0.85)), ((0.42, 0.03, 0.7), (0.6, 0.45, 0.72)),
                  ((0, -0.25, 0.15), (0.6, 0.45, 0.45)), ((0.75, -0.05, 1.15), (0.32, 0.34, 0.26)),
                  ((-0.05, 0.22, 1.2), (0.3, 0.26, 0.18)))


def pit_prop() -> Model:
    """Holds a roof 4.8 m high. Its head reaches out to the front."""
    side = (1, 0, 0)
    return still([timber((0, 0, -0.1), (0.05, -0.1, 4.3), 0.3, 0.3, shade=OLD_PINE),
                  timber((0.05, 0.5, 4.4), (0.05, -2.3, 4.5), 0.3, 0.28, side, OLD_PINE),
                  timber((0.03, -0.1, 2.9), (0.05, -1.5, 4.4), 0.18, 0.18, side, OLD_PINE),
                  *(timber((-0.8, y, 4.66), (0.9, y + 0.1, 4.66), 0.3, 0.06, UP, OLD_PINE)
                    for y in (-0.5, -1.2, -1.9)),
                  *(timber((-0.85, 0.08, z), (0.8, 0.08, z + tilt), 0.26, 0.05, shade=OLD_PINE)
                    for z, tilt in ((0.5, 0.06), (0.9, -0.08), (1.7, 0.12), (2.5, -0.05)))])


def pit_frame() -> Model:
    """Shores the mouth of a passage 3 m wide and 3.2 m high."""
    post = [timber((1.55, -0.1, -0.1), (1.45, -0.1, 3), 0.36, 0.5, shade=OLD_PINE),
            timber((1.45, -0.1, 2.2), (0.7, -0.1, 3), 0.17, 0.2, shade=OLD_PINE)]
    boards = [timber((x, -0.1, 3.2), (x * 1.05, -0.3, 4.7 - index % 3 * 0.2), 0.3, 0.05,
                     shade=OLD_PINE) for index, x in enumerate(np.linspace(-1.5, 1.5, 9))]
    return still([*both_sides(post), *boards,
                  timber((-1.95, -0.12, 3.12), (1.95, -0.12, 3.18), 0.38, 0.56, shade=OLD_PINE)])
