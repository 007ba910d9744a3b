"""The abbess: the cult's head, a black column under white wings, who has sewn her mouth shut."""

import numpy as np

from creatures.anatomy import Hand, eye_sockets, glowing_eyes
from creatures.cloth import drape, following_arms
from creatures.folk.abbess_clips import BELLS, FIST, GRIP, JOINTS, PORCELAIN, PUPPET, clips
from creatures.folk.costume import by_height, lined, metal, strip, wide_sleeve
from kit.clay import Clay, egg, limb
from kit.model import Model, Socket
from kit.paint import mottle, stain
from kit.palette import BRASS, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, lathe, loft, spike, torus, tube
from kit.space import Point, aim, array, bezier, mix, move, scale
from kit.surface import Surface

HABIT, CRIMSON, STARCH, VIOLET = map(rgb, ("342a3c", "7c1a22", "ccc8c0", "c070ff"))
GOLD = BRASS * 0.9
HEAD = move((0, -0.06, 2.25)) @ scale(1.7)
EYE = (0.031, -0.078, 0.012)
SKIRTS = {"hem": 0.1, "hips": 1.45, "chest": 1.75}
#: Levels of the habit: height, half width, half depth, and the y of the centre.
FALL = [(1.98, 0.17, 0.11, 0), (1.78, 0.165, 0.135, -0.01), (1.52, 0.115, 0.1, 0),
        (1.25, 0.18, 0.15, 0), (0.85, 0.23, 0.2, 0.02), (0.45, 0.29, 0.27, 0.05),
        (0.2, 0.35, 0.35, 0.1), (0.19, 0.352, 0.353, 0.1), (0.14, 0.37, 0.38, 0.12),
        (0.13, 0.372, 0.385, 0.12), (0.01, 0.45, 0.52, 0.2)]


def mask() -> list[Part]:
    clay = Clay(PORCELAIN, 0.012)
    clay.add(egg((0, -0.02, 0.015), (0.068, 0.066, 0.085)))
    clay.add(egg((0, -0.04, -0.045), (0.044, 0.044, 0.056)), 0.025)
    clay.carve(egg((0.032, -0.095, 0.016), (0.024, 0.016, 0.013)), 0.012, pair=True)
    clay.add(limb([(0, -0.082, 0.025), (0, -0.097, -0.022)], (0.005, 0.008)), 0.008)
    clay.add(egg((0, -0.082, -0.054), (0.02, 0.008, 0.009)), 0.005)
    face = stain(clay.part(0.003, 900), (0.045, -0.07, -0.025), 0.03, rgb("c89c9c"), 0.5, pair=True)
    face = stain(face, EYE, (0.032, 0.03, 0.022), rgb("584060"), 0.8, pair=True)
    surface = Surface(face)

    def line(spots: list[tuple[float, float]], radii: float | Point, colour: Point) -> Part:
        return tube(surface.front(spots, 0.001), radii, 3, colour)

    lid = line([(0.012, 0.014), (0.024, 0.009), (0.04, 0.009), (0.055, 0.018)],
               (0.001, 0.007, 0.007, 0.001), SOOT)
    brow = line([(0.01, 0.034), (0.032, 0.044), (0.054, 0.036)], (0.001, 0.002, 0.001), SOOT * 5)
    lips = line([(-0.026, -0.052), (-0.01, -0.055), (0.01, -0.055), (0.026, -0.052)],
                (0.001, 0.0055, 0.0055, 0.001), CRIMSON)
    stitches = [line([(x - 0.002, -0.041), (x, -0.054), (x + 0.002, -0.068)], 0.002, SOOT)
                for x in (-0.018, -0.006, 0.006, 0.018)]
    tear = line([(0.034, 0.004), (0.036, -0.018), (0.034, -0.04)], (0.002, 0.003, 0.001), GOLD)
    eye = surface.front([(0.032, 0.01)], 0.005)[0]
    return [*attach([face, *both_sides([lid, brow]), lips, *stitches, tear], "head"),
            *glowing_eyes(eye, (0.014, 0.005, 0.0038), VIOLET, 6)]


def headdress() -> list[Part]:
    wimple = drape([(0.12, 0, 0, 0), (0.09, 0.075, 0.07, 0), (0, 0.086, 0.07, 0.008),
                    (-0.1, 0.058, 0.055, 0), (-0.19, 0.05, 0.05, 0.025)], 10, HABIT * 0.5, 0)
    mitre = drape([(0.225, 0, 0, -0.02), (0.16, 0.055, 0.05, -0.02), (0.09, 0.085, 0.083, -0.012),
                   (0.085, 0.084, 0.085, -0.012), (0.06, 0.078, 0.082, -0.012)], 8,
                  [STARCH] * 3 + [GOLD] * 2, 0).creased(40)
    jewel = ball((0, -0.092, 0.1), (0.014, 0.01, 0.024), VIOLET, 4).made_of("glow")
    leading = bezier([(0.03, -0.07, 0.1), (0.16, -0.11, 0.2), (0.3, -0.05, 0.12),
                      (0.47, 0.02, 0.265)], 8)
    trailing = bezier([(0.07, 0.02, -0.07), (0.2, 0.04, -0.06), (0.38, 0.04, 0.04),
                       (0.47, 0.02, 0.265)], 8)
    trailing[1:-1:2] += (0.02, 0, -0.035)
    rows = [mix(trailing, leading, share) + (0, depth, 0) for share, depth in (
        (0, 0), (0.08, 0), (0.1, 0), (0.55, 0.03), (1, 0))]
    pleats = np.where(np.arange(8) % 2, 1, 0.72)[:, None]
    wing = loft(rows, array([GOLD * pleats, GOLD * pleats, STARCH * pleats, STARCH * pleats,
                             STARCH * np.ones((8, 1))]), closed=False)
    spar = tube(leading, np.linspace(0.012, 0.003, 8), 3, STARCH * 1.1)
    veil = drape([(0.12, 0.06, 0.07, 0.02), (-0.03, 0.1, 0.07, 0.06), (-0.22, 0.14, 0.09, 0.05)],
                 9, HABIT, 0.08, 0, (90, 270))
    return [*attach([wimple, mitre, jewel, veil], "head"),
            *both_sides(attach([*lined(wing, STARCH * 0.6), spar], "wing.L"))]


def robes() -> list[Part]:
    habit = drape(FALL, 26, [HABIT] * 7 + [GOLD * 0.7] * 2 + [HABIT * 0.7] * 2, 0.1)
    front = [(height, centre - 1.1 * depth - 0.006) for height, _, depth, centre in FALL[1:7]]
    edges = array((-1, -0.8, -0.76, 0.76, 0.8, 1))
    scapular = loft([[(edge * (0.125 - 0.03 * z), y, z) for edge in edges] for z, y in front[::-1]],
                    np.tile([GOLD, GOLD, CRIMSON, CRIMSON, GOLD, GOLD], (6, 1, 1)), closed=False)
    cope = drape([(1.96, 0.23, 0.12, 0.01), (1.6, 0.29, 0.19, 0.03), (0.9, 0.35, 0.28, 0.06),
                  (0.3, 0.43, 0.42, 0.14), (0.02, 0.52, 0.66, 0.26)], 13,
                 [CRIMSON * shade for shade in (0.7, 0.7, 0.55, 0.4, 0.25)], 0.07, 0, (95, 265))
    collar = drape([(2.12, 0.07, 0.07, -0.02), (2.03, 0.12, 0.11, -0.01), (2.0, 0.28, 0.16, 0),
                    (1.9, 0.31, 0.19, 0), (1.87, 0.31, 0.192, 0)], 16,
                   [STARCH * 0.8] * 4 + [GOLD], 0.04, 0.02)
    dial = place([*metal([torus(0.075, 0.012, GOLD, 12, 3)]),
                  lathe([(0.075, 0), (0, 0.004)], 12, STARCH),
                  spike((0, 0, 0.01), (0, 0.066, 0.01), 0.011, SOOT, 3),
                  spike((0, 0, 0.01), (-0.025, 0.04, 0.01), 0.011, SOOT, 3)],
                 aim((0, -0.18, 1.74), (0, -1, 0), (0, 0, 1)))
    girdle = torus(0.125, 0.016, GOLD, 10, 3).placed(move((0, 0, 1.52)) @ scale((1, 0.95, 1)))
    return [*(by_height(part, SKIRTS) for part in (habit, scapular, girdle,
                                                   *lined(cope, CRIMSON * 0.4))),
            following_arms(collar, 0.18, 0.45), *attach(dial, "chest")]


def left_arm() -> list[Part]:
    wrist = array(JOINTS.wrist)
    streamer = strip(wrist + [(0, 0.06, -0.1), (0, 0.07, -0.4), (0, 0.1, -0.68), (0, 0.12, -0.85)],
                     (0.06, 0.075, 0.06, 0), [HABIT, HABIT, CRIMSON, GOLD], (1, -0.8, 0))
    return [*wide_sleeve(JOINTS, 0.058, 0.08, HABIT * 1.2, GOLD), streamer.on("sleeve.L"),
            tube([wrist, wrist + (0, 0.15, 0)], 0.026, 4, PORCELAIN * 0.5).on("forearm.L")]


def crozier() -> list[Part]:
    """Each bell's mouth is tied up in a rag."""
    pole = tube([(0, 0, -1.5), (0, 0, 0), (0, 0, 0.56)], (0.014, 0.022, 0.022), 5,
                [GOLD, HABIT * 2, GOLD])
    knop = lathe([(0.022, 0.4), (0.055, 0.46), (0.024, 0.52), (0.04, 0.56)], 6, GOLD)
    angles, radii = np.linspace(-0.5, 8.2, 15), np.linspace(0.21, 0.06, 15)
    curl = np.stack([radii * np.cos(angles) - 0.17, 0 * angles, 0.76 + radii * np.sin(angles)], 1)
    crook = tube([(0, 0, 0.54), *curl], np.linspace(0.03, 0.016, 16), 4, GOLD)
    bar = tube([(-0.34, 0, 0.46), (0.14, 0, 0.46)], 0.014, 4, GOLD)
    stone = ball((-0.17, 0, 0.76), 0.045, VIOLET, 6).made_of("glow")
    bell = metal([lathe([(0.068, -0.13), (0.046, -0.095), (0.036, -0.025), (0, 0)], 7, GOLD)])
    rag = lathe([(0.03, -0.215), (0.012, -0.18), (0.074, -0.145), (0.06, -0.1)], 6, STARCH * 0.7)
    hung = []
    for x, drop in ((-0.32, 0.06), (-0.21, 0.25), (-0.1, 0.08), (0.12, 0.05)):
        hung += place([*bell, rag, tube([(0, 0, -0.01), (0, 0, drop)], 0.007, 3, CRIMSON)],
                      move(BELLS + (x, 0, -drop)))
    staff = place([pole, stone, *metal([knop, crook, bar], 70)], move(GRIP))
    return attach(staff, "hand.R") + attach(hung, "bells")


def model() -> Model:
    blessing = Hand(0.125, PORCELAIN * 0.8, SOOT * 4, curl=14, spread=9, finger=1.6, girth=0.1,
                    claw=0.45)
    parts = [*place(headdress(), HEAD), *robes(), *both_sides(left_arm()), *crozier(),
             *attach(blessing.parts(JOINTS.wrist, back=(0, 0, -1)), "hand.L"),
             *(part.on("hand.L").mirrored() for part in FIST.parts(JOINTS.wrist))]
    spell = Socket(array(JOINTS.wrist) + (0, -0.14, 0.14), "hand.L")
    return Model([*place(mask(), HEAD), *(mottle(part, 9, 0.18) for part in parts)], PUPPET.bones,
                 clips(), eye_sockets(HEAD, EYE) | {"hand": spell})
