"""The straw dummy: a sack on a post, with a pail for a helm and a target on its chest."""

import math

import numpy as np

from creatures.biped import FLINCH_SECONDS
from creatures.gait import wave
from creatures.puppet import Puppet, Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Model
from kit.paint import blotch, mottle
from kit.palette import BONE, IRON, ROPE, RUST, SOOT, STRAW, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, lathe, prism, spike, torus, tube
from kit.space import Point, aim, array, bezier, move, scale, turn, unit

SACKING, PAINT = rgb("947a54"), rgb("a02820")
PUPPET = Puppet({"stand": Bone((0, 0, 0)), "post": Bone((0, 0, 0.1), "stand"),
                 "chest": Bone((0, 0, 0.9), "post"), "head": Bone((0, 0, 1.42), "chest")})


def tuft(root: Point, direction: Point, reach: float, spread: float, count: int) -> list[Part]:
    dice = np.random.default_rng(count)
    frame = aim(root, direction)[:3, :3]
    stalks = []
    for angle in np.arange(count) * math.tau / count:
        outwards = frame @ (math.cos(angle), math.sin(angle), 0)
        tip = unit(unit(direction) + outwards * spread * dice.uniform(0.3, 1.2))
        start = array(root) + outwards * reach * 0.2
        stalks.append(spike(start, start + tip * reach * dice.uniform(0.6, 1.2), 0.018,
                            [STRAW * 0.7, STRAW * dice.uniform(1, 1.7)], 3))
    return stalks


def binding(centre: Point, direction: Point, radius: float) -> Part:
    return torus(radius, 0.016, ROPE * 0.7, 9).placed(aim(centre, direction))


def torso() -> list[Part]:
    sack = Clay(SACKING, 0.05)
    sack.add(egg((0, 0, 1.16), (0.25, 0.17, 0.26)))
    sack.add(egg((0, 0, 0.93), (0.18, 0.14, 0.16)))
    sack.add(limb([(0.16, 0, 1.3), (0.33, 0, 1.29), (0.48, 0, 1.3)], (0.09, 0.085, 0.055)),
             pair=True)
    for x in (0.06, 0.15):
        sack.carve(limb([(x * 0.8, -0.17 + x * 0.35, 0.84), (x * 1.2, -0.19 + x * 0.3, 1.0)],
                        0.018),
                   0.02, SACKING * 0.4, pair=True)
    edges = [(0.15, -0.03), (0.115, -0.012), (0.113, -0.011), (0.08, 0), (0.078, 0), (0.042, 0.008),
             (0.04, 0.008), (0, 0.012)]
    target = lathe(edges, 14, [PAINT, PAINT, BONE, BONE] + [PAINT * 0.2] * 2 + [PAINT] * 2)
    arm = [binding((0.45, 0, 1.3), (1, 0, 0), 0.065),
           *tuft((0.5, 0, 1.3), (1, 0, -0.2), 0.2, 0.7, 14)]
    return [blotch(sack.part(0.012, 600), SACKING * 0.45, 7, 0.25), *both_sides(arm),
            target.placed(aim((0, -0.18, 1.16), (0, -1, 0))),
            box((0, 0, 1.3), (1.36, 0.055, 0.055), WOOD),
            binding((0, 0, 0.85), (0, 0, 1), 0.14), binding((0, 0, 1.42), (0, 0, 1), 0.085),
            *tuft((0, 0, 0.86), (0, 0, -1), 0.36, 0.55, 34),
            *tuft((0, 0, 1.42), (0, 0, -0.1), 0.17, 4, 17),
            *tuft((-0.17, -0.08, 1.02), (-1, -1, -0.5), 0.11, 0.7, 6)]


def arms() -> list[Part]:
    shield = lathe([(0.23, -0.02), (0.23, 0.012), (0.205, 0.012), (0.2, 0.004), (0.07, 0.02),
                    (0.065, 0.025), (0, 0.07)], 12,
                   [IRON] * 3 + [WOOD * 1.2] * 2 + [IRON * 1.6] * 2)
    blade = prism([(-0.035, 0.08), (0.035, 0.08), (0.04, 0.45), (0, 0.54), (-0.04, 0.45)], 0.025,
                  WOOD * 1.6)
    sword = [blade, box((0, 0, 0.08), (0.2, 0.04, 0.035), WOOD),
             box((0, 0, -0.02), (0.035, 0.035, 0.2), WOOD)]
    return [shield.creased(25).placed(aim((0.56, -0.11, 1.2), (0.25, -1, 0))),
            *place(sword, move((-0.63, -0.05, 1.28)) @ turn(x=12, y=-18))]


def head() -> list[Part]:
    sack = Clay(SACKING * 1.3, 0.04)
    sack.add(egg((0, 0, 1.57), (0.145, 0.135, 0.145)))
    sack.add(limb([(0, 0, 1.42), (0, 0, 1.5)], 0.07))
    cross = [tube([(0.03, -0.136, 1.59 + rise), (0.085, -0.118, 1.59 - rise)], 0.007, 3, SOOT)
             for rise in (0.026, -0.026)]
    grin = bezier([(-0.085, -0.108, 1.53), (0, -0.14, 1.47), (0.085, -0.108, 1.52)], 6)
    stitches = [tube([spot + (0, -0.01, 0.017), spot + (0.004, 0.004, -0.017)], 0.004, 3, SOOT)
                for spot in grin]
    pail = lathe([(0.15, 0), (0.165, 0), (0.16, 0.025), (0.152, 0.028), (0.12, 0.14), (0, 0.14)],
                 10,
                 IRON * 1.7).placed(move((0.01, 0.01, 1.64)) @ turn(x=-10, y=11))
    return [sack.part(0.008, 260), *cross, tube(grin, 0.006, 3, SOOT), *stitches,
            ball((-0.058, -0.125, 1.59), (0.03, 0.012, 0.03), SOOT * 2),
            blotch(pail, RUST, 12).made_of("metal").creased(50),
            *(stalk for x, y in ((0.14, 0), (-0.12, 0), (0.08, 0.1), (-0.07, 0.1))
              for stalk in tuft((x, y, 1.64), (x, y, -0.15), 0.12, 0.6, 7))]


def idle(share: float) -> Stance:
    return {"post": (0.4 * wave(share), 0, 0), "head": (0, 2 * wave(share, 1, 0.2), 0)}


def wobble(share: float) -> Stance:
    swing = (1 - share) * wave(share)
    return {"post": (-9 * swing, 0, 0), "chest": (-6 * swing, 0, 24 * swing),
            "head": (-22 * (1 - share) * wave(share * share), 8 * swing, 0)}


def model() -> Model:
    foot = box((0, 0, 0.045), (0.8, 0.12, 0.09), WOOD * 0.8, 0.015)
    brace = box((0, 0, 0), (0.05, 0.05, 0.4), WOOD).placed(aim((0.16, 0, 0.22), (-1, 0, 1.1)))
    stand = [part.placed(turn(z=angle)) for angle in (45, 135)
             for part in (foot, *both_sides([brace]))]
    post = box((0, 0, 0), 1, WOOD, 0.12).placed(move((0, 0, 0.5)) @ scale((0.1, 0.1, 0.9)))
    parts = [*attach(stand, "stand"), post.on("post"), *attach(torso() + arms(), "chest"),
             *attach(head(), "head")]
    return Model([mottle(part, 18, 0.3) for part in parts], PUPPET.bones,
                 {"idle": PUPPET.clip(4, idle), "flinch": PUPPET.clip(FLINCH_SECONDS, wobble)})
