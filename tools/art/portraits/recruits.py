"""The faces that a new hero may take, besides the ready-made four."""

import math

import numpy as np

from kit.paint import mottle, noise, stain, tint
from kit.palette import BONE, LEATHER, STEEL, WOOD, rgb
from kit.part import Part, both_sides
from kit.shapes import ball, prism, torus, tube
from kit.space import Array, aim, bezier, move, ramp, turn
from portraits import attire, headgear
from portraits.face import Face
from portraits.hair import Hair, over_scalp
from portraits.heroes import scarred
from portraits.sitter import Sitter

CENTRE = (0, -0.04, -0.004)


def bearded(head: Part) -> Array:
    """From 0 to 1 for each point: how thickly a beard would grow there."""
    x, y, z = head.points.T
    cheek_line = -0.046 + 0.05 * ramp(0.04, 0.075, abs(x))
    mouth = ramp(0.8, 1.1, np.hypot(x / 0.027, (z + 0.063) / 0.0105))
    return (ramp(0.004, -0.004, z - cheek_line) * mouth * ramp(0.005, -0.01, y)
            * ramp(-0.125, -0.105, z))


def freckled(head: Part, colour: Array) -> Part:
    x, _, z = head.points.T
    across_the_nose = ramp(1, 0.5, np.hypot(x / 0.075, (z + 0.02) / 0.032))
    return tint(head, colour, 0.8 * across_the_nose * ramp(0.3, 0.55, noise(head.points, 420, 1)))


def earring(side: float, radius: float) -> Part:
    ring = torus(radius, 0.0017, attire.GOLD, 20, 6).made_of("metal")
    return ring.placed(move((0.076 * side, 0, -0.033 - radius)) @ turn(x=90, z=30 * side))


def brannoc() -> Sitter:
    face = Face(rgb("74482e"), rgb("684018"), jaw=1.12, nose_width=1.5, nose_length=0.95, brow=1.3,
                lips=1.3, eye_opening=0.9, age=0.8)
    head, hair = face.sculpted(), Hair(rgb("b4b0a8"), 6)
    beard = bearded(head)
    head = tint(head, hair.colour * 0.2, 0.8 * beard)
    return Sitter(face, head, (-0.2, -1, 0),
                  [*hair.brows(head, 0.004, 0.005, 0.002),
                   *hair.bristles(head, beard > 0.8, 3600, 0.009, 0.0007),
                   *headgear.mail_coif(), *headgear.nasal_helm()],
                  CENTRE, (-0.26, -1, 0.02), 0.27, "506074")


def edda() -> Sitter:
    face = Face(rgb("d0a890"), rgb("78909c"), jaw=0.9, nose_width=0.95, nose_length=1.1, brow=0.7,
                lips=0.75, eye_opening=0.85, eye_tilt=-0.0008, age=1.15, smile=0.0025, cheeks=0.2)
    head = face.sculpted()
    wimple = mottle(headgear.coif(rgb("c4bca8"), 0.1).part(0.0025), (25, 25, 150), 0.3)
    return Sitter(face, head, (0.2, -1, 0.02),
                  [*Hair(rgb("a09890"), 7).brows(head, 0.0026, -0.002), wimple,
                   headgear.mantle(rgb("2c4450")), *headgear.sun((0, -0.104, 0.074), 0.024)],
                  CENTRE, (0.24, -1, 0.03), 0.255, "907838")


def fenn() -> Sitter:
    face = Face(rgb("b8885c"), rgb("80601c"), jaw=0.93, nose_width=0.95, nose_length=1.2, brow=1.05,
                lips=0.85, eye_opening=0.85, eye_tilt=0.002, smile=0.003)
    head, hair = scarred(face.sculpted(), 0.034, -0.012, 0.04, "7c4034"), Hair(rgb("201818"), 8)
    beard, across = bearded(head), abs(head.points[:, 0])
    head = tint(head, hair.colour * 2, 0.4 * beard)
    goatee = (beard > 0.8) & (across < 0.028) & (head.points[:, 1] < -0.055)
    mane = [strand for y in np.linspace(0.012, 0.08, 9) for strand in hair.lock(
        [(0.066, y, 0.04), (0.095, y, -0.01), (0.06, y, -0.05),
         (hair.dice.uniform(0.08, 0.11), y - 0.01, -0.085)], 0.009)]
    blade = prism([(-0.011, 0), (0.011, 0), (0.009, 0.07), (0, 0.115), (-0.009, 0.07)], 0.003,
                  STEEL * 1.6).placed(aim((0.075, -0.1, -0.16), (0.3, 0, 1)))
    return Sitter(face, head, (0.0, -1, 0),
                  [*hair.brows(head, 0.0038, 0.006),
                   *hair.bristles(head, goatee, 900, 0.008, 0.0006), *both_sides(mane),
                   headgear.bandana(rgb("7c2820")), *headgear.eye_patch(), earring(-1, 0.01),
                   attire.shoulders(rgb("28242c")), *attire.forged([blade])],
                  CENTRE, (-0.27, -1, 0.04), 0.255, "28585c")


def hale() -> Sitter:
    face = Face(rgb("bc8460"), rgb("688048"), jaw=1.08, nose_width=1.15, nose_length=1.3, brow=1.3,
                lips=0.8, eye_opening=0.7, age=0.55)
    head, hair = face.sculpted(), Hair(rgb("6c4828"), 9)
    beard = bearded(head)
    head = tint(head, hair.colour * 0.7, 0.45 * beard)
    whiskers = (beard > 0.5) & (abs(head.points[:, 0]) > 0.047) & (head.points[:, 2] > -0.07)
    mane = [strand for y in np.linspace(-0.03, 0.07, 12) for strand in hair.lock(
        [(0.066, y, 0.05), (0.088, y, 0.02), (0.078, y + 0.01, -0.01 - 0.7 * y)], 0.008)]
    stave = bezier([(0.07, 0, -0.2), (0.15, 0, -0.06), (0.108, 0, 0.06)], 16)
    bow = [mottle(tube(stave, np.linspace(0.011, 0.005, 16), 8, WOOD), 60),
           tube([stave[-1], (0.06, 0, -0.2)], 0.001, 4, BONE)]
    return Sitter(face, head, (-0.1, -1, 0),
                  [*hair.brows(head, 0.005, 0.006, 0.003),
                   *hair.moustache(0.048, 0.016), *both_sides(mane), *bow,
                   *hair.bristles(head, whiskers, 900, 0.013, 0.0008),
                   *headgear.feathered_cap(rgb("4c5428"), Hair(rgb("c87838"), 9)),
                   attire.shoulders(LEATHER * 1.5)], CENTRE, (-0.22, -1, 0.02), 0.27, "686830")


def isolde() -> Sitter:
    face = Face(rgb("7c4c34"), rgb("9870d0"), jaw=0.86, nose_width=0.98, nose_length=0.78, brow=0.6,
                lips=1.3, lashes=1.9, eye_tilt=0.0026, smile=0.001)
    head, hair, plum = face.sculpted(), Hair(rgb("bcbcc8"), 10), rgb("44204c")
    head = stain(head, (0.038, -0.074, 0.005), (0.026, 0.04, 0.012), plum, 0.75, pair=True)
    return Sitter(face, head, (0.15, -1, 0.02),
                  [*hair.parted(0.19, 0.005),
                   *Hair(hair.colour * 0.5, 10).brows(head, 0.0022, 0.003),
                   *headgear.circlet((0.35, 0.12, 1)), *headgear.standing_collar(plum),
                   attire.shoulders(plum)], CENTRE, (0.2, -1, 0.02), 0.26, "583c8c")


def jory() -> Sitter:
    face = Face(rgb("d8a888"), rgb("58381c"), jaw=1.04, nose_width=1.2, nose_length=0.8, brow=0.85,
                eye_opening=0.98, eye_tilt=0, smile=0.004, cheeks=0.8)
    head, hair = freckled(face.sculpted(), rgb("985830")), Hair(rgb("94501c"), 11)
    tonsure = []
    for angle in np.linspace(-2.3, 2.3, 130):
        x, y = math.sin(angle), -math.cos(angle)
        low = 0.22 - 0.17 * angle**2 * 0.6 + hair.dice.uniform(-0.07, 0.05)
        lift = hair.dice.uniform(0.006, 0.014)
        tonsure += hair.tress(over_scalp((x, y, 1.25), (x, y, low), lift), 0.0045, 5)
    return Sitter(face, head, (-0.15, -1, 0.08),
                  [*hair.brows(head, 0.0036, -0.002),
                   *tonsure, headgear.cowl(rgb("5c4028")),
                   *headgear.sun((-0.01, -0.112, -0.128), 0.017)],
                  (0, -0.04, -0.008), (-0.24, -1, 0.1), 0.27, "40607c")


def maud() -> Sitter:
    face = Face(rgb("d0a080"), rgb("68a0b8"), jaw=1.0, nose_width=0.95, nose_length=0.9, brow=0.85,
                lips=1.05, eye_opening=0.88, lashes=1.5, eye_tilt=0.002, smile=-0.0012)
    head, hair = face.sculpted(), Hair(rgb("b89048"), 12)
    x, _, z = head.points.T
    band = ramp(0.016, 0.012, abs(z + 0.001 + 0.004 * noise(head.points, 150)))
    chin = ramp(0.004, 0.0025, abs(x)) * (z < -0.069) * (z > -0.102)
    head = tint(head, rgb("701814"), 0.85 * np.maximum(band * (abs(x) > 0.008), chin))
    braid = hair.braid([(0.066, -0.035, 0.04), (0.078, -0.06, -0.06), (0.058, -0.1, -0.19)], 0.0125,
                       5)
    return Sitter(face, head, (0.15, -1, 0.08),
                  [*both_sides(braid),
                   *Hair(hair.colour * 0.4, 12).brows(head, 0.003, 0.008),
                   *headgear.wolf_pelt(Hair(rgb("74706c"), 13)), attire.shoulders(LEATHER)],
                  (0, -0.05, 0.02), (0.24, -1, 0.1), 0.285, "6c3028")


def tobias() -> Sitter:
    face = Face(rgb("9c6840"), rgb("402410"), jaw=0.98, nose_width=1.15, nose_length=1.5, brow=1.1,
                eye_opening=0.95, lashes=1.3, eye_tilt=-0.0005, age=0.4, smile=0.001)
    head, hair = face.sculpted(), Hair(rgb("302a2a"), 14)
    head = tint(head, hair.colour * 0.6, 0.85 * bearded(head))
    beads = [ball((x, -0.1 + 6 * x**2, -0.155 + 7 * x**2), 0.006, attire.GOLD, 10).made_of("metal")
             for x in np.linspace(-0.08, 0.08, 15)]
    return Sitter(face, head, (0.2, -1, 0),
                  [*hair.brows(head, 0.0045, 0.001, 0.002),
                   *hair.bristles(head, bearded(head) > 0.8, 1500, 0.012, 0.0008),
                   *hair.beard(0.9, 0.06, 0.035), *hair.moustache(0.05, 0.006),
                   *headgear.turban(rgb("b88c44")), *headgear.spectacles(), *beads,
                   attire.shoulders(rgb("205054"))], (0, -0.04, 0), (0.28, -1, 0), 0.28, "2c6460")


SITTERS = (brannoc, edda, fenn, hale, isolde, jory, maud, tobias)
