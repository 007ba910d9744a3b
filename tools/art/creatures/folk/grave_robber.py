"""The grave robber: all shins, nose and hat, under a sack of other people's things."""

from creatures.anatomy import eye_sockets, glowing_eyes
from creatures.cloth import drape, following_legs
from creatures.folk.costume import along, by_height, lined, metal, shoe, strip
from creatures.folk.grave_robber_clips import FIST, JOINTS, PUPPET, RING, clips
from creatures.skeleton import long_bone
from kit.clay import Clay, egg, limb
from kit.model import Model, Socket
from kit.paint import blotch, mottle, stain
from kit.palette import BRASS, IRON, LEATHER, ROPE, SOOT, STEEL, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, lathe, prism, spike, torus, tube
from kit.space import aim, array, mirror, move, ramp, scale, turn

SKIN, COAT, FELT, SCARF, MUD, LAMP = map(
    rgb, ("c4ac90", "505a42", "483c34", "8c6430", "34281c", "ffc050"))
HEAD = move((0, -0.16, 1.41)) @ scale(1.5)
EYE = (0.033, -0.086, 0.014)


def head() -> list[Part]:
    clay = Clay(SKIN, 0.012)
    clay.add(egg((0, 0, 0.005), (0.068, 0.082, 0.09)))
    clay.add(limb([(0, -0.078, 0.02), (0, -0.118, -0.004), (0, -0.142, -0.034)],
                  (0.009, 0.014, 0.011)))
    clay.add(egg((0.085, 0, 0.005), (0.024, 0.009, 0.028)), pair=True)
    clay.carve(egg((0.034, -0.086, 0.014), (0.024, 0.018, 0.022)), 0.008, MUD, pair=True)
    face = stain(clay.part(0.004, 460), (0, -0.14, -0.03), 0.05, rgb("a06050"), 0.6)
    brow = tube([(0.012, -0.082, 0.048), (0.036, -0.08, 0.039), (0.062, -0.055, 0.028)],
                (0.005, 0.007, 0.002), 3, SOOT * 2)
    locks = [spike((0.058, y, 0.042), (0.1, y + 0.02, end), 0.02, MUD, 3)
             for y, end in ((-0.04, -0.01), (0.02, -0.04), (0.05, -0.06))]
    stare = both_sides([ball((0.033, -0.07, 0.014), (0.022, 0.016, 0.019), SOOT * 2, 8), brow,
                        *locks])
    scarf = drape([(-0.016, 0.071, 0.088, -0.004), (-0.045, 0.08, 0.104, -0.01),
                   (-0.055, 0.073, 0.095, -0.008), (-0.08, 0.08, 0.1, -0.004),
                   (-0.09, 0.07, 0.085, 0), (-0.125, 0.085, 0.09, 0.015)], 10,
                  [SCARF * shade for shade in (1, 1.1, 0.45, 1, 0.4, 0.9)], 0.03, 0.02)
    hat = lathe([(0.06, 0.004), (0.15, -0.002), (0.235, -0.012), (0.15, 0.01), (0.08, 0.016),
                 (0.076, 0.04), (0.075, 0.042), (0.058, 0.125), (0, 0.11)], 14,
                [FELT, FELT, FELT * 2, FELT, SCARF * 0.5, SCARF * 0.5, FELT, FELT * 1.5, FELT])
    x, y, _ = hat.points.T
    flop = 0.06 * ramp(0.1, 0.24, x) - 0.05 * ramp(0.1, 0.24, -x) - 0.03 * ramp(0.1, 0.24, y)
    hat = hat.shaped(hat.points + flop[:, None] * array((0, 0, 1)))
    return place([*attach([face, *stare, scarf], "head"),
                  hat.placed(move((0, 0, 0.056)) @ turn(x=-9)).creased(70).on("hat"),
                  *glowing_eyes(EYE, (0.011, 0.005, 0.009), LAMP, -10)], HEAD)


def clothes() -> list[Part]:
    coat = drape([(1.33, 0.05, 0.05, -0.08), (1.27, 0.17, 0.11, -0.04), (1.1, 0.14, 0.115, 0),
                  (0.92, 0.105, 0.09, 0.04), (0.8, 0.14, 0.11, 0.05), (0.76, 0, 0, 0.05)], 10,
                 [COAT] * 4 + [MUD] * 2, 0.04)
    tails = drape([(0.92, 0.115, 0.1, 0.04), (0.76, 0.2, 0.16, 0.06), (0.56, 0.24, 0.2, 0.1)], 11,
                  [COAT, COAT, MUD], 0.08, 0.08, (50, 310))
    belt = drape([(0.945, 0.118, 0.104, 0.04), (0.895, 0.124, 0.11, 0.04)], 8, LEATHER * 0.7, 0)
    buckle = box((0, -0.072, 0.92), (0.06, 0.02, 0.06), BRASS)
    strap = tube([(-0.1, 0.08, 1.33), (-0.11, -0.13, 1.28), (0.02, -0.128, 1.1),
                  (0.13, -0.02, 0.98), (0.1, 0.16, 1.0)], 0.018, 3, ROPE)
    end = strip([(0.06, -0.22, 1.26), (0.1, -0.21, 1.15), (0.12, -0.18, 1.0), (0.15, -0.18, 0.93)],
                (0.03, 0.04, 0.042, 0), [SCARF, SCARF * 0.6, SCARF, SCARF])
    return [by_height(blotch(coat, MUD, 8), {"hips": 0.92, "chest": 1.08}),
            *lined(following_legs(tails, 0.92, 0.55, 0.5), MUD),
            *attach([belt, *metal([buckle])], "hips"), *attach([strap, end], "chest")]


def sack() -> list[Part]:
    clay = Clay(ROPE * 0.45, 0.05)
    clay.add(egg((-0.04, 0.3, 1.1), (0.26, 0.2, 0.23)))
    clay.add(egg((0.12, 0.36, 1.02), 0.12))
    clay.add(limb([(-0.24, 0.3, 1.0), (0.05, 0.47, 1.2)], 0.05), 0.03)
    clay.add(limb([(-0.08, 0.28, 1.22), (-0.2, 0.22, 1.38)], (0.14, 0.055)))
    clay.add(limb([(-0.21, 0.22, 1.4), (-0.26, 0.22, 1.46)], (0.05, 0.085)), 0.015)
    bag = blotch(clay.part(0.015, 340), MUD, 7, 0.35)
    tie = torus(0.062, 0.016, ROPE * 1.3, 6, 3).placed(aim((-0.2, 0.22, 1.39), (-0.6, 0, 1)))
    candlestick = lathe([(0.016, 0), (0.016, 0.1), (0.035, 0.12), (0.014, 0.15), (0.05, 0.2),
                         (0, 0.19)], 5, BRASS * 1.4).placed(aim((-0.28, 0.2, 1.45), (-0.9, 0, 0.8)))
    blade = prism([(-0.09, 0), (0.09, 0), (0.085, 0.15), (0, 0.25), (-0.085, 0.15)], 0.015, IRON)
    spade = place([tube([(0, 0, -0.6), (0, 0, 0.04)], 0.017, 4, WOOD), *metal([blade])],
                  aim((0.33, 0.24, 1.33), (0.7, 0, 0.75)))
    return attach([bag, tie, *metal([candlestick]), *spade,
                   long_bone((-0.25, 0.25, 1.45), (-0.33, 0.33, 1.63), 0.016, 4)], "sack")


def left_limbs() -> list[Part]:
    at = JOINTS
    upper = along(at.shoulder, at.elbow, [(-0.2, 0), (0, 0.056), (1, 0.038), (1.12, 0)], 6, COAT)
    lower = along(at.elbow, at.wrist, [(0, 0.04), (0.5, 0.04), (0.5, 0.06), (0.72, 0.062),
                                       (0.7, 0.024), (1.02, 0.022)], 6,
                  [COAT, COAT, MUD * 2, MUD * 2, SKIN * 0.4, SKIN])
    thigh = along(at.hip, at.knee, [(-0.1, 0.06), (0.5, 0.058), (1, 0.046), (1.1, 0)], 6,
                  [FELT, FELT, FELT * 2, FELT])
    shin = along(at.knee, at.ankle, [(0, 0.043), (0.35, 0.034), (0.3, 0.068), (0.5, 0.048),
                                     (1.05, 0.034)], 6,
                 [FELT * 2, SOOT, LEATHER * 1.6, LEATHER, MUD])
    return [upper.on("arm.L"), lower.on("forearm.L"), thigh.on("thigh.L"), shin.on("shin.L"),
            shoe(at, 0.046, LEATHER * 0.7, 0.16), *attach(FIST.parts(at.wrist), "hand.L")]


def lantern() -> list[Part]:
    """About its ring. The hood lets light out only at the front."""
    tin = IRON * 0.7
    case = lathe([(0, -0.33), (0.09, -0.33), (0.075, -0.3), (0.075, -0.16), (0.1, -0.16),
                  (0.025, -0.08), (0, -0.07)], 6, tin)
    barrel = lathe([(0.058, 0.03), (0.068, 0.11), (0.055, 0.1)], 8, [tin, BRASS, BRASS])
    lens = lathe([(0.056, 0.098), (0, 0.125)], 8, [LAMP * 0.8, rgb("fff0c0")]).made_of("glow")
    ring = torus(0.045, 0.007, tin, 5, 3).placed(move((0, 0, -0.035)) @ turn(x=90))
    return [*metal([case, ring]), *place([*metal([barrel]), lens], aim((0, 0, -0.235), (0, -1, 0)))]


def model() -> Model:
    blade = prism([(-0.018, 0.06), (0.018, 0.06), (0.04, 0.2), (0, 0.34), (-0.026, 0.2)], 0.008,
                  STEEL * 1.3)
    knife = metal([blade, box((0, 0, 0.06), (0.09, 0.025, 0.018), BRASS)])
    parts = [*head(), *clothes(), *sack(), *both_sides(left_limbs()),
             *attach(place(lantern(), move(RING)), "lantern"),
             *attach(place(knife, move(mirror(RING)) @ turn(x=20)), "hand.R")]
    return Model([mottle(part, 13, 0.28) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": Socket(mirror(RING), "hand.R")})
