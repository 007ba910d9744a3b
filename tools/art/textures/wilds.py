"""The mine and the open vale: wet rock, mud, roads, cliffs and shingle."""

from collections.abc import Sequence

import numpy as np

from textures.fields import (SIZE, X, Y, Dice, Field, blur, colour, displaced, lit, mix, noise,
                             normals, ramp, scaled, wrapped)
from textures.layouts import cells, courses, cracks, facets

GRAVEL = ("77736c", "66645f", "7d7362", "5b5a58")
SHINGLE = ("968f80", "85847f", "a09580", "787a7a", "a8a294", "8c7b66")


def wet(picture: Field, height: Field, dampness: Field) -> Field:
    """Darkens what is damp, and puts a cold glint on its upturned edges."""
    glint = np.clip(normals(height) @ np.array([-0.15, -0.55, 0.82]), 0, 1) ** 40
    return mix(scaled(picture, 1 - dampness * 0.16), colour("a9bcc4"), glint * dampness * 0.3)


def strewn(dice: Dice, ground: tuple[Field, Field], count: int, rarity: Field | float,
           palette: Sequence[str]) -> tuple[Field, Field]:
    """The colour and height of ground with round stones, `count` to a repeat, lying on it."""
    albedo, height = ground
    stones = cells(dice, count, count, 0.45)
    radius = SIZE / count * (0.42 + stones.roll(dice) * 0.04)
    turn = stones.roll(dice) * 2
    oval = np.hypot(stones.across * np.cos(turn) + stones.down * np.sin(turn),
                    (stones.down * np.cos(turn) - stones.across * np.sin(turn)) * 1.3)
    inside = np.minimum(stones.inset - 0.3, radius - oval)
    inside = inside * ramp(-0.1, 0.1, stones.roll(dice) - rarity)
    cover = ramp(0, 1.2, inside)
    tints = scaled(stones.tints(dice, palette), 1 + noise(dice, 2) * 0.03)
    bulge = blur(np.sqrt(np.clip(inside, 0, None) * radius), 0.7) * 0.7
    return mix(albedo, tints, cover), height + (blur(height, 6) - height) * cover + bulge


def mine_rock(dice: Dice) -> Field:
    """Folded beds of shale, running with water and crossed by a seam of ore."""
    beds = courses(dice, dice.uniform(1, 3.6, 15).tolist(), 3, 0.6, rounding=7)
    parting = ramp(5, 0, beds.inset) * ramp(-0.9, 1.4, noise(dice, 34, 2, (2, 1)))
    ledges = beds.roll(dice) * 1.5 + beds.down * (0.12 + beds.roll(dice) * 0.06) - parting * 4
    fold = np.sin(X * 2 * np.pi / SIZE) * 15 + noise(dice, 50, 2.3, (1, 3)) * 3
    bend = noise(dice, 14, 2) * 4, fold + noise(dice, 12, 2) * 0.7
    ledges, parting, rust, leaves, seam = (blur(displaced(field, *bend), 0.7) for field in (
        ledges, parting, ramp(-0.4, 2, beds.roll(dice)), noise(dice, 3, 1.6, (10, 1)),
        abs(wrapped(Y - SIZE * 0.52))))
    vein = ramp(1.5, -1.5, seam - 8 - noise(dice, 26, 1.7) * 5)
    crystals = cells(dice, 70, 70, 0.5)
    ore = vein * ramp(0, 1.2, crystals.inset) * (crystals.roll(dice) > 0.1)
    albedo = scaled(mix(colour("7a7e83"), colour("857868"), rust),
                    1 + leaves * 0.04 + noise(dice, 24) * 0.04 - parting * 0.25)
    albedo = mix(albedo, scaled(colour("6f8a80"), 1 + noise(dice, 3) * 0.16), vein * 0.8)
    albedo = mix(albedo, colour("bd9c58"), ore * 0.85)
    height = ledges + leaves * 0.3 + facets(dice, 24) * 0.15 + ore * 1.1
    return wet(lit(albedo, height), height, ramp(-0.6, 1.2, noise(dice, 14, 1.8, (1, 7))))


def mine_floor(dice: Dice) -> Field:
    """Churned mud, with drifts of gravel between its puddles."""
    lie = noise(dice, 42, 2.1)
    mud = scaled(mix(colour("6f6150"), colour("807464"), ramp(-1, 1.5, lie)),
                 1 + noise(dice, 2) * 0.05)
    ground = mud, noise(dice, 12, 2) * 1.1 + noise(dice, 3) * 0.2
    for count, rarity in ((84, -0.1), (46, 0.6), (19, 1.3)):
        ground = strewn(dice, ground, count, rarity - lie * 0.5, GRAVEL)
    albedo, height = ground
    puddle = ramp(-1.15, -1.45, lie + height * 0.1)
    picture = wet(lit(albedo, height), height, ramp(0.3, -1, lie))
    return mix(picture, scaled(colour("4d4d4b"), 1 + noise(dice, 16, 3) * 0.04), puddle * 0.85)


def road(dice: Dice) -> Field:
    """Packed dirt and gravel. It has no ruts, because a road may run any way."""
    hollows = noise(dice, 30, 2.2)
    dry = cracks(dice, 16, 1)
    dirt = scaled(mix(colour("776650"), colour("897860"), ramp(-1.6, 1.6, noise(dice, 26, 1.2))),
                  1 + noise(dice, 1.5) * 0.045 + hollows * 0.025 - dry * 0.08)
    ground = dirt, noise(dice, 12, 1.8) * 0.8 + noise(dice, 3) * 0.2 + hollows - dry * 0.5
    for count, rarity in ((90, 0.6), (48, 1.1), (22, 1.7)):
        ground = strewn(dice, ground, count, rarity + hollows * 0.5, GRAVEL + SHINGLE[:3])
    return lit(*ground)


def cliff(dice: Dice) -> Field:
    """Limestone that has split into planes of every size, stained by rain and lichen."""
    height, shade = np.zeros((2, SIZE, SIZE))
    for columns, rows, depth in ((5, 3, 1.0), (8, 11, 0.6), (21, 17, 0.36), (40, 48, 0.2)):
        planes = cells(dice, columns, rows, 0.5)
        tilt = planes.across * planes.roll(dice) * 0.24 + planes.down * planes.roll(dice) * 0.16
        height += depth * (tilt + planes.roll(dice) * 2.5 * depth)
        shade += planes.roll(dice) * 0.03 * depth
    beds = noise(dice, 9, 1.7, (9, 1))
    parting = ramp(1.3, 2.1, beds)
    bend = noise(dice, 20, 1.9) * 2, noise(dice, 26, 2.2) * 2.4
    height, shade, parting = (blur(displaced(field, *bend), 0.7)
                              for field in (height + beds * 0.5, shade, parting))
    albedo = mix(colour("7d7b76"), colour("8a7f6c"), ramp(-0.8, 1.8, noise(dice, 30, 1.4)))
    albedo = scaled(albedo, 1 + shade + noise(dice, 2) * 0.03 - parting * 0.16
                    - ramp(0, 2.2, noise(dice, 8, 1.5, (1, 9))) * 0.13)
    albedo = mix(albedo, colour("a3a48e"), ramp(1.3, 2, noise(dice, 9, 1)) * 0.35)
    upturned = blur(-normals(height)[..., 1], 2.5) * 4 + noise(dice, 30, 1.1) * 0.6
    moss = scaled(colour("59663b"), 1 + noise(dice, 2) * 0.14)
    return lit(mix(albedo, moss, ramp(1, 1.9, upturned) * 0.6), height + noise(dice, 3) * 0.15,
               cavity=0.035)


def sand(dice: Dice) -> Field:
    """River shingle, sorted by the current into banks of coarse and fine."""
    bank = noise(dice, 44, 2.5, (1.6, 1))
    grit = scaled(colour("8a8170"), 1 + noise(dice, 1.2) * 0.06 + noise(dice, 24) * 0.03)
    ground = grit, noise(dice, 9, 3, (3, 1)) * 0.6
    for count, rarity in ((80, -1.2), (44, -0.7), (26, 0.1), (14, 1.2)):
        ground = strewn(dice, ground, count, rarity - bank * 0.35, SHINGLE)
    return lit(*ground, cavity=0.05)
