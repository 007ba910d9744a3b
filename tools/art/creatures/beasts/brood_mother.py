"""The brood mother: crowned with eyes, hung with egg sacs, and grown round a mine cart's wheel."""

import math

import numpy as np

from creatures.beasts.arachnid import Arachnid, leg
from creatures.beasts.hide import Fur, Hide
from kit.clay import Clay, egg, limb
from kit.model import Model
from kit.paint import blotch, mottle, stain
from kit.palette import BLOOD, BONE, IRON, RUST, SOOT, STEEL, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, chain, lathe, spike, tube
from kit.space import Array, aim, array, bezier, circle, mix, move, ramp, scale, turn, unit

SHELL, BAND, BLOAT, VEIN, SILK = map(rgb, ("48302f", "a04434", "584458", "a08490", "c8c0b0"))
EYE_GLOW, YOLK, RIND = map(rgb, ("ff3828", "ffe078", "b85410"))
MOTHER = Arachnid(2.38, head=(0, -0.3, 0.8), abdomen=(0, 0.1, 0.95), fang=(0.17, -1.0, 0.85),
                  legs=[leg((0.32, -0.62, 0.75), 44, (0.85, 1.7), 1.45),
                        leg((0.4, -0.42, 0.75), 72, (0.9, 1.55), 1.38),
                        leg((0.4, -0.2, 0.75), 98, (0.92, 1.45), 1.35),
                        leg((0.34, 0, 0.75), 122, (1.05, 1.35), 1.55)],
                  steps=5, nimble=False)
WHEEL = move((0.36, 0.42, 1.99)) @ turn(x=78, y=14, z=20)
#: The (x, z) of each left eye, and its radius: a great one, then the arc of the crown.
EYES = (((0.13, 1.07), 0.075), ((0.3, 1.13), 0.045), ((0.26, 1.27), 0.048), ((0.15, 1.37), 0.052),
        ((0, 1.41), 0.062))
#: Bunches of egg sacs: a spot near each, and the radius of its largest.
CLUTCHES = (((-0.62, 0.1, 1.9), 0.2), ((0.85, 0.25, 1.55), 0.18), ((-1, 0.6, 1.25), 0.22),
            ((0.95, 1, 1.05), 0.21), ((-0.45, 1.4, 1.9), 0.19), ((0.15, 1.8, 1.1), 0.22))
#: The place and size of each sac in a bunch, in radii of the largest.
BUNCH = (((0, 0.3, 0.4), 1), ((-1.3, -0.4, 0.1), 0.72), ((0.8, -1.1, 0.1), 0.8),
         ((-0.45, -1.55, 0), 0.55))


def carapace() -> Hide:
    clay = Clay(SHELL, 0.1)
    clay.add(egg((0, -0.32, 0.82), (0.47, 0.55, 0.3)))
    clay.add(egg((0, -0.68, 1.13), (0.39, 0.36, 0.4)))
    shell = stain(clay.part(0.025, 340), (0, -1, 1.2), (0.45, 0.35, 0.35), SOOT * 2)
    return Hide(shell.on("head"))


def mask(face: Hide) -> list[Part]:
    """Plates of bone: scowling brows, cheeks and a ridge between them."""
    plates = [face.streak(face.front(spots), widths, 0.07, BONE * 1.3, BONE * 0.5)
              for spots, widths in (
                  ([(0, 1.1), (0.08, 1.16), (0.17, 1.2), (0.29, 1.21)], (0.04, 0.04, 0.035, 0)),
                  ([(0.02, 0.97), (0.14, 0.94), (0.26, 0.98), (0.36, 1.06)], (0, 0.04, 0.04, 0)))]
    ridge = face.front([(0, height) for height in (0.92, 1.02, 1.14, 1.32)])
    return [*both_sides(plates), face.streak(ridge, (0, 0.03, 0.05, 0), 0.09, BONE * 1.3)]


def crown(face: Hide, spots: Array) -> list[Part]:
    """The eyes, and a horn above each of those in the arc."""
    parts = []
    for index, (spot, (_, radius)) in enumerate(zip(spots, EYES)):
        eye = ball(spot, radius * array((1.15, 0.8, 0.9 if index else 0.75)), EYE_GLOW, 6)
        pieces = [eye.made_of("glow").on("eyes")]
        if index:
            outwards = unit((spot - (0, 0, 0.98)) * (1, 0, 1))
            root, reach = spot + 0.05 * outwards + (0, 0.1, 0), 0.24 + 0.05 * index
            path = bezier([root, root + 0.6 * reach * outwards + (0, 0.04, 0),
                           root + reach * (0.8 * outwards + (0, -0.2, 0.3))], 4)
            pieces.append(tube(path, (0.085, 0.06, 0.035, 0), 5,
                               [BAND, BONE * 0.8, BONE * 1.3, BONE * 1.4]).on("head"))
        parts += both_sides(pieces) if spot[0] > 0.01 else pieces
    thorns = Fur(0.26, 0.06, (0, 0.6, 0.4), BAND)
    return parts + thorns.over(face, (0, -0.3, 1.1), (1, 0.2, 0.3), 14)


def mouthparts() -> list[Part]:
    base = tube([(0.14, -0.88, 0.9), (0.18, -1.08, 0.82), (0.22, -1.16, 0.66), (0.22, -1.16, 0.56)],
                (0.1, 0.15, 0.12, 0.05), 6, [SHELL, SHELL * 1.5, BAND, BLOOD])
    curve = bezier([(0.22, -1.16, 0.64), (0.34, -1.32, 0.36), (0.07, -1.28, 0.18)], 6)
    fang = tube(curve, (0.085, 0.08, 0.066, 0.048, 0.028, 0), 5, [BLOOD, BONE, *[BONE * 1.4] * 4])
    barbs = [spike(root, root + (-0.15, -0.02, -0.03), 0.035, BONE, 3) for root in curve[:3]]
    maw = ball((0, -0.93, 0.75), (0.14, 0.14, 0.17), BLOOD, 6).on("head")
    return [maw, *both_sides(attach([base, fang, *barbs], "fang.L"))]


def abdomen() -> Hide:
    clay = Clay(BLOAT, 0.14)
    clay.add(limb([(0, 0.05, 0.9), (0, 0.7, 1.3)], (0.22, 0.55)))
    clay.add(egg((0, 0.7, 1.45), (0.8, 0.7, 0.66)))
    clay.add(egg((-0.08, 1.15, 1.2), (0.75, 0.62, 0.62)))
    clay.add(egg((0.36, 0.42, 1.82), (0.36, 0.22, 0.17)), 0.08, BAND * 0.7)
    return Hide(blotch(clay.part(0.04, 560), SHELL, 3, 0.4).on("abdomen"))


def clutches(hide: Hide) -> list[Part]:
    """Each sac glows most where it stands furthest out. Silk veins run to each bunch."""
    dice = np.random.default_rng(2)
    sac = ball((0, 0, 0), (0.9, 1.15, 0.95), YOLK).made_of("glow")
    sac = sac.painted(mix(RIND * 0.3, YOLK, ramp(-0.2, 1.1, sac.points[:, 2:]) ** 2))
    parts = []
    for spot, radius in CLUTCHES:
        (centre,), (normal,) = hide.nearest([spot])
        frame = aim(centre, normal, (0, 0.01, 1))
        parts += [sac.placed(frame @ scale(radius) @ move(offset) @ scale(size))
                  for offset, size in BUNCH]
        for sideways in (-0.3, 0.3):
            top = (centre[0] * 0.2, centre[1] * 0.7 + 0.25 + sideways, 2.15)
            path = bezier([centre, mix(centre, top, 0.5) + dice.uniform(-0.15, 0.15, 3), top], 4)
            parts.append(hide.streak(path, (0.06, 0.03, 0.02, 0), 0.035, SILK, VEIN * 0.5))
    return attach(parts, "abdomen")


def wreck(hide: Hide) -> list[Part]:
    """The wheel, the chain that has sunk into her flank, and its loose end."""
    rim = lathe([(0.31, -0.05), (0.42, -0.06), (0.42, -0.02), (0.37, -0.01), (0.37, 0.07),
                 (0.31, 0.07), (0.31, -0.05)], 12, STEEL)
    hub = lathe([(0, -0.08), (0.09, -0.06), (0.09, 0.1), (0.04, 0.1), (0.04, 0.24), (0, 0.24)], 6,
                STEEL)
    spokes = [tube([(0, 0, 0), end], 0.032, 4, IRON * 1.5) for end in circle(0.33, 6)]
    wheel = place([part.creased(40).made_of("metal") for part in (rim, hub, *spokes)], WHEEL)
    course = bezier([(0.3, 0.2, 1.95), (-0.4, -0.2, 1.75), (-0.9, 0.2, 1.2)], 8)
    points, normals = hide.nearest(course)
    sunk = points + 0.035 * normals
    loose = [(0.72 + 0.24 * math.sin(0.4 * link), 0.55, 2.05 - 0.2 * link) for link in range(7)]
    links = chain(sunk, 0.034, STEEL) + chain(loose, 0.034, STEEL)
    return attach([blotch(part, RUST * 0.8, 6, 0.4) for part in wheel + links], "abdomen")


def model() -> Model:
    face, belly = carapace(), abdomen()
    spots = face.front([spot for spot, _ in EYES])
    parts = [face.part, *mask(face), *crown(face, spots), *mouthparts(), belly.part,
             *clutches(belly), *wreck(belly),
             *MOTHER.leg_parts(0.095, SHELL, mix(BAND, BONE, 0.45), 0.36)]
    return MOTHER.model([mottle(part, 6, 0.3) for part in parts], spots[[0, 2]], (0, -1.35, 0.7))
