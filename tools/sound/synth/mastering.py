"""Measuring loudness, bringing a sound to it without clipping, and writing Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from synth.filters import filtered, passband
from synth.waves import RATE, Wave, curve, gain, samples

# Vorbis overshoots the peaks that it is given, so they stay well under full scale.
CEILING = gain(-2.5)
BLOCK = samples(0.05)
BLOCKS_HEARD_AS_ONE = 4


def ear(hertz: Wave) -> Wave:
    """Close to the K weighting of LUFS: deaf to rumble, 4 dB keener above 2 kHz."""
    return np.asarray(passband(hertz, 60, 1e6) * (1 + 0.585 / (1 + (1500 / hertz) ** 2)))


def powers(wave: Wave) -> Wave:
    """The weighted power of each fifth of a second."""
    weighted = np.pad(filtered(wave, ear), (0, -len(wave) % BLOCK))
    blocks = (weighted ** 2).reshape(-1, BLOCK).mean(axis=1)
    return np.convolve(blocks, np.full(BLOCKS_HEARD_AS_ONE, 1 / BLOCKS_HEARD_AS_ONE))


def loudest_moment(wave: Wave) -> float:
    """In decibels from full scale: the measure for an effect."""
    return float(10 * np.log10(powers(wave).max()))


def sustained_loudness(wave: Wave) -> float:
    """In decibels from full scale, rests left out: the measure for music."""
    power = powers(wave)
    return float(10 * np.log10(power[power > power.max() / 100].mean()))


def programme_loudness(stereo: Wave) -> float:
    """Close to integrated LUFS, with what is 10 dB under the mean left out: for ambience."""
    power = powers(stereo[0]) + powers(stereo[1])
    return float(10 * np.log10(power[power > power.mean() / 10].mean()) - 0.691)


def limited(wave: Wave) -> Wave:
    """Peaks are rounded off below the ceiling; what is under half of it is untouched."""
    knee = CEILING / 2
    excess = np.maximum(np.abs(wave) - knee, 0)
    return np.asarray(np.clip(wave, -knee, knee) + np.sign(wave) * knee * np.tanh(excess / knee))


def trimmed(wave: Wave) -> Wave:
    """Without the tail that nobody would hear, and starting and ending at rest."""
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-54))[-1]
    kept = wave[:end].copy()
    fade = len(kept) // 8
    kept[-fade:] *= curve(fade, 1, 0)
    kept[:16] *= curve(16, 0, 1)
    return kept


def mastered(wave: Wave, loudness: float) -> Wave:
    """An effect ready to write, its loudest moment at `loudness`."""
    clean = trimmed(filtered(wave, lambda hertz: passband(hertz, 35, 15000)))
    result = clean
    level = 1.0
    for _ in range(4):  # Limiting costs loudness, which each round makes up.
        level *= gain(loudness - loudest_moment(result))
        result = limited(clean * level)
    return result


def write_ogg(path: Path, wave: Wave, quality: int) -> None:
    """`wave` is mono, or has a row for each channel."""
    channels = np.atleast_2d(wave)
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["oggenc", "--quiet", "--serial", "1", "--quality", str(quality), "--raw",
         "--raw-chan", str(len(channels)), "--raw-rate", str(RATE), "--output", str(path), "-"],
        input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)
