"""Right hands and their forearms, in metres.

A fist holds a grip that runs up the z axis, with its knuckles toward +y and its back toward +x.
An open hand has its fingers up and its palm toward +y.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from kit.clay import Clay, egg, limb
from kit.paint import mottle, occlude
from kit.palette import BONE, BRASS, BRONZE, CLOTH, LEATHER, STEEL, rgb
from kit.part import Part, place
from kit.shapes import ball, lathe, loft, torus
from kit.space import Array, Point, aim, array, circle, mix, ramp, scale, unit

GLOVE = rgb("5c4634")
SKIN = rgb("b08a72")
ROBE = rgb("33406a")
CELL = 0.0026
FOREARM_LENGTH = 0.9


@dataclass(frozen=True)
class Limb:
    """The parts follow the bones `hand` and `forearm`, and some perhaps `fingers`."""

    parts: list[Part]
    wrist: Array
    #: A unit vector, from the wrist.
    to_elbow: Array

    def mirrored(self) -> "Limb":
        flip = array((-1, 1, 1))
        return Limb(place(self.parts, scale(flip)), self.wrist * flip, self.to_elbow * flip)


def _sleeve(colour: Point, start: float, girth: float) -> Part:
    """Along +z from the wrist, in slanting folds."""
    rings = []
    for along in (*(start + array((0, 0.03, 0.07, 0.12, 0.2))), 0.48, FOREARM_LENGTH):
        ring = circle(girth + 0.05 * min(along, 0.3), 10, along)
        ring[:, :2] *= 1 + 0.1 * np.sin(np.arange(10) * 1.9 + along * 55)[:, None]
        rings.append(ring)
    return mottle(loft(rings, colour), 30, 0.5)


def _gauntlet_cuff() -> list[Part]:
    cuff = lathe([(0.028, -0.004), (0.034, 0.004), (0.034, 0.02), (0.031, 0.024), (0.038, 0.06),
                  (0.049, 0.1), (0.036, 0.1)], 12,
                 [LEATHER, LEATHER * 1.3, LEATHER * 1.3, GLOVE * 0.6, GLOVE, GLOVE * 1.1, LEATHER])
    rim = lathe([(0.047, 0.088), (0.052, 0.096), (0.049, 0.106)], 12,
                [BRONZE * 0.3, BRONZE * 1.1, BRONZE * 0.4])
    rivets = [ball(spot, 0.0048, BRASS * 1.3, 4) for spot in circle(0.039, 7, 0.062)]
    return [cuff, *(part.made_of("metal") for part in (rim, *rivets)),
            _sleeve(CLOTH * 1.3, 0.09, 0.036)]


def _bandage() -> list[Part]:
    turns = np.arange(9)
    wrap = lathe(np.stack([0.031 + 0.001 * turns + 0.002 * (turns % 2), 0.012 * turns], 1), 10,
                 BONE * (0.45 + 0.3 * (turns % 2))[:, None])
    return [wrap, _sleeve(CLOTH * 1.3, 0.09, 0.038)]


def _robe_cuff() -> list[Part]:
    bracer = lathe([(0.027, 0), (0.031, 0.006), (0.034, 0.07)], 12, LEATHER * 1.4)
    hem = lathe([(0.034, 0.07), (0.05, 0.04), (0.054, 0.046), (0.052, 0.066)], 12,
                [ROBE * 0.3, BRONZE * 0.5, BRASS * 0.8, BRONZE * 0.4])
    return [bracer, hem.made_of("metal"), _sleeve(ROBE, 0.06, 0.044)]


def _joined(hand: list[Part], forearm: list[Part], wrist: Point, to_elbow: Point) -> Limb:
    """Shades them together, and lets the flesh bend between the two bones."""
    joint, way = array(wrist), unit(to_elbow)
    parts = occlude([*hand, *place(forearm, aim(joint, way))], reach=0.035, darkest=0.2)
    bound = []
    for part in parts[:len(hand)]:
        pull = ramp(-0.03, 0, (part.points - joint) @ way)
        curl = part.weights.get("fingers", 0 * pull)
        bound.append(part.weighted(part.weights | {"forearm": pull, "hand": 1 - pull - curl}))
    return Limb([*bound, *(part.on("forearm") for part in parts[len(hand):])], joint, way)


def _clenched(colour: Array, clasp: float, triangles: int) -> tuple[Part, list[Array]]:
    """Fingers round a grip of the radius `clasp`, and where their knuckles are."""
    clay = Clay(colour, 0.012)
    clay.add(egg((0.027, -0.018, -0.002), (0.018, 0.043, 0.043)))
    clay.add(limb([(0.022, -0.04, -0.008), (0.02, -0.085, -0.024)], (0.027, 0.024)), 0.016)
    clay.add(egg((0.003, -0.036, -0.022), (0.018, 0.022, 0.021)))
    clay.add(egg((0, -0.04, 0.014), (0.021, 0.024, 0.026)))
    knuckles = []
    for height, girth in ((0.033, 0.0112), (0.011, 0.0116), (-0.011, 0.011), (-0.032, 0.0098)):
        out = clasp + girth
        joints = array([(0.031, 0.018, height), (-0.002, out + 0.009, height + 0.002),
                        (-out, 0.015, height), (-out + 0.003, -0.009, height - 0.003)])
        clay.add(limb(joints, girth * array((1.1, 1.03, 0.95, 0.85))), 0.002, colour * 1.15)
        knuckles.append(joints[0])
    clay.add(limb([(0.004, -0.042, 0.02), (-0.016, -0.029, 0.045), (-clasp - 0.016, -0.004, 0.05),
                   (-clasp - 0.016, 0.016, 0.043)], (0.018, 0.0138, 0.012, 0.0098)), 0.004,
             colour * 1.2)
    return mottle(clay.part(CELL, triangles), 45, 0.2), knuckles


@cache
def gloved_fist(triangles: int = 900) -> Limb:
    glove, knuckles = _clenched(GLOVE, 0.016, triangles)
    studs = [ball(spot + array((0.009, 0.006, 0)), 0.0075, STEEL, 4).made_of("metal")
             for spot in knuckles]
    return _joined([glove, *studs], _gauntlet_cuff(), (0.02, -0.07, -0.018), (0.05, -1, -0.4))


def bare_fist() -> Limb:
    return _joined([_clenched(SKIN, 0.007, 900)[0]], _bandage(), (0.02, -0.066, -0.014),
                   (0, -1, -0.15))


KNUCKLE_LINE = 0.042


def open_hand() -> Limb:
    """In a glove that leaves the fingers bare."""
    clay = Clay(GLOVE * 0.8, 0.012)
    clay.add(egg((0, 0, 0.004), (0.043, 0.016, 0.05)))
    clay.add(limb([(0, 0, -0.03), (0, -0.002, -0.07)], (0.023, 0.024)), 0.018)
    clay.add(egg((-0.022, 0.01, -0.018), (0.02, 0.015, 0.026)))
    clay.add(egg((0.025, 0.006, -0.012), (0.016, 0.013, 0.032)))
    fingers = [(-0.03, 0.042, -0.22, 0.08), (-0.009, 0.047, -0.04, 0.088),
               (0.012, 0.044, 0.14, 0.082), (0.031, 0.035, 0.42, 0.064)]
    paths = [array([(x + splay * reach * along, bow * reach, z + reach * along)
                    for along, bow in ((0, -0.03), (0.45, 0.02), (0.74, 0.16), (0.94, 0.36))])
             for x, z, splay, reach in fingers]
    paths.append(array([(-0.024, 0.006, -0.026), (-0.05, 0.016, -0.004), (-0.066, 0.026, 0.018),
                        (-0.076, 0.03, 0.038)]))
    for path in paths:
        clay.add(limb(path, (0.0105, 0.0102, 0.009, 0.0074)), 0.003, SKIN)
        clay.add(limb([path[0], mix(path[0], path[1], 0.5)], (0.013, 0.0118)), 0.003)
    hand = mottle(clay.part(CELL, 1300), 45, 0.2)
    ring = torus(0.0105, 0.003, BRASS * 1.5, 8).placed(
        aim(mix(paths[2][0], paths[2][1], 0.9), paths[2][1] - paths[2][0]))
    boss = [torus(0.014, 0.003, BRASS * 1.4, 10).made_of("metal"),
            ball((0, 0, 0), (0.012, 0.012, 0.006), rgb("3a78b8"), 6).made_of("metal").creased()]
    parts = [hand, ring.made_of("metal"), *place(boss, aim((0, -0.016, 0.008), (0, -1, 0)))]
    curled = [part.weighted({"fingers": ramp(KNUCKLE_LINE - 0.004, KNUCKLE_LINE + 0.045,
                                             part.points[:, 2])}) for part in parts]
    return _joined(curled, _robe_cuff(), (0, -0.002, -0.052), (0, -0.25, -1))
