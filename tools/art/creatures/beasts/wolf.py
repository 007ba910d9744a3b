"""The valley wolf: all ribs and hackles, with a pale muzzle and a torn ear."""

from creatures.anatomy import eye_sockets, glowing_eyes, teeth, toes
from creatures.beasts.hide import Fur, Hide
from creatures.beasts.quadruped import Quadruped, bristling, skeleton
from creatures.flesh import Flesh
from creatures.puppet import Stance
from kit.clay import Clay, egg, limb
from kit.model import Clip, Model, Socket
from kit.paint import blotch, mottle, stain, tint
from kit.palette import BLOOD, BONE, SOOT, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import polygons, spike, tube
from kit.space import array, bezier, carry, mix, move, ramp, scale, turn

COAT, SADDLE, GRIZZLE, PALE, GUM = map(rgb, ("55545a", "2c2b32", "8e8a84", "dcd4c0", "8a2c30"))
HEAD = move((0, -0.58, 0.74)) @ turn(x=4) @ scale(1.55)
EYE = (0.043, -0.073, 0.026)
PUPPET = skeleton(spine=[(0, 0.36, 0.66), (0, 0.08, 0.68), (0, -0.28, 0.7), (0, -0.49, 0.74)],
                  jaw=carry(HEAD, (0, -0.01, -0.035)), tail=[(0, 0.48, 0.68), (0, 0.68, 0.52)],
                  foreleg=[(0.12, -0.24, 0.62), (0.15, -0.13, 0.39), (0.15, -0.25, 0.11)],
                  hind_leg=[(0.09, 0.38, 0.63), (0.15, 0.25, 0.42), (0.15, 0.49, 0.22)])
TOES = {"hand.L": array((0.155, -0.31, 0.02)), "foot.L": array((0.16, 0.41, 0.02))}
WOLF = Quadruped(PUPPET, 1.0, TOES, steps=2, belly=0.43, flank=0.16)


def body() -> Part:
    at = PUPPET.pivot
    flesh = Flesh(COAT, 0.04)
    flesh.grow("chest", egg((0, -0.08, 0.61), (0.14, 0.25, 0.19)))
    flesh.grow("chest", egg((0.04, -0.22, 0.75), (0.09, 0.12, 0.11)))
    flesh.grow("hips", limb([(0, 0.14, 0.69), (0, 0.27, 0.7), (0, 0.41, 0.66)],
                            (0.08, 0.058, 0.085)))
    flesh.grow("hips", egg((0.06, 0.33, 0.74), 0.035), 0.02)
    flesh.grow("neck", limb([(0, -0.3, 0.68), (0, -0.48, 0.73)], (0.15, 0.115)))
    flesh.grow("tail", limb([at("tail"), at("tail-tip")], (0.03, 0.055)), 0.02)
    flesh.grow("tail-tip", limb([at("tail-tip"), (0, 0.78, 0.32)], (0.055, 0.025)), 0.01)
    for bone, end, radii in (("arm.L", "forearm.L", (0.075, 0.068, 0.042)),
                             ("forearm.L", "hand.L", (0.042, 0.042, 0.026)),
                             ("thigh.L", "shin.L", (0.08, 0.088, 0.045)),
                             ("shin.L", "foot.L", (0.045, 0.043, 0.022))):
        flesh.grow(bone, limb([at(bone), mix(at(bone), at(end), 0.35), at(end)], radii), 0.02)
    for foot, toe in TOES.items():
        flesh.grow(foot, limb([at(foot), toe + (0, 0.03, 0.025)], (0.032, 0.026)), 0.01)
        flesh.grow(foot, egg(toe + (0, 0.005, 0.012), (0.05, 0.06, 0.033)), 0.015)
    coat = blotch(flesh.skinned(0.011, 1200), SADDLE, 11, 0.3)
    coat = tint(coat, SADDLE, ramp(0.62, 0.78, coat.points[:, 2]))
    coat = stain(coat, (0.14, 0.02, 0.58), (0.14, 0.22, 0.2), SADDLE * 0.7, pair=True)
    coat = stain(coat, (0, -0.45, 0.56), (0.15, 0.2, 0.16), GRIZZLE * 1.3)
    return tint(coat, GRIZZLE, ramp(0.36, 0.08, coat.points[:, 2]))


def coat(hide: Hide) -> list[Part]:
    ribs = [hide.streak(bezier([(0.1, y - 0.02, 0.75), (0.21, y + 0.04, 0.62), (0.09, y, low)], 5),
                        (0.004, 0.02, 0.024, 0.02, 0.006), 0.013, GRIZZLE * 0.8, SADDLE)
            for y, low in ((-0.075, 0.45), (-0.015, 0.44), (0.045, 0.46), (0.105, 0.5))]
    hackles = Fur(0.16, 0.04, (0, 0.9, 0.2), GRIZZLE)
    ruff = Fur(0.18, 0.048, (0, 1.1, -0.3), GRIZZLE)
    shag = Fur(0.11, 0.03, (0, 1.2, -1.6), COAT * 1.6)
    return [*both_sides(ribs),
            *bristling(hackles.over(hide, (0, -0.22, 0.86), (0.13, 0.3, 0.12), 34)),
            *Fur(0.08, 0.025, (0, 1, 0), COAT).over(hide, (0, 0.25, 0.78), (0.04, 0.25, 0.07), 10),
            *shag.over(hide, (0, -0.2, 0.52), (0.3, 0.09, 0.16), 26),
            *shag.over(hide, (0, 0.43, 0.56), (0.3, 0.11, 0.17), 30),
            *ruff.over(hide, (0, -0.42, 0.74), (0.25, 0.13, 0.17), 44),
            *Fur(0.16, 0.04, (0, 0.5, -1.2), PALE).over(hide, (0, -0.42, 0.56), 0.13, 16),
            *Fur(0.15, 0.035, (0, 1, -1.6), GRIZZLE).over(hide, (0, 0.74, 0.45), 0.2, 26)]


def ears() -> list[Part]:
    """The right one has lost its tip."""
    def ear(rim: list[tuple[float, float, float]], colours: list[int]) -> Part:
        count = len(rim)
        faces = [face for index in range(count - 1)
                 for face in ((index, index + 1, count), (index + 1, index, count + 1))]
        shades = [*((COAT, GRIZZLE * 1.4, GUM)[colour] for colour in colours), SOOT, SADDLE]
        return polygons([*rim, (0.056, 0.014, 0.07), (0.055, 0.06, 0.055)], faces, shades)

    outer = [(0.088, 0.008, 0.03), (0.104, 0.004, 0.095)]
    inner = [(0.046, -0.002, 0.118), (0.018, -0.004, 0.06)]
    torn = [(0.11, 0.006, 0.122), (0.076, 0.006, 0.092), (0.066, 0.004, 0.138)]
    return [ear([*outer, (0.09, 0.004, 0.17), *inner], [0, 1, 1, 1, 0]).creased(60),
            ear([*outer, *torn, *inner], [0, 1, 2, 2, 2, 1, 0]).creased(60).mirrored()]


def head() -> list[Part]:
    clay = Clay(COAT, 0.018)
    clay.add(egg((0, 0, 0.005), (0.082, 0.085, 0.07)))
    clay.add(egg((0.052, -0.02, -0.025), (0.042, 0.055, 0.036)), colour=GRIZZLE * 1.4, pair=True)
    clay.add(limb([(0, -0.05, 0.008), (0, -0.175, -0.002)], (0.04, 0.023)), colour=PALE * 0.7)
    clay.add(limb([(0.024, -0.075, -0.02), (0.015, -0.17, -0.018)], (0.024, 0.018)), 0.012, PALE,
             pair=True)
    clay.add(limb([(0.016, -0.084, 0.034), (0.06, -0.052, 0.054)], 0.013), 0.01, GRIZZLE, pair=True)
    clay.add(egg((0, -0.194, 0.004), (0.021, 0.015, 0.015)), 0.004, SOOT * 2)
    clay.carve(egg((0.048, -0.08, 0.026), (0.022, 0.022, 0.013)), 0.008, SOOT, pair=True)
    face = stain(clay.part(0.004, 560), (0, -0.05, 0.06), (0.025, 0.08, 0.06), SADDLE)
    cheeks = [spike((0.06, 0, height), (reach, 0.04, 2 * height - 0.015), 0.03, [GRIZZLE, PALE], 3)
              for height, reach in ((0.015, 0.135), (-0.012, 0.15), (-0.04, 0.125))]
    upper = [face, *ears(), *both_sides(cheeks),
             *teeth([(0.007, -0.183, -0.028), (0.034, -0.18, -0.03), (0.035, -0.095, -0.036)],
                    (-0.018, -0.052, -0.02, -0.024, -0.022), 0.009)]
    lower = [tube([(0, 0.01, -0.04), (0, -0.07, -0.072), (0, -0.155, -0.1), (0, -0.18, -0.1)],
                  (0.05, 0.033, 0.021, 0), 6, [GRIZZLE, PALE * 0.8, PALE, PALE]),
             tube([(0, -0.02, -0.03), (0, -0.08, -0.056), (0, -0.13, -0.074), (0, -0.16, -0.084)],
                  (0.042, 0.026, 0.017, 0), 4, [BLOOD * 0.3, BLOOD, GUM, GUM]),
             *teeth([(0.013, -0.162, -0.092), (0.024, -0.1, -0.068)], (0.038, 0.02, 0.02), 0.008)]
    eyes = glowing_eyes(EYE, (0.016, 0.012, 0.0085), rgb("ffc828"), 24)
    return place(attach(upper, "head") + attach(lower, "jaw") + eyes, HEAD)


def clips() -> dict[str, Clip]:
    crouch: Stance = {"move:hips": (0, 0.1, -0.1), "hips": (4, 0, 0), "neck": (10, 0, 0),
                      "head": (-20, 0, 0), "jaw": (16, 0, 0), "move:hackles": (0, -0.03, 0.08)}
    leap = WOLF.shifted(hand=(0, -0.55, 0.56), foot=(0, -0.08, 0.04)) | {
        "move:hips": (0, -0.36, 0.04), "hips": (-26, 0, 0), "neck": (10, 0, 0), "head": (-4, 0, 0),
        "jaw": (36, 0, 0), "tail": (50, 0, 0), "hand.L": (-30, 0, 0), "hand.R": (-10, 0, 0),
        "foot.L": (35, 0, 0), "foot.R": (35, 0, 0)}
    bite = leap | {"hips": (-21, 0, 0), "head": (14, 22, 0), "jaw": (-16, 0, 0)}
    worry = bite | WOLF.shifted(hand=(0, -0.42, 0.3)) | {
        "hips": (-12, 0, 0), "neck": (8, 0, -14), "head": (8, -22, 0), "move:hips": (0, -0.28, 0)}
    breath: Stance = {"move:hips": (0, 0.04, -0.08), "neck": (14, 0, 0), "jaw": (-14, 0, 0)}
    howl: Stance = {"move:hips": (0, 0.02, -0.24), "hips": (-19, 0, 0), "chest": (-4, 0, 0),
                    "neck": (-36, 0, 0), "head": (-18, 0, 0), "move:neck": (0, -0.05, 0.02),
                    "jaw": (12, 0, 0), "tail": (48, 0, 0), "tail-tip": (30, 0, 0),
                    "foot.L": (-30, 0, 0), "foot.R": (-30, 0, 0),
                    **WOLF.shifted(foot=(0, 0.08, -0.075))}
    return WOLF.clips() | {
        "attack": WOLF.through(0.7, {0.08: crouch, 0.27: leap, 0.38: bite, 0.54: worry,
                                     0.78: {"move:hips": (0, -0.05, -0.07)}, 1: {}}),
        "cast": WOLF.through(1.2, {0.15: breath, 0.55: howl, 1: howl | {"jaw": (22, 0, 0)}})}


def model() -> Model:
    hide = Hide(body())
    claws = [toe.on(foot) for foot, spot in TOES.items()
             for toe in toes(spot + (0, -0.015, 0), 0.085, 0.018, GRIZZLE, BONE)]
    parts = [hide.part, *coat(hide), *head(), *both_sides(claws)]
    mouth = Socket(carry(HEAD, (0, -0.2, -0.06)), "head")
    return Model([mottle(part, 18, 0.25) for part in parts], PUPPET.bones, clips(),
                 eye_sockets(HEAD, EYE) | {"hand": mouth})
