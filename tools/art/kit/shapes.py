"""Parts made from formulas. A colour is one RGB, or one for each ring of the shape."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from mathutils.geometry import tessellate_polygon

from kit.part import Part
from kit.space import (Amount, Array, Point, Points, aim, array, circle, length, move, scale, turn,
                       unit)

Colour = Point | Points


def polygons(points: Points, faces: Sequence[Sequence[int]], colour: Colour) -> Part:
    """From convex faces, with one colour or one a point. Points that coincide are welded."""
    corners = array(points)
    fans = np.array([(face[0], face[index], face[index + 1])
                     for face in faces for index in range(1, len(face) - 1)])
    _, kept, welded = np.unique(corners.round(6) + 0.0, axis=0, return_index=True,
                                return_inverse=True)
    fans = welded.ravel()[fans]
    fans = fans[(fans != np.roll(fans, 1, axis=1)).all(1)]
    return Part(corners[kept], fans, np.broadcast_to(array(colour), corners.shape)[kept])


def loft(rings: Sequence[Points] | Array, colour: Colour, closed: bool = True) -> Part:
    """Skins rings of equal size. It faces outwards if they run anticlockwise and rise."""
    grid = np.array(rings, dtype=np.float64)
    rows, columns = grid.shape[:2]
    colours = array(colour)
    colours = np.broadcast_to(colours[:, None] if colours.ndim == 2 else colours, grid.shape)
    faces = []
    for row, column in itertools.product(range(rows - 1), range(columns - (not closed))):
        here, beside = row * columns + column, row * columns + (column + 1) % columns
        faces.append((here, beside, beside + columns, here + columns))
    return polygons(grid.reshape(-1, 3), faces, colours.reshape(-1, 3))


def lathe(profile: Points, sides: int, colour: Colour) -> Part:
    """Spins (radius, height) pairs, listed upwards along the outside, about the z axis."""
    return loft([circle(radius, sides, height) for radius, height in profile], colour)


def tube(path: Points, radii: Amount, sides: int, colour: Colour) -> Part:
    """Follows a path, with one radius or one a point. A radius of 0 closes an end."""
    centres = array(path)
    directions = unit(np.gradient(centres, axis=0))
    back = array((0.013, 1, 0.007))
    rings = []
    for centre, direction, radius in zip(centres, directions, np.broadcast_to(radii, len(path))):
        frame = aim(centre, direction, back)
        back = frame[:3, 1]
        rings.append(centre + circle(radius, sides) @ frame[:3, :3].T)
    return loft(rings, colour)


def spike(root: Point, tip: Point, radius: float, colour: Colour, sides: int = 4) -> Part:
    return tube([root, tip], [radius, 0], sides, colour)


def ball(centre: Point, radii: Amount, colour: Colour, sides: int = 8) -> Part:
    angles = np.linspace(0, math.pi, max(sides // 2, 2) + 1)
    profile = np.stack([np.sin(angles), -np.cos(angles)], 1)
    return lathe(profile, sides, colour).placed(move(centre) @ scale(radii))


def torus(radius: float, thickness: float, colour: Colour, sides: int = 12, girth: int = 4) -> Part:
    """Flat about the origin; `thickness` is the radius of the wire."""
    section = circle(thickness, girth)[:, :2] + (radius, 0)
    return lathe([*section, section[0]], sides, colour)


def chain(path: Points, thickness: float, colour: Colour) -> list[Part]:
    """One link of 24 triangles between each two points."""
    links = []
    for index, (start, end) in enumerate(itertools.pairwise(array(path))):
        reach = float(length(end - start)) * 0.68
        link = torus(reach * 0.62, thickness, colour, 4, 3).made_of("metal")
        links.append(link.placed(aim((start + end) / 2, end - start) @ turn(z=90 * index)
                                 @ scale((1, 1, 1.6)) @ turn(x=90) @ turn(z=45)))
    return links


def box(centre: Point, size: Amount, colour: Point, bevel: float = 0) -> Part:
    """Flat-shaded: 12 triangles, or 60 with bevelled edges."""
    half = array(np.broadcast_to(size, 3)) / 2

    def outline(inset: float, height: float) -> Array:
        x, y = half[:2] - inset
        corner = array([(x, y - bevel), (x - bevel, y)])
        flat = np.concatenate([corner, corner[::-1] * (-1, 1), -corner, corner[::-1] * (1, -1)])
        return np.column_stack([flat, np.full(8, height)])

    top = half[2]
    rings = [outline(bevel, -top), outline(0, bevel - top), outline(0, top - bevel),
             outline(bevel, top)]
    faces = [[row + column, row + (column + 1) % 8, row + 8 + (column + 1) % 8, row + 8 + column]
             for row in (0, 8, 16) for column in range(8)]
    faces += [list(range(7, -1, -1)), list(range(24, 32))]
    return polygons(np.concatenate(rings) + centre, faces, colour).creased()


def prism(outline: Points, depth: float, colour: Point) -> Part:
    """An (x, z) outline, concave if need be, extruded to y = +-depth / 2. Flat-shaded."""
    flat = array(outline)
    if np.cross(flat, np.roll(flat, -1, axis=0)).sum() < 0:
        flat = flat[::-1]
    count = len(flat)
    faces = [[index, index + count, (index + 1) % count + count, (index + 1) % count]
             for index in range(count)]
    for triangle in tessellate_polygon([[(x, z, 0) for x, z in flat]]):
        # Corners in the outline's order wind the same way as the outline.
        front = sorted(triangle)
        faces += [front, [index + count for index in reversed(front)]]
    points = [(x, y, z) for y in (-depth / 2, depth / 2) for x, z in flat]
    return polygons(points, faces, colour).creased()
