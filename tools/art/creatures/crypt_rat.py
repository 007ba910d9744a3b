"""The crypt rat: dog-sized and mangy, with a bristling back. It moves in bounds."""

import numpy as np

from creatures.anatomy import eye_sockets, glowing_eyes, teeth, toes
from creatures.biped import FLINCH_SECONDS, paired
from creatures.flesh import Flesh
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Clip, Model
from kit.paint import blotch, mottle, noise, stain, tint
from kit.palette import BLOOD, BONE, SOOT, rgb
from kit.part import Part, attach, both_sides, other_side, place
from kit.shapes import lathe, spike, tube
from kit.space import aim, array, bezier, mirror, move, ramp, scale, unit

FUR, GRIZZLE, BARE, IVORY = map(rgb, ("483e3a", "8c8070", "a07470", "e8c878"))
HEAD = move((0, -0.36, 0.35)) @ scale(1.2)
EYE = (0.047, -0.075, 0.03)
HEIGHT = 0.62
#: The game gives a body that is longer than tall a stride of two heights.
GAIT = Gait(stride=2 * HEIGHT, contact=0.24, lift=0.08)
PUPPET = Puppet({
    "hips": Bone((0, 0.15, 0.32)), "chest": Bone((0, 0, 0.35), "hips"),
    "head": Bone((0, -0.27, 0.34), "chest"), "jaw": Bone((0, -0.37, 0.3), "head"),
    "eyes": Bone((0, -0.4, 0.38), "head"), "tail": Bone((0, 0.36, 0.26), "hips"),
    "tail-middle": Bone((0, 0.58, 0.15), "tail"), "tail-tip": Bone((0, 0.8, 0.14), "tail-middle"),
    **paired({"arm.L": Bone((0.11, -0.17, 0.3), "chest"),
              "forearm.L": Bone((0.16, -0.09, 0.17), "arm.L"),
              "hand.L": Bone((0.15, -0.2, 0.035), "forearm.L"),
              "thigh.L": Bone((0.12, 0.2, 0.3), "hips"),
              "shin.L": Bone((0.19, 0.08, 0.17), "thigh.L"),
              "foot.L": Bone((0.18, 0.25, 0.05), "shin.L")})})
TOES = {"hand.L": array((0.15, -0.24, 0.016)), "foot.L": array((0.19, 0.13, 0.016))}


def body() -> Part:
    at = PUPPET.pivot
    flesh = Flesh(FUR, 0.04)
    flesh.grow("hips", egg((0, 0.14, 0.34), (0.17, 0.23, 0.18)))
    flesh.grow("chest", egg((0, -0.1, 0.33), (0.135, 0.2, 0.145)), 0.06)
    flesh.grow("head", egg((0, -0.3, 0.34), (0.09, 0.08, 0.09)))
    flesh.grow("arm.L", limb([at("arm.L"), at("forearm.L")], (0.06, 0.035)), 0.02)
    flesh.grow("forearm.L", limb([at("forearm.L"), at("hand.L")], (0.035, 0.018)), 0.01)
    flesh.grow("hand.L", limb([at("hand.L"), TOES["hand.L"] + (0, 0, 0.006)], 0.022), 0.01)
    flesh.grow("thigh.L", limb([at("thigh.L"), at("shin.L")], (0.1, 0.05)), 0.02)
    flesh.grow("shin.L", limb([at("shin.L"), at("foot.L")], (0.042, 0.02)), 0.01)
    flesh.grow("foot.L", limb([at("foot.L"), TOES["foot.L"] + (0, 0, 0.006)], 0.022), 0.01)
    hide = blotch(blotch(flesh.skinned(0.008, 1000), GRIZZLE * 0.6, 14, 0.3), BARE * 0.7, 8, 0.15)
    hide = stain(hide, (-0.15, 0, 0.38), (0.08, 0.1, 0.08), BLOOD)
    return tint(hide, BARE, ramp(0.15, 0.07, hide.points[:, 2]))


def bristles(hide: Part) -> list[Part]:
    """Tufts that sweep back, tallest along the spine, each moving with the hide at its root."""
    dice = np.random.default_rng(3)
    normals = hide.point_normals()
    furred = np.flatnonzero((hide.points[:, 2] > 0.24) & (noise(hide.points + 3, 8) < 0.25))
    tufts = []
    for index in dice.choice(furred, 280):
        normal = normals[index]
        root = hide.points[index] + np.cross(normal, dice.uniform(-0.03, 0.03, 3))
        crest = float(ramp(0.6, 1, normal[2]))
        tip = root + unit(normal + (0, 1.5 - 0.9 * crest, 0)) * (0.07 + 0.05 * crest)
        tuft = spike(root - 0.01 * normal, tip, 0.022, [FUR, GRIZZLE * dice.uniform(0.4, 1.2)], 3)
        tufts.append(tuft.weighted({bone: np.full(len(tuft.points), pull[index])
                                    for bone, pull in hide.weights.items()}))
    return tufts


def head() -> list[Part]:
    clay = Clay(GRIZZLE * 0.6, 0.02)
    clay.add(egg((0, 0, 0), (0.078, 0.085, 0.07)))
    clay.add(limb([(0, -0.04, 0.004), (0, -0.17, -0.012)], (0.054, 0.024)), colour=GRIZZLE)
    clay.add(limb([(0.025, -0.088, 0.04), (0.058, -0.045, 0.056)], 0.011), 0.01, FUR, pair=True)
    clay.add(egg((0.02, -0.15, -0.024), (0.02, 0.03, 0.017)), 0.008, BARE, pair=True)
    clay.add(egg((0, -0.19, -0.004), (0.018, 0.013, 0.013)), 0.005, BARE * array((1, 0.6, 0.6)))
    clay.carve(egg((0.056, -0.08, 0.03), (0.018, 0.022, 0.014)), 0.008, SOOT, pair=True)
    ear = lathe([(0, -0.02), (0.05, 0.005), (0.04, 0.008), (0, -0.012)], 9,
                [FUR, FUR, BARE * 1.2, BLOOD]).placed(scale((0.85, 1.15, 1)))
    ears = [ear.placed(aim((0.08, 0.02, 0.085), (0.5, -1, 0.1), (0.5, 0, 1))),
            ear.placed(aim((-0.09, 0.02, 0.065), (-0.5, -1, 0), (-1, 0, 0.6)) @ scale(0.85))]
    whiskers = [spike((0.03, -0.155, -0.018), (0.15, -0.13, rise), 0.0025, BONE, 3)
                for rise in (0.025, -0.02, -0.06)]
    upper = [clay.part(0.004, 480), *ears, *both_sides(whiskers),
             *teeth([(0.009, -0.176, -0.028), (0.03, -0.11, -0.03)], (-0.06, -0.028, -0.03), 0.01,
                    IVORY)]
    lower = [tube([(0, 0, -0.04), (0, -0.07, -0.075), (0, -0.14, -0.1), (0, -0.16, -0.1)],
                  (0.045, 0.03, 0.017, 0), 6, [FUR, GRIZZLE, BARE, BARE]),
             tube([(0, -0.03, -0.035), (0, -0.08, -0.055), (0, -0.135, -0.08)], (0.035, 0.022, 0),
                  4,
                  BLOOD * 2), *teeth([(0.007, -0.148, -0.095)], (0.045,), 0.008, IVORY)]
    eyes = glowing_eyes(EYE, (0.011, 0.014, 0.01), rgb("ff4028"), 20)
    return place(attach(upper, "head") + attach(lower, "jaw") + eyes, HEAD)


def tail() -> Part:
    path = bezier([(0, 0.32, 0.29), (0, 0.6, 0.1), (0, 0.9, 0.02), (0, 1.02, 0.28)], 16)
    part = tube(path, np.linspace(0.04, 0, 16), 5, [BARE, BARE * 0.55] * 8)
    first, second = ramp(0.5, 0.66, part.points[:, 1]), ramp(0.72, 0.88, part.points[:, 1])
    return part.weighted({"tail": 1 - first, "tail-middle": first - second, "tail-tip": second})


def lashing(share: float, degrees: float) -> Stance:
    return {bone: (0, 0, degrees * wave(share, 1, 0.15 * index))
            for index, bone in enumerate(("tail", "tail-middle", "tail-tip"))}


def idle(share: float) -> Stance:
    sniff = 2 * wave(share, 9) * max(wave(share), 0)
    return lashing(share, 22) | {"move:hips": (0, 0, 0.006 * wave(share, 3)),
                                 "head": (sniff - 8 - 6 * wave(share), 0, 14 * wave(share, 1, 0.3)),
                                 "jaw": (5 * wave(share, 3), 0, 0)}


def bound(share: float) -> Stance:
    stance = lashing(share, 10) | {
        "move:hips": (0, 0, 0.015 * wave(share, 2, 0.6) - 0.02),
        "hips": (7 * wave(share, 1, -0.05), 0, 0), "chest": (-5 * wave(share, 1, 0.1), 0, 0),
        "head": (-8 - 5 * wave(share), 0, 0)}
    for (foot, toe), phase in zip(TOES.items(), (share, share + 0.5)):
        stance |= GAIT.step(foot, PUPPET.pivot(foot), toe, phase)
        stance |= GAIT.step(other_side(foot), mirror(PUPPET.pivot(foot)), mirror(toe), phase - 0.08)
    return stance


def clips() -> dict[str, Clip]:
    ready = idle(0)
    crouch: Stance = {"move:hips": (0, 0.06, -0.06), "head": (-15, 0, 0), "jaw": (25, 0, 0)}
    # High enough to rise into the view of a party that looks straight ahead.
    leap: Stance = {"move:hips": (0, -0.3, 0.65), "hips": (-38, 0, 0), "head": (8, 0, 0),
                    "jaw": (38, 0, 0), "tail": (35, 0, 0),
                    "at:hand.L": (0.18, -0.6, 1.07), "at:hand.R": (-0.18, -0.6, 1.03),
                    "at:foot.L": (0.18, 0.1, 0.65), "at:foot.R": (-0.18, 0.1, 0.65),
                    "foot.L": (70, 0, 0), "foot.R": (70, 0, 0)}
    bite = leap | {"jaw": (-16, 0, 0), "head": (30, 15, 0), "hips": (-28, 0, 0)}
    landed: Stance = {"move:hips": (0, -0.04, -0.05), "hips": (5, 0, 0)}
    recoil: Stance = {"move:hips": (0.02, 0.07, -0.03), "chest": (-8, 0, 14), "head": (-25, 0, 20),
                      "jaw": (25, 0, 0)}
    keeled: Stance = {"move:hips": (0.1, 0, -0.17), "hips": (0, 105, 0), "head": (-15, 0, 12),
                      "jaw": (20, 0, 0), "tail": (0, 0, -8), "tail-middle": (-30, 0, 0),
                      "tail-tip": (-40, 0, 0),
                      "at:hand.L": (-0.18, -0.25, 0.06), "at:hand.R": (-0.15, -0.2, 0.26),
                      "at:foot.L": (-0.17, 0.3, 0.06), "at:foot.R": (-0.14, 0.28, 0.28),
                      **{foot: (50, 105, 0) for foot in PUPPET.limbs()}}
    kicking = keeled | {"hips": (0, 125, 0), "at:foot.R": (-0.1, 0.4, 0.42),
                        "at:hand.R": (-0.08, -0.3, 0.42)}
    dead = keeled | {"move:eyes": (0, 0.06, -0.02)}
    return {"idle": PUPPET.clip(2.6, idle), "walk": PUPPET.clip(0.8, bound),
            "attack": PUPPET.clip(0.7, PUPPET.keyed(ready, {
                0: {}, 0.06: crouch, 0.28: leap, 0.4: bite, 0.75: landed, 1: {}})),
            "flinch": PUPPET.clip(FLINCH_SECONDS,
                                  PUPPET.keyed(ready, {0: {}, 0.25: recoil, 1: {}})),
            "death": PUPPET.clip(1.1, PUPPET.keyed(ready, {
                0: {}, 0.15: recoil | {"move:hips": (0, 0.03, 0.06)}, 0.42: keeled, 0.55: kicking,
                0.68: keeled, 0.76: keeled | {"at:foot.R": (-0.14, 0.36, 0.33)}, 0.95: dead}))}


def model() -> Model:
    hide = body()
    claws = [toe.on(foot) for foot, spot in TOES.items()
             for toe in toes(spot, 0.09, 0.012, BARE, BONE)]
    parts = [hide, *bristles(hide), *head(), tail(), *both_sides(claws)]
    return Model([mottle(part, 25, 0.3) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE))
