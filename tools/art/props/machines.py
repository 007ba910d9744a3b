"""Traps and the machinery that the party works."""

import itertools

import numpy as np

from kit.clay import Clay, egg, limb
from kit.model import Model
from kit.paint import stain
from kit.palette import BLOOD, BONE, CLOTH, SOOT, STEEL, WHITE, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, chain, lathe, tube
from kit.space import Point, move, scale, turn
from props.finish import WALL, Mechanism, refined, still
from props.oddments import bell_mark, coals
from props.stock import (UP, arc, around, boss, brass, gear, iron, patch, rectangle, rod, stone,
                         strap, stud, tablet, tiers, timber)


def lever() -> Model:
    pivot = (0, -0.1, 1.3)
    shield = [(0, 0.96), (0.17, 1.06), (0.17, 1.54), (0, 1.64), (-0.17, 1.54), (-0.17, 1.06)]
    cheek = iron(tablet(arc(0.15, 0, 180, 6), 0.03, 0.008)).placed(
        move((0.045, -0.05, 1.3)) @ turn(x=90) @ turn(z=90))
    frame = [brass(tablet(shield, 0.06)).placed(move((0, -0.03, 0))), *both_sides([cheek]),
             rod((-0.085, -0.1, 1.3), (0.085, -0.1, 1.3), 0.025),
             *(stud((x, -0.06, z)) for x in (-0.11, 0.11) for z in (1.11, 1.49))]
    handle = [strap((0, 0, 0), (0, 0, 0.36), 0.04, 0.04),
              lathe([(0, 0.32), (0.036, 0.33), (0.028, 0.36), (0.038, 0.5)], 6, CLOTH * 3),
              brass(ball((0, 0, 0.53), 0.052, WHITE))]
    return Mechanism(frame, WALL).add("handle", place(handle, move(pivot) @ turn(x=30)), pivot,
                                      swing=(120, 0, 0)).model()


def _iron_kerb(width: float) -> list[Part]:
    edge = width / 2 - 0.05
    return around([strap((-edge - 0.05, edge, 0.025), (edge - 0.05, edge, 0.025), 0.1, 0.05, UP),
                   *(stud((x, edge, 0.05), UP, 0.028) for x in (-edge, 0))], 4)


def spike_trap() -> Model:
    plate = refined(stone(tiers(1.3, 1.3, [(0, 0), (0, 0.03)]), 0.7), 0.25)
    for centre, radius in (((0.2, -0.15, 0), 0.5), ((-0.35, 0.3, 0), 0.3)):
        plate = stain(plate, centre, radius, (0.4, 0.035, 0.025), 0.95)
    holes, spikes = [], []
    for x, y in itertools.product(np.linspace(-0.45, 0.45, 4), repeat=2):
        here = move((x, y, 0))
        holes += [iron(lathe([(0.085, 0.03), (0.062, 0.045)], 6, WHITE)).placed(here),
                  patch(np.insert(arc(0.064, 0, 300, 6), 2, 0.043, 1), SOOT).placed(here)]
        spikes.append(lathe([(0.042, -0.9), (0.036, -0.35), (0.02, -0.02), (0, 0.11)], 4,
                            [STEEL * 0.4, STEEL, BLOOD * 1.5, STEEL]).made_of("metal").placed(here))
    return Mechanism([plate, *holes, *_iron_kerb(1.4)], None).add(
        "spikes", spikes, slide=(0, 0, 0.9)).model()


def fire_trap() -> Model:
    pit = patch(np.insert(rectangle(-0.62, -0.62, 0.62, 0.62), 2, 0.006, 1), (0.03, 0.004, 0.002))
    embers = place(coals(0.6, 22), move((0, 0, 0.008)) @ scale((1, 1, 0.16)))
    bars = [strap((x, -0.6, 0.035), (x, 0.6, 0.035), 0.055, 0.03, UP)
            for x in np.linspace(-0.48, 0.48, 7)]
    bars += [strap((-0.6, y, 0.04), (0.6, y, 0.04), 0.06, 0.035, UP) for y in (-0.24, 0.24)]
    scorched = [stain(part, (0, 0, 0), 0.8, SOOT, 0.8) for part in bars]
    return still([pit.made_of("glow"), *embers, *scorched, *_iron_kerb(1.4)], None)


def dart_trap() -> Model:
    clay = Clay(WHITE, 0.04)
    clay.add(egg((0, 0, 1.36), (0.25, 0.15, 0.34)))
    clay.add(limb([(0.03, -0.14, 1.46), (0.19, -0.09, 1.55)], (0.04, 0.03)), pair=True)
    clay.add(limb([(0, -0.15, 1.45), (0, -0.19, 1.34)], (0.022, 0.045)), 0.02)
    clay.add(egg((0.14, -0.1, 1.3), 0.075), pair=True)
    clay.add(limb([(0.17, -0.05, 1.58), (0.27, -0.09, 1.68), (0.24, -0.1, 1.78)],
                  (0.055, 0.04, 0.012)), pair=True)
    clay.add(egg((0, -0.11, 1.19), (0.17, 0.075, 0.1)), 0.02)
    clay.carve(egg((0.1, -0.15, 1.43), (0.055, 0.06, 0.036)), 0.015, SOOT, pair=True)
    clay.carve(egg((0, -0.19, 1.2), (0.135, 0.07, 0.055)), 0.015, SOOT)
    pipes = [brass(boss([(0.032, 0), (0.032, 0.07), (0.02, 0.07)], (x, -0.11, 1.2), 6))
             for x in (-0.075, 0, 0.075)]
    back = tablet(arc(0.45, 22.5, 337.5, 8) + (0, 1.38), 0.06).placed(move((0, -0.03, 0)))
    return still([stone(clay.part(0.012, 460), 1).creased(180), stone(back, 0.7), *pipes], WALL)


def pressure_plate() -> Model:
    bed = stone(tiers(1.2, 1.2, [(0, 0), (0.015, 0.025), (0.08, 0.025), (0.085, 0.005)]), 0.6)
    plate = stone(tiers(0.98, 0.98, [(0, 0), (0, 0.03), (0.025, 0.045), (0.2, 0.045)], 0.06))
    ring = brass(lathe([(0.36, 0.045), (0.34, 0.052), (0.32, 0.045)], 16, WHITE))
    mark = place(bell_mark(0.03), move((0, -0.21, 0.044)) @ turn(x=-90) @ scale(0.42))
    return still([bed, plate, ring, *map(brass, mark)], None)


def lift() -> Model:
    deck = [timber((x, -1.4, -0.04), (x, 1.4, -0.04), 0.275, 0.05, UP)
            for x in np.linspace(-1.26, 1.26, 10)]
    under = box((0, 0, -0.15), (2.8, 2.8, 0.1), SOOT)
    corner = [timber((-1.5, 1.41, -0.15), (1.32, 1.41, -0.15), 0.3, 0.18, shade=0.6),
              timber((1.38, 1.38, 0), (1.38, 1.38, 1.15), 0.17, 0.17),
              iron(tiers(0.2, 0.2, [(0, 1.04), (0, 1.16), (0.06, 1.2)], 0.01)).placed(
                  move((1.38, 1.38, 0))),
              strap((1.38, 1.0, 0), (1.38, 1.34, 0.5), 0.06, facing=(1, 0, 0)),
              strap((1.0, 1.38, 0), (1.34, 1.38, 0.5), 0.06),
              *chain(np.linspace((1.38, 1.38, 1.17), (1.38, 1.38, 6.5), 15), 0.032, STEEL * 0.35)]
    return still([*deck, under, *around(corner, 4)], None)


def gears() -> Model:
    parts = [timber((x, -0.035, 0.5), (x, -0.035, 2.9), 0.16, 0.07, shade=0.5)
             for x in (-0.45, 0.7)]
    for x, z, radius, teeth, y in ((-0.45, 2.05, 0.75, 22, -0.11), (0.7, 1.68, 0.5, 14, -0.11),
                                   (0.7, 2.48, 0.36, 10, -0.11), (-0.45, 0.93, 0.43, 12, -0.11),
                                   (0.16, 1.0, 0.24, 8, -0.11), (-0.45, 2.05, 0.26, 8, -0.18)):
        wheel = gear(radius, teeth, 0.06, 6 if radius > 0.6 else 4)
        parts += place(map(iron, wheel) if radius < 0.3 else wheel, move((x, y, z)))
    bob = brass(boss([(0.17, 0), (0.12, 0.035), (0, 0.05)], (0.92, -0.18, 0.7), 10))
    parts += [strap((0.7, -0.18, 1.68), (0.92, -0.18, 0.7), 0.035), bob,
              strap((-0.45, -0.05, 1.0), (0.7, -0.05, 1.0), 0.1, 0.06)]
    return still(parts, WALL)


def _missile(reach: float, girth: float, feathers: Point) -> Model:
    tail, tip = reach / 2, -reach / 2
    shaft = tube([(0, tail, 0), (0, tip * 0.8, 0)], girth, 5, WOOD * 1.5)
    head = tube([(0, tip * 0.68, 0), (0, tip * 0.76, 0), (0, tip, 0)], (0, girth * 3.2, 0), 4,
                STEEL)
    vane = patch([(0, tail * 0.55, girth), (0, tail * 0.74, girth * 5), (0, tail, girth * 5),
                  (0, tail * 0.92, girth)], feathers)
    return Model([shaft, head.made_of("metal").creased(),
                  *(vane.placed(turn(y=angle)) for angle in (0, 120, 240))])


def arrow() -> Model:
    return _missile(0.8, 0.009, BONE)


def dart() -> Model:
    return _missile(0.3, 0.007, CLOTH * 3)
