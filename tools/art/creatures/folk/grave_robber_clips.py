"""The grave robber's rig and clips. He would rather be anywhere else."""

from dataclasses import replace

from creatures.acting import Marionette, alike, footfalls, hands_with_chest, lying, running, sitting
from creatures.anatomy import EYES_OUT, Hand
from creatures.biped import STRIDE, Bearing, Joints
from creatures.gait import Gait, wave
from creatures.puppet import Stance
from kit.model import Bone, Clip
from kit.palette import SOOT, rgb
from kit.space import ramp

HEIGHT = 1.7
JOINTS = Joints(waist=(0, 0.05, 0.88), chest=(0, 0.03, 1.0), neck=(0, -0.1, 1.3),
                jaw=(0, -0.16, 1.36), shoulder=(0.18, -0.04, 1.23), elbow=(0.33, 0.04, 0.98),
                wrist=(0.34, -0.25, 0.97), hip=(0.08, 0.05, 0.85), knee=(0.15, -0.14, 0.49),
                ankle=(0.13, 0.04, 0.08), toe=(0.17, -0.09, 0.017))
FIST = Hand(0.1, rgb("a88c70"), SOOT * 4)
RING = FIST.grip(JOINTS.wrist)
PUPPET = Marionette(JOINTS.puppet({"lantern": Bone(RING, "hand.L"),
                                   "hat": Bone((0, -0.16, 1.5), "head"),
                                   "sack": Bone((0, 0.1, 1.3), "chest")}).bones,
                    hanging=("lantern",))
READY: Stance = {"move:hips": (0, 0.03, -0.05), "chest": (8, 0, -8), "head": (-12, 0, 8),
                 "at:hand.L": (0.36, -0.38, 1.1), "at:hand.R": (-0.3, -0.2, 0.95),
                 "hand.R": (10, -15, 0)}


def glance(share: float, start: float, end: float) -> float:
    """Snaps to 1 at `start`, and back at `end`."""
    return float(ramp(start, start + 0.04, share) * ramp(end, end - 0.04, share))


def idle(share: float) -> Stance:
    look = glance(share, 0.12, 0.3) - glance(share, 0.3, 0.45) - 0.6 * glance(share, 0.78, 0.9)
    start = glance(share, 0.58, 0.68)
    return PUPPET.nudged(READY, {
        "head": (0, 0, 48 * look), "chest": (2 * wave(share, 6) - 7 * start, 0, 12 * look),
        "move:hips": (0, 0.03 * start, 0.006 * wave(share, 6) + 0.04 * start),
        "move:hat": (0, 0, 0.03 * start),
        "at:hand.L": (0, 0, 0.004 * wave(share, 24) + 0.1 * start),
        "lantern": (6 * wave(share, 4), 4 * wave(share, 12), 25 * look)})


def walk(share: float) -> Stance:
    """A sneak, with the knees picked up and the head pecking."""
    side, bob = wave(share), 0.045 * wave(share, 2, 0.25) - 0.06
    return PUPPET.nudged(READY, {
        "move:hips": (0.02 * side, 0, bob), "hips": (10, 0, 0),
        "chest": (7 * wave(share, 2), 0, 6 * side),
        "head": (-8 - 7 * wave(share, 2), 0, -22 * side),
        "sack": (6 * wave(share, 2, 0.15), 5 * side, 0),
        "lantern": (16 * wave(share, 2, 0.2), 0, 0),
        "at:hand.L": (-0.04, -0.16, bob + 0.04), "at:hand.R": (0, -0.1 + 0.05 * side, bob + 0.06),
    }) | footfalls(JOINTS, HEIGHT, share, Gait(STRIDE * HEIGHT, 0.54, 0.24))


def bolt(share: float) -> Stance:
    side, lead = wave(share), wave(share, 1, -0.25)
    return hands_with_chest(PUPPET, running(JOINTS, HEIGHT, share) | alike({
        "bend:hand.L": (1, 0.2, -0.7), "move:hips": (0, 0, 0.04 * wave(share, 2, 0.55) - 0.07),
        "hips": (2, 0, -8 * lead), "chest": (-14, 7 * side, 10 * lead), "head": (-8, 0, 22 * side),
        "move:hat": (0, 0.02, 0.04 + 0.03 * wave(share, 2)), "hat": (-12, 8 * side, 0),
        "sack": (14 + 12 * wave(share, 2), 0, 0), "lantern": (35 * lead, -35 - 25 * side, 0),
    }) | {"at:hand.L": (0.54, -0.18 + 0.18 * lead, 1.45 + 0.2 * side),
          "at:hand.R": (-0.54, -0.18 - 0.18 * lead, 1.45 - 0.2 * side),
          "hand.L": (-50 - 30 * side, 0, 30), "hand.R": (-50 + 30 * side, 0, -30)})


def sleep(share: float) -> Stance:
    """Propped on the sack, with the hat over his eyes."""
    return sitting(JOINTS, 0.09, 0.8) | {
        "hips": (-22, 0, 0), "chest": (10 + 2 * wave(share), 0, 0), "head": (34, 10, 0),
        "hat": (16, 0, 0), "move:sack": (0, 0.03, -0.04), "at:hand.L": (0.38, 0.08, 0.33),
        "at:hand.R": (-0.2, 0, 0.26), "hand.R": (20, 70, 30)}


def clips() -> dict[str, Clip]:
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, READY, sway=0, swing=(0, 0))
    cocked: Stance = {"move:hips": (-0.03, 0.1, 0), "chest": (-14, -6, -32), "head": (6, 0, 30),
                      "at:hand.R": (-0.52, 0.22, 1.62), "hand.R": (-50, -25, 0),
                      "bend:hand.R": (-1, 0, -0.6), "at:hand.L": (0.26, -0.55, 1.36),
                      "at:foot.L": (0.12, -0.22, 0.36), "foot.L": (25, 0, 0)}
    thrown: Stance = {"move:hips": (0, -0.14, -0.12), "chest": (22, 0, 30), "head": (-26, 0, -26),
                      "at:hand.R": (-0.06, -0.82, 1.15), "hand.R": (65, 0, 0), "sack": (16, 0, 0),
                      "at:hand.L": (0.45, -0.05, 0.95), "lantern": (35, 0, 0),
                      "at:foot.L": (0.13, -0.34, 0.08)}
    cringing: Stance = {"move:hips": (0, 0.06, -0.14), "head": (10, 0, -25), "chest": (18, 0, 0),
                        "lantern": (-20, 0, 0), "at:foot.L": (0.13, -0.08, 0.14)}
    attack = bearing.through({0.13: cocked, 0.26: thrown, 0.45: thrown, 0.75: cringing, 1: {}})
    cast = bearing.through({0.2: cringing, 0.7: cocked, 1: cocked | {"chest": (-19, -8, -38)}})
    yelp = bearing.struck() | {"move:hat": (0, 0.03, 0.12), "lantern": (-35, 0, 0)}
    tripping: Stance = {"move:hips": (0, -0.05, -0.32), "hips": (30, 0, 10),
                        "at:hat": (0.15, -0.45, 1.55), "hat": (30, 20, 0),
                        "at:hand.L": (0.45, -0.5, 0.9), "at:hand.R": (-0.45, -0.45, 0.9),
                        "at:foot.R": (-0.15, 0.4, 0.25), "sack": (20, 0, 0)}
    flat = lying(JOINTS, 0.14, face_down=True) | {
        "chest": (-16, 0, 0), "head": (-10, 0, 60), "lantern": (0, -88, 30), "hat": (9, 0, 60),
        "at:hat": (0.5, -1.0, 0.05)}
    death = bearing.through({
        0: {"at:hat": (0, -0.16, 1.45)}, 0.16: yelp | {"at:hat": (0, 0, 1.65)}, 0.42: tripping,
        0.66: flat | {"at:hat": (0.35, -0.85, 0.75)}, 0.92: flat | EYES_OUT})
    motions = {"idle": (4, idle), "walk": (1, walk), "attack": (0.7, attack), "cast": (1, cast),
               "flinch": (0.3, bearing.through({0.25: yelp, 1: {}})),
               "charge": (0.5, bolt), "sleep": (3.5, sleep)}
    return ({name: PUPPET.clip(*timed) for name, timed in motions.items()}
            | {"death": replace(PUPPET, free=("hat",)).clip(1.1, death)})
