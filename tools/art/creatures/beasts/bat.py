"""The cave bat: a pale snub face and great ears between leathern wings, one of them holed."""

import itertools
import math
from dataclasses import replace

import numpy as np

from creatures.anatomy import eye_sockets, glowing_eyes, teeth, toes
from creatures.beasts.flier import Flier
from creatures.beasts.hide import Fur, Hide
from kit.clay import Clay, egg, limb
from kit.model import Model, Socket
from kit.paint import mottle, stain
from kit.palette import BLOOD, BONE, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import loft, spike, tube
from kit.space import Array, aim, array, bezier, carry, length, mix, move, scale, turn

FUR, RUFF, MEMBRANE, VEINED, PALE = map(rgb, ("40343a", "b09878", "54343a", "9c5c52", "d4b4a4"))
HEAD = move((0, -0.12, 0.415)) @ scale(1.3)
EYE = (0.032, -0.05, 0.016)
SHOULDER, ELBOW, WRIST = array([(0.06, 0, 0.05), (0.22, 0, 0.07), (0.37, 0, 0.31)])
FINGER_TIPS = array([(0.72, 0, 0.27), (0.68, 0, 0.02), (0.48, 0, -0.13), (0.26, 0, -0.14)])
ANKLE = array((0.075, 0, -0.22))
BAT = Flier(chest=(0, 0, 0.29), neck=(0, -0.07, 0.38), jaw=carry(HEAD, (0, -0.01, -0.025)), lean=32,
            wing=[SHOULDER, ELBOW, WRIST], rump=(0, 0, -0.13), beats=5)


def trunk() -> list[Part]:
    clay = Clay(FUR, 0.04)
    clay.add(egg((0, 0, 0.02), (0.1, 0.08, 0.11)))
    clay.add(limb([(0, 0, -0.03), (0, 0, -0.14)], (0.07, 0.04)))
    hide = Hide(stain(clay.part(0.008, 200), (0, -0.08, 0.05), 0.13, RUFF * 0.6).on("body"))
    leg = [tube([(0.025, 0, -0.13), (0.08, -0.04, -0.16), ANKLE], (0.028, 0.018, 0.01), 5,
                [FUR, FUR, PALE * 0.5]),
           *place(toes((0, 0, 0), 0.075, 0.009, PALE * 0.5, BONE), move(ANKLE) @ turn(x=-15))]
    tail = tube(bezier([(0, 0, -0.14), (0, 0, -0.3), (0, 0.18, -0.34), (0, 0.2, -0.5)], 7),
                np.linspace(0.014, 0, 7), 4, VEINED)
    ruff = Fur(0.08, 0.024, (0, 0, -0.9), RUFF).over(hide, (0, 0, 0.08), (1, 1, 0.08), 56)
    belly = Fur(0.07, 0.022, (0, 0, -1.6), FUR * 2).over(hide, (0, 0, -0.08), (1, 1, 0.08), 30)
    return place([hide.part, *ruff, *belly, *attach(both_sides(leg), "legs"), tail.on("tail")],
                 BAT.frame)


def panel(first: Array, second: Array) -> Part:
    """Skin between two ribs: it billows, thins in the middle and sags from the trailing edge."""
    rows, colours = [], []
    for share in np.linspace(0, 1, 5):
        slack, row = math.sin(math.pi * share), mix(first, second, share)
        along = np.linspace(0, 1, len(row))[:, None]
        rows.append(row + slack * along * (0.2 * along * (row[0] - row[-1]) + (0, 0.03, 0)))
        colours.append(mix(MEMBRANE, VEINED, slack * along))
    return loft(rows[::-1], array(colours), closed=False)


def wings() -> list[Part]:
    fingers = [bezier([WRIST, mix(WRIST, tip, 0.5) + bow, tip], 5) for tip, bow in zip(
        FINGER_TIPS, array([(0.03, 0, 0.1), (0.07, 0, 0.06), (0.06, 0, 0.01), (0.03, 0, 0)]))]
    flank = array([WRIST, ELBOW, SHOULDER, (0.04, 0, -0.08), ANKLE])
    skin = [panel(*pair) for pair in itertools.pairwise([*fingers, flank])]
    arm = tube([SHOULDER, mix(SHOULDER, ELBOW, 0.4), ELBOW, mix(ELBOW, WRIST, 0.35),
                mix(ELBOW, WRIST, 0.85), WRIST, WRIST + (0.01, 0, 0.02)],
               (0.035, 0.03, 0.019, 0.021, 0.012, 0.021, 0), 5,
               [FUR, FUR, PALE * 0.4, PALE * 0.4, PALE * 0.5, PALE, PALE])
    thumb = tube(WRIST + array([(0, 0, 0), (-0.02, -0.01, 0.05), (-0.07, -0.03, 0.045)]),
                 (0.014, 0.011, 0), 4, BONE * 1.3)
    bones = [tube(finger, (0.011, 0.008, 0.011, 0.007, 0), 4, PALE * 0.65) for finger in fingers]
    return [holed(copy) for part in (*skin, arm, thumb, *bones) for copy in BAT.winged(part)]


def holed(part: Part) -> Part:
    """Without the skin near a spot on the right wing."""
    spot = carry(BAT.frame, (-0.53, 0.02, 0.05))
    kept = length(part.points[part.triangles].mean(1) - spot) > 0.052
    return replace(part, triangles=part.triangles[kept])


def ear() -> Part:
    rows = [[(-width, -0.012, height), (-0.65 * width, 0, height), (0, 0.7 * width, height),
             (0.65 * width, 0, height), (width, -0.012, height)]
            for width, height in ((0.018, 0), (0.036, 0.035), (0.034, 0.075), (0.016, 0.12),
                                  (0, 0.15))]
    colours = np.tile(array([PALE * 0.8, VEINED, BLOOD * 0.6, VEINED, PALE * 0.8]), (5, 1, 1))
    return loft(rows, colours, closed=False).placed(aim((0.036, 0, 0.025), (0.5, 0, 1)))


def head() -> list[Part]:
    clay = Clay(FUR * 1.5, 0.014)
    clay.add(egg((0, 0, 0.005), (0.062, 0.06, 0.052)))
    clay.add(egg((0, -0.052, -0.012), (0.036, 0.036, 0.022)), colour=PALE)
    clay.add(limb([(0.012, -0.058, 0.022), (0.048, -0.036, 0.04)], 0.009), 0.008, PALE, pair=True)
    clay.add(egg((0, -0.084, 0), (0.02, 0.01, 0.016)), 0.006, PALE)
    clay.add(limb([(0, -0.084, 0.005), (0, -0.084, 0.04)], (0.009, 0.004)), 0.006, PALE)
    clay.carve(egg((0.009, -0.094, 0), (0.006, 0.012, 0.009)), 0.004, BLOOD * 0.3, pair=True)
    clay.carve(egg((0.035, -0.054, 0.016), (0.016, 0.015, 0.011)), 0.006, SOOT, pair=True)
    cheeks = [spike((0.045, 0, height), (0.095, 0.01, 2 * height - 0.01), 0.02, [FUR, RUFF], 3)
              for height in (0.005, -0.02)]
    upper = [clay.part(0.0028, 560), *both_sides([ear(), *cheeks]),
             *teeth([(0.007, -0.08, -0.024), (0.028, -0.08, -0.024), (0.03, -0.05, -0.026)],
                    (-0.014, -0.05, -0.018), 0.0075)]
    lower = [tube([(0, 0, -0.03), (0, -0.04, -0.058), (0, -0.068, -0.074), (0, -0.082, -0.076)],
                  (0.038, 0.026, 0.016, 0), 6, [FUR, FUR * 2, PALE, PALE]),
             tube([(0, -0.02, -0.02), (0, -0.05, -0.046), (0, -0.074, -0.062)], (0.034, 0.02, 0), 4,
                  [SOOT, BLOOD, BLOOD * 3]),
             *teeth([(0.009, -0.074, -0.066), (0.02, -0.055, -0.056)], (0.022, 0.016), 0.005)]
    eyes = glowing_eyes(EYE, (0.012, 0.01, 0.008), rgb("ff5030"), 24)
    return place(attach(upper, "head") + attach(lower, "jaw") + eyes, HEAD)


def model() -> Model:
    mouth = Socket(carry(HEAD, (0, -0.11, -0.045)), "head")
    return BAT.model([mottle(part, 22, 0.3) for part in (*trunk(), *wings(), *head())],
                     eye_sockets(HEAD, EYE) | {"hand": mouth})
