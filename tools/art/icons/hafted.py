"""Axes, maces and hammers, head upwards."""

import numpy as np

from icons.fittings import (BRIGHT_STEEL, DARK_IRON, DULL_STEEL, EMBER, GOLD, HIDE, ICE, RED,
                            SILVER, TIMBER, artefact, band, bent, gem, glow, gold, grip, haft,
                            hoop, metal, named, studs, wire)
from icons.relief import ground
from kit.paint import blotch, mottle, roughen
from kit.palette import BONE, BRONZE, CLOTH, LEATHER, RUST
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, chain, lathe, prism, spike
from kit.space import Array, Point, array, bezier, move, scale, turn
from props.oddments import bell_mark
from props.stock import arc, around, upright

EBONY = (0.05, 0.04, 0.05)


def _handle(low: float, wrap: Point, wood: Point = TIMBER, trim: Point = DULL_STEEL) -> list[Part]:
    return [haft(low, 0.78, wood), *grip(low + 0.06, low + 0.5, 0.075, wrap, trim)]


def _bit(reach: float, top: float, beard: float, bulge: float = 0.25) -> Array:
    """An axe's head, whose edge runs from the height `top` down to `beard`."""
    return np.concatenate([
        bezier([(0, 0.68), (reach * 0.6, 0.64), (reach, top)], 6),
        bezier([(reach, top), (reach + bulge, (top + beard) / 2), (reach * 0.85, beard)], 9),
        bezier([(reach * 0.85, beard), (reach * 0.7, 0.46), (0, 0.42)], 6)])


def _eye(colour: Point = DARK_IRON) -> Part:
    return metal(box((0, 0, 0.55), (0.22, 0.2, 0.32), colour, 0.04))


def _spiked_ball(centre: Point, radius: float, colour: Point) -> list[Part]:
    tips = [*upright(arc(1.65, 0, 315, 8)), *upright(arc(1, 22, 292, 4), -1.3)]
    return place([metal(ball((0, 0, 0), 1, colour, 16)),
                  *(metal(spike((0, 0, 0), tip, 0.55, BRIGHT_STEEL, 8)) for tip in tips)],
                 move(centre) @ scale(radius))


def hatchet() -> list[Part]:
    return [haft(-0.55, 0.76, TIMBER * 1.5, 0.075), _eye(),
            ground(_bit(0.5, 0.78, 0.26, 0.08), DULL_STEEL, 0.1)]


def bearded_axe() -> list[Part]:
    return [*_handle(-0.95, LEATHER), _eye(), ground(_bit(0.62, 0.8, -0.1), DULL_STEEL, 0.12)]


def miners_pick() -> list[Part]:
    tine = blotch(bent([(0, 0.62), (0.5, 0.62), (0.8, 0.25)], 0.12, 0.005, DULL_STEEL), RUST * 2, 4)
    return [haft(-0.9, 0.8, TIMBER * 1.2, 0.075), _eye(), *both_sides([metal(tine).creased(30)])]


def battle_axe() -> list[Part]:
    return [*_handle(-1, RED * 0.6), _eye(GOLD),
            *both_sides([ground(_bit(0.5, 1, 0.08), BRIGHT_STEEL, 0.12)])]


def headsmans_axe() -> list[Part]:
    head = ground(_bit(0.7, 1.1, -0.2, 0.4), DARK_IRON * 1.2, 0.14)
    return [*_handle(-1.15, CLOTH * 2, (0.09, 0.05, 0.04)), _eye(),
            blotch(head, RED * 0.5, 3, 0.25)]


def poleaxe() -> list[Part]:
    return [haft(-1.1, 0.7, TIMBER, 0.055), _eye(), ground(_bit(0.42, 0.85, 0.2), BRIGHT_STEEL),
            ground([(-0.1, 0.7), (0, 1.35), (0.1, 0.7)], BRIGHT_STEEL),
            ground([(0, 0.68), (-0.3, 0.64), (-0.55, 0.35), (-0.25, 0.47), (0, 0.44)], DULL_STEEL),
            *grip(-0.1, 0.36, 0.062, (0.03, 0.1, 0.4), DULL_STEEL)]


def crescent_axe() -> list[Part]:
    moon = [*bezier([(0.1, 1.1), (0.95, 0.95), (0.95, 0.15), (0.1, 0)], 14),
            *bezier([(0.1, 0), (0.5, 0.3), (0.5, 0.8), (0.1, 1.1)], 14)]
    return [*_handle(-0.7, (0.03, 0.1, 0.4), BONE, GOLD), _eye(GOLD), ground(moon, SILVER),
            gold(wire([(0, 0.55), (0.48, 0.55)], 0.07, GOLD, -0.04)),
            gem((0, -0.1, 0.55), 0.09, ICE)]


def cudgel() -> list[Part]:
    wood = lathe(bezier([(0, -0.9), (0.2, -0.95), (-0.05, -0.2), (0.3, 0.5), (0.45, 0.95),
                         (0, 0.9)], 40), 20, TIMBER)
    return [mottle(roughen(wood, 5, 0.06), (14, 14, 2), 0.8),
            *grip(-0.75, -0.35, 0.11, BONE * 0.6, HIDE),
            *studs([(-0.08, 0.62), (0.1, 0.45), (-0.05, 0.28)], -0.21, 0.05, DULL_STEEL)]


def iron_mace() -> list[Part]:
    flange = prism([(0, 0.2), (0.2, 0.3), (0.4, 0.62), (0.2, 0.86), (0, 0.92)], 0.07, DULL_STEEL)
    return [*_handle(-0.85, HIDE, DARK_IRON), *around([metal(flange)], 6, 8),
            *studs([(0, 0.95), (0, -0.88)], 0, 0.1, DULL_STEEL)]


def morning_star() -> list[Part]:
    return [*_handle(-0.9, CLOTH * 2), *_spiked_ball((0, 0, 0.6), 0.3, DARK_IRON)]


def flail() -> list[Part]:
    path = upright(bezier([(0, 0.75), (0.1, 1.15), (0.75, 0.95), (0.75, 0.35)], 6))
    return [*_handle(-0.6, HIDE), band(0.72, 0.07, 0.04, DULL_STEEL),
            *chain(path, 0.035, BRIGHT_STEEL), *_spiked_ball((0.75, 0, 0.1), 0.25, DULL_STEEL)]


def war_hammer() -> list[Part]:
    beak = bent([(0, 0.57), (-0.4, 0.62), (-0.65, 0.3)], 0.14, 0.005, BRIGHT_STEEL)
    return [*_handle(-0.95, (0.03, 0.1, 0.4), DARK_IRON, GOLD), _eye(GOLD), metal(beak).creased(30),
            metal(box((0.3, 0, 0.55), (0.36, 0.3, 0.36), BRIGHT_STEEL, 0.06)),
            ground([(-0.08, 0.7), (0, 1.05), (0.08, 0.7)], BRIGHT_STEEL)]


def foundry_maul() -> list[Part]:
    head = metal(box((0, 0, 0.55), (1.05, 0.55, 0.6), DARK_IRON * 1.3, 0.08))
    strap = metal(box((0.3, 0, 0.55), (0.12, 0.6, 0.65), BRONZE * 2, 0.03))
    return place([*_handle(-1.15, LEATHER), head, *both_sides([strap])], turn(z=22))


def censer() -> list[Part]:
    pot = lathe([(0, -0.4), (0.14, -0.38), (0.1, -0.3), (0.33, -0.12), (0.36, 0.02), (0.26, 0.22),
                 (0.08, 0.36), (0, 0.44)], 16, GOLD)
    vents = [glow(ball((0.3, 0, 0.11), (0.04, 0.04, 0.09), EMBER))]
    path = upright(bezier([(0, 0.75), (0.1, 1.1), (0.7, 1.05), (0.72, 0.5)], 6))
    return [*_handle(-0.6, BONE, GOLD, GOLD), *chain(path, 0.03, GOLD),
            *place([metal(pot), *around(vents, 10), band(-0.02, 0.36, 0.03, SILVER)],
                   move((0.72, 0, 0.08)))]


def vergers_hammer() -> list[Part]:
    face = [metal(box((0.4, 0, 0.55), (0.22, 0.52, 0.56), BRIGHT_STEEL, 0.05)),
            gold(box((0.26, 0, 0.55), (0.07, 0.48, 0.5), GOLD, 0.015))]
    mark = [glow(part.painted(ICE)) for part in bell_mark(0.04)]
    return place([*_handle(-0.95, LEATHER * 1.4, TIMBER, GOLD), *both_sides(face),
                  metal(box((0, 0, 0.55), (0.6, 0.4, 0.44), DARK_IRON, 0.04)),
                  *place(mark, move((0, -0.22, 0.38)) @ scale(0.33)),
                  gold(lathe([(0.12, 0.76), (0, 1)], 4, GOLD)).creased(),
                  *studs([(0, -0.97)], 0, 0.1, GOLD)], turn(z=24))


def sextons_spade() -> list[Part]:
    blade = [(-0.36, 0.2), (0.36, 0.2), *bezier([(0.38, 0.6), (0.36, 0.95), (0, 1.15)], 6),
             *bezier([(0, 1.15), (-0.36, 0.95), (-0.38, 0.6)], 6)]
    mark = [glow(part.painted((0.1, 1, 0.5))) for part in bell_mark(0.04)]
    return [haft(-0.8, 0.3, (0.12, 0.07, 0.04), 0.075), hoop((0, 0, -0.95), 0.18, 0.055, GOLD),
            blotch(ground(blade, DULL_STEEL, 0.1), RUST * 1.5, 4, 0.3),
            *grip(0, 0.26, 0.085, DARK_IRON, GOLD),
            *place(mark, move((0, -0.08, 0.45)) @ scale(0.38))]


def widowmaker() -> list[Part]:
    bit = [ground(_bit(0.55, 1.1, -0.05, 0.3), array((0.55, 0.05, 0.05)), 0.12),
           glow(bent([(0.45, 0.85), (0.58, 0.55), (0.42, 0.2)], 0.03, 0.015, EMBER, -0.07))]
    return [*_handle(-1.05, BONE, EBONY, GOLD), _eye(BONE), *both_sides(bit),
            gem((0, -0.12, 0.55), 0.11, RED)]


ICONS = {
    **named([hatchet, bearded_axe, miners_pick, battle_axe, headsmans_axe, poleaxe, crescent_axe,
             cudgel, iron_mace, morning_star, war_hammer, foundry_maul], 40),
    **named([flail, censer], 14),
    "vergers-hammer": artefact(vergers_hammer, 42),
    "sextons-spade": artefact(sextons_spade, 45),
    "widowmaker": artefact(widowmaker, 40),
}
