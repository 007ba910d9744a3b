"""The colours and small parts that icons of items share. Flat paths are lists of (x, z)."""

from collections.abc import Callable, Iterable

import numpy as np

from icons.icon import Icon
from kit.palette import BRASS, IRON, LEATHER, STEEL, WOOD
from kit.part import Part, gather, place
from kit.shapes import ball, lathe, prism, torus, tube
from kit.space import Amount, Array, Point, Points, array, bezier, move, turn
from props.stock import arc, upright

GOLD = BRASS * 1.7
BRIGHT_STEEL = STEEL * 1.9
DULL_STEEL = STEEL * 1.2
DARK_IRON = IRON * 1.7
SILVER = array((0.8, 0.86, 0.95))
COPPER = array((0.8, 0.3, 0.13))
HIDE = LEATHER * 2.6
TIMBER = WOOD * 1.3
PARCHMENT = array((0.72, 0.58, 0.34))
RED = array((0.55, 0.015, 0.02))
BLUE = array((0.03, 0.14, 0.65))
GREEN = array((0.05, 0.4, 0.08))
VIOLET = array((0.25, 0.04, 0.5))
EMBER = array((1, 0.25, 0.02))
ICE = array((0.2, 0.6, 1))


def metal(part: Part) -> Part:
    return part.made_of("metal")


def glow(part: Part) -> Part:
    return part.made_of("glow")


def gloss(part: Part) -> Part:
    return part.made_of("gloss")


def gold(part: Part) -> Part:
    return metal(part.painted(GOLD))


def gem(centre: Point, radius: Amount, colour: Point) -> Part:
    return gloss(ball(centre, radius, colour, 6)).creased()


def wire(path: Points, radii: Amount, colour: Point, y: float = 0) -> Part:
    return tube(upright(path, y), radii, 8, colour)


def bent(controls: Points, first: float, last: float, colour: Point, y: float = 0) -> Part:
    """A wire along a Bezier curve, tapering from one radius to another."""
    return wire(bezier(controls, 16), np.linspace(first, last, 16), colour, y)


def hoop(centre: Point, radius: float, thickness: float, colour: Point) -> Part:
    """A metal ring that faces the camera."""
    return metal(torus(radius, thickness, colour, 28, 8)).placed(move(centre) @ turn(x=90))


def band(height: float, radius: float, thickness: float, colour: Point) -> Part:
    """A metal ring about the z axis."""
    return metal(torus(radius, thickness, colour, 24, 8)).placed(move((0, 0, height)))


def studs(spots: Points, y: float, radius: float, colour: Point) -> list[Part]:
    return [metal(ball((x, y, z), radius, colour, 10)) for x, z in spots]


def disc(radius: float, x: float = 0, z: float = 0) -> Array:
    return array(arc(radius, 0, 350, 36) + (x, z))


def star(radius: float, points: int, waist: float) -> Array:
    corners = arc(radius, 90, 450, 2 * points + 1)[:-1]
    return array(corners * np.tile((1, waist), points)[:, None])


def cog(centre: Point, radius: float, colour: Point, teeth: int = 8) -> list[Part]:
    rim = arc(radius, 0, 360, 4 * teeth + 1)[:-1] * np.tile((1, 1, 0.76, 0.76), teeth)[:, None]
    return place([metal(prism(rim, 0.1, colour)), ball((0, -0.05, 0), radius * array(
        (0.4, 0.05, 0.4)), array(colour) * 0.1, 14), hoop((0, -0.05, 0), radius * 0.42,
                                                          radius * 0.1, colour)], move(centre))


def emblem(outline: Points, centre: Point, colour: Point) -> Part:
    """A thin, flat shape laid on something."""
    return prism(outline, 0.02, colour).placed(move(centre))


def sparkle(x: float, z: float, size: float, colour: Point) -> Part:
    return glow(emblem(star(size, 4, 0.25), (x, -0.9, z), colour))


def grip(low: float, high: float, radius: float, colour: Point, trim: Point) -> list[Part]:
    """A wrapped length of haft between two rings."""
    heights = np.linspace(low, high, 2 * round((high - low) / 0.09) + 1)
    wrap = lathe([(radius * (1 + 0.2 * (index % 2)), height)
                  for index, height in enumerate(heights)], 10, colour)
    return [wrap, *(band(height, radius, 0.028, trim) for height in (low, high))]


def haft(low: float, high: float, colour: Point = TIMBER, radius: float = 0.065) -> Part:
    return lathe([(0, low), (radius, low), (radius, high), (0, high)], 10, colour).creased(50)


def named(models: Iterable[Callable[[], list[Part]]], lean: float = 0) -> dict[str, Icon]:
    """An icon of each model, whose function's name gives its id."""
    return {model.__name__.replace("_", "-"): Icon(model, lean) for model in models}


def artefact(model: Callable[[], list[Part]], lean: float = 0) -> Icon:
    """Glints, and a golden halo that no common item has."""
    def glinting() -> list[Part]:
        parts = place(model(), turn(y=lean))
        points = gather(parts)[0][:, ::2]
        middle, reach = (points.min(0) + points.max(0)) / 2, np.ptp(points, axis=0).max() / 2
        glints = [(middle + reach * array(spot), reach * size) for spot, size in
                  (((-0.7, 0.66), 0.24), ((0.72, -0.6), 0.17), ((-0.38, 0.88), 0.1))]
        return [*parts, *(sparkle(x, z, size, (1, 0.85, 0.45)) for (x, z), size in glints)]

    return Icon(glinting, 0, "#e08a14")
