"""What sets one face apart: the shape of the skull, the flesh on it, and its expression."""

from dataclasses import dataclass

import numpy as np

from kit.clay import Clay, Form, egg, limb
from kit.paint import stain
from kit.palette import BONE, SOOT, rgb
from kit.part import Part, both_sides
from kit.shapes import ball, box, polygons
from kit.space import Amount, Array, Point, array, length, move, ramp, turn
from kit.surface import Surface
from portraits.face import EYE, FLUSH, Face

GRIN_HALF_WIDTH = 0.028


def swollen(points: Array, centre: Point, reach: float, factors: Amount) -> Array:
    """Magnifies what lies near a spot."""
    offsets = points - centre
    return array(points + offsets * (array(factors) - 1) * ramp(reach, 0, length(offsets))[:, None])


@dataclass(frozen=True)
class Features(Face):
    #: The head's width at the crown and at the jaw, and its length below the eyes.
    outline: tuple[float, float, float] = (1, 1, 1)
    eye_size: float = 1
    nose_size: float = 1
    mouth_width: float = 1
    ears: float = 1
    #: Metres that the chin juts.
    chin: float = 0
    #: Metres that the left brow and the left of the mouth are lifted.
    wryness: float = 0
    #: From -1, hollow cheeks, to 1, jowls and a second chin.
    flesh: float = 0
    grins: bool = False

    def warped(self, part: Part) -> Part:
        """Carries anything made for the average head onto this one."""
        points = swollen(part.points, (0, -0.082, -0.024), 0.05, self.nose_size)
        points = swollen(points, (0, -0.082, -0.062), 0.055, (self.mouth_width, 1, 1))
        for side in (-1, 1):
            points = swollen(points, EYE * (side, 1, 1) - (0, 0.014, 0), 0.04,
                             (self.eye_size, 1, self.eye_size))
            points = swollen(points, (0.066 * side, 0.008, -0.012), 0.05, (self.ears, 1, 1))
        for spot in ((0.036, -0.08, 0.028), (0.028, -0.076, -0.06)):
            points[:, 2] += self.wryness * ramp(0.032, 0, length(points - spot))
        points[:, 1] -= self.chin * ramp(0.045, 0, length(points - (0, -0.075, -0.097)))
        crown, jaw, reach = self.outline
        points[:, 0] *= crown + (jaw - crown) * ramp(0.06, -0.08, points[:, 2])
        points[:, 2] += (reach - 1) * np.clip(points[:, 2], -0.1, 0)
        return part.shaped(points)

    def carved(self, triangles: int) -> Part:
        """The head at a figure's budget, with no eyelids or lips."""
        clay = Clay(self.skin, 0.015)
        self._skull(clay)
        clay.carve(egg((0.033, -0.089, 0.001), (0.021, 0.016, 0.012)), 0.012, pair=True)
        self._nose(clay)
        head = clay.part(0.004, triangles).painted(self.skin)
        head = stain(head, (0.046, -0.072, -0.028), 0.032, self.skin * FLUSH, 0.55, pair=True)
        return stain(head, EYE + (0, -0.012, 0), 0.026, self.skin * 0.45, 0.7, pair=True)

    def decals(self, head: Part) -> list[Part]:
        """Eyes and a mouth, laid on a carved head."""
        surface, lid, corner = Surface(head), 0.0058 * self.eye_opening, 1.6 * self.smile - 0.06

        def patch(outline: list[tuple[float, float]], lift: float, colour: Point) -> Part:
            return polygons(surface.front(outline, lift), [range(len(outline))], colour)

        def almond(half_width: float, low: float, high: float) -> list[tuple[float, float]]:
            return [(EYE[0] + half_width * across, height + self.eye_tilt * across)
                    for across, height in ((-0.45, low), (0.45, low), (1, 0), (0.45, high),
                                           (-0.45, high), (-1, 0))]

        gape = 0.01 if self.grins else 0.003
        mouth = [patch([(0, -0.061 - gape), (0.014, -0.06 - gape), (0.025, corner),
                        (0.013, -0.0585), (0, -0.059)], 0.003, self.skin * (0.25, 0.1, 0.1))]
        if self.grins:
            mouth.append(patch([(0, -0.065), (0.013, -0.064), (0.02, -0.057), (0, -0.06)], 0.0045,
                               BONE * 1.3))
        return both_sides([*mouth, patch(almond(0.017, -lid, lid + 0.003), 0.002, SOOT * 2),
                           patch(almond(0.014, -lid * 0.8, lid), 0.003, rgb("e0d8cc")),
                           patch(almond(0.007, -lid * 0.8, lid), 0.0045, self.iris * 0.3)])

    def teeth(self) -> list[Part]:
        tooth = box((0, -0.028, 0), (0.0058, 0.003, 0.0085), BONE * 1.15, 0.001)
        row = [tooth.placed(move((0, -0.054, 0.0035 * (angle / 55)**2 - 0.0595)) @ turn(z=angle))
               for angle in np.linspace(-57, 57, 10)]
        return [*row, ball((0, -0.066, -0.072), (0.016, 0.012, 0.005), rgb("782c30"))]

    def _skull(self, clay: Clay) -> None:
        super()._skull(clay)
        if self.flesh > 0:
            clay.add(egg((0, -0.03, -0.092), array((0.054, 0.046, 0.028)) * self.flesh), 0.008)
            clay.add(egg((0.042, -0.028, -0.066), 0.032 * self.flesh), 0.014, pair=True)
        elif self.flesh < 0:
            clay.carve(egg((0.068 + 0.008 * self.flesh, -0.066, -0.056), (0.02, 0.026, 0.02)),
                       0.014, self.skin * 0.75, pair=True)

    def _mouth(self, clay: Clay) -> None:
        if not self.grins:
            super()._mouth(clay)
            return

        def edges(across: Array) -> tuple[Array, Array]:
            return -0.056 + 0.006 * across**2, -0.07 + 0.02 * across**2

        def opening(points: Array) -> Array:
            x, y, z = np.moveaxis(points, -1, 0)
            upper, lower = edges(x / GRIN_HALF_WIDTH)
            return array(np.max([z - upper, lower - z, y + 0.06], 0))

        across = np.linspace(-1, 1, 9)
        for edge, depth in zip(edges(across), (0.085, 0.082)):
            lip = np.stack([across * GRIN_HALF_WIDTH, 0.014 * across**2 - depth, edge], 1)
            clay.add(limb(lip, 0.004 - 0.002 * across**2), 0.004, self.skin * (0.72, 0.45, 0.48))
        clay.carve(Form(opening, array((-0.03, -0.1, -0.075)), array((0.03, -0.06, -0.045))), 0.001,
                   rgb("381014"))
