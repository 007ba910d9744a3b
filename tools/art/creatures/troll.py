"""The troll: a mossy hill of a brute, who swings an uprooted milestone."""

import numpy as np

from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes, teeth, toes
from creatures.biped import Bearing, Joints
from creatures.cloth import drape, following_legs
from creatures.flesh import Flesh
from creatures.gait import wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Clip, Model, Socket
from kit.paint import blotch, mottle, noise, stain, tint
from kit.palette import BLOOD, BONE, LEATHER, MOSS, SOOT, STONE, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import lathe, polygons, prism, spike, tube
from kit.space import Array, aim, array, carry, length, mirror, mix, move, ramp, scale, turn

HEIGHT = 3.2
HIDE, PALE, LICHEN, CAP, AMBER = map(rgb, ("4c504e", "c4bca0", "4c5c2c", "a03c28", "ffc030"))
HEAD = move((0, -0.86, 2.32)) @ scale(3.5)
EYE = (0.03, -0.076, 0.016)
JOINTS = Joints(waist=(0, 0.25, 1.25), chest=(0, 0.22, 1.5), neck=(0, -0.55, 2.35),
                jaw=carry(HEAD, (0, 0, -0.03)), shoulder=(0.78, -0.2, 2.36),
                elbow=(1.16, 0.08, 1.6), wrist=(1.16, -0.42, 0.82), hip=(0.34, 0.25, 1.2),
                knee=(0.54, -0.16, 0.72), ankle=(0.52, 0.16, 0.2), toe=(0.56, -0.2, 0.04))
PUPPET = JOINTS.puppet()
FIST = Hand(0.39, mix(HIDE, PALE, 0.08), BONE * 0.6, girth=0.18)
GRIP = move(mirror(FIST.grip(JOINTS.wrist))) @ turn(x=8)
STONE_REACH = 1.2


def body() -> Part:
    at = JOINTS
    flesh = Flesh(HIDE, 0.08)
    flesh.grow("hips", egg((0, 0.24, 1.25), (0.56, 0.46, 0.34)))
    flesh.grow("chest", egg((0, -0.02, 1.58), (0.6, 0.6, 0.5)))
    flesh.grow("chest", egg((0, 0.1, 2.3), (0.76, 0.68, 0.66)))
    flesh.grow("chest", egg((0.27, -0.42, 2.02), (0.3, 0.2, 0.2)), 0.05)
    flesh.grow("chest", limb([(0, -0.1, 2.58), at.neck], (0.36, 0.26)))
    flesh.grow("arm.L", egg(array(at.shoulder) + (0.06, 0, 0.04), (0.36, 0.35, 0.34)), 0.05)
    flesh.grow("arm.L", limb([at.shoulder, mix(at.shoulder, at.elbow, 0.55), at.elbow],
                             (0.2, 0.24, 0.17)), 0.04)
    flesh.grow("forearm.L", limb([at.elbow, mix(at.elbow, at.wrist, 0.42), at.wrist],
                                 (0.18, 0.28, 0.15)), 0.04)
    flesh.grow("thigh.L", limb([at.hip, at.knee], (0.3, 0.21)))
    flesh.grow("shin.L", limb([at.knee, mix(at.knee, at.ankle, 0.4), at.ankle], (0.2, 0.21, 0.15)))
    flesh.grow("foot.L", egg((0.54, 0.04, 0.11), (0.23, 0.34, 0.13)), 0.05)
    skin = stain(flesh.skinned(0.035, 1150), (0, -0.6, 1.55), 0.65, PALE * 0.55, 0.8)
    damp = skin.point_normals()[:, 2] + 0.9 * noise(skin.points, 2.5) + 0.4 * skin.points[:, 2]
    return blotch(tint(skin, LICHEN, ramp(1, 1.35, damp)), MOSS * 0.6, 3, 0.2)


def growths(skin: Part) -> list[Part]:
    """Toadstools and stones, each rooted at the skin nearest to its spot."""
    def rooted(spot: Array) -> Array:
        nearest = length(skin.points - spot).argmin()
        return aim(skin.points[nearest], skin.point_normals()[nearest] + (0, 0, 1.3))

    toadstool = lathe([(0.2, -0.3), (0.16, 0.8), (0.8, 0.72), (0.58, 1.05), (0, 1.2)], 6,
                      [BONE * 0.6, BONE, BONE * 1.2, CAP, CAP * 1.2])
    toadstool = tint(toadstool, CAP, 0.6 * (toadstool.points[:, 2] == 0.72))
    parts = [toadstool.placed(rooted(array(spot)) @ scale(size)) for *spot, size in (
        (0.52, 0, 2.8, 0.335), (0.66, -0.15, 2.75, 0.2), (0.2, -0.25, 2.95, 0.15),
        (-0.3, 0.35, 2.9, 0.18), (0.3, 0.7, 2.55, 0.24), (-0.15, 0.8, 2.2, 0.17),
        (0.45, 0.3, 2.8, 0.17), (-0.3, -0.35, 2.8, 0.13))]
    crag = lathe([(1, -0.4), (0.8, 0.6), (0, 1.1)], 5, [MOSS, STONE * 0.8, STONE]).creased()
    parts += [crag.placed(rooted(array(spot)) @ scale(size)) for *spot, size in (
        (-0.45, -0.05, 2.9, 0.2), (-0.1, 0.1, 3, 0.16), (-0.45, 0.6, 2.5, 0.22))]
    tufts = [spike(root, root + (0.04, -0.05, -reach), 0.09, [LICHEN * 1.3, MOSS * 0.5], 3)
             for *spot, reach in ((0.72, -0.5, 2.5, 0.4), (0.9, -0.48, 2.45, 0.5),
                                  (1.08, -0.38, 2.45, 0.34), (1.2, -0.2, 2.42, 0.45))
             for root in [rooted(array(spot))[:3, 3]]]
    return attach(parts, "chest") + both_sides(attach(tufts, "arm.L"))


def head() -> list[Part]:
    clay = Clay(PALE, 0.015)
    clay.add(egg((0, 0.005, 0.015), (0.072, 0.085, 0.068)))
    clay.add(egg((0, -0.035, -0.03), (0.078, 0.062, 0.036)), 0.02)
    clay.add(limb([(0.004, -0.084, 0.028), (0.034, -0.08, 0.038), (0.06, -0.052, 0.036)], 0.014),
             0.006, pair=True)
    clay.carve(egg((0.031, -0.088, 0.014), (0.017, 0.02, 0.011)), 0.005, SOOT, pair=True)
    clay.add(limb([(0, -0.086, 0.014), (0, -0.116, -0.014)], (0.01, 0.023)), 0.006,
             mix(PALE, CAP, 0.3))
    clay.add(egg((0.022, -0.1, -0.02), 0.014), 0.005, mix(PALE, CAP, 0.2), pair=True)
    face = stain(clay.part(0.0035, 380), (0, 0.03, 0.08), 0.09, MOSS)
    face = stain(face, EYE, (0.03, 0.03, 0.022), SOOT, 0.9, pair=True)
    jaw = Clay(mix(PALE, HIDE, 0.3), 0.015)
    jaw.add(limb([(0.07, 0, -0.045), (0.068, -0.06, -0.08), (0.026, -0.118, -0.082)],
                 (0.022, 0.028, 0.026)), pair=True)
    jaw.add(egg((0, -0.06, -0.098), (0.066, 0.07, 0.034)))
    jaw.carve(egg((0, -0.066, -0.056), (0.058, 0.054, 0.02)), 0.008, BLOOD * 0.4)
    tusks = teeth([(0.013, -0.126, -0.068), (0.044, -0.124, -0.068), (0.062, -0.096, -0.066)],
                  (0.02, 0.028, 0.07), 0.013)
    beard = [spike((x, -0.1, -0.105), (1.2 * x, -0.1, -0.12 - reach), 0.022, [MOSS, LICHEN], 3)
             for x, reach in ((-0.04, 0.05), (-0.012, 0.09), (0.016, 0.065), (0.042, 0.04))]
    ear = polygons([(0.066, -0.01, 0.03), (0.07, -0.012, -0.02), (0.115, -0.005, -0.03),
                    (0.165, 0.01, -0.005), (0.115, -0.005, 0.036), (0.1, 0.02, 0.005)],
                   [(index, (index + 1) % 5, 5) for index in range(5)], [PALE * 0.7] * 5 + [BLOOD])
    return place([*attach([face, *both_sides([ear])], "head"),
                  *attach([jaw.part(0.004, 160), *tusks, *beard], "jaw"),
                  *glowing_eyes(EYE, (0.008, 0.007, 0.006), AMBER, 10)], HEAD)


def milestone() -> list[Part]:
    """Held by its earthy foot, with its number of miles cut in both faces."""
    side = array([(0.12, -0.3), (0.14, 0.26), (0.33, 0.42), (0.32, 1.25), (0.24, 1.45),
                  (0.09, 1.54)])
    slab = prism(np.concatenate([side, side[::-1] * (-1, 1)]), 0.36, STONE * 1.05)
    slab = slab.shaped(slab.points * np.where(slab.points[:, 2:] < 0.4, (1, 0.7, 1), 1))
    slab = stain(slab, (0.25, 0, 1.45), 0.45, MOSS)
    slab = tint(slab, LEATHER, ramp(0.75, 0.2, slab.points[:, 2]))
    cuts = [polygons([(x0 - 0.022, -0.184, 0.95), (x0 + 0.022, -0.184, 0.95),
                      (x1 + 0.022, -0.184, 1.25), (x1 - 0.022, -0.184, 1.25)], [range(4)], SOOT)
            for x0, x1 in ((-0.2, -0.02), (-0.02, -0.2), (0.08, 0.08), (0.18, 0.18))]
    roots = [tube([(0, 0, -0.2), (x, y, -0.36), (2.2 * x, 1.5 * y, -0.42)], (0.06, 0.035, 0), 3,
                  WOOD * 0.6) for x, y in ((0.12, 0), (-0.1, 0.08), (-0.04, -0.12))]
    return attach(place([slab, *cuts, *place(cuts, turn(z=180)), *roots], GRIP), "hand.R")


def clips() -> dict[str, Clip]:
    ready: Stance = {"move:hips": (0, 0, -0.03), "at:hand.L": (1.16, -0.5, 0.82),
                     "hand.L": (72, 0, -20), "at:hand.R": (-1.2, -0.45, 1.05),
                     "hand.R": (38, -14, -12)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=8, swing=(0.36, 0.16))
    heaving: Stance = {"move:hips": (0, 0, -0.18), "chest": (10, -6, -10), "hand.R": (10, -10, 0),
                       "at:hand.R": (-1.1, -0.9, 1.7)}
    raised: Stance = {"move:hips": (0, 0.05, 0), "chest": (-22, 6, -8), "head": (12, 0, 8),
                      "jaw": (24, 0, 0), "at:hand.R": (-0.9, -0.1, 3.6), "hand.R": (-20, 72, 10),
                      "bend:hand.R": (-1, -0.3, 0), "at:hand.L": (1.5, -0.7, 2.3),
                      "hand.L": (-30, 0, 10), "bend:hand.L": (1, 0.3, -0.6)}
    slammed: Stance = {"move:hips": (0, -0.2, -0.28), "chest": (24, -6, 16), "head": (-26, 0, -14),
                       "jaw": (20, 0, 0), "at:hand.R": (-0.4, -1.5, 0.9), "hand.R": (84, 0, 10),
                       "bend:hand.R": (-1, 0.3, 0.3), "at:hand.L": (1.35, -0.1, 0.9)}
    arcing = slammed | {"chest": (4, 0, 4), "at:hand.R": (-0.6, -1.6, 2.6), "hand.R": (15, 15, 0)}
    attack = PUPPET.keyed(ready, {0: raised, 0.08: raised, 0.19: arcing, 0.27: slammed,
                                  0.36: slammed | {"hand.R": (76, 0, 10)}, 0.52: slammed,
                                  0.8: heaving, 1: {}})
    curled: Stance = {"move:hips": (0, 0.3, -0.88), "hips": (10, 0, 0), "chest": (42, 0, 0),
                      "head": (8, 0, 0), "move:head": (0, 0.15, -0.02),
                      "at:foot.L": (0.45, -0.2, 0.2), "at:foot.R": (-0.45, -0.2, 0.2),
                      "bend:foot.L": (0.6, -0.3, 1), "bend:foot.R": (-0.6, -0.3, 1),
                      "at:hand.L": (0.4, -1.32, 0.3), "hand.L": (0, 0, -80),
                      "at:hand.R": (-0.5, -1.25, 0.26), "hand.R": (-100, 0, 40),
                      "bend:hand.L": (1, 0.5, -0.3), "bend:hand.R": (-1, 0.5, -0.3), **EYES_OUT}
    reeling = bearing.struck() | {"chest": (-24, 5, 0), "head": (-24, 0, 0), "jaw": (26, 0, 0)}
    kneeling: Stance = {"move:hips": (0, 0.1, -0.5), "chest": (8, 8, 0), "head": (16, 12, 0),
                        "at:hand.L": (1.2, -0.6, 0.7), "at:hand.R": (-1.25, -0.5, 0.8)}
    prone: Stance = {"move:hips": (0, 0.5, -0.66), "hips": (58, 0, 0), "head": (-58, 22, 20),
                     "jaw": (16, 0, 0), "at:foot.L": (0.65, 1.6, 0.4), "foot.L": (135, 0, 30),
                     "at:foot.R": (-0.55, 1.7, 0.4), "foot.R": (135, 0, -20),
                     "bend:foot.L": (1, 0, -0.3), "bend:foot.R": (-1, 0, -0.3),
                     "at:hand.L": (1.5, -1.5, 0.25), "hand.L": (0, 0, 20),
                     "at:hand.R": (-1.7, -1.1, 0.3), "hand.R": (0, -88, 20),
                     "bend:hand.L": (1, 1, -0.1), "bend:hand.R": (-1, 1, -0.1)}
    death = bearing.through({0.18: reeling, 0.48: kneeling, 0.72: prone,
                             0.82: prone | {"chest": (-6, 0, 0)}, 0.96: prone | EYES_OUT})

    def charging(share: float) -> Stance:
        return PUPPET.nudged(bearing.walk(share), {
            "chest": (16, 0, 0), "head": (-20, 0, 0), "jaw": (20, 0, 0), "hand.R": (-85, -20, 0),
            "at:hand.L": (0.1, -0.3, 0.1), "at:hand.R": (-0.2, -0.3, 0.7)})

    return bearing.clips(1.5) | {
        "attack": PUPPET.clip(0.9, attack), "charge": PUPPET.clip(0.8, charging),
        "cast": PUPPET.clip(1.2, bearing.through({0.3: heaving, 0.85: raised})),
        "sleep": PUPPET.clip(4, lambda share: PUPPET.nudged(curled, {
            "chest": (2 * wave(share), 0, 0), "move:chest": (0, 0, -0.02 * wave(share))})),
        "death": PUPPET.clip(1.5, death)}


def model() -> Model:
    skin = body()
    pelt = drape([(1.3, 0.62, 0.62, 0.16), (1.05, 0.8, 0.7, 0.13), (0.8, 0.86, 0.72, 0.1)], 14,
                 [LEATHER * 0.4, LEATHER * 0.8, LEATHER * 0.4], 0.08, 0.14)
    limbs = (attach(FIST.parts(JOINTS.wrist), "hand.L")
             + attach(toes(array(JOINTS.toe) + (0, 0.04, 0.02), 0.3, 0.085, HIDE, BONE), "foot.L"))
    parts = [skin, *growths(skin), *head(), following_legs(pelt, 1.3, 0.8), *both_sides(limbs),
             *milestone()]
    return Model([mottle(part, 6, 0.3) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE)
                 | {"hand": Socket(carry(GRIP, (0, 0, STONE_REACH)), "hand.R")})
