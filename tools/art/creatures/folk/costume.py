"""Garments and trappings that this family shares."""

from collections.abc import Iterable

import numpy as np

from creatures.biped import Joints
from kit.palette import SOOT
from kit.part import Part
from kit.shapes import Colour, loft, tube
from kit.space import Amount, Array, Point, Points, aim, array, carry, circle, mix, unit


def metal(parts: Iterable[Part], crease: float = 50) -> list[Part]:
    return [part.made_of("metal").creased(crease) for part in parts]


def lined(sheet: Part, lining: Point) -> list[Part]:
    """Gives a sheet a back, so that it is lit from both sides."""
    points = sheet.points - 0.008 * sheet.point_normals()
    back = Part(points, sheet.triangles[:, ::-1], sheet.colours, weights=sheet.weights)
    return [sheet, back.painted(lining)]


def strip(path: Points, widths: Amount, colour: Colour, across: Point = (1, 0, 0)) -> Part:
    """A rag, strap or frond, listed top first, with a ridge down its face."""
    centres = array(path)
    ridges = 0.35 * unit(np.cross(np.gradient(centres, axis=0), array(across)))
    rings = [[centre - unit(across) * width, centre + ridge * width, centre + unit(across) * width]
             for centre, ridge, width in zip(centres, ridges, np.broadcast_to(widths, len(path)))]
    return loft(rings[::-1], np.broadcast_to(array(colour), centres.shape)[::-1])


def by_height(part: Part, heights: dict[str, float]) -> Part:
    """Each bone, listed from the lowest, holds its own height and shares what lies between."""
    levels = list(heights.values())
    return part.weighted({bone: np.interp(part.points[:, 2], levels, row)
                          for bone, row in zip(heights, np.eye(len(levels)))})


def along(start: Point, end: Point, profile: Points, sides: int, colour: Colour) -> Part:
    """Turned about a limb, from pairs of (share of the way along it, radius)."""
    shares, radii = array(profile).T
    return tube(mix(start, end, shares[:, None]), radii, sides, colour)


def wide_sleeve(at: Joints, girth: float, sag: float, colour: Point, trim: Point) -> list[Part]:
    """The left one. Its cuff hangs twice `sag` below the wrist."""
    def ring(share: float, swell: float, droop: float) -> Array:
        frame = aim(mix(at.elbow, at.wrist, share) - (0, 0, droop * sag), (0, -1, 0), (0, 0, 1))
        return carry(frame, circle(1, 8) * (girth * swell, girth * swell + droop * sag, 0))

    rings = [ring(-0.25, 0, 0), ring(0, 1, 0), ring(0.5, 1.15, 0.4), ring(0.84, 1.25, 0.85),
             ring(0.86, 1.27, 0.87), ring(1, 1.3, 1), ring(0.98, 1.1, 0.95), ring(0.6, 0, 0)]
    upper = along(at.shoulder, at.elbow, [(-0.2, 0), (0, girth), (1, girth), (1.2, 0)], 7, colour)
    return [upper.on("arm.L"), loft(rings, [colour] * 4 + [trim, trim, SOOT, SOOT]).on("forearm.L")]


def shoe(at: Joints, girth: float, colour: Colour, point: float = 0.1) -> Part:
    """The left one, with a flat sole. It ends `point` metres beyond the ball of the foot."""
    heel, toe = array(at.ankle), array(at.toe)
    sections = ((heel, 1.2 * girth, 0, 0), (heel, girth, 0.8, 2.2), (heel, -0.8 * girth, 0.95, 2.4),
                (toe, 0, 1.1, 1.3), (toe, -0.7 * point, 0.7, 1), (toe, -point, 0, 0.4))
    outline = array([(-1, 0), (1, 0), (1, 0.55), (0.4, 1), (-0.4, 1), (-1, 0.55)])
    rings = [[(spot[0] + x * width * girth, spot[1] + shift, z * rise * girth) for x, z in outline]
             for spot, shift, width, rise in sections]
    return loft(rings, colour).on("foot.L")
