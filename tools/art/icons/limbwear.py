"""Gloves, fingers upwards, and pairs of boots seen from the side."""

import numpy as np

from icons.fittings import (BLUE, BRIGHT_STEEL, DULL_STEEL, EMBER, GOLD, GREEN, HIDE, RED, VIOLET,
                            artefact, emblem, gem, glow, hoop, metal, named, star, studs, wire)
from icons.relief import embossed, fur, lames, pillow, quilting, rounded
from kit.paint import mottle
from kit.palette import BONE, LEATHER
from kit.part import Part, place
from kit.shapes import ball, tube
from kit.space import Point, array, move

#: From knuckle to tip, the thumb first.
FINGERS = np.array([[(-0.2, -0.15), (-0.62, 0.25)], [(-0.22, 0.2), (-0.32, 0.8)],
                    [(-0.04, 0.25), (-0.05, 0.92)], [(0.13, 0.22), (0.21, 0.84)],
                    [(0.27, 0.12), (0.45, 0.62)]])
PALM = rounded([(-0.26, -0.5), (0.28, -0.5), (0.42, 0.34), (-0.38, 0.4)], 0.15)
CUFF = rounded([(-0.44, -0.92), (0.46, -0.92), (0.3, -0.36), (-0.28, -0.36)], 0.1)
SKIN = (0.6, 0.33, 0.2)


def _glove(colour: Point, cuff: Point, hem: Point, tips: Point | None = None) -> list[Part]:
    ends = colour if tips is None else tips
    fingers = [part for root, tip in FINGERS for part in (
        wire([root, (root + tip) / 2], 0.11, colour, -0.04), wire([root, tip], 0.095, ends, -0.04),
        ball((tip[0], -0.04, tip[1]), 0.095, ends, 12))]
    return [pillow(PALM, colour, 0.16, -0.04), *fingers, pillow(CUFF, cuff, 0.14, -0.1, hem)]


def _boot(colour: Point, height: float, toe: float = -0.5) -> Part:
    """`toe` is how high its tip stands."""
    return pillow(rounded([(-0.52, -0.8), (0.72, -0.8), (0.85, toe), (0.5, -0.45), (0.08, -0.22),
                           (0.14, height), (-0.56, height), (-0.46, -0.3)], 0.18), colour, 0.22)


def _top(height: float, colour: Point) -> Part:
    return pillow(rounded([(-0.6, height - 0.28), (0.18, height - 0.28), (0.24, height + 0.04),
                           (-0.66, height + 0.04)], 0.12), colour, 0.12, -0.16)


def _sole(colour: Point) -> Part:
    return pillow(rounded([(-0.55, -0.94), (-0.15, -0.94), (-0.1, -0.84), (0.1, -0.88),
                           (0.8, -0.88), (0.8, -0.74), (-0.55, -0.74)], 0.1), colour, 0.06, -0.14)


def _pair(boot: list[Part]) -> list[Part]:
    behind = [part.painted(part.colours * 0.55) for part in boot]
    return [*place(behind, move((0.36, 0.5, 0.16))), *boot]


def fists() -> list[Part]:
    curled = [ball((x, -0.2, 0.22 - abs(x) * 0.2), (0.105, 0.14, 0.24), SKIN, 14)
              for x in (-0.26, -0.06, 0.14, 0.33)]
    thumb = [wire([(-0.38, -0.12), (0.05, -0.08)], 0.11, SKIN, -0.3),
             *(ball((x, -0.3, -0.1), 0.115, SKIN, 12) for x in (-0.38, 0.05))]
    return [pillow(PALM, SKIN, 0.2), *curled, *thumb,
            embossed(pillow(CUFF * (0.8, 0.85), BONE * 0.8, 0.14, -0.1), lames)]


def leather_gloves() -> list[Part]:
    return _glove(HIDE * 1.4, HIDE, LEATHER)


def archers_gloves() -> list[Part]:
    laces = [wire([(-0.2, z), (0.2, z - 0.12)], 0.025, BONE, -0.25) for z in (-0.5, -0.68)]
    return [*_glove(GREEN * 0.5, HIDE, LEATHER, SKIN), *laces]


def picklocks_gloves() -> list[Part]:
    picks = [metal(wire([(x, -0.8), (x, -0.15), (x + 0.08, -0.08)], 0.025, GOLD, -0.26))
             for x in (-0.12, 0.1)]
    return [*_glove((0.06, 0.06, 0.08), (0.09, 0.09, 0.12), DULL_STEEL * 0.5, SKIN), *picks]


def gauntlets() -> list[Part]:
    return [*(metal(embossed(part, lames, 0.04)) for part in
              _glove(BRIGHT_STEEL, BRIGHT_STEEL, GOLD)), *studs(FINGERS[1:, 0], -0.18, 0.07, GOLD)]


def silk_gloves() -> list[Part]:
    return [*_glove((0.7, 0.68, 0.75), VIOLET, GOLD), gem((0.02, -0.2, -0.02), 0.13, VIOLET)]


def hand_of_glory() -> list[Part]:
    flame = rounded([(0, 0.4), (0, 0.4), (0.13, 0.05), (0, -0.06), (-0.13, 0.05)])
    return [*(mottle(part, 7, 0.8) for part in _glove((0.32, 0.33, 0.2), BONE * 0.7, LEATHER)),
            *(glow(emblem(flame * size, (x, -0.15 / size, z + 0.1), colour))
              for x, z in FINGERS[:, 1]
              for size, colour in ((1, EMBER), (0.5, array((1, 0.85, 0.3)))))]


def hobnailed_boots() -> list[Part]:
    return _pair([mottle(_boot(HIDE * 1.2, 0.45), 5), _top(0.45, HIDE * 1.8), _sole(LEATHER),
                  *studs([(x, -0.82) for x in np.linspace(-0.42, 0.68, 6)], -0.2, 0.045,
                         BRIGHT_STEEL)])


def felt_slippers() -> list[Part]:
    return _pair([embossed(_boot(RED * 0.7, -0.05, -0.2), quilting, 0.02, 0.3),
                  embossed(_top(0, BONE), fur), *studs([(0.8, -0.26)], -0.05, 0.09, GOLD)])


def waders() -> list[Part]:
    rubber = array((0.07, 0.17, 0.12))
    return _pair([_boot(rubber, 1).made_of("skin"), _top(1, rubber * 2), _sole((0.4, 0.3, 0.08))])


def sabatons() -> list[Part]:
    return _pair([metal(embossed(_boot(BRIGHT_STEEL, 0.7, -0.72), lames, 0.05)),
                  metal(_top(0.7, DULL_STEEL)), *studs([(-0.2, -0.4)], -0.18, 0.12, GOLD)])


def spring_heels() -> list[Part]:
    turns = np.linspace(0, 6 * np.pi, 48)
    coil = tube(np.stack([0.22 * np.cos(turns) - 0.25, 0.22 * np.sin(turns), -0.8 - turns / 38], 1),
                0.04, 6, GOLD)
    return _pair([_boot(HIDE * (1.3, 0.7, 0.6), 0.3), _top(0.3, LEATHER), metal(coil),
                  hoop((-0.2, -0.22, -0.3), 0.11, 0.035, GOLD)])


def steeplejacks_boots() -> list[Part]:
    wing = rounded([(-0.2, -0.3), (-0.3, 0.15), (-1.1, 0.6), (-1.1, 0.6), (-0.82, 0.2),
                    (-1.05, 0.2), (-0.72, -0.05), (-0.9, -0.1)], 0.15)
    return _pair([_boot(BLUE * 0.7, 0.6), metal(_top(0.6, GOLD)), metal(_sole(GOLD)),
                  pillow(wing, (0.85, 0.85, 0.8), 0.06, -0.26),
                  metal(emblem(star(0.16, 6, 0.6), (-0.22, -0.34, -0.22), GOLD))])


ICONS = {
    **named([fists, leather_gloves, archers_gloves, picklocks_gloves, gauntlets, silk_gloves], 16),
    **named([hobnailed_boots, felt_slippers, waders, sabatons, spring_heels]),
    "hand-of-glory": artefact(hand_of_glory),
    "steeplejacks-boots": artefact(steeplejacks_boots),
}
