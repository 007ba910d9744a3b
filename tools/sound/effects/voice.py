"""The four effects that make up a monster's voice."""

from collections.abc import Callable

from effects.effect import CHAMBER, LOUD, PLAIN, VAULT, Effect, Room
from synth.waves import Dice, Wave

Recipe = Callable[[Dice], Wave]


def voice(name: str, recipes: tuple[Recipe, Recipe, Recipe, Recipe], loudness: float = PLAIN,
          room: Room = CHAMBER) -> dict[str, Effect]:
    """`recipes` are notice, attack, hurt and death. Those heard most often are the quieter."""
    notice, attack, hurt, death = recipes
    return {f"{name}-notice": Effect(notice, loudness, takes=2, room=room),
            f"{name}-attack": Effect(attack, loudness - 1, takes=3),
            f"{name}-hurt": Effect(hurt, loudness - 1.5, takes=3),
            f"{name}-death": Effect(death, loudness, takes=2, room=room)}


def boss_voice(name: str, recipes: tuple[Recipe, Recipe, Recipe, Recipe]) -> dict[str, Effect]:
    """A boss notices and dies only once, but is hurt many times."""
    notice, attack, hurt, death = recipes
    return {f"{name}-notice": Effect(notice, LOUD + 1, room=VAULT),
            f"{name}-attack": Effect(attack, LOUD - 1, takes=3),
            f"{name}-hurt": Effect(hurt, PLAIN, takes=3),
            f"{name}-death": Effect(death, LOUD + 1, room=VAULT)}
