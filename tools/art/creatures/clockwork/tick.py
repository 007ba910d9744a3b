"""The tick: an alarm clock on six legs, whose shell opens on a bomb."""

import numpy as np

from creatures.biped import FLINCH_SECONDS, paired
from creatures.clockwork.movement import assembled, driven, jerky, rattle, tiptoeing
from creatures.clockwork.stock import (DARK, ENAMEL, FIRE, GILT, LACQUER, SIDEWAYS, WHITE_HEAT, arc,
                                       gear, hinge, hour_marks, key, lamp, metal, plate, rivet,
                                       strut, turned, upright)
from creatures.clockwork.wreck import Wreck
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.model import Bone, Clip, Model, Socket
from kit.paint import tint
from kit.palette import BRASS, SOOT, STEEL, VERDIGRIS
from kit.part import Part, attach, both_sides, place
from kit.shapes import Colour, ball, loft, torus, tube
from kit.space import Points, array, bezier, mirror, move, ramp, scale, turn

HEIGHT = 0.55
#: The renderer takes a walk cycle of a long body to cover two heights. It holds this many paces.
PACES = 3
DIAL, CORE, KEY = array((0, -0.19, 0.27)), array((0, -0.03, 0.27)), (0, 0.28, 0.25)
EYE, JAW = DIAL + (0.062, -0.006, -0.005), (0.06, -0.19, 0.11)
#: The hip, knee and tip of each left leg.
LEGS = {"fore": array([(0.08, -0.11, 0.13), (0.25, -0.2, 0.23), (0.31, -0.27, 0)]),
        "middle": array([(0.1, 0, 0.13), (0.3, 0, 0.23), (0.39, 0, 0)]),
        "hind": array([(0.08, 0.11, 0.13), (0.25, 0.2, 0.23), (0.31, 0.28, 0)])}
LAGS = {f"foot-{leg}.{side}": 0.5 * ((rank + flank) % 2)
        for rank, leg in enumerate(LEGS) for flank, side in enumerate("LR")}
TRAIN = {"key": (0, 1, 0), "core": (0, -1, 0)}


def rig() -> Puppet:
    left = {"shell.L": Bone((0.04, 0.05, 0.11), "hips"), "lamp.L": Bone(EYE, "shell.L"),
            "jaw.L": Bone(JAW, "hips")}
    for leg, (hip, knee, tip) in LEGS.items():
        left |= {f"thigh-{leg}.L": Bone(hip, "hips"), f"shin-{leg}.L": Bone(knee, f"thigh-{leg}.L"),
                 f"foot-{leg}.L": Bone(tip, f"shin-{leg}.L")}
    return Puppet({"hips": Bone((0, 0, 0.14)), "core": Bone(CORE, "hips"), "key": Bone(KEY, "hips"),
                   "clapper": Bone((0, -0.09, 0.4), "hips"), **paired(left)})


PUPPET = rig()


def half_turned(profile: Points, colour: Colour) -> Part:
    """The left half of (radius, distance behind the dial) pairs, listed towards the front."""
    return metal(loft([upright(arc(radius, 9, -90, 90), depth) + DIAL for radius, depth in profile],
                      colour, closed=False), 40)


def shell() -> list[Part]:
    case = half_turned([(0, 0.48), (0.09, 0.44), (0.15, 0.34), (0.175, 0.2), (0.168, 0.05)],
                       [DARK, DARK, DARK * 1.3, DARK * 1.3, DARK])
    bezel = half_turned([(0.165, 0.06), (0.185, 0.03), (0.175, -0.014), (0.152, -0.018),
                         (0.148, 0.002)], [BRASS, BRASS, GILT, GILT, BRASS])
    band = half_turned([(0.162, 0.24), (0.186, 0.21), (0.17, 0.18)], GILT)
    face = half_turned([(0.15, 0), (0.11, -0.002), (0, -0.002)], [ENAMEL * 0.8, ENAMEL, ENAMEL])
    studs = [rivet(DIAL + spot, (spot[0] * 6, 0, spot[2] * 6), 0.016)
             for spot in upright(arc(0.158, 4, -10, 75), 0.3)]
    socket = ball(EYE, (0.038, 0.005, 0.031), SOOT, 8)
    return [*attach([case, bezel, band, face.made_of("matte"), socket, *studs], "shell.L"),
            lamp(EYE + (0, -0.004, 0), (0.024, 0.01, 0.02), FIRE).on("lamp.L")]


def trimmings() -> list[Part]:
    """Two odd bells, the hours, and hands that scowl at ten past ten."""
    parts = [mark.on("shell.L" if mark.points[:, 0].mean() > 0 else "shell.R")
             for mark in place(hour_marks(0.15), move(DIAL))]
    for bone, tilt, size, reach, colour in (("shell.L", 34, 1.12, 0.14, GILT),
                                            ("shell.R", -38, 0.85, 0.115, VERDIGRIS * 1.5)):
        bell = turned([(0.012, -0.05), (0.012, 0.02), (0.088, 0), (0.08, 0.04), (0.05, 0.072),
                       (0.012, 0.082), (0, 0.11)], 10, [DARK, SOOT, *[colour] * 3, GILT, GILT])
        hand = plate([(0, 0), (0.016, reach * 0.6), (0, reach), (-0.016, reach * 0.6)], 0.008,
                     SOOT, SOOT * 3).made_of("matte")
        parts += attach([bell.placed(move(DIAL + (0, 0.09, 0)) @ turn(y=tilt) @ move((0, 0, 0.21))
                                     @ scale(size)),
                         hand.placed(move(DIAL + (0, -0.022, -0.005)) @ turn(y=np.sign(tilt) * 62))
                         ], bone)
    return parts + attach([strut((0, -0.09, 0.4), (0, -0.09, 0.51), (0.007, 0.007), STEEL, 4),
                           hinge((0, -0.09, 0.515), 0.022, sides=5)], "clapper")


def works() -> list[Part]:
    core = lamp(CORE, 0.125, FIRE, 10)
    core = tint(core, WHITE_HEAT, ramp(-0.06, -0.16, core.points[:, 1]))
    cage = [metal(torus(0.128, 0.008, DARK, 10, 3)).placed(move(CORE) @ turn(y=tilt))
            for tilt in (45, -45)]
    belly = [metal(ball((0, 0.02, 0.125), (0.125, 0.195, 0.055), DARK)),
             *place(gear(0.1, 8, spokes=0, bore=0.2), move((0, 0.17, 0.22)) @ SIDEWAYS)]
    return [*attach([core, *cage], "core"), *attach(belly, "hips"), *attach(key(KEY, 0.12), "key")]


def left_limbs() -> list[Part]:
    parts = [metal(tube(bezier([JAW, (0.15, -0.29, 0.1), (0.015, -0.35, 0.08)], 5),
                        (0.022, 0.026, 0.022, 0.014, 0), 4,
                        [DARK, LACQUER, BRASS, GILT, STEEL * 2])).on("jaw.L")]
    for leg, (hip, knee, tip) in LEGS.items():
        parts += [strut(hip, knee, (0.018, 0.022, 0.013), DARK, 4).on(f"thigh-{leg}.L"),
                  *attach([hinge(knee, 0.024, np.cross(knee - hip, (0, 0, 1)), 5),
                           strut(knee, tip, (0.014, 0.026, 0.014, 0), [BRASS, DARK, DARK, STEEL],
                                 4)], f"shin-{leg}.L")]
    return parts


def parted(shell: float, jaws: float) -> Stance:
    return {"shell.L": (0, shell, 0.35 * shell), "shell.R": (0, -shell, -0.35 * shell),
            "jaw.L": (0, 0, jaws), "jaw.R": (0, 0, -jaws)}


def waiting(share: float) -> Stance:
    return parted(0, 12 * wave(share, 2)) | {"hips": (0, 5 * wave(share, 2), 7 * wave(share))}


def scuttling(share: float) -> Stance:
    gait = Gait(2 * HEIGHT / PACES, 0.5, 0.06)
    return tiptoeing(PUPPET, gait, LAGS, share * PACES) | {
        "hips": (0, 4 * wave(share, PACES), 3 * wave(share, PACES, 0.25))}


def rushing(share: float) -> Stance:
    return PUPPET.nudged(scuttling(share) | parted(7 + 3 * wave(share, 6), 30),
                         {"hips": (9, 0, 0), "clapper": (0, 25 * rattle(share, 6), 0)})


def clips(parts: list[Part]) -> dict[str, Clip]:
    gaping = parted(48, 35) | {"move:hips": (0, 0, 0.07), "hips": (-8, 0, 0),
                               "move:core": (0, -0.02, 0.08), "move:clapper": (0, 0.05, 0.06)}
    opening = jerky(PUPPET.keyed({}, {0: {}, 0.8: gaping, 1: gaping}), 5)

    def ringing(share: float) -> Stance:
        return opening(share) | {"clapper": (0, 28 * rattle(share, 9), 0)}

    reared = parted(6, 35) | {"move:hips": (0, 0.05, 0.04), "hips": (-18, 0, 0)}
    bitten = parted(0, -14) | {"move:hips": (0, -0.13, 0), "hips": (10, 0, 0)}
    attack = PUPPET.keyed({}, {0: {}, 0.15: reared, 0.35: bitten, 1: {}})
    struck = parted(9, 20) | {"move:hips": (0, 0.06, -0.02), "hips": (-12, 12, 10)}
    dark: Stance = {"move:lamp.L": (0, 0.03, 0), "move:lamp.R": (0, 0.03, 0)}
    shut = parted(0, -16) | dark | {"move:hips": (0, 0, -0.07)} | {
        f"at:{foot}": PUPPET.pivot(foot) * (0.6, 0.6, 0) for foot in LAGS}
    loose = PUPPET.bones.keys() - {"lamp.L", "lamp.R", *LAGS}
    wreck = Wreck(PUPPET, parts, loose, {"shell.L": (1, 0, 0.3), "shell.R": (-1, 0, 0.3),
                                         "hips": (0, 0, 1)}, buried=["core"])
    return {"idle": PUPPET.clip(2, driven(jerky(waiting, 8), TRAIN, 8)),
            "walk": PUPPET.clip(1.6, driven(scuttling, TRAIN)),
            "charge": PUPPET.clip(0.8, driven(rushing, TRAIN)),
            "attack": PUPPET.clip(0.5, attack),
            "cast": PUPPET.clip(1.2, driven(ringing, TRAIN)),
            "flinch": PUPPET.clip(FLINCH_SECONDS, PUPPET.keyed({}, {0: {}, 0.25: struck, 1: {}})),
            "sleep": PUPPET.clip(6, driven(lambda _: shut, {"key": (0, 1, 0)}, 6)),
            "death": wreck.clip(0.9, {}, gaping, dark)}


def model() -> Model:
    parts = [*both_sides(shell() + left_limbs()), *trimmings(), *works()]
    return assembled(PUPPET, parts, clips(parts), {
        "eye.L": Socket(EYE, "shell.L"), "eye.R": Socket(mirror(EYE), "shell.R"),
        "hand": Socket(CORE, "core")})
