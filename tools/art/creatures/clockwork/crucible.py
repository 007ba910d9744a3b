"""The crucible: a walking furnace, with a ladle for one arm and a drop hammer for the other."""

from creatures.anatomy import eye_sockets
from creatures.biped import Bearing, Joints
from creatures.clockwork.crucible_body import (COG, EYE, GRATE, HEAD, LADLE_REACH, WHEEL, furnace,
                                               hammer, head, ladle)
from creatures.clockwork.movement import assembled, driven, jerky, marching, rattle
from creatures.clockwork.stock import DARK, GILT, boss, hinge, metal, rivet, strut, turned
from creatures.clockwork.wreck import Wreck
from creatures.gait import wave
from creatures.puppet import Stance
from kit.model import Bone, Clip, Model, Socket
from kit.palette import BRASS, STEEL
from kit.part import Part, attach, both_sides, place
from kit.shapes import box
from kit.space import array, carry, circle, mirror, mix, move, turn

HEIGHT = 3.3
JOINTS = Joints(waist=(0, 0.05, 1.15), chest=(0, 0.05, 1.3), neck=(0, -0.4, 2.45),
                jaw=carry(HEAD, (0, 0, -0.05)), shoulder=(1.02, 0, 2.3), elbow=(1.36, 0.2, 1.74),
                wrist=(1.36, -0.42, 1.52), hip=(0.5, 0.08, 1.16), knee=(0.66, -0.26, 0.74),
                ankle=(0.66, 0.06, 0.26), toe=(0.66, -0.36, 0.03))
PUPPET = JOINTS.puppet({"fire": Bone(GRATE, "chest"), "grate": Bone(GRATE + (0, 0, -0.4), "chest"),
                        "wheel": Bone(WHEEL, "chest"), "cog": Bone(COG, "chest"),
                        "flames": Bone(COG, "chest"), "melt": Bone(JOINTS.wrist, "hand.L"),
                        "ram": Bone(mirror(JOINTS.wrist), "hand.R")})
TRAIN = {"wheel": (0, 1, 0), "cog": (0, -2, 0)}


def left_limbs() -> list[Part]:
    at = JOINTS
    slope = move(at.shoulder) @ turn(y=38)
    pauldron = place([turned([(0.4, -0.06), (0.39, 0.02), (0.35, 0.04), (0.25, 0.22), (0, 0.3)], 10,
                             [BRASS, GILT, DARK, DARK * 1.4, DARK * 1.4]),
                      *(rivet(spot, spot * (3, 3, 6), 0.04) for spot in circle(0.31, 6, 0.11))],
                     slope)
    foot = [metal(box((0.66, -0.02, 0.13), (0.64, 0.7, 0.26), DARK, 0.07)),
            *(strut((0.66 + x, -0.25, 0.11), (0.66 + 1.3 * x, -0.56, 0.02), (0.11, 0.095, 0),
                    [BRASS, BRASS, GILT], 4) for x in (-0.21, 0, 0.21))]
    kneecap = boss(array(at.knee) + (0, -0.15, 0), [(0.27, -0.04), (0.24, 0.03), (0.1, 0.12),
                                                    (0, 0.24)], 8, [GILT, DARK, DARK, GILT])
    greave = strut(at.knee, at.ankle, (0.17, 0.27, 0.33, 0.24), [DARK, DARK, DARK, BRASS], 8)
    piston = strut(array(at.shoulder) + (0.1, -0.2, -0.1), mix(at.elbow, at.wrist, 0.45),
                   (0.07, 0.07, 0.035, 0.035), [BRASS, BRASS, STEEL, STEEL])
    return [*attach([*pauldron, piston, strut(at.shoulder, at.elbow, (0.24, 0.23, 0.15), DARK, 6)],
                    "arm.L"),
            *attach([hinge(at.elbow, 0.19), strut(at.elbow, at.wrist, (0.1, 0.22, 0.2, 0.13),
                                                  [DARK, DARK, DARK, BRASS], 7)], "forearm.L"),
            strut(at.hip, at.knee, (0.3, 0.32, 0.2), DARK, 8).on("thigh.L"),
            *attach([hinge(at.knee, 0.2), greave, kneecap], "shin.L"),
            *attach(foot, "foot.L")]


def clips(parts: list[Part]) -> dict[str, Clip]:
    ready: Stance = {"move:hips": (0, 0, -0.03), "hand.L": (0, 0, 8), "hand.R": (0, 0, -6)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=6, swing=(0.1, 0.2))
    stoked: Stance = {"move:hips": (0, 0.08, -0.1), "chest": (-10, 0, 0), "head": (4, 0, 0),
                      "jaw": (22, 0, 0), "grate": (125, 0, 0), "move:ram": (0, 0, 0.3),
                      "at:hand.R": (-1.4, -0.15, 3.1), "hand.R": (-70, 0, -10),
                      "bend:hand.R": (-1, -0.2, -0.4), "at:hand.L": (1.5, -0.25, 2.95),
                      "hand.L": (-22, 0, 35), "bend:hand.L": (1, 0, -0.6)}
    slammed: Stance = {"move:hips": (0, -0.22, -0.26), "chest": (20, -6, 18), "head": (-18, 0, -14),
                       "jaw": (22, 0, 0), "at:hand.R": (-0.55, -1.45, 1.14), "hand.R": (0, 0, 18),
                       "move:ram": (0, 0, -0.5), "bend:hand.R": (-1, 0.3, 0.5),
                       "at:hand.L": (1.35, -0.75, 1.7), "hand.L": (35, 0, -12)}
    rebound = slammed | {"at:hand.R": (-0.55, -1.45, 1.25), "move:ram": (0, 0, -0.4)}
    raised = stoked | {"grate": (0, 0, 0)}
    attack = PUPPET.keyed(ready, {0: raised, 0.1: raised, 0.27: slammed, 0.36: rebound,
                                  0.45: slammed, 0.6: slammed, 1: {}})

    def charging(share: float) -> Stance:
        return PUPPET.nudged(bearing.walk(share), {
            "chest": (14, 0, 0), "head": (-14, 0, 0), "jaw": (20, 0, 0),
            "grate": (30 + 14 * wave(share, 2), 0, 0), "at:hand.R": (0.4, -0.75, 0.3),
            "hand.R": (-70, 0, 10), "move:ram": (0, 0, 0.2 * rattle(share, 2)),
            "at:hand.L": (0.2, 0.1, 0.3), "hand.L": (0, 0, 30)})

    cold: Stance = {"move:eyes": (0, 0.2, 0), "move:fire": (0, 0.55, 0), "grate": (50, 0, 0),
                    "move:flames": (0, 0, -0.3), "move:hips": (0, 0, -0.25)}
    loose = PUPPET.bones.keys() - {"jaw", "eyes", "fire", "flames"}
    wreck = Wreck(PUPPET, parts, loose, {"chest": (0.5, -1, 0.25), "head": (0, -1, 0.5),
                                         "hand.L": (0.1, 0, -1), "hips": (0, 0, 1)}, ["melt"])
    return bearing.clips() | {
        "idle": PUPPET.clip(4, driven(jerky(bearing.idle, 8), TRAIN, 16)),
        "walk": PUPPET.clip(1.6, driven(marching(bearing), TRAIN)),
        "charge": PUPPET.clip(0.9, driven(charging, TRAIN)), "attack": PUPPET.clip(0.9, attack),
        "cast": PUPPET.clip(1.4, driven(jerky(bearing.through({1: stoked}), 6), TRAIN, 6)),
        "death": wreck.clip(1.8, ready, bearing.struck() | {"jaw": (25, 0, 0)}, cold)}


def model() -> Model:
    parts = [*furnace(), *head(), *both_sides(left_limbs()), *place(ladle(), move(JOINTS.wrist)),
             *place(hammer(), move(mirror(JOINTS.wrist)))]
    pool = Socket(array(JOINTS.wrist) + (0, -LADLE_REACH, 0.1), "hand.L")
    return assembled(PUPPET, parts, clips(parts), eye_sockets(HEAD, EYE) | {"hand": pool})
