"""The zealot's rig and clips. A stance places the club, and both fists find their grips on it."""

import numpy as np
from mathutils import Matrix

from creatures.acting import Marionette, alike, footfalls, kneeling, lying, running
from creatures.anatomy import EYES_OUT, Hand
from creatures.biped import STRIDE, Bearing, Joints
from creatures.gait import Gait, wave
from creatures.puppet import Stance
from kit.model import Bone, Clip, Pose, deformation
from kit.palette import SOOT, rgb
from kit.space import aim, array, carry, mirror, turn

HEIGHT = 2.3
JOINTS = Joints(waist=(0, 0.02, 1.05), chest=(0, 0.02, 1.22), neck=(0, -0.08, 1.88),
                jaw=(0, -0.15, 1.9), shoulder=(0.46, 0, 1.74), elbow=(0.7, 0.1, 1.3),
                wrist=(0.72, -0.31, 1.08), hip=(0.16, 0.02, 1.0), knee=(0.26, -0.13, 0.56),
                ankle=(0.28, 0.04, 0.13), toe=(0.32, -0.17, 0.025))
FIST = Hand(0.175, rgb("96705c"), SOOT * 6, girth=0.165)
CLUB = mirror(FIST.grip(JOINTS.wrist))


class Wielder(Marionette):
    def pose(self, stance: Stance) -> Pose:
        chest = deformation(self.bones, super().pose(stance), "chest")
        haft = carry(turn(*self.value(stance, "club")), (0, 0, 1))
        hands: Stance = {}
        for hand, side, choke in (("hand.R", (-1, 1, 1), 0.0), ("hand.L", (1, 1, 1), 0.28)):
            grip = self.value(stance, "at:club") + choke * haft
            elbow = carry(chest, array((0.6, 0.05, 1.5)) * side)
            frame = aim(grip, haft, elbow - grip)
            hands[f"at:{hand}"] = carry(frame, (JOINTS.wrist - mirror(CLUB)) * side)
            hands[hand] = np.degrees(Matrix(frame.tolist()).to_euler()[:])
        return super().pose(stance | hands)


PUPPET = Wielder(JOINTS.puppet({"club": Bone(CLUB, "hand.R")}).bones, free=("club",))
READY = alike({"move:hips": (0, 0, -0.04), "chest": (6, 0, 0), "head": (2, 0, 0),
               "at:club": (-0.2, -0.52, 1.0), "club": (8, 76, 0), "bend:hand.L": (1, 0.5, -0.1)})


def idle(share: float) -> Stance:
    """It heaves with breath, and rolls its neck."""
    return PUPPET.nudged(READY, {
        "move:hips": (0.03 * wave(share), 0, 0.012 * wave(share, 3)),
        "chest": (-3 * wave(share, 3), -2 * wave(share), 0),
        "head": (4 * wave(share, 1, 0.25), 9 * wave(share), 0),
        "at:club": (0, 0, 0.025 * wave(share, 3, 0.1)), "club": (0, -4 * wave(share, 3, 0.2), 0)})


def walk(share: float) -> Stance:
    """A swagger, led by the shoulders."""
    side, lead, bob = wave(share), wave(share, 1, -0.25), 0.035 * wave(share, 2, 0.25) - 0.08
    return PUPPET.nudged(READY, {
        "move:hips": (0.07 * side, 0, bob), "hips": (4, 0, -8 * lead),
        "chest": (4, 5 * side, 22 * lead), "head": (-6, -4 * side, -13 * lead),
        "at:club": (0.08 * side + 0.08 * lead, -0.08 - 0.06 * lead, bob + 0.03),
        "club": (0, 5 * wave(share, 2, 0.4), 14 * lead),
    }) | footfalls(JOINTS, HEIGHT, share, Gait(STRIDE * HEIGHT, 0.52, 0.16))


def charge(share: float) -> Stance:
    lead, bob = wave(share, 1, -0.25), 0.05 * wave(share, 2, 0.55)
    return READY | running(JOINTS, HEIGHT, share) | {
        "move:hips": (0, -0.08, bob - 0.17), "hips": (26, 0, -6 * lead),
        "chest": (24, 4 * wave(share), 13 * lead), "head": (-4, 0, -6 * lead),
        "at:club": (-0.2, -0.68 - 0.05 * lead, 0.7 + bob), "club": (0, 78, 25 + 12 * lead)}


def sleep(share: float) -> Stance:
    return READY | kneeling(JOINTS, 0.45, 0.11) | {
        "chest": (20 + 2.5 * wave(share), 0, 0), "head": (22 + 3 * wave(share, 1, 0.1), 8, 0),
        "at:club": (-0.2, -0.56, 0.36), "club": (0, 100, 0)}


def clips() -> dict[str, Clip]:
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, READY, sway=0, swing=(0, 0))
    coiled: Stance = {"move:hips": (-0.05, 0.2, -0.36), "hips": (18, 0, -18), "chest": (12, 0, -26),
                      "head": (-20, 0, 40), "at:club": (-0.52, -0.3, 0.95), "club": (-18, -48, 0),
                      "at:foot.R": (-0.42, 0.5, 0.15), "foot.R": (10, 0, -35),
                      "bend:hand.L": (0.3, -1, -0.5), "bend:hand.R": (-0.5, 1, -0.2)}
    hefting: Stance = {"at:club": (-0.2, -0.6, 1.25), "club": (10, 15, 0),
                       "at:foot.R": (-0.35, 0.25, 0.26), "move:hips": (0, 0.06, -0.1)}
    cast = bearing.through({0.28: hefting, 0.7: coiled,
                            1: coiled | {"move:hips": (-0.05, 0.25, -0.42), "club": (-22, -52, 0)}})
    raised: Stance = {"chest": (-14, 0, -12), "at:club": (-0.15, -0.38, 2.2), "club": (-55, 0, 0),
                      "at:foot.L": (0.28, -0.15, 0.3), "bend:hand.L": (1, -0.6, 0),
                      "bend:hand.R": (-1, -0.6, 0)}
    slammed: Stance = {"move:hips": (0, -0.25, -0.26), "hips": (12, 0, 0), "chest": (24, 0, -12),
                       "head": (-22, 0, 10), "at:club": (-0.04, -0.95, 0.85), "club": (118, 0, 4),
                       "at:foot.L": (0.28, -0.42, 0.13)}
    stepping: Stance = {"at:foot.L": (0.28, -0.15, 0.26), "at:club": (-0.15, -0.65, 1.0)}
    attack = bearing.through({0.14: raised, 0.29: slammed, 0.38: slammed | {"club": (108, 0, 4)},
                              0.52: slammed, 0.8: stepping, 1: {}})
    struck = bearing.struck() | {"at:club": (-0.2, -0.42, 1.12), "club": (0, 60, 0)}
    fallen = lying(JOINTS, 0.26, face_down=True) | {
        "head": (-40, 0, 50), "at:club": (-0.35, -1.6, 0.13), "club": (0, 86, -25),
        "bend:hand.L": (1, 0, 0.1), "bend:hand.R": (-1, 0, 0.1)}
    sinking = kneeling(JOINTS, 0.92, 0.11) | {
        "chest": (12, 0, 0), "head": (20, 10, 0), "at:club": (-0.2, -0.55, 0.65)}
    death = bearing.through({0.15: struck, 0.42: sinking, 0.52: sinking, 0.76: fallen,
                             0.85: fallen | {"chest": (-7, 0, 0)}, 0.96: fallen | EYES_OUT})
    motions = {"idle": (4, idle), "walk": (1.2, walk), "attack": (0.8, attack), "cast": (1, cast),
               "flinch": (0.3, bearing.through({0.25: struck, 1: {}})), "death": (1.3, death),
               "charge": (0.6, charge), "sleep": (4, sleep)}
    return {name: PUPPET.clip(*timed) for name, timed in motions.items()}
