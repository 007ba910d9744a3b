"""Spells, the keycard and the signs of the HUD, upright about the origin."""

import numpy as np

from icons.fittings import GOLD, gold, sparkle
from icons.icon import Icon
from kit.clay import Clay, egg, limb
from kit.paint import occlude, tint
from kit.palette import BONE, SOOT, STRAW, WOOD
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism, torus, tube
from kit.space import array, bezier, mix, move, ramp, scale, turn
from props.oddments import bell_mark

GLASS = array((0.1, 0.17, 0.21))


def fire_bolt() -> list[Part]:
    """Layers of tongues, each smaller, hotter and nearer than the last."""
    parts = []
    shares = np.linspace(0, 1, 16)
    heats = ((0.55, 0.02, 0), (0.95, 0.13, 0.005), (1, 0.45, 0.03), (1, 0.9, 0.45))
    for layer, heat in enumerate(heats):
        size = 1 - 0.21 * layer
        flame = [ball((0, 0, 0), 0.46, heat, 16)]
        for index, (x, reach) in enumerate(((-0.3, 1), (-0.12, 1.45), (0.08, 1.7), (0.3, 1.2))):
            sway = 0.09 * np.sin(shares * 8 + index * 2 + layer) * shares
            path = np.stack([x * (1 + 0.3 * np.sin(shares * 3)) + sway, shares * 0, shares * reach],
                            1)
            flame.append(tube(path, (0.42 - abs(x) * 0.85) * (1 - shares), 8,
                              mix(heat, heats[max(layer - 1, 0)], shares[:, None])))
        parts += place(flame, move((0, -0.2 * layer, -0.6 - 0.03 * layer))
                       @ scale((size, 0.2, size)))
    return [part.made_of("glow") for part in parts]


def mend() -> list[Part]:
    arm = array([(0, 0), (0.15, 0.15), (0.3, 0.68), (0, 0.85), (-0.3, 0.68), (-0.15, 0.15)])
    light = prism(arm * 0.84, 0.16, GOLD)
    light = light.painted(mix((0.55, 0.8, 0.35), (0.01, 0.25, 0.05),
                              ramp(0, 0.6, light.points[:, 2:])))
    cross = [part.placed(turn(y=angle)) for angle in range(0, 360, 90)
             for part in (light.made_of("glow"), gold(prism(arm, 0.1, GOLD)))]
    return [*cross, gold(torus(0.56, 0.05, GOLD, 32, 8)).placed(move((0, 0.1, 0)) @ turn(x=90)),
            *(sparkle(x, z, size, (0.7, 1, 0.6)) for x, z, size in
              ((0.62, 0.62, 0.22), (-0.62, -0.58, 0.16), (-0.6, 0.66, 0.11)))]


def keycard() -> list[Part]:
    outline = [(-0.52, -0.8), (0.52, -0.8), (0.52, 0.55), (0.27, 0.8), (-0.52, 0.8)]
    rim = [gold(tube([(x0, -0.03, z0), (x1, -0.03, z1)], 0.035, 6, GOLD))
           for (x0, z0), (x1, z1) in zip(outline, [*outline[1:], outline[0]])]
    holes = [box((-0.33 + 0.22 * column, -0.03, -0.12 - 0.18 * row), (0.12, 0.02, 0.11), SOOT)
             for row, punches in enumerate(("x.xx", ".xx.", "xx.x", "x.x."))
             for column, punch in enumerate(punches) if punch == "x"]
    mark = [part.painted((0.05, 0.45, 0.9)).made_of("glow") for part in bell_mark(0.04)]
    seal = ball((-0.03, -0.03, 0.37), (0.33, 0.02, 0.33), SOOT, 20)
    return place([prism(outline, 0.06, GOLD * 0.9).made_of("metal"), *rim, *holes, seal,
                  *place(mark, move((-0.03, -0.06, 0.17)) @ scale(0.42))], turn(x=4, z=14))


def hourglass() -> list[Part]:
    swell = bezier([(0.05, 0), (0.08, 0.15), (0.55, 0.3), (0.36, 0.72)], 24)
    bulb = lathe(swell, 24, GLASS).made_of("gloss")
    cap = lathe([(0, 0.7), (0.58, 0.7), (0.62, 0.76), (0.58, 0.84), (0, 0.88)], 24, GOLD)
    post = lathe([(0.07, 0), (0.035, 0.08), (0.05, 0.5), (0.035, 0.58), (0.075, 0.7)], 8,
                 WOOD * 1.4)
    frame = [gold(cap).creased(40), *both_sides([post.placed(move((0.52, 0, 0)))])]
    x, _, z = bulb.points.T
    upper = tint(bulb, STRAW * 1.5, ramp(0.42, 0.38, z))
    lower = tint(bulb, STRAW * 1.5, ramp(0.36, 0.4, z - abs(x) * 0.5))
    return place([upper, *frame, *place([lower, *frame], scale((1, 1, -1)))], turn(x=10))


def skull() -> list[Part]:
    clay = Clay(BONE, 0.16)
    clay.add(egg((0, 0.1, 0.25), (0.66, 0.75, 0.64)))
    clay.add(egg((0, -0.36, -0.25), (0.34, 0.3, 0.28)))
    clay.add(limb([(0.4, -0.42, -0.14), (0.56, -0.1, -0.08)], (0.14, 0.08)), 0.08, pair=True)
    clay.add(limb([(0.08, -0.6, 0.2), (0.46, -0.44, 0.33)], 0.09), 0.08, pair=True)
    clay.add(limb([(0.06, -0.5, -0.8), (0.3, -0.3, -0.72), (0.44, -0.05, -0.3)], 0.1), 0.08,
             pair=True)
    clay.carve(egg((0.28, -0.6, 0.06), (0.19, 0.3, 0.17)), 0.05, SOOT, pair=True)
    clay.carve(limb([(0, -0.66, -0.1), (0.04, -0.66, -0.25)], (0.04, 0.075)), 0.03, SOOT, pair=True)
    teeth = [ball((x, x * x * 2 - 0.6, z), (0.05, 0.05, 0.085), BONE * 1.2)
             for x in np.linspace(-0.25, 0.25, 6) for z in (-0.5, -0.66)]
    return place(occlude([clay.part(0.03), *teeth], 0.4), turn(z=-14))


ICONS = {
    "fire-bolt": Icon(fire_bolt, -135, "#c82800"),
    "mend": Icon(mend, 0, "#1c7a30"),
    "keycard": Icon(keycard, 16),
    "hourglass": Icon(hourglass, 12),
    "skull": Icon(skull),
}
