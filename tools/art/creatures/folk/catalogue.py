"""This family's creatures, by id."""

from creatures.creature import Creature
from creatures.folk import abbess, barrow_knight, drowned, grave_robber, mender, wraith, zealot

CREATURES: dict[str, Creature] = {
    "zealot": Creature(zealot.model, (0, -0.2, 2.0), (0.3, -1, 0), 0.62, "7c2c20"),
    "mender": Creature(mender.model, (0, -0.25, 1.24), (-0.25, -1, 0.05), 0.48, "4c6428"),
    "barrow-knight": Creature(barrow_knight.model, (0, -0.1, 1.72), (0.3, -1, 0), 0.54, "285848"),
    "wraith": Creature(wraith.model, (0, -0.28, 1.58), (-0.2, -1, -0.05), 0.52, "28486c"),
    "grave-robber": Creature(grave_robber.model, (0, -0.24, 1.43), (0.4, -1, -0.08), 0.48,
                             "6c5028"),
    "drowned": Creature(drowned.model, (0, -0.3, 1.61), (-0.25, -1, 0), 0.62, "205060"),
    "abbess": Creature(abbess.model, (0, -0.16, 2.27), (0.2, -1, 0), 0.5, "58307c"),
}
