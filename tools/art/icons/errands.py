"""The great clock's three missing parts, and the things that the townsfolk send for."""

import numpy as np

from icons.fittings import (DULL_STEEL, GOLD, PARCHMENT, RED, TIMBER, artefact, band, bent,
                            disc, emblem, gem, gloss, hoop, metal, named, studs, wire)
from icons.relief import pillow, rounded, symmetric
from kit.paint import blotch, mottle
from kit.palette import BONE, BRASS, BRONZE, IRON, LEATHER, ROPE, RUST, SOOT, VERDIGRIS, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism
from kit.space import bezier, move, turn
from props.stock import arc


def great_weight() -> list[Part]:
    flank = [(0.56, height) for height in np.linspace(-0.8, 0.2, 12)]
    iron = lathe([(0, -1), (0.42, -0.97), *flank, (0.44, 0.38), (0.14, 0.46), (0, 0.6)], 32,
                 IRON * 1.5)
    numeral = [[(-0.22, -0.08), (-0.1, -0.5), (0.02, -0.08)], [(0.18, -0.08), (0.18, -0.5)]]
    return place([metal(blotch(iron, RUST, 3, 0.25)).creased(35),
                  band(0.15, 0.56, 0.05, BRASS), band(-0.75, 0.56, 0.05, BRASS),
                  hoop((0, 0, 0.74), 0.23, 0.07, DULL_STEEL),
                  *(metal(wire(stroke, 0.04, GOLD, -0.57)) for stroke in numeral)], turn(x=12))


def clapper() -> list[Part]:
    bulb = arc(0.36, -65, 60, 10) + (0, -0.5)
    shank = lathe([(0, -1.15), (0.15, -1.12), (0.1, -0.88), *bulb, (0.13, 0), (0.09, 0.4),
                   (0.08, 0.72)], 24, BRONZE * 1.5)
    return [metal(blotch(shank, VERDIGRIS, 4, 0.2)), band(0.62, 0.1, 0.05, GOLD),
            band(-0.1, 0.15, 0.04, GOLD), hoop((0, 0, 0.9), 0.2, 0.07, BRONZE * 1.5)]


def escapement() -> list[Part]:
    teeth = [metal(prism([(-0.1, 0.54), (0.12, 0.54), (0.16, 0.8)], 0.08, GOLD)).placed(turn(y=at))
             for at in range(0, 360, 24)]
    spokes = [metal(wire([(0, 0), end], 0.045, BRASS)) for end in arc(0.52, 18, 306, 5)]
    anchor = prism(symmetric([(0.01, 0.86), (0.4, 0.8), (0.66, 0.6), (0.56, 0.38), (0.92, 0.62),
                              (0.55, 0.97), (0.12, 1.1), (0.07, 1.3)]), 0.14, IRON * 1.6)
    return place([*teeth, *spokes, hoop((0, 0, 0), 0.53, 0.07, GOLD),
                  *studs([(0, 0)], 0, 0.16, GOLD), metal(anchor).placed(move((0, -0.1, 0))),
                  gem((0, -0.2, 1), 0.09, RED)], turn(x=-12, z=-12))


def medicine() -> list[Part]:
    phial = [gloss(lathe([(0, 0), (0.17, 0), (0.17, 0.4), (0.07, 0.52), (0.08, 0.64)], 14,
                         rgb("40d890"))), ball((0, 0, 0.68), 0.08, ROPE)]
    leaf = rounded([(0, -0.22), (0, -0.22), (0.2, 0), (0, 0.24), (0, 0.24), (-0.2, 0)])
    return place([box((0, 0, -0.1), (1.6, 0.6, 1), LEATHER * 2.4, 0.12),
                  box((0, 0, 0.3), (1.66, 0.66, 0.26), LEATHER * 1.4, 0.08),
                  bent([(-0.35, 0.4), (-0.4, 0.9), (0.4, 0.9), (0.35, 0.4)], 0.06, 0.06, TIMBER),
                  *both_sides([metal(box((0.52, -0.33, 0.2), (0.16, 0.06, 0.26), GOLD, 0.02))]),
                  emblem(disc(0.3), (0, -0.32, -0.2), BONE * 1.3),
                  emblem(leaf, (0, -0.34, -0.2), rgb("208848")),
                  *place(phial, move((0.6, -0.6, -0.62)))], turn(x=14) @ turn(z=-18))


def letter() -> list[Part]:
    sheet = pillow([(-0.9, -0.58), (0.9, -0.58), (0.9, 0.58), (-0.9, 0.58)], PARCHMENT * 1.1, 0.03)
    folds = [wire([(0.86, 0.54), (0, -0.12)], 0.022, PARCHMENT * 0.25, -0.04),
             wire([(0.86, -0.54), (0.24, 0.04)], 0.014, PARCHMENT * 0.45, -0.03)]
    return [mottle(sheet, 3, 0.3), *both_sides(folds),
            gloss(ball((0, -0.06, -0.1), (0.25, 0.06, 0.24), RED * 0.7, 18)),
            hoop((0, -0.11, -0.1), 0.14, 0.025, RED * 0.4)]


def iron_key() -> list[Part]:
    bit = prism([(0, -0.95), (0.5, -0.95), (0.5, -0.8), (0.3, -0.8), (0.3, -0.68), (0.5, -0.68),
                 (0.5, -0.5), (0, -0.5)], 0.1, DULL_STEEL)
    shank = wire([(0, height) for height in np.linspace(-1.05, 0.36, 14)], 0.085, DULL_STEEL)
    return [blotch(metal(part), RUST, 4, 0.25) for part in (
        bit, shank, hoop((0, 0, 0.68), 0.33, 0.095, DULL_STEEL), band(0.22, 0.1, 0.06, DULL_STEEL))]


def locket() -> list[Part]:
    heart = rounded(symmetric([(0, -0.95), (0.7, -0.25), (0.62, 0.3), (0.2, 0.34), (0, 0.08)]))
    cord = bezier([(0, 0.3), (-1.5, 1.15), (1.5, 1.15), (0, 0.3)], 24)
    return [metal(pillow(heart, GOLD, 0.2)), hoop((0, 0, 0.22), 0.1, 0.035, GOLD),
            gem((0, -0.22, -0.28), 0.16, rgb("40a8c0")), *studs(cord, 0, 0.045, GOLD)]


def ledger() -> list[Part]:
    cover = rgb("3c5a40")
    lines = [box((0.08, -0.22, height), (0.56, 0.02, 0.04), SOOT) for height in (0.26, 0.4, 0.54)]
    return place([*(box((0, y, 0), (1.25, 0.07, 1.8), cover, 0.025) for y in (-0.16, 0.16)),
                  box((0, 0, 0), (1.17, 0.3, 1.7), PARCHMENT * 1.2),
                  box((-0.52, 0, 0), (0.28, 0.44, 1.82), LEATHER * 2, 0.05),
                  box((0.08, -0.2, 0.4), (0.74, 0.03, 0.52), PARCHMENT * 1.2), *lines,
                  box((0.25, 0, -0.95), (0.16, 0.02, 0.34), RED),
                  box((0.4, 0, -0.3), (0.52, 0.44, 0.18), LEATHER * 2, 0.02),
                  *studs([(0.24, -0.3)], -0.22, 0.08, GOLD)], turn(x=10) @ turn(z=-24))


def pattern() -> list[Part]:
    """A drawing of the bell, with its measures."""
    sheet = pillow([(-0.72, -0.9), (0.72, -0.9), (0.72, 0.9), (-0.72, 0.9)], PARCHMENT * 1.1, 0.03)
    waist = bezier([(0.52, -0.4), (0.22, -0.2), (0.46, 0.6), (0, 0.6)], 12)
    lines = [wire(waist, 0.035, SOOT, -0.04), wire([(0, -0.4), (0.52, -0.4)], 0.035, SOOT, -0.04),
             wire([(0, -0.66), (0.52, -0.66), (0.52, -0.54)], 0.025, RED, -0.04)]
    return place([mottle(sheet, 3, 0.3), *both_sides(lines)], turn(y=-10))


def hand_bell() -> list[Part]:
    waist = bezier([(0.64, -0.8), (0.3, -0.5), (0.55, 0.12), (0, 0.12)], 12)
    handle = lathe([(0.08, 0.1), (0.07, 0.4), (0.16, 0.8), (0.12, 0.95), (0, 1)], 14, TIMBER)
    return place([metal(lathe(waist, 28, GOLD)), band(-0.8, 0.63, 0.045, GOLD), gloss(handle),
                  band(0.14, 0.1, 0.05, BRASS), metal(ball((0.2, 0, -0.92), 0.15, DULL_STEEL, 12))],
                 turn(x=-10))


ICONS = {
    "great-weight": artefact(great_weight, 8),
    "clapper": artefact(clapper, 38),
    "escapement": artefact(escapement),
    **named([medicine, locket, ledger, pattern]),
    **named([letter], -12),
    **named([iron_key, hand_bell], 32),
}
