"""Renders each portrait, with a contact sheet."""

from collections.abc import Callable
from functools import partial

from creatures.build import CREATURES
from creatures.creature import Creature
from kit.catalogue import ASSETS, chosen
from kit.paint import occlude
from kit.sheet import contact_sheet
from portraits import heroes, recruits, townsfolk
from portraits.sitting import Sitting, take


def monster(creature: Creature) -> Sitting:
    """Leaves out what the hands hold, which would shade the face."""
    parts = [part.painted(part.colours * 1.25) for part in creature.model().parts
             if not part.weights.keys() <= {"hand.L", "hand.R", "string", "arrow"}]
    return Sitting(occlude(parts, 0.06, 0.4), creature.face, creature.direction, creature.width,
                   creature.backdrop)


SITTINGS: dict[str, Callable[[], Sitting]] = {
    "asha": heroes.asha, "dorran": heroes.dorran, "wren": heroes.wren, "oswin": heroes.oswin,
    **{sitter.__name__: sitter for sitter in recruits.SITTERS},
    **townsfolk.SITTINGS,
    **{name: partial(monster, creature) for name, creature in CREATURES.items()}}


def build(ids: list[str]) -> None:
    paths = {name: ASSETS / "portraits" / f"{name}.png" for name in chosen(ids, SITTINGS)}
    for name, path in paths.items():
        take(SITTINGS[name](), path)
    contact_sheet(list(paths.values()), "portraits", 4)
