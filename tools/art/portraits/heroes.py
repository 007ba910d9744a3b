"""The four heroes, each posed for the camera."""

import numpy as np

from kit.paint import stain, tint
from kit.palette import BONE, STEEL, WOOD, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, prism, torus, tube
from kit.space import aim, array, length, move, ramp, turn
from portraits import attire
from portraits.face import Face
from portraits.hair import Hair
from portraits.sitter import Sitter


def scarred(head: Part, x: float, z: float, reach: float, colour: str) -> Part:
    """A slanting cut about that spot on the face."""
    across = head.points[:, 0] - x - 0.25 * (head.points[:, 2] - z)
    away = length(np.stack([across / 0.0022, (head.points[:, 2] - z) / reach], 1))
    return tint(head, rgb(colour), 0.85 * ramp(1, 0.4, away))


def asha() -> Sitter:
    view = (0.36, -1, 0.04)
    face = Face(rgb("a8704c"), rgb("a07020"), jaw=0.95, nose_width=0.92, nose_length=0.9, brow=0.7,
                lips=1.15, lashes=1.5, eye_tilt=0.0018)
    head, hair = scarred(face.sculpted(), 0.036, -0.026, 0.02, "d0987c"), Hair(rgb("241814"), 1)
    braid = hair.braid([(0.06, 0.02, -0.05), (0.085, -0.05, -0.11), (0.06, -0.12, -0.2)], 0.016,
                       3.5)
    mane = [strand for y in np.linspace(0.01, 0.08, 7) for strand in hair.lock(
        [(0.06, y, 0), (0.085, y, -0.06), (0.07, y, -0.14)], 0.013)]
    return Sitter(face, head, (0.26, -1, 0.04),
                  [*hair.brows(head, 0.0028, 0.005), *braid,
                   *both_sides(mane), *attire.winged_helm(), *attire.plate_collar()],
                  (0, -0.04, -0.008), view, 0.27, "7a2c20")


def dorran() -> Sitter:
    face = Face(rgb("c88c6c"), rgb("4080a8"), jaw=1.2, nose_width=1.45, nose_length=1.05, brow=1.5,
                lips=0.95, eye_opening=0.82, age=0.6)
    head, hair, fur = face.sculpted(), Hair(rgb("a04418"), 2), Hair(rgb("6c6054"), 3)
    x, z = head.points[:, 0], head.points[:, 2]
    stripes = ramp(0.1, 0.4, np.sin((x - 0.12 * z) * 330 - 0.6)) * (abs(x - 0.036) < 0.026)
    head = tint(head, rgb("284c7c"), 0.85 * stripes * ramp(-0.04, -0.02, z))
    head = stain(head, (0.04, -0.04, -0.085), (0.07, 0.08, 0.055), hair.colour * 0.4, pair=True)
    crest = []
    for angle in np.linspace(0.6, 2.2, 16):
        outwards = array((0, -np.cos(angle), np.sin(angle)))
        for side in (-0.014, 0, 0.014):
            root = outwards * 0.09 + (side, 0.01, 0.025)
            crest += hair.lock([root, root + 0.03 * outwards,
                                root + 0.04 * outwards + (0, 0.03, 0.01)],
                               0.007)
    pelt = []
    for spread, depth in fur.dice.uniform((0.07, -0.05), (0.2, 0.07), (70, 2)):
        root = array((spread, depth, -0.08 - 0.3 * spread + 0.4 * depth))
        pelt += fur.lock([root, root + (0.012, -0.015, 0.025), root + (0.04, -0.03, 0.01)], 0.009,
                         5)
    plait = hair.braid([(0.036, -0.11, -0.08), (0.046, -0.128, -0.12), (0.04, -0.13, -0.2)], 0.01,
                       4)
    ring = torus(0.011, 0.005, attire.GOLD, 16, 8).placed(move((0.043, -0.124, -0.122)))
    axe = place(attire.axe(), move((0.095, 0.07, 0.045)) @ turn(y=18))
    return Sitter(face, head, (-0.2, -1, 0),
                  [*hair.brows(head, 0.0058, 0.008, 0.003),
                   *crest,
                   *hair.beard(1.2, 0.15, 0.08), *hair.moustache(0.05, 0.03),
                   attire.shoulders(rgb("3c2c20")), *attire.studded_band(),
                   *both_sides([*pelt, *plait, ring.made_of("metal"), *axe])],
                  (0, -0.04, -0.016), (-0.28, -1, 0), 0.27, "80501c")


def wren() -> Sitter:
    face = Face(rgb("d4a888"), rgb("48a058"), jaw=0.9, nose_width=0.8, nose_length=0.85, brow=0.75,
                eye_opening=0.92, lashes=1.6, eye_tilt=0.0026)
    head, hair, green = face.sculpted(), Hair(rgb("b08c50"), 4), rgb("34543a")
    head = stain(head, (0.036, -0.074, 0), (0.036, 0.04, 0.016), rgb("382c28"), 0.7, pair=True)
    fringe = []
    for share in np.linspace(0, 1, 12):
        fringe += hair.lock([(-0.03, -0.065, 0.085), (-0.015 + 0.03 * share, -0.108, 0.065),
                             (0.03 + 0.04 * share, -0.095, 0.04),
                             (0.035 + 0.036 * share**0.5, -0.08 + 0.025 * share,
                              0.03 - 0.09 * share)],
                            0.005)
        fringe += hair.lock([(-0.03, -0.065, 0.085), (-0.05, -0.085 + 0.03 * share, 0.06),
                             (-0.075, -0.06 + 0.03 * share, 0.02), (-0.068, -0.05, -0.06)], 0.005,
                            4)
    vane = prism([(0, -0.06), (0.013, -0.035), (0.013, 0), (0, -0.008), (-0.013, 0),
                  (-0.013, -0.035)],
                 0.001, BONE)
    shaft = tube([(0, -0.001, -0.25), (0, -0.001, 0.006)], 0.0028, 6, WOOD)
    arrows = [part.placed(aim((x, 0.06, z), (x, 0, 0.45)))
              for x, z in ((0.108, 0.105), (0.135, 0.07)) for part in (vane, shaft)]
    clasp = ball((0, -0.1, -0.145), (0.014, 0.006, 0.014), STEEL, 16).made_of("metal")
    return Sitter(face, head, (0.05, -1, 0.1),
                  [*fringe,
                   *Hair(hair.colour * 0.2, 4).brows(head, 0.0026, 0.007),
                   *attire.deep_hood(green), attire.veil(rgb("582c28")), attire.shoulders(green),
                   clasp, *arrows], (0.008, -0.04, -0.004), (-0.2, -1, 0.08), 0.245, "38603c")


def oswin() -> Sitter:
    face = Face(rgb("c8a088"), rgb("70a0c0"), jaw=0.98, nose_width=1.12, nose_length=1.45, brow=1.2,
                lips=0.75, eye_opening=0.85, eye_tilt=-0.001, age=1)
    head, hair, blue = face.sculpted(), Hair(rgb("c8c4bc"), 5), rgb("2c3868")
    head = stain(head, (0.03, -0.04, -0.09), (0.07, 0.08, 0.05), hair.colour * 0.5, pair=True)
    mane = [strand for y in np.linspace(-0.015, 0.07, 12) for strand in hair.lock(
        [(0.066, y, 0.05), (0.095, y, 0), (0.07, y, -0.06),
         (hair.dice.uniform(0.085, 0.12), y - 0.02, -0.13)], 0.009)]
    return Sitter(face, head, (0.25, -1, 0),
                  [*hair.brows(head, 0.0052, 0.002, 0.008),
                   *hair.beard(1, 0.2, 0.055), *hair.moustache(0.045, 0.055), *both_sides(mane),
                   *attire.pointed_hat(blue), attire.shoulders(blue)],
                  (0, -0.04, -0.012), (0.3, -1, -0.02), 0.27, "34488c")


SITTERS = (asha, dorran, wren, oswin)
