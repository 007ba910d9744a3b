"""The sexton: a hulking dead bell-ringer who swings a bronze bell as a maul."""

import numpy as np

from creatures.acting import scurrying, sitting
from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes, teeth
from creatures.biped import Bearing, Joints
from creatures.cloth import hood
from creatures.flesh import Flesh
from creatures.gait import wave
from creatures.puppet import Stance
from creatures.sexton_gear import BELL_REACH, EMBER, clothes, maul, yoke
from kit.clay import Clay, egg, limb
from kit.model import Clip, Model, Socket
from kit.paint import blotch, mottle, stain
from kit.palette import BLOOD, BONE, IRON, LEATHER, RUST, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import tube
from kit.space import array, carry, mirror, mix, move, scale, turn
from kit.surface import Surface

HEIGHT = 2.9
SKIN, PALE, LIVID, COWL = map(rgb, ("5c6468", "b4b09c", "463448", "34282a"))
HEAD = move((0, -0.45, 2.47)) @ scale(2.75)
EYE = (0.034, -0.082, 0.008)
JOINTS = Joints(waist=(0, 0.05, 1.3), chest=(0, 0.05, 1.5), neck=(0, -0.2, 2.36),
                jaw=carry(HEAD, (0, 0, -0.03)), shoulder=(0.62, 0, 2.25), elbow=(0.9, 0.14, 1.68),
                wrist=(0.94, -0.4, 1.42), hip=(0.27, 0.05, 1.25), knee=(0.38, -0.14, 0.7),
                ankle=(0.4, 0.06, 0.18), toe=(0.44, -0.26, 0.03))
PUPPET = JOINTS.puppet()
FIST = Hand(0.25, mix(SKIN, LIVID, 0.3), SOOT * 5, girth=0.165)


def body() -> Part:
    at = JOINTS
    flesh = Flesh(SKIN, 0.06)
    flesh.grow("hips", egg((0, 0.03, 1.3), (0.48, 0.38, 0.28)))
    flesh.grow("chest", egg((0, -0.06, 1.62), (0.5, 0.49, 0.42)))
    flesh.grow("chest", egg((0, 0.06, 2.1), (0.54, 0.4, 0.42)))
    flesh.grow("chest", egg((0.24, -0.22, 2.08), (0.26, 0.17, 0.17)), 0.04)
    flesh.grow("chest", limb([(0.08, 0, 2.42), (0.5, 0.02, 2.34)], (0.2, 0.13)))
    flesh.grow("chest", limb([(0, 0, 2.3), (0, -0.3, 2.4)], (0.24, 0.17)))
    flesh.grow("arm.L", egg(array(at.shoulder) + (0.05, 0, 0), (0.24, 0.23, 0.23)), 0.04)
    flesh.grow("arm.L", limb([at.shoulder, at.elbow], (0.15, 0.125)), 0.03)
    flesh.grow("arm.L", egg(mix(at.shoulder, at.elbow, 0.58) + (0, -0.03, 0), (0.16, 0.2, 0.2)),
               0.03)
    flesh.grow("forearm.L", limb([at.elbow, mix(at.elbow, at.wrist, 0.35), at.wrist],
                                 (0.13, 0.185, 0.095)), 0.03)
    flesh.grow("thigh.L", limb([at.hip, at.knee], (0.22, 0.16)), colour=SOOT * 5)
    flesh.grow("shin.L", limb([at.knee, mix(at.knee, at.ankle, 0.35), at.ankle],
                              (0.15, 0.16, 0.09)),
               colour=SOOT * 5)
    skin = blotch(flesh.skinned(0.024, 1600), LIVID, 4, 0.3)
    return stain(skin, (0.6, -0.1, 2.42), 0.4, PALE, 0.3, pair=True)


def sutures(skin: Part) -> list[Part]:
    """Stitched wounds, laid on the skin from the front."""
    surface = Surface(skin)
    parts = []
    for bone, start, end in (("arm.L", (0.6, 2.38), (0.8, 2.14)),
                             ("arm.R", (-0.68, 2.06), (-0.84, 1.82))):
        seam = np.linspace(start, end, 5)
        across = (seam[1] - seam[0])[::-1] * (0.7, -0.7)
        stitches = [tube(surface.front([spot - across, spot, spot + across]), 0.012, 3, BONE)
                    for spot in seam[1:-1]]
        parts += attach([tube(surface.front(seam), 0.022, 3, BLOOD * 0.6), *stitches], bone)
    return parts


def head() -> list[Part]:
    clay = Clay(PALE, 0.015)
    clay.add(egg((0, 0, 0.025), (0.074, 0.09, 0.078)))
    clay.add(egg((0, -0.04, -0.03), (0.07, 0.06, 0.04)), 0.02)
    clay.add(limb([(0.006, -0.092, 0.016), (0.038, -0.086, 0.034), (0.066, -0.055, 0.036)], 0.014),
             0.008, pair=True)
    clay.add(egg((0.052, -0.07, -0.02), (0.022, 0.02, 0.015)), 0.008, pair=True)
    clay.carve(egg((0.035, -0.096, 0.006), (0.022, 0.028, 0.015)), 0.006, SOOT, pair=True)
    clay.add(limb([(0, -0.094, 0.008), (0, -0.108, -0.02)], (0.008, 0.015)), 0.006)
    clay.carve(egg((0.009, -0.118, -0.028), (0.007, 0.014, 0.009)), 0.004, SOOT, pair=True)
    clay.carve(egg((0.07, -0.07, -0.048), (0.02, 0.025, 0.018)), 0.008, LIVID, pair=True)
    face = stain(clay.part(0.003, 640), (0.03, -0.03, 0.1), (0.05, 0.08, 0.05), LIVID)
    face = stain(face, EYE, (0.04, 0.04, 0.03), SOOT, 0.9, pair=True)
    jaw = Clay(mix(PALE, SKIN, 0.5), 0.015)
    jaw.add(limb([(0.062, -0.005, -0.045), (0.06, -0.04, -0.095), (0.022, -0.098, -0.108)],
                 (0.02, 0.028, 0.028)), pair=True)
    jaw.add(egg((0, -0.04, -0.11), (0.06, 0.06, 0.03)))
    jaw.carve(egg((0, -0.06, -0.068), (0.052, 0.05, 0.024)), 0.008, BLOOD * 0.5)
    furnace = tube([(-0.045, -0.06, -0.076), (0, -0.075, -0.076), (0.045, -0.06, -0.076)],
                   (0.006, 0.018, 0.006), 4, [EMBER * 0.3, EMBER, EMBER * 0.3]).made_of("glow")
    tusks = teeth([(0.012, -0.114, -0.092), (0.04, -0.11, -0.09), (0.054, -0.085, -0.084)],
                  (0.022, 0.052, 0.028), 0.011, BONE)
    fangs = teeth([(0.01, -0.095, -0.052), (0.03, -0.09, -0.052)], (-0.022, -0.02), 0.009, BONE)
    cowl = hood(COWL, COWL * 1.6, (0, 0.2, 0.04), 12)
    cowl = cowl.placed(move((0, 0.022, 0.008)) @ scale((0.95, 0.95, 0.85)))
    return place([*attach([face, *fangs, cowl], "head"), furnace.on("eyes"),
                  *attach([jaw.part(0.004, 240), *tusks], "jaw"),
                  *glowing_eyes(EYE, (0.013, 0.009, 0.008), EMBER * 1.3, 15)], HEAD)


def left_limbs() -> list[Part]:
    at = JOINTS
    boot = Clay(LEATHER, 0.05)
    boot.add(limb([(0.4, 0.05, 0.3), (0.4, 0.07, 0.1)], (0.155, 0.145)))
    boot.add(egg((0.43, -0.18, 0.07), (0.17, 0.24, 0.14)), colour=LEATHER * 0.7)
    shod = boot.part(0.02, 110)
    cuff = tube([mix(at.elbow, at.wrist, share) for share in (0.68, 0.69, 0.95, 0.96)],
                (0.12, 0.18, 0.16, 0.09), 8, IRON * 1.4).made_of("metal").creased(60)
    return [shod.shaped(shod.points.clip((-9, -9, 0), None)).on("foot.L"),
            blotch(cuff, RUST, 8).on("forearm.L"), *attach(FIST.parts(at.wrist), "hand.L")]


def charge(share: float) -> Stance:
    """Shoulder first, with the bell drawn back for the blow."""
    side, lead = wave(share), wave(share, 1, -0.25)
    return scurrying(JOINTS, HEIGHT, share, 0.05) | {
        "chest": (10, 5 * side, -14 + 10 * lead), "head": (-22, 0, 14), "jaw": (22, 0, 0),
        "at:hand.L": (0.6, -1.0 + 0.15 * lead, 1.6), "hand.L": (-10, 0, -45),
        "bend:hand.L": (1, 0, -0.4), "bend:hand.R": (-1, 0.2, -0.6),
        "at:hand.R": (-1.15, -0.45, 2.05 + 0.06 * wave(share, 2)), "hand.R": (-50, -15, 0)}


def sleep(share: float) -> Stance:
    """Sat where he stood, chin on chest, with a hand on the bell."""
    breath = wave(share)
    return sitting(JOINTS, 0.3, 0.85) | {
        "chest": (16 + 2 * breath, -4, 0), "head": (22, -8, 0), "jaw": (6 - 6 * breath, 0, 0),
        "move:eyes": array(EYES_OUT["move:eyes"]) * 2,
        "at:foot.L": (0.6, -0.6, 0.2), "at:foot.R": (-0.6, -0.6, 0.2),
        "at:hand.L": (0.72, -0.35, 0.62), "hand.L": (20, 0, -30),
        "at:hand.R": (-1.1, 0, 0.42), "hand.R": (56, 0, -20)}


def clips() -> dict[str, Clip]:
    ready: Stance = {"move:hips": (0, 0, -0.03), "chest": (4, -3, 0),
                     "at:hand.R": (-0.96, -0.3, 1.56), "hand.R": (98, 0, -18),
                     "at:hand.L": (0.96, -0.22, 1.26), "hand.L": (45, 0, -10)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=7, swing=(0.3, 0.14))
    heaving: Stance = {"move:hips": (0, 0, -0.14), "chest": (10, -6, -10),
                       "at:hand.R": (-0.95, -0.5, 1.7), "hand.R": (40, 0, -25)}
    raised: Stance = {"move:hips": (0, 0.08, -0.08), "chest": (-12, 8, -16), "head": (4, 0, 14),
                      "jaw": (18, 0, 0), "at:hand.R": (-0.95, -0.35, 2.6), "hand.R": (-75, 20, 0),
                      "bend:hand.R": (-1, -0.2, -0.5), "at:hand.L": (1.1, -0.6, 1.9),
                      "hand.L": (-15, 0, 10)}
    planted: Stance = {"at:foot.L": (0.4, -0.4, 0.18), "jaw": (22, 0, 0)}
    slammed = planted | {"move:hips": (0, -0.25, -0.3), "hips": (10, 0, 8), "chest": (24, -6, 16),
                         "head": (-28, 0, -18), "at:hand.R": (-0.25, -1.3, 1.15),
                         "hand.R": (86, 0, 8), "bend:hand.R": (-1, 0.3, 0.3),
                         "at:hand.L": (1.1, 0, 1.35), "hand.L": (70, 0, 0)}
    rebound = slammed | {"at:hand.R": (-0.25, -1.28, 1.25), "hand.R": (80, 0, 8)}
    stepping: Stance = {"at:foot.L": (0.4, -0.2, 0.36)}
    attack = PUPPET.keyed(ready, {0: raised, 0.1: raised | stepping | {"hand.R": (-88, 12, 0)},
                                  0.25: slammed, 0.35: rebound, 0.5: slammed,
                                  0.8: heaving | stepping, 1: {}})
    cast = bearing.through({0.3: heaving, 0.8: raised, 1: raised | {"chest": (-17, 10, -20)}})
    reeling = bearing.struck() | {"chest": (-20, 5, 0), "head": (-28, 0, 0), "jaw": (26, 0, 0)}
    sinking: Stance = {"move:hips": (0, 0.3, -0.5), "hips": (-25, 0, 0), "chest": (16, -6, 0),
                       "head": (18, 10, 0), "at:hand.L": (1.1, 0.1, 1.3),
                       "at:hand.R": (-1.1, 0.1, 1.1), "hand.R": (66, 0, -50)}
    supine: Stance = {"move:hips": (0, 0.2, -0.98), "hips": (-86, 0, 0), "head": (-5, 0, -30),
                      "jaw": (22, 0, 0), "at:foot.L": (0.55, -0.85, 0.16), "foot.L": (-70, 0, 30),
                      "at:foot.R": (-0.5, -0.88, 0.16), "foot.R": (-70, 0, -30),
                      "bend:foot.L": (0.4, 0, 1), "bend:foot.R": (-0.4, 0, 1),
                      "at:hand.L": (1.3, 0.45, 0.14), "hand.L": (0, 80, 30),
                      "at:hand.R": (-1.2, 0.4, 0.3), "hand.R": (44, 0, -15),
                      "bend:hand.L": (1, 1, 0), "bend:hand.R": (-1, 1, 0)}
    bounce = supine | {"move:hips": (0, 0.2, -0.92), "chest": (6, 0, 0), "head": (12, 0, -15)}
    death = bearing.through({0.18: reeling, 0.48: sinking, 0.72: supine, 0.82: bounce,
                             0.96: supine | {"move:eyes": array(EYES_OUT["move:eyes"]) * 2}})
    return bearing.clips(1.4) | {"attack": PUPPET.clip(0.8, attack), "cast": PUPPET.clip(1, cast),
                                 "charge": PUPPET.clip(0.7, charge), "sleep": PUPPET.clip(3, sleep),
                                 "death": PUPPET.clip(1.3, death)}


def model() -> Model:
    grip = move(mirror(FIST.grip(JOINTS.wrist))) @ turn(x=32)
    skin = body()
    parts = [skin, *sutures(skin), *head(), *both_sides(left_limbs()), *clothes(), *yoke(),
             *attach(place(maul(), grip), "hand.R")]
    toll = Socket(carry(grip, (0, 0, BELL_REACH)), "hand.R")
    return Model([mottle(part, 8, 0.28) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": toll})
