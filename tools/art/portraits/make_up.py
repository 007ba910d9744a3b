"""Paints what a hero has been through on their face: pallor, lines, bruises and blood."""

import numpy as np

from kit.paint import noise, stain, tint
from kit.palette import rgb
from kit.part import Part
from kit.space import Array, Points, array, bezier, mix, nearest_on_segment, ramp
from portraits.expressions import Expression
from portraits.face import EYE

BLOOD = rgb("640806")
BRUISE = rgb("40203c")
LUMINANCE = array((0.21, 0.72, 0.07))
#: Curves are (x, z) as seen from the front. These are repeated on the other side.
STRAIN_LINES = ([(0.004, 0.006), (0.003, 0.02), (0.008, 0.034)],
                [(0.016, -0.028), (0.033, -0.04), (0.033, -0.068)],
                [(0, 0.001), (0.007, -0.003), (0.013, -0.014)],
                [(0.016, -0.009), (0.032, -0.02), (0.05, -0.009)],
                [(0.047, 0.002), (0.054, 0.003), (0.06, 0.008)],
                [(0.047, -0.001), (0.054, -0.003), (0.06, -0.008)])
#: Each with its half width: a gash on the brow, two runs from it, a graze, the nose and the lip.
BLOOD_RUNS = (([(0.008, 0.05), (0.028, 0.036), (0.05, 0.036)], 0.011),
              ([(0.04, 0.04), (0.056, 0.015), (0.054, -0.01), (0.042, -0.06)], 0.0065),
              ([(0.018, 0.04), (0.008, 0.015), (0.011, -0.008), (0.026, -0.034)], 0.0042),
              ([(-0.05, -0.02), (-0.04, -0.03), (-0.03, -0.034)], 0.006),
              ([(-0.007, -0.038), (-0.009, -0.048), (-0.008, -0.058)], 0.004),
              ([(0.016, -0.061), (0.02, -0.075), (0.014, -0.098)], 0.0042))


def distance_from(curve: Points, spots: Array) -> Array:
    path = bezier(curve, 7)
    return array(np.min([nearest_on_segment(spots, start, end)[0]
                         for start, end in zip(path, path[1:])], 0))


def front_of(part: Part) -> Array:
    """The numbers of the points that lie on or before the face."""
    x, y, z = part.points.T
    return np.flatnonzero((y < -0.025) & (abs(x) < 0.07) & (abs(z + 0.02) < 0.09))


def drained(head: Part, expression: Expression) -> Part:
    """A dark skin stays darker than a fair one."""
    colour, share = rgb(expression.pallor[0]), expression.pallor[1]
    brightness = (head.colours @ LUMINANCE / (colour @ LUMINANCE))[:, None]
    head = head.painted(mix(head.colours, colour * 0.85 * brightness**0.8, share))
    return stain(head, EYE + (0, -0.01, -0.004), (0.029, 0.035, 0.025), BRUISE * 0.6,
                 0.8 * expression.sunken, pair=True)


def lined(head: Part, strain: float) -> Part:
    front = front_of(head)
    spots = np.column_stack([abs(head.points[front, 0]), head.points[front, 2]])
    depth = np.zeros(len(head.points))
    depth[front] = strain * ramp(0.003, 0, np.min([distance_from(line, spots)
                                                   for line in STRAIN_LINES], 0))
    creased = head.shaped(head.points + np.outer(depth, (0, 0.0014, 0)))
    return creased.painted(head.colours * mix(1, (0.5, 0.36, 0.34), depth[:, None]))


def bruised(head: Part) -> Part:
    return stain(head, (-0.034, -0.076, -0.004), (0.028, 0.04, 0.026), BRUISE, 0.8)


def bloodied(part: Part) -> Part:
    front = front_of(part)
    points = part.points[front]
    ragged = 1 + 0.6 * noise(points, 110, 2)
    nearness = np.min([distance_from(curve, points[:, ::2]) / width
                       for curve, width in BLOOD_RUNS], 0) * ragged
    shares = np.zeros(len(part.points))
    shares[front] = 0.96 * ramp(1.1, 0.7, nearness) + 0.3 * ramp(2.6, 1, nearness)
    return tint(part, BLOOD, shares)
