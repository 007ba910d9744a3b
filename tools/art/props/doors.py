"""Doors and gates, each in a stone surround that fills its doorway."""

import itertools
from dataclasses import dataclass

import numpy as np

from kit.model import Bone, Clip, Model
from kit.palette import SOOT, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import box, prism, spike, torus
from kit.space import Array, array, move, scale, turn
from props.finish import Mechanism, refined
from props.oddments import bell_mark
from props.stock import (arc, boss, brass, gear, iron, patch, rectangle, rod, stone, strap, stud,
                         tablet, upright, wood)

DEPTH = 0.4
CARD_LIGHT = (0.2, 0.75, 1)


@dataclass(frozen=True)
class Doorway:
    """A round arch of `radius`, springing at `spring`, in a wall of `width` by `height`."""

    width: float
    height: float
    radius: float
    spring: float
    voussoirs: int

    def head(self, x: float) -> float:
        """The height of the opening at `x`."""
        return self.spring + float(np.sqrt(max(self.radius**2 - x**2, 0)))

    def strip(self, left: float, right: float, steps: int = 2) -> Array:
        """The outline of the opening between two verticals."""
        top = [(x, self.head(x) + 0.02) for x in np.linspace(right, left, steps)]
        return array([(left, 0.02), (right, 0.02), *top])

    def surround(self) -> list[Part]:
        edge, lift = self.width / 2, (0, self.spring)
        levels = np.linspace(0, self.spring - 0.14, 5)
        jamb = [tablet(rectangle(self.radius, low, edge, high), DEPTH - 0.02 * (index % 2))
                for index, (low, high) in enumerate(itertools.pairwise(levels))]
        jamb.append(tablet(rectangle(self.radius - 0.03, levels[-1], edge, self.spring), DEPTH))
        stones = both_sides(jamb)
        angles = np.linspace(0, 180, self.voussoirs + 1)
        for index, (start, end) in enumerate(itertools.pairwise(angles)):
            proud = 0.035 * (index == self.voussoirs // 2)
            outer = arc(edge + proud * 2, start, end, 2)
            wedge = np.concatenate([outer, arc(self.radius - proud, end, start, 2)]) + lift
            stones.append(tablet(np.minimum(wedge, (edge, self.height)),
                                 DEPTH - 0.01 * (not proud)))
        inner = arc(self.radius + 0.05, 90, 0, 6) + lift
        filling = prism([(edge, self.spring), (edge, self.height), (0, self.height), *inner],
                        DEPTH - 0.06, WHITE).made_of("brick")
        return [*map(stone, stones), *both_sides([filling])]


SINGLE = Doorway(1.5, 2.6, 0.57, 1.78, 7)
DOUBLE = Doorway(3.0, 3.2, 1.24, 1.7, 11)


def _both_faces(parts: list[Part]) -> list[Part]:
    return parts + place(parts, scale((1, -1, 1)))


def _hinged(leaf: list[Part]) -> Model:
    setback = 0.11
    return Mechanism(SINGLE.surround()).add(
        "leaf", place(leaf, move((0, setback, 0))), (0.03 - SINGLE.radius, setback, 0),
        swing=(0, 0, 90)).model()


def door() -> Model:
    edges = np.linspace(-SINGLE.radius, SINGLE.radius, 7)
    boards = [wood(prism(SINGLE.strip(left, right), 0.07 + 0.012 * (index % 2),
                         WHITE)) for index, (left, right) in enumerate(itertools.pairwise(edges))]
    hinge = [(-0.57, -0.055), (0.26, -0.03), (0.33, -0.085), (0.5, 0), (0.33, 0.085), (0.26, 0.03),
             (-0.57, 0.055)]
    bands, fittings = [], []
    for height in (0.42, 1.72):
        bands.append(iron(prism(hinge, 0.105, WHITE).placed(move((0, 0, height)))))
        fittings += [stud((x, -0.052, height)) for x in (-0.47, -0.27, -0.07, 0.13, 0.35)]
    fittings += [stud((x, -0.037, height), radius=0.02) for x in edges[:-1] + 0.095
                 for height in (0.14, 0.8, 1.38)]
    fittings += [iron(boss([(0.075, 0), (0.03, 0.02), (0, 0.045)], (0.36, -0.04, 1.15), 6)),
                 brass(torus(0.075, 0.013, WHITE, 8, 3)).creased(180).placed(
                     move((0.36, -0.075, 1.08)) @ turn(x=80))]
    return _hinged([*boards, *bands, *_both_faces(fittings)])


def cell_door() -> Model:
    bars = [rod((x, 0, 0.03), (x, 0, SINGLE.head(x)), 0.019) for x in np.linspace(-0.52, 0.52, 8)]
    rails = [strap((-0.56, 0, height), (0.56, 0, height), 0.07, 0.055)
             for height in (0.16, 1.08, 1.84)]
    face = [stud((x, -0.027, height), radius=0.018) for x in np.linspace(-0.52, 0.52, 8)
            for height in (1.08, 1.84)]
    keyhole = (array([(0.385, 1.02), (0.425, 1.02), (0.405, 1.11)]),
               arc(0.02, 0, 300, 6) + (0.405, 1.1))
    face += [patch(upright(outline, -0.053), SOOT) for outline in keyhole]
    lock = iron(tablet(rectangle(0.29, 0.95, 0.53, 1.21), 0.1, 0.015))
    return _hinged([*bars, *rails, lock, *_both_faces(face)])


def portcullis() -> Model:
    grille = []
    levels = np.arange(0.5, 2.8, 0.44)
    for x in np.linspace(-1.08, 1.08, 8):
        grille += [strap((x, 0, 0.24), (x, 0, DOUBLE.head(x) + 0.1), 0.065, 0.05),
                   iron(spike((x, 0, 0.26), (x, 0, 0), 0.06, WHITE))]
        grille += [stud((x, -0.04, level), radius=0.03) for level in levels[:4]]
    grille += [strap((-1.27, 0, level), (1.27, 0, level), 0.07, 0.08) for level in levels]
    return Mechanism(DOUBLE.surround()).add("grille", grille, slide=(0, 0, 2.45)).model()


def _card_lock() -> list[Part]:
    """A dial on the meeting edge, with the slot at hand height."""
    dial = brass(boss([(0.3, 0), (0.28, 0.06), (0.23, 0.06), (0.21, 0.035), (0, 0.035)],
                      (0, -0.06, 1.35), 12))
    lamps = [patch(upright(arc(0.018, 0, 270, 4) + spot + (0, 1.35), -0.123), CARD_LIGHT)
             for spot in arc(0.255, 0, 330, 12)]
    slot = patch(upright(rectangle(-0.13, 1.262, 0.13, 1.298), -0.128), CARD_LIGHT)
    mark = place(bell_mark(0.1), move((0, -0.1, 1.36)) @ scale(0.16))
    return [dial, iron(box((0, -0.1, 1.28), (0.32, 0.05, 0.09), WHITE)), *map(iron, mark),
            *(part.made_of("glow") for part in (slot, *lamps))]


def clockwork_door() -> Model:
    mechanism = Mechanism(DOUBLE.surround())
    plate = prism(DOUBLE.strip(0, DOUBLE.radius + 0.02, 6), 0.1, WHITE * 0.85).made_of("iron")
    bands = [brass(strap((0.05, 0, 0), (0.05, 0, 2.94), 0.1, 0.14))]
    bands += [brass(strap((0.1, 0, height), (1.25, 0, height), 0.11, 0.13))
              for height in (0.1, 1.35)]
    studs = [stud((x, -0.065, height), radius=0.028) for x in (0.45, 0.7, 0.95, 1.15)
             for height in (0.1, 1.35)]
    leaf = [plate, *bands, *_both_faces(studs)]
    for name, side in (("right", 1), ("left", -1)):
        lock = _both_faces(_card_lock()) if side > 0 else []
        mechanism.add(name, place(leaf, scale((side, 1, 1))) + lock,
                      slide=(side * (1.42 if lock else 1.16), 0, 0))
        for x, z, radius, teeth, spin in ((0.62, 1.98, 0.46, 10, 200), (0.66, 0.72, 0.4, 8, -240)):
            axle = (side * x, -0.085, z)
            mechanism.add(f"{name}-wheel-{teeth}", place(gear(radius, teeth, spokes=4), move(axle)),
                          axle, swing=(0, side * spin, 0), parent=name)
    return mechanism.model()


def secret_wall() -> Model:
    """Unshaded and square-edged, to pass for the wall around it."""
    size = (SINGLE.width, DEPTH, SINGLE.height)
    slab = refined(box((0, 0, SINGLE.height / 2), size, WHITE).made_of("brick-cracked"))
    sinking = Clip(1, lambda share: {"slab": move((0, 0, (0.02 - SINGLE.height) * share))})
    return Model([slab], {"slab": Bone((0, 0, 0))}, {"open": sinking})
