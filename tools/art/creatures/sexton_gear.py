"""What the sexton wears and carries: apron, ropes, chains, a yoke of bells and the great maul."""

import numpy as np

from creatures.cloth import drape, following_legs
from kit.paint import blotch
from kit.palette import BLOOD, BRONZE, IRON, LEATHER, ROPE, RUST, SOOT, VERDIGRIS, WOOD, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, chain, lathe, tube
from kit.space import Points, bezier, circle, move, scale, turn

EMBER = rgb("ff8a28")
#: Where the middle of the maul's bell is, along the haft from the grip.
BELL_REACH = 0.85


def rope(path: Points, girth: float) -> Part:
    """Alternate rings swell and darken, to read as a twist."""
    twist = np.arange(len(path)) % 2
    return tube(path, girth * (1.1 - 0.25 * twist), 4, ROPE * (1.25 - 0.7 * twist[:, None]))


def great_bell() -> Part:
    """Its crown is at the origin and its mouth 1 below."""
    profile = [(0, -0.3), (0.36, -0.8), (0.5, -1), (0.58, -0.98), (0.55, -0.89), (0.47, -0.82),
               (0.48, -0.77), (0.42, -0.73), (0.34, -0.5), (0.32, -0.28), (0.345, -0.25),
               (0.31, -0.2), (0.25, -0.06), (0, 0)]
    bell = blotch(lathe(profile, 14, BRONZE * 0.75), VERDIGRIS * 0.6, 4, 0.2)
    polish = 1 + 0.6 * bell.point_normals()[:, 2]
    return bell.painted(bell.colours * polish[:, None]).made_of("metal").creased(50)


def maul() -> list[Part]:
    """About the grip, with the bell's mouth at the far end."""
    haft = tube([(0, 0, z) for z in (-0.33, -0.32, -0.2, -0.19, 0.28, 0.29, 0.48)],
                (0, 0.085, 0.085, 0.06, 0.065, 0.1, 0.12), 6,
                [IRON] * 3 + [WOOD * 0.7] * 2 + [IRON] * 2).creased(70)
    clapper = ball((0, 0, -0.84), 0.15, EMBER, 6).made_of("glow")
    return [haft, *place([great_bell(), clapper], move((0, 0, 0.44)) @ scale(0.8) @ turn(x=180))]


def yoke() -> list[Part]:
    """A belfry's headstock, borne across the shoulders."""
    beam = box((0, 0, 0), (2.2, 0.22, 0.2), WOOD * 0.5, 0.03)
    strap = box((0.72, 0, 0), (0.09, 0.25, 0.23), IRON * 1.3).made_of("metal")
    bell = lathe([(0, -0.1), (0.135, -0.24), (0.09, -0.17), (0.07, -0.03), (0, 0)], 8,
                 [SOOT, BRONZE * 1.9, BRONZE, BRONZE * 1.3, BRONZE]).made_of("metal").creased(70)
    ends = both_sides([blotch(strap, RUST, 8), bell.placed(move((1.04, 0, -0.19))),
                       tube([(1.04, 0, -0.2), (1.04, 0, -0.08)], 0.02, 3, ROPE)])
    candles = []
    for x, height in ((0.46, 0.12), (0.58, 0.07), (-0.5, 0.09)):
        wax = lathe([(0.07, 0.1), (0.042, 0.13), (0.04, 0.1 + height), (0, 0.1 + height)], 5,
                    rgb("e0d0a0"))
        flame = lathe([(0, 0.1), (0.026, 0.14), (0, 0.23)], 4, [EMBER, rgb("ffe090"), EMBER])
        candles += [wax.placed(move((x, 0, 0))), flame.placed(move((x, 0, height))).made_of("glow")]
    return attach(place([beam, *ends, *candles], move((0, 0.17, 2.57)) @ turn(y=3)), "chest")


def clothes() -> list[Part]:
    hide = LEATHER * 1.5
    apron = drape([(1.42, 0.55, 0.53, -0.04), (1.15, 0.59, 0.55, -0.04), (0.85, 0.59, 0.53, -0.05),
                   (0.55, 0.58, 0.52, -0.06)], 11, [hide, hide, hide * 0.8, hide * 0.45], 0.04,
                  0.07,
                  (-58, 58))
    bib = drape([(2.02, 0.36, 0.43, -0.02), (1.85, 0.45, 0.5, -0.03), (1.62, 0.54, 0.56, -0.04),
                 (1.4, 0.55, 0.53, -0.04)], 7, hide, 0.01, 0, (-48, 48))
    kilt = drape([(1.42, 0.52, 0.42, 0), (1.15, 0.6, 0.46, 0.02), (0.9, 0.64, 0.48, 0)], 15,
                 rgb("3a3438"), 0.05, 0.1, (50, 310))
    braces = both_sides([tube([(0.22, -0.37, 1.98), (0.33, -0.39, 2.16), (0.42, -0.24, 2.38),
                               (0.42, 0.05, 2.55)], 0.04, 3, LEATHER)])
    waist = circle(1, 26) * (0.54, 0.5, 0) + (0, -0.07, 1.4)
    pull = rope(bezier([(0.3, -0.54, 1.42), (0.38, -0.66, 1.2), (0.35, -0.6, 0.95)], 6), 0.035)
    sally = tube([(0.35, -0.6, z) for z in (0.98, 0.92, 0.84, 0.76, 0.68, 0.58)],
                 (0.02, 0.06, 0.065, 0.065, 0.06, 0), 5, [BLOOD * 3, ROPE * 2] * 3)
    links = chain(bezier([(-0.5, -0.22, 2.4), (-0.35, -0.55, 2.0), (0.15, -0.85, 1.62),
                          (0.47, -0.2, 1.5)], 10), 0.022, IRON * 1.5)
    below = [blotch(apron, BLOOD, 4, 0.35), kilt, pull, sally]
    return [*(following_legs(part, 1.4, 0.8, 0.8) for part in below),
            rope([*waist, waist[0]], 0.05).on("hips"),
            *attach([blotch(bib, BLOOD, 4, 0.3), *braces, *links], "chest")]
