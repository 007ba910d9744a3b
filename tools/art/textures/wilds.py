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
    """Packed dirt. Faint ruts cross the deep ones, because a road may run either way."""
    ruts = np.zeros((SIZE, SIZE))
    for along, across, strength in ((Y, X, 1.0), (X, Y, 0.3)):
        for start in np.linspace(0, SIZE, 4, endpoint=False) + dice.uniform(0, 90, 4):
            sway = np.sin(along * 2 * np.pi / SIZE + dice.uniform(0, 6)) * dice.uniform(8, 26)
            offset = wrapped(across - start + sway + noise(dice, 16, 2) * 1.1)
            groove = np.exp(-(offset / 14) ** 2) - 0.4 * np.exp(-((abs(offset) - 25) / 9) ** 2)
            ruts += groove * strength * ramp(-1.6, 1.0, noise(dice, 110, 3))
    dry = cracks(dice, 16, 1)
    dirt = scaled(mix(colour("87745a"), colour("96856a"), ramp(-1.6, 1.6, noise(dice, 26, 1.2))),
                  1 + noise(dice, 1.5) * 0.04 - ruts * 0.13 - dry * 0.1)
    ground = dirt, noise(dice, 14, 1.8) * 0.7 + noise(dice, 3) * 0.16 - ruts * 4 - dry * 0.5
    for count, rarity in ((76, 1.1), (34, 1.5)):
        ground = strewn(dice, ground, count, rarity + ruts, SHINGLE)
    return lit(*ground)


def cliff(dice: Dice) -> Field:
    """Upright buttresses of limestone, streaked by rain, with turf on their ledges."""
    height, shade, clefts = np.zeros((3, SIZE, SIZE))
    for columns, rows, depth in ((4, 4, 1.0), (7, 10, 0.4)):
        crags = cells(dice, columns, rows, 0.48)
        joint = ramp(-1.1, 0.9, noise(dice, 50, 2.5))
        prow = -abs(crags.across + crags.roll(dice) * 9) * 0.3 - crags.down * 0.04
        height += depth * (prow + crags.roll(dice) * 3 - ramp(9, 0, crags.inset) * 6 * joint)
        shade += crags.roll(dice) * 0.035
        clefts += ramp(3.5, 0, crags.inset) * joint * depth
    bend = noise(dice, 30, 2.6) * 1.6, noise(dice, 30, 2.6) * 1.6
    height, shade, clefts = (blur(displaced(field, *bend), 0.8)
                             for field in (height, shade, clefts))
    bedding = ramp(0.5, 1.1, noise(dice, 26, 2.4, (5, 1)))
    albedo = mix(colour("8e8a80"), colour("95866c"), ramp(-0.5, 2, noise(dice, 30, 1.4)))
    albedo = scaled(albedo, 1 + shade + noise(dice, 2) * 0.025 - clefts * 0.35
                    - ramp(0, 2.2, noise(dice, 8, 1.5, (1, 9))) * 0.14)
    height = height + bedding * 1.1 + facets(dice, 14) * 0.11
    upturned = blur(-normals(height)[..., 1], 2.5) * 6 + noise(dice, 30, 1.1) * 0.6
    turf = scaled(colour("59663b"), 1 + noise(dice, 2) * 0.14)
    return lit(mix(albedo, turf, ramp(1, 1.8, upturned) * 0.75), height, cavity=0.045)


def sand(dice: Dice) -> Field:
    """River shingle, sorted by the current into banks of coarse and fine."""
    bank = noise(dice, 44, 2.5, (1.6, 1))
    grit = scaled(colour("8a8170"), 1 + noise(dice, 1.2) * 0.06 + noise(dice, 24) * 0.03)
    ground = grit, noise(dice, 9, 3, (3, 1)) * 0.6
    for count, rarity in ((80, -1.2), (44, -0.7), (26, 0.1), (14, 1.2)):
        ground = strewn(dice, ground, count, rarity - bank * 0.35, SHINGLE)
    return lit(*ground, cavity=0.05)
