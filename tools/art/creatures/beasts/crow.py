"""The carrion crow: ragged blue-black plumage, a bare bone-pale beak and one white pinion."""

import math

import numpy as np

from creatures.anatomy import eye_sockets, glowing_eyes, toes
from creatures.beasts.flier import Flier
from creatures.beasts.hide import Fur, Hide
from kit.clay import Clay, egg, limb
from kit.model import Model, Socket
from kit.paint import mottle, stain
from kit.palette import BLOOD, BONE, SOOT, WHITE, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import polygons, tube
from kit.space import Point, aim, array, bezier, carry, mix, move, scale, turn

BLACK, SHEEN, ASH, BARE = map(rgb, ("363948", "6878a0", "a4a4ac", "c0b0a4"))
HEAD = move((0, -0.19, 0.53)) @ turn(x=10) @ scale(1.35)
EYE = (0.034, -0.038, 0.018)
SHOULDER, ELBOW, WRIST = array([(0.06, 0, 0.06), (0.2, 0, 0.13), (0.36, 0, 0.27)])
CROW = Flier(chest=(0, 0, 0.36), neck=(0, -0.11, 0.47), jaw=carry(HEAD, (0, -0.03, -0.015)),
             lean=40, wing=[SHOULDER, ELBOW, WRIST], rump=(0, 0, -0.13), beats=4)


def feather(root: Point, degrees: float, reach: float, width: float, tip: Point) -> Part:
    """On the chart, pointing `degrees` from +x towards the head. One vane has a notch."""
    outline = array([(0, 0, 0), (1, 0.5, 0.4), (0.85, 0.5, 0.84), (0, 0, 1), (-0.8, -0.1, 0.86),
                     (-0.3, -0.1, 0.66), (-1, -0.1, 0.7), (-0.9, -0.1, 0.3), (0, -0.3, 0.55)])
    edge = mix(BLACK, tip, 0.6)
    colours = [BLACK, edge, tip, tip, edge, BLACK, edge, BLACK, mix(BLACK, tip, 0.15)]
    vane = polygons(outline * (width, width * 0.6, reach),
                    [(index, (index + 1) % 8, 8) for index in range(8)], colours)
    angle = math.radians(degrees)
    return vane.placed(aim(root, (math.cos(angle), 0, math.sin(angle))))


def wing(white_pinion: bool) -> list[Part]:
    """On the chart. No two wings are ragged alike."""
    dice = np.random.default_rng(4 + white_pinion)
    edge = bezier([SHOULDER, ELBOW, WRIST], 8)
    parts = [tube([SHOULDER, ELBOW, WRIST, WRIST + (0.13, 0, 0.04)], (0.04, 0.028, 0.022, 0), 5,
                  [BLACK, BLACK, SHEEN * 0.5, BLACK])]
    for rank, degrees in enumerate(np.linspace(18, -62, 7)):
        white = white_pinion and rank == 2
        pinion = feather(WRIST + (0.035 - 0.006 * rank, 0, 0.005 - 0.008 * rank), degrees,
                         dice.uniform(0.32, 0.41), 0.034, mix(SHEEN, ASH, 0.6))
        parts += [pinion.painted(WHITE) if white else pinion,
                  feather(WRIST + (0, -0.012, 0), degrees - 4, 0.19, 0.028, ASH * 0.6)]
    for root, degrees in zip(edge, np.linspace(-92, -72, 8)):
        parts += [feather(root, degrees + dice.uniform(-4, 4),
                          dice.uniform(0.2, 0.29) + 0.25 * root[0], 0.032, SHEEN * 1.4),
                  feather(root + (0, -0.012, 0), degrees + 6, dice.uniform(0.14, 0.19), 0.03,
                          ASH * 0.6)]
    return parts


def trunk() -> list[Part]:
    clay = Clay(BLACK, 0.05)
    clay.add(egg((0, -0.01, 0), (0.1, 0.09, 0.15)))
    clay.add(limb([(0, 0, -0.2), (0, 0, -0.05), (0, -0.01, 0.19)], (0.03, 0.07, 0.06)))
    hide = Hide(stain(clay.part(0.01, 200), (0, -0.07, 0.1), 0.15, ASH * 0.4).on("body"))
    ankle = (0.06, -0.19, -0.17)
    leg = [tube([(0.05, -0.03, -0.06), (0.06, -0.09, -0.15), (0.06, -0.11, -0.16), ankle],
                (0.045, 0.022, 0.012, 0.011), 5, [BLACK, BLACK, BARE * 0.5, BARE * 0.7]),
           *place(toes((0, 0, 0), 0.1, 0.011, BARE * 0.7, BONE), move(ankle) @ turn(x=-10))]
    tail = [feather((0.008 * rank, 0, -0.15), 13 * rank - 90, reach, 0.034, SHEEN)
            for rank, reach in enumerate((0.27, 0.32, 0.22, 0.35, 0.33, 0.31, 0.24), -3)]
    hackles = Fur(0.11, 0.024, (0, 0, -1), ASH).over(hide, (0, 0, 0.14), (1, 1, 0.09), 46)
    down = Fur(0.1, 0.028, (0, 0, -2.2), SHEEN).over(hide, (0, 0, -0.05), (1, 1, 0.11), 44)
    return place([hide.part, *hackles, *down, *attach(both_sides(leg), "legs"),
                  *attach(tail, "tail")], CROW.frame)


def head() -> list[Part]:
    clay = Clay(BLACK * 1.4, 0.014)
    clay.add(egg((0, 0.005, 0.005), (0.052, 0.064, 0.052)))
    clay.add(egg((0, -0.04, 0.003), (0.036, 0.034, 0.034)), colour=BARE)
    clay.add(limb([(0.018, -0.058, 0.026), (0.044, -0.018, 0.04)], 0.009), 0.008, pair=True)
    clay.carve(egg((0.042, -0.042, 0.017), (0.013, 0.017, 0.012)), 0.006, SOOT, pair=True)
    skull = Hide(clay.part(0.003, 300).on("head"))
    ridge = [(0, -0.05, 0.008), (0, -0.085, 0.012), (0, -0.135, 0.006), (0, -0.18, -0.01),
             (0, -0.205, -0.04)]
    beak = tube(ridge, (0.032, 0.03, 0.024, 0.014, 0), 6,
                [BARE, BONE * 1.2, BONE * 1.4, BONE * 1.2, BLOOD * 2])
    nostril = tube([(0.02, -0.078, 0.022), (0.02, -0.09, 0.021), (0.016, -0.115, 0.017)],
                   (0, 0.006, 0), 4, SOOT)
    lower = [tube([(0, -0.03, -0.022), (0, -0.08, -0.038), (0, -0.13, -0.054), (0, -0.178, -0.07)],
                  (0.028, 0.02, 0.014, 0), 5, [BARE * 0.6, BONE, BONE * 1.2, BLOOD * 2]),
             tube([(0, -0.04, -0.01), (0, -0.08, -0.025), (0, -0.135, -0.04)], (0.024, 0.014, 0), 4,
                  BLOOD * 2)]
    crest = Fur(0.065, 0.015, (0, 1.1, 0.1), SHEEN).over(skull, (0, 0.03, 0.01), (1, 0.05, 1), 30)
    upper = [skull.part, beak.placed(scale((0.85, 1, 1))).creased(50), *both_sides([nostril])]
    eyes = glowing_eyes(EYE, (0.01, 0.012, 0.009), rgb("70d8ff"), 20)
    return place(attach(upper, "head") + crest + attach(lower, "jaw") + eyes, HEAD)


def model() -> Model:
    wings = [CROW.winged(part)[side] for side in (0, 1) for part in wing(white_pinion=side == 1)]
    mouth = Socket(carry(HEAD, (0, -0.2, -0.05)), "head")
    return CROW.model([mottle(part, 22, 0.3) for part in (*trunk(), *wings, *head())],
                      eye_sockets(HEAD, EYE) | {"hand": mouth})
