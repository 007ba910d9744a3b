"""Lists the pieces of the skin and writes them to assets/interface."""

from collections.abc import Callable, Sequence
from functools import partial

from interface import dial, emblem, figure, icon, widgets
from kit.catalogue import ASSETS, chosen
from textures.fields import Field
from textures.png import write_png

PAINTERS: dict[str, Callable[[], Field]] = {
    "panel": widgets.panel,
    "parchment": widgets.parchment,
    "button": partial(widgets.button, lit=False),
    "button-lit": partial(widgets.button, lit=True),
    "frame": partial(widgets.frame, lit=False),
    "frame-lit": partial(widgets.frame, lit=True),
    "bar": widgets.bar,
    "key": widgets.key,
    "rule": widgets.rule,
    "emblem": emblem.emblem,
    "figure": figure.figure,
    "dial": dial.dial,
    "sun": dial.sun,
    "moon": dial.moon,
    **{f"icon-{size}": partial(icon.icon, size) for size in icon.SIZES},
}


def build(ids: Sequence[str]) -> None:
    for name in chosen(ids, PAINTERS):
        picture = PAINTERS[name]()
        write_png(ASSETS / "interface" / f"{name}.png", picture)
