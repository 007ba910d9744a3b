"""Robes, rags and hoods."""

import math

import numpy as np

from kit.palette import SOOT
from kit.part import Part
from kit.shapes import Colour, loft
from kit.space import Array, Point, Points, array, mix, ramp


def drape(levels: Points, sides: int, colour: Colour, folds: float = 0.06, tatter: float = 0,
          arc: tuple[float, float] = (0, 360)) -> Part:
    """Hangs through levels of (height, half width, half depth, y of the centre), top first.

    Folds deepen downwards to the share `folds` of the radius, and the hem is torn by up to
    `tatter` metres. The arc is in degrees from the front towards the left.
    """
    dice = np.random.default_rng(sides)
    closed = arc[1] - arc[0] == 360
    angles = np.radians(np.linspace(*arc, sides, endpoint=not closed))
    ridges = np.where(np.arange(sides) % 2, -1, 1) * dice.uniform(0.4, 1, sides)
    colours = np.broadcast_to(array(colour), (len(levels), 3))
    rings, shades = [], []
    for row, (height, width, depth, centre) in enumerate(levels):
        fall = row / (len(levels) - 1)
        swell = 1 + folds * ridges * fall**0.6
        torn = tatter * ridges * (1 if fall == 1 else 0.2 * fall)
        rings.append(np.stack([width * swell * np.sin(angles),
                               centre - depth * swell * np.cos(angles), height - torn], 1))
        shades.append(colours[row] * (1 + min(5 * folds, 0.45) * ridges * fall**0.6)[:, None])
    return loft(rings[::-1], np.array(shades[::-1]), closed)


def following_legs(part: Part, waist: float, hem: float, share: float = 0.85) -> Part:
    """Lets the thighs carry `share` of the cloth at the hem, and none at the waist."""
    pull = share * ramp(waist, hem, part.points[:, 2])
    left = ramp(-0.14, 0.14, part.points[:, 0])
    return part.weighted({"hips": 1 - pull, "thigh.L": pull * left, "thigh.R": pull * (1 - left)})


def following_arms(part: Part, neck: float, shoulder: float) -> Part:
    """Lets the arms lift the sides of a mantle, between those distances from the middle."""
    left, right = (0.6 * ramp(neck, shoulder, side * part.points[:, 0]) for side in (1, -1))
    return part.weighted({"chest": 1 - left - right, "arm.L": left, "arm.R": right})


def hood(colour: Point, trim: Point, tip: Point, sides: int = 14) -> Part:
    """Lined and open to the front, round a life-size head at the origin."""
    angles = np.arange(sides) * math.tau / sides
    rise = np.cos(angles)
    peak = np.maximum(1 - abs(np.sin(angles)) * 1.6, 0) * (rise > 0)

    def arch(y: float, width: float, top: float, bottom: float, overhang: float) -> Array:
        return np.stack([-width * np.sin(angles) * (1 - 0.12 * rise),
                         y - overhang * (rise + 0.6 * peak),
                         mix(bottom, top, (rise + 1) / 2) + 0.018 * peak], 1)

    back = arch(0.1, 0.095, 0.14, -0.13, 0)
    rings = [np.tile((0, 0.1, 0), (sides, 1)), arch(0.02, 0.1, 0.125, -0.15, 0),
             arch(-0.085, 0.098, 0.088, -0.165, 0.028), arch(-0.088, 0.113, 0.103, -0.178, 0.03),
             arch(-0.074, 0.119, 0.114, -0.18, 0.027), arch(0.015, 0.13, 0.155, -0.17, 0.005), back,
             mix(back, tip, 0.6) + (0, 0, 0.02), np.tile(tip, (sides, 1))]
    return loft(rings[::-1], [colour] * 5 + [trim, trim, SOOT, SOOT])
