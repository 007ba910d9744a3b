"""The arbalest: a crossbow that stalks about on three legs, and aims through one big lens."""

from creatures.biped import FLINCH_SECONDS, STRIDE, paired
from creatures.clockwork.movement import assembled, driven, jerky, tiptoeing
from creatures.clockwork.stock import (DARK, ENAMEL, FIRE, FORWARD, GILT, LACQUER, SIDEWAYS, arc,
                                       boss, gear, glare, hinge, hoop, key, metal, plate, rivet,
                                       strut, turned, upright)
from creatures.clockwork.wreck import Wreck
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.model import Bone, Clip, Model, Socket
from kit.palette import BONE, BRASS, SOOT, STEEL, WOOD
from kit.part import Part, attach, both_sides, place
from kit.shapes import box, lathe, tube
from kit.space import Array, array, bezier, carry, mix, move, scale, turn

HEIGHT = 1.4
LENS, NUT, WHEEL = array((0, -0.2, 1.21)), (0, -0.17, 0.97), (-0.13, 0.24, 0.95)
BOW, TIP, KEY = (0.04, -0.44, 0.93), (0.66, -0.2, 0.99), (0, 0.38, 0.9)
#: A leg's hip, knee and tip, as it reaches forwards, and each leg's bearing in degrees.
LEG = array([(0, -0.12, 0.6), (0, -0.46, 0.76), (0, -0.64, 0)])
BEARINGS = {"L": 62, "R": -62, "rear": 180}
LAGS = {"foot.L": 0, "foot.R": 1 / 3, "foot.rear": 2 / 3}
TRAIN = {"wheel": (1, 0, 0), "key": (0, 1, 0), "ring": (0, 0, 1)}


def rig() -> Puppet:
    bones = {"hips": Bone((0, 0, 0.6)), "ring": Bone((0, 0, 0.74), "hips"),
             "chest": Bone((0, 0, 0.84), "hips"), "head": Bone((0, 0.03, 1.08), "chest"),
             "eyes": Bone(LENS, "head"), "wheel": Bone(WHEEL, "chest"), "key": Bone(KEY, "chest"),
             "nut": Bone(NUT, "chest"), "bolt": Bone(NUT, "nut"),
             **paired({"bow.L": Bone(BOW, "chest"),
                       "frill.L": Bone(LENS + (0.15, 0.04, 0), "head")})}
    for side, bearing in BEARINGS.items():
        hip, knee, tip = carry(turn(z=bearing), LEG)
        bones |= {f"thigh.{side}": Bone(hip, "hips"), f"shin.{side}": Bone(knee, f"thigh.{side}"),
                  f"foot.{side}": Bone(tip, f"shin.{side}")}
    return Puppet(bones)


PUPPET = rig()


def tripod() -> list[Part]:
    hip, knee, tip = LEG
    thigh = [strut(hip, knee, (0.035, 0.05, 0.028), DARK), hinge(hip, 0.055, sides=6)]
    shin = [hinge(knee, 0.058), strut(knee, knee + (0, 0.02, 0.16), (0.03, 0), GILT, 4),
            metal(tube(bezier([knee, (0, -0.66, 0.55), tip], 6),
                       (0.03, 0.058, 0.046, 0.026, 0.022, 0), 5,
                       [BRASS, BRASS, DARK, DARK, STEEL, STEEL * 1.6]), 60)]
    hub = turned([(0, 0.36), (0.04, 0.46), (0.13, 0.53), (0.15, 0.65), (0.06, 0.72), (0.06, 0.86)],
                 9, [GILT, BRASS, DARK, DARK, DARK, BRASS])
    parts = [*attach([hub, hoop(0.145, 0.66, 0.022, 9)], "hips"),
             *attach(place(gear(0.21, 12), move((0, 0, 0.76)) @ FORWARD), "ring")]
    for side, bearing in BEARINGS.items():
        parts += place(attach(thigh, f"thigh.{side}") + attach(shin, f"shin.{side}"),
                       turn(z=bearing))
    return parts


def bow_limb() -> list[Part]:
    curve: Array = bezier([BOW, (0.35, -0.48, 0.93), (0.52, -0.2, 0.96), (0.72, -0.22, 1.0)], 7)
    spring = tube(curve * (1, 1, 0.5), (0.034, 0.036, 0.032, 0.027, 0.022, 0.02, 0), 4,
                  [DARK] * 2 + [STEEL * 0.6] * 3 + [GILT] * 2).placed(scale((1, 1, 2)))
    band = strut(curve[1], mix(curve[1], curve[2], 0.4), (0.062, 0.062), GILT, 6)
    string = tube([TIP, mix(TIP, NUT, 0.5), NUT], 0.009, 3, BONE)
    drawn = 1 - string.points[:, 0].clip(0, TIP[0]) / TIP[0]
    return [*attach([metal(spring), band], "bow.L"),
            string.weighted({"bow.L": 1 - drawn, "nut": drawn})]


def crossbow() -> list[Part]:
    stock = [box((0, -0.06, 0.9), (0.13, 0.9, 0.11), WOOD * 0.6, 0.02),
             metal(box((0, -0.45, 0.91), (0.18, 0.13, 0.14), BRASS, 0.025)),
             metal(box((0, 0.25, 0.92), (0.2, 0.24, 0.19), DARK, 0.03)),
             strut((0, 0.2, 0.98), (0, 0.02, 1.14), (0.045, 0.035, 0.05), BRASS)]
    bolt = [tube([NUT, (0, -0.35, 0.98), (0, -0.52, 0.99)], 0.014, 4, BONE),
            strut((0, -0.46, 0.99), (0, -0.66, 0.99), (0, 0.05, 0.025, 0), STEEL * 1.8, 4)]
    crank = [*gear(0.23, 11, GILT), strut((0.15, 0, 0), (0.15, -0.14, 0), (0.02, 0.03, 0), LACQUER)]
    quiver = [turned([(0, 0), (0.06, 0.01), (0.075, 0.25), (0, 0.22)], 6, [DARK, DARK, GILT, SOOT]),
              *(tube([(x, y, 0.2), (1.4 * x, 1.4 * y, 0.32), (1.8 * x, 1.8 * y, 0.44)],
                     (0.008, 0.012, 0.03), 3, [BONE, BONE, LACQUER * 2]) for x, y in arc(0.035, 3))]
    return [*attach(stock + place(quiver, move((0.14, 0.24, 0.8)) @ turn(x=-15, y=24)), "chest"),
            *attach(bolt, "bolt"), *both_sides(bow_limb()), *attach(key(KEY, 0.15), "key"),
            *attach(place(crank, move(WHEEL) @ turn(z=-90)), "wheel")]


def head() -> list[Part]:
    barrel = boss(LENS, [(0, -0.34), (0.08, -0.3), (0.11, -0.16), (0.165, -0.08), (0.19, -0.01),
                         (0.175, 0.025)], 14, [GILT, DARK, DARK, DARK, BRASS, GILT])
    face = lathe([(0.175, 0.02), (0.14, 0.04), (0.112, 0.035), (0.105, 0.005), (0, 0.005)], 14,
                 [ENAMEL, ENAMEL, ENAMEL, SOOT, SOOT]).placed(move(LENS) @ FORWARD).creased(40)
    screws = [rivet(LENS + spot, (0, -1, 0), 0.014) for spot in upright(arc(0.145, 8), -0.037)]
    lid = plate([(0.15, 0.085), (0.1, 0.15), (0, 0.18), (-0.1, 0.15), (-0.16, 0.06), (0, 0.055)],
                0.04, GILT, DARK).placed(move(LENS + (0, -0.055, 0)))
    vane = plate([(0, -0.02), (0.19, -0.055), (0.36, 0), (0.19, 0.055), (0, 0.02)], 0.015, ENAMEL,
                 LACQUER * 1.5).made_of("matte")
    frill = [vane.placed(move(LENS + (0.15, 0.04, 0)) @ SIDEWAYS @ turn(y=tilt))
             for tilt in (-32, -6, 20)]
    pupil = plate([(0, -0.06), (0.017, 0), (0, 0.06), (-0.017, 0)], 0.006, SOOT, SOOT)
    return [*attach([barrel, face, lid, *screws], "head"), *both_sides(attach(frill, "frill.L")),
            *attach([glare(LENS + (0, -0.01, 0), 0.104, FIRE, 14),
                     pupil.made_of("matte").placed(move(LENS + (0, -0.044, 0)))], "eyes")]


def watching(share: float) -> Stance:
    return {"chest": (2 * wave(share, 2), 0, 14 * wave(share)),
            "head": (4 * wave(share, 3), 9 * wave(share, 2, 0.2), 12 * wave(share, 1, -0.15)),
            "move:hips": (0, 0, 0.015 * wave(share, 2))}


def stalking(share: float) -> Stance:
    return tiptoeing(PUPPET, Gait(STRIDE * HEIGHT, 0.6, 0.16), LAGS, share) | {
        "move:hips": (0.02 * wave(share), 0, 0.015 * wave(share, 3)),
        "hips": (3 * wave(share, 1, 0.3), 4 * wave(share), 0),
        "chest": (-3 * wave(share, 1, 0.3), -4 * wave(share), 0)}


def clips(parts: list[Part]) -> dict[str, Clip]:
    cocked: Stance = {"move:hips": (0, 0.1, -0.27), "chest": (-9, 0, 0), "head": (9, 0, 0),
                      "move:nut": (0, 0.3, 0), "move:bolt": (0, -0.12, 0), "bow.L": (0, -8, 20),
                      "bow.R": (0, 8, -20), "frill.L": (15, 0, -90), "frill.R": (15, 0, 90)}
    loosed: Stance = {"move:hips": (0, 0.2, -0.05), "hips": (-9, 0, 0), "chest": (-20, 0, 0),
                      "move:chest": (0, 0.06, 0), "head": (-12, 0, 0), "move:nut": (0, -0.13, 0),
                      "move:bolt": (0, 0.45, -0.085), "bow.L": (0, 0, -12), "bow.R": (0, 0, 12)}
    settled: Stance = {"move:hips": (0, -0.03, -0.04), "chest": (5, 0, 0),
                       "move:bolt": (0, 0.3, -0.085)}
    struck: Stance = {"move:hips": (0.04, 0.1, -0.08), "chest": (-12, 12, -18), "head": (-14, 0, 0)}
    attack = PUPPET.keyed({}, {0: cocked, 0.12: loosed, 0.3: loosed, 0.6: settled, 1: {}})
    cast = jerky(PUPPET.keyed({}, {0: {}, 1: cocked}), 6)
    loose = PUPPET.bones.keys() - {"eyes", "nut", "bolt", "bow.L", "bow.R", *LAGS}
    wreck = Wreck(PUPPET, parts, loose, {"head": (0.6, -0.5, 0.5), "chest": (0, 0, 1)})
    return {"idle": PUPPET.clip(4, driven(jerky(watching, 8), TRAIN, 8)),
            "walk": PUPPET.clip(1, driven(stalking, TRAIN)), "attack": PUPPET.clip(0.6, attack),
            "cast": PUPPET.clip(1.2, driven(cast, TRAIN, 6)),
            "flinch": PUPPET.clip(FLINCH_SECONDS, PUPPET.keyed({}, {0: {}, 0.25: struck, 1: {}})),
            "death": wreck.clip(1.1, {}, struck, {"move:eyes": (0, 0.07, 0)})}


def model() -> Model:
    parts = [*tripod(), *crossbow(), *head()]
    return assembled(PUPPET, parts, clips(parts), {"eye": Socket(LENS + (0, -0.05, 0), "head"),
                                                   "hand": Socket((0, -0.62, 0.99), "chest")})
