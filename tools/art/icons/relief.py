"""Raises flat (x, z) outlines towards the camera, as cloth, plate or a ground blade."""

from collections.abc import Callable

import numpy as np

from kit.paint import noise
from kit.part import Part
from kit.space import Array, Point, Points, array, length, mix, nearest_on_segment, ramp

STEP = 0.016
#: From x and z, a height between 0 and 1.
Pattern = Callable[[Array, Array], Array]


def symmetric(half: Points) -> Array:
    """Completes an outline from its right half."""
    return np.concatenate([array(half), array(half)[::-1] * (-1, 1)])


def rounded(outline: Points, cut: float = 0.25) -> Array:
    """Cuts each corner twice, first by this share of its sides. A doubled corner stays sharp."""
    corners = array(outline)
    for share in (cut, 0.25):
        following = np.roll(corners, -1, axis=0)
        corners = np.stack([mix(corners, following, share), mix(following, corners, share)],
                           1).reshape(-1, 2)
    return corners


def _survey(outline: Array, spots: Array) -> tuple[Array, Array]:
    """How far inside each spot lies, and the spots with those outside moved onto the outline."""
    away, nearest = np.full(len(spots), np.inf), spots.copy()
    inside = np.zeros(len(spots), bool)
    for start, end in zip(outline, np.roll(outline, -1, axis=0)):
        if length(end - start) < 1e-9:
            continue
        distance, share = nearest_on_segment(spots, start, end)
        nearer = distance < away
        away[nearer], nearest[nearer] = distance[nearer], mix(start, end, share[nearer, None])
        level = (start[1] > spots[:, 1]) != (end[1] > spots[:, 1])
        inside ^= level & (np.cross(end - start, spots - start) * (end[1] - start[1]) > 0)
    return away * inside, np.where(inside[:, None], spots, nearest)


def _sheet(outline: Points, colour: Point) -> tuple[Part, Array]:
    """A flat, fine mesh that fills the outline, and how far inside it each point lies."""
    corners = array(outline)
    axes = [np.arange(low // STEP - 1, high // STEP + 3) * STEP
            for low, high in zip(corners.min(0), corners.max(0))]
    inset, spots = _survey(corners, np.stack(np.meshgrid(*axes, indexing="ij"), -1).reshape(-1, 2))
    rows = len(axes[1])
    cells = np.arange(len(spots)).reshape(-1, rows)[:-1, :-1].reshape(-1, 1)
    triangles = (cells + (0, rows, rows + 1, 0, rows + 1, 1)).reshape(-1, 3)
    used, renumbered = np.unique(triangles[(inset[triangles] > 0).any(1)], return_inverse=True)
    points = np.insert(spots[used], 1, 0, 1)
    return Part(points, renumbered.reshape(-1, 3), points).painted(colour), inset[used]


def pillow(outline: Points, colour: Point, depth: float = 0.2, y: float = 0,
           hem: Point | None = None) -> Part:
    """Stuffed until it stands `depth` in front of `y`, with a border if `hem` gives a colour."""
    part, inset = _sheet(outline, colour)
    swell = np.sqrt(1 - (1 - np.minimum(inset / min(depth * 1.8, inset.max()), 1)) ** 2)
    if hem is not None:
        part = part.painted(mix(hem, colour, ramp(0.06, 0.08, inset)[:, None]))
    return part.shaped(part.points + np.outer(y - depth * swell, (0, 1, 0)))


def ground(outline: Points, colour: Point, bevel: float = 0.2, y: float = 0) -> Part:
    """Metal, brighter where it is ground down to an edge."""
    part, inset = _sheet(outline, colour)
    shine = mix(1.3, 0.5, ramp(0.01, 0.06, inset))[:, None]
    points = part.points + np.outer(y - 0.45 * np.minimum(inset, bevel), (0, 1, 0))
    return part.shaped(points).painted(part.colours * shine).made_of("metal")


def embossed(part: Part, pattern: Pattern, depth: float = 0.03, shade: float = 0.5) -> Part:
    """Sinks the pattern's low places by `depth`, and darkens them by `shade`."""
    sunk = 1 - pattern(part.points[:, 0], part.points[:, 2])
    return (part.shaped(part.points + np.outer(sunk * depth, (0, 1, 0)))
            .painted(part.colours * (1 - shade * sunk)[:, None]))


def quilting(x: Array, z: Array) -> Array:
    return array(abs(np.sin((x + z) * 8) * np.sin((x - z) * 8)) ** 0.35)


def links(x: Array, z: Array) -> Array:
    return array(0.5 + 0.5 * np.sin(x * 34) * np.sin(z * 34))


def scales(x: Array, z: Array) -> Array:
    row = np.floor(z * 5)
    return array((1 - z * 5 + row) ** 0.5 * abs(np.cos(x * 14 + row * np.pi / 2)) ** 0.5)


def lames(_: Array, z: Array) -> Array:
    return array((-z * 5 % 1) ** 0.5)


def boards(x: Array, z: Array) -> Array:
    grain = noise(np.stack([x * 14, x * 0, z], 1), 1.5)
    return array(ramp(0, 0.3, abs(np.cos(x * 9))) * (0.85 + 0.3 * grain))


def folds(x: Array, z: Array) -> Array:
    """They fan out from the shoulders."""
    return array(1 - ramp(0.8, -0.5, z) * (1 - abs(np.cos(x * 15 / (1.9 - z)))))


def fur(x: Array, z: Array) -> Array:
    return array(np.clip(0.6 + noise(np.stack([x * 4, x * 0, z], 1), 4), 0, 1))
