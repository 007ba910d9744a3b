"""Flat shapes that can be moved and combined before they are drawn.

A sign fills about -9 to 9 on both axes, with y up. Points are written as in "0,9 3,4".
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from interface import canvas
from textures.fields import Field

STEPS_BETWEEN_POINTS = 4


@dataclass(frozen=True)
class Shape:
    #: How far inside the outline each point is; negative outside.
    depth: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.depth(x, y), other.depth(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.depth(x, y), other.depth(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.depth(x, y), -other.depth(x, y)))

    def at(self, right: float, up: float, size: float = 1, lean: float = 0) -> "Shape":
        """Scaled, leant clockwise by degrees, and then moved."""
        cos, sin = math.cos(math.radians(lean)) / size, math.sin(math.radians(lean)) / size
        return Shape(lambda x, y: size * self.depth((x - right) * cos - (y - up) * sin,
                                                    (x - right) * sin + (y - up) * cos))

    def flipped(self) -> "Shape":
        return Shape(lambda x, y: self.depth(-x, y))

    def paired(self) -> "Shape":
        """Its right half, on both sides."""
        return Shape(lambda x, y: self.depth(abs(x), y))

    def around(self, count: int) -> "Shape":
        return reduce(Shape.__or__, (self.at(0, 0, 1, 360 * n / count) for n in range(count)))

    def grown(self, margin: float) -> "Shape":
        return Shape(lambda x, y: self.depth(x, y) + margin)

    def edge(self, half_width: float) -> "Shape":
        return Shape(lambda x, y: half_width - abs(self.depth(x, y)))


def _points(text: str) -> Field:
    return np.array([[float(number) for number in point.rstrip("!").split(",")]
                     for point in text.split()])


def _spline(text: str, closed: bool) -> Field:
    """Passes smoothly through the points, but for a corner at each that ends in "!"."""
    points = _points(text)
    slopes = ((np.roll(points, -1, 0) - np.roll(points, 1, 0)) / 2 if closed
              else np.gradient(points, axis=0))
    slopes[[point.endswith("!") for point in text.split()]] = 0
    share = np.arange(STEPS_BETWEEN_POINTS)[:, None] / STEPS_BETWEEN_POINTS
    spans = []
    for here in range(len(points) - (not closed)):
        there = (here + 1) % len(points)
        spans.append(points[here] + (points[there] - points[here]) * share**2 * (3 - 2 * share)
                     + share * (1 - share) * (slopes[here] * (1 - share) - slopes[there] * share))
    return np.concatenate(spans if closed else [*spans, points[-1:]])


def _filled(points: Field) -> Shape:
    corners = [(x, y, 0.0) for x, y in [*points.tolist(), points[0].tolist()]]

    def depth(x: Field, y: Field) -> Field:
        inside = np.zeros(x.shape, bool)
        for (x0, y0, _), (x1, y1, _) in itertools.pairwise(corners):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * ((x1 - x0) / (y1 - y0)))
        outside = canvas.stroke(x, y, corners)
        return np.where(inside, -outside, outside)
    return Shape(depth)


def _stroked(points: Field, radii: tuple[float, ...]) -> Shape:
    spread = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(radii)), radii)
    path = [(x, y, radius) for (x, y), radius in zip(points.tolist(), spread.tolist())]
    return Shape(lambda x, y: canvas.stroke(x, y, path))


def polygon(text: str) -> Shape:
    return _filled(_points(text))


def blob(text: str) -> Shape:
    """A smooth outline. A point that ends in "!" is a corner."""
    return _filled(_spline(text, closed=True))


def line(text: str, *radii: float) -> Shape:
    """Straight from point to point. The radii are spread evenly along it."""
    return _stroked(_points(text), radii)


def curve(text: str, *radii: float) -> Shape:
    return _stroked(_spline(text, closed=False), radii)


def arc(radius: float, start: float, end: float, *radii: float, closing: float = 0) -> Shape:
    """Degrees clockwise from the top. A spiral loses the part `closing` of its radius."""
    share = np.linspace(0, 1, int(abs(end - start) / 15) + 3)
    angles = np.radians(start + (end - start) * share)
    reach = radius * (1 - closing * share)
    return _stroked(np.stack([reach * np.sin(angles), reach * np.cos(angles)], 1), radii)


def disc(right: float, up: float, radius: float) -> Shape:
    return Shape(lambda x, y: canvas.disc(x - right, y - up, radius))


def oval(right: float, up: float, half_width: float, half_height: float) -> Shape:
    angles = np.linspace(0, math.tau, 24, endpoint=False)
    return _filled(np.stack([right + half_width * np.cos(angles),
                             up + half_height * np.sin(angles)], 1))


def box(right: float, up: float, half_width: float, half_height: float) -> Shape:
    return Shape(lambda x, y: np.minimum(half_width - abs(x - right), half_height - abs(y - up)))


def star(rays: int, outer: float, inner: float) -> Shape:
    angles = np.arange(2 * rays) * math.pi / rays
    reach = np.tile((outer, inner), rays)
    return _filled(np.stack([reach * np.sin(angles), reach * np.cos(angles)], 1))
