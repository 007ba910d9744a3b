"""Hands, toes, teeth, eyes and ribs, for any creature."""

import math
from dataclasses import dataclass

import numpy as np

from creatures.puppet import Stance
from kit.model import Socket
from kit.palette import BONE
from kit.part import Part, both_sides, place
from kit.shapes import ball, loft, spike, tube
from kit.space import (Array, Point, Points, aim, array, bezier, carry, circle, mirror, move, scale,
                       turn)

#: Where a haft passes through a fist of size 1.
GRIP = (0, -0.3, 0.92)
#: Glowing eyes go out by sinking into the head.
EYES_OUT: Stance = {"move:eyes": (0, 0.06, 0)}


@dataclass(frozen=True)
class Hand:
    """A left hand, sized by the length of its palm. Other lengths are in palms."""

    size: float
    skin: Point
    nail: Point
    #: Degrees at each knuckle; about 65 makes a fist.
    curl: float = 65
    #: Degrees between neighbouring fingers.
    spread: float = 0
    finger: float = 1.15
    girth: float = 0.13
    claw: float = 0.15

    def frame(self, wrist: Point, direction: Point, back: Point) -> Array:
        return array(aim(wrist, direction, back) @ scale(self.size))

    def parts(self, wrist: Point, direction: Point = (0, -1, 0),
              back: Point = (1, 0, 0)) -> list[Part]:
        """By default it reaches forwards with the thumb up, as if round an upright haft."""
        sections = ((0.22, 1.4, -0.25), (0.42, 1.7, 0.35), (0.52, 1.25, 0.98), (0, 0, 1.08))
        palm = loft([circle(1, 6, height) * (width, depth * self.girth, 1)
                     for width, depth, height in sections], self.skin)
        digits = [self._digit(move((0.26 * rank, 0, 0.92)) @ turn(y=self.spread * rank),
                              1 - 0.1 * abs(rank + 0.3), self.curl)
                  for rank in (-1.5, -0.5, 0.5, 1.5)]
        digits.append(self._digit(move((-0.3, -0.1, 0.25)) @ turn(x=25, y=-35 - self.spread, z=50),
                                  0.75, self.curl * 0.5))
        return place([palm, *digits], self.frame(wrist, direction, back))

    def grip(self, wrist: Point) -> Array:
        return carry(self.frame(wrist, (0, -1, 0), (1, 0, 0)), GRIP)

    def _digit(self, root: Array, share: float, curl: float) -> Part:
        path, frame = [root[:3, 3]], root @ turn(x=-0.4 * curl)
        for bone in (0.42 * self.finger, 0.33 * self.finger, 0.25 * self.finger, self.claw):
            frame = frame @ turn(x=curl) @ move((0, 0, bone * share))
            path.append(frame[:3, 3])
        colours = [self.skin, array(self.skin) * 1.25, self.skin, array(self.nail) * 0.7, self.nail]
        return tube(path, self.girth * array((1.1, 1.15, 0.95, 0.8, 0)), 4, colours)


def toes(ball_of_foot: Point, reach: float, girth: float, skin: Point, nail: Point) -> list[Part]:
    """Three clawed toes that fan forwards."""
    path = array([(0, 0.15, 0.1), (0, -0.35, 0.2), (0, -0.65, 0.1), (0, -1, -0.12)]) * reach
    toe = tube(path, girth * array((1, 1.1, 0.75, 0)), 4, [skin, skin, array(nail) * 0.6, nail])
    return [toe.placed(move(array(ball_of_foot) + (1.5 * girth * rank, 0, 0)) @ turn(z=17 * rank))
            for rank in (-1, 0, 1)]


def teeth(gum: Points, lengths: Point, girth: float, colour: Point = BONE * 1.25) -> list[Part]:
    """Spaced along the left half of a curved gum, and mirrored. Negative lengths hang down."""
    roots = bezier(gum, len(lengths))
    return both_sides(spike(root, root + (0, -0.12 * abs(reach), reach), girth,
                            [array(colour) * 0.7, colour], 3)
                      for root, reach in zip(roots, lengths))


def glowing_eyes(left: Point, radii: Point, colour: Point, slant: float = 0) -> list[Part]:
    eye = ball((0, 0, 0), radii, colour, 6).made_of("glow").on("eyes")
    return both_sides([eye.placed(move(left) @ turn(y=-slant))])


def eye_sockets(head: Array, left: Point) -> dict[str, Socket]:
    return {"eye.L": Socket(carry(head, left), "head"),
            "eye.R": Socket(carry(head, mirror(left)), "head")}


def rib(centre: Point, width: float, depth: float, gap: float, girth: float,
        droop: float) -> list[Part]:
    """A pair, from the back round to `gap` degrees short of the front, where they turn up."""
    angles = np.linspace(math.radians(gap), math.radians(165), 7)
    sag = -droop * np.sin(np.linspace(0.22, 1, 7) ** 0.8 * math.pi)
    path = np.stack([width * np.sin(angles), -depth * np.cos(angles), sag], 1) + centre
    colours = [BONE * shade for shade in (1, 1.15, 1.1, 0.9, 0.7, 0.6, 0.6)]
    return both_sides([tube(path, girth * array((0.55, 1, 1.1, 1, 1, 0.9, 0.6)), 4, colours)])
