"""The wraith: a floating shroud with long bony arms, and nothing in its hood but eyes."""

import numpy as np

from creatures.acting import Marionette, alike, hands_with_chest
from creatures.anatomy import Hand, eye_sockets, glowing_eyes, rib
from creatures.biped import paired
from creatures.cloth import drape, following_arms, hood
from creatures.folk.costume import along, by_height, lined, metal, strip
from creatures.gait import wave
from creatures.puppet import Motion, Stance
from creatures.skeleton import long_bone
from kit.model import Bone, Clip, Model, Socket
from kit.paint import blotch, mottle
from kit.palette import IRON, RUST, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, chain, tube
from kit.space import array, bezier, carry, mix, move, scale, turn

SHROUD, DUSK, RIME, COLD = map(rgb, ("586c84", "202840", "c4d0d4", "80e0ff"))
HEAD = move((0, -0.2, 1.6)) @ turn(x=8) @ scale((1.45, 1.7, 1.75))
EYE = (0.04, -0.054, 0)
SHOULDER, ELBOW, WRIST = array([(0.25, -0.03, 1.42), (0.56, 0.06, 1.12), (0.6, -0.4, 1.04)])
FETTER = mix(ELBOW, WRIST, 0.85)
#: The bones that carry the shroud, from the lowest, and the height that each holds.
SPINE = {"rags": 0.1, "tail": 0.55, "hips": 0.98, "chest": 1.36}
PUPPET = Marionette({
    "hips": Bone((0, 0.04, 0.98)), "chest": Bone((0, 0.02, 1.2), "hips"),
    "head": Bone((0, -0.1, 1.5), "chest"), "eyes": Bone((0, -0.1, 1.5), "head"),
    "tail": Bone((0, 0.08, 0.8), "hips"), "rags": Bone((0, 0.18, 0.42), "tail"),
    **paired({"arm.L": Bone(SHOULDER, "chest"), "forearm.L": Bone(ELBOW, "arm.L"),
              "hand.L": Bone(WRIST, "forearm.L"),
              "sleeve.L": Bone(mix(ELBOW, WRIST, 0.1), "forearm.L")}),
    "chain": Bone(FETTER, "forearm.L")}, hanging=("sleeve.L", "sleeve.R", "chain"))
READY: Stance = {"chest": (8, 0, 0), "head": (-8, 8, 0), "at:hand.L": (0.52, -0.45, 1.03),
                 "hand.L": (28, 0, 0), "at:hand.R": (-0.5, -0.5, 1.24), "hand.R": (8, 0, 0)}


def head() -> list[Part]:
    cowl = hood(SHROUD, RIME * 0.8, (0.03, 0.27, 0.02), 18)
    void = ball((0, -0.022, -0.035), (0.1, 0.03, 0.148), SOOT * 0.1, 10).made_of("glow")
    tears = both_sides([tube([(0.04, -0.054, -0.005), (0.036, -0.054, -0.075)], (0.006, 0), 3,
                             [COLD * 0.5, COLD * 0.05]).made_of("glow").on("eyes")])
    return place([*attach([blotch(cowl, DUSK, 14, 0.1), void], "head"), *tears,
                  *glowing_eyes(EYE, (0.022, 0.01, 0.009), COLD, 24)], HEAD)


def shroud() -> list[Part]:
    body = drape([(1.45, 0.2, 0.12, 0.02), (1.25, 0.19, 0.15, 0.01), (1.02, 0.15, 0.13, 0.04),
                  (0.8, 0.19, 0.16, 0.07), (0.58, 0.17, 0.15, 0.12), (0.36, 0.11, 0.11, 0.2),
                  (0.2, 0, 0, 0.27)], 16,
                 [SOOT, SOOT, DUSK, SHROUD * 0.4, DUSK, DUSK, SOOT], 0.16)
    mantle = drape([(1.64, 0.08, 0.08, 0.03), (1.55, 0.26, 0.16, 0.04), (1.42, 0.38, 0.19, 0.04),
                    (1.2, 0.39, 0.25, 0.04)], 21, [SHROUD, SHROUD * 1.2, SHROUD, SHROUD * 0.45],
                   0.1, 0.15, (28, 332))
    dice = np.random.default_rng(4)
    rags = []
    for index in range(15):
        facing, end = turn(z=index * 24), dice.uniform(0.05, 0.5) * (index != 7)
        top = min(1.0 + 0.11 * min(index, 15 - index), 1.36)
        path = bezier([(0, -0.07 - 0.35 * (top - 0.9), top), (0, -0.33, 0.8),
                       (dice.uniform(-0.15, 0.15), -0.1, end + 0.25),
                       (dice.uniform(-0.12, 0.12), -dice.uniform(0.18, 0.46), end)], 7)
        trail = 0.03 + 0.22 * np.maximum(1.06 - path[:, 2], 0) ** 2
        shades = mix(SHROUD * dice.uniform(0.6, 1.5), DUSK, np.linspace(0, 1, 7)[:, None])
        shades[-1] = COLD * 0.7
        rags.append(strip(carry(facing, path) + np.outer(trail, (0, 1, 0)),
                          (0.04, 0.065, 0.065, 0.05, 0.055, 0.035, 0), shades, facing[:3, 0]))
    ribs = [part.painted(RIME * 0.6) for height, gap in ((1.27, 6), (1.2, 12), (1.13, 26))
            for part in rib((0, 0, height), 0.19, 0.19, gap, 0.015, 0.05)]
    return [*(by_height(part, SPINE) for part in (body, *rags, *ribs)),
            *lined(following_arms(mantle, 0.18, 0.4), DUSK * 0.5)]


def left_arm() -> list[Part]:
    sleeve = along(SHOULDER, ELBOW, [(0, 0.07), (0.6, 0.07), (1.02, 0.085), (1.15, 0)], 7,
                   [SHROUD * 0.6, SHROUD * 0.7, SHROUD * 0.7, DUSK])
    bones = [long_bone(ELBOW + (side, 0, 0), WRIST + (0.6 * side, 0, 0), 0.017).painted(RIME * 0.7)
             for side in (-0.02, 0.02)]
    claw = Hand(0.135, RIME * 0.7, RIME, curl=19, spread=17, finger=1.7, girth=0.11, claw=0.6)
    tatters = []
    for start, reach in ((mix(SHOULDER, ELBOW, 0.7), 0.62), (ELBOW, 0.72),
                         (mix(ELBOW, WRIST, 0.22), 0.45)):
        path = start + array([(0, 0, 0.05), (0.02, 0.02, -0.35), (-0.03, 0.08, -0.7),
                              (0.04, 0.2, -1)]) * reach
        tatters.append(strip(path, (0.05, 0.07, 0.045, 0),
                             [SHROUD * 0.7, SHROUD * 0.5, DUSK, COLD * 0.3], (1, -0.7, 0)))
    return [sleeve.on("arm.L"), *attach(bones, "forearm.L"), *attach(tatters, "sleeve.L"),
            *attach(claw.parts(WRIST, back=(0.25, 0, 1)), "hand.L")]


def fetter() -> list[Part]:
    """A shackle on the left wrist."""
    band = along(ELBOW, WRIST, [(0.78, 0.03), (0.79, 0.06), (0.9, 0.06), (0.91, 0.03)], 6, IRON)
    links = chain([FETTER - (0, 0, 0.04 + 0.1 * link) for link in range(6)], 0.012, IRON * 1.4)
    return [*metal([band.on("forearm.L")]),
            *(blotch(link, RUST, 12).on("chain") for link in links)]


def rippling(share: float, cycles: int, trail: float) -> Stance:
    """A wave runs down the cloth, which streams back by `trail` degrees."""
    return {bone: (trail + 7 * wave(share, cycles, lag), reach * wave(share, cycles, lag + 0.3), 0)
            for bone, lag, reach in (("tail", 0, 7), ("rags", 0.22, 15), ("sleeve.L", 0.1, 8),
                                     ("sleeve.R", 0.45, 8), ("chain", 0.3, 6))}


def idle(share: float) -> Stance:
    return hands_with_chest(PUPPET, PUPPET.nudged(READY, rippling(share, 2, 0) | {
        "move:hips": (0.03 * wave(share, 1, 0.25), 0, 0.05 + 0.05 * wave(share)),
        "head": (0, -12 * wave(share, 1, 0.1), 8 * wave(share)),
        "at:hand.L": (0, 0.08, 0.07 * wave(share, 1, 0.2)),
        "at:hand.R": (0, 0.08, 0.07 * wave(share, 1, 0.6)),
        "hand.L": (14 * wave(share, 1, 0.3), 0, 0), "hand.R": (14 * wave(share, 1, 0.7), 0, 0)}))


def glide(share: float) -> Stance:
    side = wave(share)
    return rippling(share, 2, 7) | {
        "move:hips": (0.05 * side, 0, 0.025 * wave(share, 2)), "hips": (20, -5 * side, 0),
        "chest": (8, 0, 5 * side), "head": (-32, 5 * side, 0),
        "at:hand.R": (-0.36, -0.92, 1.2 + 0.05 * side), "hand.R": (-8, 0, 0),
        "at:hand.L": (0.68, -0.4, 0.92 - 0.05 * side), "hand.L": (35, 0, 25),
        "sleeve.L": (40 + 9 * wave(share, 2), 0, 0), "sleeve.R": (40 - 9 * wave(share, 2), 0, 0)}


def through(keys: dict[float, Stance]) -> Motion:
    return PUPPET.keyed(READY, {0: {}, **keys})


def clips() -> dict[str, Clip]:
    spread = alike({"move:hips": (0, 0.08, 0.18), "chest": (-14, 0, 0), "head": (6, 0, 0),
                    "at:hand.L": (0.85, -0.1, 2.1), "hand.L": (-65, 20, 0),
                    "bend:hand.L": (1, 0.2, -1), "tail": (-10, 0, 0), "rags": (-12, 0, 0)})
    hugged = alike({"move:hips": (0, 0, -0.05), "chest": (24, 0, 0), "head": (8, 0, 0),
                    "at:hand.L": (0.16, -0.52, 1.15), "hand.L": (-30, 0, -50)})
    raking = alike({"move:hips": (0, -0.35, 0), "hips": (24, 0, 0), "chest": (10, 0, 0),
                    "head": (-32, 0, 0), "at:hand.L": (0.22, -1.3, 1.25), "hand.L": (-10, 35, -15),
                    "tail": (22, 0, 0), "rags": (25, 0, 0), "sleeve.L": (50, 0, 0)})
    raked = raking | alike({"at:hand.L": (0.1, -1.05, 0.85), "hand.L": (50, 30, -40),
                            "sleeve.L": (-15, 0, 0)})
    struck = alike({"move:hips": (0, 0.16, 0.04), "chest": (-14, 8, 0), "head": (-20, -12, 0),
                    "tail": (-22, 0, 0), "rags": (-20, 0, 0), "at:hand.L": (0.6, -0.35, 1.4)})
    heap = alike({"move:hips": (0, 0, -0.86), "move:chest": (0, 0, -0.36), "chest": (0, 0, 25),
                  "move:tail": (0.3, 0.15, 0.39), "move:rags": (0.05, -0.5, 0.4),
                  "tail": (0, 0, 50), "head": (78, 25, 0), "move:head": (0, -0.1, -0.17),
                  "move:eyes": (0, 0.05, 0), "at:hand.L": (0.3, 0.1, -0.1), "hand.L": (10, 0, -90),
                  "bend:hand.L": (1, -0.2, 0.45), "sleeve.L": (88, 0, -30), "chain": (-100, 0, 0)})
    falling = spread | alike({"move:hips": (0, 0, -0.4), "move:tail": (0, 0, 0.08),
                              "move:rags": (0, 0, 0.3), "at:hand.L": (0.45, -0.2, 1.5),
                              "head": (25, 10, 0), "sleeve.L": (50, 0, 0)})
    motions = {
        "idle": (3.6, idle), "walk": (1.2, glide),
        "attack": (0.7, through({0.13: spread, 0.27: raking, 0.42: raked, 0.55: raked, 1: {}})),
        "cast": (1, through({0.25: hugged, 0.75: spread, 1: spread | {"chest": (-20, 0, 0)}})),
        "flinch": (0.3, through({0.25: struck, 1: {}})),
        "death": (1.3, through({0.2: spread | {"head": (-35, 0, 0)}, 0.5: falling, 0.88: heap}))}
    return {name: PUPPET.clip(*timed) for name, timed in motions.items()}


def model() -> Model:
    parts = [*head(), *shroud(), *fetter(), *both_sides(left_arm())]
    return Model([mottle(part, 10, 0.3) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE)
                 | {"hand": Socket(WRIST * (-1, 1, 1) + (0, -0.16, -0.08), "hand.R")})
