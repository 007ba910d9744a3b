"""The echo of stone rooms."""

import numpy as np

from synth.filters import convolved, noise
from synth.waves import Dice, Wave, after, mix, samples, struck

# (lowest, highest frequency, share of the ringing time, level): air and stone swallow the highs.
BANDS = ((120, 500, 1.0, 1.0), (500, 2000, 0.8, 1.1), (2000, 5000, 0.45, 0.8),
         (5000, 9000, 0.2, 0.4))


def room_response(dice: Dice, seconds: float) -> Wave:
    """A few slaps off near walls and then a dense tail, with an energy of 1."""
    tail = mix(*(level * struck(noise(dice, seconds * share, low, high), 0.03)
                 for low, high, share, level in BANDS))
    for delay in dice.uniform(0, 0.05, 7):
        tail[samples(delay)] += dice.uniform(-4, 4)
    return after(0.014, tail / float(np.linalg.norm(tail)))


def in_room(dice: Dice, wave: Wave, wet: float, seconds: float) -> Wave:
    return mix(wave, wet * convolved(wave, room_response(dice, seconds)))
