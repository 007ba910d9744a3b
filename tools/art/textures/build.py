"""Lists the textures and writes them to assets/textures."""

from pathlib import Path
from typing import Callable

import numpy as np

from textures import building, ground, masonry, ossuary
from textures.fields import Dice, Field
from textures.png import write_png

# One seed serves them all, so that `brick-cracked` has the very stones of `brick`.
SEED = 11
PAINTERS: dict[str, Callable[[Dice], Field]] = {
    "brick": masonry.brick,
    "brick-cracked": masonry.cracked_brick,
    "flagstone": masonry.flagstone,
    "tiles": masonry.tiles,
    "trim": masonry.trim,
    "planks": building.planks,
    "plaster": building.plaster,
    "roof": building.roof,
    "iron": building.iron,
    "ossuary": ossuary.ossuary,
    "rock": ground.rock,
    "earth": ground.earth,
    "grass": ground.grass,
    "water": ground.water,
    "grime": ground.grime,
}


def build(name: str, assets: Path) -> None:
    write_png(assets / "textures" / f"{name}.png", PAINTERS[name](np.random.default_rng(SEED)))
