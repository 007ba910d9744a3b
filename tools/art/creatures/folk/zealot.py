"""The zealot: the cult's brute, with a bell for a mask and its clapper for a club."""

import numpy as np

from creatures.anatomy import eye_sockets, glowing_eyes
from creatures.cloth import drape, following_legs
from creatures.flesh import Flesh
from creatures.folk.costume import along, metal, shoe, strip
from creatures.folk.zealot_clips import CLUB, FIST, HEIGHT, JOINTS, PUPPET, clips
from creatures.sexton_gear import rope
from kit.clay import egg, limb
from kit.model import Model, Socket
from kit.paint import blotch, mottle, stain
from kit.palette import BLOOD, BONE, BRASS, IRON, LEATHER, RUST, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, lathe, loft, spike, torus, tube
from kit.space import Array, Points, aim, array, carry, circle, mirror, mix, move, turn
from kit.surface import Surface

SKIN, FLUSH, SCAR, CRIMSON, WINE, FURY = map(
    rgb, ("967864", "684440", "701c1c", "7c1a22", "2e1624", "ff5030"))
HEAD = move((0, -0.13, HEIGHT - 0.51))
EYE = (0.072, -0.152, 0.2)
#: The mask's radius at each height above its lip.
BELL = array([(0.255, 0), (0.25, 0.035), (0.215, 0.06), (0.185, 0.11), (0.163, 0.2), (0.155, 0.3),
              (0.166, 0.31), (0.15, 0.335), (0.105, 0.395), (0, 0.415)])


def body() -> Part:
    at = JOINTS
    flesh = Flesh(SKIN, 0.045)
    flesh.grow("hips", egg((0, 0.02, 1.08), (0.25, 0.19, 0.2)))
    flesh.grow("chest", egg((0, 0.04, 1.54), (0.35, 0.25, 0.36)))
    flesh.grow("chest", egg((0.165, -0.16, 1.6), (0.19, 0.125, 0.135)), 0.015)
    for height in (1.39, 1.27):
        flesh.grow("chest", egg((0.075, -0.15, height), (0.08, 0.06, 0.06)), 0.015)
    flesh.grow("chest", limb([(0.04, 0.04, 1.85), (0.4, 0.03, 1.77)], (0.15, 0.1)))
    flesh.grow("chest", limb([(0.27, 0.1, 1.6), (0.13, 0.08, 1.25)], (0.16, 0.1)))
    flesh.grow("arm.L", egg(array(at.shoulder) + (0.04, 0, 0), (0.18, 0.175, 0.175)), 0.02)
    flesh.grow("arm.L", limb([at.shoulder, mix(at.shoulder, at.elbow, 0.55), at.elbow],
                             (0.1, 0.138, 0.085)), 0.02)
    flesh.grow("forearm.L", limb([at.elbow, mix(at.elbow, at.wrist, 0.33), at.wrist],
                                 (0.09, 0.125, 0.068)), 0.02)
    flesh.grow("thigh.L", limb([at.hip, at.knee], (0.14, 0.11)), colour=WINE)
    flesh.grow("shin.L", limb([at.knee, mix(at.knee, at.ankle, 0.35), at.ankle],
                              (0.1, 0.115, 0.06)), 0.02)
    skin = blotch(flesh.skinned(0.016, 1450), FLUSH, 5, 0.3)
    return stain(skin, at.wrist, 0.35, FLUSH, 0.7, pair=True)


def scars(skin: Part) -> list[Part]:
    """A stopped dial is branded on the left breast, and the lash has marked the rest."""
    surface = Surface(skin)
    dial = circle(0.092, 9)[:, :2] + (0.17, 1.6)
    lines: list[Points] = [[*dial, dial[0]], [(0.17, 1.67), (0.17, 1.6), (0.215, 1.575)]]
    lines += [np.linspace((-0.29 + shift, 1.66 + 0.3 * shift), (-0.13 + shift, 1.42), 5)
              for shift in (0, 0.07, 0.14)]
    return [tube(surface.front(line), 0.012, 3, SCAR).on("chest") for line in lines]


def on_bell(degrees: float, height: float) -> Array:
    radius = float(np.interp(height, BELL[:, 1], BELL[:, 0])) + 0.005
    return carry(turn(z=degrees), (0, -radius, height))


def mask() -> list[Part]:
    iron = IRON * 0.95
    shell = lathe([(0, 0.1), *BELL], 14,
                  [SOOT, BRASS, BRASS, iron, iron, iron, iron * 0.6, BRASS, iron, iron * 1.3, iron])
    crown = torus(0.055, 0.02, iron, 6, 3).placed(move((0, 0, 0.443)) @ turn(x=90))
    slot = loft([[on_bell(*spot) for spot in row]
                 for row in (((7, 0.172), (26, 0.165), (48, 0.2)),
                             ((7, 0.195), (26, 0.232), (48, 0.255)))], SOOT * 0.3, closed=False)
    brow = tube([on_bell(0, 0.195), on_bell(26, 0.24), on_bell(52, 0.268)], (0.014, 0.016, 0.006),
                3, BRASS)
    vents = [loft([[on_bell(degrees + side, height) for side in (-3, 3)]
                   for height in (0.06, 0.11, 0.135)], SOOT * 0.3, closed=False)
             for degrees in (-26, -13, 0, 13, 26)]
    ironwork = metal([blotch(shell, RUST, 11, 0.25), crown, *both_sides([brow])])
    return place(attach([*ironwork, *both_sides([slot]), *vents], "head")
                 + glowing_eyes(EYE, (0.028, 0.014, 0.014), FURY, 22), HEAD)


def clapper() -> list[Part]:
    """About the right hand's grip."""
    iron = IRON * 0.8
    profile = [(0.04, -0.14), (0.042, 0.42), (0.07, 0.44), (0.05, 0.48), (0.075, 0.72),
               (0.17, 0.81), (0.195, 0.92), (0.15, 1.03), (0.065, 1.08), (0.09, 1.19), (0, 1.2)]
    shaft = lathe(profile, 8, [LEATHER, LEATHER, BRASS, iron, iron, iron, iron * 2.6, iron,
                               iron * 0.6, iron * 1.5, iron])
    eye = torus(0.075, 0.026, iron, 6, 3).placed(move((0, 0, -0.2)) @ turn(x=90))
    return metal([stain(shaft, (0, -0.18, 0.92), 0.2, BLOOD), eye], 60)


def clothes() -> list[Part]:
    kilt = drape([(1.13, 0.265, 0.21, 0.01), (0.9, 0.39, 0.3, 0), (0.6, 0.46, 0.34, -0.03)], 16,
                 [CRIMSON, CRIMSON, CRIMSON * 0.35], 0.08, 0.1)
    flap = strip([(0, -0.22, 1.08), (0, -0.34, 0.85), (0, -0.4, 0.5), (0, -0.4, 0.36)],
                 (0.09, 0.1, 0.09, 0), [BONE * 0.7, BONE * 0.7, BONE * 0.4, BLOOD])
    belt = drape([(1.2, 0.24, 0.19, 0), (1.18, 0.285, 0.235, 0), (1.05, 0.305, 0.25, 0)], 10,
                 LEATHER * 0.8, 0)
    boss = ball((0, -0.24, 1.11), (0.09, 0.04, 0.085), BRASS, 6)
    frame = aim(mirror(JOINTS.shoulder) + (-0.05, 0, 0.06), (-0.55, 0, 1))
    plate = lathe([(0.235, -0.03), (0.2, 0.02), (0.15, 0.11), (0, 0.15)], 8,
                  [BRASS * 0.6, IRON * 0.6, IRON * 0.8, IRON])
    nails = [spike((0, y, 0.08), (0, 1.8 * y, rise), 0.04, [IRON, IRON * 2])
             for y, rise in ((-0.11, 0.27), (0, 0.36), (0.11, 0.27))]
    turns = circle(0.14, 7)
    coil = rope([turns[step % 7] + (0, 0, 0.22 + 0.009 * step) for step in range(9)], 0.026)
    upper = aim(JOINTS.shoulder, array(JOINTS.elbow) - JOINTS.shoulder)
    return [*(following_legs(part, 1.1, 0.8, 0.95) for part in (kilt, flap)),
            *attach([belt, *metal([boss])], "hips"), coil.placed(upper).on("arm.L"),
            *attach(place(metal([blotch(plate, RUST, 9), *nails]), frame), "arm.R")]


def left_limbs() -> list[Part]:
    at = JOINTS
    cuff = along(at.elbow, at.wrist, [(0.6, 0.118), (0.98, 0.085)], 6, [LEATHER * 0.6, LEATHER])
    wrap = along(at.knee, at.ankle, [(0.5, 0.12), (1.1, 0.075)], 6, [LEATHER, LEATHER * 0.5])
    return [cuff.on("forearm.L"), wrap.on("shin.L"), shoe(at, 0.085, LEATHER * 0.6, 0.13),
            *attach(FIST.parts(at.wrist), "hand.L")]


def model() -> Model:
    skin = body()
    parts = [skin, *scars(skin), *mask(), *clothes(), *both_sides(left_limbs()),
             *attach(place(clapper(), move(CLUB)), "club")]
    return Model([mottle(part, 10, 0.25) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE)
                 | {"hand": Socket(CLUB + (0, 0, 0.92), "club")})
