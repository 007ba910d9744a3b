"""What trees are clad in: leaves, needles and bark."""

import numpy as np

from textures.fields import (SIZE, Dice, Field, blur, colour, displaced, lit, mix, noise, ramp,
                             scaled)
from textures.layouts import cells


def _stroke(picture: Field, start: Field, offset: Field, tint: Field) -> None:
    """Paints one pixel for each of many marks, `offset` from its start."""
    columns, rows = (start + offset).astype(int) % SIZE
    picture[rows, columns] = tint


def _softened(picture: Field) -> Field:
    return np.dstack([blur(picture[..., channel], 0.55) for channel in range(3)])


def leaves(dice: Dice) -> Field:
    """Layer on layer of pointed leaves, each paler than the one that it shades."""
    picture = scaled(colour("27371c"), 1 + noise(dice, 6) * 0.12)
    for layer in range(6):
        count = 430 - 50 * layer
        start, angle = dice.uniform(0, SIZE, (2, count)), dice.normal(size=count) * 0.9
        along = np.stack([np.sin(angle), np.cos(angle)]) * dice.uniform(22, 34, count)
        across = along[::-1] * [[0.3], [-0.3]]
        tint = scaled(mix(colour("4a6a30"), colour("6f8238"), dice.uniform(0, 1, count)),
                      dice.uniform(0.85, 1.1, count) * (0.68 + 0.08 * layer))
        for drop, shade in ((3, 0.55), (0, 1.0)):
            for share in np.linspace(0, 1, 56):
                for side in np.linspace(-1, 1, 31):
                    offset = along * share + across * side * np.sin(share**0.8 * np.pi)
                    fold = 0.9 + 0.07 * np.sign(side) + 0.16 * share
                    _stroke(picture, start + [[0], [drop]], offset, tint * shade * fold)
    return _softened(picture)


def needles(dice: Dice) -> Field:
    """Sprays of fir that hang down the picture, pale where they are new."""
    picture = scaled(colour("1f3226"), 1 + noise(dice, 4) * 0.12)
    for layer in range(5):
        count = 330 - 40 * layer
        start, angle = dice.uniform(0, SIZE, (2, count)), dice.normal(size=count) * 0.42
        twig = np.stack([np.sin(angle), np.cos(angle)]) * dice.uniform(34, 62, count)
        shade = dice.uniform(0.85, 1.1, count) * (0.7 + 0.09 * layer)
        for share in np.linspace(0, 1, 17):
            tint = scaled(mix(colour("34523a"), colour("5c7a48"), np.full(count, share**2)), shade)
            for side in (-0.8, 0, 0.8):
                needle = np.stack([np.sin(angle + side), np.cos(angle + side)]) * (12 - 5 * share)
                for reach in np.linspace(0, 1, 14):
                    _stroke(picture, start, twig * share + needle * reach,
                            tint * (0.8 + 0.35 * reach))
    return _softened(picture)


def bark(dice: Dice) -> Field:
    """Upright plates between deep furrows, with lichen on them."""
    plates = cells(dice, 30, 6, 0.5)
    bend = noise(dice, 16, 2.2) * 2.4, noise(dice, 20, 2) * 3
    height = blur(displaced(ramp(0, 7, plates.inset) * 4 + plates.roll(dice) * 0.5, *bend), 0.7)
    fibre = noise(dice, 2.5, 1.4, (1, 7))
    albedo = scaled(mix(colour("463c33"), colour("766858"), ramp(0, 4, height)), 1 + fibre * 0.07)
    albedo = mix(albedo, colour("73805c"), ramp(0.8, 2, noise(dice, 22, 1.1)) * 0.5)
    return lit(albedo, height + fibre * 0.3)
