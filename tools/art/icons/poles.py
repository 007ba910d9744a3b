"""Spears, staves and wands. The shafts are cut short, so that the heads can be seen."""

import numpy as np

from icons.fittings import (BLUE, BRIGHT_STEEL, COPPER, DARK_IRON, DULL_STEEL, EMBER, GOLD, HIDE,
                            ICE, RED, SILVER, TIMBER, VIOLET, artefact, band, bent, cog, gem, glow,
                            gold, grip, haft, hoop, metal, named, sparkle, studs, wire)
from icons.icon import Icon
from icons.relief import ground, pillow, rounded, symmetric
from icons.wonders import skull
from kit.paint import mottle
from kit.palette import BONE, ROPE, RUST, VERDIGRIS
from kit.part import Part, both_sides, place
from kit.shapes import ball, lathe
from kit.space import Point, array, bezier, move, scale, turn
from props.stock import arc


def _shaft(wood: Point = TIMBER, socket: Point = DULL_STEEL) -> list[Part]:
    return [haft(-1.2, 0.2, wood, 0.055),
            metal(lathe([(0.075, -0.02), (0.06, 0.3), (0, 0.4)], 10, socket))]


def _gnarled(low: float, high: float, colour: Point) -> Part:
    heights = np.linspace(low, high, 24)
    return mottle(wire(np.stack([0.03 * np.sin(heights * 7), heights], 1),
                       np.linspace(0.05, 0.085, 24), colour), 8, 0.6)


def _crystal(height: float, size: float, colour: Point) -> Part:
    shades = [array(colour) * share + white for share, white in
              ((0.15, 0), (0.45, 0), (0.9, 0.05), (1, 0.5))]
    stone = lathe([(0, 0), (0.28, 0.35), (0.22, 0.62), (0, 1)], 6, shades)
    return glow(stone).creased().placed(move((0, 0, height)) @ scale(size))


def pitchfork() -> list[Part]:
    tine = metal(bent([(0, 0.25), (0.32, 0.25), (0.25, 0.6), (0.24, 1.05)], 0.055, 0.015,
                      RUST * 1.5 + 0.1))
    return [*_shaft(TIMBER * 1.6, DARK_IRON), *both_sides([tine])]


def boar_spear() -> list[Part]:
    leaf = rounded(symmetric([(0.04, 0.25), (0.28, 0.5), (0, 1.15)]))
    return [*_shaft(), ground(leaf, BRIGHT_STEEL, 0.3), *grip(-0.7, -0.35, 0.062, HIDE, HIDE),
            metal(wire([(-0.27, 0.16), (0.27, 0.16)], 0.045, DULL_STEEL))]


def pike() -> list[Part]:
    pennon = [(0.03, 0.2), (0.7, -0.1), (0.38, -0.14), (0.62, -0.42), (0.03, -0.25)]
    return [*_shaft(), ground(symmetric([(0.04, 0.3), (0.11, 0.48), (0, 1.15)]), BRIGHT_STEEL),
            pillow(pennon, RED, 0.05)]


def eel_trident() -> list[Part]:
    colour = VERDIGRIS * 2.6
    barb = ground(symmetric([(0.03, 0.08), (0.12, 0), (0, 0.34)]), colour, y=-0.04)
    side = [metal(bent([(0, 0.25), (0.4, 0.2), (0.32, 0.8)], 0.06, 0.04, colour)),
            barb.placed(move((0.32, 0, 0.68)))]
    return [*_shaft(TIMBER * 0.7, colour), *both_sides(side), barb.placed(move((0, 0, 0.85))),
            metal(wire([(0, 0.3), (0, 0.95)], 0.045, colour))]


def glaive() -> list[Part]:
    edge = bezier([(0.07, 0.15), (0.4, 0.5), (0.3, 1), (-0.12, 1.3)], 10)
    return [*_shaft(RED * 0.4, GOLD),
            ground([*edge, (-0.07, 0.75), (-0.3, 0.7), (-0.07, 0.52), (-0.07, 0.15)], BRIGHT_STEEL)]


def partisan() -> list[Part]:
    head = symmetric([(0.05, 0.2), (0.3, 0.26), (0.44, 0.62), (0.2, 0.45), (0.15, 0.55), (0, 1.3)])
    tassel = lathe([(0.17, -0.25), (0.13, 0), (0.05, 0.08)], 12, GOLD)
    return [*_shaft(BLUE * 0.5, GOLD), ground(head, SILVER), tassel,
            gem((0, -0.08, 0.38), 0.08, BLUE)]


def minute_hand() -> list[Part]:
    lozenge = symmetric([(0.04, 0.5), (0.2, 0.72), (0.06, 0.9), (0, 1.45)])
    return [metal(haft(-1, 0.1, (0.12, 0.17, 0.35), 0.055)), ground(lozenge, GOLD),
            hoop((0, 0, 0.32), 0.22, 0.055, GOLD), glow(ball((0, 0, 0.32), 0.1, ICE, 12)),
            *cog((0, -0.02, -1.05), 0.22, GOLD), *grip(-0.5, -0.1, 0.062, BONE, GOLD)]


def ash_staff() -> list[Part]:
    crook = bent([(0, 0.35), (-0.5, 0.7), (0, 1.3), (0.45, 0.9), (0.22, 0.6)], 0.085, 0.03,
                 TIMBER * 1.5)
    return [_gnarled(-1.1, 0.42, TIMBER * 1.5), crook, gem((0.02, 0, 0.74), 0.17, ICE),
            *grip(-0.2, 0.15, 0.09, ROPE, ROPE)]


def quarterstaff() -> list[Part]:
    shoe = [metal(haft(0.68, 1.02, DULL_STEEL, 0.1)), band(0.62, 0.08, 0.03, DULL_STEEL)]
    return [haft(-1, 1, TIMBER, 0.075), *shoe, *place(shoe, scale((1, 1, -1))),
            *grip(-0.28, 0.28, 0.085, RED * 0.5, HIDE)]


def crozier() -> list[Part]:
    curl = arc(1, 180, -260, 40) * np.linspace(0.38, 0.12, 40)[:, None] + (0.38, 0.65)
    return [haft(-1.1, 0.2, BONE, 0.06), gold(wire([(0, 0.1), *curl], 0.065, GOLD)),
            *studs([(0, 0.15), curl[-1]], 0, 0.115, GOLD), gem((0, -0.1, 0.15), 0.07, RED)]


def lodestone_staff() -> list[Part]:
    prong = metal(bent([(0, 0.25), (0.5, 0.4), (0.35, 0.9), (0.2, 1.05)], 0.07, 0.015, COPPER))
    return [haft(-1.1, 0.3, DARK_IRON, 0.06), *both_sides([prong]), _crystal(0.38, 0.72, ICE),
            *(band(height, 0.075, 0.035, COPPER) for height in np.linspace(-0.2, 0.2, 5))]


def ossuary_staff() -> list[Part]:
    eyes = [glow(ball((x, -0.5, 0.06), 0.13, (0.6, 0.15, 1))) for x in (-0.38, 0.14)]
    return [_gnarled(-1.1, 0.45, BONE * 0.7), *grip(-0.1, 0.25, 0.095, VIOLET, DARK_IRON),
            *place([*skull(), *eyes], move((0, -0.1, 0.68)) @ turn(y=-30) @ scale(0.48))]


def orrery_staff() -> list[Part]:
    orbits = [hoop((0, 0, 0), 0.42, 0.03, GOLD).placed(turn(x=tilt, y=40)) for tilt in (0, 65)]
    heavens = [*orbits, glow(ball((0, 0, 0), 0.19, (1, 0.6, 0.1), 16)),
               gem((0.3, -0.05, 0.3), 0.1, ICE), gem((-0.4, -0.05, -0.1), 0.09, RED)]
    return [*_shaft(BLUE * 0.4, GOLD), *place(heavens, move((0, 0, 0.72)))]


def weathercock() -> list[Part]:
    cock = [(-0.1, 0.42), (0.15, 0.42), (0.36, 0.7), (0.36, 0.92), (0.54, 0.94), (0.38, 1.04),
            (0.36, 1.2), (0.2, 1.16), (0.1, 0.8), (-0.1, 0.78), (-0.25, 1.12), (-0.55, 1.1),
            (-0.42, 0.98), (-0.62, 0.85), (-0.42, 0.8), (-0.52, 0.58), (-0.3, 0.62)]
    return [*_shaft(VERDIGRIS * 1.5, COPPER), ground(cock, GOLD, 0.08),
            metal(wire([(-0.4, 0.25), (0.4, 0.25)], 0.035, COPPER)),
            glow(ball((0.3, -0.06, 1.02), 0.045, ICE)), sparkle(0.45, 0.25, 0.2, ICE)]


def _wand(colour: Point, wrap: Point, trim: Point) -> list[Part]:
    return [wire([(0, -0.7), (0, 0.45)], (0.07, 0.04), colour),
            *grip(-0.7, -0.28, 0.075, wrap, trim), *studs([(0, -0.75)], 0, 0.085, trim)]


def spark_wand() -> list[Part]:
    return [*_wand(TIMBER * 1.4, HIDE, COPPER), band(0.4, 0.05, 0.03, COPPER),
            sparkle(0, 0.55, 0.3, ICE)]


def ember_wand() -> list[Part]:
    return [*_wand((0.07, 0.04, 0.04), RED, GOLD), _crystal(0.25, 0.62, EMBER)]


def rime_wand() -> list[Part]:
    shards = [_crystal(0, size, ICE).placed(move((0, 0, 0.2)) @ turn(y=tilt))
              for size, tilt in ((0.65, 0), (0.42, 42), (0.42, -42))]
    return [*_wand(SILVER, BLUE, SILVER), *shards]


def finger_bone() -> list[Part]:
    joints = [(0, -0.7), (0.04, -0.15), (0, 0.28), (-0.12, 0.6)]
    return [wire(joints, (0.08, 0.07, 0.06, 0.03), BONE),
            *(ball((x, 0, z), (0.135, 0.11, 0.1), BONE, 12) for x, z in joints[:3]),
            band(-0.42, 0.09, 0.04, GOLD), sparkle(-0.14, 0.66, 0.26, (0.6, 0.15, 1))]


def tuning_fork() -> list[Part]:
    tine = metal(wire([*arc(0.19, -90, 0, 6) + (0, 0.05), (0.19, 0.8)], 0.055, SILVER))
    spark = [(-0.17, 0.72), (-0.04, 0.6), (0.04, 0.7), (0.17, 0.52)]
    return [*both_sides([tine]), *grip(-0.65, -0.18, 0.065, BLUE * 0.6, GOLD),
            *studs([(0, -0.72)], 0, 0.1, GOLD), glow(wire(spark, 0.03, ICE, -0.06))]


ICONS = {
    **named([pitchfork, boar_spear, pike, eel_trident, glaive, partisan, ash_staff, quarterstaff,
             lodestone_staff, ossuary_staff, orrery_staff, spark_wand, ember_wand, rime_wand,
             finger_bone, tuning_fork], 45),
    **named([crozier], 32),
    "staff": Icon(lodestone_staff, 45),  # The interface's sign for magic.
    "minute-hand": artefact(minute_hand, 45),
    "weathercock": artefact(weathercock, 25),
}
