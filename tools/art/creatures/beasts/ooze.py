"""The ooze: a heap of sump slime round a glowing core, with what is left of a miner sunk in it.

Two rings of bones and one at the summit carry the slime, which changes shape as they shift.
The slime is pale and nearly grey, so that a tint can make other kinds of it.
"""

import math

import numpy as np

from creatures.anatomy import EYES_OUT, eye_sockets
from creatures.beasts.hide import Hide
from creatures.beasts.miner import EYE, pick, ribs, skull
from creatures.beasts.motion import flinch
from creatures.gait import wave
from creatures.puppet import Puppet, Stance
from kit.clay import Clay, egg, limb
from kit.model import Bone, Clip, Model, Socket
from kit.paint import blotch, mottle, stain, tint
from kit.palette import rgb
from kit.part import Part, attach, place
from kit.shapes import ball, tube
from kit.space import Array, Point, aim, array, bezier, circle, length, mix, move, ramp, scale, turn

SLIME, SCUM, DREGS, GLOW, EMBER = map(rgb, ("84987f", "bcccb4", "3c4c42", "f0ffb0", "a8d070"))
WAIST, SUMMIT, SPOKES = 0.42, 0.86, 6
HEAD = move((0.05, -0.22, 0.75)) @ turn(x=-4, y=14, z=-4) @ scale(1.65)
CORE = array((-0.04, -0.3, 0.36))
ARM = array([(-0.25, -0.1, 0.42), (-0.52, -0.26, 0.42), (-0.6, -0.46, 0.17)])
ARM_BONES = ("pseudopod", "pseudopod-middle", "pseudopod-tip")
LATTICE = {**{f"skirt{index}": spot for index, spot in enumerate(circle(0.55, SPOKES))},
           **{f"waist{index}": spot for index, spot in enumerate(circle(0.4, SPOKES, WAIST))},
           "summit": array((0, 0, SUMMIT))}
#: What floats in the slime, and so goes wherever the slime takes it.
FLOTSAM = {"head": HEAD[:3, 3], "core": CORE, "pick": array((0.3, 0.05, 0.5)), "pseudopod": ARM[0]}
PUPPET = Puppet({"base": Bone((0, 0, 0)),
                 **{name: Bone(spot, "base") for name, spot in (LATTICE | FLOTSAM).items()},
                 "eyes": Bone(HEAD[:3, 3], "head"), "pseudopod-middle": Bone(ARM[1], "pseudopod"),
                 "pseudopod-tip": Bone(ARM[2], "pseudopod-middle")})


def pulls(points: Array) -> dict[str, Array]:
    """Linear in height, so that the heap can settle quite flat."""
    x, y, z = points.T
    layers = {name: np.interp(z, (0, WAIST, SUMMIT), row)
              for name, row in zip(("skirt", "waist", "summit"), np.eye(3))}
    sector = np.arctan2(y, x) / math.tau * SPOKES
    weights = {"summit": layers.pop("summit")}
    for index in range(SPOKES):
        share = np.maximum(1 - abs((sector - index + SPOKES / 2) % SPOKES - SPOKES / 2), 0)
        weights |= {f"{name}{index}": layer * share for name, layer in layers.items()}
    return weights


def heap() -> Part:
    """Rolls that sag over each other, hollow in front, where strands hang across the core."""
    dice = np.random.default_rng(5)
    clay = Clay(SLIME, 0.06)
    clay.add(egg((0, 0.04, 0.05), (0.52, 0.52, 0.13)))
    for count, reach, height, size in ((7, 0.46, 0.02, (0.2, 0.2, 0.085)),
                                       (6, 0.29, 0.22, (0.21, 0.21, 0.14)),
                                       (5, 0.19, 0.45, (0.2, 0.2, 0.15))):
        for spot in circle(reach, count, height):
            clay.add(egg(spot + dice.uniform(-0.035, 0.035, 3), size * dice.uniform(0.9, 1.1, 3)))
    clay.add(egg((0.02, -0.03, 0.68), (0.26, 0.26, 0.2)))
    clay.add(limb([(-0.1, -0.17, 0.82), (-0.12, -0.29, 0.66), (0, -0.33, 0.56)], 0.06))
    clay.add(limb([(0.2, -0.16, 0.76), (0.16, -0.29, 0.64), (0.06, -0.33, 0.56)], 0.058))
    clay.carve(egg(CORE - (0, 0.12, 0), (0.21, 0.22, 0.15)), 0.05, EMBER)
    for x, slant in ((-0.15, -0.03), (0.04, 0.05)):
        clay.add(limb([(x, -0.32, 0.53), (x, -0.43, 0.38), (x + slant, -0.45, 0.17)],
                      (0.04, 0.016, 0.035)), 0.04)
    slime = blotch(clay.part(0.012, 1650), DREGS, 5, 0.15)
    slime = tint(slime, SCUM, 0.8 * ramp(0.5, 1, slime.point_normals()[:, 2]))
    slime = tint(slime, DREGS, 0.8 * ramp(0.3, 0, slime.points[:, 2]))
    slime = stain(slime, HEAD[:3, 3], 0.3, DREGS)
    return slime.shaped(np.maximum(slime.points, (-9, -9, 0)))


def froth(hide: Hide) -> list[Part]:
    """Bubbles. The small ones hold some of the core's light."""
    radii = (0.065, 0.03, 0.06, 0.025, 0.03, 0.07, 0.032, 0.024)
    spots = hide.nearest([(0.3, -0.45, 0.25), (0.28, -0.3, 0.48), (-0.22, -0.05, 0.8),
                          (-0.25, -0.2, 0.68), (-0.3, -0.5, 0.12), (0.1, 0.45, 0.45),
                          (-0.3, 0.3, 0.55), (0.2, -0.55, 0.15)])[0]
    return [ball(spot, radius, SLIME * 1.3) if radius > 0.05
            else ball(spot, radius, EMBER, 6).made_of("glow") for spot, radius in zip(spots, radii)]


def pseudopod() -> Part:
    path = bezier([ARM[0] + (0.12, 0.05, 0), ARM[1] + (-0.08, 0, 0.2), ARM[2] + (-0.03, 0.02, 0.05),
                   (-0.58, -0.6, 0.06)], 10)
    arm = tube(path, (0.17, 0.15, 0.12, 0.095, 0.08, 0.085, 0.11, 0.125, 0.095, 0), 8,
               mix(SLIME, SCUM, np.linspace(0, 0.5, 10)[:, None]))
    along = length(arm.points[:, None] - path).argmin(1)
    first, second = ramp(1, 4, along), ramp(4, 7, along)
    return arm.weighted(dict(zip(ARM_BONES, (1 - first, first - second, second))))


def shape(tall: float = 1, wide: float = 1, skirt: float = 1, lean: Point = (0, 0, 0),
          ripple: float = 0, phase: float = 0) -> Stance:
    """Scales the heap, shifts its summit by `lean`, and sends a ripple from its back forwards."""
    shifts = {}
    for name, (x, y, z) in LATTICE.items():
        swell = ripple * wave(phase, 1, 0.3 * z - 0.8 * y)
        girth = (wide if z else skirt) - 1 + swell
        shifts[name] = (array((x * girth, y * girth, z * (tall - 1 + 0.8 * swell)))
                        + array(lean) * z / SUMMIT)
    carried = {name: sum(pull * shifts[bone] for bone, pull in pulls(spot[None]).items())
               for name, spot in FLOTSAM.items()}
    return {f"move:{name}": array(shift) for name, shift in (shifts | carried).items()}


def arm(*joints: Point) -> Stance:
    return dict(zip(ARM_BONES, joints))


def idle(share: float) -> Stance:
    return shape(lean=(0.03 * wave(share), 0, 0), ripple=0.06, phase=2 * share) | {
        "head": (3 * wave(share, 2, 0.3), 7 * wave(share, 1, 0.1), 0),
        "pick": (4 * wave(share, 2), 4 * wave(share, 1, 0.2), 0),
    } | arm((0, 5 + 5 * wave(share), 0), (0, 0, 10 * wave(share, 1, 0.2)),
            (12 * wave(share, 2) - 12, 0, 0))


def slop(share: float) -> Stance:
    """Two surges. The front and the back of the skirt take turns to reach and to grip."""
    surge = wave(share, 2)
    stance = shape(1 + 0.08 * surge, 1 - 0.04 * surge, 1, (0, -0.08 - 0.1 * wave(share, 2, 0.2), 0),
                   0.11, 2 * share)
    creep: Stance = {f"move:{name}": array((0, 0.25 * y * wave(share, 2, 0.35), 0))
                     for name, (_, y, z) in LATTICE.items() if not z}
    return PUPPET.nudged(stance, creep) | {
        "head": (9 * wave(share, 2, 0.3), 5 * wave(share), 0), "pick": (8 * surge, 0, 0),
    } | arm((0, 10, 10 * surge), (-14 - 12 * surge, 0, 0))


def doze(share: float) -> Stance:
    slumped = shape(0.55 + 0.02 * wave(share), 1.25, 1.15) | arm((0, 28, 0), (-20, 0, 0))
    return slumped | {"head": (30, 10, 0)} | EYES_OUT


def clips() -> dict[str, Clip]:
    def through(seconds: float, keys: dict[float, Stance]) -> Clip:
        return PUPPET.clip(seconds, PUPPET.keyed(idle(0), {0: {}, **keys}))

    stretched: Stance = {"move:pseudopod-middle": 0.6 * (ARM[1] - ARM[0]),
                         "move:pseudopod-tip": 0.8 * (ARM[2] - ARM[1])}
    reared = shape(1.2, 0.9, 0.95, (0.08, 0.14, 0)) | stretched | arm((-50, 50, 0), (-50, 20, 0),
                                                                      (-20, 0, 0))
    lashed = shape(1.05, 1, 1, (0, -0.3, 0)) | stretched | arm((-25, 25, 55), (-25, 10, 10),
                                                               (-10, 0, 0)) | {"head": (15, 0, 0)}
    slapped = lashed | shape(0.82, 1.14, 1.08, (0, -0.22, 0)) | arm((0, 5, 55), (-20, 10, 0))
    swollen = (shape(1.42, 1.5, 0.95) | {"head": (-18, -10, 0), "pick": (0, 20, 0)}
               | arm((-30, 50, 0), (-40, 30, 0), (-30, 0, 0)))
    swollen = PUPPET.nudged(swollen, {"move:core": (0, -0.07, 0), "move:head": (0, -0.03, 0.03)})
    struck = shape(0.84, 1.16, 1.04, (0.05, 0.18, 0)) | {"head": (-20, -14, 0), "pick": (-14, 9, 0)}
    puddle = shape(0.07, 1.55, 1.4) | arm((-25, 22, 0), (-20, 0, 0)) | {
        "move:head": (0.05, -0.12, -0.66), "head": (-42, 20, 0), "move:core": (0, 0, -0.5),
        "move:pick": (0.05, 0, -0.44), "pick": (-52, 35, 0), "move:pseudopod": (0, 0, -0.5)}
    return {"idle": PUPPET.clip(3.2, idle), "walk": PUPPET.clip(1.6, slop),
            "attack": through(0.8, {0.16: reared, 0.3: lashed, 0.44: slapped,
                                    0.72: shape(1.08, 0.95), 1: {}}),
            "cast": through(1.2, {0.18: shape(0.8, 1.1, 1.05), 0.7: swollen, 1: swollen}),
            "flinch": flinch(PUPPET, idle(0), struck),
            "sleep": PUPPET.clip(4, doze),
            "death": through(1.3, {0.15: shape(1.22, 0.88) | {"head": (-25, 0, 0)},
                                   0.45: shape(0.5, 1.3, 1.2) | arm((0, 28, 0), (-20, 0, 0)),
                                   0.8: puddle, 0.95: puddle | EYES_OUT})}


def model() -> Model:
    hide = Hide(heap())
    slime = [part.weighted(pulls(part.points)) for part in (hide.part, *froth(hide), *ribs())]
    core = ball((0, 0, 0), 0.125, GLOW, 10)
    core = core.painted(mix(EMBER * 0.6, GLOW, ramp(0.03, 0.125, core.points[:, 2:])))
    parts = [*slime, pseudopod(), core.placed(aim(CORE, (0, -1, 0.3))).made_of("glow").on("core"),
             *place(skull(GLOW), HEAD),
             *attach(place(pick(), aim(FLOTSAM["pick"], (0.75, 0.05, 0.8))), "pick")]
    sockets = eye_sockets(HEAD, EYE) | {"hand": Socket(CORE - (0, 0.15, 0), "core")}
    return Model([mottle(part, 12, 0.22) for part in parts], PUPPET.bones, clips(), sockets)
