"""The abbess's rig and clips. She is never hurried, and her feet are never seen."""

from creatures.acting import Marionette, alike
from creatures.anatomy import EYES_OUT, Hand
from creatures.biped import Joints, paired
from creatures.gait import wave
from creatures.puppet import Motion, Stance
from kit.model import Bone, Clip
from kit.palette import SOOT, rgb
from kit.space import mirror

PORCELAIN = rgb("dcd8d0")
JOINTS = Joints(waist=(0, 0, 1.45), chest=(0, 0, 1.6), neck=(0, -0.03, 2.1), jaw=(0, -0.1, 2.2),
                shoulder=(0.22, 0, 1.9), elbow=(0.38, 0.05, 1.53), wrist=(0.44, -0.32, 1.51),
                hip=(0.1, 0, 1.4), knee=(0.1, -0.08, 0.75), ankle=(0.1, 0, 0.1),
                toe=(0.1, -0.15, 0))
FIST = Hand(0.125, PORCELAIN * 0.8, SOOT * 4, finger=1.3, girth=0.11)
GRIP = mirror(FIST.grip(JOINTS.wrist))
BELLS = GRIP + (0, 0, 0.46)
PUPPET = Marionette(JOINTS.puppet({
    "hem": Bone((0, 0, 0), "hips"), "bells": Bone(BELLS, "hand.R"),
    **paired({"wing.L": Bone((0.1, -0.08, 2.35), "head"),
              "sleeve.L": Bone((0.44, -0.26, 1.41), "forearm.L")})}).bones,
    hanging=("bells", "sleeve.L", "sleeve.R"), free=("hem",))
READY: Stance = {"head": (5, 4, 0), "at:hand.R": (-0.6, -0.3, 1.51), "hand.R": (0, -3, 0),
                 "at:hand.L": (0.36, -0.33, 1.56), "hand.L": (-10, 0, 12)}


def idle(share: float) -> Stance:
    return PUPPET.nudged(READY, alike({"wing.L": (0, 2 * wave(share, 2), 0)}) | {
        "chest": (wave(share, 2), 0, 3 * wave(share)),
        "head": (0, -5 * wave(share, 1, 0.1), 10 * wave(share)),
        "bells": (4 * wave(share, 2), 0, 0),
        "at:hand.L": (0, 0, 0.025 * wave(share, 1, 0.3)),
        "hand.L": (6 * wave(share, 1, 0.4), 0, 0)})


def walk(share: float) -> Stance:
    """A procession, with the crozier borne clear of the floor."""
    side, bob = wave(share), 0.012 * wave(share, 2, 0.25)
    return PUPPET.nudged(READY, alike({"wing.L": (0, 4 * wave(share, 2, 0.4), 4),
                                       "sleeve.L": (12 + 5 * wave(share, 2), 0, 0)}) | {
        "move:hips": (0.02 * side, -0.04, bob), "hips": (0, -side, 4 * side),
        "chest": (-2, 0, -4 * side), "hem": (0, 0, -9 * wave(share, 1, 0.15)),
        "at:hem": (-0.025 * side, 0.05 + 0.03 * wave(share, 2), 0),
        "at:hand.R": (0.03, -0.08, 0.1 + bob), "hand.R": (4 + 3 * side, 0, 0),
        "bells": (6 + 12 * wave(share, 2, 0.2), 0, 0), "at:hand.L": (-0.14, -0.02, 0.08),
        "hand.L": (-45, 0, -40)})


def through(keys: dict[float, Stance]) -> Motion:
    return PUPPET.keyed(READY, {0: {}, **keys})


def clips() -> dict[str, Clip]:
    bowed: Stance = {"chest": (10, 0, 0), "head": (20, 0, 0), "at:hand.L": (0.12, -0.34, 1.7),
                     "hand.L": (-60, 0, -30), "wing.L": (0, 14, -10), "wing.R": (0, -14, 10)}
    exalted = alike({"move:hips": (0, 0, 0.1), "chest": (-9, 0, 0), "head": (-6, 0, 0),
                     "wing.L": (0, -20, 0), "at:hand.L": (0.86, -0.16, 2.28),
                     "bend:hand.L": (0.5, 0.3, -1)})
    exalted |= {"hand.L": (-35, 0, 55), "hand.R": (0, -14, 0)}
    cast = through({0.25: bowed, 0.75: exalted | {"bells": (-20, 0, 0)},
                    1: exalted | {"chest": (-13, 0, 0)}})
    lifted: Stance = {"chest": (-8, 0, -22), "head": (6, 0, 20), "at:hand.R": (-0.6, -0.05, 2.15),
                      "hand.R": (-32, -10, 0), "bells": (-30, 0, 0)}
    smiting: Stance = {"move:hips": (0, -0.2, -0.08), "hips": (8, 0, 0), "chest": (14, 0, 22),
                       "head": (-12, 0, -20), "at:hand.R": (-0.3, -0.95, 1.65),
                       "hand.R": (72, 0, 16), "bells": (50, 0, 0),
                       "at:hand.L": (0.6, -0.1, 1.45), "hand.L": (10, 0, 50)}
    attack = through({0.13: lifted, 0.28: smiting, 0.5: smiting | {"bells": (-50, 0, 0)},
                      0.8: {"bells": (25, 0, 0)}, 1: {}})
    struck = alike({"move:hips": (0, 0.06, 0), "chest": (-7, 3, -6), "head": (-10, -8, -16),
                    "wing.L": (0, -10, 0), "bells": (-22, 0, 0)})
    kneeling = alike({"move:hips": (0, 0, -0.72), "chest": (-10, 0, 0), "head": (-26, 0, 0),
                      "at:hand.L": (0.5, -0.3, 1.5), "hand.L": (-50, 0, 20)}) | {
        "at:hand.R": (-0.62, -0.3, 1.2), "hand.R": (38, 0, -10)}
    prostrate = alike({"move:hips": (0, -0.35, -1.3), "hips": (70, 0, 0), "chest": (14, 0, 0),
                       "head": (-12, 0, 12), "wing.L": (0, 10, -10), "hem": (6, 0, 0),
                       "at:hand.L": (0.8, -1.05, 0.08), "bend:hand.L": (1, 1, 0.2),
                       "sleeve.L": (86, 0, 0), "bells": (86, 0, 0)}) | {
        "hand.L": (0, 170, 30), "hand.R": (90, 0, -8), "at:hand.R": (-0.8, -0.95, 0.16)}
    death = through({0.12: struck, 0.4: kneeling, 0.55: kneeling | {"head": (14, 8, 0)},
                     0.84: prostrate, 0.97: prostrate | EYES_OUT})
    motions = {"idle": (5, idle), "walk": (1.8, walk), "attack": (0.8, attack), "cast": (1, cast),
               "flinch": (0.3, through({0.25: struck, 1: {}})), "death": (1.8, death)}
    return {name: PUPPET.clip(*timed) for name, timed in motions.items()}
