"""The townsfolk, by id."""

from collections.abc import Callable
from functools import partial

from creatures.townsfolk import neighbours, traders
from creatures.townsfolk.bystanders import BYSTANDERS
from creatures.townsfolk.person import Person
from kit.model import Model

#: Each takes whether to be fine enough for a portrait.
PEOPLE: dict[str, Callable[[bool], Person]] = {
    person.__name__.replace("_", "-"): person for person in (
        neighbours.linnet, traders.smith, traders.alchemist, traders.spell_seller, traders.priest,
        traders.trainer, traders.innkeeper, neighbours.reeve, neighbours.widow,
        neighbours.dead_husband, neighbours.miner, neighbours.apprentice, traders.ferryman,
        neighbours.hermit, neighbours.penitent, *BYSTANDERS)}


def figure(name: str) -> Model:
    return PEOPLE[name](False).model()


MODELS: dict[str, Callable[[], Model]] = {name: partial(figure, name) for name in PEOPLE}
