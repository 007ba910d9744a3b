"""Potions. No two share both a shape of flask and a colour."""

from functools import partial

import numpy as np

from icons.fittings import GOLD, SILVER, band, bent, gem, gloss, gold, sparkle, studs, wire
from icons.icon import Icon
from kit.palette import WOOD
from kit.part import Part, both_sides
from kit.shapes import lathe
from kit.space import Point, Points, array, mix, ramp
from props.stock import arc, around

GLASS = array((0.1, 0.17, 0.21))
HEALING_RED = (0.75, 0.01, 0.025)
MANA_BLUE = (0.01, 0.14, 0.9)

# Profiles, from the foot to below the neck.
BULB = arc(0.53, -90, 70, 24) - (0, 0.11)
BELLY = (arc(0.62, -90, 70, 24) - (0, 0.25)) * (1.22, 1.05)
CONE = array([(0, -0.85), (0.5, -0.83), (0.62, -0.7), (0.6, -0.58), (0.2, 0.3)])
PHIAL = array([(0, -0.95), (0.17, -0.88), (0.24, -0.7), (0.24, 0.35)])
JAR = array([(0, -0.5), (0.52, -0.48), (0.58, -0.38), (0.58, 0.2), (0.45, 0.36)])
BOTTLE = array([(0, -1.05), (0.36, -1.03), (0.4, -0.95), (0.4, -0.05), (0.18, 0.25)])
GOURD = array([*arc(0.5, -90, 55, 14) - (0, 0.55), *arc(0.32, -30, 55, 8) + (0, 0.14)])
DIAMOND = array([(0, -0.95), (0.62, -0.02), (0.5, 0.22), (0.2, 0.4)])


def flask(profile: Points, liquid: Point, level: float = 0.1, sides: int = 32) -> list[Part]:
    """Light seems to gather at the liquid's foot. With few sides it is cut crystal."""
    radii, heights = array([*profile, (0.16, 0.48), (0.16, 0.68)]).T
    levels = np.linspace(heights[0], heights[-1], 70)
    body = lathe(np.stack([np.interp(levels, heights, radii), levels], 1), sides, GLASS)
    height = body.points[:, 2:]
    glowing = mix(array(liquid) * 0.3, array(liquid) * 1.2 + 0.015, ramp(level, -0.8, height))
    body = body.painted(mix(GLASS, glowing, ramp(level + 0.02, level - 0.02, height)))
    return [gloss(body).creased(35), lathe([(0.13, 0.66), (0.17, 0.9), (0, 0.92)], 12, WOOD * 2),
            gloss(band(0.68, 0.17, 0.05, GLASS * 2.5)), band(0.48, 0.175, 0.035, GOLD),
            sparkle(-0.45 * radii.max(), -0.08, 0.14, (1, 1, 1))]


def caged(profile: Points, liquid: Point, jewel: Point) -> list[Part]:
    """A flask in gold ribs, with handles."""
    radius, height = max(array(profile).tolist())
    handle = gold(bent([(0.17, 0.55), (0.7, 0.95), (0.9, 0.4), (radius * 0.6, -0.05)], 0.045,
                       0.045, GOLD))
    return [*flask(profile, liquid, 0.2), *around([gold(wire(profile, 0.04, GOLD))], 4, 45),
            *both_sides([handle]), band(height, radius, 0.045, GOLD),
            gem((0, -radius, height), 0.15, jewel), *studs([(0, 0.92)], 0, 0.19, GOLD)]


def holy_water() -> list[Part]:
    cross = np.array([[(0, -0.8), (0, -0.15)], [(-0.2, -0.36), (0.2, -0.36)]])
    return [*flask(BOTTLE, (0.45, 0.7, 0.9)),
            *(gold(wire(arm, 0.055, GOLD, -0.42)) for arm in cross)]


ICONS = {
    **{name: Icon(partial(flask, *shape), 12) for name, shape in {
        "healing-potion": (BULB, HEALING_RED),
        "mana-potion": (CONE, MANA_BLUE, 0),
        "antidote": (PHIAL, (0.1, 0.7, 0.05)),
        "smelling-salts": (JAR, (0.8, 0.78, 0.7), 0.1, 8),
        "knitbone-tonic": (GOURD, (0.85, 0.2, 0.3), 0.25),
        "quickening-draught": (PHIAL, (0.95, 0.75, 0.02), 0.25),
        "stoneskin-draught": (JAR, (0.3, 0.2, 0.1), 0.22, 6),
        "salamander-oil": (CONE, (1, 0.22, 0.01), 0.1),
        "miners-gin": (BOTTLE, (0.55, 0.22, 0.02)),
        "reavers-brew": (GOURD, (0.3, 0.005, 0.01), 0.3, 7),
        "owl-eye-drops": (BULB, (0.02, 0.6, 0.45)),
        "thistledown-cordial": (BOTTLE, (0.55, 0.35, 0.9), 0.1, 6),
        "adepts-philtre": (DIAMOND, (0.45, 0.03, 0.8), 0.25, 6),
        "blade-venom": (DIAMOND, (0.2, 0.4, 0.005), 0.1, 4),
    }.items()},
    **{name: Icon(partial(caged, *shape)) for name, shape in {
        "greater-healing-potion": (BELLY, HEALING_RED, (1, 0.7, 0.2)),
        "greater-mana-potion": (CONE * (1.2, 1), MANA_BLUE, SILVER),
        "panacea": (GOURD, (0.1, 0.85, 0.4), SILVER),
        "cockcrow-cordial": (DIAMOND, (1.5, 0.55, 0.5), HEALING_RED),
        "bottled-hour": (BOTTLE, (0.1, 0.75, 0.95), MANA_BLUE),
    }.items()},
    "holy-water": Icon(holy_water, 12),
}
