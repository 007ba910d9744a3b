"""A head with its hair, life-size about the origin: fine for a portrait, or coarse for a figure."""

from dataclasses import replace

import numpy as np
from mathutils.kdtree import KDTree

from creatures.townsfolk.features import Features
from kit.blender import decimated
from kit.clay import Clay, egg, limb
from kit.paint import blotch, mottle, stain, tint
from kit.palette import rgb
from kit.part import Part, both_sides
from kit.shapes import loft, spike, tube
from kit.space import Amount, Point, Points, array, bezier, mix, ramp, unit
from kit.surface import Surface
from portraits.face import SKULL, SKULL_RADII
from portraits.hair import Hair, over_scalp
from portraits.recruits import bearded

FACE_TRIANGLES = 1700
#: A figure's eyes are opened this much wider, or from a few steps away they would be slits.
WIDER_EYES = 1.25


class Head:
    def __init__(self, features: Features, hair: str, fine: bool) -> None:
        if not fine:
            features = replace(features, eye_opening=min(WIDER_EYES * features.eye_opening, 1.3))
        self.features = features
        self.fine = fine
        self.hair = Hair(rgb(hair), int(hair, 16))
        self.face = features.sculpted() if fine else features.carved(FACE_TRIANGLES)
        self.worn: list[Part] = []
        #: How many sides a hat has.
        self.sides = 48 if fine else 18

    def parts(self, gaze: Point = (0, -1, 0)) -> list[Part]:
        details = self.features.eyes(gaze) if self.fine else self.features.plain_details()
        if self.fine and self.features.grins:
            details += self.features.teeth()
        return [self.features.warped(part) for part in (self.face, *details, *self.worn)]

    def wear(self, part: Part, triangles: int) -> None:
        """Puts on a finely meshed thing, which a figure has with only so many triangles."""
        if not self.fine:
            tree = KDTree(len(part.points))
            for index, point in enumerate(part.points):
                tree.insert(point, index)
            tree.balance()
            points, faces = decimated(part, triangles)
            part = Part(points, faces, part.colours[[tree.find(point)[1] for point in points]],
                        part.material)
        self.worn.append(part)

    def blush(self, centre: Point, radii: Amount, colour: str, strength: float) -> None:
        """On both sides of the face."""
        self.face = stain(self.face, centre, radii, rgb(colour), strength, pair=True)

    def smudge(self, colour: str, cover: float) -> None:
        self.face = self.face.painted(
            mix(self.face.colours, blotch(self.face, rgb(colour), 28, cover).colours, 0.7))

    def brows(self, width: float, frown: float, bushiness: float = 0) -> None:
        if self.fine:
            self.worn += Hair(self.hair.colour * 0.7, 1).brows(self.face, width, frown, bushiness)
            return
        line = Surface(self.face).front(
            bezier([(0.009, 0.018 - frown), (0.036, 0.025), (0.052, 0.016)], 5), 0.001)
        radii = array((0.6, 1, 1, 0.75, 0.2)) * (width + bushiness / 2)
        self.worn += both_sides([tube(line, radii, 3, self.hair.colour * 0.7)])

    def stubble(self, reach: float = 0) -> None:
        growth = bearded(self.face)
        self.face = tint(self.face, self.hair.colour * 0.5, (0.8 if reach else 0.4) * growth)
        if self.fine and reach:
            self.worn += self.hair.bristles(self.face, growth > 0.8, 3000, reach, 0.0007)

    def beard(self, reach: float, fullness: float) -> None:
        self.stubble(0.01)
        if self.fine:
            self.worn += self.hair.beard(self.features.jaw, reach, fullness)
            return
        mass = Clay(self.hair.colour * 0.6, 0.02)
        mass.add(limb([(0.058, -0.015, -0.04), (0.04, -0.05, -0.085), (0, -0.075, -0.092)],
                      (0.01, 0.02, 0.018)), pair=True)
        mass.add(egg((0, -0.075, -0.09 - reach / 2), (fullness, 0.028, reach * 0.6)))
        self.worn.append(mottle(mass.part(0.006, 120), (90, 90, 10), 0.6))
        for angle in np.linspace(-1.35, 1.35, 13):
            side, front = np.sin(angle), np.cos(angle)
            root = array((0.062 * side, -0.016 - 0.072 * front, -0.078 + 0.045 * abs(side)**2.6))
            tip = (0.7 * fullness * side, -0.05 - 0.045 * front, -0.1 - 1.3 * reach * front)
            self._tuft([root, root + (0.022 * side, -0.026 * front, -0.03), tip], 0.012)

    def moustache(self, sweep: float, droop: float) -> None:
        if self.fine:
            self.worn += self.hair.moustache(sweep, droop)
            return
        path = array([(0.001, -0.093, -0.048), (0.55 * sweep, -0.102, -0.052 - droop / 4),
                      (sweep, -0.088, -0.055 - droop)])
        for side in (1, -1):
            self._tuft(path * (side, 1, 1), 0.0065)

    def combed(self, hairline: float, towards: Point, lift: float = 0.008) -> None:
        """From a hairline that high above the eyes, drawn to one direction from the middle."""
        angles = np.linspace(-np.pi, np.pi, 150 if self.fine else 26, endpoint=False)
        heights = np.interp(abs(angles), (0, 0.6, 1.25, 1.7, np.pi),
                            (hairline, hairline - 0.008, 0.02, 0.012, -0.04))
        rise = (heights - SKULL[2]) / SKULL_RADII[2]
        roots = np.stack([np.sin(angles), -np.cos(angles), rise / np.sqrt(1 - rise**2)], 1)
        lift += 0.004 if self.fine else 0.009
        paths = array([over_scalp(root, unit(towards), lift) for root in unit(roots)])
        streaks = self.hair.dice.uniform(0.65, 1.2, (1, len(angles), 1))
        rings = paths.transpose(1, 0, 2)[[0, 1, 3, 5, 8]]
        self.worn.append(loft(rings, np.tile(streaks * self.hair.colour, (5, 1, 1))))
        if self.fine:
            self.worn += [strand for path in paths for strand in self.hair.tress(path, 0.0035, 4)]

    def locks(self, controls: Points, width: float, spread: Point, count: int = 3) -> None:
        """A row of them on each side, from one curve to that curve moved by `spread`."""
        for share in np.linspace(0, 1, count * 3 if self.fine else count + 2):
            for side in (1, -1):
                stray = self.hair.dice.normal(size=3) * width * 0.6
                curve = (array(controls) + array(spread) * share) * (side, 1, 1)
                curve[-1] += stray
                if self.fine:
                    self.worn += self.hair.lock(curve, width * 0.65)
                else:
                    self._tuft(curve, width * 0.85)

    def nape(self, fall: float) -> None:
        """Hair on the back of the head, where a hat leaves it bare, to `fall` below the eyes."""
        _, y, z = self.face.points.T
        self.face = tint(self.face, self.hair.colour * 0.8,
                         ramp(0.018, 0.035, y) * ramp(-fall - 0.02, -fall, z))

    def wisps(self) -> None:
        """What is left round the back of a bald head, standing on end."""
        for _ in range(130 if self.fine else 44):
            angle = self.hair.dice.choice((-1, 1)) * self.hair.dice.uniform(1.25, np.pi)
            out = unit((np.sin(angle), -np.cos(angle), self.hair.dice.uniform(-0.25, 0.4)))
            root = SKULL + out * SKULL_RADII * 0.95
            tip = root + out * 0.036 + self.hair.dice.normal(size=3) * 0.011
            self.worn += (self.hair.lock([root, root + out * 0.025, tip], 0.005, 4) if self.fine
                          else [spike(root, tip, 0.012, self.hair.colour, 3)])

    def plait(self, controls: Points, width: float) -> None:
        self.worn += (self.hair.braid(controls, width, 4) if self.fine else [tube(
            bezier(controls, 9), array([1.2, 0.8] * 4 + [0]) * width, 5, self.hair.colour)])

    def bun(self, centre: Point, radii: Amount) -> None:
        mass = Clay(self.hair.colour * 0.8)
        mass.add(egg(centre, radii))
        part = mass.part(0.004)
        self.wear(part, 110)
        if self.fine:
            self.worn += self.hair.bristles(part, np.ones(len(part.points)), 1200, 0.012, 0.001)

    def _tuft(self, controls: Points, width: float) -> None:
        """A figure's lock of hair: one solid taper, dark at the root."""
        shades = array((0.6, 0.9, 1.1, 1.2, 1.2)) * self.hair.dice.uniform(0.75, 1.15)
        self.worn.append(tube(bezier(controls, 5), array((0.7, 1.15, 1.1, 0.75, 0)) * width, 4,
                              np.outer(shades, self.hair.colour)))
