"""Voices: a rough buzz and breath, shaped by the resonances of a moving mouth."""

from dataclasses import dataclass

import numpy as np

from synth.filters import band, morphed, noise
from synth.waves import (Dice, Wave, buzz, contour, curve, driven, samples, tone, vary, wobble)

# The first four formants of a man's vowels; "m" is a hum through closed lips.
FORMANTS = {"a": (730, 1090, 2440, 3400), "e": (530, 1840, 2480, 3500),
            "i": (300, 2200, 2950, 3600), "o": (520, 840, 2410, 3300),
            "u": (320, 800, 2240, 3300), "r": (470, 1250, 1650, 3200), "m": (250, 1000, 2200, 3300)}
BANDWIDTHS = (110, 130, 190, 260)

# The level of an utterance from start to end.
CRY = (0, 1, 0.9, 0.75, 0.5, 0.3, 0.1, 0)
SWELL = (0, 0.5, 0.8, 1, 1, 0.8, 0.35, 0)


@dataclass(frozen=True)
class Throat:
    pitch: float
    #: Length against a man's: a longer throat has lower formants.
    size: float
    #: The share of air against voice, 0 to 1.
    breath: float
    #: How much the folds rattle, 0 to 1: a growl.
    rasp: float

    def utter(self, dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...],
              levels: tuple[float, ...] = CRY) -> Wave:
        """Glides through `vowels`, and through `tune`, which multiplies the pitch."""
        source = self._source(dice, vary(dice, seconds), tune)
        tracks = np.array([FORMANTS[vowel] for vowel in vowels]).T / vary(dice, self.size, 0.05)

        def mouth(hertz: Wave, frames: int) -> Wave:
            response = np.ones((frames, len(hertz)))
            for track, width in zip(tracks, BANDWIDTHS):
                centre = curve(frames, *track)[:, None]
                response *= centre ** 2 / np.hypot(centre ** 2 - hertz ** 2,
                                                   hertz * width / self.size)
            # The lips radiate high notes better, and the floor stands for the higher formants.
            return np.asarray((response + 0.04) * np.sqrt(hertz))

        shaped = driven(morphed(source, mouth), 1.2 + 2 * self.rasp)
        return contour(band(shaped, 70, 6000 / self.size), *levels)

    def _source(self, dice: Dice, seconds: float, tune: tuple[float, ...]) -> Wave:
        count = samples(seconds)
        pitch = vary(dice, self.pitch) * curve(count, *(vary(dice, step, 0.05) for step in tune))
        pitch *= 1 + 0.02 * wobble(dice, count, 11) + 0.12 * self.rasp * wobble(dice, count, 130)
        folds = buzz(pitch, min(6000 / self.size, 16000))
        rattle = 1 + self.rasp * (0.5 * tone(pitch / 2) + 0.6 * wobble(dice, count, 55))
        air = noise(dice, seconds, 300, 4000 / self.size) * (1 + 0.5 * tone(pitch))
        return np.asarray(((1 - self.breath) * folds + self.breath * air) * rattle)
