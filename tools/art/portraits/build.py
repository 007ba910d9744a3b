"""Renders each portrait and the heroes' expressions, with a contact sheet."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from creatures.build import CREATURES
from creatures.creature import Creature
from kit.catalogue import ASSETS, chosen
from kit.paint import occlude
from kit.sheet import contact_sheet
from portraits import heroes, recruits, townsfolk
from portraits.expressions import BLINK, EXPRESSIONS
from portraits.sitter import Sitter
from portraits.sitting import Sitting, take, take_lightly, take_patch

HEROES = {sitter.__name__: sitter for sitter in (*heroes.SITTERS, *recruits.SITTERS)}
#: The middle of a blink's patch, and its width and height.
EYES = (0, -0.076, 0.001), (0.1, 0.024)


def monster(creature: Creature) -> Sitting:
    """Leaves out what the hands hold, which would shade the face."""
    parts = [part.painted(part.colours * 1.25) for part in creature.model().parts
             if not part.weights.keys() <= {"hand.L", "hand.R", "string", "arrow"}]
    return Sitting(occlude(parts, 0.06, 0.4), creature.face, creature.direction, creature.width,
                   creature.backdrop)


@lru_cache(maxsize=1)
def hero(name: str) -> Sitter:
    return HEROES[name]()


def hero_pictures(name: str) -> dict[str, Callable[[Path], None]]:
    def expression(key: str, path: Path) -> None:
        take_lightly(hero(name).showing(EXPRESSIONS[key]), path)

    return {name: lambda path: take(hero(name).at_rest(), path),
            f"{name}-blink": lambda path: take_patch(hero(name).showing(BLINK), *EYES, path),
            **{f"{name}-{key}": partial(expression, key) for key in EXPRESSIONS}}


def portrait(sitting: Callable[[], Sitting], path: Path) -> None:
    take(sitting(), path)


OTHERS = townsfolk.SITTINGS | {name: partial(monster, each) for name, each in CREATURES.items()}
PICTURES: dict[str, Callable[[Path], None]] = {
    **{key: picture for name in HEROES for key, picture in hero_pictures(name).items()},
    **{name: partial(portrait, sitting) for name, sitting in OTHERS.items()}}


def build(ids: list[str]) -> None:
    paths = {name: ASSETS / "portraits" / f"{name}.png" for name in chosen(ids, PICTURES)}
    for name, path in paths.items():
        PICTURES[name](path)
    contact_sheet(list(paths.values()), "portraits", 2 + len(EXPRESSIONS))
