"""Life-size coifs, caps and crowns, placed about a head at the origin."""

import numpy as np

from kit.clay import Clay, egg, limb
from kit.paint import mottle, roughen, stain
from kit.palette import BONE, LEATHER, SOOT, STEEL
from kit.part import Part, both_sides, place
from kit.shapes import ball, lathe, prism, spike, torus, tube
from kit.space import Array, Point, aim, array, bezier, circle, move, scale, turn
from portraits.attire import GOLD, dome, forged
from portraits.hair import Hair

#: Stretches what is round to the plan of a skull.
OVAL = scale((1, 1.24, 1))


def coif(colour: Array, chin: float) -> Clay:
    """Covers head and neck, and is open from the brow to `chin` metres below the eyes."""
    cloth = Clay(colour, 0.025)
    cloth.add(egg((0, 0.008, -0.005), (0.085, 0.103, 0.122)))
    cloth.add(egg((0, -0.012, -0.09), (0.068, 0.076, 0.05)))
    cloth.add(egg((0, 0.015, -0.19), (0.15, 0.115, 0.085)), 0.04)
    cloth.carve(egg((0, -0.085, (0.05 - chin) / 2), (0.063, 0.08, (0.05 + chin) / 2)), 0.006)
    return cloth


def mail_coif() -> list[Part]:
    lining = coif(STEEL * 0.06, 0.115).part(0.0075)
    ring = torus(0.0042, 0.0012, STEEL * 0.9, 6, 3).placed(turn(x=22)).made_of("metal")
    return [lining, *(ring.placed(aim(point + normal * 0.001, normal, (0, 0.01, 1)))
                      for point, normal in zip(lining.points, lining.point_normals())
                      if normal[1] < 0.4 and -0.18 < point[2] < 0.04)]


def nasal_helm() -> list[Part]:
    profile = bezier([(0.089, 0), (0.09, 0.06), (0.04, 0.1), (0, 0.13)], 20)
    rib = tube(np.insert(profile, 1, 0, axis=1), 0.005, 4, GOLD)
    band = lathe([(0.089, -0.003), (0.093, 0), (0.093, 0.018), (0.088, 0.021)], 64, GOLD * 0.7)
    rivets = [ball(spot, 0.003, STEEL * 1.6) for spot in circle(0.093, 28, 0.009)]
    bowl = place([lathe(profile, 64, STEEL * 0.8), band.creased(30), *rivets,
                  *(rib.placed(turn(z=30 + 60 * index)) for index in range(6))],
                 move((0, 0.008, 0.031)) @ scale((1, 1.2, 1)))
    nasal = prism([(-0.016, 0.05), (-0.0055, 0.022), (-0.008, -0.014), (0, -0.021), (0.008, -0.014),
                   (0.0055, 0.022), (0.016, 0.05)], 0.004, STEEL).placed(move((0, -0.106, 0)))
    return forged([*bowl, nasal])


def mantle(colour: Array) -> Part:
    """A veil that falls in folds from the crown to the shoulders."""
    cloth = Clay(colour, 0.014)
    cloth.add(egg((0, 0.008, 0.035), (0.096, 0.115, 0.092)))
    for fold in range(6):
        back = 0.024 * fold - 0.055
        cloth.add(limb(bezier([(0.05, back, 0.09), (0.095 + 0.004 * fold, back, 0.05),
                               (0.085 + 0.008 * fold, back + 0.01, -0.06),
                               (0.115 + 0.014 * fold, back, -0.19)], 10), 0.012), pair=True)
    cloth.carve(egg((0, -0.08, -0.04), (0.083, 0.13, 0.108)), 0.006, colour * 0.4)
    return mottle(roughen(cloth.part(0.0028), 30, 0.002), 70, 0.25)


def sun(centre: Point, radius: float) -> list[Part]:
    """The badge of those who heal."""
    rays = prism(circle(radius, 24)[:, :2] * array([1, 0.55] * 12)[:, None], 0.003, GOLD)
    return place(forged([rays, ball((0, 0, 0), array((0.48, 0.3, 0.48)) * radius, GOLD, 16)]),
                 move(centre))


def wolf_pelt(fur: Hair) -> list[Part]:
    """Worn with the wolf's upper jaw on the brow."""
    hide = Clay(fur.colour * 0.6, 0.02)
    hide.add(egg((0, 0.005, 0.075), (0.088, 0.105, 0.06)))
    hide.add(limb([(0, -0.08, 0.09), (0, -0.15, 0.073)], (0.034, 0.02)), colour=fur.colour * 1.3)
    hide.add(limb([(0.075, 0.01, 0.06), (0.093, 0.02, -0.04), (0.12, 0.02, -0.17)], 0.03),
             pair=True)
    hide.add(limb([(0.06, -0.02, 0.115), (0.085, -0.025, 0.168)], (0.026, 0.004)), 0.01, pair=True)
    hide.carve(egg((0.069, -0.044, 0.135), (0.011, 0.012, 0.02)), 0.006, SOOT, pair=True)
    hide.carve(egg((0, -0.1, -0.02), (0.078, 0.14, 0.08)), 0.008)
    pelt = stain(hide.part(0.003), (0.038, -0.087, 0.102), 0.024, SOOT, pair=True)
    x, y, z = pelt.points.T
    furry = (y < 0.04) & (z < 0.13) & (np.hypot(x, (z - 0.085) * 1.5) > 0.058)
    side = [spike((0.014 + 0.0045 * rank, -0.153 + 0.014 * rank, 0.062),
                  (0.013 + 0.0045 * rank, -0.153 + 0.014 * rank, 0.034 if rank == 1 else 0.048),
                  0.0042, BONE, 8) for rank in range(5)]
    side.append(ball((0, 0, 0), (0.011, 0.006, 0.005), (0.9, 0.45, 0.04), 12).made_of("gloss")
                .placed(move((0.038, -0.088, 0.103)) @ turn(y=-25, z=25)))
    return [pelt, *fur.bristles(pelt, furry, 2600, 0.017, 0.0013, (0, 0.4, -0.8)),
            *both_sides(side), ball((0, -0.168, 0.078), (0.013, 0.009, 0.009), SOOT, 12)
            .made_of("gloss")]


def turban(colour: Array) -> list[Part]:
    wraps = [torus(0.074 + 0.015 * np.sin(0.3 + row * 0.3), 0.0115, colour * (0.75 + row % 3 * 0.2),
                   48, 8).placed(move((0, 0.008, 0.04 + 0.0085 * row))
                                 @ turn(x=-11, y=17 * (-1)**row) @ OVAL) for row in range(10)]
    crown = dome(0.078, 0.05, colour * 0.6).placed(move((0, 0.012, 0.095)) @ OVAL)
    return [*(mottle(roughen(part, 40, 0.003), 90, 0.25) for part in (*wraps, crown)),
            *jewel((0, -0.114, 0.08), 0.012, (0.02, 0.5, 0.3))]


def jewel(centre: Point, radius: float, colour: Point) -> list[Part]:
    mount = torus(radius, radius * 0.25, GOLD, 16, 6).placed(turn(x=90)).made_of("metal")
    gem = ball((0, 0, 0), array((1, 0.6, 1)) * radius, colour, 8).creased().made_of("glow")
    return place([mount, gem], move(centre) @ scale((1, 1, 1.35)))


def spectacles() -> list[Part]:
    rim = torus(0.0185, 0.0014, GOLD, 32, 6).placed(move((0.03, -0.094, -0.002)) @ turn(x=90))
    wires = [tube(bezier([(0, -0.098, 0.007), (0.008, -0.098, 0.007), (0.012, -0.094, 0)], 5),
                  0.0013, 5, GOLD),
             tube([(0.048, -0.094, 0), (0.068, -0.06, 0.003), (0.077, 0, 0.008)], 0.0012, 5, GOLD)]
    return [part.made_of("metal") for part in both_sides([rim, *wires])]


def circlet(gem: Point) -> list[Part]:
    side = [tube(bezier([(0, -0.091, 0.036 + rise), (0.04, -0.092, 0.05 + rise),
                         (0.09, -0.06, 0.045 + 2 * rise), (0.086, 0.01, 0.05)], 14), 0.002, 6,
                 STEEL * 1.8).made_of("metal") for rise in (0, 0.01)]
    return [*both_sides(side), *jewel((0, -0.094, 0.041), 0.007, gem)]


def standing_collar(colour: Array) -> list[Part]:
    """A fan behind the head."""
    angles = np.radians(np.linspace(-25, 205, 21))
    edge = np.stack([0.15 * np.cos(angles), 0.125 * np.sin(angles) - 0.03], 1)
    edge[1::2] = edge[1::2] * 0.86 - (0, 0.004)
    fan = prism([*edge, (0, -0.2)], 0.004, colour).placed(move((0, 0.11, 0)))
    ribs = [tube([(0, 0.105, -0.12), (x, 0.105, z)], 0.002, 4, GOLD) for x, z in edge[::2]]
    return [mottle(fan, 40), *forged(ribs)]


def feathered_cap(colour: Array, plume: Hair) -> list[Part]:
    felt = Clay(colour, 0.02)
    felt.add(egg((0, 0.008, 0.068), (0.078, 0.098, 0.04)))
    felt.add(egg((-0.02, 0, 0.088), (0.1, 0.112, 0.026)))
    felt.add(egg((-0.075, -0.005, 0.066), (0.04, 0.08, 0.026)))
    band = lathe([(0.074, -0.008), (0.079, -0.007), (0.078, 0.009), (0.07, 0.01)], 48, LEATHER)
    quill = bezier([(0.05, -0.085, 0.055), (0.085, -0.08, 0.12), (0.16, 0, 0.125)], 46)
    barbs = [tube([root, root + (0.008 + 0.008 * side, 0, 0.007 - 0.014 * side)],
                  (0.0022, 0.0008), 3, plume.colour * (1 if index // 4 % 2 else 0.35))
             for index, root in enumerate(quill[5:]) for side in (-1, 1)]
    return [mottle(roughen(felt.part(0.003), 30, 0.003), 70, 0.3), *barbs,
            band.placed(move((0, 0.008, 0.048)) @ turn(x=-5) @ OVAL), tube(quill, 0.0012, 4, BONE),
            *forged([ball((0.05, -0.083, 0.056), 0.009, GOLD, 12)])]


def bandana(colour: Array) -> Part:
    cloth = Clay(colour, 0.005)
    cloth.add(egg((0, 0.012, 0.055), (0.074, 0.094, 0.068)))
    for fold in range(4):
        ring = circle(1, 24) * array((0.071, 0.092, 0)) * (1 - 0.022 * fold**2)
        ring += (0, 0.01, 0.042 + 0.013 * fold)
        ring[:, 2] += ring[:, 0] * (0.16 - 0.05 * fold) - ring[:, 1] * 0.12
        cloth.add(limb([*ring, ring[0]], 0.0065))
    cloth.add(egg((-0.083, -0.005, 0.032), 0.014))
    for reach in (0.1, 0.125):
        cloth.add(limb(bezier([(-0.085, -0.005, 0.03), (-reach - 0.01, -0.01, 0),
                               (-reach, -0.02, reach - 0.18)], 6), np.linspace(0.005, 0.011, 6)))
    return mottle(roughen(cloth.part(0.0022), 45, 0.002), 90, 0.35)


def eye_patch() -> list[Part]:
    leather = LEATHER * 0.3
    cords = ([(0.02, -0.09, 0.008), (0, -0.095, 0.024), (-0.04, -0.076, 0.044)],
             [(0.046, -0.079, 0), (0.068, -0.052, -0.006), (0.075, -0.005, 0.006)])
    return [ball((0, 0, 0), (0.021, 0.009, 0.017), leather, 20).made_of("skin")
            .placed(move((0.032, -0.08, -0.001)) @ turn(z=18)),
            *(tube(bezier(cord, 8), 0.0018, 5, leather) for cord in cords)]


def cowl(colour: Array) -> Part:
    """A hood that is thrown back."""
    cloth = Clay(colour, 0.008)
    cloth.add(egg((0, 0.03, -0.22), (0.2, 0.11, 0.1)))
    for fold in range(3):
        cloth.add(limb(bezier([(0, -0.055 - 0.018 * fold, -0.135 - 0.014 * fold),
                               (0.08 + 0.025 * fold, -0.04, -0.115 - 0.012 * fold),
                               (0.11 + 0.025 * fold, 0.08, -0.04 - 0.03 * fold),
                               (0, 0.12, -0.03 - 0.02 * fold)], 12), 0.018), pair=True)
    return mottle(roughen(cloth.part(0.003), 35, 0.004), 110, 0.4)
