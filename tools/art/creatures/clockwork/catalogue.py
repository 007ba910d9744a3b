"""This family's creatures, by id."""

from creatures.clockwork import arbalest, crucible, horologist, moth, sentinel, tick
from creatures.creature import Creature

CREATURES = {
    "sentinel": Creature(sentinel.model, (0, -0.14, 1.93), (0.3, -1, 0.02), 0.5, "305068"),
    "arbalest": Creature(arbalest.model, (0, -0.19, 1.19), (0.3, -1, 0.1), 0.5, "584828"),
    "tick": Creature(tick.model, (0, -0.16, 0.32), (0.25, -1, 0.1), 0.5, "702c1c"),
    "moth": Creature(moth.model, (0, -0.1, 0.495), (0.2, -1, 0), 0.28, "28584c"),
    "crucible": Creature(crucible.model, (0, -0.74, 2.62), (-0.25, -1, 0), 0.92, "8c3410"),
    "horologist": Creature(horologist.model, (0, -0.16, 2.93), (0.2, -1, 0), 0.72, "40307c"),
}
