"""The stopped clock and the town under it. No lamp reaches so far, so their light is painted on."""

import itertools

import numpy as np

from kit.model import Model
from kit.paint import noise, roughen
from kit.part import Part, both_sides, place
from kit.shapes import box, lathe, loft, prism
from kit.space import Array, Point, array, length, move, ramp, scale, turn, unit
from props.stock import arc, around, patch, rectangle, tiers, upright

HALF_WIDTH = 4.2
DIAL = array((0, -HALF_WIDTH - 0.4, 15))
DIAL_RADIUS = 3.5
MASONRY = array((0.68, 0.66, 0.64))
SLATE = array((0.3, 0.36, 0.48))
TURF = array((0.16, 0.24, 0.2))
LAMPLIGHT = array((1, 0.42, 0.08))
DARK = array((0.004, 0.003, 0.004))
MOONLIGHT = array((0.022, 0.036, 0.07))
TO_MOON = unit((-0.75, -0.45, 0.5))
MIST = array((0.007, 0.014, 0.026))
NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()


def _moonlit(part: Part) -> Part:
    """Moonlight from the left, the dial's warmth round it, and mist toward the ground."""
    points = part.points[part.triangles].reshape(-1, 3)
    normals = np.repeat(unit(part.face_normals()), 3, axis=0)
    light = MOONLIGHT * (0.3 + np.maximum(normals @ TO_MOON, 0))[:, None]
    to_dial = DIAL + (0, -2, 0) - points
    facing = np.maximum((unit(to_dial) * normals).sum(1), 0)
    light += LAMPLIGHT * (facing * 0.16 * ramp(10, 2, length(to_dial)))[:, None]
    mist = 0.8 * ramp(9, 0, points[:, 2])[:, None]
    colours = part.colours[part.triangles].reshape(-1, 3) * light * (1 - mist) + MIST * mist
    return Part(points, np.arange(len(points)).reshape(-1, 3), colours)


def _stroke(start: Point, end: Point, width: float) -> Part:
    """A dark line between two (x, z) points."""
    side = unit(array(end) - start)[::-1] * (width / 2, -width / 2)
    return patch(upright([start + side, end + side, end - side, start - side], -0.05), DARK)


def _numeral(letters: str) -> list[Part]:
    shapes = {"I": [(0.0, 0.0)], "V": [(0.0, -0.14), (0.0, 0.14)],
              "X": [(-0.14, 0.14), (0.14, -0.14)]}
    widths = array([0.19 if letter == "I" else 0.42 for letter in letters])
    middles = np.cumsum(widths) - widths / 2 - widths.sum() / 2
    return [_stroke((x + foot, 2.35), (x + head, 3.05), 0.11)
            for letter, x in zip(letters, middles) for foot, head in shapes[letter]]


def _ring(radii: Point, colours: Array, y: float) -> Part:
    return loft([upright(arc(radius, 0, 360, 37), y) for radius in radii], colours, closed=False)


def _dial() -> list[Part]:
    """Its hands stand at a minute to six."""
    glass = array([(0.75, 0.52, 0.2), (0.55, 0.3, 0.08), (0.36, 0.13, 0.02)])
    parts = [_ring((0, 2.1, DIAL_RADIUS), glass, 0), _ring((0, 0.36), DARK, -0.2),
             *(_ring(radii, DARK, -0.05) for radii in ((2.1, 2.18), (3.2, 3.27), (3.45, 3.6))),
             _ring((3.6, 3.72, 3.95), LAMPLIGHT * array([[0.03], [0.16], [0.015]]), -0.05)]
    for hour, letters in enumerate(NUMERALS):
        parts += place(_numeral(letters), turn(y=30 * hour))
    for reach, width, degrees in ((3.2, 0.13, 354), (2.1, 0.2, 179.5)):
        side = array([(width, -0.3), (width * 0.7, reach * 0.62), (width * 2.1, reach * 0.7)])
        outline = [*side, (0, reach), *(side * (-1, 1))[::-1]]
        parts.append(prism(outline, 0.05, DARK).placed(move((0, -0.15, 0)) @ turn(y=degrees)))
    return place(parts, move(DIAL))


def _lancet(x: float, sill: float, width: float, height: float, colour: Point) -> Part:
    outline = array([(-0.5, 0), (0.5, 0), (0.5, 0.65), (0.3, 0.86), (0, 1), (-0.3, 0.86),
                     (-0.5, 0.65)]) * (width, height) + (x, sill)
    return patch(upright(outline, -HALF_WIDTH - 0.15), colour)


def _tower() -> list[Part]:
    dice = np.random.default_rng(6)
    side = 2 * HALF_WIDTH
    parts = [box((0, 0, 11), (side, side, 24), MASONRY * 0.35)]
    for course, column in itertools.product(range(33), range(6)):
        left, right = np.clip(array((column, column + 1)) * 1.5 + course % 2 * 0.75 - 4.9, -4, 4)
        face = rectangle(left + 0.04, course * 0.7 + 0.04, right - 0.04, course * 0.7 + 0.66)
        parts.append(patch(upright(face, -HALF_WIDTH - 0.05), MASONRY * dice.uniform(0.55, 1)))
    for height in (10.2, 19.3, 22.7):
        parts.append(tiers(side + 1, side + 1, [(0.5, height - 0.4), (0, height), (0, height + 0.3),
                                                (0.5, height + 0.5)]))
    turret = lathe([(1.5, -1), (1.5, 6), (1.1, 7), (1.1, 10), (0.75, 11), (0.75, 17), (0.75, 23),
                    (1, 23.4), (1, 24), (0.7, 24), (0, 27.5)], 6, MASONRY)
    spire = lathe([(4.3, 23), (3, 24.6), (0.12, 32), (0.08, 34)], 8, SLATE).placed(turn(z=22.5))
    return [*parts, spire, *around([turret.placed(move((4.5, 4.5, 0)))], 4)]


def _town() -> tuple[list[Part], list[Part]]:
    """Its walls and roofs, and the few windows that are lit."""
    dice = np.random.default_rng(9)
    walls, windows = [], []
    for x in (-27, -22, -17.5, -13, -8.5, -3, 4, 9, 13.5, 18, 23, 28):
        eaves = dice.uniform(3.5, 6.5) - 2 * (abs(x) < 5)
        here = move((x, dice.uniform(-11, -6), 0)) @ turn(z=dice.uniform(-30, 30))
        gable = [(-1.8, -1), (1.8, -1), (1.8, eaves), (0, eaves + 2.4), (-1.8, eaves)]
        slope = prism([(0, eaves + 2.4), (2.2, eaves - 0.5), (2.2, eaves - 0.2), (0, eaves + 2.75)],
                      5.6, SLATE)
        walls += place([prism(gable, 5, MASONRY * dice.uniform(0.4, 0.7)), *both_sides([slope]),
                        box((0.9, -1, eaves + 2.2), (0.55, 0.55, 2), MASONRY * 0.5)], here)
        pane = rectangle(-0.25, eaves, 0.25, eaves + 0.75)
        glow = LAMPLIGHT * 0.3 if dice.random() < 0.55 else DARK
        windows.append(patch(upright(pane, -2.55), glow).placed(here))
    return walls, windows


def _land() -> list[Part]:
    """It reaches 42 m to the front, since a prop is drawn only if it meets a cell in sight."""
    floor = lathe([(42, -2), (20, 0), (0, 1)], 16, TURF).placed(scale((1.5, 1, 1)))
    across = np.linspace(-70, 70, 57)
    foot = np.stack([across, 22 - (across / 13)**2, across * 0 - 2], 1)
    skyline = foot + (0, 6, 9) + np.outer(abs(across) / 9 + 4 * noise(foot, 0.09), (0, 0, 1))
    return [roughen(floor, 0.2, 0.5), loft([foot, skyline], TURF, closed=False)]


def clock_tower() -> Model:
    walls, windows = _town()
    windows += [_lancet(x, 20, 1.2, 2.3, DARK) for x in (-2.1, 0, 2.1)]
    windows += [_lancet(x, 6.6, 0.7, 2.4, LAMPLIGHT * 0.2) for x in (-1.2, 1.2)]
    parts = [*map(_moonlit, [*_tower(), *walls, *_land()]), *windows, *_dial()]
    return Model([part.made_of("glow") for part in parts])
