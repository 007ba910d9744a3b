"""Swords and daggers, point upwards, with the guard at the origin."""

import numpy as np

from icons.fittings import (BRIGHT_STEEL, BLUE, DARK_IRON, DULL_STEEL, GOLD, GREEN, HIDE, RED,
                            SILVER, TIMBER, VIOLET, artefact, bent, cog, disc, gem, glow, grip,
                            hoop, metal, named, studs, wire)
from icons.icon import Icon
from icons.relief import embossed, ground, pillow, rounded, symmetric
from kit.palette import BONE, BRONZE, CLOTH, LEATHER
from kit.part import Part, both_sides
from kit.shapes import ball
from kit.space import Array, Point, array, bezier

BLUED_STEEL = (0.1, 0.14, 0.28)


def _straight(width: float, reach: float, taper: float = 0.85) -> Array:
    return symmetric([(width, 0), (width * taper, reach - width * 2.2), (0, reach)])


def _wavy(width: float, reach: float, waves: float) -> Array:
    shares = np.linspace(0, 1, 40)
    middle, half = 0.05 * np.sin(shares * waves * 2 * np.pi), width * (1 - shares**4)
    return np.concatenate([np.stack([middle + half, shares * reach], 1),
                           np.stack([middle - half, shares * reach], 1)[::-1]])


def _hilt(span: float, curl: float, trim: Point, wrap: Point, handle: float = 0.4) -> list[Part]:
    """Quillons `span` to each side, whose tips rise by `curl`; a grip; a pommel."""
    quillon = metal(bent([(0, 0), (span * 0.7, -0.04), (span, curl)], 0.08, 0.045, trim))
    return [*both_sides([quillon, *studs([(span, curl)], 0, 0.065, trim)]),
            *grip(-handle - 0.06, -0.07, 0.062, wrap, trim),
            *studs([(0, -handle - 0.14)], 0, 0.11, trim)]


def arming_sword() -> list[Part]:
    return [ground(_straight(0.14, 1.55), BRIGHT_STEEL), *_hilt(0.36, 0, DULL_STEEL, CLOTH * 2)]


def short_sword() -> list[Part]:
    leaf = rounded(symmetric([(0.15, 0), (0.15, 0), (0.1, 0.3), (0.24, 0.75), (0, 1.25)]))
    return [ground(leaf, BRIGHT_STEEL, 0.3), *_hilt(0.2, 0.03, BRONZE * 1.8, TIMBER, 0.34)]


def falchion() -> list[Part]:
    edge = bezier([(0.11, 0), (0.12, 0.7), (0.5, 1.1), (-0.08, 1.55)], 12)
    return [ground([*edge, (-0.06, 1.3), (-0.17, 1.12), (-0.1, 0)], DULL_STEEL * 1.2, 0.1),
            *_hilt(0.27, -0.14, GOLD, LEATHER * 1.5)]


def rapier() -> list[Part]:
    cup = metal(ball((0, 0, 0.05), (0.25, 0.2, 0.15), GOLD, 16))
    return [ground(_straight(0.075, 1.7, 0.6), SILVER), cup, *_hilt(0.4, 0.1, GOLD, BLUE),
            metal(bent([(0.2, 0), (0.55, -0.3), (0, -0.56)], 0.035, 0.035, GOLD))]


def greatsword() -> list[Part]:
    lugs = symmetric([(0.1, 0), (0.1, 0.3), (0.32, 0.46), (0.18, 0.48), (0.17, 1.65), (0, 1.95)])
    return [ground(lugs, DULL_STEEL * 1.3), *_hilt(0.55, 0.14, DARK_IRON, HIDE, 0.66)]


def silvered_sword() -> list[Part]:
    return [ground(_straight(0.17, 1.55, 0.6), SILVER), hoop((0, -0.02, 0), 0.22, 0.04, GOLD),
            glow(wire([(0, 0.25), (0, 1.05)], 0.022, (1, 0.75, 0.25), -0.07)),
            *_hilt(0.42, 0, SILVER, BONE), gem((0, -0.09, 0), 0.1, (1, 0.8, 0.3))]


def watered_sabre() -> list[Part]:
    outline = [*bezier([(0.12, 0), (0.34, 1.1), (-0.3, 1.65)], 12),
               *bezier([(-0.3, 1.65), (0.0, 1), (-0.12, 0)], 12)]
    blade = embossed(ground(outline, (0.4, 0.55, 0.75)),
                     lambda x, z: array(0.5 + 0.5 * np.sin(z * 30 + 3 * np.sin(x * 25))), 0, 0.6)
    return [blade, *_hilt(0.3, 0.16, GOLD, GREEN * 0.5), gem((0, -0.08, 0), 0.1, GREEN)]


def flamberge() -> list[Part]:
    return [ground(_wavy(0.16, 1.9, 4.5), (0.75, 0.55, 0.45)), *_hilt(0.55, -0.2, GOLD, RED, 0.6),
            gem((0, -0.08, 0), 0.11, RED)]


def long_knife() -> list[Part]:
    edge = bezier([(0.17, 0), (0.2, 0.8), (-0.08, 1.1)], 8)
    scales = pillow(rounded([(-0.1, 0.08), (0.12, 0.08), (0.08, -0.4), (0.2, -0.62),
                             (-0.1, -0.62)], 0.12), TIMBER, 0.1)
    return [ground([*edge, (-0.09, 0)], BRIGHT_STEEL, 0.09), scales,
            *studs([(0, -0.1), (0, -0.4)], -0.09, 0.035, GOLD)]


def dirk() -> list[Part]:
    return [ground(_straight(0.15, 0.95, 0.55), BRIGHT_STEEL),
            *_hilt(0.17, 0, DULL_STEEL, LEATHER)]


def stiletto() -> list[Part]:
    return [ground(symmetric([(0.07, 0), (0, 1.05)]), SILVER), *_hilt(0.25, 0, SILVER, VIOLET)]


def parrying_dagger() -> list[Part]:
    return [ground(_straight(0.1, 0.95), BRIGHT_STEEL), *_hilt(0.36, 0.42, GOLD, BLUE * 0.5),
            hoop((0, -0.1, 0), 0.11, 0.03, GOLD)]


def cult_sickle() -> list[Part]:
    outline = [*bezier([(0.07, 0), (0.9, 0.35), (0.55, 1.45), (-0.45, 0.85)], 16),
               *bezier([(-0.45, 0.85), (0.35, 1.1), (0.55, 0.45), (-0.08, 0.1)], 16)]
    return [ground(outline, BRONZE * 1.9), *grip(-0.5, 0.06, 0.075, VIOLET * 0.6, BONE),
            gem((0, 0, -0.58), 0.11, RED)]


def adders_tongue() -> list[Part]:
    return [ground(_wavy(0.13, 1.05, 2.5), (0.25, 0.6, 0.25)), *_hilt(0.24, -0.12, GOLD, BONE),
            gem((0, -0.08, 0), 0.09, GREEN)]


def hour_hand() -> list[Part]:
    spade = symmetric([(0.1, 0.1), (0.08, 0.75), *bezier(
        [(0.08, 0.85), (0.7, 0.7), (0.3, 1.35), (0.12, 1.4), (0, 1.85)], 14)])
    return [ground(spade, GOLD, 0.07), ground(disc(0.17, 0, 1.1), BLUED_STEEL, 0.05, -0.04),
            *cog((0, -0.04, 0), 0.33, GOLD), *grip(-0.75, -0.28, 0.07, BLUE * 0.5, GOLD),
            hoop((0, 0, -0.88), 0.12, 0.045, GOLD)]


def second_hand() -> list[Part]:
    return [ground(symmetric([(0.08, 0), (0, 1.3)]), RED * 1.5), *cog((0, -0.04, 0), 0.22, SILVER),
            *grip(-0.48, -0.18, 0.05, array(BLUED_STEEL), GOLD),
            hoop((0, 0, -0.64), 0.15, 0.045, GOLD)]


ICONS = {
    **named([arming_sword, short_sword, falchion, rapier, greatsword, silvered_sword, watered_sabre,
             flamberge, long_knife, dirk, stiletto, parrying_dagger, cult_sickle, adders_tongue],
            45),
    "sword": Icon(arming_sword, 45),  # The interface's sign for an attack.
    "hour-hand": artefact(hour_hand, 45),
    "second-hand": artefact(second_hand, 45),
}
