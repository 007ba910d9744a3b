"""Body armour, robes and cloaks, as if on an unseen wearer."""

import numpy as np

from icons.fittings import (BLUE, BRIGHT_STEEL, DARK_IRON, DULL_STEEL, GOLD, HIDE, ICE, RED,
                            VIOLET, artefact, bent, emblem, gem, glow, gold, hoop, metal, named,
                            star, studs, wire)
from icons.relief import (Pattern, embossed, folds, fur, lames, links, pillow, quilting, rounded,
                          scales, symmetric)
from kit.paint import blotch, mottle
from kit.palette import BONE, BRONZE, LEATHER, ROPE, SOOT
from kit.part import Part, both_sides, place
from kit.shapes import ball, box
from kit.space import Point, Points, array, move, scale
from props.oddments import bell_mark

TORSO = rounded(symmetric([(0, -0.92), (0.62, -0.85), (0.42, -0.25), (0.56, 0.3), (0.62, 0.74),
                           (0.24, 0.88), (0.14, 0.62), (0, 0.58)]), 0.15)
GOWN = rounded(symmetric([(0, -1.1), (0.62, -1.05), (0.3, 0.05), (0.44, 0.68), (0, 0.8)]), 0.1)
SHORT_SLEEVE = rounded([(0.4, 0.8), (0.75, 0.72), (1, 0.2), (0.68, 0.05), (0.4, 0.35)], 0.15)
LONG_SLEEVE = rounded([(0.4, 0.8), (0.8, 0.7), (1, -0.45), (0.7, -0.5), (0.45, 0.3)], 0.15)
BELL_SLEEVE = rounded([(0.25, 0.72), (0.55, 0.62), (0.98, -0.1), (0.58, -0.45), (0.3, 0.2)], 0.12)
PAULDRON = rounded([(0.36, 0.92), (0.85, 0.88), (1.02, 0.3), (0.5, 0.42)])
HOOD = rounded(symmetric([(0, 0.38), (0.42, 0.55), (0.3, 1.02), (0, 1.2)]))


def _belt(width: float, height: float, colour: Point, y: float = -0.3) -> list[Part]:
    strap = rounded(symmetric([(width, height - 0.08), (width, height + 0.08)]), 0.05)
    return [pillow(strap, colour, 0.05, y), hoop((0, y - 0.06, height), 0.09, 0.03, GOLD)]


def _coat(colour: Point, pattern: Pattern, sleeve: Points, shade: float = 0.6) -> list[Part]:
    cloth = [pillow(TORSO, colour, 0.3), *both_sides([pillow(sleeve, colour, 0.16, 0.05)])]
    return [*(embossed(part, pattern, 0.035, shade) for part in cloth),
            ball((0, 0.1, 0.68), (0.27, 0.05, 0.17), array(colour) * 0.15, 14)]


def _hood(colour: Point, hem: Point | None = None) -> list[Part]:
    opening = rounded(symmetric([(0, 0.46), (0.25, 0.62), (0.16, 0.92), (0, 1)]))
    return [pillow(HOOD, colour, 0.14, -0.2), pillow(opening, SOOT, 0.02, -0.35, hem)]


def _gown(colour: Point, hem: Point) -> list[Part]:
    return [embossed(pillow(GOWN, colour, 0.24, 0, hem), folds, 0.07),
            *both_sides([pillow(BELL_SLEEVE, colour, 0.14, 0.03, hem)]), *_hood(colour)]


def _cape(colour: Point, lining: Point, tatters: float = 0.03,
          hem: Point | None = None) -> list[Part]:
    """Open down the front. `tatters` is how ragged its foot is."""
    foot = [(x, -1 + 0.2 * x * x + tatters * (-1) ** index)
            for index, x in enumerate(np.linspace(0.3, 0.92, 7))]
    side = pillow([(0, 0.62), (0.06, 0.3), *foot, (0.66, 0.3), (0.52, 0.56), (0.25, 0.7)], colour,
                  0.2, 0, hem)
    back = pillow(symmetric([(0.5, -0.88), (0.2, 0.6)]), lining, 0.02, 0.08)
    return [back, *both_sides([embossed(side, folds, 0.09)])]


def _plate(colour: Point, trim: Point) -> list[Part]:
    breast = rounded(symmetric([(0, -0.42), (0.44, -0.25), (0.58, 0.35), (0.42, 0.74), (0, 0.52)]))
    return [metal(part) for part in (
        embossed(pillow(TORSO, colour, 0.2), lames, 0.06), pillow(breast, colour, 0.32, -0.1, trim),
        *both_sides([pillow(PAULDRON, colour, 0.2, -0.2, trim)]))]


def robe() -> list[Part]:
    return [*_gown((0.07, 0.13, 0.3), (0.1, 0.18, 0.38)),
            wire([(-0.33, 0), (0, -0.05), (0.33, 0)], 0.04, ROPE * 1.5, -0.25),
            bent([(0.05, -0.05), (0.2, -0.3), (0.12, -0.6)], 0.04, 0.04, ROPE * 1.5, -0.27)]


def cult_vestment() -> list[Part]:
    return [*_gown(VIOLET * 0.5, RED),
            *place(map(gold, bell_mark(0.06)), move((0, -0.28, -0.25)) @ scale(0.45))]


def starred_robe() -> list[Part]:
    stars = ((0, 0.12, 0.17), (-0.22, -0.4, 0.12), (0.25, -0.7, 0.14), (0.65, 0, 0.1),
             (-0.65, 0, 0.1), (-0.25, -0.82, 0.08))
    return [*_gown(BLUE * 0.35, GOLD),
            *(glow(emblem(star(size, 5, 0.45), (x, -0.26, z), GOLD * 0.7)) for x, z, size in stars)]


def padded_coat() -> list[Part]:
    return [*_coat((0.45, 0.36, 0.2), quilting, LONG_SLEEVE), *_belt(0.46, -0.28, LEATHER * 1.5)]


def leather_jerkin() -> list[Part]:
    laces = [wire([(-0.11, z), (0.11, z - 0.14)], 0.02, BONE, -0.31) for z in (0.48, 0.28, 0.08)]
    return [mottle(pillow(TORSO, HIDE * 1.3, 0.3, 0, LEATHER * 1.2), 5).made_of("skin"),
            wire([(0, 0.5), (0, -0.8)], 0.02, SOOT, -0.29), *both_sides(laces),
            *_belt(0.46, -0.28, LEATHER)]


def brigandine() -> list[Part]:
    rivets = [(x, z) for x in (-0.3, -0.1, 0.1, 0.3) for z in (-0.6, -0.05, 0.15, 0.35)]
    return [*_coat(RED * 0.55, lames, SHORT_SLEEVE, 0.4), *studs(rivets, -0.28, 0.045, GOLD),
            *_belt(0.46, -0.3, LEATHER)]


def ghoulhide_coat() -> list[Part]:
    hide = [blotch(part, (0.05, 0.08, 0.05), 3) for part in _coat((0.2, 0.3, 0.2), fur, LONG_SLEEVE,
                                                                  0.25)]
    ribs = [bent([(0.05, z), (0.3, z + 0.08), (0.42, z - 0.1)], 0.05, 0.025, BONE, -0.3)
            for z in (0.42, 0.22, 0.02)]
    return [*hide, *both_sides(ribs), *_belt(0.46, -0.32, SOOT * 8)]


def mail_shirt() -> list[Part]:
    return [*map(metal, _coat(BRIGHT_STEEL, links, SHORT_SLEEVE, 0.85)), *_belt(0.46, -0.28, HIDE)]


def scale_coat() -> list[Part]:
    return [*map(metal, _coat(BRONZE * 2.2, scales, SHORT_SLEEVE, 0.85)),
            *_belt(0.46, -0.28, LEATHER)]


def cuirass() -> list[Part]:
    return _plate(BRIGHT_STEEL, DARK_IRON)


def bell_plate() -> list[Part]:
    mark = [part.painted((0.03, 0.25, 0.2)) for part in bell_mark(0.06)]
    return [*_plate(GOLD * (0.9, 0.8, 0.7), (0.1, 0.4, 0.3)),
            *place(mark, move((0, -0.44, -0.08)) @ scale(0.45))]


def wool_cloak() -> list[Part]:
    colour = array((0.1, 0.2, 0.07))
    return [*_cape(colour, colour * 0.3), *_hood(colour), *studs([(0, 0.4)], -0.3, 0.08, GOLD)]


def grave_shroud() -> list[Part]:
    return [blotch(part, (0.12, 0.13, 0.08), 3, 0.3) for part in
            (*_cape(BONE * 0.9, BONE * 0.15, 0.17), *_hood(BONE * 0.9))]


def oilskin() -> list[Part]:
    colour = array((0.55, 0.36, 0.04))
    yoke = rounded(symmetric([(0, 0.2), (0.8, -0.05), (0.6, 0.6), (0.2, 0.8), (0, 0.62)]), 0.12)
    return [*(part.made_of("skin") for part in (*_cape(colour, colour * 0.15),
                                                pillow(yoke, colour, 0.14, -0.16))),
            *(box((0, -0.32, z), (0.22, 0.05, 0.06), LEATHER) for z in (0.32, 0.48))]


def wolf_pelt() -> list[Part]:
    grey = array((0.36, 0.34, 0.32))
    head = symmetric([(0, 0.12), (0.12, 0.16), (0.2, 0.45), (0.44, 0.62), (0.38, 1.18),
                      (0.16, 0.92), (0, 0.94)])
    pelt = [*_cape(grey * 0.8, LEATHER, 0.1), pillow(head, grey * 1.3, 0.2, -0.2)]
    return [*(embossed(part, fur, 0.05, 0.7) for part in pelt), ball((0, -0.34, 0.22), 0.09, SOOT),
            *both_sides([glow(ball((0.16, -0.38, 0.62), (0.07, 0.03, 0.04), (1, 0.6, 0.05)))])]


def heralds_cloak() -> list[Part]:
    collar = rounded(symmetric([(0, 0.42), (0.66, 0.28), (0.55, 0.75), (0.2, 0.85), (0, 0.62)]))
    return [*_cape(RED, BONE * 0.5, hem=GOLD), gem((0, -0.36, 0.45), 0.12, BLUE),
            embossed(pillow(collar, (0.8, 0.78, 0.7), 0.16, -0.16), fur, 0.03, 0.4),
            *(ball((x, -0.31, 0.55), (0.03, 0.03, 0.07), SOOT) for x in (-0.45, -0.26, 0.26, 0.45))]


def ferrymans_cloak() -> list[Part]:
    colour = array((0.025, 0.07, 0.1))
    return [*_cape(colour, ICE * 0.4, 0.13, ICE * 0.5), *_hood(colour * 1.5),
            *both_sides([glow(ball((0.09, -0.38, 0.74), 0.045, ICE)),
                         *studs([(0.13, 0.36)], -0.28, 0.09, DULL_STEEL * 2)])]


ICONS = {
    **named([robe, cult_vestment, starred_robe, padded_coat, leather_jerkin, brigandine,
             ghoulhide_coat, mail_shirt, scale_coat, cuirass, bell_plate, wool_cloak, grave_shroud,
             oilskin, wolf_pelt, heralds_cloak]),
    "ferrymans-cloak": artefact(ferrymans_cloak),
}
