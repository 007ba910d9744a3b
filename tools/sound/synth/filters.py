"""Filters, applied to the spectrum: fixed ones, and ones that move during a sound."""

from collections.abc import Callable

import numpy as np

from synth.waves import RATE, Dice, Wave, curve, normalised, samples

FRAME = 1024
HOP = FRAME // 4


def frequencies(size: int) -> Wave:
    """The frequency of each bin of a spectrum, the first nudged off zero for division."""
    return np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)


def fast_size(count: int) -> int:
    """The next length, from `count` up, that transforms quickly."""
    return 1 << (count - 1).bit_length()


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """The wave, each frequency scaled by `response`."""
    size = fast_size(len(wave) + FRAME)
    return np.fft.irfft(np.fft.rfft(wave, size) * response(frequencies(size)))[:len(wave)]


def passband(hertz: Wave, low: float, high: float) -> Wave:
    """A response that falls by 12 dB an octave outside `low` to `high`."""
    return np.asarray(1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)))


def band(wave: Wave, low: float, high: float) -> Wave:
    return normalised(filtered(wave, lambda hertz: passband(hertz, low, high)))


def noise(dice: Dice, seconds: float, low: float = 20, high: float = 20000) -> Wave:
    return band(dice.standard_normal(samples(seconds)), low, high)


def convolved(wave: Wave, response: Wave) -> Wave:
    """The wave as heard through a body or a room with the given impulse response."""
    count = len(wave) + len(response) - 1
    size = fast_size(count)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:count]


def morphed(wave: Wave, response: Callable[[Wave, int], Wave]) -> Wave:
    """The wave through a moving filter, whose response is asked for with a frame count."""
    window = np.hanning(FRAME + 1)[:-1]
    padded = np.pad(wave, FRAME)
    frames = np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::HOP]
    spectra = np.fft.rfft(frames * window) * response(frequencies(FRAME), len(frames))
    result = np.zeros(len(padded))
    for index, frame in enumerate(np.fft.irfft(spectra) * window):
        result[index * HOP:index * HOP + FRAME] += frame
    return normalised(result[FRAME:-FRAME])


def swept(wave: Wave, centres: tuple[float, ...], sharpness: float) -> Wave:
    """The wave through one resonance that glides through `centres`; `sharpness` is its Q."""
    def response(hertz: Wave, frames: int) -> Wave:
        ratio = hertz / curve(frames, *centres)[:, None]
        peak = 1 / np.sqrt(1 + (sharpness * (ratio - 1 / ratio)) ** 2)
        return np.asarray(peak / np.sqrt(1 + (ratio / 3) ** 4))

    return morphed(wave, response)
