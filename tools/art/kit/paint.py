"""Paints vertex colours: stains, wear and the shade of crevices."""

import itertools
import math

import numpy as np
from mathutils.bvhtree import BVHTree

from kit.part import Part, gather
from kit.space import Amount, Array, Point, aim, array, length, mix, ramp

LATTICE = np.random.default_rng(1).uniform(-1, 1, (32, 32, 32))
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
RAYS = 32


def noise(points: Array, frequency: Amount, octaves: int = 3) -> Array:
    """Smooth noise, mostly within +-0.6, with `frequency` bumps a metre (or one for each axis)."""
    total = np.zeros(points.shape[:-1])
    for octave in range(octaves):
        scaled = points * array(frequency) * 2**octave + 7.3 * octave
        cell, share = np.floor(scaled).astype(int), ramp(0, 1, scaled % 1)
        for corner in itertools.product((0, 1), repeat=3):
            index = np.moveaxis((cell + corner) % len(LATTICE), -1, 0)
            total += LATTICE[tuple(index)] * np.where(corner, share, 1 - share).prod(-1) / 2**octave
    return total


def tint(part: Part, colour: Point, shares: Amount) -> Part:
    """Blends towards a colour, by one share or one a point."""
    return part.painted(mix(part.colours, colour, np.clip(shares, 0, 1)[..., None]))


def stain(part: Part, centre: Point, radii: Amount, colour: Point, strength: float = 1,
          pair: bool = False) -> Part:
    """A soft spot of colour; `pair` repeats a spot at +x on the other side."""
    points = part.points.copy()
    if pair:
        points[:, 0] = abs(points[:, 0])
    return tint(part, colour, strength * ramp(1, 0.35, length((points - centre) / array(radii))))


def mottle(part: Part, frequency: Amount = 9, depth: float = 0.35) -> Part:
    brightness = np.clip(1 + depth * noise(part.points, frequency), 0.2, 2)
    return part.painted(part.colours * brightness[:, None])


def blotch(part: Part, colour: Point, frequency: Amount = 9, cover: float = 0.4) -> Part:
    """Patches of rust, moss or mange over roughly `cover` of the part."""
    edge = 0.5 - cover
    patches = ramp(edge - 0.2, edge + 0.3, noise(part.points + 3, frequency))
    return tint(part, colour, 0.85 * patches)


def roughen(part: Part, frequency: Amount, depth: float) -> Part:
    """Dents the surface by up to about `depth` metres."""
    dents = depth * noise(part.points, frequency)
    return part.shaped(part.points + part.point_normals() * dents[:, None])


def occlude(parts: list[Part], reach: float = 0.25, darkest: float = 0.15) -> list[Part]:
    """Darkens what other surfaces within `reach` hide from the sky, and what faces down."""
    points, triangles = gather(parts)
    tree = BVHTree.FromPolygons(points.tolist(), triangles.tolist())
    spread = (np.arange(RAYS) + 0.5) / RAYS
    angles = np.arange(RAYS) * GOLDEN_ANGLE
    dome = np.stack([spread**0.5 * np.cos(angles), spread**0.5 * np.sin(angles),
                     (1 - spread)**0.5], 1)

    def openness(point: Array, normal: Array) -> float:
        start = (point + normal * reach * 0.025).tolist()
        rays = (dome @ aim(point, normal)[:3, :3].T).tolist()
        return sum(tree.ray_cast(start, ray, reach)[0] is None for ray in rays) / RAYS

    def shaded(part: Part) -> Part:
        normals = part.point_normals()
        sky = array([openness(point, normal) for point, normal in zip(part.points, normals)])
        light = mix(darkest, 1, sky**1.3) * (0.9 + 0.15 * normals[:, 2])
        return part.painted(part.colours * light[:, None])

    return [part if part.material == "glow" else shaded(part) for part in parts]
