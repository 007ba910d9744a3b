"""Hair as locks of strands: brows, beards, braids and fur."""

import math

import numpy as np

from kit.part import Part, both_sides
from kit.shapes import tube
from kit.space import Array, Point, Points, array, bezier, mix, unit
from kit.surface import Surface
from portraits.face import SKULL, SKULL_RADII

TAPER = array((0.6, 0.95, 1, 1, 0.95, 0.85, 0.7, 0.45, 0))


def over_scalp(start: Point, end: Point, lift: float) -> Array:
    """A path on the skull between two directions from its middle, swelling to `lift` off it."""
    along = np.linspace(0, 1, 9)[:, None]
    return array(SKULL + unit(mix(start, end, along)) * (SKULL_RADII + lift * along**0.3))


class Hair:
    def __init__(self, colour: Array, seed: int) -> None:
        self.colour = colour
        self.dice = np.random.default_rng(seed)

    def lock(self, controls: Points, width: float, strands: int = 7) -> list[Part]:
        return self.tress(bezier(controls, len(TAPER)), width, strands)

    def tress(self, guide: Array, width: float, strands: int = 7) -> list[Part]:
        """Strands about one path, dark at the root, that draw together at the tip."""
        along = np.linspace(0, 1, len(guide))[:, None]
        taper = np.interp(along[:, 0], np.linspace(0, 1, len(TAPER)), TAPER)
        shade = self.dice.uniform(0.7, 1.25)
        parts = []
        for _ in range(strands):
            root, tip = self.dice.normal(size=(2, 3)) * width * 0.5
            colours = self.colour * shade * self.dice.uniform(0.75, 1.25) * (0.7 + 0.55 * along)
            parts.append(tube(guide + mix(root, tip * 0.6, along), taper * width * 0.36, 4,
                              colours))
        return parts

    def parted(self, fall: float, wave: float) -> list[Part]:
        """Long hair from a middle parting, hanging `fall` below the eyes in waves that wide."""
        parts = []
        for side in (-1, 1):
            for share in np.linspace(0, 1, 34)**1.4:
                angle = 0.62 + 1.5 * share
                crown = over_scalp((0.02 * side, -math.cos(angle), math.sin(angle)),
                                   (side, -0.5 + 1.3 * share, -0.1),
                                   self.dice.uniform(0.006, 0.015))
                drop = np.linspace(0.1, 1, 10)
                sway = wave * np.sin(drop * 9) + drop * self.dice.uniform(-0.008, 0.03)
                hanging = crown[-1] + np.stack([side * sway, -0.02 * drop**2, -fall * drop], 1)
                parts += self.tress(np.concatenate([crown, hanging]), 0.006, 6)
        return parts

    def bristles(self, part: Part, where: Array, count: int, reach: float, width: float,
                 lie: Point = (0, 0, -1)) -> list[Part]:
        """Short hair or fur on the chosen points of a part, combed towards `lie`."""
        normals = part.point_normals()
        parts = []
        for index in self.dice.choice(np.flatnonzero(where), count):
            root, out = part.points[index], normals[index] * reach
            tip = root + 0.5 * out + reach * (array(lie) * 0.8 + self.dice.normal(size=3) * 0.16)
            parts.append(tube([root, mix(root, tip, 0.4) + 0.25 * out, tip], (width, width, 0), 3,
                              self.colour * self.dice.uniform(0.55, 1.4)))
        return parts

    def brows(self, face: Part, width: float, frown: float, bushiness: float = 0) -> list[Part]:
        """`frown` lowers the inner ends, and `bushiness` lifts the hairs, both in metres."""
        arch = bezier([(0.009, 0.018 - frown), (0.036, 0.025), (0.052, 0.016)], 14)
        line = Surface(face).front(arch, 0.0005)
        locks = [self.lock([root, mix(root, tip, 0.5) + (0, -bushiness, 0.001),
                            tip + array((1.2, -0.8, 0.5)) * bushiness], width * (1 - index / 20), 4)
                 for index, (root, tip) in enumerate(zip(line, line[3:]))]
        return both_sides(strand for lock in locks for strand in lock)

    def beard(self, jaw: float, reach: float, fullness: float) -> list[Part]:
        """`reach` is its length at the chin, and `fullness` its half width."""
        parts = []
        for _ in range(150):
            angle, layer = self.dice.uniform(-1.5, 1.5), self.dice.uniform()
            side, front = math.sin(angle), math.cos(angle)
            root = array((0.06 * jaw * side, -0.008 - 0.073 * front,
                          -0.076 + 0.056 * abs(side)**2.6 - 0.03 * layer))
            fall = reach * (0.45 + 0.55 * front) * (0.45 + 0.55 * layer)
            wander = self.dice.normal() * 0.007
            parts += self.lock([root, root + (0.3 * fullness * side, -0.022 * front, -0.25 * fall),
                                (fullness * side + wander, -0.05 - 0.06 * front,
                                 root[2] - 0.65 * fall),
                                (0.6 * fullness * side - wander, -0.075 - 0.04 * front,
                                 root[2] - fall)], 0.0065, 6)
        return parts

    def moustache(self, sweep: float, droop: float) -> list[Part]:
        locks = [self.lock([(0.003 + 0.012 * share, -0.094 + 0.004 * share, -0.049),
                            (0.024, -0.112, -0.047 - 0.008 * (1 - share)),
                            (0.6 * sweep, -0.112, -0.055 - droop * 0.8),
                            (sweep * (0.7 + 0.3 * share), -0.112,
                             -0.055 - droop * (1.2 - 0.4 * share))],
                           0.006) for share in np.linspace(0, 1, 9)]
        return both_sides(strand for lock in locks for strand in lock)

    def braid(self, controls: Points, width: float, twists: float) -> list[Part]:
        guide = bezier(controls, 60)
        phases = np.linspace(0, twists * math.tau, len(guide))
        parts = []
        for plait in range(3):
            phase = phases + plait * math.tau / 3
            weave = np.stack([np.sin(phase), 0.55 * np.sin(2 * phase), 0 * phase], 1) * width * 0.65
            parts += [tube(guide + weave + self.dice.normal(size=3) * width * 0.18, width * 0.24, 4,
                           self.colour * self.dice.uniform(0.7, 1.5)) for _ in range(10)]
        return parts
