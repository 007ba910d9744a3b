"""The cave spider: dark as wet rock, with pale bands and chevrons, and one fang snapped short."""

from creatures.beasts.arachnid import Arachnid, leg
from creatures.beasts.hide import Fur, Hide
from kit.clay import Clay, egg, limb
from kit.model import Model
from kit.paint import blotch, mottle, stain
from kit.palette import BLOOD, BONE, SOOT, rgb
from kit.part import Part, attach, both_sides
from kit.shapes import ball, spike, tube
from kit.space import array, bezier

SHELL, RUSSET, PALE, GLOW = map(rgb, ("3e3a46", "5c463c", "d8d0b8", "90ff50"))
SPIDER = Arachnid(0.83, head=(0, -0.1, 0.32), abdomen=(0, 0.06, 0.36), fang=(0.06, -0.37, 0.35),
                  legs=[leg((0.11, -0.22, 0.3), 36, (0.36, 0.68), 0.66),
                        leg((0.14, -0.14, 0.3), 68, (0.38, 0.68), 0.64),
                        leg((0.14, -0.06, 0.3), 104, (0.38, 0.66), 0.62),
                        leg((0.11, 0.01, 0.3), 138, (0.42, 0.68), 0.72)],
                  steps=3, nimble=True)
#: Where each left eye is seen from the front, and its radius.
EYES = (((0.046, 0.425), 0.034), ((0.108, 0.425), 0.02), ((0.028, 0.495), 0.017),
        ((0.07, 0.503), 0.014))


def carapace() -> Part:
    clay = Clay(SHELL, 0.04)
    clay.add(egg((0, -0.1, 0.33), (0.17, 0.2, 0.11)))
    clay.add(egg((0, -0.25, 0.41), (0.14, 0.14, 0.125)))
    clay.add(limb([(0.012, -0.375, 0.455), (0.07, -0.35, 0.475), (0.125, -0.29, 0.48)], 0.016),
             0.015, pair=True)
    shell = stain(clay.part(0.008, 300), (0, -0.38, 0.44), (0.17, 0.12, 0.08), SOOT)
    return shell.on("head")


def abdomen() -> list[Part]:
    clay = Clay(SHELL, 0.08)
    clay.add(egg((0, 0.32, 0.54), (0.26, 0.29, 0.245)))
    clay.add(limb([(0, 0.06, 0.37), (0, 0.4, 0.55), (0, 0.63, 0.46)], (0.06, 0.2, 0.05)))
    hide = Hide(blotch(clay.part(0.015, 380), RUSSET, 9, 0.3).on("abdomen"))
    chevrons = [hide.streak(bezier(path, 5), array((0.7, 1, 1, 0.7, 0)) * width, 0.012, PALE)
                for path, width in (
                    ([(0, 0.03, 0.56), (0.14, 0.05, 0.66), (0.26, 0.17, 0.56)], 0.03),
                    ([(0, 0.09, 0.7), (0.12, 0.16, 0.8), (0.27, 0.29, 0.62)], 0.033),
                    ([(0, 0.25, 0.8), (0.13, 0.36, 0.82), (0.26, 0.42, 0.6)], 0.03),
                    ([(0, 0.45, 0.79), (0.11, 0.54, 0.74), (0.19, 0.54, 0.55)], 0.024))]
    spinneret = spike((0.025, 0.63, 0.46), (0.06, 0.76, 0.43), 0.03, [SHELL, PALE]).on("abdomen")
    return [hide.part, *both_sides([*chevrons, spinneret]),
            *Fur(0.07, 0.011, (0, 0.8, 0), RUSSET * 3).over(hide, (0, 0.35, 0.5), 0.4, 50)]


def mouthparts() -> list[Part]:
    base = tube([(0.05, -0.33, 0.38), (0.062, -0.4, 0.34), (0.07, -0.43, 0.27),
                 (0.07, -0.43, 0.22)], (0.035, 0.056, 0.046, 0.02), 6,
                [SHELL, SHELL, RUSSET * 1.5, BLOOD])
    curve = bezier([(0.07, -0.43, 0.25), (0.09, -0.48, 0.14), (0.02, -0.44, 0.07)], 5)
    whole = tube(curve, (0.03, 0.028, 0.022, 0.013, 0), 5, [BLOOD, BONE, *[BONE * 1.4] * 3])
    snapped = tube([*curve[:3], curve[2] + (0.01, 0, -0.008)], (0.03, 0.028, 0.023, 0), 5,
                   [BLOOD, BONE, BONE * 1.4, BLOOD])
    palp = tube([(0.1, -0.3, 0.3), (0.18, -0.42, 0.38), (0.19, -0.45, 0.37), (0.19, -0.53, 0.24),
                 (0.16, -0.54, 0.17)], (0.022, 0.022, 0.026, 0.022, 0), 4,
                [SHELL, SHELL, PALE, SHELL, PALE])
    return [*both_sides(attach([base, palp], "fang.L")), whole.on("fang.L").mirrored(),
            snapped.on("fang.L")]


def model() -> Model:
    hide = Hide(carapace())
    spots = hide.front([spot for spot, _ in EYES])
    eyes = [ball(spot + (0, 0.25 * radius, 0), radius, GLOW, 8 if radius > 0.03 else 6)
            .made_of("glow").on("eyes") for spot, (_, radius) in zip(spots, EYES)]
    blaze = hide.streak(bezier([(0, -0.36, 0.52), (0, -0.2, 0.62), (0, 0.04, 0.44)], 6),
                        (0, 0.03, 0.04, 0.02, 0.035, 0), 0.01, PALE)
    brow = tube([(0, -0.41, 0.435), (0.05, -0.41, 0.462), (0.1, -0.37, 0.475), (0.16, -0.31, 0.51)],
                (0.012, 0.016, 0.012, 0), 4, PALE * 0.8).on("head")
    hair = Fur(0.08, 0.016, (0, 0.6, 0.2), PALE * 0.6)
    legs = SPIDER.leg_parts(0.036, SHELL, PALE, 0.08)
    parts = [hide.part, blaze, *hair.over(hide, (0, -0.2, 0.45), (1, 0.1, 0.12), 22), *abdomen(),
             *mouthparts(), *both_sides([brow, *eyes]), *legs]
    return SPIDER.model([mottle(part, 16, 0.3) for part in parts], spots[:2], (0, -0.52, 0.26))
