"""The crucible's furnace, mask and tools."""

import numpy as np

from creatures.anatomy import glowing_eyes
from creatures.clockwork.stock import (DARK, ENAMEL, FIRE, GILT, WHITE_HEAT, boss, gear, hoop,
                                       lamp, metal, rivet, strut, turned)
from kit.clay import Clay, egg, limb
from kit.paint import stain, tint
from kit.palette import BRASS, BRONZE, RUST, SOOT, STEEL
from kit.part import Part, attach, both_sides, place
from kit.shapes import box, lathe, tube
from kit.space import array, circle, move, ramp, scale, turn

HEAD = move((0, -0.6, 2.64)) @ scale(3.6)
EYE = (0.034, -0.068, 0.006)
GRATE, WHEEL, COG = array((0, -0.86, 1.72)), (0, 0.88, 1.95), (0.7, 0.56, 2.55)
LADLE_REACH = 0.8
EMBERS = [FIRE * 0.25, FIRE, WHITE_HEAT]


def chimney(height: float, girth: float) -> list[Part]:
    flue = turned([(1.35, 0), (1, 0.2), (0.9, height - 0.3), (0.9, height - 0.1), (1.2, height),
                   (0.95, height), (0.85, height - 0.06)], 8,
                  [BRASS, DARK, DARK, DARK, GILT, SOOT, SOOT])
    flame = lathe([(0.75, height - 0.05), (0.6, height + 0.05), (0, height + 0.14)], 5,
                  EMBERS[::-1])
    return place([flue, flame.made_of("glow")], scale((girth, girth, 1))) + [
        hoop(girth, 0.5 * height, 0.04, 8)]


def furnace() -> list[Part]:
    pot = turned([(0.45, 1.1), (0.76, 1.28), (0.93, 1.6), (0.97, 1.95), (0.9, 2.28), (0.68, 2.55),
                  (0.3, 2.7), (0, 2.72)], 16, DARK)
    pot = stain(pot, GRATE + (0, 0, 0.1), 1, RUST * 1.2, 0.7)
    studs = [rivet(spot, spot * (1, 1, 0), 0.045) for height, radius in ((2.14, 0.93), (1.45, 0.85))
             for spot in circle(radius, 16, height)]
    shell = place([pot, hoop(0.9, 2.28, 0.065, 16), hoop(0.77, 1.29, 0.065, 16), *studs],
                  scale((1, 0.84, 1)))
    mouth = boss(GRATE, [(0.62, -0.35), (0.58, 0.03), (0.53, 0.07), (0.47, 0.03), (0.46, -0.02),
                         (0, -0.02)], 14, [DARK, BRASS, GILT, BRASS, SOOT, SOOT])
    fire = boss(GRATE, [(0.46, -0.01), (0.32, 0.01), (0, 0.03)], 14, EMBERS).made_of("glow")
    bars = [strut((x, -0.07, -reach), (x, -0.07, reach), (0.03, 0.048, 0.03), DARK * 0.5, 4)
            for x in np.linspace(-0.34, 0.34, 5) for reach in [(0.5**2 - x**2)**0.5]]
    bars += [strut((-0.46, -0.08, z), (0.46, -0.08, z), (0.03, 0.04, 0.03), DARK * 0.5, 4)
             for z in (-0.22, 0.22)]
    flues = [*place(chimney(0.82, 0.18), move((-0.6, 0.12, 2.35)) @ turn(y=-9)),
             *place(chimney(0.68, 0.14), move((0.64, 0.05, 2.35)) @ turn(y=14)),
             *place(chimney(0.58, 0.1), move((0.3, 0.3, 2.55)) @ turn(y=5))]
    pelvis = turned([(0, 0.8), (0.4, 0.9), (0.56, 1.1), (0.4, 1.3)], 8, DARK)
    return [*attach([*shell, mouth, *(part for part in flues if part.material != "glow")], "chest"),
            fire.on("fire"), *(part.on("flames") for part in flues if part.material == "glow"),
            *attach(place(bars, move(GRATE)), "grate"), pelvis.on("hips"),
            *attach(place(gear(0.66, 14, spokes=5, bore=0.62), move(WHEEL)), "wheel"),
            *attach(place(gear(0.5, 11, GILT), move(COG)), "cog")]


def head() -> list[Part]:
    mask = Clay(ENAMEL, 0.012)
    mask.add(egg((0, 0, 0), (0.086, 0.078, 0.074)))
    mask.add(limb([(0.006, -0.08, 0.014), (0.04, -0.072, 0.03), (0.072, -0.044, 0.036)], 0.013),
             0.005, pair=True)
    mask.add(egg((0.055, -0.052, -0.026), (0.028, 0.024, 0.02)), 0.006, pair=True)
    mask.carve(egg((0.035, -0.084, 0.003), (0.024, 0.028, 0.013)), 0.004, SOOT, pair=True)
    mask.add(limb([(0, -0.08, 0.006), (0, -0.092, -0.02)], (0.008, 0.016)), 0.005)
    mask.carve(egg((0, -0.07, -0.066), (0.058, 0.05, 0.026)), 0.004, SOOT)
    face = mask.part(0.003, 380)
    face = stain(face, (0.036, -0.07, 0.004), (0.04, 0.05, 0.024), SOOT, 0.95, pair=True)
    face = tint(face, RUST, 0.6 * ramp(-0.02, -0.06, face.points[:, 2]))
    lid = turned([(0.07, 0.04), (0.108, 0.036), (0.1, 0.052), (0.06, 0.088), (0.014, 0.098),
                  (0.022, 0.118), (0, 0.13)], 10, [SOOT, GILT, DARK, DARK, DARK, GILT, GILT])
    jaw = [metal(box((0, -0.04, -0.092), (0.15, 0.12, 0.036), DARK, 0.012)),
           *(strut((x, -0.092, -0.08), (x, -0.094, -0.046 + 0.3 * abs(x)), (0.011, 0), GILT, 4)
             for x in np.linspace(-0.06, 0.06, 5))]
    throat = lamp((0, -0.045, -0.062), (0.054, 0.03, 0.02), FIRE, 8).on("eyes")
    return place([*attach([face, lid], "head"), *attach(jaw, "jaw"), throat,
                  *glowing_eyes(EYE, (0.017, 0.009, 0.008), FIRE * 1.3, 16)], HEAD)


def ladle() -> list[Part]:
    """It reaches forwards from the origin."""
    bowl = turned([(0, -0.42), (0.26, -0.34), (0.41, -0.12), (0.43, 0.03), (0.47, 0.08),
                   (0.39, 0.08), (0.36, -0.02), (0, -0.04)], 12,
                  [SOOT * 3, DARK, DARK, BRONZE, GILT, BRONZE, SOOT, SOOT])
    melt = lathe([(0.38, 0.04), (0.27, 0.09), (0, 0.115)], 12, EMBERS)
    drips = [tube([(0, -0.36, 0.07), (0, -0.47, 0.09), (0, -0.46, -0.04), (0, -0.44, -reach),
                   (0, -0.43, -reach - 0.07)], (0.05, 0.045, 0.025, 0.04, 0), 4,
                  [WHITE_HEAT, FIRE * 1.2, FIRE, FIRE, FIRE * 0.5]).placed(turn(z=bearing))
             for bearing, reach in ((-12, 0.3), (22, 0.13), (-60, 0.16))]
    at_bowl = move((0, -LADLE_REACH, 0))
    handle = strut((0, 0.05, 0), (0, -0.42, -0.02), (0.15, 0.08, 0.07, 0.13), BRASS, 6)
    return [*attach([handle, bowl.placed(at_bowl)], "hand.L"),
            *(part.made_of("glow").placed(at_bowl).on("melt") for part in (melt, *drips))]


def hammer() -> list[Part]:
    """A ram that drops out of a cylinder, just in front of the origin."""
    frame = [turned([(0.2, -0.12), (0.33, -0.1), (0.27, 0), (0.27, 0.4), (0.32, 0.48),
                     (0.1, 0.56)], 8, [DARK, GILT, DARK, DARK, GILT, BRASS]),
             *both_sides([strut((0.35, 0, 0.35), (0.4, 0, -0.5), (0.06, 0.07, 0.05), BRASS, 4)])]
    ram = [strut((0, 0, -0.3), (0, 0, 0.9), (0.09, 0.09, 0.09, 0.09), STEEL, 6),
           metal(box((0, 0, 0.9), (0.26, 0.26, 0.1), BRASS)),
           metal(box((0, 0, -0.4), (0.7, 0.64, 0.42), DARK * 1.3, 0.06)),
           metal(box((0, 0, -0.6), (0.76, 0.7, 0.12), STEEL * 1.2, 0.03))]
    return place(attach(frame, "hand.R") + attach(ram, "ram"), move((0, -0.24, 0.04)))
