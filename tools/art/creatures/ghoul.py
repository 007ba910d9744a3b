"""The ghoul: a starved, hunched grave-robber with claws that reach its shins."""

from creatures.acting import alike, hands_with_chest, scurrying
from creatures.anatomy import EYES_OUT, Hand, eye_sockets, glowing_eyes, rib, teeth, toes
from creatures.biped import Bearing, Joints
from creatures.cloth import drape, following_legs
from creatures.flesh import Flesh
from creatures.gait import wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Clip, Model
from kit.paint import blotch, mottle, stain, tint
from kit.palette import BLOOD, BONE, IRON, LEATHER, RUST, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import chain, polygons, spike, tube
from kit.space import array, bezier, carry, mirror, mix, move, ramp, scale, turn

HEIGHT = 1.9
SKIN, PALE, BRUISE, GORE, SHROUD = map(rgb, ("647860", "b4bc98", "4c4654", "3a1418", "6c5c48"))
HEAD = move((0, -0.33, 1.65)) @ turn(x=4) @ scale(1.6)
EYE = (0.037, -0.084, 0.006)
JOINTS = Joints(waist=(0, 0.12, 0.95), chest=(0, 0.12, 1.15), neck=(0, -0.2, 1.62),
                jaw=carry(HEAD, (0, 0, -0.035)), shoulder=(0.31, -0.06, 1.56),
                elbow=(0.55, 0.08, 1.2), wrist=(0.57, -0.2, 0.86), hip=(0.12, 0.12, 0.93),
                knee=(0.26, -0.17, 0.58), ankle=(0.23, 0.14, 0.17), toe=(0.27, -0.07, 0.03))


def body() -> Part:
    at = JOINTS
    flesh = Flesh(SKIN, 0.03)
    flesh.grow("chest", egg((0, 0, 1.38), (0.185, 0.15, 0.2)), colour=GORE)
    flesh.grow("chest", egg((0, 0.06, 1.6), (0.22, 0.18, 0.17)), 0.05)
    flesh.grow("chest", limb([(0.05, 0.02, 1.7), at.shoulder], (0.07, 0.05)))
    flesh.grow("chest", limb([(0.2, 0.04, 1.52), (0.08, 0.13, 1.25)], (0.075, 0.04)))
    flesh.grow("chest", limb([(0, -0.02, 1.62), at.neck], (0.09, 0.06)))
    flesh.grow("hips", limb([(0, 0.09, 1.22), (0, 0.13, 1.08), at.waist], (0.1, 0.075, 0.1)))
    flesh.grow("hips", egg((0.08, 0.1, 0.99), (0.08, 0.09, 0.07)))
    flesh.carve(egg((0, -0.13, 1.17), (0.1, 0.13, 0.13)), colour=GORE)
    flesh.grow("arm.L", egg(array(at.shoulder) + (0.02, 0, 0.01), (0.095, 0.09, 0.09)))
    for bone, start, end, radii in (("arm.L", at.shoulder, at.elbow, (0.05, 0.062, 0.034)),
                                    ("forearm.L", at.elbow, at.wrist, (0.042, 0.068, 0.033)),
                                    ("thigh.L", at.hip, at.knee, (0.075, 0.085, 0.042)),
                                    ("shin.L", at.knee, at.ankle, (0.04, 0.064, 0.028))):
        flesh.grow(bone, limb([start, mix(start, end, 0.36), end], radii), 0.02)
    flesh.grow("shin.L", egg(at.knee, 0.058), 0.01, PALE)
    flesh.grow("forearm.L", egg(at.elbow, 0.05), 0.01, PALE)
    flesh.grow("foot.L", limb([(0.225, 0.19, 0.16), at.ankle, (0.265, -0.04, 0.05)],
                              (0.025, 0.04, 0.042)), 0.015)
    flesh.grow("foot.L", egg(array(at.toe) + (0, 0, 0.008), (0.07, 0.06, 0.036)))
    skin = blotch(flesh.skinned(0.012, 1500), BRUISE, 7, 0.22)
    skin = stain(skin, (0.25, -0.08, 1.68), 0.25, PALE, 0.6, pair=True)
    skin = stain(skin, at.wrist, 0.3, BRUISE, 0.85, pair=True)
    return tint(skin, BRUISE, 0.8 * ramp(0.45, 0.1, skin.points[:, 2]))


def ribs_and_spines() -> list[Part]:
    parts = [tube([(0, -0.15, 1.55), (0, -0.178, 1.46), (0, -0.175, 1.35)], (0.03, 0.024, 0), 4,
                  BONE)]
    for height, width, gap in ((1.5, 0.195, 4), (1.43, 0.215, 5), (1.355, 0.21, 14),
                               (1.28, 0.185, 30)):
        parts += rib((0, 0, height), width, 0.172, gap, 0.021, 0.06)
    for root, tip in (((0, -0.03, 1.72), (0.01, -0.05, 1.88)), ((0, 0.08, 1.74), (0, 0.14, 1.9)),
                      ((0, 0.17, 1.68), (0.02, 0.33, 1.8)), ((0, 0.21, 1.57), (0, 0.37, 1.61)),
                      ((0, 0.18, 1.45), (0, 0.3, 1.43)), ((0.2, 0.02, 1.66), (0.31, 0.06, 1.88)),
                      ((0.29, -0.02, 1.61), (0.45, 0.02, 1.78)),
                      ((-0.19, 0.04, 1.67), (-0.26, 0.09, 1.81))):
        parts.append(spike(root, tip, 0.04, [SKIN * 0.6, BONE * 1.2]))
    return attach(parts, "chest")


def head() -> list[Part]:
    skull = Clay(PALE, 0.015)
    skull.add(egg((0, 0.012, 0.03), (0.076, 0.1, 0.078)))
    skull.add(egg((0, -0.068, -0.032), (0.05, 0.05, 0.03)), 0.025)
    skull.add(limb([(0.008, -0.098, 0.014), (0.04, -0.09, 0.034), (0.07, -0.055, 0.04)],
                   (0.012, 0.015, 0.011)), 0.01, pair=True)
    skull.add(limb([(0.035, -0.088, -0.022), (0.07, -0.055, -0.012), (0.07, 0, 0)],
                   (0.009, 0.016, 0.008)), 0.01, pair=True)
    skull.carve(egg((0.038, -0.098, 0.004), (0.026, 0.032, 0.018)), 0.007, SOOT, pair=True)
    skull.carve(egg((0.009, -0.116, -0.02), (0.008, 0.022, 0.015)), 0.005, SOOT, pair=True)
    skull.carve(egg((0.07, -0.055, -0.05), (0.02, 0.035, 0.022)), 0.01, BRUISE, pair=True)
    skull.add(egg((0, -0.005, -0.07), (0.044, 0.045, 0.055)), 0.005, GORE * 0.5)
    face = stain(skull.part(0.0035, 560), (0, 0.06, 0.08), 0.14, SKIN)
    face = stain(face, (0, -0.1, -0.064), (0.07, 0.06, 0.025), BLOOD)
    ear = polygons([(0.066, -0.01, 0.035), (0.066, -0.012, -0.03), (0.125, 0.012, -0.005),
                    (0.18, 0.045, 0.085), (0.115, 0.005, 0.062), (0.1, 0.03, 0.02)],
                   [(index, (index + 1) % 5, 5) for index in range(5)], [PALE] * 5 + [BLOOD])
    upper = [face, *both_sides([ear]),
             *teeth([(0.008, -0.108, -0.048), (0.04, -0.104, -0.048), (0.044, -0.06, -0.048)],
                    (-0.028, -0.055, -0.026, -0.028), 0.0095)]
    chin = [(0.058, 0, -0.03), (0.055, -0.025, -0.1), (0.034, -0.085, -0.135), (0, -0.108, -0.148)]
    jaw = tube([*chin, *mirror(chin[-2::-1])], (0.014, 0.018, 0.016, 0.02, 0.016, 0.018, 0.014), 5,
               [SKIN, PALE, PALE * 0.7, mix(PALE, BLOOD, 0.8), PALE * 0.7, PALE, SKIN])
    tongue = tube(bezier([(0, -0.03, -0.1), (0, -0.15, -0.1), (0.012, -0.135, -0.2)], 5),
                  (0.02, 0.018, 0.015, 0.011, 0), 4, rgb("9a3440"))
    lower = [jaw, tongue, *teeth([(0.018, -0.1, -0.135), (0.046, -0.06, -0.112)],
                                 (0.03, 0.04, 0.025), 0.009)]
    eyes = glowing_eyes(EYE, (0.016, 0.01, 0.009), rgb("c8ff50"), 20)
    return place(attach(upper, "head") + attach(lower, "jaw") + eyes, HEAD)


def rags() -> list[Part]:
    skirt = drape([(1.02, 0.165, 0.12, 0.11), (0.88, 0.28, 0.21, 0.06), (0.7, 0.34, 0.25, 0.01)],
                  18, [SHROUD, SHROUD, SHROUD * 0.4], 0.1, 0.14)
    belt = drape([(1.07, 0.12, 0.09, 0.12), (1.04, 0.18, 0.135, 0.11), (0.98, 0.185, 0.14, 0.11)],
                 10, LEATHER, 0)
    elbow, wrist = mirror(JOINTS.elbow), mirror(JOINTS.wrist)
    cuff = tube([mix(elbow, wrist, share) for share in (0.72, 0.73, 0.92, 0.93)],
                (0.03, 0.075, 0.075, 0.03), 7, IRON * 1.5).made_of("metal").creased(60)
    links = chain([mix(elbow, wrist, 0.83) + (-0.07, 0.03, -0.09 * link) for link in range(4)],
                  0.012, IRON * 1.5)
    return [following_legs(blotch(skirt, BLOOD, 8, 0.3), 1.0, 0.7), belt.on("hips"),
            *attach([blotch(part, RUST, 20) for part in (cuff, *links)], "forearm.R")]


def charge(share: float) -> Stance:
    """Bent double, jaws wide, and raking at what it cannot reach yet."""
    side, lead = wave(share), wave(share, 1, -0.25)
    return hands_with_chest(JOINTS.puppet(), scurrying(JOINTS, HEIGHT, share, 0.07) | alike({
        "chest": (16, 5 * side, 14 * lead), "head": (-32, 0, -8 * lead), "jaw": (26, 0, 0),
        "bend:hand.L": (1, 0.3, -0.4), "hand.L": (-55, 0, -10),
        "at:hand.L": (0.5, -0.62 + 0.12 * lead, 1.6 + 0.2 * side),
    }) | {"at:hand.R": (-0.5, -0.62 - 0.12 * lead, 1.6 - 0.2 * side)})


def sleep(share: float) -> Stance:
    """On its haunches, with its head between its knees and its claws on the floor."""
    breath = wave(share)
    return alike({"move:hips": (0, 0.2, -0.58), "hips": (14, 0, 0), "head": (26, 8, 0),
                  "chest": (24 + 2.5 * breath, 0, 0), "jaw": (-8 + 4 * breath, 0, 0),
                  "at:foot.L": (0.3, 0.12, 0.17), "bend:foot.L": (0.6, -1, 0.5),
                  "at:hand.L": (0.36, -0.55, 0.17), "hand.L": (-42, 0, -35),
                  "bend:hand.L": (1, 0.3, -0.1)}) | EYES_OUT


def clips() -> dict[str, Clip]:
    ready: Stance = {"move:hips": (0, 0, -0.03), "at:hand.L": (0.56, -0.3, 0.95),
                     "at:hand.R": (-0.52, -0.36, 1.05), "hand.R": (-18, 0, 0), "head": (0, 7, 0)}
    bearing = Bearing(JOINTS.puppet(), JOINTS, HEIGHT, ready, sway=8, swing=(0.24, 0.24))
    reared: Stance = {"move:hips": (0, 0.05, 0.02), "chest": (-14, 8, -28), "head": (4, 0, 22),
                      "jaw": (20, 0, 0), "at:hand.R": (-0.66, 0, 1.98), "hand.R": (-125, -20, 0),
                      "bend:hand.R": (-1, 0.3, -0.5), "at:hand.L": (0.45, -0.55, 1.25),
                      "hand.L": (-50, 0, 0), "at:foot.L": (0.23, -0.05, 0.3)}
    lunge: Stance = {"move:hips": (0, -0.3, -0.1), "at:foot.L": (0.23, -0.3, 0.17),
                     "jaw": (24, 0, 0), "at:hand.L": (0.66, -0.05, 1.05), "hand.L": (20, -30, 0)}
    strike = lunge | {"chest": (12, -4, 18), "head": (-16, 0, -16), "bend:hand.R": (-1, 0, 0),
                      "at:hand.R": (-0.12, -1.2, 1.5), "hand.R": (-65, -25, 20)}
    raked = lunge | {"chest": (26, -8, 40), "head": (-24, 0, -32), "bend:hand.R": (-1, -0.5, 0.3),
                     "at:hand.R": (0.38, -0.85, 0.85), "hand.R": (0, -30, 50)}
    attack = bearing.through({0.13: reared, 0.26: strike, 0.4: raked, 0.55: raked,
                              0.8: {"move:hips": (0, -0.1, -0.05), "chest": (10, 0, 12),
                                    "at:foot.L": (0.23, -0.05, 0.27)}, 1: {}})
    howl = bearing.struck() | {"chest": (-32, 0, 8), "head": (-30, 0, 0), "jaw": (28, 0, 0),
                               "at:hand.L": (0.7, -0.1, 1.6), "hand.L": (-90, 0, 30),
                               "at:hand.R": (-0.7, 0, 1.45), "hand.R": (-70, 0, -30)}
    kneeling: Stance = {"move:hips": (0, 0.12, -0.46), "hips": (10, 5, 0), "head": (22, 12, 0),
                        "at:foot.L": (0.23, 0.42, 0.17), "at:foot.R": (-0.23, 0.4, 0.17),
                        "foot.L": (60, 0, 0), "foot.R": (60, 0, 0), "jaw": (20, 0, 0),
                        "at:hand.L": (0.55, -0.2, 0.5), "at:hand.R": (-0.55, -0.25, 0.55)}
    prone: Stance = {"move:hips": (0, 0, -0.77), "hips": (78, 0, 6), "chest": (-12, 0, 0),
                     "head": (-62, 30, 40), "jaw": (4, 0, 0),
                     "at:foot.L": (0.36, 0.72, 0.09), "foot.L": (152, 0, -35),
                     "at:foot.R": (-0.24, 1.0, 0.09), "foot.R": (152, 0, 25),
                     "bend:foot.L": (1, -0.3, -0.1), "bend:foot.R": (-1, 0, -0.1),
                     "at:hand.L": (0.78, -0.05, 0.08), "hand.L": (-48, 0, 140),
                     "at:hand.R": (-0.5, -0.98, 0.1), "hand.R": (-50, 0, 0),
                     "bend:hand.L": (1, -0.5, 0), "bend:hand.R": (-1, 0.3, 0)}
    bounce = prone | {"move:hips": (0, 0, -0.73), "chest": (-19, 0, 0), "head": (-68, 25, 35)}
    death = bearing.through({0.16: howl, 0.46: kneeling, 0.72: prone, 0.82: bounce,
                             0.95: prone | EYES_OUT})
    return bearing.clips() | {"attack": bearing.puppet.clip(0.7, attack),
                              "charge": bearing.puppet.clip(0.5, charge),
                              "sleep": bearing.puppet.clip(2.4, sleep),
                              "death": bearing.puppet.clip(1.1, death)}


def model() -> Model:
    hand = Hand(0.135, mix(SKIN, BRUISE, 0.5), BONE * 1.3, curl=20, spread=15, finger=1.35,
                claw=0.95)
    limbs = (attach(hand.parts(JOINTS.wrist, (0.05, -0.7, -0.7), (0.3, -0.7, 0.7)), "hand.L")
             + attach(toes(JOINTS.toe, 0.2, 0.026, BRUISE, BONE), "foot.L"))
    parts = [body(), *ribs_and_spines(), *head(), *rags(), *both_sides(limbs)]
    return Model([mottle(part, 14, 0.3) for part in parts], JOINTS.puppet().bones, clips(),
                 eye_sockets(HEAD, EYE))
