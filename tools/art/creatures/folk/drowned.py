"""The drowned: a bloated miner, hung with weed, who still drags his pick."""

import numpy as np

from creatures.anatomy import Hand, eye_sockets, glowing_eyes, teeth
from creatures.cloth import drape
from creatures.flesh import Flesh
from creatures.folk.costume import metal, shoe, strip
from creatures.folk.drowned_clips import FIST, GRIP, HEAD, JOINTS, PUPPET, SKIN, clips
from kit.clay import Clay, egg, limb
from kit.model import Model, Socket
from kit.paint import blotch, mottle, stain
from kit.palette import BONE, BRASS, IRON, LEATHER, RUST, SOOT, VERDIGRIS, WOOD, rgb
from kit.part import Part, attach, place
from kit.shapes import ball, lathe, tube
from kit.space import Point, aim, array, bezier, carry, mix, move, turn
from kit.surface import Surface

PALE, LIVID, CANVAS, WEED, MARSH_LIGHT = map(
    rgb, ("a8bcb0", "484860", "34302c", "30482a", "50b0ff"))
EYE = (0.037, -0.084, 0.016)


def body() -> Part:
    at = JOINTS
    flesh = Flesh(SKIN, 0.045)
    flesh.grow("hips", egg((0, 0.04, 0.74), (0.34, 0.28, 0.2)), colour=CANVAS)
    flesh.grow("belly", egg((0, -0.12, 0.98), (0.39, 0.39, 0.32)), 0.025)
    flesh.grow("chest", egg((0, 0.04, 1.25), (0.31, 0.26, 0.27)))
    flesh.grow("chest", egg((0.14, -0.18, 1.26), (0.14, 0.1, 0.09)), 0.02)
    flesh.grow("chest", limb([(0, 0, 1.38), at.neck], (0.17, 0.13)))
    flesh.grow("arm.L", limb([at.shoulder, at.elbow], (0.12, 0.085)), 0.03)
    flesh.grow("forearm.L", limb([at.elbow, mix(at.elbow, at.wrist, 0.55), at.wrist],
                                 (0.08, 0.108, 0.062)), 0.02)
    flesh.grow("thigh.L", limb([at.hip, at.knee], (0.17, 0.125)), 0.02, CANVAS)
    flesh.grow("shin.L", limb([at.knee, at.ankle], (0.1, 0.075)), 0.015)
    skin = stain(flesh.skinned(0.016, 1050), (0, -0.45, 1.02), 0.4, PALE * 0.55, 0.75)
    return stain(blotch(skin, LIVID * 0.7, 9, 0.34), at.wrist, 0.25, LIVID, 0.6, pair=True)


def frond(root: Point, reach: float, sway: float) -> Part:
    path = root + array([(0, 0.02, 0.02), (0.3 * sway, -0.015, -0.25 * reach),
                         (-0.5 * sway, -0.02, -0.62 * reach), (sway, -0.02, -reach)])
    return strip(path, array((0.7, 1, 0.8, 0)) * (0.01 + 0.09 * reach),
                 [WEED * 0.6, WEED, WEED * 1.5, WEED], (1, 0.4 * np.sign(sway), 0))


def head() -> list[Part]:
    clay = Clay(PALE, 0.014)
    clay.add(egg((0, 0, 0.02), (0.076, 0.085, 0.08)))
    clay.add(egg((0.048, -0.048, -0.03), (0.044, 0.044, 0.04)), pair=True)
    clay.add(egg((0, -0.025, -0.08), (0.08, 0.075, 0.045)))
    clay.add(egg((0, -0.092, -0.006), (0.018, 0.016, 0.018)), 0.008, mix(PALE, LIVID, 0.6))
    clay.add(egg((0, -0.085, -0.06), (0.036, 0.022, 0.04)), 0.008, LIVID)
    clay.carve(egg((0, -0.1, -0.06), (0.025, 0.045, 0.028)), 0.005, SOOT)
    clay.carve(egg((0.037, -0.086, 0.016), (0.023, 0.016, 0.021)), 0.008, LIVID * 0.3, pair=True)
    face = blotch(clay.part(0.004, 640), SKIN, 25, 0.18)
    face = stain(face, EYE, (0.036, 0.04, 0.034), LIVID * 0.25, 0.9, pair=True)
    tin = mix(IRON, BRASS, 0.35) * 0.6
    helmet = lathe([(0.07, 0), (0.128, -0.012), (0.088, 0.012), (0.08, 0.05), (0.05, 0.08),
                    (0, 0.09)], 10, [SOOT, tin * 1.6, tin * 0.6, tin, tin, tin])
    dish = ball((0, -0.078, 0.065), (0.036, 0.008, 0.04), BRASS, 6)
    wax = lathe([(0.028, 0.002), (0.016, 0.018), (0.015, 0.058), (0, 0.054)], 5, rgb("90b0d0"))
    flame = lathe([(0, 0.056), (0.017, 0.078), (0, 0.135)], 5,
                  [rgb("e0f4ff"), MARSH_LIGHT, MARSH_LIGHT * 0.6]).made_of("glow")
    brow = move((0, 0, 0.052)) @ turn(x=-11, y=-8)
    worn = place([*metal([blotch(helmet, VERDIGRIS * 0.5, 25), dish]),
                  wax.placed(move((0, -0.102, 0)))], brow)
    hair = [frond((x, y, 0.045), reach, sway) for x, y, reach, sway in (
        (0.1, -0.05, 0.2, 0.015), (0.115, 0, 0.14, -0.01), (-0.105, -0.04, 0.12, -0.012))]
    drool = tube([(0.005, -0.095, -0.08), (0.008, -0.113, -0.1), (0.008, -0.112, -0.18)],
                 (0.012, 0.008, 0), 3, MARSH_LIGHT * 0.35).made_of("glow")
    stumps = teeth([(0.008, -0.098, -0.034)], (-0.02,), 0.008, BONE * 0.8)
    return place([*attach([face, *worn, *hair, *stumps], "head"),
                  *attach([flame.placed(brow @ move((0, -0.102, 0))), drool], "eyes"),
                  *glowing_eyes((0.037, -0.076, 0.016), (0.013, 0.012, 0.009), MARSH_LIGHT, -18)],
                 HEAD)


def weeds_and_rags(skin: Part) -> list[Part]:
    surface = Surface(skin)
    brace = surface.front(np.linspace((0.17, 1.45), (0.24, 0.8), 8), 0.012)
    clinging = [strip(brace, 0.032, LEATHER * 0.7)]
    for start, end in (((-0.2, 1.43), (-0.3, 0.95)), ((-0.14, 1.42), (-0.17, 1.08))):
        trail = np.linspace(start, end, 6) + np.outer((0, 1, -1, 1, -1, 0), (0.009, 0))
        clinging.append(strip(surface.front(trail, 0.012), (0.06, 0.055, 0.04, 0.045, 0.03, 0),
                              WEED))
    clinging += [lathe([(size, -0.01), (0.55 * size, size), (0, 0.3 * size)], 5,
                       [LIVID, BONE, SOOT]).placed(aim(surface.front([spot])[0], (0.4, -1, 0.5)))
                 for spot, size in (((0.38, 1.37), 0.045), ((0.45, 1.3), 0.035),
                                    ((0.37, 1.28), 0.028))]
    at = JOINTS
    bare = [shoe(at, 0.07, SKIN * 0.7, 0.06),
            *(ball(array(at.toe) + (0.045 * rank, -0.06, 0.015), (0.028, 0.055, 0.032), SKIN, 4)
              .on("foot.L") for rank in (-1, 0, 1))]
    arm = [frond(mix(at.elbow, at.wrist, share) + (0.03, 0, -0.05), reach, sway).on("forearm.L")
           for share, reach, sway in ((0.1, 0.5, 0.04), (0.45, 0.36, -0.03), (0.8, 0.45, 0.03))]
    skirt = [frond((x, y, 0.8), reach, sway).on("hips") for x, y, reach, sway in (
        (-0.2, -0.37, 0.4, 0.03), (-0.08, -0.42, 0.26, -0.03), (0.27, -0.3, 0.3, 0.03),
        (-0.32, -0.22, 0.5, -0.03), (0.1, 0.35, 0.45, 0.04), (-0.14, 0.34, 0.3, -0.03))]
    shirt = drape([(1.52, 0.14, 0.14, 0), (1.43, 0.33, 0.27, 0.03), (1.2, 0.36, 0.3, 0.03),
                   (0.92, 0.41, 0.32, 0.03)], 11, [WEED, WEED * 0.7, CANVAS, CANVAS * 0.7], 0.05,
                  0.13, (85, 275))
    return [*(like_skin(part, skin) for part in clinging), *arm, *skirt,
            *(part.mirrored() for part in bare),
            shirt.on("chest"), shoe(at, 0.095, LEATHER * 0.35, 0.15)]


def like_skin(part: Part, skin: Part) -> Part:
    """Each point moves as the nearest point of the skin does."""
    nearest = ((part.points[:, None] - skin.points) ** 2).sum(2).argmin(1)
    return part.weighted({bone: pull[nearest] for bone, pull in skin.weights.items()})


def pickaxe() -> list[Part]:
    """About the grip, with its points to the sides."""
    haft = tube([(0, 0, -0.14), (0, 0, -0.12), (0, 0, 0.5), (0, 0, 0.98), (0, 0, 1)],
                (0, 0.034, 0.028, 0.038, 0), 5, WOOD * 0.6)
    iron = tube(bezier([(-0.44, 0, 0.74), (0, 0, 1.08), (0.44, 0, 0.74)], 7),
                (0, 0.03, 0.046, 0.068, 0.046, 0.03, 0), 4,
                [IRON * shade for shade in (4, 2, 1, 1, 1, 2, 4)])
    return [haft, *metal([blotch(iron, RUST, 8, 0.45)])]


def model() -> Model:
    skin = body()
    groping = Hand(0.14, FIST.skin, LIVID, curl=22, spread=14, finger=1, girth=0.18)
    parts = [skin, *head(), *weeds_and_rags(skin),
             *attach(groping.parts(JOINTS.wrist, back=(0.3, 0, 1)), "hand.L"),
             *(part.on("hand.L").mirrored() for part in FIST.parts(JOINTS.wrist)),
             *attach(place(pickaxe(), move(GRIP) @ turn(x=60) @ turn(z=25)), "hand.R")]
    return Model([mottle(part, 11, 0.3) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": Socket(carry(HEAD, (0, -0.13, -0.06)), "head")})
