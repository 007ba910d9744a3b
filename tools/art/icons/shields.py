"""Shields, seen from the front."""

import numpy as np

from icons.fittings import (BLUE, BRIGHT_STEEL, DARK_IRON, DULL_STEEL, GOLD, RED, SILVER, TIMBER,
                            artefact, disc, emblem, gold, hoop, metal, named, star, studs, wire)
from icons.relief import boards, embossed, ground, pillow, rounded, symmetric
from kit.paint import tint
from kit.palette import BONE, SOOT
from kit.part import Part, place
from kit.shapes import ball, box
from kit.space import Point, Points, array, bezier, move, scale, turn
from props.oddments import bell_mark
from props.stock import arc


def _rim(outline: Points, colour: Point, thickness: float = 0.055) -> list[Part]:
    corners = array(outline)
    return [*(metal(wire(side, thickness, colour, -0.04))
              for side in zip(corners, np.roll(corners, -1, axis=0))
              if not np.allclose(*side)), *studs(corners, -0.04, thickness, colour)]


def _boss(radius: float, y: float, colour: Point) -> list[Part]:
    return [metal(ball((0, y, 0), radius, colour, 20)), hoop((0, y, 0), radius, 0.04, colour)]


def buckler() -> list[Part]:
    return [metal(pillow(disc(0.8), DULL_STEEL, 0.2)), hoop((0, -0.03, 0), 0.8, 0.07, DARK_IRON),
            *_boss(0.34, -0.18, BRIGHT_STEEL), *studs(arc(0.6, 0, 315, 8), -0.16, 0.06, GOLD)]


def wooden_shield() -> list[Part]:
    face = pillow(disc(1), TIMBER * 1.4, 0.08)
    painted = tint(face, RED * 0.7, (face.points[:, 0] * face.points[:, 2] > 0) * 0.85)
    return [embossed(painted, boards, 0.02, 0.7), hoop((0, -0.04, 0), 1, 0.06, DULL_STEEL),
            *_boss(0.25, -0.06, DULL_STEEL)]


def coffin_lid() -> list[Part]:
    outline = symmetric([(0.3, -1), (0.56, 0.45), (0.3, 1)])
    return [embossed(pillow(outline, TIMBER * 0.8, 0.05), boards, 0.02, 0.8),
            *studs(outline * (0.8, 0.9), -0.05, 0.05, DULL_STEEL),
            gold(box((0, -0.07, 0.15), (0.12, 0.05, 0.95), GOLD, 0.02)),
            gold(box((0, -0.08, 0.35), (0.52, 0.05, 0.12), GOLD, 0.02))]


def kite_shield() -> list[Part]:
    outline = symmetric([*bezier([(0, -1.05), (0.8, -0.5), (0.75, 0.8)], 10), (0, 0.95)])
    return [pillow(outline, BLUE * 0.6, 0.14), *_rim(outline, BRIGHT_STEEL),
            *place(map(gold, bell_mark(0.08)), move((0, -0.16, -0.32)) @ scale(0.8))]


def pavise() -> list[Part]:
    outline = rounded(symmetric([(0.66, -1), (0.6, 0.85), (0.2, 0.9), (0.18, 1.05)]), 0.08)
    face = pillow(outline, RED * 0.7, 0.14)
    x, _, z = face.points.T
    return [tint(face, BONE, ((z + abs(x)) % 0.7 < 0.25) * 1.0), *_rim(outline, DARK_IRON * 1.3),
            metal(wire([(0, -1), (0, 1.03)], 0.1, DULL_STEEL, -0.12))]


def mirror_shield() -> list[Part]:
    face = pillow(disc(0.72), SILVER * (0.6, 0.8, 1), 0.2, -0.06)
    x, _, z = face.points.T
    gleam = (abs(z - x - 0.3) < 0.13) | (abs(z - x + 0.02) < 0.04)
    return [ground(star(1.08, 12, 0.72), GOLD), hoop((0, -0.1, 0), 0.72, 0.05, GOLD),
            tint(face.painted(face.colours * 0.5), (1, 1, 1), gleam * 0.9).made_of("gloss")]


def the_dial() -> list[Part]:
    marks = [box((0, -0.1, 0.68), (0.07 if hour % 3 else 0.14, 0.02, 0.2), SOOT)
             .placed(turn(y=30 * hour)) for hour in range(12)]
    hands = [emblem(symmetric([(0.03, -0.12), (0.09, reach * 0.6), (0, reach)]), (0, -0.13, 0),
                    BLUE * 0.2).placed(turn(y=angle)) for reach, angle in ((0.62, -6), (0.45, 179))]
    return [pillow(disc(0.92), BONE * 1.1, 0.07), hoop((0, -0.04, 0), 0.92, 0.09, GOLD), *marks,
            *hands, *studs([(0, 0)], -0.12, 0.1, GOLD)]


ICONS = {
    **named([buckler, wooden_shield, kite_shield, pavise, mirror_shield]),
    **named([coffin_lid], 18),
    "the-dial": artefact(the_dial),
}
