"""Pulls a sculpted face, and the hair on it, into an expression."""

from dataclasses import replace

import numpy as np

from kit.palette import rgb
from kit.part import Part
from kit.shapes import ball, box
from kit.space import Array, Point, array, length, mix, move, ramp, turn
from portraits.expressions import Expression
from portraits.face import EYE, EYE_HALF_WIDTH, LID_RADIUS, Face

MOUTH_HALF_WIDTH = 0.0245
#: A lid is fixed this far above or below the eye's middle, and its rim does not stretch.
LID_ROOT = 0.0135
LID_RIM = 0.0012
ENAMEL = rgb("f0e8d4")


def one_sided(points: Array) -> Array:
    return np.column_stack([abs(points[:, 0]), points[:, 1:]])


def near(points: Array, centre: Point, radii: Point) -> Array:
    """From 1 at a spot on either side of the face to 0 at the rim of an egg about it."""
    return ramp(1, 0.15, length((one_sided(points) - centre) / array(radii)))


def lids_moved(part: Part, face: Face, expression: Expression) -> Part:
    """Slides the skin over the eyeballs."""
    offsets = one_sided(part.points) - EYE
    chosen = np.flatnonzero((length(offsets) < 1.5 * LID_RADIUS) & (offsets[:, 1] < 0))
    x, y, z = offsets[chosen].T
    across = np.clip(x / EYE_HALF_WIDTH, -1, 1)
    upper, lower = face.lid(across, upper=True), face.lid(across, upper=False)
    closed = np.where(part.points[chosen, 0] < 0, *expression.lids)
    raised = (upper - lower) * (0.5 * expression.squint + 0.15 * closed)
    lowered = 1.1 * closed * (upper - lower - raised)
    above = np.clip((LID_ROOT - z) / (LID_ROOT - upper - LID_RIM), 0, 1)
    below = np.clip((LID_ROOT + z) / (LID_ROOT + lower - LID_RIM), 0, 1)
    slide = np.where(z > (upper + lower) / 2, -lowered * above, raised * below)
    slide *= ramp(1.5 * LID_RADIUS, 1.15 * LID_RADIUS, length(offsets[chosen]))
    points = part.points.copy()
    points[chosen, 2] += slide
    points[chosen, 1] = EYE[1] - np.sqrt(np.maximum(y**2 + z**2 - (z + slide)**2, 0))
    return part.shaped(points)


def brows_moved(part: Part, expression: Expression) -> Part:
    """The cheeks too. Skin that lies on an eyeball stays there."""
    points = part.points.copy()
    inner, outer = expression.brows
    knit = near(points, (0.012, -0.088, 0.019), (0.03, 0.04, 0.026))
    rise = (inner * knit + outer * near(points, (0.048, -0.072, 0.02), (0.028, 0.04, 0.022))
            + 0.005 * expression.squint * near(points, (0.038, -0.074, -0.026), (0.03, 0.03, 0.03)))
    free = ramp(LID_RADIUS, 1.5 * LID_RADIUS, length(one_sided(points) - EYE))
    points[:, 2] += rise * free
    points[:, 1] += 0.4 * min(inner, 0) * knit * free
    points[:, 0] *= 1 - 0.18 * expression.strain * knit * free
    return part.shaped(points)


def lip_line(face: Face, x: Array) -> Array:
    return array(-0.0608 + (1.4 * face.smile + 0.0008)
                 * np.minimum(abs(x) / MOUTH_HALF_WIDTH, 1)**2.2)


def lips_parted(head: Part, face: Face) -> Part:
    """Cuts a slit along the line where they meet."""
    x, y, z = head.points.T
    line = lip_line(face, x)
    above = (z > line)[head.triangles]
    in_mouth = ((abs(x) < MOUTH_HALF_WIDTH) & (y < -0.06))[head.triangles].all(1)
    cut = in_mouth & above.any(1) & ~above.all(1)
    rim = np.unique(head.triangles[cut])
    points = head.points.copy()
    points[rim, 2] = line[rim] + np.where(z[rim] > line[rim], 1e-5, -1e-5)
    return replace(head, points=points, triangles=head.triangles[~cut])


def mouth_moved(part: Part, face: Face, expression: Expression, softness: float) -> Part:
    """The two lips share what lies within `softness` of their line: hair must not tear."""
    x, y, z = part.points.T
    height = z - lip_line(face, x)
    lower = ramp(1, -1, height / (softness + 1.6 * np.maximum(abs(x) - 0.6 * MOUTH_HALF_WIDTH, 0)
                                  * ramp(0.9, 1.2, abs(x) / MOUTH_HALF_WIDTH)))
    arch = np.clip(1 - (x / MOUTH_HALF_WIDTH)**2, 0, 1)**0.65
    lips = arch * ramp(0.026, 0.004, abs(height)) * ramp(-0.05, -0.07, y)
    # Beside the slit the jaw pulls both lips alike, so that the corners stay joined.
    jaw = mix(ramp(0.016, -0.022, height), lower, arch * ramp(-0.04, -0.06, y))
    jaw *= ramp(0.02, -0.05, y) * ramp(-0.2, -0.11, z)
    corner = near(part.points, (0.026, -0.078, -0.061), (0.028, 0.045, 0.03))
    corner *= ramp(0, 0.02, abs(x))
    outwards, upwards = expression.corners
    return part.shaped(part.points + np.stack([
        np.sign(x) * outwards * corner, 0.4 * outwards * corner + 0.25 * expression.gape * jaw,
        upwards * corner - expression.gape * jaw
        + lips * mix(expression.snarl, -expression.pout, lower)], 1))


def teeth(expression: Expression) -> list[Part]:
    """With the tongue and the dark behind them."""
    tooth = box((0, -0.027, 0), (0.0056, 0.003, 0.009), ENAMEL, 0.0007)
    gape = expression.gape
    rows = [tooth.placed(move((0, back - 0.054, height - 0.003 * (angle / 60)**2)) @ turn(z=angle))
            for back, height in ((0, -0.0572), (0.002 + 0.25 * gape, -0.0668 - gape))
            for angle in np.linspace(-57, 57, 10)]
    return [*rows, ball((0, -0.06, -0.069 - gape), (0.017, 0.014, 0.007), rgb("8c3038"), 12),
            ball((0, -0.04, -0.064), (0.033, 0.02, 0.028), rgb("200608"), 12)]
