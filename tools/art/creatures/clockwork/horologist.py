"""The horologist: a gaunt clock on stilts, whose arms end in an hour hand and a minute hand."""

from creatures.biped import Bearing, Joints
from creatures.clockwork.horologist_body import (DIAL, ESCAPEMENT, EYE, HALO, PENDULUM, PLANETS,
                                                 VIOLET, coat, halo, head, hour_hand, mantle,
                                                 minute_hand, ribcage)
from creatures.clockwork.movement import assembled, driven, jerky, marching
from creatures.clockwork.stock import DARK, ENAMEL, GILT, SIDEWAYS, gear, hinge, metal, plate, strut
from creatures.clockwork.wreck import Wreck
from creatures.gait import wave
from creatures.puppet import Motion, Stance
from kit.model import Bone, Clip, Model, Socket
from kit.palette import BRASS, STEEL
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball
from kit.space import array, mirror, mix, move, scale, turn

HEIGHT = 3.4
JOINTS = Joints(waist=(0, 0.04, 1.8), chest=(0, 0.06, 1.92), neck=(0, -0.02, 2.68), jaw=DIAL,
                shoulder=(0.4, 0.02, 2.53), elbow=(0.62, 0.16, 1.98), wrist=(0.7, -0.16, 1.52),
                hip=(0.13, 0.04, 1.76), knee=(0.2, -0.16, 1.08), ankle=(0.18, 0.04, 0.12),
                toe=(0.18, 0.04, 0.02))
PUPPET = JOINTS.puppet({
    "hour": Bone(DIAL, "head"), "minute": Bone(DIAL, "head"), "halo": Bone(HALO, "chest"),
    "pendulum": Bone(PENDULUM, "chest"), "escapement": Bone(ESCAPEMENT, "chest"),
    **{bone: Bone(centre, "chest") for bone, (centre, _) in PLANETS.items()}})
TRAIN = {"minute": (0, 2, 0), "hour": (0, 1, 0), "halo": (0, 1, 0), "escapement": (0, -1, 0),
         **{bone: (0, -2, 0) for bone in PLANETS}}


def left_limbs() -> list[Part]:
    at = JOINTS
    epaulette = [metal(ball(at.shoulder, (0.12, 0.11, 0.1), DARK)),
                 *(plate([(-0.06, 0), (0.12, -0.07), (reach, 0.05), (0.1, 0.06)], 0.16, GILT,
                         VIOLET).placed(move(at.shoulder) @ move((0, 0, 0.04)) @ turn(y=tilt))
                   for reach, tilt in ((0.42, -22), (0.33, 12), (0.26, 48)))]
    cog = gear(0.12, 8, spokes=0, bore=0.3)
    calf = mix(at.knee, at.ankle, 0.4)
    return [*attach([*epaulette, strut(at.shoulder, at.elbow, (0.03, 0.055, 0.04, 0.025), DARK)],
                    "arm.L"),
            *attach([hinge(at.elbow, 0.062), *place(cog, move(at.elbow)),
                     strut(at.elbow, at.wrist, (0.025, 0.035, 0.05, 0.085, 0.02),
                           [DARK, DARK, VIOLET, ENAMEL, ENAMEL], 6)], "forearm.L"),
            strut(at.hip, at.knee, (0.05, 0.085, 0.055, 0.03), DARK, 6).on("thigh.L"),
            *attach([hinge(at.knee, 0.07), *place(cog, move(at.knee) @ SIDEWAYS),
                     strut(at.knee, array(at.knee) + (0, -0.12, 0.24), (0.05, 0), GILT, 4),
                     strut(at.knee, calf, (0.035, 0.068, 0.04, 0.05), [DARK, DARK, DARK, GILT], 6),
                     strut(calf, at.ankle, (0.04, 0.032, 0.024), STEEL)], "shin.L"),
            strut((0.18, 0.04, 0.19), (0.18, 0.04, 0), (0, 0.055, 0.03, 0), BRASS).on("foot.L")]


def running(motion: Motion, swings: int, ticks: int = 0) -> Motion:
    return driven(lambda share: motion(share) | {"pendulum": (0, 19 * wave(share, swings), 0)},
                  TRAIN, ticks)


def clips(parts: list[Part]) -> dict[str, Clip]:
    ready: Stance = {"head": (4, 8, 0), "hand.L": (-26, -18, 0), "hand.R": (-28, 14, 0)}
    bearing = Bearing(PUPPET, JOINTS, HEIGHT, ready, sway=3, swing=(0.2, 0.2))
    spread: Stance = {"move:hips": (0, 0.05, -0.12), "chest": (-10, 0, 0), "head": (14, 0, 0),
                      "at:hand.L": (1.25, -0.1, 2.75), "hand.L": (0, -140, 0),
                      "at:hand.R": (-1.25, -0.1, 2.75), "hand.R": (0, 140, 0),
                      "bend:hand.L": (0.3, 0.3, -1), "bend:hand.R": (-0.3, 0.3, -1)}
    midnight = spread | {"hour": (0, 138, 0), "minute": (0, -492, 0)}
    for bone, (centre, _) in PLANETS.items():
        midnight[f"move:{bone}"] = 0.5 * (centre - HALO)
    lunge: Stance = {"move:hips": (0, -0.35, -0.42), "at:foot.L": (0.22, -0.85, 0.12),
                     "hips": (12, 0, 0), "chest": (24, 0, 0), "head": (-24, 0, 0),
                     "bend:hand.L": (1, 0.3, 0.2), "bend:hand.R": (-1, 0.3, 0.2)}
    cutting = lunge | {"at:hand.L": (0.7, -1.5, 1.9), "hand.L": (0, -90, -80),
                       "at:hand.R": (-0.7, -1.5, 1.8), "hand.R": (0, 90, 80)}
    crossed = lunge | {"at:hand.L": (0.12, -1.5, 1.5), "hand.L": (0, -62, -135),
                       "at:hand.R": (-0.12, -1.42, 1.36), "hand.R": (0, 62, 135)}
    stepping: Stance = {"at:foot.L": (0.2, -0.4, 0.4)}
    attack = PUPPET.keyed(ready, {0: spread, 0.1: spread | stepping, 0.24: cutting, 0.34: crossed,
                                  0.55: crossed, 0.8: stepping, 1: {}})
    cast = jerky(bearing.through({0.85: midnight}), 7)

    def charging(share: float) -> Stance:
        snip = 12 * wave(share, 2)
        return PUPPET.nudged(bearing.walk(share), {"move:hips": (0, 0, -0.15)}) | {
            "chest": (34, 0, 0), "head": (-32, 0, 0), "at:hand.L": (0.75, -0.9, 1.65),
            "at:hand.R": (-0.75, -0.9, 1.65), "hand.L": (0, -75, -100 + snip),
            "hand.R": (0, 75, 100 - snip)}

    wreck = Wreck(PUPPET, parts, PUPPET.bones.keys() - {"jaw", "eyes", "hour", "minute"},
                  {"head": (0, -1, 0.15), "chest": (0, -1, 0)}, ["pendulum"])
    return bearing.clips() | {
        "idle": PUPPET.clip(6, running(jerky(bearing.idle, 12), 4, 12)),
        "walk": PUPPET.clip(1.8, running(marching(bearing), 1)),
        "charge": PUPPET.clip(0.9, running(charging, 1)), "attack": PUPPET.clip(0.85, attack),
        "cast": PUPPET.clip(1.4, lambda share: running(cast, 2, 7)(share) | {
            hand: cast(share)[hand] for hand in ("hour", "minute")}),
        "death": wreck.clip(2.2, ready, spread | {"chest": (-22, 6, 0), "head": (-20, -15, 0)},
                            {"move:eyes": (0, 0.05, 0), "move:hips": (0, 0, -0.35)})}


def model() -> Model:
    down = turn(y=180)
    blades = [*attach(place(minute_hand(), move(JOINTS.wrist) @ down @ scale(1.42)), "hand.L"),
              *attach(place(hour_hand(), move(mirror(JOINTS.wrist)) @ down @ scale(1.5)), "hand.R")]
    parts = [*head(), *halo(), *ribcage(), *mantle(), *coat(), *both_sides(left_limbs()),
             *blades]
    return assembled(PUPPET, parts, clips(parts), {
        "eye.L": Socket(DIAL + EYE, "head"), "eye.R": Socket(DIAL + mirror(EYE), "head"),
        "hand": Socket(PENDULUM + (0, -0.2, -0.36), "chest")})
