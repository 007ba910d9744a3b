"""The drowned miner's rig and clips. The water in him follows every move a little late."""

from creatures.acting import footfalls, lying, running, sitting
from creatures.anatomy import Hand
from creatures.biped import STRIDE, Bearing, Joints
from creatures.gait import Gait, wave
from creatures.puppet import Stance
from kit.model import Bone, Clip
from kit.palette import SOOT, rgb
from kit.space import mirror, move, scale

HEIGHT = 1.9
SKIN = rgb("506c70")
HEAD = move((0, -0.2, 1.545)) @ scale(1.8)
JOINTS = Joints(waist=(0, 0.04, 0.8), chest=(0, 0.04, 1.05), neck=(0, -0.1, 1.44),
                jaw=(0, -0.2, 1.48), shoulder=(0.35, 0, 1.33), elbow=(0.58, 0.08, 1.03),
                wrist=(0.64, -0.24, 0.9), hip=(0.18, 0.04, 0.76), knee=(0.26, -0.12, 0.42),
                ankle=(0.26, 0.04, 0.11), toe=(0.3, -0.13, 0.02))
PUPPET = JOINTS.puppet({"belly": Bone((0, 0, 0.95), "hips")})
FIST = Hand(0.14, SKIN * 0.9, SOOT * 5, girth=0.18)
GRIP = mirror(FIST.grip(JOINTS.wrist))
READY: Stance = {"chest": (8, -7, 0), "head": (-8, 17, 0), "at:hand.L": (0.58, -0.3, 0.92),
                 "hand.L": (40, 0, 0), "at:hand.R": (-0.64, 0.02, 0.8), "hand.R": (158, 0, 22),
                 "bend:hand.R": (-1, 0.6, 0)}


def walk(share: float) -> Stance:
    """He falls on to the booted foot, and hauls the bare one after it."""
    side, heave = wave(share), wave(share, 1, 0.1)
    stride = STRIDE * HEIGHT
    return PUPPET.nudged(READY, {
        "move:hips": (0.08 * side, 0, 0.025 * wave(share, 2, 0.25) - 0.09),
        "hips": (4, 5 * side, 0),
        "chest": (5 + 11 * heave, 6 * side, -12 * wave(share, 1, 0.25)),
        "head": (12 * wave(share, 1, 0.28) - 6, -14 * wave(share, 1, 0.2), 0),
        "move:belly": (0.03 * wave(share, 1, 0.2), 0, 0.03 * wave(share, 2, 0.45)),
        "at:hand.L": (0.08 * side, -0.2 - 0.1 * heave, 0.05 - 0.1 * wave(share, 1, 0.2)),
        "at:hand.R": (0.1 * side, 0.03, -0.01), "hand.R": (0, 0, 5 * side),
    }) | footfalls(JOINTS, HEIGHT, share, Gait(stride, 0.54, 0.15), Gait(stride, 0.48, 0.01))


def lunge(share: float) -> Stance:
    side, bob = wave(share), 0.04 * wave(share, 2, 0.55)
    return READY | running(JOINTS, HEIGHT, share) | {
        "move:hips": (0.04 * side, -0.08, bob - 0.13), "hips": (22, 5 * side, 0),
        "chest": (14, 0, -14), "head": (-36, -8 * side, 12),
        "move:belly": (0, 0, 0.04 * wave(share, 2, 0.75)),
        "at:hand.L": (0.32, -1.0, 1.1 + 0.08 * side), "hand.L": (-20, 0, 0),
        "at:hand.R": (-0.66, 0, 0.8 + bob), "hand.R": (178 + 6 * wave(share, 2), 0, 20)}


def sleep(share: float) -> Stance:
    return sitting(JOINTS, 0.17) | {
        "hips": (-12, 0, 0), "chest": (26, -8, 0), "head": (20 + 2 * wave(share), 18, 0),
        "move:belly": (0, -0.015 * wave(share), 0), "at:hand.L": (0.6, -0.05, 0.18),
        "hand.L": (30, 0, 20), "at:hand.R": (-0.62, 0, 0.17), "hand.R": (30, 0, -25)}


def clips() -> dict[str, Clip]:
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, READY, sway=0, swing=(0, 0))
    retching: Stance = {"chest": (24, 0, 0), "head": (10, 0, 0), "move:hips": (0, 0, -0.07),
                        "at:hand.L": (0.38, -0.48, 0.95), "hand.L": (20, 60, -50)}
    brimming: Stance = {"move:hips": (0, -0.06, -0.06), "hips": (-14, 0, 0), "chest": (-24, 0, 0),
                        "head": (-16, 0, 0), "move:belly": (0, -0.08, 0.06),
                        "at:hand.L": (0.92, 0.15, 1.5), "hand.L": (-60, 0, 50),
                        "at:hand.R": (-0.88, 0.25, 1.0), "hand.R": (150, 0, 50)}
    cast = bearing.through({0.22: retching, 0.75: brimming,
                            1: brimming | {"chest": (-29, 0, 0), "move:belly": (0, -0.12, 0.09)}})
    hoisted: Stance = {"hips": (-6, 0, 0), "chest": (-16, 8, -20), "at:hand.R": (-0.62, 0, 1.75),
                       "hand.R": (-85, -25, 0), "bend:hand.R": (-1, 0, -0.4)}
    heaved: Stance = {"move:hips": (0, -0.16, -0.12), "hips": (12, 0, 0), "chest": (22, 0, 16),
                      "head": (-32, 0, -14), "move:belly": (0, 0.04, -0.03), "hand.R": (48, 0, 10),
                      "at:hand.R": (-0.3, -0.85, 0.9), "at:hand.L": (0.7, -0.1, 0.9)}
    attack = bearing.through({0.14: hoisted, 0.29: heaved, 0.58: heaved | {"hand.R": (58, 0, 10)},
                              1: {}})
    sagging = sitting(JOINTS, 0.4, 0.6) | {"chest": (14, 0, 0), "head": (18, 20, 0),
                                           "at:hand.L": (0.7, 0, 0.7), "hand.R": (150, 0, 70),
                                           "at:hand.R": (-0.7, 0.1, 0.6)}
    beached = lying(JOINTS, 0.25, face_down=False) | {
        "chest": (-8, 0, 0), "head": (-14, 0, 25), "hand.R": (204, 0, 120)}
    death = bearing.through({0.16: bearing.struck(), 0.46: sagging, 0.7: beached,
                             0.8: beached | {"move:belly": (0, -0.1, 0)},
                             0.97: beached | {"move:belly": (0, 0.06, 0),
                                              "move:eyes": (0, 0.2, -0.14)}})
    motions = {"walk": (1.5, walk), "attack": (0.8, attack), "cast": (1, cast),
               "death": (1.3, death), "charge": (0.7, lunge), "sleep": (4.5, sleep),
               "idle": (4.5, lambda share: bearing.idle(share)
                        | {"move:belly": (0.015 * wave(share, 1, 0.2), 0, 0.012 * wave(share, 2))})}
    return bearing.clips() | {name: PUPPET.clip(*timed) for name, timed in motions.items()}
