"""Lists the textures and writes them to assets/textures."""

from collections.abc import Callable, Sequence

import numpy as np

from kit.catalogue import ASSETS, chosen
from textures import building, ground, halls, masonry, ossuary, wilds, woods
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
    "carved": masonry.carved,
    "planks": building.planks,
    "timber": building.timber,
    "plaster": building.plaster,
    "roof": building.roof,
    "iron": building.iron,
    "ossuary": ossuary.ossuary,
    "rock": ground.rock,
    "earth": ground.earth,
    "grass": ground.grass,
    "water": ground.water,
    "grime": ground.grime,
    "mine-rock": wilds.mine_rock,
    "mine-floor": wilds.mine_floor,
    "road": wilds.road,
    "cliff": wilds.cliff,
    "sand": wilds.sand,
    "leaves": woods.leaves,
    "needles": woods.needles,
    "bark": woods.bark,
    "temple-stone": halls.temple_stone,
    "temple-floor": halls.temple_floor,
    "firebrick": halls.firebrick,
    "iron-plate": halls.iron_plate,
    "tower-stone": halls.tower_stone,
    "parquet": halls.parquet,
    "cobbles": halls.cobbles,
}


def build(ids: Sequence[str]) -> None:
    for name in chosen(ids, PAINTERS):
        picture = PAINTERS[name](np.random.default_rng(SEED))
        write_png(ASSETS / "textures" / f"{name}.png", picture)
