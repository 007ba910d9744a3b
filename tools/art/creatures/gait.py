"""The path of a foot through a walk cycle, such that it never slides while it bears weight."""

import math
from dataclasses import dataclass

from creatures.puppet import Stance
from kit.space import Array, array, carry, mix, ramp, turn

HEEL_LIFT_DEGREES = 32


@dataclass(frozen=True)
class Gait:
    #: Metres of ground that one cycle covers.
    stride: float
    #: The share of the cycle that a foot spends on the ground.
    contact: float
    lift: float

    def step(self, foot: str, ankle: Array, toe: Array, phase: float) -> Stance:
        """The foot lands at phase 0, and rolls over its toe before it leaves the ground."""
        phase %= 1
        sweep = self.stride * self.contact
        if phase < self.contact:
            share = phase / self.contact
            offset = (0, sweep * (share - 0.5), 0.0)
            pitch = HEEL_LIFT_DEGREES * float(ramp(0.55, 1, share))
        else:
            share = (phase - self.contact) / (1 - self.contact)
            offset = (0, sweep * (0.5 - float(ramp(0, 1, share))),
                      self.lift * math.sin(math.pi * share))
            pitch = float(mix(HEEL_LIFT_DEGREES, 0, ramp(0.2, 0.9, share)))
        return {f"at:{foot}": toe + array(offset) + carry(turn(x=pitch), ankle - toe),
                foot: (pitch, 0, 0)}


def wave(share: float, cycles: int = 1, lag: float = 0) -> float:
    return math.sin(math.tau * (share * cycles - lag))
