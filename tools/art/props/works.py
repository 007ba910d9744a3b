"""Hearths, and the machinery of the mine, the temple and the tower."""

import math

import numpy as np

from kit.model import Bone, Clip, Model, Socket
from kit.paint import stain, tint
from kit.palette import BLOOD, CLOTH, LEATHER, SOOT, STEEL, WHITE
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, box, lathe, loft, prism, spike, torus, tube
from kit.space import array, bezier, move, ramp, scale, turn
from props.finish import FLOOR, WALL, Mechanism, aged, refined
from props.oddments import BELL_PROFILE, coals, hoop
from props.stock import (UP, arc, boss, brass, gear, iron, patch, rectangle, rod, stone, strap,
                         stud, tablet, tiers, timber, upright, wood)
from props.waymarks import arch_stones

WHITE_HEAT = (1, 0.6, 0.12)
RED_HEAT = (0.6, 0.07, 0.005)


def _bricked(part: Part) -> Part:
    """In firebrick, sootier toward the top."""
    return tint(part, WHITE * 0.4, ramp(1, 3.5, part.points[:, 2])).made_of("firebrick").creased(30)


def _anvil() -> list[Part]:
    outline = [(-0.2, 0), (0.2, 0), (0.09, 0.09), (0.09, 0.17), (0.2, 0.23), (0.2, 0.33),
               (-0.34, 0.33), (-0.34, 0.27), (-0.09, 0.17), (-0.09, 0.09)]
    smithing = [iron(prism(outline, 0.18, WHITE)).creased(),
                iron(spike((0.19, 0, 0.26), (0.48, 0, 0.31), 0.07, WHITE, 6)),
                box((-0.07, 0, 0.332), (0.52, 0.16, 0.01), STEEL).made_of("metal"),
                box((-0.05, 0, 0.35), (0.3, 0.04, 0.02), RED_HEAT).made_of("glow")]
    return [wood(lathe([(0.32, 0), (0.27, 0.12), (0.27, 0.52), (0, 0.52)], 8, WHITE)),
            hoop(0.285, 0.42, 0.05, 8), *place(smithing, move((0, 0, 0.52)))]


def forge() -> Model:
    """The hearth is on the left and the anvil on the right."""
    hood = tiers(1.5, 1.2, [(0, 1.85), (0, 2.0), (0.33, 2.6), (0.33, 3.3)])
    hearth = [*map(_bricked, [tiers(1.5, 1.2, [(0, 0), (0, 0.72)]), hood,
                              box((0, 0.48, 1.3), (1.44, 0.2, 1.15), WHITE * 0.6)]),
              stone(tiers(1.6, 1.3, [(0, 0.72), (0, 0.86), (0.18, 0.86), (0.2, 0.8)]), 0.6),
              iron(tiers(1.56, 1.26, [(0, 1.8), (0, 1.92)])),
              *both_sides([rod((0.7, -0.55, 0.85), (0.7, -0.55, 1.85), 0.035)]),
              *place(coals(0.5, 16), move((0, -0.06, 0.83)) @ scale((1.15, 0.85, 1))),
              *(rod((x, -0.65, 1.85), (x + lean, -0.66, 1.35), 0.012, 3)
                for x, lean in ((-0.5, 0.04), (-0.46, -0.05), (-0.3, 0))),
              iron(box((-0.3, -0.66, 1.35), (0.16, 0.06, 0.07), WHITE))]
    bellows = [ball((0, 0, 0), (0.36, 0.22, 0.12), LEATHER * 1.6, 6),
               *(timber((-0.35, 0, 0), (0.5, 0, z), 0.3, 0.03, UP) for z in (-0.17, 0.2))]
    parts = [*place(hearth, move((-0.55, 0, 0))), *place(bellows, move((0.62, 0.38, 0.75))),
             timber((0.85, 0.38, 0), (0.85, 0.38, 0.62), 0.1, 0.1),
             *place(_anvil(), move((0.85, -0.3, 0)) @ turn(z=-15))]
    return Model(aged(parts, FLOOR), sockets={
        "flame": Socket((-0.55, -0.08, 0.95)), "flame-small-1": Socket((-0.88, -0.2, 0.92)),
        "flame-small-2": Socket((-0.22, -0.15, 0.92))})


def furnace() -> Model:
    stack = lathe([(1.15, 0), (1.15, 1.5), (1.0, 2.1), (0.6, 2.7), (0.5, 3.4), (0.6, 3.45),
                   (0.6, 3.6), (0.4, 3.6), (0, 3.3)], 10, WHITE)
    mouth = array([(-0.42, 0.45), (0.42, 0.45), *(arc(0.42, 0, 180, 7) + (0, 1.0))])
    fire = loft([upright(mouth, -1.17), upright(mouth * 0 + (0, 0.6), -1.17)],
                array([RED_HEAT, WHITE_HEAT]) * [[0.4], [1]]).made_of("glow")
    ring = arch_stones(0.42, 0.66, 1.0, 0.5, 5)
    ring += [*both_sides([tablet(rectangle(0.42, 0.45, 0.66, 1.0), 0.5)]),
             tablet(rectangle(-0.72, 0, 0.72, 0.45), 0.7)]
    blast = iron(tube(bezier([(0.9, 0, 1.9), (1.4, 0, 2.0), (1.3, 0, 1.2), (1.3, 0, 0)], 6), 0.11,
                      6, WHITE))
    parts = [_bricked(stack), fire, *both_sides([blast]),
             *place((stone(part, 0.45) for part in ring), move((0, -1.05, 0))),
             *(hoop(radius, height, 0.14, 10) for radius, height in ((1.14, 1.75), (0.62, 2.8))),
             *(rod((x, -1.26, 0.45), (x, -1.26, 1.4), 0.025) for x in (-0.27, -0.09, 0.09, 0.27)),
             *place(coals(0.3, 6), move((0, -1.24, 0.45)) @ scale((1.2, 0.45, 1)))]
    return Model(aged(parts, FLOOR), sockets={"flame": Socket((0, -1.22, 0.6))})


def sluice_wheel() -> Model:
    """The wheel stands well out, clear of the bulges of a rough wall."""
    axle = (0, -0.46, 1.3)
    frame = [iron(tablet(arc(0.24, 22.5, 337.5, 8) + (0, 1.3), 0.32)).placed(move((0, -0.16, 0))),
             rod((0, 0, 1.3), axle, 0.045),
             *both_sides([timber((0.3, -0.14, 0), (0.3, -0.14, 2.4), 0.14, 0.28, shade=0.6)]),
             *(strap((-0.38, -0.3, z), (0.38, -0.3, z), 0.1, 0.04) for z in (0.3, 2.1)),
             *(stud((x, -0.32, z), radius=0.03) for x in (-0.3, 0.3) for z in (0.3, 2.1))]
    spoke = [strap((0, 0, 0), (0, 0, 0.44), 0.05, 0.035),
             wood(lathe([(0.022, 0.46), (0.036, 0.57), (0, 0.61)], 5, WHITE), 1.1)]
    wheel = [torus(0.43, 0.04, CLOTH * 2.4, 14).placed(turn(x=90)).made_of("metal"),
             brass(boss([(0.1, -0.03), (0.09, 0.05), (0, 0.08)], (0, 0, 0))),
             *(part.placed(turn(y=60 * index)) for index in range(6) for part in spoke)]
    rack = [brass(strap((0, -0.25, 0), (0, -0.25, 1.9), 0.08, 0.04)),
            *(brass(box((0, -0.26, z), (0.15, 0.04, 0.04), WHITE))
              for z in np.arange(1.5, 1.9, 0.1))]
    return (Mechanism(frame, WALL).add("wheel", place(wheel, move(axle)), axle, swing=(0, 390, 0))
            .add("rack", rack, slide=(0, 0, 0.45)).model())


def hand_bell() -> Model:
    """Its clip swings and dies away, so the bell hangs still at either end."""
    pivot = (0, 0, 1.5)
    lyre = bezier([(0, 0, 0.92), (0.42, 0, 0.95), (0.2, 0, 1.35), (0.25, 0, 1.62)], 7)
    stand = [stone(lathe([(0.28, 0), (0.28, 0.08), (0.13, 0.18), (0.09, 0.8), (0.17, 0.88),
                          (0.17, 0.94), (0, 0.94)], 8, WHITE), 1.1).creased(30),
             *both_sides([iron(tube(lyre, 0.024, 4, WHITE)),
                          brass(ball(lyre[-1], 0.04, WHITE, 6))])]
    bell = brass(lathe([(0, 0.6), (0.42, 0.02), *BELL_PROFILE], 10, WHITE))
    hung = [bell.placed(move((0, 0, 1.15)) @ scale(0.33)),
            iron(ball((0, 0, 1.14), 0.035, WHITE, 6)),
            timber((-0.24, 0, 1.5), (0.24, 0, 1.5), 0.08, 0.07),
            tube([(0, 0, 1.13), (0, 0, 1.06), (0, 0, 0.99)], (0.008, 0.012, 0.03), 4, CLOTH * 3)]
    swinging = Clip(1, lambda share: {
        "bell": turn(x=60 * (1 - share) * math.sin(2 * math.tau * share))})
    return Model([*aged(stand, FLOOR), *attach(aged(hung), "bell")],
                 {"stand": Bone((0, 0, 0)), "bell": Bone(pivot, "stand")}, {"open": swinging})


def blade() -> Model:
    """A clock's hand ground to an edge. It lies edge up in its slot, 0.6 m into the floor.

    The game plays a trap's clip forwards and then backwards, so the clip only rises.
    """
    pivot = (-1.3, 0, -0.12)
    along = array((-1.3, -0.8, -0.3, 0.2, 0.7, 1.1, 1.42))
    edge = array((-0.04, -0.01, 0.03, 0.06, 0.06, -0.05, -0.5))
    back = array((-0.22, -0.24, -0.32, -0.45, -0.58, -0.46, -0.52))
    lines = ((edge, 0), (edge * 0.65 + back * 0.35, -0.03), (back, -0.03), (back, 0))
    cheek = loft([np.stack([along, np.full(7, y), heights], 1) for heights, y in lines[::-1]],
                 STEEL * array([[0.4], [0.55], [0.9], [2.4]]), closed=False).made_of("metal")
    cheek = stain(refined(cheek, 0.3), (0.6, 0, 0), (0.45, 1, 0.3), BLOOD, 0.7).creased(10)
    face = [cheek, brass(strap((-1.3, -0.03, -0.17), (0.7, -0.03, -0.42), 0.07))]
    slot = [patch(np.insert(rectangle(-1.48, -0.09, 1.48, 0.09), 2, 0.012, 1), SOOT * 0.3),
            *(brass(strap((-1.5, y, 0.015), (1.5, y, 0.015), 0.12, 0.04, UP))
              for y in (-0.15, 0.15)),
            *(stud((x, y, 0.035), UP, 0.03) for x in np.linspace(-1.4, 1.4, 6)
              for y in (-0.15, 0.15))]
    swung = [*face, *place(face, scale((1, -1, 1))),
             *place(gear(0.24, 8, 0.1, 3), move(pivot))]
    return Mechanism(slot, None).add("blade", swung, pivot, swing=(0, -52, 0)).model()
