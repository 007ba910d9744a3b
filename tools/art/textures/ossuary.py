"""A charnel wall: rows of skulls between stacked ends of long bones."""

import numpy as np

from textures.fields import SIZE, Dice, Field, colour, dome, lit, mix, noise, ramp, scaled

# A relief is a height and a brightness, on a small square of pixels around one bone.
Relief = tuple[Field, Field]
REACH = 44
BANDS = 4


def _skull(x: Field, y: Field) -> Relief:
    side = abs(x)
    height = np.maximum.reduce([
        dome(np.hypot(x, (y + 5) * 1.02), 20.5) * 0.7,
        dome(np.hypot(x * 1.15, (y - 12) * 0.95), 12.5) * 0.95,
        dome(np.hypot(side - 12, (y - 7.5) * 1.2), 6.2) * 1.7])
    sockets = ramp(6.9, 4.4, np.hypot(side - 8.2, (y - 0.6 + (side - 8) * 0.18) * 1.12))
    nose = ramp(0.9, -0.6, np.maximum(side - (y - 4.5) * 0.42, y - 12.2))
    gaps = ramp(0.3, 1, np.cos(x * 1.9)) * ramp(15.5, 18, y)
    brow = np.exp(-((y + 6.5) / 2.5) ** 2) * ramp(18, 10, side)
    height = np.where(height > 0, height + 4 + brow * 1.2 - sockets * 6 - nose * 4 - gaps, 0)
    return height, (1 - sockets * 0.8) * (1 - nose * 0.8) * (1 - gaps * 0.55)


def _knuckle(x: Field, y: Field) -> Relief:
    lobes = dome(np.hypot(abs(x) - 5, y * 0.85), 7) * 0.8
    return np.where(lobes > 0, lobes + 5, 0), np.full(x.shape, 0.88)


def _long_bone(x: Field, y: Field) -> Relief:
    shaft = dome(y, 4.2) * (abs(x) < 32)
    height = np.maximum(shaft, dome(np.hypot(abs(x) - 33, abs(y) - 3), 5.2))
    return np.where(height > 0, height + 7, 0), np.full(x.shape, 0.92)


def ossuary(dice: Dice) -> Field:
    height, brightness = np.zeros((2, SIZE, SIZE))
    rows = ((_knuckle, 8, 22, 0.5), (_knuckle, 23, 23, 0.5), (_knuckle, 38, 22, 0.5),
            (_long_bone, 53, 7, 0.05), (_long_bone, 60, 7, 0.04), (_long_bone, 112, 7, 0.04),
            (_skull, 86, 12, 0.15), (_long_bone, 121, 7, 0.05))
    down, across = np.mgrid[-REACH:REACH, -REACH:REACH]
    for band in range(BANDS):
        for shape, level, count, wobble in rows:
            for centre in (np.arange(count) + dice.random()) * SIZE / count:
                angle, size = dice.normal() * wobble, dice.uniform(0.92, 1.06)
                relief, shade = shape((across * np.cos(angle) + down * np.sin(angle)) / size,
                                      (down * np.cos(angle) - across * np.sin(angle)) / size)
                place = ((down + band * SIZE // BANDS + level + dice.integers(-2, 3)) % SIZE,
                         (across + int(centre)) % SIZE)
                nearer = relief > height[place]
                height[place] = np.where(nearer, relief, height[place])
                brightness[place] = np.where(nearer, shade * dice.uniform(0.8, 1.04),
                                             brightness[place])
    bone = mix(colour("ab9e80"), colour("7d6a4c"), ramp(-0.5, 2.5, noise(dice, 12, 1.2)))
    albedo = mix(colour("352e26"), scaled(bone, brightness), ramp(3, 8, height))
    return lit(albedo, height * 0.7 + noise(dice, 4) * 0.13, cavity=0.04)
