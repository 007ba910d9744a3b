"""What sets one face apart: the shape of the skull, the flesh on it, and its expression."""

from dataclasses import dataclass, replace

import numpy as np

from kit.clay import Clay, Form, egg, limb
from kit.paint import tint
from kit.palette import BONE, SOOT, rgb
from kit.part import Part, both_sides
from kit.shapes import ball, box, lathe, loft, tube
from kit.space import Amount, Array, Point, aim, array, length, move, ramp, turn
from portraits.face import EYE, EYE_RADIUS, Face

GRIN_HALF_WIDTH = 0.028
#: Just inside a collar.
NECK_END = -0.14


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
        """The head at a figure's budget. Wrinkles would use it up, and a long neck would show."""
        head = replace(self, age=0).sculpted(0.0019, triangles).made_of("matte")
        head = tint(head, self.skin, 0.5 * ramp(0.02, 0.035, abs(head.points[:, 2] + 0.03)))
        points = head.points.copy()
        points[:, 2] = np.maximum(points[:, 2], NECK_END)
        return head.shaped(points)

    def plain_details(self) -> list[Part]:
        """Eyes and teeth for a carved head, drawn boldly enough to read across a room."""
        rings = ((75, rgb("b09890")), (33, rgb("f0e8dc")), (30, self.iris * 0.35),
                 (15, self.iris), (12, SOOT), (0, SOOT))
        angles = np.radians([degrees for degrees, _ in rings])
        eye = lathe(EYE_RADIUS * np.stack([np.sin(angles), np.cos(angles)], 1), 8,
                    [colour for _, colour in rings]).placed(aim(EYE, (0, -1, 0), (0, 0, 1)))
        lash = tube(self.lid_edge(6), array((0.5, 1, 1.2, 1.3, 1.3, 1)) * 0.001 * self.lashes**0.5,
                    3, SOOT)
        arch = np.radians(np.linspace(-65, 65, 7))
        bite = loft([np.stack([0.028 * np.sin(arch), -0.054 - 0.029 * np.cos(arch),
                               height + 0.003 * arch**2], 1) for height in (-0.064, -0.054)],
                    BONE * 1.5, closed=False)
        return both_sides([eye, lash]) + ([bite] if self.grins else [])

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
