"""The horologist's face, halo, ribcage, coat and blades."""

import numpy as np

from creatures.clockwork.stock import (AETHER, DARK, ENAMEL, FORWARD, GILT, arc, boss, gear, glare,
                                       hoop, hour_marks, lamp, metal, plate, strut, turned, upright)
from creatures.cloth import drape, following_legs
from kit.paint import stain
from kit.palette import BRASS, RUST, SOOT, STEEL, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import lathe, polygons, torus, tube
from kit.space import Point, Points, array, move, scale, turn

VIOLET = rgb("3c2c5c")
DIAL, HALO, PENDULUM = array((0, -0.16, 2.92)), array((0, 0.1, 2.94)), array((0, -0.03, 2.56))
ESCAPEMENT = (0, 0.03, 2.45)
EYE = array((0.1, -0.012, 0.035))
#: The centre and radius of each small gear in the halo.
PLANETS = {"cog.L": (HALO + (0.52, 0.02, 0.22), 0.17), "cog.R": (HALO + (-0.56, 0.02, 0.06), 0.14),
           "cog.top": (HALO + (-0.43, 0.02, 0.33), 0.12)}


def pointer(half: Points, ring: float, edge: Point, middle: Point) -> list[Part]:
    """A clock's hand that points up from the origin: a stem, a ring, and a tip with this side."""
    side = array(half)
    outline = np.concatenate([side, side[-2::-1] * (-1, 1)])
    centre = side[0, 1] - ring
    stem = plate([(0.02, 0), (0.045, 0.4 * centre), (0.014, centre - ring), (-0.014, centre - ring),
                  (-0.045, 0.4 * centre), (-0.02, 0)], 0.04, GILT, middle)
    loop = metal(torus(ring, 0.017, GILT, 10, 3), 80).placed(move((0, 0, centre)) @ FORWARD)
    return [stem, loop, plate(outline, 0.04, edge, middle)]


def hour_hand(edge: Point = STEEL * 2, middle: Point = DARK) -> list[Part]:
    return pointer([(0.015, 0.33), (0.09, 0.33), (0.135, 0.4), (0.12, 0.48), (0.045, 0.6),
                    (0, 0.78)], 0.05, edge, middle)


def minute_hand(edge: Point = STEEL * 2, middle: Point = DARK) -> list[Part]:
    return pointer([(0.012, 0.32), (0.08, 0.42), (0.045, 0.6), (0, 1)], 0.06, edge, middle)


def crack(path: Points, width: float) -> Part:
    return tube(upright(path, -0.005) + DIAL, np.linspace(width, 0.001, len(path)), 3, SOOT)


def head() -> list[Part]:
    case = boss(DIAL, [(0, -0.2), (0.2, -0.14), (0.3, -0.03), (0.305, 0.015), (0.28, 0.03),
                       (0.265, 0)], 20, [DARK, DARK, BRASS, GILT, GILT, BRASS])
    face = lathe([(0.27, 0), (0.19, 0.003), (0.1, 0.004), (0, 0.004)], 20,
                 [ENAMEL * 0.7, ENAMEL, ENAMEL, ENAMEL]).placed(move(DIAL) @ FORWARD)
    face = stain(face, DIAL + (0.1, 0, -0.07), (0.07, 0.1, 0.18), RUST * 0.6, 0.6, pair=True)
    socket = polygons(upright([(0.035, 0.012), (0.085, -0.008), (0.145, 0.008), (0.175, 0.085),
                               (0.11, 0.07)], -0.008) + DIAL, [range(5)], SOOT)
    eye = lamp((0, 0, 0), (0.046, 0.008, 0.023), AETHER).placed(move(DIAL + EYE) @ turn(y=-24))
    gap = polygons(upright([(-0.07, 0.13), (-0.04, 0.18), (-0.05, 0.262), (-0.13, 0.235),
                            (-0.2, 0.175), (-0.13, 0.16)], -0.009) + DIAL, [range(6)], SOOT)
    cracks = [crack([(0.1, 0.25), (0.07, 0.19), (0.1, 0.15), (0.075, 0.11), (0.1, 0.06)], 0.011),
              crack([(0.11, 0), (0.125, -0.06), (0.095, -0.1), (0.12, -0.16), (0.1, -0.23)], 0.008),
              crack([(-0.07, 0.13), (-0.03, 0.11), (-0.035, 0.07), (0, 0.04)], 0.008),
              crack([(-0.25, -0.08), (-0.18, -0.05), (-0.14, 0.01)], 0.008)]
    works = place(gear(0.055, 7, GILT, 0, 0.3), move(DIAL + (-0.1, -0.018, 0.205)))
    pin = boss(DIAL, [(0.022, 0), (0.018, 0.04), (0, 0.05)], 6, GILT)
    hands = [part.painted(SOOT * 2).made_of("matte").on(bone).placed(
        move(DIAL + (0, -depth, 0)) @ turn(y=angle) @ scale((0.36, 0.2, 0.245)))
        for bone, hand, depth, angle in (("hour", hour_hand(), 0.022, 222),
                                         ("minute", minute_hand(), 0.032, 132)) for part in hand]
    return [*attach([case, face, gap, pin, *cracks, *works, *both_sides([socket]),
                     *place(hour_marks(0.265), move(DIAL))], "head"),
            *both_sides([eye.on("eyes")]), *hands]


def halo() -> list[Part]:
    ring = gear(0.46, 22, GILT, 0, 0.8)
    rays = [strut(0.55 * tip, tip, (0.014, 0.008), BRASS, 3) for tip in upright(arc(0.38, 8))]
    parts = attach(place(ring + rays, move(HALO)), "halo")
    for bone, (centre, radius) in PLANETS.items():
        parts += attach(place(gear(radius, 8, spokes=3), move(centre)), bone)
    return parts


def mantle() -> list[Part]:
    """Hangs from the shoulders, and frames the pale ribs."""
    cloth = drape([(2.68, 0.14, 0.1, 0.06), (2.6, 0.44, 0.2, 0.05), (2.3, 0.52, 0.27, 0.07),
                   (1.98, 0.5, 0.3, 0.1), (1.94, 0.5, 0.3, 0.1)], 8,
                  [VIOLET, VIOLET * 1.5, VIOLET * 1.2, VIOLET, GILT], 0.06, 0.08, (98, 176))
    return both_sides([cloth.on("chest")])


def ribcage() -> list[Part]:
    spine = metal(tube([(0, 0.05, 1.82), (0, 0.12, 2.05), (0, 0.19, 2.35), (0, 0.1, 2.62),
                        (0, -0.03, 2.82)], (0.05, 0.035, 0.05, 0.045, 0.03), 5, BRASS))
    backing = drape([(2.6, 0.26, 0.15, 0.02), (2.4, 0.29, 0.17, 0), (2.15, 0.2, 0.14, 0.01),
                     (1.95, 0.06, 0.06, 0.04)], 7, VIOLET * 0.4, 0, arc=(80, 280))
    collar = metal(tube([(0, -0.14, 2.56), (0.16, -0.12, 2.62), (0.4, 0.02, 2.56)],
                        (0.03, 0.038, 0.03), 4, GILT))
    ribs = []
    for height, width, gap in ((2.52, 0.3, 22), (2.41, 0.32, 36), (2.3, 0.3, 42), (2.19, 0.25, 44),
                               (2.09, 0.18, 35)):
        curve = arc(1, 7, gap - 90, 85) * (width, 0.1 + 0.35 * width)
        path = np.column_stack([curve, height + np.linspace(-0.09, 0.04, 7)])
        ribs.append(tube(path, (0, 0.022, 0.026, 0.026, 0.022, 0.02, 0.016), 4,
                         [ENAMEL] * 3 + [GILT, BRASS, BRASS, BRASS]))
    escapement = place(gear(0.12, 10), move(ESCAPEMENT))
    bob = PENDULUM + (0, 0, -0.36)
    pendulum = [strut(PENDULUM, bob, (0.014, 0.012, 0.012), GILT, 4),
                boss(bob, [(0, -0.03), (0.105, 0), (0.08, 0.02)], 10, GILT),
                glare(bob + (0, -0.018, 0), 0.085, AETHER)]
    return [*attach([spine, backing, *both_sides([collar, *ribs])], "chest"),
            *attach(pendulum, "pendulum"), *attach(escapement, "escapement")]


def coat() -> list[Part]:
    pelvis = turned([(0, 1.55), (0.1, 1.68), (0.18, 1.8), (0.06, 1.9), (0.05, 1.98)], 8,
                    [GILT, DARK, DARK, DARK, BRASS])
    tail = drape([(1.82, 0.19, 0.18, 0.02), (1.6, 0.33, 0.28, 0.06), (1.2, 0.4, 0.36, 0.12),
                  (0.9, 0.43, 0.42, 0.2), (0.85, 0.435, 0.425, 0.21)], 7,
                 [VIOLET, VIOLET * 1.5, VIOLET * 1.3, VIOLET, GILT], 0.07, 0.05, (50, 174))
    # The hem falls to a point at the back, like a tailcoat's.
    rise = (1.82 - tail.points[:, 2]) * (0.45 - 0.9 * tail.points[:, 1].clip(0, 0.7))
    tail = tail.shaped(tail.points + np.outer(rise, (0, 0, 1)))
    return [*attach([pelvis, hoop(0.19, 1.81, 0.03, 8)], "hips"),
            *both_sides([following_legs(tail, 1.8, 1, 0.6)])]
