"""Gathers the signs and writes them to assets/icons."""

from collections.abc import Sequence

from kit.catalogue import ASSETS, chosen
from kit.sheet import contact_sheet
from signs import abilities, afflictions, calendar, heroes, spells, travel
from textures.png import write_png

SIGNS = (spells.SIGNS | abilities.SIGNS | heroes.SIGNS | afflictions.SIGNS | calendar.SIGNS
         | travel.SIGNS)


def build(ids: Sequence[str]) -> None:
    paths = []
    for name in chosen(ids, SIGNS):
        paths.append(ASSETS / "icons" / f"{name}.png")
        write_png(paths[-1], SIGNS[name].picture())
    contact_sheet(paths, "signs", 12)
