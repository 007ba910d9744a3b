"""Life-size helms, hoods, hats and shoulders, placed about a head at the origin."""

import numpy as np

from kit.clay import Clay, egg, limb
from kit.paint import blotch, mottle, roughen
from kit.palette import BRASS, LEATHER, SOOT, STEEL, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, lathe, loft, prism, torus, tube
from kit.space import Array, Point, aim, array, bezier, circle, mix, move, ramp, scale, turn

GOLD = BRASS * 1.35


def forged(parts: list[Part]) -> list[Part]:
    return [mottle(blotch(part, STEEL * 0.3, 45, 0.12), 70, 0.3).made_of("metal") for part in parts]


def dome(radius: float, height: float, colour: Point) -> Part:
    angles = np.linspace(0, np.pi / 2, 24)
    return lathe(np.stack([radius * np.cos(angles), height * np.sin(angles)], 1), 64, colour)


def shoulders(colour: Array) -> Part:
    """In a cloth that is wound in folds about the neck."""
    cloth = Clay(colour, 0.012)
    cloth.add(egg((0, 0.03, -0.23), (0.21, 0.11, 0.11)))
    for fold in range(4):
        cloth.add(limb(bezier([(0, -0.05 - 0.014 * fold, -0.132 - 0.02 * fold),
                               (0.07 + 0.02 * fold, -0.05 - 0.01 * fold, -0.125 - 0.016 * fold),
                               (0.05 + 0.022 * fold, 0.05, -0.085 - 0.014 * fold)], 7), 0.013),
                  pair=True)
    return mottle(roughen(cloth.part(0.003), 35, 0.004), 60, 0.3)


def winged_helm() -> list[Part]:
    rim = circle(1, 64) * (0.082, 0.104, 0) + (0, 0.006, 0.036)
    rim[:, 2] -= 0.018 * ramp(0.03, -0.012, abs(rim[:, 0])) * 2 * (rim[:, 1] < 0) * 0.7
    rim[:, 2] -= 0.03 * ramp(-0.06, 0.03, rim[:, 1])
    crown = array((0, 0.006, 0.135))
    bowl = loft([np.column_stack([mix(crown[:2], rim[:, :2], np.cos(angle)),
                                  mix(rim[:, 2], crown[2], np.sin(angle))])
                 for angle in np.linspace(0, np.pi / 2, 24)], STEEL)
    edges = [tube([*ring, ring[0]], 0.0028, 6, GOLD) for ring in (rim, rim + (0, 0, 0.016))]
    rivets = [ball(spot + (0, 0, 0.008), 0.003, GOLD) for spot in rim[::3]]
    ridge = tube([(0, 0.006 - 0.104 * np.cos(angle), 0.026 + 0.11 * np.sin(angle))
                  for angle in np.linspace(0, 2.2, 20)], 0.005, 4, GOLD)
    front = bezier([(0.073, -0.046, 0.028), (0.072, -0.03, -0.02), (0.066, -0.066, -0.035),
                    (0.047, -0.05, -0.092)], 14)
    back = bezier([(0.083, 0.02, 0.012), (0.088, 0.02, -0.06), (0.05, -0.045, -0.093)], 14)
    guard = loft([mix(back, front, share) + (0.005 * np.sin(np.pi * share), 0, 0)
                  for share in np.linspace(0, 1, 8)], STEEL, closed=False)
    feather = lathe([(0.004, 0), (0.011, 0.04), (0.012, 0.07), (0, 0.1)], 4,
                    STEEL * 1.7).creased(40)
    wing = [feather.placed(aim((0.084, -0.02, 0.035), (0.25 + 0.2 * rank, 0.3, 1 - 0.17 * rank))
                           @ scale((1, 0.3, 1.15 - 0.13 * rank))) for rank in range(5)]
    side = [guard, tube(front, 0.0026, 6, GOLD), ball((0.083, -0.026, 0.035), 0.012, GOLD, 16),
            *wing]
    return forged([bowl, ridge, *edges, *rivets, *both_sides(side)])


def studded_band() -> list[Part]:
    band = lathe([(0.072, -0.011), (0.077, -0.01), (0.072, 0.01), (0.066, 0.011)], 48, LEATHER)
    studs = [ball(spot, 0.0045, STEEL * 1.5) for spot in circle(0.075, 20)]
    boss = ball((0, -0.075, 0), (0.015, 0.004, 0.015), GOLD, 16)
    return place([mottle(band, 80), *forged([*studs, boss])],
                 move((0, 0.009, 0.046)) @ turn(x=-6) @ scale((1, 1.27, 1)))


def plate_collar() -> list[Part]:
    lames = [part.placed(move((0, 0.02, -0.125 - 0.02 * row))) for row in range(3) for part in (
        lathe([(0.074 + 0.022 * row, -0.018), (0.052 + 0.02 * row, 0.008)], 48, STEEL * 0.8),
        torus(0.074 + 0.022 * row, 0.0025, GOLD, 48).placed(move((0, 0, -0.018))))]
    pauldron = place([dome(0.085, 0.06, STEEL), torus(0.085, 0.005, GOLD, 48, 6)],
                     aim((0.15, 0.025, -0.165), (0.5, -0.2, 1)))
    return forged(lames + both_sides(pauldron))


def deep_hood(colour: Array) -> list[Part]:
    cloth = Clay(colour, 0.02)
    cloth.add(egg((0, 0.005, 0.005), (0.108, 0.13, 0.14)))
    cloth.add(limb([(0, -0.118, 0.075), (0, -0.04, 0.125)], 0.016), 0.04)
    for fold in range(4):
        cloth.add(limb(bezier([(0.02, -0.085 + 0.03 * fold, 0.1 + 0.012 * fold),
                               (0.13, -0.07 + 0.035 * fold, 0.07),
                               (0.115, -0.03 + 0.03 * fold, -0.07),
                               (0.05, -0.05 + 0.02 * fold, -0.14)], 9), 0.009), 0.014, pair=True)
    cloth.carve(egg((0, -0.085, -0.03), (0.088, 0.15, 0.105)), 0.008, colour * 0.25)
    return [mottle(roughen(cloth.part(0.0025), 30, 0.003), 70, 0.3)]


def veil(colour: Array) -> Part:
    cloth = Clay(colour, 0.008)
    cloth.add(egg((0, -0.022, -0.06), (0.068, 0.07, 0.055)))
    cloth.add(egg((0, -0.025, -0.036), (0.069, 0.068, 0.022)), 0.015)
    cloth.add(egg((0, -0.01, -0.115), (0.06, 0.066, 0.05)), 0.02)
    cloth.add(limb([(0, -0.093, -0.027), (0, -0.076, -0.1)], (0.014, 0.016)), 0.025)
    for fold in range(5):
        cloth.add(limb(bezier([(0, -0.101 + 0.003 * fold, -0.018 - 0.021 * fold),
                               (0.03, -0.082, -0.022 - 0.02 * fold),
                               (0.062 - 0.002 * fold, -0.072, -0.026 - 0.017 * fold),
                               (0.068, -0.015, -0.014 - 0.012 * fold)], 9), 0.0055), 0.005,
                  pair=True)
    return mottle(roughen(cloth.part(0.0018), 45, 0.002), 80, 0.25)


def pointed_hat(colour: Array) -> list[Part]:
    profile = [*bezier([(0.07, 0), (0.13, 0), (0.175, -0.018)], 8),
               *bezier([(0.175, -0.012), (0.08, 0.012), (0.085, 0), (0.07, 0.1), (0, 0.26)], 24)]
    felt = mottle(lathe(profile, 64, colour), 50, 0.35)
    ripple = 0.008 * np.sin(felt.points[:, :1] * 28 + 1) * ramp(0.09, 0.17, -felt.points[:, 1:2])
    band = lathe([(0.098, 0.006), (0.083, 0.036)], 48, LEATHER)
    star = prism(circle(1, 8)[:, :2] * array([0.022, 0.008] * 4)[:, None], 0.005, GOLD)
    return place([felt.shaped(felt.points + ripple * (0, 0, 1)), band,
                  star.placed(move((0, -0.098, 0.028))).made_of("metal")],
                 move((0, 0, 0.047)) @ turn(x=-13, y=6) @ scale((1, 1.12, 1)))


def axe() -> list[Part]:
    """Its head is at the origin, with the edge towards +x."""
    edge = bezier([(0.06, 0, -0.075), (0.105, 0, -0.01), (0.07, 0, 0.055)], 12)
    neck = np.linspace((0, -0.012, -0.016), (0, -0.012, 0.016), 12)
    blade = loft([neck, mix(neck, edge, (0.5, 0.4, 0.25)), mix(neck, edge, 0.8),
                  mix(neck, edge, 0.82), edge], [STEEL * 0.5] * 3 + [STEEL * 2] * 2, closed=False)
    return [*forged([blade, tube([(0, 0, -0.02), (0, 0, 0.02)], 0.014, 10, STEEL * 0.5)]),
            tube([(0, 0, -0.25), (0, 0, 0.035), (0, 0, 0.036)], (0.01, 0.01, 0), 10,
                 [SOOT, WOOD, WOOD])]
