"""What an effect is: a recipe, and how loud, how often and in what room it is recorded."""

from collections.abc import Callable
from dataclasses import dataclass

from synth.mastering import mastered
from synth.room import in_room
from synth.waves import Dice, Wave

# The loudest fifth of a second, in decibels from full scale.
LOUD = -14.0
PLAIN = -18.0
SOFT = -23.0
FAINT = -29.0


@dataclass(frozen=True)
class Room:
    wet: float
    seconds: float


CLOSE = Room(wet=0.1, seconds=0.4)
CHAMBER = Room(wet=0.25, seconds=1.1)
VAULT = Room(wet=0.4, seconds=2.2)


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Dice], Wave]
    loudness: float = PLAIN
    takes: int = 1
    room: Room = CHAMBER

    def record(self, dice: Dice) -> Wave:
        heard = in_room(dice, self.recipe(dice), self.room.wet, self.room.seconds)
        return mastered(heard, self.loudness)
