"""The bone archer: a skeleton in a tattered hood, with a war bow and a quiver."""

import numpy as np

from creatures.acting import scurrying, sitting
from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes
from creatures.biped import Bearing, Joints
from creatures.cloth import drape, hood
from creatures.gait import wave
from creatures.puppet import Stance
from creatures.skeleton import STAINED, collapse, left_limbs, skull, trunk
from kit.model import Bone, Clip, Model, Pose, deformation
from kit.paint import blotch, mottle
from kit.palette import BLOOD, BONE, BRASS, IRON, LEATHER, RUST, STEEL, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import lathe, polygons, spike, tube
from kit.space import aim, array, carry, mix, move, ramp, scale, turn

HEIGHT = 1.85
SHROUD, FLETCHING = rgb("384858"), rgb("b03428")
HEAD = move((0, -0.06, 1.615)) @ scale(1.42)
EYE = (0.034, -0.074, 0.002)
JOINTS = Joints(waist=(0, 0, 0.98), chest=(0, 0.04, 1.12), neck=(0, -0.02, 1.5),
                jaw=carry(HEAD, (0, -0.005, -0.03)), shoulder=(0.22, 0, 1.42),
                elbow=(0.31, 0.04, 1.12), wrist=(0.31, -0.26, 1.07), hip=(0.11, 0, 0.94),
                knee=(0.16, -0.08, 0.52), ankle=(0.17, 0.03, 0.09), toe=(0.19, -0.12, 0.02))
HAND = Hand(0.105, BONE, BONE, girth=0.125)
NOCK = HAND.grip(JOINTS.wrist) + (0, 0.16, 0.07)
QUIVER = aim((0.1, 0.2, 1.0), (-0.5, 0.03, 1))
PUPPET = JOINTS.puppet({"string": Bone(NOCK, "hand.L"), "arrow": Bone(NOCK, "string")})
#: The share of the attack at which the string is let go.
LOOSED = 0.25


def arrow() -> list[Part]:
    """From its nock at the origin, along z."""
    vane = polygons([(0, 0, 0.02), (0.034, 0, 0), (0.03, 0, 0.1), (0, 0, 0.16)], [(0, 1, 2, 3)],
                    FLETCHING)
    head = lathe([(0, 0.7), (0.032, 0.69), (0, 0.8)], 3, STEEL).made_of("metal").creased()
    return [tube([(0, 0, 0), (0, 0, 0.72)], 0.008, 3, BONE * 0.7), head,
            *(vane.placed(turn(z=angle)) for angle in (0, 120, 240))]


def bow() -> list[Part]:
    half = array([(0, 0, 0.07), (0, -0.04, 0.18), (0, -0.01, 0.36), (0, 0.11, 0.54),
                  (0, 0.15, 0.64), (0, 0.09, 0.76)])
    path = np.concatenate([half[::-1] * (1, 1, -1), half]) + HAND.grip(JOINTS.wrist)
    radii, colours = [0.021, 0.034, 0.028, 0.02, 0.018, 0], [LEATHER, BRASS, WOOD, WOOD, BONE, BONE]
    stave = tube(path, radii[::-1] + radii, 4, colours[::-1] + colours)
    barbs = [spike(path[index], path[index] + (0, -0.1, rise), 0.02, BONE)
             for index, rise in ((4, -0.07), (7, 0.07))]
    string = tube([path[1], NOCK, path[-2]], 0.005, 3, BONE)
    drawn = ramp(0.2, 0.1, abs(string.points[:, 2] - NOCK[2]))
    nocked = place(arrow(), aim(NOCK, (0, -1, 0), (0, 0, 1)))
    return [*attach([stave, *barbs], "hand.L"), *attach(nocked, "arrow"),
            string.weighted({"string": drawn, "hand.L": 1 - drawn})]


def gear() -> list[Part]:
    mantle = drape([(1.53, 0.1, 0.1, 0), (1.48, 0.25, 0.16, 0.01), (1.38, 0.31, 0.18, 0.01)], 18,
                   SHROUD, 0.07, 0.07)
    cape = drape([(1.45, 0.24, 0.15, 0.01), (1.15, 0.27, 0.16, 0.02), (0.8, 0.31, 0.17, 0.04)], 11,
                 [SHROUD, SHROUD * 0.8, SHROUD * 0.45], 0.1, 0.17, (105, 255))
    case = lathe([(0, 0), (0.055, 0.01), (0.07, 0.55), (0.08, 0.56), (0.08, 0.62), (0, 0.6)], 6,
                 [LEATHER] * 3 + [BRASS] * 2 + [LEATHER * 0.2])
    spares = [part.placed(turn(z=angle) @ aim((0.075, 0, rise), (-0.09, 0, -1)) @ scale(0.9))
              for angle, rise in ((0, 0.86), (130, 0.82), (250, 0.84)) for part in arrow()]
    strap = tube([(-0.15, -0.08, 1.44), (-0.03, -0.155, 1.3), (0.14, -0.11, 1.15),
                  (0.17, 0.02, 1.09), (0.08, 0.16, 1.1)], 0.022, 3, LEATHER * 1.4)
    belt = drape([(1.0, 0.16, 0.1, 0), (0.95, 0.175, 0.11, 0)], 8, LEATHER * 1.4, 0)
    tabard = drape([(0.97, 0.15, 0.11, 0), (0.8, 0.15, 0.15, 0), (0.62, 0.13, 0.17, 0)], 7,
                   [SHROUD, SHROUD, SHROUD * 0.5], 0.08, 0.1, (-42, 42))
    plate = lathe([(0.125, -0.02), (0.115, 0.005), (0.08, 0.05), (0, 0.075)], 7, IRON * 1.6)
    pauldron = blotch(plate.placed(aim((0.25, 0, 1.47), (0.6, 0, 1))), RUST, 15)
    return [*attach([mantle, blotch(cape, BLOOD * 0.5, 6, 0.25), strap,
                     pauldron.made_of("metal").creased(), *place([case, *spares], QUIVER)],
                    "chest"),
            *attach([belt, tabard], "hips")]


def charge(share: float) -> Stance:
    """The bow is carried level, and the jaw rattles."""
    lead = wave(share, 1, -0.25)
    return scurrying(JOINTS, HEIGHT, share, 0.05) | {
        "chest": (10, 0, 16 * lead), "head": (-18, 0, -8 * lead),
        "jaw": (9 + 9 * wave(share, 2), 0, 0), "hand.L": (50, 10, 10), "hand.R": (-10, 0, 15),
        "at:hand.L": (0.34, -0.32 + 0.12 * lead, 1.0),
        "at:hand.R": (-0.3, -0.3 - 0.24 * lead, 1.04 + 0.1 * lead)}


def sleep(_share: float) -> Stance:
    """Slumped, and as still as any other bones."""
    return sitting(JOINTS, 0.08, 0.85) | EYES_OUT | {
        "hips": (-8, 0, 0), "chest": (30, 8, 0), "head": (28, 16, 0), "jaw": (14, 0, 0),
        "at:hand.L": (0.4, 0, 0.12), "hand.L": (0, -88, 75),
        "at:hand.R": (-0.36, 0.02, 0.09), "hand.R": (0, -80, -20)}


def clips(parts: list[Part]) -> dict[str, Clip]:
    ready: Stance = {"move:hips": (0, 0, -0.06), "chest": (10, 0, -10), "head": (-6, -7, 10),
                     "at:foot.L": (0.23, -0.1, 0.09), "at:foot.R": (-0.24, 0.12, 0.09),
                     "foot.L": (0, 0, 10), "foot.R": (0, 0, -25),
                     "at:hand.L": (0.36, -0.34, 1.02), "hand.L": (20, 10, 28),
                     "at:hand.R": (-0.38, -0.2, 0.95), "hand.R": (35, 0, 15)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=4, swing=(0.06, 0.2))
    aiming: Stance = {"hips": (0, 0, -25), "chest": (0, 0, -35), "head": (0, -8, 56),
                      "move:hips": (0, 0, -0.05), "at:hand.L": (0.05, -0.73, 1.42),
                      "hand.L": (0, -25, 0), "bend:hand.L": (1, 0, -0.5), "hand.R": (0, 0, 20),
                      "bend:hand.R": (-1, 0.6, 0.2)}
    drawn = aiming | {"move:string": (0, 0.42, 0), "at:hand.R": (-0.05, -0.13, 1.48)}
    loosed = aiming | {"at:hand.R": (-0.25, 0.08, 1.5), "hand.L": (14, -25, 0), "jaw": (18, 0, 0),
                       "move:hips": (0, 0.04, -0.05)}
    reloading: Stance = {"at:hand.R": (-0.3, 0.05, 1.66), "hand.R": (-120, 0, 0),
                         "bend:hand.R": (-1, -0.6, 0), "at:hand.L": (0.2, -0.5, 1.25)}
    shot = bearing.through({0.15: drawn, LOOSED - 0.01: drawn, LOOSED + 0.04: loosed, 0.5: loosed,
                            0.74: reloading, 1: {}})

    def attack(share: float) -> Pose:
        """The loosed arrow hides among the spares until the bow is lowered."""
        pose = PUPPET.pose(shot(share))
        if LOOSED < share < 0.93:
            stowed = QUIVER @ aim((0, 0, 0.85), (0, 0, -1)) @ turn(x=-90) @ move(-NOCK)
            PUPPET.put(pose, "arrow", deformation(PUPPET.bones, pose, "chest") @ stowed)
        return pose

    death = collapse(PUPPET, parts, PUPPET.pose(ready), PUPPET.pose(bearing.struck()),
                     whole={"eyes", "string", "arrow"})
    return bearing.clips() | {"attack": Clip(0.7, attack), "death": death,
                              "charge": PUPPET.clip(0.5, charge), "sleep": PUPPET.clip(0.1, sleep)}


def model() -> Model:
    head = [*skull(), hood(SHROUD, SHROUD * 1.7, (0.02, 0.25, 0.06)).on("head"),
            *glowing_eyes(EYE, (0.01, 0.01, 0.01), rgb("70e0ff"))]
    bracer = tube([mix(JOINTS.elbow, JOINTS.wrist, share) for share in (0.45, 0.9)], (0.05, 0.044),
                  6, LEATHER * 1.4).on("forearm.L")
    limbs = both_sides(left_limbs(JOINTS) + attach(HAND.parts(JOINTS.wrist), "hand.L"))
    bones = [blotch(part, STAINED, 11, 0.2) for part in trunk(JOINTS) + limbs]
    parts = [mottle(part, 14, 0.3)
             for part in (*place(head, HEAD), *bones, bracer, *gear(), *bow())]
    return Model(parts, PUPPET.bones, clips(parts), eye_sockets(HEAD, EYE))
