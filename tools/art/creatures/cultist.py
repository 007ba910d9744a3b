"""The cultist: a crimson robe, a beaked mask, and a staff that cages a violet flame."""

import numpy as np

from creatures.acting import kneeling, scurrying
from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes
from creatures.biped import Bearing, Joints
from creatures.cloth import drape, following_arms, following_legs, hood
from creatures.gait import wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Clip, Model, Socket
from kit.paint import blotch, mottle, stain, tint
from kit.palette import BONE, BRASS, LEATHER, ROPE, SOOT, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, lathe, loft, polygons, spike, torus, tube
from kit.space import aim, array, bezier, carry, circle, mix, move, ramp, scale, turn

HEIGHT = 1.8
CRIMSON, WINE, VIOLET, PALLOR = map(rgb, ("7c1a22", "2e1624", "c070ff", "b0a0a0"))
BRAID = BRASS * 0.65
HEAD = move((0, -0.07, 1.53)) @ scale(1.35)
EYE = (0.038, -0.098, 0.018)
JOINTS = Joints(waist=(0, 0, 0.95), chest=(0, 0, 1.08), neck=(0, -0.03, 1.42),
                jaw=(0, -0.1, 1.5), shoulder=(0.21, 0, 1.34), elbow=(0.34, 0.04, 1.07),
                wrist=(0.35, -0.25, 1.04), hip=(0.1, 0, 0.9), knee=(0.12, -0.08, 0.5),
                ankle=(0.13, 0.02, 0.1), toe=(0.14, -0.14, 0.02))
PUPPET = JOINTS.puppet({"hem-front": Bone(JOINTS.waist, "hips"),
                        "hem-back": Bone(JOINTS.waist, "hips")})
FIST = Hand(0.105, PALLOR, SOOT * 4)
ROBE = [(1.0, 0.17, 0.135, 0), (0.82, 0.225, 0.19, 0), (0.5, 0.285, 0.26, 0),
        (0.23, 0.33, 0.32, 0.01), (0.22, 0.332, 0.322, 0.01), (0.16, 0.34, 0.33, 0.01),
        (0.15, 0.34, 0.33, 0.01), (0.1, 0.35, 0.34, 0.02)]


def head() -> list[Part]:
    clay = Clay(BONE * 1.35, 0.015)
    clay.add(egg((0, -0.035, 0), (0.078, 0.068, 0.1)))
    clay.add(limb(bezier([(0, -0.075, -0.035), (0, -0.2, -0.02), (0, -0.24, -0.15)], 7),
                  np.linspace(0.044, 0.004, 7)), 0.02)
    clay.add(limb(bezier([(0, -0.1, 0.05), (0, -0.11, 0), (0, -0.17, -0.022)], 4), 0.007))
    clay.add(limb([(0.012, -0.1, 0.035), (0.06, -0.075, 0.062)], 0.009), 0.008, pair=True)
    mask = stain(clay.part(0.004, 640), (0, -0.24, -0.15), 0.11, SOOT * 3)
    mask = stain(mask, EYE, (0.04, 0.05, 0.05), WINE * 0.5, pair=True)
    rim = torus(0.022, 0.006, BRASS, 8, 3).placed(aim(EYE, (0.35, -1, 0), (0, 0, 1)))
    band = torus(0.041, 0.005, BRASS, 8, 3).placed(aim((0, -0.125, -0.036), (0, -1, -0.2)))
    brass = [part.made_of("metal") for part in (*both_sides([rim]), band)]
    cowl = hood(CRIMSON, BRAID, (0, 0.09, 0.21), 16)
    return place(attach([mask, cowl, *brass], "head")
                 + glowing_eyes(EYE, (0.019, 0.011, 0.019), VIOLET), HEAD)


def skirts() -> list[Part]:
    """The hem bones let the cloth sink when the body lies down."""
    robe = drape(ROBE, 24, [CRIMSON] * 2 + [CRIMSON * 0.8] * 2 + [BRAID] * 2 + [WINE] * 2, 0.085)
    robe = tint(blotch(robe, WINE, 6, 0.3), SOOT, 0.55 * ramp(0.7, 0, robe.points[:, 2]))
    rows = [(height, -depth * 1.09 - 0.004) for height, _, depth, _ in ROBE[:4]]
    stole = loft([[(x, y, z) for x in (-0.08, -0.062, -0.06, 0.06, 0.062, 0.08)]
                  for z, y in rows[::-1]],
                 np.tile([BRAID, BRAID, WINE, WINE, BRAID, BRAID], (4, 1, 1)), closed=False)
    runes = []
    for height in (0.74, 0.6, 0.42, 0.3):
        y = float(np.interp(height, *array(rows[::-1]).T)) - 0.012
        corners = array([(0.03, 0, 0), (0, 0.01, 0.045), (-0.03, 0, 0), (0, -0.01, -0.045)])
        runes.append(polygons(corners + (0, y, height), [(0, 1, 2, 3)], VIOLET * 0.7))

    def hung(part: Part) -> Part:
        weights = following_legs(part, 0.95, 0.4, 0.75).weights
        low, y = ramp(0.95, 0.7, part.points[:, 2]), part.points[:, 1]
        front, back = (weights["hips"] * low * ramp(0, side * 0.2, y) for side in (-1, 1))
        return part.weighted(weights | {"hips": weights["hips"] - front - back,
                                        "hem-front": front, "hem-back": back})

    return [hung(part) for part in (robe, stole, *(rune.made_of("glow") for rune in runes))]


def bodice() -> list[Part]:
    body = drape([(1.38, 0.19, 0.12, 0), (1.2, 0.19, 0.145, -0.01), (0.96, 0.16, 0.125, 0)], 16,
                 CRIMSON * 0.8, 0.06)
    mantle = drape([(1.46, 0.09, 0.09, -0.02), (1.41, 0.22, 0.15, 0), (1.29, 0.32, 0.19, 0),
                    (1.255, 0.33, 0.195, 0), (1.23, 0.335, 0.2, 0)], 20,
                   [WINE, WINE * 1.5, WINE * 1.3, WINE, BRAID], 0.03, 0.055)
    horn = tube(bezier([(0.2, 0, 1.39), (0.36, 0, 1.39), (0.4, 0.02, 1.55)], 4),
                (0.06, 0.04, 0.022, 0), 5, BRASS).made_of("metal")
    disc = lathe([(0.06, 0), (0.05, 0.02), (0, 0.015)], 8, BRASS).made_of("metal").creased()
    amulet = place([disc, ball((0, 0, 0.02), 0.026, VIOLET, 6).made_of("glow")],
                   aim((0, -0.17, 1.13), (0, -1, 0)))
    girdle = torus(0.18, 0.02, ROPE, 12).placed(move((0, 0, 0.99)) @ scale((1, 0.82, 1)))
    censer = lathe([(0, -0.07), (0.055, -0.04), (0.065, 0), (0.04, 0.01), (0.06, 0.02),
                    (0.012, 0.085), (0.006, 0.26)], 6, BRASS).made_of("metal").creased(50)
    smoulder = ball((0, 0, 0.01), (0.058, 0.058, 0.015), VIOLET, 6).made_of("glow")
    hanging = place([censer, smoulder], aim((0.23, -0.2, 0.75), (-0.35, 0.4, 1)))
    return [*attach([body, *amulet, *both_sides([horn])], "chest"),
            following_arms(mantle, 0.15, 0.34), *attach([girdle, *hanging], "hips")]


def left_limbs() -> list[Part]:
    at = JOINTS
    upper = tube([at.shoulder, at.elbow, mix(at.shoulder, at.elbow, 1.2)], (0.065, 0.068, 0), 7,
                 CRIMSON * 0.8)
    cuffs = ((-0.2, 0, 0), (0, 0.066, 0), (0.5, 0.08, 0.035), (0.85, 0.088, 0.085),
             (0.87, 0.09, 0.088), (1, 0.092, 0.11), (0.98, 0.08, 0.1), (0.6, 0, 0))
    sleeve = loft([carry(aim(mix(at.elbow, at.wrist, share) - (0, 0, sag), (0, -1, 0), (0, 0, 1)),
                         circle(1, 8) * (radius, radius + sag, 0)) for share, radius, sag in cuffs],
                  [CRIMSON] * 4 + [BRAID, BRAID, SOOT, SOOT])
    wrist = tube([mix(at.elbow, at.wrist, 0.6), at.wrist], 0.028, 4, PALLOR * 0.5)
    shoe = tube([(0.13, 0.08, 0.05), (0.13, 0.04, 0.055), (0.14, -0.13, 0.04),
                 (0.145, -0.27, 0.05)],
                (0, 0.055, 0.05, 0), 5, LEATHER)
    shin = tube([mix(at.knee, at.ankle, 0.55), mix(at.knee, at.ankle, 1.1)], 0.045, 5, LEATHER)
    return [upper.on("arm.L"), *attach([sleeve, wrist], "forearm.L"), shoe.on("foot.L"),
            shin.on("shin.L")]


def staff() -> list[Part]:
    """About the grip."""
    pole = tube([(0, 0, -0.98), (0.01, 0, -0.4), (0, 0, 0.1), (0, 0, 0.42)],
                (0.012, 0.02, 0.022, 0.02), 5, WOOD * 0.45)
    collar = lathe([(0.022, 0.3), (0.045, 0.36), (0.024, 0.39), (0.05, 0.44)], 6, BRASS)
    prong = tube(bezier([(0, 0, 0.42), (0.2, 0, 0.45), (0.17, 0, 0.68), (0.04, 0, 0.76)], 6),
                 (0.025, 0.024, 0.022, 0.018, 0.012, 0), 4, BRASS)
    barb = spike((0.13, 0, 0.54), (0.22, 0, 0.56), 0.018, BRASS)
    flame = lathe([(0, 0.48), (0.06, 0.55), (0.045, 0.61), (0, 0.71)], 6,
                  [VIOLET * 0.4, VIOLET, rgb("f0d8ff"), VIOLET]).made_of("glow")
    return [pole, flame, *(part.made_of("metal") for part in (collar, *both_sides([prong, barb])))]


def charge(share: float) -> Stance:
    """Beak first, with the staff low and the robe streaming."""
    lead = wave(share, 1, -0.25)
    return scurrying(JOINTS, HEIGHT, share, 0.035) | {
        "chest": (12, 0, 12 * lead), "head": (-20, 0, -6 * lead), "hand.R": (48, -4, 0),
        "hem-front": (-14, 0, 0), "hem-back": (10 + 6 * wave(share, 2), 0, 0),
        "at:hand.L": (0.33, -0.3 + 0.2 * lead, 1.05 - 0.06 * lead),
        "at:hand.R": (-0.38, -0.3 - 0.1 * lead, 1.0)}


def sleep(share: float) -> Stance:
    """Nodded off at prayer, and held up by the staff."""
    breath = wave(share)
    return kneeling(JOINTS, 0.95, 0.14) | EYES_OUT | {
        "chest": (18 + 2 * breath, -5, 0), "head": (26 + 3 * wave(share, 1, 0.15), -10, 0),
        "at:foot.L": (0.1, 0.3, 0.1), "at:foot.R": (-0.1, 0.3, 0.1),
        "move:hem-front": (0, -0.1, 0.16), "move:hem-back": (0, 0.16, 0.16),
        "at:hand.L": (0.16, -0.32, 0.62), "hand.L": (15, 0, -40),
        "at:hand.R": (-0.3, -0.44, 1.02), "hand.R": (-6, 6, 0)}


def clips() -> dict[str, Clip]:
    ready: Stance = {"chest": (9, 0, 0), "head": (0, 6, 0), "at:hand.R": (-0.42, -0.25, 1.1),
                     "at:hand.L": (0.33, -0.26, 1.06), "hand.L": (0, 0, 15),
                     "hand.R": (3, -4, 0)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=3, swing=(0.08, 0.12))
    drawing: Stance = {"chest": (14, 0, -10), "head": (10, 0, 8), "move:hips": (0, 0, -0.06),
                       "at:hand.L": (0.1, -0.32, 1.1), "hand.L": (0, 0, -30)}
    gathered: Stance = {"chest": (-12, -4, 14), "head": (2, 0, -12), "move:hips": (0, 0.04, 0),
                        "at:hand.L": (0.45, -0.14, 1.72), "hand.L": (-35, 0, 20),
                        "bend:hand.L": (1, 0, -0.6), "at:hand.R": (-0.5, -0.25, 1.45),
                        "hand.R": (8, -16, 0)}
    thrust: Stance = {"chest": (16, 0, -26), "head": (-14, 0, 24), "move:hips": (0, -0.16, -0.07),
                      "at:hand.L": (0.08, -0.86, 1.3), "hand.L": (-15, 170, 0),
                      "at:hand.R": (-0.36, -0.45, 1.12), "hand.R": (38, 0, 8),
                      "at:foot.L": (0.13, -0.26, 0.1)}
    stepping: Stance = {"at:foot.L": (0.13, -0.1, 0.18)}
    attack = PUPPET.keyed(ready, {0: gathered, 0.1: gathered | stepping, 0.25: thrust, 0.5: thrust,
                                  0.78: stepping, 1: {}})
    cast = bearing.through({0.25: drawing, 0.8: gathered, 1: gathered | {"chest": (-16, -4, 18)}})
    buckling: Stance = {"move:hips": (0, 0.15, -0.3), "hips": (-22, 0, 0), "chest": (20, 8, 0),
                        "head": (20, 0, 0), "at:hand.L": (0.4, -0.15, 1.05),
                        "at:hand.R": (-0.45, -0.1, 1.0), "hand.R": (-25, -15, 0)}
    supine: Stance = {"move:hips": (0, 0.2, -0.8), "hips": (-88, 0, 0), "chest": (0, 6, 0),
                      "head": (8, 0, 35), "hem-front": (30, 0, 0), "hem-back": (-40, 0, 0),
                      "at:foot.L": (0.2, -0.65, 0.08), "foot.L": (-70, 0, 30),
                      "at:foot.R": (-0.16, -0.66, 0.08), "foot.R": (-70, 0, -20),
                      "bend:foot.L": (0.3, 0, 1), "bend:foot.R": (-0.3, 0, 1),
                      "at:hand.L": (0.62, 0.85, 0.07), "hand.L": (0, 0, 150),
                      "at:hand.R": (-0.62, 0.3, 0.05), "hand.R": (0, -90, -78),
                      "bend:hand.L": (1, -1, 0), "bend:hand.R": (-1, 1, 0)}
    bounce = supine | {"chest": (9, 6, 0), "head": (22, 0, 20)}
    death = bearing.through({0.16: bearing.struck(), 0.44: buckling, 0.7: supine, 0.8: bounce,
                             0.95: supine | EYES_OUT})
    return bearing.clips() | {"attack": PUPPET.clip(0.7, attack), "cast": PUPPET.clip(1, cast),
                              "charge": PUPPET.clip(0.5, charge), "sleep": PUPPET.clip(2.8, sleep),
                              "death": PUPPET.clip(1.1, death)}


def model() -> Model:
    open_hand = Hand(0.105, PALLOR, SOOT * 4, curl=27, spread=15, finger=1.3, claw=0.45)
    fist = FIST.parts(JOINTS.wrist) + place(staff(), move(FIST.grip(JOINTS.wrist)) @ turn(z=10))
    parts = [*head(), *skirts(), *bodice(), *both_sides(left_limbs()),
             *attach(open_hand.parts(JOINTS.wrist, back=(0, 0, -1)), "hand.L"),
             *(part.on("hand.L").mirrored() for part in fist)]
    spell = Socket(array(JOINTS.wrist) + (0, -0.12, 0.14), "hand.L")
    return Model([mottle(part, 12, 0.22) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": spell})
