"""The mender: the cult's healer, a stooped bundle of pale linen who swings a censer."""

import numpy as np

from creatures.acting import Marionette, alike, footfalls, kneeling
from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes
from creatures.biped import STRIDE, Bearing, Joints
from creatures.cloth import drape, following_arms, hood
from creatures.folk.costume import by_height, metal, shoe, strip, wide_sleeve
from creatures.gait import Gait, wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Clip, Model, Socket
from kit.paint import blotch, mottle, stain, tint
from kit.palette import BRASS, LEATHER, MOSS, ROPE, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, lathe, spike, torus, tube
from kit.space import array, mirror, move, ramp, scale, turn

HEIGHT = 1.6
LINEN, SAGE, SKIN, BALM, CRIMSON = map(rgb, ("c8c0a8", "6c8450", "a88c78", "c8f060", "7c1a22"))
GAUZE = rgb("98b084")
HEAD = move((0, -0.17, 1.235)) @ scale(1.5)
EYE = (0.033, -0.08, 0.022)
JOINTS = Joints(waist=(0, 0.02, 0.7), chest=(0, 0.02, 0.82), neck=(0, -0.1, 1.14),
                jaw=(0, -0.27, 1.23), shoulder=(0.22, -0.02, 1.06), elbow=(0.38, 0.02, 0.84),
                wrist=(0.4, -0.26, 0.84), hip=(0.1, 0.02, 0.66), knee=(0.11, -0.06, 0.37),
                ankle=(0.12, 0, 0.08), toe=(0.14, -0.17, 0.016))
FIST = Hand(0.1, SKIN, SKIN, girth=0.14)
RING = mirror(FIST.grip(JOINTS.wrist))
BOWL = RING - (0, 0, 0.46)
PUPPET = Marionette(JOINTS.puppet({"censer": Bone(RING, "hand.R"), "smoke": Bone(BOWL, "censer"),
                                   "hem": Bone((0, 0, 0), "hips")}).bones,
                    hanging=("censer", "smoke"), free=("hem",))
READY: Stance = {"chest": (7, 0, 0), "head": (-6, -6, 0), "at:hand.R": (-0.43, -0.32, 0.95),
                 "at:hand.L": (0.24, -0.35, 0.86), "hand.L": (-50, 0, -25)}


def head() -> list[Part]:
    clay = Clay(SKIN, 0.012)
    clay.add(egg((0, -0.01, 0.01), (0.078, 0.08, 0.085)))
    clay.add(limb([(0, -0.086, 0.03), (0, -0.102, -0.005)], (0.007, 0.012)))
    clay.add(limb([(0.012, -0.084, 0.046), (0.058, -0.062, 0.036)], 0.008), pair=True)
    clay.carve(egg((0.034, -0.094, 0.022), (0.022, 0.018, 0.013)), 0.006, SOOT, pair=True)
    face = stain(clay.part(0.004, 260), EYE, (0.045, 0.04, 0.03), SOOT * 2, 0.9, pair=True)
    band = drape([(0.1, 0.07, 0.075, -0.015), (0.066, 0.088, 0.09, -0.012),
                  (0.05, 0.088, 0.09, -0.012)], 7, [LINEN, LINEN, CRIMSON], 0, 0, (-85, 85))
    veil = drape([(0.002, 0.086, 0.098, -0.015), (-0.012, 0.088, 0.102, -0.015),
                  (-0.016, 0.088, 0.103, -0.015), (-0.11, 0.085, 0.115, -0.02),
                  (-0.2, 0.07, 0.12, -0.025), (-0.22, 0.068, 0.12, -0.025)], 11,
                 [BRASS, BRASS, GAUZE * 0.7, GAUZE, GAUZE, BRASS], 0.075, 0, (-80, 80))
    droop = 0.03 * ramp(-0.05, -0.22, veil.points[:, 2]) * (1 - abs(veil.points[:, 0]) / 0.07)
    veil = veil.shaped(veil.points - np.outer(droop, (0, 0, 1)))
    coins = [ball((0, -0.107, -0.03), (0.009, 0.004, 0.014), BRASS * 1.5, 4)
             .placed(move((0, -0.015, 0)) @ scale((0.86, 1, 1)) @ turn(z=17 * rank))
             for rank in range(-3, 4)]
    cowl = hood(LINEN, SAGE, (0, 0.17, 0.03), 14).placed(scale((1.12, 1, 0.95)))
    dial = [torus(0.165, 0.009, BRASS * 1.4, 12, 3),
            *(spike((0, 0.165, 0), (0, 0.208, 0), 0.015, BRASS * 1.5, 3).placed(turn(z=hour * 30))
              for hour in range(-3, 4))]
    halo = place(metal(dial), move((0, 0.04, 0.035)) @ turn(x=90))
    return place([*attach([face, band, cowl, *halo], "head"), *attach([veil, *metal(coins)], "jaw"),
                  *glowing_eyes(EYE, (0.014, 0.008, 0.007), BALM, -12)], HEAD)


def robes() -> list[Part]:
    gown = drape([(1.0, 0.2, 0.18, 0), (0.76, 0.26, 0.23, 0.01), (0.55, 0.34, 0.3, 0.02),
                  (0.24, 0.37, 0.33, 0.02), (0.23, 0.37, 0.33, 0.02), (0.15, 0.37, 0.33, 0.02),
                  (0.14, 0.37, 0.33, 0.02), (0.06, 0.36, 0.32, 0.02)], 20,
                 [LINEN * 0.85] * 4 + [SAGE] * 2 + [LINEN * 0.7] * 2, 0.07)
    gown = tint(gown, ROPE * 0.6, 0.5 * ramp(0.5, 0, gown.points[:, 2]))
    shawl = drape([(1.3, 0, 0, 0.07), (1.27, 0.15, 0.13, 0.06), (1.16, 0.28, 0.235, 0.04),
                   (1.0, 0.345, 0.27, 0.03), (0.93, 0.35, 0.27, 0.03), (0.89, 0.35, 0.27, 0.03)],
                  18, [LINEN * 0.8] * 5 + [SAGE], 0.07, 0.04)
    stoles = both_sides([strip([(0.11, -0.2, 0.95), (0.11, -0.25, 0.72), (0.12, -0.31, 0.52),
                                (0.125, -0.325, 0.38), (0.125, -0.33, 0.3)],
                               (0.045, 0.045, 0.055, 0.06, 0), [SAGE] * 3 + [BRASS, BRASS])])
    satchel = box((0, 0, 0), (0.13, 0.24, 0.19), LEATHER * 1.8, 0.025)
    herbs = [spike((0, y, 0.26), (0, y / 2, 0.05), 0.045, [SAGE * 1.4, MOSS], 3)
             for y in (0.03, 0.1)]
    phial = lathe([(0.035, 0.08), (0.035, 0.14), (0.014, 0.17), (0, 0.21)], 5, BALM * 0.7)
    stock = place([satchel, *herbs, phial.placed(move((0, -0.06, 0))).made_of("glow")],
                  move((0.37, -0.06, 0.52)) @ turn(y=-14))
    return [*(by_height(part, {"hem": 0.08, "hips": 0.72, "chest": 0.95})
              for part in (blotch(gown, ROPE, 6, 0.12), *stoles, *stock)),
            following_arms(shawl, 0.16, 0.34)]


def censer() -> list[Part]:
    """About the middle of its bowl, where the coals show between the bars."""
    gold = BRASS * 1.3
    cup = lathe([(0, -0.14), (0.055, -0.14), (0.025, -0.11), (0.1, -0.07), (0.12, -0.035)], 8, gold)
    lid = lathe([(0.12, 0.04), (0.08, 0.09), (0.025, 0.125), (0, 0.18)], 8, gold)
    bars = [tube([(0.112, 0, -0.04), (0.112, 0, 0.045), (0.008, 0, 0.46)], 0.008, 3, gold)
            .placed(turn(z=angle)) for angle in (30, 150, 270)]
    coals = ball((0, 0, 0), (0.112, 0.112, 0.08), BALM, 8).made_of("glow")
    rise = np.linspace(0, 1, 7)
    wisps = [tube(np.stack([0.08 + 0.09 * rise + 0.035 * np.sin(9 * rise + angle),
                            0.03 * np.cos(7 * rise), 0.04 + reach * rise], 1),
                  (0.006, 0.016, 0.025, 0.016, 0.024, 0.012, 0), 4,
                  BALM * (0.75 - 0.55 * rise[:, None]) + 0.08).placed(turn(z=angle)).made_of("glow")
             for angle, reach in ((190, 0.42), (80, 0.3), (300, 0.22))]
    return [*attach([*metal([cup, lid]), coals], "censer"), *attach(wisps, "smoke"),
            *(by_height(bar, {"censer": 0.1, "hand.R": 0.4}) for bar in metal(bars))]


def swinging(share: float, cycles: int, degrees: float) -> Stance:
    return {"censer": (degrees * wave(share, cycles), 10, 0), "smoke": (0, 0, 360 * share),
            "at:hand.R": READY["at:hand.R"] + array((0, 0.05, 0.01)) * wave(share, cycles, -0.15)}


def walk(share: float) -> Stance:
    """A patter, of four steps to the cycle."""
    side = wave(share, 2)
    return READY | swinging(share, 1, 40) | {
        "move:hips": (0.025 * side, 0, 0.012 * wave(share, 4, 0.25) - 0.02),
        "hips": (5, 5 * side, 0), "head": (-10, -6 * side, 0), "jaw": (-4 * wave(share, 4), 0, 0),
        "hem": (0, 4 * side, -9 * wave(share, 2, -0.25)), "at:hem": (0, 0.03, 0.02),
    } | footfalls(JOINTS, HEIGHT, 2 * share, Gait(STRIDE * HEIGHT / 2, 0.55, 0.05))


def clips() -> dict[str, Clip]:
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, READY, sway=0, swing=(0, 0))
    lifted: Stance = {"move:hips": (0, 0, 0.03), "chest": (-14, 17, 0), "head": (-14, -8, -14),
                      "at:hand.R": (-0.36, -0.08, 1.58), "hand.R": (0, 0, 0),
                      "bend:hand.R": (-1, 0.3, 0), "move:censer": (0, 0, 0.64),
                      "at:hand.L": (0.62, -0.15, 1.15), "hand.L": (-55, 0, 50)}
    dipping: Stance = {"move:hips": (0, 0, -0.07), "chest": (16, 0, 0), "censer": (0, -25, 0),
                       "at:hand.R": (-0.3, -0.4, 0.85)}
    cast = bearing.through({0.2: dipping, 0.7: lifted, 1: lifted | {"head": (-22, -8, -14)}})
    behind: Stance = {"chest": (0, 0, -24), "at:hand.R": (-0.5, 0, 1.15), "censer": (65, 25, 0)}
    flung: Stance = {"move:hips": (0, -0.12, -0.04), "chest": (14, 0, 24), "head": (-14, 0, -20),
                     "at:hand.R": (-0.14, -0.68, 1.08), "censer": (-105, 0, 0), "jaw": (-14, 0, 0)}
    attack = bearing.through({0.12: behind, 0.28: flung, 0.45: flung | {"censer": (-118, 0, 15)},
                              0.78: {"censer": (28, 0, 0)}, 1: {}})
    sunk = kneeling(JOINTS, 0.5, 0.05) | {
        "at:hem": (0, 0, -0.05), "head": (20, 10, 0), "at:hand.L": (0.4, -0.25, 0.5),
        "at:hand.R": (-0.45, -0.3, 0.55), "censer": (-30, 20, 0)}
    bowed = sunk | alike({"at:hand.L": (0.4, -0.66, 0.08), "bend:hand.L": (1, 0.3, 0.4)}) | {
        "move:hips": (0, 0, -0.46), "hips": (42, 0, 0), "chest": (42, 0, 8), "head": (-8, 20, 35),
        "hand.L": (0, -80, 0), "censer": (0, 88, -30), "move:censer": (0, 0, 0.03),
        "smoke": (170, 0, 0), "move:smoke": (0.1, 0, 0)}
    death = bearing.through({0.16: bearing.struck() | {"censer": (-50, 30, 0)}, 0.48: sunk,
                             0.78: bowed, 0.95: bowed | EYES_OUT})
    return bearing.clips() | {
        "idle": PUPPET.clip(3.2, lambda share: bearing.idle(share) | swinging(share, 2, 28)),
        "walk": PUPPET.clip(1.2, walk), "attack": PUPPET.clip(0.7, attack),
        "cast": PUPPET.clip(1, cast), "death": PUPPET.clip(1.1, death)}


def model() -> Model:
    blessing = Hand(0.1, SKIN, SKIN, curl=12, spread=7, finger=1.25, girth=0.135)
    limbs = [*wide_sleeve(JOINTS, 0.07, 0.07, LINEN, SAGE), shoe(JOINTS, 0.045, LEATHER * 1.6),
             tube([JOINTS.wrist, array(JOINTS.wrist) + (0, 0.12, 0)], 0.03, 4, SKIN * 0.5)
             .on("forearm.L")]
    parts = [*head(), *robes(), *both_sides(limbs), *place(censer(), move(BOWL)),
             *attach(blessing.parts(JOINTS.wrist), "hand.L"),
             *(part.on("hand.L").mirrored() for part in FIST.parts(JOINTS.wrist))]
    return Model([mottle(part, 11, 0.15) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": Socket(BOWL, "censer")})
