"""The sentinel: a clockwork soldier with a halberd, and a key turning in its back."""

from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes
from creatures.biped import Bearing, Joints
from creatures.clockwork.movement import assembled, driven, jerky, marching
from creatures.clockwork.stock import (AETHER, DARK, ENAMEL, GILT, LACQUER, SIDEWAYS, arc, boss,
                                       gear, glare, hinge, hoop, key, metal, plate, rivet, strut,
                                       turned)
from creatures.clockwork.wreck import Wreck
from creatures.cloth import drape, following_legs
from creatures.gait import wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Clip, Model, Socket
from kit.paint import stain
from kit.palette import BRASS, SOOT, STEEL, WOOD
from kit.part import Part, attach, both_sides, place
from kit.shapes import box, loft, tube
from kit.space import array, carry, circle, mirror, mix, move, scale, turn

HEIGHT = 2.2
HEAD = move((0, -0.06, 1.9)) @ scale(1.75)
EYE = (0.033, -0.078, 0.008)
HEART, KEY, WAIST = (0, -0.265, 1.53), (0, 0.22, 1.56), (0, 0, 1.19)
JOINTS = Joints(waist=(0, 0, 1.1), chest=(0, 0, 1.22), neck=(0, -0.02, 1.75),
                jaw=carry(HEAD, (0, 0, -0.05)), shoulder=(0.37, 0, 1.64), elbow=(0.48, 0.08, 1.31),
                wrist=(0.49, -0.24, 1.18), hip=(0.14, 0, 1.06), knee=(0.17, -0.09, 0.61),
                ankle=(0.18, 0.03, 0.13), toe=(0.19, -0.16, 0.02))
FIST = Hand(0.125, BRASS, GILT, girth=0.17, claw=0.05)
GRIP = mirror(FIST.grip(JOINTS.wrist))
PUPPET = JOINTS.puppet({"key": Bone(KEY, "chest"), "heart": Bone(HEART, "chest"),
                        "core": Bone(HEART, "chest"), "waist": Bone(WAIST, "hips"),
                        "halberd": Bone(GRIP, "hand.R")})
TRAIN = {"key": (0, 1, 0), "heart": (0, -1, 0), "waist": (0, 0, 1)}


def head() -> list[Part]:
    mask = Clay(ENAMEL, 0.012)
    mask.add(egg((0, -0.005, 0), (0.076, 0.086, 0.088)))
    mask.add(limb([(0.008, -0.086, 0.019), (0.058, -0.062, 0.036)], 0.01), 0.006, pair=True)
    mask.add(egg((0.046, -0.06, -0.026), 0.022), pair=True)
    mask.carve(egg((0.034, -0.09, 0.006), (0.023, 0.024, 0.013)), 0.004, SOOT, pair=True)
    mask.add(limb([(0, -0.088, 0.012), (0, -0.106, -0.024)], (0.006, 0.011)), 0.005)
    mask.carve(egg((0, -0.06, -0.082), (0.04, 0.06, 0.032)), 0.004, SOOT)
    face = stain(mask.part(0.003, 300), (0.052, -0.074, -0.028), 0.026, LACQUER, 0.8, pair=True)
    moustache = tube([(0, -0.098, -0.04), (0.026, -0.096, -0.05), (0.06, -0.084, -0.052),
                      (0.088, -0.078, -0.026)], (0.006, 0.013, 0.009, 0), 4, SOOT * 3)
    helm = turned([(0.07, 0.04), (0.108, 0.03), (0.088, 0.052), (0.087, 0.06), (0.06, 0.1),
                   (0, 0.115)], 12, [DARK, GILT, GILT, DARK, DARK * 1.5, DARK * 1.5])
    cheek = plate([(-0.05, 0.04), (-0.04, -0.06), (-0.055, -0.105), (0.06, -0.05), (0.07, 0.04)],
                  0.03, BRASS, DARK).placed(move((0.08, 0, 0)) @ SIDEWAYS)
    crest = loft([[(0, 0.5 * y, 0.03 + 0.4 * z), (-width, y, 0.92 * z),
                   (0, 1.06 * y, z), (width, y, 0.92 * z)][::-1]
                  for (y, z), width in zip(arc(0.176, 8, -20, 135),
                                           (0, 0.02, 0.034, 0.027, 0.04, 0.03, 0.036, 0))],
                 [LACQUER * shade for shade in (0.6, 1, 1.5, 0.9, 1.6, 1, 1.6, 1.2)])
    fixed = [face, helm.placed(scale((1, 1.12, 1))), crest.creased(50),
             *both_sides([moustache, cheek])]
    chin = box((0, -0.052, -0.088), (0.062, 0.07, 0.04), ENAMEL, 0.01)
    return place([*attach(fixed, "head"), chin.on("jaw"),
                  *glowing_eyes(EYE, (0.017, 0.009, 0.008), AETHER, 14)], HEAD)


def trunk() -> list[Part]:
    barrel = turned([(0.05, 1.23), (0.17, 1.3), (0.28, 1.44), (0.315, 1.57), (0.26, 1.7),
                     (0.11, 1.75), (0.13, 1.79)], 12, [DARK] * 5 + [BRASS, GILT])
    cuirass = place([barrel, hoop(0.185, 1.32, 0.03, 12), hoop(0.275, 1.68, 0.024, 12)],
                    scale((1, 0.82, 1)))
    porthole = boss(HEART, [(0.18, -0.09), (0.16, 0.025), (0.135, 0.025), (0.13, -0.004),
                            (0, -0.004)], 10, [BRASS, GILT, BRASS, SOOT, SOOT])
    pelvis = turned([(0, 0.96), (0.2, 1.05), (0.17, 1.13), (0.085, 1.15), (0.085, 1.27)], 8,
                    [DARK, DARK, DARK, GILT, GILT])
    tabard = drape([(1.1, 0.19, 0.21, 0), (0.92, 0.2, 0.22, -0.02), (0.68, 0.17, 0.22, -0.03)], 5,
                   [LACQUER * 0.5, LACQUER * 0.7, LACQUER * 0.4], 0.05, 0.05, (-32, 32))
    studs = [rivet(spot, spot * (3, 3, 0), 0.018)
             for spot in circle(0.31, 14, 1.6) * (1, 0.82, 1) if spot[1] > -0.23]
    return [*attach([*cuirass, porthole, *studs], "chest"),
            *attach([pelvis, hoop(0.19, 1.1, 0.03, 8)], "hips"),
            following_legs(tabard, 1.1, 0.7),
            glare(HEART + array((0, -0.006, 0)), 0.085, AETHER, 8).on("core"),
            *attach(place(gear(0.128, 8, GILT, 3), move(HEART) @ move((0, -0.03, 0))), "heart"),
            *attach(place(gear(0.17, 9, spokes=0, bore=0.25), move(WAIST) @ turn(x=90)), "waist"),
            *attach(key(KEY, 0.32), "key")]


def left_limbs() -> list[Part]:
    at = JOINTS
    cap = turned([(0.16, -0.04), (0.145, -0.01), (0.14, 0), (0.1, 0.08), (0, 0.115)], 8,
                 [GILT, GILT, DARK, DARK * 1.5, DARK * 1.5])
    pauldron = [cap.placed(move(at.shoulder) @ turn(y=28)),
                cap.placed(move(mix(at.shoulder, at.elbow, 0.3)) @ turn(y=20) @ scale(0.75))]
    lames = [metal(drape([(0.12, 0.09, 0.1, 0), (0.025, 0.122, 0.13, 0), (0, 0.125, 0.135, 0)], 5,
                         [DARK * 0.5, DARK * 1.3, GILT], 0, arc=(-15, 175)))
             .placed(move((0.15, -0.02, height)) @ turn(y=-8)) for height in (0.96, 0.86)]
    shoe = loft([[(0.185 + width, y, 0), (0.185 + 0.7 * width, y, 0.75 * top), (0.185, y, top),
                  (0.185 - 0.7 * width, y, 0.75 * top), (0.185 - width, y, 0)]
                 for y, width, top in ((0.13, 0, 0), (0.1, 0.06, 0.14), (-0.04, 0.075, 0.13),
                                       (-0.16, 0.07, 0.06), (-0.28, 0, 0.01))],
                [DARK, DARK, DARK, BRASS, GILT])
    return [*attach([*pauldron, strut(at.shoulder, at.elbow, (0.05, 0.05, 0.03), DARK)], "arm.L"),
            *attach([hinge(at.elbow, 0.06, sides=6),
                     strut(at.elbow, at.wrist, (0.03, 0.085, 0.065, 0.04), DARK, 6)], "forearm.L"),
            *attach(map(metal, FIST.parts(at.wrist)), "hand.L"),
            *attach([strut(at.hip, at.knee, (0.07, 0.085, 0.035), DARK, 6), *lames], "thigh.L"),
            *attach([hinge(at.knee, 0.075, sides=6),
                     strut(mix(at.knee, at.ankle, 0.08), at.ankle, (0.06, 0.095, 0.06, 0.04),
                           [GILT, DARK, DARK, BRASS], 6)], "shin.L"), metal(shoe).on("foot.L")]


def halberd() -> list[Part]:
    axe = plate([(0, 0.69), (-0.12, 0.72), (-0.21, 0.84), (-0.3, 0.72), (-0.32, 0.6), (-0.3, 0.48),
                 (-0.21, 0.36), (-0.12, 0.5), (0, 0.53)], 0.04, STEEL * 1.9, STEEL * 0.6)
    beak = plate([(0, 0.56), (0.1, 0.57), (0.21, 0.5), (0.11, 0.66), (0, 0.67)], 0.03, STEEL, DARK)
    point = plate([(0, 0.7), (0.05, 0.8), (0, 1.0), (-0.05, 0.8)], 0.035, STEEL * 1.9, STEEL)
    pole = tube([(0, 0, height) for height in (-1.05, -0.95, -0.3, 0.3, 0.5)],
                (0, 0.024, 0.024, 0.024, 0.024), 5, WOOD * 0.6)
    collar = strut((0, 0, 0.42), (0, 0, 0.76), (0.042, 0.032, 0.028), GILT)
    return attach(place([axe, beak, point, pole, collar], move(GRIP) @ SIDEWAYS), "halberd")


def clips(parts: list[Part]) -> dict[str, Clip]:
    ready: Stance = {"hand.R": (4, -5, -65), "at:hand.R": (-0.5, -0.24, 1.22),
                     "at:hand.L": (0.5, -0.1, 1.04), "hand.L": (55, 0, 0)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=2, swing=(0.24, 0.05))
    braced: Stance = {"move:hips": (0, 0, -0.17), "at:foot.L": (0.32, -0.25, 0.13),
                      "at:foot.R": (-0.34, 0.2, 0.13), "move:halberd": (0, 0, 0.6)}
    wound = braced | {"hips": (0, 0, -15), "chest": (0, 8, -60), "head": (0, 0, 70),
                      "at:hand.R": (-0.62, 0.42, 1.62), "hand.R": (0, -56, -18), "jaw": (16, 0, 0),
                      "halberd": (0, 0, 75), "bend:hand.R": (0, 0.3, -1),
                      "at:hand.L": (0.2, -0.85, 1.42), "hand.L": (0, 0, -20)}
    midway = braced | {"chest": (12, 0, 10), "at:hand.R": (-0.3, -0.7, 1.3), "hand.R": (0, -86, 80),
                       "at:hand.L": (0.75, 0, 1.2), "bend:hand.R": (-1, 0, -0.5)}
    swept = midway | {"hips": (0, 0, 12), "chest": (10, 0, 58), "head": (0, 0, -50),
                      "at:hand.R": (0.42, -0.62, 1.22), "hand.R": (0, -96, 165),
                      "bend:hand.R": (-0.3, -1, -0.5), "at:hand.L": (0.4, 0.6, 1.15)}
    attack = PUPPET.keyed(ready, {0: wound, 0.1: wound, 0.24: midway, 0.38: swept, 0.58: swept,
                                  1: {}})
    bowed: Stance = {"move:hips": (0, 0.04, -0.08), "chest": (32, 4, 0), "head": (34, 8, 0),
                     "jaw": (14, 0, 0), "at:hand.L": (0.4, -0.26, 0.8), "hand.L": (88, 0, 0),
                     "at:hand.R": (-0.48, -0.36, 1.02), "hand.R": (14, -12, -65),
                     "move:core": (0, 0.06, 0), **EYES_OUT}
    wreck = Wreck(PUPPET, parts, PUPPET.bones.keys() - {"jaw", "eyes", "core", "hand.L", "hand.R"},
                  {"head": (0.4, -1, 0.2), "chest": (1, -0.6, 0), "hips": (0, 0, 1)})
    cast = jerky(bearing.through({1: wound}), 5)
    return bearing.clips() | {
        "idle": PUPPET.clip(4, driven(jerky(bearing.idle, 8), TRAIN, 8)),
        "walk": PUPPET.clip(1.2, driven(marching(bearing), TRAIN)),
        "attack": PUPPET.clip(0.75, attack), "cast": PUPPET.clip(1.2, driven(cast, TRAIN, 5)),
        "sleep": PUPPET.clip(3, jerky(lambda share: bowed | {"key": (0, 70 + 6 * wave(share), 0)},
                                      4)),
        "death": wreck.clip(1.3, ready, bearing.struck() | {"jaw": (24, 0, 0)},
                            {"move:hips": (0, 0, -0.12), "move:core": (0, 0.06, 0), **EYES_OUT})}


def model() -> Model:
    shield = place([*gear(0.25, 10, spokes=0, bore=0.5),
                    boss((0, 0, 0), [(0.15, 0), (0.1, 0.05), (0.035, 0.065), (0, 0.15)], 8,
                         [LACQUER, LACQUER, GILT, GILT])], move((0.58, -0.13, 1.24)) @ turn(z=70))
    parts = [*head(), *trunk(), *both_sides(left_limbs()), *halberd(), *attach(shield, "forearm.L")]
    return assembled(PUPPET, parts, clips(parts),
                     eye_sockets(HEAD, EYE) | {"hand": Socket(GRIP + (0, -0.15, 0.6), "halberd")})
