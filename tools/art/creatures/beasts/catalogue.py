"""This family's creatures, by id."""

from creatures.beasts import bat, boar, brood_mother, crow, ooze, spider, wolf
from creatures.creature import Creature

CREATURES = {
    "wolf": Creature(wolf.model, (0.02, -0.66, 0.77), (0.45, -1, 0.08), 0.5, "38506c"),
    "spider": Creature(spider.model, (0, -0.38, 0.35), (0.2, -1, 0.1), 0.5, "38583c"),
    "bat": Creature(bat.model, (0, -0.17, 0.44), (0.25, -1, 0), 0.32, "504068"),
    "ooze": Creature(ooze.model, (0.05, -0.32, 0.75), (-0.15, -1, 0.05), 0.54, "40582c"),
    "boar": Creature(boar.model, (-0.03, -0.88, 0.69), (0.4, -1, 0.12), 0.85, "70482c"),
    "crow": Creature(crow.model, (0, -0.28, 0.51), (0.9, -1, 0.05), 0.38, "78705c"),
    "brood-mother": Creature(brood_mother.model, (0, -1, 1.15), (0.15, -1, 0.08), 1.45, "803020"),
}
