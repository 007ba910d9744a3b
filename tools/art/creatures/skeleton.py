"""Bare bones for a biped, and the way they fall apart."""

import math

import numpy as np
from mathutils import Matrix

from creatures.anatomy import EYES_OUT, rib, teeth
from creatures.biped import Joints
from creatures.puppet import Puppet
from kit.clay import Clay, egg, limb
from kit.model import Clip, Pose, deformation
from kit.palette import BONE, SOOT
from kit.part import Part, attach, both_sides, gather
from kit.shapes import ball, loft, tube
from kit.space import Array, Point, aim, array, carry, mirror, mix, move, ramp, turn

STAINED = BONE * array((0.6, 0.5, 0.38))


def skull() -> list[Part]:
    """Life-size, about the origin."""
    clay = Clay(BONE * 1.2, 0.012)
    clay.add(egg((0, 0, 0.03), (0.074, 0.095, 0.082)))
    clay.add(egg((0, -0.062, -0.04), (0.04, 0.04, 0.032)), 0.025)
    clay.add(limb([(0.006, -0.09, 0.018), (0.04, -0.084, 0.032), (0.063, -0.06, 0.026)], 0.011),
             pair=True)
    clay.add(limb([(0.03, -0.082, -0.026), (0.06, -0.062, -0.022), (0.068, 0, -0.01)],
                  (0.01, 0.015, 0.007)), pair=True)
    clay.carve(egg((0.034, -0.09, 0.002), (0.024, 0.036, 0.021)), 0.005, SOOT, pair=True)
    clay.carve(limb([(0, -0.098, -0.014), (0.006, -0.096, -0.035)], (0.005, 0.011)), 0.004, SOOT,
               pair=True)
    chin = [(0.056, -0.005, -0.025), (0.052, -0.02, -0.095), (0.03, -0.075, -0.118),
            (0, -0.092, -0.124)]
    jaw = tube([*chin, *mirror(chin[-2::-1])], 0.015, 4, BONE)
    gum = array([(0.007, -0.097, 0), (0.032, -0.094, 0), (0.036, -0.06, 0)])
    upper = teeth(gum + (0, 0, -0.056), (-0.034, -0.03, -0.036, -0.03), 0.0095)
    lower = teeth(gum + (0, 0.005, -0.114), (0.024, 0.028, 0.028), 0.009)
    gullet = ball((0, -0.03, -0.08), (0.045, 0.05, 0.045), SOOT, 6)
    return attach([clay.part(0.003, 800), gullet, *upper], "head") + attach([jaw, *lower], "jaw")


def long_bone(start: Point, end: Point, girth: float, sides: int = 5) -> Part:
    shares = array((-0.04, 0.04, 0.2, 0.78, 0.95, 1.03))[:, None]
    return tube(mix(start, end, shares), girth * array((0, 1.9, 1, 0.9, 2, 0)), sides,
                [STAINED, BONE * 1.2, BONE * 0.8, BONE * 0.8, BONE * 1.2, STAINED])


def trunk(at: Joints) -> list[Part]:
    waist, shoulder = at.waist[2], at.shoulder[2]

    def spine(low: Point, high: Point, count: int) -> Part:
        return tube(np.linspace(array(low), array(high), 2 * count), (0.036, 0.02) * count, 4,
                    [BONE, STAINED * 0.5] * count)

    cage = [spine((0, 0.06, at.chest[2]), (0, 0.09, shoulder - 0.05), 2),
            spine((0, 0.06, shoulder - 0.05), array(at.neck) + (0, 0, 0.05), 2),
            tube([(0, -0.11, shoulder), (0, -0.135, shoulder - 0.1), (0, -0.135, shoulder - 0.22)],
                 (0.028, 0.022, 0), 4, BONE)]
    for drop, width, gap in ((0.07, 0.15, 4), (0.13, 0.17, 4), (0.19, 0.168, 12), (0.25, 0.15, 32)):
        cage += rib((0, -0.01, shoulder - drop), width, 0.125, gap, 0.017, 0.04)
    wing = loft([[(0, -0.06, -0.09), (0.07, -0.04, -0.06), (0.06, 0.04, -0.05), (0, 0.06, -0.06)],
                 [(0.03, -0.05, -0.04), (0.16, -0.06, 0.07), (0.14, 0.05, 0.11), (0, 0.07, 0.05)]],
                [STAINED, BONE * 1.1], closed=False).placed(move((0, 0, waist)))
    pelvis = [spine((0, 0.04, waist), (0, 0.06, at.chest[2] + 0.02), 3), *both_sides([wing])]
    return attach(cage, "chest") + attach(pelvis, "hips")


def left_limbs(at: Joints) -> list[Part]:
    ankle, toe, apart = array(at.ankle), array(at.toe), array((0, 0, 0.017))
    rays = [tube([ankle + (0, 0.02, -0.02), toe + (0.028 * rank, 0.02, 0.01),
                  toe + (0.034 * rank, -0.03, 0.006), toe + (0.04 * rank, -0.085, -0.012)],
                 (0.028, 0.014, 0.02, 0), 4, [BONE, STAINED, BONE, BONE]) for rank in (-1, 0, 1)]
    heel = tube([ankle, ankle + (0, 0.04, -0.06), ankle + (0, 0.07, -0.09)], (0.025, 0.032, 0), 4,
                BONE)
    return [long_bone(at.shoulder, at.elbow, 0.021).on("arm.L"),
            *(long_bone(array(at.elbow) + side * apart, array(at.wrist) + side * apart, 0.013, 3)
              .on("forearm.L") for side in (1, -1)),
            long_bone(at.hip, at.knee, 0.027).on("thigh.L"),
            long_bone(at.knee, at.ankle, 0.023).on("shin.L"), *attach([*rays, heel], "foot.L")]


def collapse(puppet: Puppet, parts: list[Part], start: Pose, struck: Pose,
             whole: set[str]) -> Clip:
    """Each bone drops to the floor by itself, but those in `whole` stay with their parents."""
    dice = np.random.default_rng(6)
    landings = {}
    for bone in (name for name in puppet.bones if name not in whole):
        points = gather([part for part in parts if list(part.weights) == [bone]])[0]
        centre = points.mean(0)
        thinnest = np.linalg.svd(points - centre, full_matrices=False)[2][2]
        flat = aim((0, 0, 0), -thinnest * np.sign(thinnest[1]), (0.01, 0.02, 1)).T
        lying = (turn(-35, 15, 20) if bone == "head"
                 else turn(z=dice.uniform(-50, 50)) @ flat)
        spot = array((1.3 * centre[0], 0.6 * (centre[2] - 0.9), 0)) + dice.uniform(-0.08, 0.08, 3)
        if bone == "head":
            spot[:2] = (-0.3, -0.2)
        spot[2] = -np.quantile(carry(lying, points - centre)[:, 2], 0.04)
        landings[bone] = (centre, move(spot) @ lying @ move(-centre))

    def pose(share: float) -> Pose:
        result: Pose = {}
        for bone, (centre, landed) in landings.items():
            upright = between(deformation(puppet.bones, start, bone),
                              deformation(puppet.bones, struck, bone), ramp(0, 0.12, share), centre)
            fall = max(share - 0.12 - 0.07 * centre[2], 0) / (0.3 * math.sqrt(centre[2]) + 0.05)
            bounce = 0.06 * centre[2] * math.sin(math.pi * np.clip((fall - 1) / 0.5, 0, 1))
            falling = between(upright, landed, array(min(fall, 1) ** 2), centre)
            puppet.put(result, bone, move((0, 0, bounce)) @ falling)
        return result | {"eyes": move(array(EYES_OUT["move:eyes"]) * ramp(0.5, 0.8, share))}

    return Clip(1.1, pose)


def between(start: Array, end: Array, share: Array, centre: Array) -> Array:
    """A rigid transform part of the way between two, with `centre` on a straight line."""
    first, last = (Matrix(matrix.tolist()).to_quaternion() for matrix in (start, end))
    rotation = array(first.slerp(last, float(share)).to_matrix().to_4x4())
    place = mix(carry(start, centre), carry(end, centre), share)
    return array(move(place) @ rotation @ move(-centre))
