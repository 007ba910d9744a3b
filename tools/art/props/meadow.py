"""What grows in the open, and what digs there."""

import numpy as np

from kit.model import Model
from kit.paint import roughen
from kit.palette import SOOT, WHITE, rgb
from kit.part import Part, place
from kit.shapes import lathe, loft, spike, tube
from kit.space import Array, Point, array, bezier, move, scale, turn
from props.finish import Mechanism, still
from props.houses import THATCH, thatched_round
from props.oddments import long_bone, pebble, skull
from props.stock import arc, patch, stone, timber

GOLDEN_TURN = 137.5
LEAF = rgb("548044")
BLADE = rgb("5f7834")
BARK = rgb("4c3826")
SOIL = WHITE


def _leaf(reach: float, height: float, width: float, colour: Array) -> Part:
    """Arches from the origin along x."""
    spine = bezier([(0, 0, 0), (reach * 0.3, 0, height * 1.4), (reach, 0, height * 0.8)], 4)
    rows = [[point + (0, side * width * share, 0) for side in (1, -1)]
            for point, share in zip(spine, (0.15, 0.8, 1, 0))]
    return loft(rows, np.outer((0.5, 0.8, 1, 1.2), colour), closed=False)


def _bloom(centre: Point, radius: float, colour: Point) -> Part:
    """Five petals in a shallow cup."""
    rim = np.insert(arc(radius, 0, 324, 10) * np.tile((1, 0.5), 5)[:, None], 2, radius * 0.5, 1)
    return loft([rim, rim * 0], [colour, rgb("f0c040")]).placed(move(centre))


def herb() -> Model:
    """As it opens all but the cut stalks sinks out of sight."""
    dice = np.random.default_rng(7)
    stub = [lathe([(0.3, -0.06), (0.18, 0.04), (0, 0.06)], 8, SOIL).made_of("earth")]
    plant = [_leaf(0.52 - 0.018 * index, 0.14 + 0.025 * index, 0.075, LEAF * dice.uniform(0.8, 1.2))
             .placed(turn(z=GOLDEN_TURN * index)) for index in range(13)]
    for index in range(6):
        here = turn(z=GOLDEN_TURN * index)
        tip = array((0.26 - 0.04 * index, 0, 0.55 + 0.055 * index))
        stub += place([tube([(0.06, 0, 0), (0.09, 0, 0.15), (0.092, 0, 0.155)], (0.018, 0.016, 0),
                            4, [LEAF * 0.5, LEAF, WHITE * 0.7]),
                       _leaf(0.2, 0.07, 0.03, LEAF * 0.6)], here)
        flower = _bloom((0, 0, 0), 0.1, rgb("8848c8")).made_of("glow")
        plant += place([tube(bezier([(0.06, 0, 0), (0.06, 0, 0.5), tip], 3), 0.011, 3, LEAF),
                        flower.placed(move(tip) @ turn(y=50))], here)
    return Mechanism(stub).add("plant", plant, slide=(0, 0, -1.1)).model()


def _tuft(dice: np.random.Generator, blades: int, spread: float) -> list[Part]:
    parts = []
    for _ in range(blades):
        height, colour = dice.uniform(0.2, 0.45), BLADE * dice.uniform(0.7, 1.4)
        blade = patch([(-0.03, 0, -0.08), (0.03, 0, -0.08), (0, height * 0.6, height)],
                      array([colour * 0.7, colour * 0.7, colour * 1.5]))
        parts.append(blade.placed(move((*dice.normal(size=2) * spread, 0))
                                  @ turn(z=dice.uniform(0, 360))))
    return parts


def tussock() -> Model:
    return Model(_tuft(np.random.default_rng(1), 44, 0.2))


def wildflowers() -> Model:
    dice = np.random.default_rng(2)
    blooms = [_bloom((0, 0, 0), 0.06, rgb(("f4f0e0", "e8c848", "d85840")[index % 3]))
              .placed(move((*dice.normal(size=2) * 0.22, dice.uniform(0.2, 0.36)))
                      @ turn(y=35, z=GOLDEN_TURN * index)) for index in range(8)]
    return Model([*_tuft(dice, 40, 0.24), *blooms])


def haystack() -> Model:
    profile = [(1.15, -0.3), (1.3, 0.5), (1.2, 1.1), (1.36, 1.05), (1, 1.8), (0.5, 2.35), (0, 2.6)]
    heap = roughen(lathe(profile, 14, np.outer((0.6, 0.9, 0.45, 1, 1, 1, 0.9), THATCH)), 2, 0.12)
    return still([thatched_round(heap),
                  timber((0, 0, 2.3), (0.06, 0, 3.2), 0.07, 0.07)])


def burrow() -> Model:
    """A bank has no holes, so the mouth is a hood of earth round a black throat."""
    dice = np.random.default_rng(5)

    def arch(radius: float, y: float, squash: float = 1) -> Array:
        return np.insert(arc(radius, 192, -12, 13) * (1, squash), 1, y, 1)

    mouth = loft([arch(0.45, -0.1), arch(0.72, -1), arch(0.9, -1.2), arch(1.35, -1, 0.88)],
                 np.outer((0.02, 0.25, 1, 1), SOIL), closed=False).made_of("earth")
    turf = loft([arch(1.3, -1.05, 0.9), arch(1.75, -0.5, 0.85), arch(1.9, 0.3, 0.82),
                 arch(1.5, 1.1, 0.75), arch(0, 1.8)], WHITE * 0.9, closed=False).made_of("grass")
    throat = patch(arch(0.7, -0.55), SOOT * 0.05).made_of("glow")
    spoil = lathe([(1, -0.1), (0.6, 0.08), (0, 0.12)], 10, SOIL).made_of("earth")
    roots = [spike((x, -1.12, 0.95 - x * x * 0.6), (x + 0.05, -1.2, dice.uniform(0.4, 0.62)),
                   0.03, BARK * 2) for x in (-0.42, -0.2, 0.12, 0.36)]
    stones = [stone(pebble((x, -1.1, z), dice.uniform(0.14, 0.24, 3), dice), 0.7).creased()
              for x, z in ((-1.05, 0.1), (-1.4, 0.05), (-0.95, 0.5), (1.05, 0.1), (1.25, 0.4))]
    return still([roughen(mouth, 2.5, 0.1), roughen(turf, 1.5, 0.14), throat, *roots, *stones,
                  spoil.placed(move((0, -1.4, 0)) @ scale((1.5, 1.3, 1))),
                  *place(_tuft(dice, 40, 0.3), move((0.1, -0.5, 1.38))),
                  *place(skull(), move((0.6, -1.6, 0.08)) @ turn(x=-15, z=-25)),
                  long_bone((-0.6, -1.7, 0.12), (-0.25, -2, 0.12)),
                  long_bone((0.1, -1.5, 0.14), (0.3, -1.9, 0.12))])
