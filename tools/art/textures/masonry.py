"""Worked stone: walls, paving, chapel tiles and dressed blocks."""

from dataclasses import dataclass, replace

import numpy as np

from textures.fields import SIZE, Dice, Field, colour, lit, mix, noise, ramp, scaled
from textures.layouts import Layout, cells, courses, cracks, diamonds, facets


@dataclass(frozen=True)
class Finish:
    """How stone was cut and how it has aged. Lengths are in pixels, the rest in shares of 1."""

    joint: float = 1.6
    bevel: float = 6
    roughness: float = 1
    cracked: float = 0.3
    moss: float = 0.55


WALL_TINTS = ("8c877c", "85817a", "928a7a", "7f7f7c", "8a8275", "83847d")
WALL_COURSES = (46, 38, 50, 40, 44, 36, 48, 42, 38, 46, 40, 44)


def stonework(dice: Dice, layout: Layout, tints: Field, finish: Finish) -> tuple[Field, Field]:
    """The unlit colour and the height of stones set in mortar."""
    rough = finish.roughness
    chips = ramp(0.7, 2.2, layout.shuffled(dice, noise(dice, 16, 2.2))) * 4
    inset = layout.inset - finish.joint + 0.8 + (noise(dice, 10, 1.9) * 0.55 - chips) * rough
    broken = layout.shuffled(dice, cracks(dice, 6)) * (layout.roll(dice) > 1.8 - finish.cracked * 4)
    flaked = ramp(0.75, 0.95, layout.shuffled(dice, noise(dice, 34, 1.9)))
    pits = ramp(2.1, 3.0, noise(dice, 3, 2.5))
    tilt = layout.across * layout.roll(dice) * 0.012 + layout.down * layout.roll(dice) * 0.025
    tooling = layout.shuffled(dice, facets(dice, 20)) * 0.085 + noise(dice, 9, 1.6) * 0.2
    shoulder = 1 - (1 - np.clip(inset / finish.bevel, 0, 1)) ** 2
    face = finish.bevel * 0.75 + (layout.roll(dice) * 0.6 + tilt + tooling - flaked * 0.7) * rough
    height = shoulder * (face - pits * 0.7 * rough) - broken * 1.6 + noise(dice, 2) * 0.07

    mottle = layout.shuffled(dice, noise(dice, 30, 1.3))
    albedo = scaled(tints, 1 + layout.roll(dice) * 0.045 + mottle * 0.045 + flaked * 0.04
                    + noise(dice, 1.5) * 0.022 - ramp(12, 0, inset) * 0.05)
    albedo = mix(albedo, colour("8a7355"), ramp(0.6, 2.4, noise(dice, 22, 1.3)) * 0.3)
    albedo = mix(albedo, colour("b0ae98"), ramp(2.0, 2.5, noise(dice, 8, 1.4)) * 0.35 * rough)
    mortar = scaled(colour("655e52"), 1 + noise(dice, 2) * 0.12)
    albedo = scaled(mix(mortar, albedo, ramp(-0.3, 1.3, inset)), 1 - broken * 0.4)
    growth = ramp(1.0, 2.1, noise(dice, 30, 1.25) * 0.85 + ramp(9, 0, inset) * 1.05)
    moss = scaled(colour("5b683f"), 1 + noise(dice, 2) * 0.15)
    return mix(albedo, moss, growth * finish.moss), height


def _wall(dice: Dice, finish: Finish) -> tuple[Field, Field]:
    layout = courses(dice, WALL_COURSES, 6, 0.38)
    albedo, height = stonework(dice, layout, layout.tints(dice, WALL_TINTS), finish)
    damp = ramp(0.3, 2.2, noise(dice, 12, 1.6, (1, 7)))
    return scaled(albedo, 1 - damp * 0.13), height


def brick(dice: Dice) -> Field:
    return lit(*_wall(dice, Finish()))


def cracked_brick(dice: Dice) -> Field:
    """The plain wall's courses, split by fissures that a watchful player can notice."""
    albedo, height = _wall(dice, Finish(cracked=0.8, roughness=1.2, moss=0.4))
    fissures = cracks(dice, 4, 3.2)
    return lit(scaled(albedo, 1.02 - fissures * 0.6), height - fissures * 4)


def flagstone(dice: Dice) -> Field:
    layout = cells(dice, 6, 6, 0.36)
    tints = layout.tints(dice, ("827e76", "7b7b79", "878073", "7d7a72"))
    return lit(*stonework(dice, layout, tints, Finish(joint=1.9, cracked=0.4, moss=0.45)))


def tiles(dice: Dice) -> Field:
    """A chequer of limestone and slate, each tile with a line cut inside its edge."""
    layout = diamonds(5)
    tints = mix(colour("968e7c"), colour("64666a"), layout.piece % 2)
    veins = ramp(0.14, 0, abs(layout.shuffled(dice, noise(dice, 60, 2.2))))
    finish = Finish(joint=1, bevel=3, roughness=0.45, cracked=0.35, moss=0.2)
    albedo, height = stonework(dice, layout, scaled(tints, 1 + veins * 0.08), finish)
    worn = ramp(-1.2, 0.4, noise(dice, 26))
    line = ramp(1.3, 0.3, abs(layout.inset - 7)) * worn
    radius = np.hypot(layout.across, layout.down)
    petals = 10 + 5 * np.cos(4 * np.arctan2(layout.down, layout.across))
    flower = ramp(1, -1, radius - petals) * ramp(2, 4, radius) * (layout.piece % 2) * worn
    return lit(mix(albedo, colour("8d8268"), flower * 0.6), height - line * 0.8 - flower * 0.5)


def trim(dice: Dice) -> Field:
    """Close-jointed ashlar in courses of half a metre."""
    layout = courses(dice, (1,) * 6, 3, 0.2, rounding=3)
    tints = layout.tints(dice, ("9c9586", "979184", "a09886"))
    finish = replace(Finish(), joint=0.9, bevel=3.5, roughness=0.75, cracked=0.3, moss=0.28)
    return lit(*stonework(dice, layout, tints, finish))


def carved(dice: Dice) -> Field:
    """One endless block, for props whose joints and edges are modelled."""
    level = np.zeros((SIZE, SIZE))
    layout = Layout(level.astype(int), level + SIZE, level, level)
    tints = scaled(colour("989284"), 1 + noise(dice, 40, 1.2) * 0.035)
    albedo, height = stonework(dice, layout, tints, Finish(roughness=0.45, cracked=0, moss=0.5))
    fissures = cracks(dice, 4, 0.8)
    return lit(scaled(albedo, 1 - fissures * 0.2), height - fissures * 0.7)
