"""Sculpts a life-size human head and neck, with the origin at eye level."""

from dataclasses import dataclass

import numpy as np

from kit.clay import Clay, Form, egg, limb
from kit.paint import mottle, stain
from kit.palette import SOOT, WHITE, rgb
from kit.part import Part, both_sides
from kit.shapes import ball, lathe, tube
from kit.space import Array, Point, aim, array, bezier, mirror, move, unit

SKULL = array((0, 0.01, 0.025))
SKULL_RADII = array((0.073, 0.095, 0.092))
EYE = array((0.031, -0.064, 0))
EYE_RADIUS = 0.0155
EYE_HALF_WIDTH = 0.0148
LID_RADIUS = 0.0172
FLUSH = array((0.95, 0.55, 0.5))


@dataclass(frozen=True)
class Face:
    """Proportions are relative to an average head."""

    skin: Array
    iris: Array
    jaw: float = 1
    nose_width: float = 1
    nose_length: float = 1
    brow: float = 1
    lips: float = 1
    eye_opening: float = 1
    lashes: float = 1
    #: Metres that the outer corners of the eyes lie above their middles.
    eye_tilt: float = 0.001
    #: From 0, smooth, to 1, deeply lined.
    age: float = 0
    #: Metres that the corners of the mouth are lifted.
    smile: float = 0
    #: From 0, lean, to 1, round.
    cheeks: float = 0

    def sculpted(self, cell: float = 0.0013, triangles: int = 0) -> Part:
        clay = Clay(self.skin, 0.015)
        self._skull(clay)
        self._eyelids(clay)
        self._nose(clay)
        self._mouth(clay)
        if self.age:
            self._wrinkles(clay)
        head = mottle(clay.part(cell, triangles), 90, 0.1 + 0.12 * self.age).made_of("skin")
        head = stain(head, (0.046, -0.072, -0.028), 0.032, self.skin * FLUSH, 0.55, pair=True)
        head = stain(head, (0, -0.108, -0.03), 0.026, self.skin * FLUSH, 0.55)
        return stain(head, EYE + (0, -0.012, 0.004), (0.027, 0.03, 0.018),
                     self.skin * (0.36, 0.28, 0.3), 0.75, pair=True)

    def eyes(self, gaze: Point) -> list[Part]:
        return self.eyelashes() + self.eyeballs(gaze)

    def eyeballs(self, gaze: Point) -> list[Part]:
        rings = ((150, WHITE * 0.3), (55, rgb("b09088")), (29, rgb("d8d0c4")), (27, SOOT),
                 (23, self.iris * 0.5), (12, self.iris * 1.5), (10.5, SOOT * 0), (0, SOOT * 0))
        angles = np.radians([degrees for degrees, _ in rings])
        globe = lathe(EYE_RADIUS * np.stack([np.sin(angles), np.cos(angles)], 1), 24,
                      [colour for _, colour in rings]).made_of("skin")
        glint = ball(EYE_RADIUS * unit(unit(gaze) + (-0.17, 0, 0.13)), 0.0011, WHITE)
        return [part for centre in (EYE, mirror(EYE)) for part in (
            globe.placed(aim(centre, gaze, (0, 0, 1))), glint.placed(move(centre)).made_of("glow"))]

    def lid_edge(self, count: int) -> Array:
        """Points along the upper lid of the left eye."""
        across = np.linspace(-1, 1, count)
        x, z = across * EYE_HALF_WIDTH, self.lid(across, upper=True)
        return array(EYE + np.stack([x, -np.sqrt(LID_RADIUS**2 - x**2 - z**2), z], 1))

    def eyelashes(self) -> list[Part]:
        edge = self.lid_edge(12)
        lash = tube([*edge, edge[-1] + (0.003 * self.lashes, 0.001, 0.001)],
                    [*np.linspace(0.0004, 0.0012 * self.lashes, 12), 0], 5, SOOT)
        return both_sides([lash])

    def lid(self, across: Array, upper: bool) -> Array:
        """The height of its edge; `across` runs from -1 by the nose to 1."""
        bulge = self.eye_opening * (0.0056 if upper else -0.0046)
        return array(bulge * (1 - across**2) + self.eye_tilt * across)

    def _skull(self, clay: Clay) -> None:
        jaw = self.jaw
        clay.add(egg(SKULL, SKULL_RADII))
        clay.add(egg((0, -0.022, -0.036), (0.057 * jaw, 0.056, 0.058)), 0.02)
        clay.add(limb([(0.05 * jaw, 0.005, -0.035), (0.04 * jaw, -0.008, -0.072),
                       (0.008 * jaw, -0.061, -0.089)], 0.012), 0.02, pair=True)
        clay.add(egg((0, -0.07, -0.088), (0.016 * jaw, 0.014, 0.014)), 0.012)
        clay.add(egg((0, -0.058, -0.056), (0.028, 0.028, 0.028)))
        clay.add(limb([(0, 0.018, -0.04), (0, 0.03, -0.17)], 0.044 * jaw))
        clay.add(limb([(0.036, -0.061, -0.027), (0.056, -0.036, -0.016)], (0.015, 0.011)), 0.018,
                 pair=True)
        if self.cheeks:
            clay.add(egg((0.034, -0.046, -0.042), 0.024 + 0.008 * self.cheeks), 0.012, pair=True)
        clay.add(egg((0.073, 0.008, -0.012), (0.007, 0.015, 0.027)), 0.005, pair=True)
        clay.carve(egg((0.079, 0.004, -0.012), (0.006, 0.009, 0.018)), 0.003, self.skin * FLUSH,
                   pair=True)

    def _eyelids(self, clay: Clay) -> None:
        def opening(points: Array) -> Array:
            x, y, z = np.moveaxis(points - EYE, -1, 0)
            across = x / EYE_HALF_WIDTH
            return array(np.max([z - self.lid(across, True), self.lid(across, False) - z, y], 0))

        clay.carve(egg((0.033, -0.087, 0.001), (0.021, 0.02, 0.012)), 0.012, pair=True)
        clay.add(limb([(0.009, -0.079, 0.014), (0.034, -0.074, 0.02), (0.052, -0.058, 0.017)],
                      0.0068 * self.brow), 0.012, pair=True)
        clay.add(egg(EYE, LID_RADIUS), 0.004, pair=True)
        clay.carve(Form(opening, EYE - 0.02, EYE + 0.02), 0.001, self.skin * FLUSH * 0.6, pair=True)

    def _nose(self, clay: Clay) -> None:
        wide, long = self.nose_width, self.nose_length
        tip = array((0, -0.083 - 0.015 * long, -0.031 * long**0.5))
        bridge = (0, -0.08 - 0.009 * long**2, -0.012)
        clay.add(limb([(0, -0.078, 0.006), bridge, tip], array((0.0052, 0.0056, 0.0078)) * wide),
                 0.009)
        clay.add(egg((0.0105 * wide, -0.088, tip[2] - 0.003), array((0.006, 0.008, 0.006)) * wide),
                 0.004, pair=True)
        clay.carve(egg((0.008 * wide, -0.094, tip[2] - 0.009 * wide), (0.0035, 0.005, 0.003)),
                   0.002,
                   self.skin * 0.12, pair=True)

    def _mouth(self, clay: Clay) -> None:
        colour, full = self.skin * (0.72, 0.36, 0.38), self.lips
        corner = (0.0225, -0.0755, self.smile - 0.0605)
        clay.add(limb([(0, -0.086, -0.057), (0.006, -0.086, -0.056), (0.015, -0.0815, -0.058),
                       corner], array((0.0036, 0.0042, 0.0032, 0.001)) * full), 0.003, colour * 0.8,
                 pair=True)
        clay.add(limb([(0, -0.084, -0.065), (0.01, -0.082, -0.0645), corner],
                      array((0.0052, 0.0047, 0.001)) * full), 0.003, colour, pair=True)
        clay.carve(limb(bezier([(0, -0.09, -0.0608), (0.014, -0.088, -0.0608),
                                (0.0245, -0.076, 1.4 * self.smile - 0.06)], 5), 0.0011),
                   0.0015, self.skin * 0.1, pair=True)

    def _wrinkles(self, clay: Clay) -> None:
        shade = self.skin * (0.6, 0.48, 0.45)
        lines = [[(0, -0.087 + 0.0022 * row**1.4, 0.035 + 0.01 * row),
                  (0.028, -0.087 + 0.003 * row, 0.04 + 0.01 * row),
                  (0.05, -0.06 + 0.004 * row, 0.036 + 0.01 * row)] for row in range(3)]
        lines += [[(0.016, -0.079, -0.008), (0.032, -0.08, -0.024), (0.051, -0.067, -0.01)],
                  [(0.018, -0.084, -0.03), (0.032, -0.078, -0.042), (0.034, -0.069, -0.064)],
                  [(0.005, -0.089, 0.01), (0.004, -0.089, 0.02), (0.007, -0.087, 0.03)]]
        for line in lines:
            clay.carve(limb(bezier(line, 6), 0.0009 * self.age), 0.003, shade, pair=True)
