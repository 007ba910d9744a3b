"""The barrow knight: a skeleton in rusted plate, behind a kite shield."""

import numpy as np

from creatures.anatomy import eye_sockets, glowing_eyes, rib
from creatures.cloth import drape
from creatures.folk.barrow_knight_clips import FIST, JOINTS, PUPPET, clips
from creatures.folk.costume import along, lined, metal, shoe, strip
from creatures.skeleton import STAINED, long_bone
from kit.model import Model, Socket
from kit.paint import blotch, mottle
from kit.palette import BONE, BRASS, IRON, LEATHER, RUST, SOOT, STEEL, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, lathe, loft, polygons, prism, spike, tube
from kit.space import aim, array, bezier, mirror, move, scale, turn

PLATE, TRIM = IRON * 0.65, BRASS * 0.45
LIVERY, GRAVE_LIGHT = rgb("28483f"), rgb("60ffc0")
HEAD = move((0, -0.03, 1.7))
EYE = (0.058, -0.118, 0.043)


def rusted(parts: list[Part]) -> list[Part]:
    return metal((blotch(part, RUST * 0.55, 11, 0.45) for part in parts), 35)


def helm() -> list[Part]:
    """The plate over the mouth has rotted away, and one of the two horns is a stump."""
    crown = drape([(0.225, 0, 0, 0), (0.2, 0.125, 0.135, 0), (0.105, 0.155, 0.168, 0),
                   (0.1, 0.163, 0.178, 0), (0.066, 0.163, 0.178, 0)], 10,
                  [PLATE * 1.5, PLATE * 1.6, PLATE, TRIM, TRIM], 0)
    back = drape([(0.07, 0.155, 0.165, 0), (-0.15, 0.16, 0.165, 0)], 7, PLATE, 0, 0, (62, 298))
    cheek = polygons([(0.012, -0.18, 0.02), (0.012, -0.184, -0.035), (0.07, -0.16, -0.05),
                      (0.095, -0.15, -0.19), (0.142, -0.078, -0.15), (0.138, -0.078, 0.03),
                      (0.088, -0.143, 0.015)], [(0, 1, 2, 6), (2, 3, 4, 5, 6)], PLATE * 1.6)
    nasal = strip([(0, -0.135, 0.21), (0, -0.182, 0.1), (0, -0.186, -0.02), (0, -0.186, -0.05)],
                  (0.018, 0.018, 0.018, 0), TRIM)
    dark = lathe([(0, -0.13), (0.12, -0.12), (0.125, 0.08)], 6, SOOT * 0.4)
    tooth = box((0, -0.072, 0), (0.021, 0.016, 0.038), BONE * 1.1)
    grin = [*(tooth.placed(move((0, -0.08, height)) @ turn(z=20 * rank))
              for height, row in ((-0.085, (-2.5, -1.5, -0.5, 0.5, 2.5)), (-0.133, (-2, 0, 1, 2)))
              for rank in row),
            ball((0, -0.08, -0.05), (0.085, 0.085, 0.035), BONE * 0.8, 8),
            tube([(-0.1, -0.06, -0.14), (-0.05, -0.14, -0.17), (0.05, -0.14, -0.17),
                  (0.1, -0.06, -0.14)], 0.024, 4, BONE)]
    curve = bezier([(0.13, 0, 0.13), (0.34, 0, 0.1), (0.29, -0.03, 0.3)], 5)
    horns = [tube(curve, (0.05, 0.046, 0.036, 0.022, 0), 5, [STAINED] * 2 + [BONE] * 3),
             tube(mirror([*curve[:2], curve[1] + (0.035, 0, 0.02)]), (0.05, 0.046, 0), 5, STAINED)]
    rivets = [spike((0, -0.165, 0.083), (0, -0.192, 0.083), 0.016, STEEL).placed(turn(z=36 * rank))
              for rank in (-2, -1, 1, 2)]
    breaths = [ball((0.088 + 0.02 * column, -0.146 + 0.027 * column, -0.02 - 0.032 * row), 0.009,
                    SOOT, 4) for column in (0, 1) for row in (0, 1, 2)]
    steel = [*rusted([crown, back, *both_sides([cheek])]), *metal([nasal, *rivets]),
             *both_sides(breaths)]
    return place(attach([*steel, dark, *grin, *horns], "head")
                 + glowing_eyes(EYE, (0.028, 0.022, 0.013), GRAVE_LIGHT, 8), HEAD)


def trunk() -> list[Part]:
    cuirass = drape([(1.6, 0.1, 0.1, 0), (1.53, 0.11, 0.11, 0), (1.5, 0.23, 0.15, 0),
                     (1.38, 0.25, 0.21, -0.01), (1.29, 0.22, 0.19, -0.01),
                     (1.27, 0.225, 0.195, -0.01)], 10,
                    [TRIM, PLATE * 0.5, PLATE * 1.3, PLATE * 1.5, PLATE, TRIM], 0, 0.025)
    ribs = [*rib((0, 0, 1.25), 0.18, 0.155, 12, 0.018, 0.035),
            *rib((0, 0, 1.185), 0.155, 0.13, 30, 0.017, 0.035)]
    spine = tube(np.linspace((0, 0.04, 1.0), (0, 0.06, 1.3), 8), (0.048, 0.026) * 4, 4,
                 [BONE, STAINED * 0.5] * 4)
    cloak = drape([(1.53, 0.2, 0.15, 0.02), (1.3, 0.3, 0.22, 0.02), (0.9, 0.33, 0.24, 0.03),
                   (0.5, 0.35, 0.25, 0.04)], 9, [LIVERY, LIVERY, LIVERY * 0.7, LIVERY * 0.3], 0.1,
                  0.2, (115, 245))
    fauld = drape([(1.04, 0, 0, 0), (1.06, 0.16, 0.12, 0), (1.0, 0.18, 0.14, 0),
                   (0.99, 0.19, 0.15, 0), (0.88, 0.24, 0.17, 0)], 8,
                  [SOOT, TRIM, TRIM, PLATE, PLATE * 1.3], 0)
    tabard = drape([(1.0, 0.19, 0.16, 0), (0.8, 0.19, 0.21, 0), (0.56, 0.17, 0.22, 0)], 5,
                   [LIVERY * 1.4, LIVERY * 1.4, LIVERY * 0.6], 0.06, 0.09, (-30, 30))
    return [*attach([*rusted([cuirass]), *ribs, *lined(cloak, LIVERY * 0.3)], "chest"),
            *attach([spine, *rusted([fauld]), tabard], "hips")]


def left_limbs() -> list[Part]:
    at = JOINTS
    lames = lathe([(0.15, -0.09), (0.125, -0.03), (0.17, -0.04), (0.16, -0.015), (0.11, 0.06),
                   (0, 0.09)], 7, [PLATE, SOOT, TRIM, PLATE, PLATE * 1.6, PLATE * 1.8])
    pauldron = lames.placed(aim(array(at.shoulder) + (0.04, 0, 0.03), (0.55, 0, 1)) @ scale(1.15))
    flange = prism([(-0.13, 0), (0.13, 0), (0.1, 0.1), (0, 0.13), (-0.1, 0.1)], 0.015, PLATE * 1.4)
    flange = flange.placed(move(array(at.shoulder) + (-0.03, 0, 0.1)) @ turn(y=18) @ turn(z=90))
    vambrace = along(at.elbow, at.wrist, [(-0.25, 0), (0.05, 0.065), (0.65, 0.045), (0.6, 0.085),
                                          (1, 0.04)], 6, PLATE * 1.3)
    tasset = drape([(0.92, 0.11, 0.13, 0), (0.72, 0.125, 0.14, -0.03), (0.69, 0.125, 0.14, -0.03)],
                   5, [PLATE, PLATE * 1.4, TRIM], 0, 0, (-10, 150)).placed(move((0.14, 0, 0)))
    greave = along(at.knee, at.ankle, [(0.05, 0.05), (0.35, 0.078), (0.9, 0.05), (1, 0.07)], 6,
                   PLATE * 1.2)
    poleyn = spike(at.knee, array(at.knee) + (0, -0.12, 0.02), 0.09, [PLATE, PLATE * 2], 6)
    return [*attach([*rusted([pauldron, flange]), long_bone(at.shoulder, at.elbow, 0.027)],
                    "arm.L"),
            *attach(rusted([vambrace]), "forearm.L"), *attach(FIST.parts(at.wrist), "hand.L"),
            *attach([*rusted([tasset]), long_bone(at.hip, at.knee, 0.033)], "thigh.L"),
            *attach(rusted([greave, poleyn]), "shin.L"), *rusted([shoe(at, 0.058, PLATE, 0.16)])]


def shield() -> list[Part]:
    """About the grip. Its charge is a tower."""
    outline = array([(0, -0.74), (0.16, -0.42), (0.27, -0.08), (0.295, 0.2), (0.2, 0.35), (0, 0.4)])
    outline = np.concatenate([outline, outline[-2:0:-1] * (-1, 1)])
    rings = [[(share * x, 0.22 * share * abs(x) - depth, share * z) for x, z in outline]
             for share, depth in ((0, 0.06), (1, 0.07), (1, 0.115), (0.89, 0.12), (0.88, 0.11),
                                  (0.45, 0.11), (0, 0.11))]
    rim = loft(rings[1:4], PLATE * 1.8)
    face = blotch(loft(rings[3:], LIVERY), WOOD * 0.4, 7, 0.3).creased(15)
    half = [(0, -0.34), (0.1, -0.34), (0.07, -0.26), (0.06, 0.05), (0.125, 0.11), (0.125, 0.25),
            (0.07, 0.25), (0.07, 0.19), (0.03, 0.19), (0.03, 0.25), (0, 0.25)]
    tower = prism(half, 0.01, BONE * 0.7).placed(move((0, -0.116, 0)) @ turn(z=12.4))
    window = box((0, -0.118, 0.02), (0.04, 0.02, 0.1), SOOT)
    return [loft(rings[:2], WOOD * 0.4), *rusted([rim]), face, window,
            *(blotch(side, WOOD * 0.5, 9, 0.3) for side in both_sides([tower]))]


def sword() -> list[Part]:
    """About the grip, with its edges to the sides."""
    widths = ((0.1, 0.06, 0.06), (0.32, 0.056, 0.056), (0.36, 0.056, 0.018), (0.39, 0.055, 0.055),
              (0.52, 0.054, 0.054), (0.55, 0.02, 0.054), (0.6, 0.052, 0.052), (0.67, 0.052, 0.052),
              (0.69, 0.052, 0.022), (0.76, 0.05, 0.046), (0.89, 0, 0))
    blade = loft([[(left, 0, z), (0, 0.25 * max(left, right), z), (-right, 0, z),
                   (0, -0.25 * max(left, right), z)] for z, left, right in widths], STEEL * 0.65)
    guard = tube([(-0.19, 0, 0.15), (-0.13, 0, 0.1), (0, 0, 0.09), (0.13, 0, 0.1), (0.19, 0, 0.15)],
                 (0, 0.026, 0.03, 0.026, 0), 4, TRIM)
    return [*metal([blotch(blade, RUST, 8, 0.3), guard, ball((0, 0, -0.13), 0.04, TRIM, 4)], 20),
            tube([(0, 0, -0.12), (0, 0, 0.1)], 0.02, 4, LEATHER)]


def model() -> Model:
    grip = FIST.grip(JOINTS.wrist)
    blade = move(mirror(grip)) @ turn(x=28) @ turn(z=50) @ scale(1.1)
    parts = [mottle(part, 12, 0.3) for part in (
        *helm(), *trunk(), *both_sides(left_limbs()),
        *attach(place(shield(), move(grip)), "hand.L"), *attach(place(sword(), blade), "hand.R"))]
    return Model(parts, PUPPET.bones, clips(parts),
                 eye_sockets(HEAD @ move((0, -0.03, 0)), EYE)
                 | {"hand": Socket(mirror(grip), "hand.R")})
