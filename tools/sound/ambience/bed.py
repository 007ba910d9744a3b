"""A stereo loop, built in layers. Each layer goes round by itself, so the whole has no seam.

Levels are in decibels against the other layers: sustained for a wash, at the loudest for a call.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from synth.filters import frequencies, passband
from synth.mastering import ear, limited, loudest_moment, programme_loudness
from synth.room import room_response
from synth.waves import Dice, Wave, gain, samples

# How alike the two sides of a wash are. With nothing in common it is hollow on one speaker.
WASH_IN_COMMON = 0.6
# The calls of one layer differ in level by up to so many decibels: some are further off.
CALL_DEPTH = 9


def panned(wave: Wave, pan: float) -> Wave:
    return np.asarray(wave * np.sqrt([[1 - pan], [1 + pan]]))


class Bed:
    def __init__(self, dice: Dice, seconds: int) -> None:
        self.dice = dice
        self.seconds = seconds
        self.count = samples(seconds)
        self.hertz = frequencies(self.count)
        self.washes = np.zeros((2, self.count))
        self.calls = np.zeros((2, self.count))

    def drift(self, rate: float) -> Wave:
        """Wanders between 0 and 1, changing course about `rate` times a second."""
        turns = self.dice.permutation(np.linspace(0, 1, max(round(self.seconds * rate), 2)))
        place = np.arange(self.count) * len(turns) / self.count
        eased = place - np.sin(2 * np.pi * place) / (2 * np.pi)
        return np.interp(eased, np.arange(len(turns)), turns, period=len(turns))

    def throb(self, beats: int) -> Wave:
        """Swells from 0 to 1 and back, so many times in the loop."""
        return np.asarray(np.sin(np.pi * beats * np.arange(self.count) / self.count) ** 2)

    def wash(self, level: float, low: float, high: float, swell: Wave | float = 1) -> None:
        """A band of pink noise."""
        self._noise(level, passband(self.hertz, low, high) / np.sqrt(self.hertz), swell)

    def moan(self, level: float, pitch: float, swell: Wave | float = 1) -> None:
        """Air over the mouth of something hollow."""
        ratio = self.hertz / pitch
        self._noise(level, 1 / (1 + (14 * (ratio - 1 / ratio)) ** 2), swell)

    def drone(self, level: float, pitch: float, swell: Wave | float = 1) -> None:
        """A pure note. Its sides are one cycle a loop apart, so it turns slowly in the air."""
        cycles = round(pitch * self.seconds) + np.array([[0], [1]])
        note = np.sin(2 * np.pi * cycles * np.arange(self.count) / self.count)
        self.washes += note * np.sqrt(2) * swell * gain(level) / ear(np.array(pitch))

    def scatter(self, level: float, count: int, call: Callable[[Dice], Wave],
                width: float = 0.8) -> None:
        """`count` fresh calls from all sides, at uneven times but never all in a heap."""
        offset = self.dice.random()
        for index in range(count):
            wave = call(self.dice)
            wave = wave * gain(level - self.dice.uniform(0, CALL_DEPTH) - loudest_moment(wave))
            self._lay(offset + (index + self.dice.uniform(0, 0.85)) / count,
                      panned(wave, self.dice.uniform(-width, width)))

    def beat(self, level: float, count: int, pan: float, call: Callable[[Dice], Wave],
             late: float = 0) -> None:
        """`count` calls from one place in strict time, each `late` by that part of a beat."""
        for index in range(count):
            wave = call(self.dice)
            self._lay((index + late) / count,
                      panned(wave * gain(level - loudest_moment(wave)), pan))

    def heard(self, wet: float, ring_seconds: float) -> Wave:
        """The whole, with its calls ringing in a room."""
        whole = self.washes + self.calls
        for side, calls in zip(whole, self.calls):
            room = np.fft.rfft(room_response(self.dice, ring_seconds), self.count)
            side += wet * np.fft.irfft(np.fft.rfft(calls) * room, self.count)
        return np.asarray(whole - whole.mean(axis=1, keepdims=True))

    def _noise(self, level: float, response: Wave, swell: Wave | float) -> None:
        phases = self.dice.uniform(0, 2 * np.pi, len(response))
        apart = np.arccos(WASH_IN_COMMON) / 2 * self.dice.choice((-1, 1), len(response))
        power = 2 * np.sum((response * ear(self.hertz)) ** 2) / self.count ** 2
        spectra = response * np.exp(1j * (phases + np.array([[1], [-1]]) * apart))
        self.washes += np.fft.irfft(spectra, self.count) * swell * gain(level) / np.sqrt(power)

    def _lay(self, part: float, stereo: Wave) -> None:
        places = (round(part * self.count) + np.arange(stereo.shape[1])) % self.count
        self.calls[:, places] += stereo


@dataclass(frozen=True)
class Ambience:
    recipe: Callable[[Bed], None]
    #: Loops that are heard together differ in length, so that the sum takes long to repeat.
    seconds: int
    #: In LUFS.
    loudness: float
    wet: float = 0.15
    ring_seconds: float = 0.8

    def record(self, dice: Dice) -> Wave:
        bed = Bed(dice, self.seconds)
        self.recipe(bed)
        loop = bed.heard(self.wet, self.ring_seconds)
        return limited(loop * gain(self.loudness - programme_loudness(loop)))
