"""Waves as arrays: envelopes, tones and mixing. Times are in seconds, pitches in hertz."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Dice = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def normalised(wave: Wave) -> Wave:
    """Scaled to a peak of 1, as every layer is, so that the gains in a recipe can be compared."""
    return wave / float(np.abs(wave).max())


def curve(count: int, *values: float) -> Wave:
    """`count` samples that pass smoothly through evenly spaced values."""
    place = np.linspace(0, len(values) - 1, count)
    eased = place - np.sin(2 * np.pi * place) / (2 * np.pi)
    return np.interp(eased, np.arange(len(values)), values)


def contour(wave: Wave, *levels: float) -> Wave:
    """The wave, its level passing through evenly spaced values."""
    return normalised(wave * curve(len(wave), *levels))


def struck(wave: Wave, attack: float = 0.001) -> Wave:
    """The wave, rising in `attack` seconds and then dying away by 60 dB over its length."""
    clock = np.arange(len(wave)) / RATE
    return normalised(wave * np.minimum(clock / attack, 1) * 10 ** (-3 * clock / clock[-1]))


def wobble(dice: Dice, count: int, rate: float) -> Wave:
    """A random drift between -1 and 1 that changes course `rate` times a second."""
    return curve(count, *dice.uniform(-1, 1, int(count / RATE * rate) + 2))


def tone(pitch: Wave) -> Wave:
    """A sine that follows a pitch given for each sample."""
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / RATE))


def buzz(pitch: Wave, top: float) -> Wave:
    """A sawtooth with no harmonic above `top`."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(len(pitch))
    for harmonic in range(1, int(top / pitch.min()) + 1):
        wave += np.sin(harmonic * phase) / harmonic * np.clip(8 - 8 * harmonic * pitch / top, 0, 1)
    return normalised(wave)


def vary(dice: Dice, value: float, spread: float = 0.1) -> float:
    """The value, off by up to the fraction `spread`: what makes one take unlike the next."""
    return value * (1 + dice.uniform(-spread, spread))


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(samples(seconds)), wave])


def mix(*layers: Wave) -> Wave:
    """The sum of layers of any lengths, all starting together."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def driven(wave: Wave, drive: float) -> Wave:
    """Saturated, which gives a low sound overtones that small speakers can play."""
    return normalised(np.tanh(drive * normalised(wave)))
