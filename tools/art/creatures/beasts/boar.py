"""The boar: a scarred wedge of bristle, with one tusk broken and an old spear in its hump."""

import math

from creatures.anatomy import eye_sockets, glowing_eyes, teeth
from creatures.beasts.hide import Fur, Hide
from creatures.beasts.quadruped import Quadruped, bristling, skeleton
from creatures.flesh import Flesh
from creatures.gait import wave
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Clip, Model, Socket
from kit.paint import blotch, mottle, stain, tint
from kit.palette import BLOOD, BONE, CLOTH, ROPE, RUST, SOOT, STEEL, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import polygons, spike, tube
from kit.space import aim, array, bezier, carry, mix, move, ramp, scale, turn

COAT, DARK, BRISTLE, SNOUT, SCAR = map(rgb, ("54423a", "2c2426", "a08460", "b88478", "d0a090"))
HEAD = move((0, -0.62, 0.7)) @ turn(x=16) @ scale(2.1)
EYE = (0.062, -0.075, 0.042)
WOUND = array((-0.14, -0.14, 1.0))
PUPPET = skeleton(spine=[(0, 0.45, 0.66), (0, 0.12, 0.7), (0, -0.28, 0.74), (0, -0.48, 0.72)],
                  jaw=carry(HEAD, (0, 0, -0.05)), tail=[(0, 0.69, 0.72), (0, 0.8, 0.6)],
                  foreleg=[(0.22, -0.24, 0.6), (0.26, -0.11, 0.36), (0.24, -0.24, 0.12)],
                  hind_leg=[(0.15, 0.47, 0.6), (0.21, 0.34, 0.39), (0.2, 0.56, 0.2)])
TOES = {"hand.L": array((0.24, -0.3, 0.01)), "foot.L": array((0.2, 0.48, 0.01))}
BOAR = Quadruped(PUPPET, 1.36, TOES, steps=3, belly=0.3, flank=0.33)


def body() -> Part:
    at = PUPPET.pivot
    flesh = Flesh(COAT, 0.07)
    flesh.grow("chest", egg((0, -0.08, 0.68), (0.32, 0.42, 0.34)))
    flesh.grow("chest", egg((0, -0.18, 0.9), (0.19, 0.3, 0.19)))
    flesh.grow("hips", egg((0, 0.38, 0.63), (0.23, 0.33, 0.23)))
    flesh.grow("neck", egg((0, -0.44, 0.7), (0.25, 0.18, 0.27)))
    for bone, end, radii in (("arm.L", "forearm.L", (0.14, 0.125, 0.075)),
                             ("forearm.L", "hand.L", (0.075, 0.068, 0.044)),
                             ("thigh.L", "shin.L", (0.13, 0.13, 0.075)),
                             ("shin.L", "foot.L", (0.07, 0.06, 0.038))):
        flesh.grow(bone, limb([at(bone), mix(at(bone), at(end), 0.35), at(end)], radii), 0.03)
    for foot, toe in TOES.items():
        flesh.grow(foot, limb([at(foot), toe + (0, 0.035, 0.06)], (0.042, 0.05)), 0.01)
    coat = blotch(flesh.skinned(0.016, 1000), DARK, 6, 0.4)
    coat = stain(coat, WOUND - (0.06, 0, 0.08), (0.16, 0.14, 0.24), BLOOD)
    return tint(coat, DARK, ramp(0.4, 0.15, coat.points[:, 2]))


def coat(hide: Hide) -> list[Part]:
    scars = [hide.streak(bezier([(0.3 * side, y, 0.88), (0.36 * side, y + 0.03, 0.76),
                                 (0.34 * side, y + 0.12, 0.62)], 5),
                         (0, 0.016, 0.022, 0.016, 0), 0.014, SCAR, BLOOD)
             for side, y in ((-1, -0.1), (-1, -0.02), (-1, 0.06), (1, -0.1), (1, 0))]
    mane = Fur(0.23, 0.045, (0, 0.45, 0.5), BRISTLE)
    crest = Fur(0.14, 0.035, (0, 0.6, 0), BRISTLE)
    collar = Fur(0.19, 0.05, (0, 1, -0.3), BRISTLE * 0.6)
    shag = Fur(0.15, 0.04, (0, 2, -0.8), BRISTLE * 0.45)
    return [*scars, *bristling(mane.over(hide, (0, -0.25, 1.05), (0.13, 0.42, 0.17), 50)),
            *crest.over(hide, (0, 0.25, 0.92), (0.1, 0.42, 0.17), 26),
            *collar.over(hide, (0, -0.42, 0.7), (0.5, 0.17, 0.4), 56),
            *shag.over(hide, (0, 0.42, 0.68), (0.4, 0.24, 0.24), 64),
            *Fur(0.15, 0.045, (0, 0.8, -1), COAT).over(hide, (0, 0.1, 0.42), (0.4, 0.2, 0.1), 14)]


def spear() -> list[Part]:
    """Its barbs stand out of the wound, and a rag still hangs from the shaft."""
    shaft = tube([(0, 0, 0.1), (0, 0, 0.62), (0.01, 0, 0.7)], (0.024, 0.024, 0), 5,
                 [WOOD * 1.4, WOOD * 2, BONE])
    socket = tube([(0, 0, -0.08), (0, 0, 0.06), (0, 0, 0.08), (0, 0, 0.2), (0, 0, 0.2)],
                  (0.03, 0.075, 0.03, 0.033, 0), 4, [BLOOD, STEEL, RUST, STEEL, STEEL])
    binding = tube([(0, 0, height) for height in (0.42, 0.43, 0.52, 0.53)],
                   (0.02, 0.034, 0.034, 0.02), 5, ROPE)
    frame = aim(WOUND, (-0.8, 0.3, 0.5))
    near, far = carry(frame, [(0, 0, 0.4), (0, 0, 0.56)])
    rag = polygons([near, far, far + (-0.01, 0.08, -0.3), mix(near, far, 0.5) + (0, 0.04, -0.14),
                    near + (0, 0.06, -0.2)], [(3, 4, 0, 1, 2)], CLOTH * 2.5)
    pieces = place([shaft, socket.made_of("metal").creased(), binding], frame)
    return attach([*pieces, rag], "chest")


def tusks() -> list[Part]:
    """The left one is a stump."""
    curve = bezier([(0.03, -0.14, -0.07), (0.14, -0.2, -0.08), (0.17, -0.24, 0.03),
                    (0.115, -0.2, 0.12)], 7)
    colours = [BONE * 0.4, BONE * 0.9, *[BONE * 1.4] * 5]
    whole = tube(curve, (0.02, 0.024, 0.023, 0.02, 0.016, 0.01, 0), 6, colours)
    stump = tube([*curve[:4], mix(curve[2], curve[3], 0.9)], (0.02, 0.024, 0.023, 0.021, 0), 6,
                 [*colours[:4], RUST])
    splinter = spike(curve[3] + (0.008, 0, -0.01), curve[4] + (0.01, 0, -0.01), 0.012, BONE, 3)
    return [whole.mirrored(), stump, splinter]


def head() -> list[Part]:
    clay = Clay(COAT * 1.2, 0.022)
    clay.add(egg((0, 0, 0.01), (0.098, 0.1, 0.1)))
    clay.add(limb([(0, -0.05, 0.01), (0, -0.2, -0.012)], (0.062, 0.036)), colour=BRISTLE * 0.6)
    clay.add(egg((0.07, -0.03, -0.035), (0.045, 0.055, 0.045)), pair=True)
    clay.add(egg((0.034, -0.14, -0.022), (0.026, 0.035, 0.022)), 0.012, BRISTLE, pair=True)
    clay.add(egg((0, -0.228, -0.008), (0.047, 0.017, 0.04)), 0.006, SNOUT)
    clay.add(limb([(0.03, -0.092, 0.052), (0.08, -0.048, 0.07)], 0.015), 0.01, DARK, pair=True)
    clay.carve(egg((0.019, -0.245, -0.008), (0.012, 0.02, 0.017)), 0.005, SOOT, pair=True)
    clay.carve(egg((0.068, -0.08, 0.042), (0.02, 0.02, 0.013)), 0.008, SOOT, pair=True)
    face = Hide(clay.part(0.004, 560).on("head"))
    scar = face.streak(bezier([(0.04, -0.07, 0.1), (0.01, -0.12, 0.07), (-0.045, -0.14, 0.02)], 6),
                       (0, 0.006, 0.008, 0.008, 0.006, 0), 0.006, SCAR)
    ear = polygons([(0.05, -0.005, 0.085), (0.09, -0.015, 0.135), (0.165, -0.005, 0.15),
                    (0.145, -0.01, 0.085), (0.088, 0, 0.05), (0.1, 0.025, 0.09)],
                   [(index, 5, (index + 1) % 5) for index in range(5)],
                   [COAT, BRISTLE, BRISTLE, BRISTLE * 0.6, COAT, BLOOD * 0.5])
    whiskers = Fur(0.07, 0.018, (0, 0.8, -0.3), BRISTLE * 1.3).over(face, (0, 0, -0.03),
                                                                    (0.2, 0.05, 0.06), 18)
    lower = [tube([(0, 0.02, -0.055), (0, -0.08, -0.072), (0, -0.18, -0.078), (0, -0.21, -0.075)],
                  (0.068, 0.046, 0.027, 0), 6, [DARK, COAT, SNOUT * 0.6, SNOUT]), *tusks(),
             *teeth([(0.018, -0.185, -0.062)], (0.025,), 0.008)]
    eyes = glowing_eyes(EYE, (0.013, 0.012, 0.008), rgb("ff5020"), 24)
    return place(attach([face.part, scar, *whiskers, *both_sides([ear])], "head")
                 + attach(lower, "jaw") + eyes, HEAD)


def hooves_and_tail() -> list[Part]:
    hooves = [tube(toe + array([(x, 0.03, 0.08), (1.2 * x, 0.01, -0.005), (1.2 * x, -0.07, -0.01)]),
                   (0.032, 0.04, 0), 4, [DARK, BRISTLE * 0.7, BONE * 0.7]).on(foot)
              for foot, toe in TOES.items() for x in (-0.026, 0.026)]
    root, middle = PUPPET.pivot("tail"), PUPPET.pivot("tail-tip")
    tuft = tube([middle + (0, -0.01, 0.02), (0, 0.83, 0.5), (0, 0.83, 0.36)], (0.016, 0.04, 0), 4,
                [COAT, DARK, BRISTLE])
    tail = tube([root - (0, 0.04, 0), middle], (0.032, 0.016), 4, COAT)
    return [*both_sides(hooves), tail.on("tail"), tuft.on("tail-tip")]


def pawing() -> Clip:
    """The head drops and the mane rises, while the right forefoot rakes and ends held high."""
    braced: Stance = {"move:hips": (0, 0.1, 0.02), "hips": (9, 0, 0), "chest": (3, -4, 0),
                      "neck": (9, 0, 0), "head": (-8, 0, 0), "tail": (110, 0, 0),
                      "tail-tip": (25, 0, 0), "at:hand.L": (0.4, -0.27, 0.12),
                      "move:hackles": (0, -0.06, 0.3), "bend:hand.R": (-1, 0.6, 0.4)}
    brace = PUPPET.keyed(BOAR.idle(0), {0: {}, 0.25: braced, 1: braced})

    def stance(share: float) -> Stance:
        phase, effort = 2.1 * share, float(ramp(0, 0.15, share))
        rake = array((-0.3, -0.22 * wave(phase), 0.28 * max(math.cos(math.tau * phase), 0)))
        return PUPPET.nudged(brace(share), {
            "at:hand.R": effort * rake, "hand.R": (effort * (25 + 150 * rake[2]), 0, 0),
            "head": (0, 7 * effort * wave(phase), 0)})

    return PUPPET.clip(1.4, stance)


def clips() -> dict[str, Clip]:
    dipped: Stance = {"move:hips": (0, 0.1, -0.04), "hips": (5, 0, 0), "neck": (14, 0, -10),
                      "head": (8, -18, 0)}
    gored = BOAR.shifted(hand=(0, -0.42, 0.3)) | {
        "move:hips": (0, -0.3, -0.02), "hips": (-17, 0, 0), "neck": (-10, 0, 10),
        "head": (-20, 28, 8), "jaw": (18, 0, 0), "tail": (70, 0, 0), "hand.L": (40, 0, 0),
        "hand.R": (40, 0, 0)}
    landed = BOAR.shifted(hand=(0, -0.15, 0)) | {"move:hips": (0, -0.14, -0.06)}
    attack = BOAR.through(0.8, {0.12: dipped, 0.3: gored, 0.44: gored, 0.68: landed, 1: {}})
    return BOAR.clips() | {"attack": attack, "cast": pawing()}


def model() -> Model:
    hide = Hide(body())
    parts = [hide.part, *coat(hide), *spear(), *head(), *hooves_and_tail()]
    mouth = Socket(carry(HEAD, (0, -0.24, -0.05)), "head")
    return Model([mottle(part, 14, 0.3) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": mouth})
