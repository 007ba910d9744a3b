"""The moth: a flying mender of machines, with pierced wings and a lantern for an abdomen."""

import numpy as np
from mathutils.geometry import tessellate_polygon

from creatures.anatomy import eye_sockets
from creatures.biped import FLINCH_SECONDS, paired
from creatures.clockwork.movement import assembled, driven, rattle, ticked
from creatures.clockwork.stock import (DARK, ENAMEL, GILT, LACQUER, arc, boss, gear, hoop, key,
                                       lamp, metal, plate, strut, turned, upright)
from creatures.clockwork.wreck import Wreck
from creatures.gait import wave
from creatures.puppet import Motion, Puppet, Stance
from kit.model import Bone, Clip, Model, Socket
from kit.palette import BRASS, SOOT, STEEL, WHITE, rgb
from kit.part import Part, attach, both_sides, place
from kit.shapes import ball, lathe, polygons, prism, spike, tube
from kit.space import Array, Points, array, bezier, carry, circle, length, mix, move, ramp, turn

MENDING = rgb("70ffb0")
#: It is built upright, and hangs in the air with this lean.
LEAN = move((0, 0.06, 0.01)) @ turn(x=14)
HEAD = LEAN @ move((0, -0.025, 0.485)) @ turn(x=-12)
EYE = (0.04, -0.052, 0.008)
ROOT, LANTERN, COG = array((0.04, 0.045, 0.39)), (0, 0, 0.15), (0, -0.068, 0.365)
#: Outlines, measured from the wings' root.
FOREWING = [(0, -0.015), (0.14, -0.045), (0.29, -0.05), (0.39, -0.02), (0.41, 0.04), (0.465, 0.08),
            (0.465, 0.14), (0.51, 0.2), (0.5, 0.27), (0.36, 0.26), (0.2, 0.19), (0.08, 0.1),
            (0, 0.02)]
HINDWING = [(0, -0.05), (0.06, -0.17), (0.14, -0.26), (0.2, -0.29), (0.27, -0.38), (0.265, -0.27),
            (0.33, -0.21), (0.35, -0.13), (0.3, -0.07), (0.15, -0.045), (0, -0.02)]
LEGS = {"upper": array([(0.05, -0.04, 0.4), (0.14, -0.12, 0.36), (0.12, -0.22, 0.37)]),
        "middle": array([(0.055, -0.04, 0.35), (0.16, -0.1, 0.28), (0.15, -0.2, 0.25)]),
        "lower": array([(0.04, -0.04, 0.31), (0.12, -0.09, 0.21), (0.11, -0.16, 0.15)])}
PUPPET = Puppet({
    "hips": Bone(carry(LEAN, (0, 0, 0.37))), "head": Bone(carry(LEAN, (0, 0, 0.44)), "hips"),
    "lantern": Bone(carry(LEAN, (0, 0, 0.29)), "hips"),
    "light": Bone(carry(LEAN, LANTERN), "lantern"), "cog": Bone(carry(LEAN, COG), "hips"),
    "key": Bone(carry(LEAN, (0, 0.07, 0.36)), "hips"),
    **paired({"forewing.L": Bone(carry(LEAN, ROOT), "hips"),
              "hindwing.L": Bone(carry(LEAN, ROOT), "hips"),
              "feeler.L": Bone(carry(HEAD, (0.02, -0.02, 0.05)), "head"),
              "lamp.L": Bone(carry(HEAD, EYE), "head"),
              **{f"{leg}.L": Bone(carry(LEAN, path[0]), "hips") for leg, path in LEGS.items()}})})
TRAIN = {"cog": (0, 1, 0), "key": (0, -1, 0)}


def piercing(degrees: float, start: float, end: float, width: float) -> Array:
    """A teardrop that points at the wing's root."""
    drop = [(start, 0), (end - 1.6 * width, -width), (end - 0.4 * width, -0.7 * width), (end, 0),
            (end - 0.4 * width, 0.7 * width), (end - 1.6 * width, width)]
    return carry(turn(y=-degrees), upright(drop))


def wing(outline: Points, holes: list[Array], spot: Points, size: float) -> list[Part]:
    edge = upright(outline)
    points = np.concatenate([edge, *holes])
    faces = tessellate_polygon([loop.tolist() for loop in (edge, *holes)])
    faces = [face if np.cross(*np.diff(points[list(face)], axis=0))[1] < 0 else face[::-1]
             for face in faces]
    colours = mix(DARK * 0.8, BRASS, ramp(0.05, 0.36, length(points))[:, None])
    front = polygons(points, faces, colours)
    back = polygons(points + (0, 0.004, 0), [face[::-1] for face in faces], colours)
    rim = tube(edge, 0.008, 3, GILT)
    eyespot = boss(upright(spot)[0], [(size, 0.002), (0.62 * size, 0.007), (0.55 * size, 0.007),
                                      (0, 0.012)], 8, [ENAMEL, ENAMEL, LACQUER, SOOT])
    return place([metal(front), metal(back), metal(rim, 180), eyespot.made_of("matte")], move(ROOT))


def wings() -> list[Part]:
    fore = [piercing(0, 0.1, 0.36, 0.024), piercing(13, 0.12, 0.42, 0.026),
            piercing(26, 0.12, 0.33, 0.022), piercing(39, 0.1, 0.27, 0.014)]
    hind = [piercing(-24, 0.11, 0.32, 0.022), piercing(-42, 0.09, 0.25, 0.018),
            piercing(-58, 0.1, 0.29, 0.018)]
    return [*attach(wing(FOREWING, fore, [(0.395, 0.19)], 0.056), "forewing.L"),
            *attach(place(wing(HINDWING, hind, [(0.245, -0.205)], 0.04), move((0, 0.012, 0))),
                    "hindwing.L")]


def head() -> list[Part]:
    mask = [ball((0, 0, 0), (0.07, 0.062, 0.062), ENAMEL, 12),
            ball((0, -0.03, -0.04), (0.034, 0.032, 0.04), ENAMEL)]
    tongue = metal(tube([(0, -0.055, -0.045), (0, -0.09, -0.05), (0, -0.105, -0.08),
                         (0, -0.085, -0.105), (0, -0.065, -0.088), (0, -0.082, -0.076)],
                        (0.009, 0.007, 0.006, 0.005, 0.004, 0), 3, GILT))
    bezel = boss((0, 0, 0), [(0.036, -0.018), (0.035, 0.008), (0.028, 0.008), (0, 0)], 8,
                 [DARK, GILT, SOOT, SOOT]).placed(move(EYE) @ turn(z=25))
    eye = lamp((0, -0.006, 0), (0.026, 0.016, 0.026), MENDING, 8).placed(move(EYE) @ turn(z=25))
    shaft = bezier([(0.02, -0.02, 0.05), (0.04, -0.05, 0.17), (0.15, -0.04, 0.2)], 8)
    barbs = [spike(root, root + reach * side * array((0.8, 0, -0.6)) + (0.01, 0, 0.02), 0.007,
                   [BRASS, ENAMEL], 3)
             for root, reach in zip(shaft[1:], (0.02, 0.032, 0.038, 0.036, 0.028, 0.018))
             for side in (-1, 1)]
    feeler = attach([tube(shaft[[0, 2, 4, 6, 7]], (0.007, 0.006, 0.005, 0.004, 0), 3, GILT),
                     *barbs], "feeler.L")
    return place([*attach([*mask, tongue], "head"),
                  *both_sides([bezel.on("head"), eye.on("lamp.L"), *feeler])], HEAD)


def body() -> list[Part]:
    thorax = metal(ball((0, 0, 0.365), (0.075, 0.07, 0.09), DARK))
    ruff = place(gear(0.105, 10, spokes=0, bore=0.3), move((0, 0, 0.425)) @ turn(x=-70))
    glass = lathe([(0.03, 0.05), (0.066, 0.1), (0.076, 0.16), (0.055, 0.24)], 8,
                  [MENDING * 0.4, MENDING, mix(MENDING, WHITE, 0.35), MENDING * 0.5])
    bars = [metal(tube([spot * (girth, girth, 0) + (0, 0, height) for girth, height in
                        ((0.036, 0.05), (0.072, 0.1), (0.082, 0.16), (0.06, 0.24))], 0.006, 3,
                       DARK)) for spot in circle(1, 6)]
    caps = [turned([(0, 0), (0.015, 0.03), (0.044, 0.05), (0.04, 0.065)], 8, BRASS),
            turned([(0.072, 0.22), (0.05, 0.26), (0.025, 0.3)], 8, [GILT, DARK, DARK]),
            hoop(0.078, 0.15, 0.008, 8)]
    return [*attach([thorax, *ruff], "hips"), *attach(bars + caps, "lantern"),
            glass.made_of("glow").on("light"), *attach(key((0, 0.07, 0.36), 0.09), "key"),
            *attach(place(gear(0.045, 7, GILT, 3), move(COG)), "cog")]


def legs() -> list[Part]:
    """Each ends in a spanner, a screwdriver or a saw."""
    spanner = prism([(-0.01, 0), (-0.036, 0.035), (-0.026, 0.08), (-0.013, 0.04), (0.013, 0.04),
                     (0.026, 0.08), (0.036, 0.035), (0.01, 0)], 0.012, STEEL * 1.6)
    driver = plate([(0.006, 0), (0.02, 0.055), (0.012, 0.09), (-0.012, 0.09), (-0.02, 0.055),
                    (-0.006, 0)], 0.014, STEEL * 1.8, STEEL)
    saw = plate(arc(0.05, 16) * np.tile((1, 0.7), 8)[:, None], 0.012, STEEL * 1.8, DARK)
    parts = []
    for (leg, path), left, right in zip(LEGS.items(), (spanner, driver, driver),
                                        (saw, spanner, driver)):
        shank = [strut(path[0], path[1], (0.009, 0.014), DARK, 4),
                 strut(path[1], path[2], (0.015, 0.006), BRASS, 4)]
        tip = move(path[2]) @ turn(x=35 if leg == "upper" else 145)
        parts += attach([*shank, metal(left).placed(tip)], f"{leg}.L")
        parts += [part.on(f"{leg}.L").mirrored() for part in (*shank, metal(right).placed(tip))]
    return parts


def flying(motion: Motion, beats: int, narrowing: float = 0) -> Motion:
    """Adds wingbeats, which lose the share `narrowing` of their sweep by the end."""
    def stance(share: float) -> Stance:
        sweep = 1 - narrowing * share
        changes: Stance = {"move:hips": (0, 0, 0.014 * sweep * wave(share, beats, 0.2))}
        for side, sign in (("L", 1), ("R", -1)):
            for name, lag in (("forewing", 0), ("hindwing", 0.1)):
                beat = sign * sweep * wave(share, beats, lag)
                changes[f"{name}.{side}"] = (0, -8 * beat, 38 * beat)
            for rank, leg in enumerate(LEGS):
                fidget = wave(ticked(share, 6), 1, 0.3 * rank + 0.2 * sign)
                changes[f"{leg}.{side}"] = (14 * sweep * fidget, 0, 0)
            changes[f"feeler.{side}"] = (8 * rattle(share + 0.1 * sign, 1), 0, 0)
        return PUPPET.nudged(motion(share), changes)

    return driven(stance, TRAIN)


def clips(parts: list[Part]) -> dict[str, Clip]:
    displayed: Stance = {"hips": (-22, 0, 0), "head": (18, 0, 0), "lantern": (-62, 0, 0),
                         "move:hips": (0, 0.04, 0.1), "forewing.L": (0, -30, 0),
                         "forewing.R": (0, 30, 0), "hindwing.L": (0, 8, 0),
                         "hindwing.R": (0, -8, 0)}
    for leg in LEGS:
        displayed |= {f"{leg}.L": (-25, 0, 45), f"{leg}.R": (-25, 0, -45)}
    darting: Stance = {"move:hips": (0, -0.28, -0.03), "hips": (-14, 0, 0), "head": (14, 0, 0),
                       "lantern": (-35, 0, 0), "upper.L": (25, 0, -30), "upper.R": (25, 0, 30)}
    struck: Stance = {"move:hips": (0.03, 0.1, 0.03), "hips": (-25, 20, 0), "lantern": (-25, 0, 0)}
    cruising: Stance = {"hips": (24, 0, 0), "head": (-22, 0, 0), "lantern": (14, 0, 0)}
    attack = PUPPET.keyed({}, {0: {}, 0.12: {"move:hips": (0, 0.06, 0.05)}, 0.35: darting, 1: {}})
    wreck = Wreck(PUPPET, parts, PUPPET.bones.keys() - {"lamp.L", "lamp.R"},
                  {"head": (0, -1, 0.3), "light": (0, -1, 0), "lantern": (0, -1, 0)}, ["light"])
    dark: Stance = {"move:lamp.L": (-0.02, 0.04, 0), "move:lamp.R": (0.02, 0.04, 0)}
    return {"idle": PUPPET.clip(1.6, flying(lambda share: {"hips": (0, 5 * wave(share), 0)}, 6)),
            "walk": PUPPET.clip(0.6, flying(lambda _: cruising, 1)),
            "attack": PUPPET.clip(0.6, flying(attack, 3)),
            "cast": PUPPET.clip(1.2, flying(PUPPET.keyed({}, {0: {}, 0.8: displayed}), 6, 0.9)),
            "flinch": PUPPET.clip(FLINCH_SECONDS,
                                  flying(PUPPET.keyed({}, {0: {}, 0.25: struck, 1: {}}), 1)),
            "death": wreck.clip(1, {}, struck, dark)}


def model() -> Model:
    parts = [*head(), *place([*body(), *legs(), *both_sides(wings())], LEAN)]
    return assembled(PUPPET, parts, clips(parts),
                     eye_sockets(HEAD, EYE) | {"hand": Socket(carry(LEAN, LANTERN), "lantern")})
