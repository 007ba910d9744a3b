"""Sculpts organic parts: strokes add to or carve from a signed-distance field, in order."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kit.blender import decimated
from kit.part import Part
from kit.space import Amount, Array, Point, Points, array, length, mirror, mix, nearest_on_segment


@dataclass(frozen=True)
class Form:
    """A solid: its signed distance, negative inside, and a box round it."""

    distance: Callable[[Array], Array]
    low: Array
    high: Array

    def mirrored(self) -> "Form":
        corners = mirror([self.low, self.high])
        return Form(lambda points: self.distance(mirror(points)), corners.min(0), corners.max(0))


def egg(centre: Point, radii: Amount) -> Form:
    middle, half = array(centre), array(np.broadcast_to(radii, 3))

    def distance(points: Array) -> Array:
        scaled = (points - middle) / half + 1e-9
        reach = length(scaled)
        return array((reach - 1) * reach / length(scaled / half))

    return Form(distance, middle - half, middle + half)


def limb(path: Points, radii: Amount) -> Form:
    """Tapered capsules along a path, with one radius or one a point."""
    joints, girths = array(path), array(np.broadcast_to(radii, len(path)))

    def distance(points: Array) -> Array:
        nearest = np.full(points.shape[:-1], np.inf)
        for (start, first), (end, last) in itertools.pairwise(zip(joints, girths)):
            away, share = nearest_on_segment(points, start, end)
            nearest = np.minimum(nearest, away - mix(first, last, share))
        return nearest

    return Form(distance, joints.min(0) - girths.max(), joints.max(0) + girths.max())


@dataclass(frozen=True)
class Stroke:
    form: Form
    blend: float
    colour: Point | None
    #: 1 adds, -1 carves.
    sign: int

    def applied(self, field: Array, distance: Array) -> Array:
        field = field * self.sign
        overlap = np.maximum(self.blend - abs(field - distance), 0)
        return array(self.sign * (np.minimum(field, distance) - overlap**2 / (4 * self.blend)))


class Clay:
    """`blend` is the width of a stroke's fillet; `pair` repeats the stroke on the other side."""

    def __init__(self, colour: Point, blend: float = 0.02) -> None:
        self.colour = colour
        self.blend = blend
        self.strokes: list[Stroke] = []

    def add(self, form: Form, blend: float = 0, colour: Point | None = None,
            pair: bool = False) -> None:
        self._stroke(form, blend, self.colour if colour is None else colour, pair, 1)

    def carve(self, form: Form, blend: float = 0, colour: Point | None = None,
              pair: bool = False) -> None:
        self._stroke(form, blend, colour, pair, -1)

    def part(self, cell: float, triangles: int = 0) -> Part:
        """Meshes the clay on a grid of `cell` metres, then reduces it to any triangle budget."""
        added = [stroke for stroke in self.strokes if stroke.sign > 0]
        low = np.min([stroke.form.low - stroke.blend for stroke in added], 0) - 3 * cell
        high = np.max([stroke.form.high + stroke.blend for stroke in added], 0) + 3 * cell
        axes = [np.arange(start, end, cell) for start, end in zip(low, high)]
        grid = np.stack(np.meshgrid(*axes, indexing="ij"), -1)
        field = np.ones(grid.shape[:3])
        for stroke in self.strokes:
            margin = 2 * (stroke.blend + cell)
            near = tuple(slice(*np.searchsorted(axis, (start - margin, end + margin)))
                         for axis, start, end in zip(axes, stroke.form.low, stroke.form.high))
            field[near] = stroke.applied(field[near], stroke.form.distance(grid[near]))
        points, faces = surface_net(grid, field)
        if triangles:
            points, faces = decimated(Part(points, faces, points), triangles)
        return Part(points, faces, self._colours(points))

    def _stroke(self, form: Form, blend: float, colour: Point | None, pair: bool,
                sign: int) -> None:
        for side in (form, form.mirrored()) if pair else (form,):
            self.strokes.append(Stroke(side, blend or self.blend, colour, sign))

    def _colours(self, points: Array) -> Array:
        colours = np.tile(self.colour, (len(points), 1))
        field = np.ones(len(points))
        for stroke in self.strokes:
            distance = stroke.form.distance(points)
            if stroke.colour is not None:
                share = np.clip(0.5 + (field * stroke.sign - distance) / stroke.blend, 0, 1)
                colours = mix(colours, stroke.colour, share[:, None])
            field = stroke.applied(field, distance)
        return colours


def surface_net(grid: Array, field: Array) -> tuple[Array, Array]:
    """A quad across each grid edge that the surface cuts, and a point in each cell it touches."""
    strides = (field.shape[1] * field.shape[2], field.shape[2], 1)
    values, places = field.ravel(), grid.reshape(-1, 3)
    quads, crossings = [], []
    for axis in range(3):
        along, across, over = np.roll(strides, -axis)
        edge = np.flatnonzero((field < 0) != np.roll(field < 0, -1, axis))
        share = values[edge] / (values[edge] - values[edge + along])
        crossings.append(np.repeat(mix(places[edge], places[edge + along], share[:, None]), 4, 0))
        quad = np.stack([edge - across - over, edge - over, edge, edge - across], 1)
        quads.append(np.where((values[edge] < 0)[:, None], quad, quad[:, ::-1]))
    cells = np.unique(np.concatenate(quads), return_inverse=True)[1].ravel()
    sums = [np.bincount(cells, coordinate) for coordinate in np.concatenate(crossings).T]
    points = np.stack(sums, 1) / np.bincount(cells)[:, None]
    return points, cells.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
