"""The barrow knight's rig and clips. It still keeps its drill."""

from creatures.acting import footfalls, kneeling, running
from creatures.anatomy import Hand
from creatures.biped import STRIDE, Bearing, Joints
from creatures.gait import Gait, wave
from creatures.puppet import Stance
from creatures.skeleton import collapse
from kit.model import Clip
from kit.palette import BONE
from kit.part import Part
from kit.space import ramp

HEIGHT = 2.0
JOINTS = Joints(waist=(0, 0, 1.0), chest=(0, 0.03, 1.18), neck=(0, -0.01, 1.57),
                jaw=(0, -0.05, 1.65), shoulder=(0.29, 0, 1.47), elbow=(0.39, 0.04, 1.13),
                wrist=(0.39, -0.28, 1.08), hip=(0.13, 0, 0.96), knee=(0.16, -0.09, 0.54),
                ankle=(0.17, 0.02, 0.1), toe=(0.2, -0.13, 0.02))
PUPPET = JOINTS.puppet()
FIST = Hand(0.115, BONE * 0.9, BONE, girth=0.14)
READY: Stance = {"at:hand.L": (0.38, -0.27, 1.08), "hand.L": (0, -3, 20),
                 "at:hand.R": (-0.43, -0.24, 1.05), "hand.R": (-12, -12, 0)}


def idle(share: float) -> Stance:
    """A sentry: the helm snaps to one side and then the other."""
    look = float(ramp(0.55, 0.8, wave(share)) - ramp(0.55, 0.8, -wave(share)))
    return PUPPET.nudged(READY, {"head": (0, 0, 26 * look), "chest": (wave(share, 2), 0, 3 * look),
                                 "hand.R": (2 * wave(share, 2), 0, 0)})


def walk(share: float) -> Stance:
    """Knees high and back straight, and it drops on to each heel."""
    side, lead = wave(share), wave(share, 1, -0.25)
    bob = 0.075 * abs(side) - 0.1
    return PUPPET.nudged(READY, {
        "move:hips": (0.02 * side, 0, bob), "hips": (-2, 2 * side, 0),
        "at:hand.L": (-0.06, -0.03, bob + 0.1), "hand.L": (0, 0, -10),
        "at:hand.R": (0, -0.1 * lead, bob + 0.08), "hand.R": (-14, 8, 0),
    }) | footfalls(JOINTS, HEIGHT, share, Gait(STRIDE * HEIGHT, 0.52, 0.28))


def charge(share: float) -> Stance:
    bob = 0.035 * wave(share, 2, 0.55)
    return running(JOINTS, HEIGHT, share) | {
        "move:hips": (0, -0.06, bob - 0.16), "hips": (18, 0, -8), "chest": (10, 0, -22),
        "head": (-16, 0, 28), "at:hand.L": (0.08, -0.68, 1.0 + bob),
        "hand.L": (8, 4 * wave(share), 0), "bend:hand.L": (1, 0, -0.5),
        "at:hand.R": (-0.45, -0.1, 1.1 + bob), "hand.R": (56, 0, 4)}


def sleep(share: float) -> Stance:
    """It keeps vigil on its knees, propped on its shield."""
    return kneeling(JOINTS, 0.6, 0.08) | {
        "chest": (18, 0, 0), "head": (26 + 2 * wave(share), 6, 0),
        "at:hand.L": (0.42, -0.34, 0.68), "hand.L": (-18, 10, 35),
        "at:hand.R": (-0.4, -0.22, 0.42), "hand.R": (76, 0, -20)}


def clips(parts: list[Part]) -> dict[str, Clip]:
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, READY, sway=0, swing=(0, 0))
    covering: Stance = {"move:hips": (0, 0.05, -0.05), "at:hand.L": (0.12, -0.5, 1.25),
                        "hand.L": (-4, 0, 0), "bend:hand.L": (1, 0, -0.6)}
    poised = covering | {
        "move:hips": (0, 0.14, -0.14), "hips": (4, 0, -15), "chest": (0, 0, -24),
        "head": (6, 0, 38), "hand.L": (-10, 14, 0),
        "at:hand.L": (0.17, -0.46, 1.15), "at:foot.R": (-0.26, 0.42, 0.1), "foot.R": (0, 0, -35),
        "at:hand.R": (-0.52, 0.3, 1.7), "hand.R": (-62, -28, 0), "bend:hand.R": (-1, 0.3, -0.6)}
    cast = bearing.through({0.3: covering | {"at:foot.R": (-0.2, 0.2, 0.22)}, 0.7: poised,
                            1: poised | {"hand.R": (-70, -36, 0)}})
    raised: Stance = {"chest": (-6, 0, -22), "head": (0, 0, 20), "at:hand.R": (-0.45, 0, 1.9),
                      "hand.R": (-85, -20, 0), "bend:hand.R": (-1, -0.4, 0),
                      "at:foot.L": (0.17, -0.15, 0.3)}
    hewing: Stance = {"move:hips": (0, -0.22, -0.13), "chest": (14, 0, 26), "head": (-10, 0, -24),
                      "at:foot.L": (0.17, -0.42, 0.1), "at:hand.R": (-0.1, -0.9, 1.25),
                      "hand.R": (55, 0, 12), "at:hand.L": (0.55, -0.3, 1.0), "hand.L": (0, 0, 55)}
    low = hewing | {"at:hand.R": (0.02, -0.75, 0.92), "hand.R": (92, 0, 28)}
    attack = bearing.through({0.13: raised, 0.26: hewing, 0.36: low, 0.55: low,
                              0.8: {"at:foot.L": (0.17, -0.15, 0.24)}, 1: {}})
    death = collapse(PUPPET, parts, PUPPET.pose(READY), PUPPET.pose(bearing.struck()),
                     whole={"eyes", "jaw"})
    motions = {"idle": (4.5, idle), "walk": (1.1, walk), "attack": (0.7, attack), "cast": (1, cast),
               "charge": (0.6, charge), "sleep": (4, sleep)}
    return (bearing.clips() | {name: PUPPET.clip(*timed) for name, timed in motions.items()}
            | {"death": death})
