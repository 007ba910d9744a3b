"""Helms, hats and crowns, tipped a little towards the camera."""

from icons.fittings import (BLUE, BRIGHT_STEEL, COPPER, DARK_IRON, DULL_STEEL, GOLD, HIDE, ICE,
                            RED, SILVER, VIOLET, artefact, band, bent, gem, glow, gold, hoop,
                            metal, named, studs, wire)
from icons.relief import ground, pillow, rounded, symmetric
from kit.paint import mottle
from kit.palette import BONE, LEATHER, SOOT
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism
from kit.space import Point, bezier, turn
from props.stock import arc, around

TIPPED = turn(x=16)


def _dome(colour: Point, height: float = 1) -> Part:
    return lathe(arc(0.62, 0, 90, 12) * (1, height), 28, colour)


def _brim(radius: float, droop: float, colour: Point) -> Part:
    return lathe([(0.6, -0.04), (radius, -droop - 0.04), (radius, -droop), (0.6, 0.05)], 28,
                 colour).creased(40)


def _rivets(height: float, colour: Point) -> list[Part]:
    return around(studs([(0.64, height)], 0, 0.045, colour), 14)


def leather_cap() -> list[Part]:
    flap = pillow(rounded([(0.3, 0.1), (0.66, 0.15), (0.64, -0.6), (0.42, -0.66)]), HIDE, 0.1, -0.3)
    seam = wire(arc(0.62, 0, 90, 10) * (1, 1.15), 0.025, BONE * 0.6)
    return place([mottle(_dome(HIDE * 1.3, 1.15), 5), *around([seam], 6, 30), *both_sides([flap]),
                  band(0, 0.62, 0.08, LEATHER * 1.6).made_of("matte")], TIPPED)


def kettle_hat() -> list[Part]:
    return place([metal(_dome(BRIGHT_STEEL, 1.1)), metal(_brim(1, 0.22, DULL_STEEL)),
                  *_rivets(0.12, GOLD), band(-0.24, 1, 0.03, BRIGHT_STEEL)], TIPPED)


def miners_helm() -> list[Part]:
    return place([metal(_dome(COPPER * 0.7, 1.1)), _brim(0.78, 0.08, LEATHER * 1.5),
                  hoop((0, -0.68, 0.36), 0.24, 0.06, GOLD), *_rivets(0.1, DULL_STEEL),
                  glow(ball((0, -0.66, 0.36), (0.23, 0.1, 0.23), (1, 0.8, 0.35), 16))],
                 TIPPED @ turn(z=-24))


def great_helm() -> list[Part]:
    pot = lathe([(0.66, -0.8), (0.6, -0.6), (0.62, 0.3), (0.48, 0.7), (0, 0.8)], 28, BRIGHT_STEEL)
    slit = box((0.26, -0.5, 0.14), (0.38, 0.2, 0.11), SOOT)
    breaths = [ball((x, x * 0.4 - 0.66, z), 0.04, SOOT) for x in (0.2, 0.34) for z in (-0.2, -0.38)]
    plume = bent([(0, 0.75), (0.1, 1.3), (0.7, 1.15), (0.8, 0.55)], 0.16, 0.03, RED)
    return place([metal(pot).creased(25), *both_sides([slit, *breaths]), plume,
                  band(0.28, 0.62, 0.045, GOLD),
                  gold(box((0, -0.62, -0.2), (0.12, 0.08, 1), GOLD, 0.02))], turn(x=8, z=-10))


def cult_mask() -> list[Part]:
    face = rounded(symmetric([(0, -1), (0.42, -0.55), (0.68, 0.3), (0.5, 0.85), (0, 0.9)]))
    eye = rounded([(0.1, 0.1), (0.3, 0.34), (0.54, 0.32), (0.4, 0.06)])
    side = [pillow(eye, SOOT, 0.01, -0.3), wire([(0.32, 0.05), (0.28, -0.45)], (0.04, 0.01), VIOLET,
                                                -0.3),
            bent([(0.45, 0.7), (0.9, 0.75), (0.78, 1.15)], 0.12, 0.01, GOLD)]
    return [pillow(face, BONE * 1.2, 0.3), *both_sides(side), gem((0, -0.3, 0.58), 0.11, VIOLET),
            pillow(symmetric([(0.1, -0.25), (0.03, 0.25)]), BONE * 1.2, 0.1, -0.28),
            wire([(-0.14, -0.55), (0.14, -0.55)], 0.025, SOOT, -0.27)]


def scholars_hat() -> list[Part]:
    crown = lathe(bezier([(0.56, 0), (0.3, 0.5), (0, 1.3)], 12), 20, BLUE * 0.45)
    drooped = crown.shaped(crown.points + crown.points[:, 2:] ** 3 * (0.22, 0, -0.06))
    return place([drooped, _brim(1, 0.1, BLUE * 0.4), band(0.12, 0.52, 0.07, GOLD)], TIPPED)


def silver_circlet() -> list[Part]:
    peak = symmetric([(0, -0.2), (0.4, 0), (0.14, 0.16), (0, 0.55)])
    return place([band(0, 0.8, 0.065, SILVER), ground(peak, SILVER, y=-0.84),
                  gem((0, -0.92, 0.08), (0.14, 0.1, 0.18), ICE)], turn(x=30))


def founders_crown() -> list[Part]:
    point = prism([(-0.26, 0.1), (0.26, 0.1), (0, 0.72)], 0.06, GOLD).placed(turn(z=90))
    ray = [gold(point.shaped(point.points + (0.7, 0, 0))), *studs([(0.7, 0.74)], 0, 0.07, SILVER),
           gem((0.74, 0, 0), 0.11, ICE)]
    return place([gold(lathe([(0.7, -0.2), (0.72, 0.18)], 28, GOLD)), _dome(RED * 0.6),
                  band(-0.2, 0.72, 0.07, DARK_IRON), *around(ray, 8)], TIPPED)


ICONS = {
    **named([leather_cap, kettle_hat, miners_helm, great_helm, cult_mask, scholars_hat,
             silver_circlet]),
    "founders-crown": artefact(founders_crown),
}
