"""Surfaces nobody built: rock, earth, grass and water, and the grime that lies on everything."""

import numpy as np

from textures.fields import (SIZE, Dice, Field, blur, colour, displaced, lit, mix, noise, ramp,
                             scaled)
from textures.layouts import cells, cracks, facets


def rock(dice: Dice) -> Field:
    """Bedded ledges broken into smaller planes."""
    height, shade, clefts = np.zeros((3, SIZE, SIZE))
    for columns, rows, depth in ((5, 10, 1.0), (11, 18, 0.45)):
        slabs = cells(dice, columns, rows, 0.5)
        open_joint = ramp(-0.8, 1.0, noise(dice, 40, 2.5))
        tilt = slabs.across * slabs.roll(dice) * 0.09 + slabs.down * (0.13 + slabs.roll(dice) * 0.1)
        height += depth * (tilt + slabs.roll(dice) * 1.5 - ramp(8, 0, slabs.inset) * 4 * open_joint)
        shade += slabs.roll(dice) * 0.03
        clefts += ramp(2.2, 0, slabs.inset) * open_joint * depth
    bend = noise(dice, 24, 2.2) * 2.2, noise(dice, 24, 2.2) * 2.2
    height, shade, clefts = (blur(displaced(field, *bend), 0.7)
                             for field in (height, shade, clefts))
    strata = noise(dice, 6, 1.6, (6, 1))
    albedo = mix(colour("77746e"), colour("82735f"), ramp(-0.5, 2, noise(dice, 16, 1.4, (3, 1))))
    albedo = scaled(albedo, 1 + shade + strata * 0.03 + noise(dice, 2) * 0.03 - clefts * 0.3)
    albedo = mix(albedo, colour("4f5c35"), ramp(1.1, 2.4, noise(dice, 26, 1.2) + clefts) * 0.5)
    return lit(albedo, height + strata * 0.25 + facets(dice, 36) * 0.1 + noise(dice, 4) * 0.14)


def earth(dice: Dice) -> Field:
    """Trodden soil with stones of three sizes half sunk in it."""
    dry = cracks(dice, 12)
    height = noise(dice, 26, 1.9) * 1.2 + noise(dice, 3) * 0.2 - dry * 0.8
    albedo = mix(colour("5d4e3d"), colour("71614b"), ramp(-1.6, 1.6, noise(dice, 30, 1.2)))
    albedo = scaled(albedo, 1 + noise(dice, 1.5) * 0.045 - dry * 0.18)
    for count, rarity in ((56, 0.7), (28, 0.9), (14, 1.1)):
        stones = cells(dice, count, count, 0.45)
        radius = SIZE / count * 0.33
        inside = np.minimum(stones.inset - 1, radius - np.hypot(stones.across, stones.down * 1.2))
        inside = (inside + noise(dice, 5, 2) * 0.4) * (stones.roll(dice) > rarity)
        height += np.sqrt(np.clip(inside, 0, None) * radius) * 0.5
        tints = scaled(stones.tints(dice, ("7b7468", "6e675c", "80735f")),
                       1 + noise(dice, 3) * 0.04)
        albedo = mix(albedo, tints, ramp(0, 1.6, inside) * 0.85)
    return lit(albedo, height)


def grass(dice: Dice) -> Field:
    """Thousands of curved blades, dark at the root, laid over soil."""
    picture = scaled(colour("333a22"), 1 + noise(dice, 3) * 0.15)
    dryness, lean = ramp(0, 2.4, noise(dice, 36)), noise(dice, 22, 2.5)
    for layer in range(5):
        x, y = dice.integers(SIZE, size=(2, 5000))
        angle = lean[y, x] * 0.6 + dice.normal(size=x.size) * 0.6
        length, curl = dice.uniform(7, 17, x.size), dice.normal(size=x.size) * 0.5
        tint = scaled(mix(colour("586f44"), colour("767a4f"), dryness[y, x]),
                      dice.uniform(0.8, 1.1, x.size) * (0.75 + layer * 0.07))
        for share in np.linspace(0, 1, 20):
            rows = (y - np.cos(angle + curl * share) * length * share).astype(int) % SIZE
            columns = (x + np.sin(angle + curl * share) * length * share).astype(int) % SIZE
            picture[rows, columns] = tint * (0.72 + 0.45 * share)
    return np.dstack([blur(picture[..., channel], 0.5) for channel in range(3)])


def water(dice: Dice) -> Field:
    """Dark ripples under a net of faint bright lines."""
    swell = noise(dice, 34, 3.4, (1.5, 1))
    net = displaced(cells(dice, 9, 10, 0.5).inset, noise(dice, 30, 4) * 5, noise(dice, 30, 4) * 5)
    gleam = blur(np.exp(-net / 2.4), 0.9) * ramp(-1.6, 1.6, noise(dice, 40, 3))
    albedo = mix(colour("24434b"), colour("325a5f"), ramp(-2, 2, swell))
    return lit(mix(albedo, colour("7fb0ad"), gleam * 0.55), swell * 2.2, cavity=0.02)


def grime(dice: Dice) -> Field:
    """Grey mottling, stains and scratches around a mean of one half."""
    field = (noise(dice, 26, 1.15) * 0.062 + noise(dice, 2) * 0.018
             - ramp(0.9, 1.7, noise(dice, 14, 1.5)) * 0.09 - cracks(dice, 16) * 0.07)
    return np.dstack([field - field.mean() + 0.5] * 3)
