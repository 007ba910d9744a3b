"""Bows and crossbows, each pointing upwards."""

from icons.fittings import (BLUE, BRIGHT_STEEL, DARK_IRON, DULL_STEEL, EMBER, GOLD, GREEN, HIDE,
                            RED, TIMBER, artefact, bent, cog, glow, hoop, metal, named, studs, wire)
from icons.relief import ground, pillow, rounded, symmetric
from kit.palette import BONE, CLOTH
from kit.part import Part, both_sides
from kit.shapes import box
from kit.space import Point, Points, array

RECURVE = array([(0, 0.34), (0.6, 0.45), (0.7, -0.35), (1.05, -0.1)])


def _arrow(low: float, high: float, vane: Point, y: float = -0.1) -> list[Part]:
    feathers = symmetric([(0, low + 0.08), (0.12, low), (0.12, low + 0.22), (0, low + 0.36)])
    barb = symmetric([(0, high - 0.26), (0.13, high - 0.32), (0, high)])
    return [wire([(0, low), (0, high - 0.2)], 0.026, BONE, y), pillow(feathers, vane, 0.02, y),
            ground(barb, BRIGHT_STEEL, y=y - 0.02)]


def _limbs(curve: Points, girth: float, colour: Point, tips: Point, nock: float) -> list[Part]:
    """Both limbs, with the string drawn back to the height `nock`."""
    return both_sides([bent(curve, girth, girth * 0.45, colour), *studs(curve[-1:], 0, 0.055, tips),
                       wire([curve[-1], (0, nock)], 0.016, BONE, -0.03)])


def _wrap(height: float, colour: Point) -> Part:
    return wire([(-0.17, height), (0.17, height)], 0.1, colour)


def _stock(colour: Point) -> Part:
    outline = symmetric([(0.13, -1), (0.14, -0.6), (0.08, -0.3), (0.11, 0.6), (0, 0.62)])
    return pillow(rounded(outline, 0.1), colour, 0.1, -0.02)


def short_bow() -> list[Part]:
    return [*_limbs([(0, 0.32), (0.55, 0.32), (0.72, -0.2)], 0.075, TIMBER * 2.2, HIDE, -0.2),
            _wrap(0.31, HIDE)]


def hunting_bow() -> list[Part]:
    return [*_limbs([(0, 0.34), (0.65, 0.36), (1, -0.2)], 0.08, TIMBER * 1.3, BONE, -0.5),
            _wrap(0.33, CLOTH), *_arrow(-0.68, 0.95, GREEN)]


def longbow() -> list[Part]:
    return [*_limbs([(0, 0.25), (0.75, 0.25), (1.35, -0.18)], 0.08, (0.6, 0.3, 0.08), DARK_IRON,
                    -0.18), _wrap(0.24, GREEN * 0.6), *_arrow(-0.5, 1, BONE)]


def horn_bow() -> list[Part]:
    return [*_limbs(RECURVE * (1, 1.3), 0.11, BONE, GOLD, -0.55), _wrap(0.45, BLUE * 0.6),
            *_arrow(-0.7, 1, BLUE)]


def ember_bow() -> list[Part]:
    flame = rounded([(0, 1.15), (0, 1.15), (0.3, 0.62), (0.22, 0.3), (0.1, 0.5), (0, 0.2),
                     (-0.1, 0.5), (-0.22, 0.3), (-0.3, 0.62)])
    vein = glow(bent(RECURVE, 0.04, 0.025, EMBER, -0.08))
    return [*_limbs(RECURVE, 0.11, (0.12, 0.02, 0.015), GOLD, -0.5), *both_sides([vein]),
            glow(pillow(flame, EMBER, 0.02, -0.09)), *_arrow(-0.68, 0.95, RED, -0.14)]


def crossbow() -> list[Part]:
    return [_stock(TIMBER), *_arrow(-0.2, 0.85, RED, -0.15),
            *_limbs([(0, 0.5), (0.5, 0.5), (0.75, 0.2)], 0.07, TIMBER * 1.8, DULL_STEEL, -0.2)]


def arbalest() -> list[Part]:
    steel = _limbs([(0, 0.5), (0.6, 0.55), (0.92, 0.15)], 0.1, BRIGHT_STEEL, DARK_IRON, -0.3)
    crank = metal(wire([(0, -0.75), (0.34, -0.75), (0.36, -0.72), (0.36, -0.5)], 0.04, DULL_STEEL))
    return [_stock(TIMBER * 0.5), *map(metal, steel), hoop((0, 0, 0.78), 0.18, 0.04, DULL_STEEL),
            *both_sides([crank]), *cog((0, -0.14, -0.7), 0.17, DULL_STEEL)]


def clockwork_repeater() -> list[Part]:
    limbs = _limbs([(0, 0.45), (0.45, 0.6), (0.7, 0.2)], 0.08, GOLD, RED, -0.1)
    return [_stock(RED * 0.4), *map(metal, limbs), *cog((0.12, -0.16, -0.42), 0.28, GOLD),
            metal(box((0, -0.15, 0.2), (0.3, 0.2, 0.6), GOLD, 0.05)),
            *(ground([(x - 0.06, 0.5), (x, 0.85), (x + 0.06, 0.5)], BRIGHT_STEEL, y=-0.2)
              for x in (-0.11, 0, 0.11))]


ICONS = {
    **named([short_bow, hunting_bow, longbow, horn_bow, crossbow, arbalest, clockwork_repeater],
            45),
    "ember-bow": artefact(ember_bow, 45),
}
