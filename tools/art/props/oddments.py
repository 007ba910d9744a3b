"""Small things that several props share: skulls, bones, candles, books and the bell's mark."""

import functools

import numpy as np

from kit.palette import BONE, SOOT, WHITE, rgb
from kit.part import Part
from kit.shapes import ball, box, lathe, loft, polygons, prism, tube
from kit.space import Array, Point, array, mix, move, scale, turn
from props.stock import WORN, arc, iron, patch, upright

WAX = rgb("d9c9a0")
PAGE = rgb("cdbb92")
INK = rgb("3a2c22")
#: Radius and height of a bell one unit across and one high, from lip to crown.
BELL_PROFILE = ((0.5, 0), (0.49, 0.06), (0.42, 0.15), (0.35, 0.3), (0.3, 0.5), (0.285, 0.7),
                (0.265, 0.84), (0.2, 0.94), (0.07, 1))


@functools.cache
def skull() -> list[Part]:
    """A jawless skull of about a hundred triangles, 0.22 high, resting on z = 0."""
    # A ring is its height, half its width, and how far it reaches to the front and back.
    rings = ((0.0, 0.04, 0.095, 0.02), (0.048, 0.052, 0.1, 0.08), (0.075, 0.085, 0.092, 0.11),
             (0.14, 0.09, 0.098, 0.122), (0.19, 0.07, 0.074, 0.095), (0.218, 0, -0.01, 0.01))
    plan = array([(0, -1), (0.72, -0.82), (1, -0.05), (0.72, 0.7), (0, 1), (-0.72, 0.7),
                  (-1, -0.05), (-0.72, -0.82)])
    head = loft([[(x * width, y * (front if y < 0 else back), height) for x, y in plan]
                 for height, width, front, back in rings],
                BONE * array([[0.75], [0.55], [0.6], [0.72], [0.8], [0.85]]))
    socket = upright(arc(0.027, 15, 315, 6) + (0.037, 0.106))
    socket[:, 1] = socket[:, 0] * 0.27 - 0.1
    eye = patch(socket, SOOT)
    nose = patch([(-0.015, -0.099, 0.052), (0.015, -0.099, 0.052), (0, -0.096, 0.086)], SOOT)
    gaps = [patch([(x - 0.003, y, 0), (x + 0.003, y, 0), (x, y - 0.002, 0.032)], SOOT)
            for x, y in ((-0.024, -0.085), (-0.008, -0.094), (0.008, -0.094), (0.024, -0.085))]
    return [head, eye, eye.mirrored(), nose, *gaps]


def long_bone(start: Point, end: Point, radius: float = 0.018) -> Part:
    shares = array([0, 0.04, 0.17, 0.83, 0.96, 1])[:, None]
    return tube(mix(start, end, shares), radius * array([0, 2.1, 0.95, 0.9, 1.9, 0]), 4,
                BONE * array([[0.6], [0.5], [0.75], [0.75], [0.5], [0.6]]))


def ribcage() -> list[Part]:
    """A spine rising 0.42 from the origin, with ribs curving to the front."""
    parts = [tube([(0, 0, 0), (0, 0.02, 0.2), (0, 0, 0.42)], 0.02, 4, BONE * 0.8)]
    for height, width in ((0.16, 0.125), (0.23, 0.14), (0.3, 0.13), (0.37, 0.1)):
        rib = tube([(0, 0.01, height), (width * 0.8, 0, height), (width, -0.1, height - 0.03),
                    (width * 0.35, -0.19, height - 0.06)], (0.012, 0.015, 0.014, 0.006), 3,
                   BONE * 0.7)
        parts += [rib, rib.mirrored()]
    return parts


def candle(foot: Point, height: float, radius: float = 0.03) -> tuple[list[Part], Array]:
    """A guttered candle, and the place of its wick. Its top glows with its own flame."""
    lit = max(height - 0.09, height / 2)
    stick = lathe([(radius * 1.6, 0), (radius, 0.02), (radius, lit)], 6, WAX)
    top = lathe([(radius, lit), (radius * 1.1, height), (0, height - 0.012)], 6,
                [(0.42, 0.22, 0.06), (1, 0.62, 0.25), (1, 0.8, 0.4)]).made_of("glow")
    return [stick.placed(move(foot)), top.placed(move(foot))], array(foot) + (0, 0, height + 0.01)


def candle_group(spots: list[tuple[Point, float]], radius: float = 0.03
                 ) -> tuple[list[Part], list[Array]]:
    made = [candle(foot, height, radius) for foot, height in spots]
    return [part for parts, _ in made for part in parts], [wick for _, wick in made]


def writing(width: float, lines: int, spacing: float) -> list[Part]:
    """Lines of wedge-shaped pen strokes, hanging from the origin and facing the front."""
    dice = np.random.default_rng(lines)
    strokes = []
    for line in range(lines):
        for x in np.arange(-width / 2, width / 2 * dice.uniform(0.7, 1), spacing * 0.27):
            if dice.random() > 0.17:
                head, foot = dice.choice((0.2, 0.2, 0.2, 0)), dice.choice((0.7, 0.7, 0.7, 0.9))
                wedge = array([(0.22, -head), (0, -head - 0.1), (dice.uniform(-0.1, 0.3), -foot)])
                strokes.append(patch(upright(wedge * spacing + (x, -line * spacing)), INK))
    return strokes


def book(size: Point, colour: Point) -> list[Part]:
    """Stands on the origin, its rounded spine to the front."""
    x, y, z = array(size) / (2, 2, 1)
    cover = [(-x, y), (-x, 0.012 - y), (0, -y), (x, 0.012 - y), (x, y)]
    leaves = patch([(-x, 0.012 - y, z - 0.008), (x, 0.012 - y, z - 0.008), (x, y, z - 0.008),
                    (-x, y, z - 0.008)], PAGE * 0.7)
    label = loft([[(across, depth - 0.002, z * share) for across, depth in cover[1:4]]
                  for share in (0.7, 0.78)], rgb("a88848"), closed=False)
    return [loft([[(*corner, height) for corner in cover] for height in (0, z)], colour,
                 closed=False), leaves, label]


def bell_mark(depth: float) -> list[Part]:
    """The order's badge, one unit wide and high, standing on the origin. Depth 0 is one face."""
    side = array(BELL_PROFILE)[[0, 2, 4, 6, 7, 8]] * (1, 0.8) + (0, 0.12)
    outline = [*side, (0, 1.04), *(side * (-1, 1))[::-1], (-0.1, 0.12), (0, -0.02), (0.1, 0.12)]
    badge = prism(outline, depth or 1, WHITE)
    if depth:
        return [badge]
    front = badge.triangles[(badge.points[badge.triangles, 1] < 0).all(1)]
    return [polygons(badge.points * (1, 0, 1), front.tolist(), WHITE)]


def pebble(centre: Point, radii: Point, dice: np.random.Generator) -> Part:
    """A broken stone."""
    lump = box((0, 0, 0), 2, WHITE) if dice.random() < 0.5 else ball((0, 0, 0), 1.3, WHITE, 6)
    lump = lump.shaped(lump.points + dice.uniform(-0.3, 0.3, lump.points.shape))
    return lump.placed(move(centre) @ turn(*dice.uniform((-20, -20, 0), (20, 20, 360)))
                       @ scale(radii))


def coals(radius: float, count: int) -> list[Part]:
    """Dark lumps, red at the foot, on a glowing bed."""
    dice = np.random.default_rng(count)
    parts = [lathe([(radius, 0), (0, radius * 0.12)], 8, [(0.6, 0.06, 0.005), (1, 0.45, 0.05)])]
    for index in range(count):
        size = radius * dice.uniform(0.8, 1.2) / count**0.5
        lump = lathe([(size, 0), (size * 0.75, size * 0.7), (0, size)], 4,
                     [(1, 0.2, 0.015), (0.07, 0.012, 0.005), (0.015, 0.008, 0.008)])
        away = radius * 0.82 * ((index + 0.5) / count)**0.5
        parts.append(lump.placed(turn(z=137.5 * index) @ move((away, 0, radius * 0.04))))
    return [part.made_of("glow") for part in parts]


def hoop(radius: float, height: float, width: float, sides: int = 12) -> Part:
    """An iron band that can be seen from both sides."""
    low, high = height - width / 2, height + width / 2
    return iron(lathe([(radius - 0.014, height), (radius, low), (radius, high),
                       (radius - 0.014, height)], sides, WHITE)).creased(WORN)
