"""Solid things struck and rubbed, each modelled as a few decaying modes of vibration."""

from collections.abc import Callable, Iterable

import numpy as np

from synth.filters import band, convolved, noise
from synth.waves import (RATE, Dice, Wave, after, curve, driven, mix, normalised, samples, struck,
                         times, tone, vary, wobble)

HIGHEST_MODE = 16000

# A church bell's partials as (ratio to the strike note, level, share of the ringing time):
# hum, prime, minor third, fifth, nominal, and the clang above them.
BELL = ((0.5, 0.55, 1.0), (1.0, 0.7, 0.7), (1.19, 0.8, 0.6), (1.5, 0.25, 0.4), (2.0, 1.0, 0.5),
        (2.51, 0.3, 0.25), (2.66, 0.25, 0.22), (3.01, 0.55, 0.28), (4.17, 0.5, 0.22),
        (5.43, 0.35, 0.17), (6.8, 0.25, 0.13), (8.21, 0.18, 0.1), (9.7, 0.12, 0.07))
FREE_BAR = (1.0, 2.756, 5.404, 8.933)


def ring(seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Sums modes given as (pitch, level, share of `seconds` in which it falls by 60 dB)."""
    clock = times(seconds)
    return normalised(mix(*(
        level * np.sin(2 * np.pi * pitch * clock) * 10 ** (-3 * clock / (seconds * share))
        for pitch, level, share in modes if pitch < HIGHEST_MODE)))


def burst(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """The noise of the contact itself."""
    return struck(noise(dice, seconds, low, high), attack=min(seconds / 40, 0.004))


def thud(pitch: float, seconds: float) -> Wave:
    """A heavy soft body, whose pitch drops as it gives."""
    return driven(struck(tone(pitch * (1 + 1.2 * np.exp(-times(seconds) * 55))), 0.002), 1.8)


def bell(dice: Dice, pitch: float, seconds: float) -> Wave:
    """No casting is quite round, so each partial is a close pair that beats."""
    modes = [(pitch * ratio + split, level * weight, share) for ratio, level, share in BELL
             for split, weight in ((0.0, 1.0), (dice.uniform(0.7, 2.4), 0.45))]
    return mix(ring(seconds, modes), 0.2 * burst(dice, 0.04, pitch * 3, 7000))


def chime(pitch: float, seconds: float) -> Wave:
    return ring(seconds, ((pitch * ratio, ratio ** -1.3, ratio ** -0.8) for ratio in FREE_BAR))


def irregular(dice: Dice, pitch: float, seconds: float, count: int, spacing: float) -> Wave:
    """An object of no simple shape: `count` modes about `spacing` times the pitch apart."""
    ratios = 1 + np.cumsum([0, *dice.uniform(0.4, 1.6, count - 1)]) * spacing
    lowest = vary(dice, pitch, 0.07)
    return ring(seconds, ((lowest * ratio, dice.uniform(0.4, 1) * dice.choice((-1, 1))
                           / ratio ** 0.5, dice.uniform(0.6, 1) / ratio ** 0.5)
                          for ratio in ratios))


def metal(dice: Dice, pitch: float, seconds: float) -> Wave:
    return mix(irregular(dice, pitch, seconds, 18, 0.6), 0.4 * burst(dice, 0.015, 1500, 9000))


def wood(dice: Dice, pitch: float, seconds: float = 0.14) -> Wave:
    return mix(irregular(dice, pitch, seconds, 9, 0.7),
               0.5 * burst(dice, seconds / 3, pitch, pitch * 7))


def stone(dice: Dice, pitch: float) -> Wave:
    return mix(0.5 * irregular(dice, pitch, 0.05, 12, 0.45), burst(dice, 0.06, pitch, pitch * 5))


def scatter(dice: Dice, seconds: float, count: int, piece: Callable[[], Wave]) -> Wave:
    """Debris: `count` pieces that come thick at first, then fewer and fainter."""
    places = dice.random(count) ** 1.6
    return normalised(mix(*(after(place * seconds, piece() * dice.uniform(0.3, 1) * (1.1 - place))
                            for place in places)))


def pulses(dice: Dice, seconds: float, rates: tuple[float, ...], unevenness: float) -> Wave:
    """Single-sample knocks at a gliding rate a second."""
    count = samples(seconds)
    rate = curve(count, *rates) * (1 + unevenness * wobble(dice, count, 35))
    knocks = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=-1)
    return np.asarray(knocks * dice.uniform(0.5, 1, count))


def repeated(dice: Dice, seconds: float, rates: tuple[float, ...],
             piece: Callable[[], Wave]) -> Wave:
    """A ratchet or a chatter: a fresh piece at each pulse."""
    knocks = pulses(dice, seconds, rates, 0.15)
    return normalised(mix(*(after(start / RATE, piece() * knocks[start])
                            for start in np.flatnonzero(knocks))))


def creak(dice: Dice, seconds: float, rates: tuple[float, ...], body: Wave) -> Wave:
    """A joint that sticks and slips, heard through the body it shakes."""
    return normalised(convolved(pulses(dice, seconds, rates, 0.12), body))


def grit(dice: Dice, seconds: float, rate: float, low: float, high: float) -> Wave:
    """Crackle: about `rate` tiny fractures a second, a few much louder than the rest."""
    count = samples(seconds)
    cracks = (dice.random(count) < rate / RATE) * dice.laplace(size=count)
    return driven(band(convolved(cracks, burst(dice, 0.004, low, high)), low, high), 1.5)


def grind(dice: Dice, seconds: float, pitch: float) -> Wave:
    """Stone dragged on stone, juddering as it goes."""
    wave = mix(noise(dice, seconds, pitch / 3, pitch * 1.5),
               0.7 * creak(dice, seconds, (34, 47, 39, 44), stone(dice, pitch)),
               0.25 * grit(dice, seconds, 700, pitch * 4, pitch * 20))
    return normalised(wave * (1 + 0.5 * wobble(dice, len(wave), 17)))


def chain(dice: Dice, seconds: float, links: int) -> Wave:
    return scatter(dice, seconds, links, lambda: metal(dice, vary(dice, 1900, 0.4), 0.12))


def bones(dice: Dice, seconds: float, count: int) -> Wave:
    return scatter(dice, seconds, count, lambda: wood(dice, vary(dice, 850, 0.5), 0.06))
