"""A clothed body, made 1.76 m tall in the pose that it keeps, and scaled afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kit.paint import mottle, roughen
from kit.palette import LEATHER
from kit.part import Part, attach, both_sides, place
from kit.shapes import loft, torus, tube
from kit.space import Array, Point, Points, aim, array, circle, mix, move, ramp, scale, unit

HEIGHT = 1.76
COLLAR = 1.49
KNUCKLE = array((1.08, 0.92, 0.88))
#: Degrees from the front towards the left.
Arc = tuple[float, float]
ALL_ROUND = (-180, 180)
#: The heights at which a figure's cloth has a row of points: a build's levels, and some between.
FIGURE_ROWS = array((0, 0.28, 0.55, 0.73, 0.9, 1.04, 1.16, 1.28, 1.38, 1.43, 1.47))


@dataclass(frozen=True)
class Build:
    height: float
    girth: float = 1
    shoulders: float = 1
    #: Metres that the belly and the bust stand out, and that the neck leans forward.
    belly: float = 0
    bust: float = 0
    stoop: float = 0
    head: float = 1.33

    def levels(self) -> Array:
        """Rows of height, half width, half depth and y of the centre, from a long hem upwards."""
        girth, belly = self.girth, self.belly
        rows = array([(0, 0.26 * girth, 0.22 * girth, 0), (0.55, 0.215 * girth, 0.165 * girth, 0),
                      (0.9, 0.185 * girth, 0.13 * girth + belly / 2, -belly / 3),
                      (1.04, 0.155 * girth + belly / 2, 0.115 * girth + belly, -belly * 0.7),
                      (1.16, 0.16 * girth + belly / 2, 0.118 * girth + belly * 0.8, -belly / 2),
                      (1.28, 0.178 * girth, 0.122 * girth + self.bust, -self.bust),
                      (1.38, 0.195 * self.shoulders, 0.112 * girth, 0),
                      (1.43, 0.17 * self.shoulders, 0.095 * girth, 0),
                      (1.47, 0.088 * girth**0.5, 0.078 * girth**0.5, 0),
                      (COLLAR, 0.066 * girth**0.5, 0.068 * girth**0.5, 0)])
        rows[:, 3] -= self.stoop * (np.maximum(rows[:, 0] - 1, 0) / (COLLAR - 1))**2.5
        return rows


class Body:
    def __init__(self, build: Build, skin: Array, fine: bool) -> None:
        self.build = build
        self.skin = skin
        self.fine = fine
        self.parts: list[Part] = []
        self.elbows: dict[str, Array] = {}
        #: The height of the ground, which is raised for someone who sits.
        self.floor = 0.0

    def add(self, parts: Sequence[Part]) -> None:
        """They follow the chest above the waist."""
        for part in parts:
            pull = ramp(0.95, 1.3, part.points[:, 2])
            self.parts.append(part.weighted({"hips": 1 - pull, "chest": pull}))

    def spot(self, height: float, degrees: float, lift: float = 0) -> Array:
        """On the trunk, or on a skirt below it."""
        heights, *columns = self.build.levels().T
        width, depth, centre = (np.interp(height, heights, column) for column in columns)
        angle = np.radians(degrees)
        return array(((width + lift) * np.sin(angle), centre - (depth + lift) * np.cos(angle),
                      height + 0.8 * lift * ramp(1.36, 1.45, height)))

    def frame(self, height: float, degrees: float, lift: float) -> Array:
        """Pins on a thing that faces -y."""
        normal = np.cross(self.spot(height, degrees + 2) - self.spot(height, degrees - 2),
                          self.spot(height + 0.02, degrees) - self.spot(height - 0.02, degrees))
        spot = self.spot(height, degrees, lift)
        return aim(spot, np.cross(normal, (1, 0, 0)), -normal)

    def cloth(self, top: float, bottom: float, colour: Point, lift: float = 0,
              arcs: tuple[Arc, Arc] = (ALL_ROUND, ALL_ROUND), folds: float = 0.012,
              tatter: float = 0) -> Part:
        """A layer between two heights, over one arc at the top and another at the bottom."""
        between = np.arange(0, COLLAR, 0.012) if self.fine else FIGURE_ROWS
        heights = [bottom, *(each for each in between if bottom < each < top), top]
        span = max(end - start for start, end in arcs)
        columns = int(np.ceil(span / (4 if self.fine else 11.25))) + 1
        rings, shades = [], []
        for height in heights:
            first, last = mix(arcs[1], arcs[0], (height - bottom) / (top - bottom))
            angles = np.linspace(first, last, columns)
            ridges = np.cos(np.radians(angles) * 8) * (0.7 + 0.3 * np.cos(np.radians(angles) * 3))
            depth = folds * (0.25 + float(ramp(1.1, 0.4, height)))
            rings.append([self.spot(height + tatter * ridge * (height == bottom), angle,
                                    lift + depth * ridge) for angle, ridge in zip(angles, ridges)])
            # A figure has too few points for light alone to show its folds.
            contrast = min(20 * depth, 0.3) if self.fine else min(45 * depth, 0.42)
            shades.append(np.outer(1 + contrast * ridges, colour))
        layer = loft(rings, array(shades), closed=False)
        return mottle(roughen(layer, 30, 0.003), 70) if self.fine else mottle(layer, 9, 0.2)

    def legs(self, colour: Array, boots: Array = LEATHER, top: float = 0.36) -> None:
        """Trousers, tucked into boots that high. With no `top`, only the feet show."""
        girth = self.build.girth**0.7
        x = 0.1 * girth
        parts = [foot(boots).placed(move((x * 1.2, 0, 0)))]
        if top:
            path = [(x * 1.2, 0.01, 0.07), (x * 1.15, 0.015, top), (x * 1.15, 0.015, top + 0.002),
                    (x * 1.1, -0.015, 0.52), (x * 0.7, 0, 0.92)]
            parts.append(tube(path, array((0.045, 0.07, 0.058, 0.072, 0.088)) * girth, 9,
                              [boots, boots * 1.3, colour * 0.6, colour, colour]))
        self.add(both_sides(parts))

    def arm(self, side: str, elbow: Point, grip: Point, colour: Array, held: Sequence[Part] = (),
            rolled: bool = False, cuff: float = 0.045, waves: bool = False) -> None:
        """Places are given as for the left arm, and what it holds about the middle of the fist."""
        flip = scale((1 if side == "L" else -1, 1, 1))
        girth, bend = self.build.girth**0.8, array(elbow)
        shoulder = self.spot(1.38, 90, -0.02)
        forwards = unit(array(grip) - bend)
        wrist = grip - forwards * 0.055
        path = [shoulder + (-0.075, 0, 0.012), shoulder + (-0.005, 0, -0.008),
                mix(shoulder, bend, 0.45), mix(shoulder, bend, 0.88), mix(bend, wrist, 0.15),
                mix(bend, wrist, 0.2), wrist, wrist + forwards * 0.002]
        lower = self.skin if rolled else colour
        radii = array((0.04, 0.06, 0.064, 0.054, 0.058, 0.048, 0.032 if rolled else cuff, 0.01))
        sleeve = tube(path, radii * girth, 24 if self.fine else 10, [colour] * 5 + [lower] * 3)
        pull = ramp(-0.02, 0.06, (sleeve.points - bend) @ forwards) * ramp(
            1.3, 1.2, sleeve.points[:, 2])
        bone = f"forearm.{side}"
        self.elbows[bone] = bend * flip.diagonal()[:3]
        self.parts.append(mottle(sleeve, 12).placed(flip).weighted({"chest": 1 - pull, bone: pull}))
        edge = mix(bend, wrist, 0.2 if rolled else 0.97)
        roll = torus((0.054 if rolled else cuff) * girth, 0.014 if rolled else 0.008, colour * 0.7,
                     10, 4).placed(aim(edge, forwards))
        thumb = (-1, 0, 0) if waves else (0, -0.3, 1)
        hand = place(bare_hand(self.skin, waves),
                     aim(grip, forwards, thumb) @ scale(1.1 * girth**0.6))
        self.parts += attach(place([roll, *hand, *place(held, move(grip))], flip), bone)


def bare_hand(skin: Array, spread: bool) -> list[Part]:
    """It points along z, with the thumb towards y."""
    sections = ((-0.075, 0.022, 0.025), (-0.05, 0.02, 0.027), (-0.02, 0.02, 0.04),
                (0.016, 0.015, 0.043), (0.028, 0, 0.03))
    palm = loft([circle(1, 8, height) * (depth, width, 1) + (0.2 * (height + 0.075), 0, 0)
                 for height, depth, width in sections], skin)
    paths: list[Points] = [
        [(0.004, 0.018, -0.045), (-0.006, 0.046, -0.02), (-0.012, 0.062, 0.006),
         (-0.012, 0.07, 0.026), (-0.012, 0.072, 0.031)] if spread else
        [(0.004, 0.018, -0.045), (-0.012, 0.042, -0.022), (-0.026, 0.046, 0.002),
         (-0.034, 0.032, 0.02), (-0.035, 0.027, 0.024)]]
    for y, size in ((0.031, 0.96), (0.0105, 1), (-0.0105, 0.95), (-0.031, 0.82)):
        joints = ([(0.018, 0, 0.012), (0.018, 0.2 * y, 0.05), (0.012, 0.45 * y, 0.078),
                   (0.005, 0.6 * y, 0.098), (0.003, 0.6 * y, 0.104)] if spread else
                  [(0.02, 0, 0.01), (0.008, 0, 0.042), (-0.02, 0, 0.04), (-0.03, 0, 0.016),
                   (-0.029, 0, 0.01)])
        paths.append(array(joints) * size + (0, y, 0))
    shades = [skin, skin * KNUCKLE, skin, skin * KNUCKLE, skin]
    return [palm, *(tube(path, array((1.05, 1, 0.92, 0.75, 0)) * girth, 5, shades)
                    for path, girth in zip(paths, (0.0145, *[0.0112] * 4)))]


def foot(colour: Array) -> Part:
    outline = ((-1, 0), (1, 0), (0.9, 0.65), (0, 1), (-0.9, 0.65))
    sections = ((0.075, 0, 0), (0.065, 0.045, 0.11), (-0.04, 0.052, 0.12), (-0.14, 0.056, 0.06),
                (-0.2, 0, 0.02))
    return loft([[(x * width - 0.2 * y, y, z * rise) for x, z in outline]
                 for y, width, rise in sections], colour)
