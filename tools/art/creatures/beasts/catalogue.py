"""This family's creatures, by id."""

from creatures.creature import Creature

CREATURES: dict[str, Creature] = {}
