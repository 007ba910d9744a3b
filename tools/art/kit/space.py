"""Points, curves and 4 x 4 transforms. Transforms compose with @, rightmost first."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = Sequence[float] | Array
Points = Sequence[Point] | Array
Amount = float | Point


def array(values: Amount | Points) -> Array:
    return np.array(values, dtype=np.float64)


def length(vectors: Point) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Point) -> Array:
    return array(array(vectors) / np.maximum(length(vectors), 1e-12)[..., None])


def mix(start: Amount, end: Amount, share: Amount) -> Array:
    return array(array(start) * (1 - array(share)) + array(end) * array(share))


def ramp(start: float, end: float, values: Amount) -> Array:
    """Eases from 0 at `start` to 1 at `end`; `end` may be the smaller."""
    share = np.clip((array(values) - start) / (end - start), 0, 1)
    return array(share * share * (3 - 2 * share))


def mirror(points: Point | Points) -> Array:
    return array(points) * array((-1, 1, 1))


def bezier(controls: Points, count: int) -> Array:
    shares = np.linspace(0, 1, count)[:, None, None]
    points = array(controls)[None]
    while points.shape[1] > 1:
        points = mix(points[:, :-1], points[:, 1:], shares)
    return points[:, 0]


def circle(radius: float, count: int, height: float = 0) -> Array:
    """Anticlockwise from +x, seen from above."""
    angles = np.arange(count) * math.tau / count
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), np.full(count, height)], 1)


def nearest_on_segment(points: Array, start: Array, end: Array) -> tuple[Array, Array]:
    """Each point's distance from a segment, and the share of the way along it."""
    along = end - start
    share = np.clip((points - start) @ along / (along @ along), 0, 1)
    return length(points - start - share[..., None] * along), share


def move(offset: Point) -> Array:
    matrix = np.eye(4)
    matrix[:3, 3] = offset
    return matrix


def scale(factors: Amount) -> Array:
    return np.diag([*np.broadcast_to(factors, 3), 1.0])


def turn(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Degrees about x, then y, then z. An upright figure bows with +x and turns left with +z."""
    matrix = np.eye(4)
    for degrees, (first, second) in ((x, (1, 2)), (y, (2, 0)), (z, (0, 1))):
        step = np.eye(4)
        step[first, first] = step[second, second] = math.cos(math.radians(degrees))
        step[second, first] = math.sin(math.radians(degrees))
        step[first, second] = -step[second, first]
        matrix = step @ matrix
    return matrix


def aim(origin: Point, direction: Point, back: Point = (0, 1, 0.001)) -> Array:
    """Carries the z axis to `direction` at `origin`, with the y axis as near `back` as can be."""
    z_axis = unit(direction)
    x_axis = unit(np.cross(array(back), z_axis))
    matrix = move(origin)
    matrix[:3, :3] = np.stack([x_axis, np.cross(z_axis, x_axis), z_axis], 1)
    return matrix


def carry(matrix: Array, points: Point | Points) -> Array:
    return array(array(points) @ matrix[:3, :3].T + matrix[:3, 3])
