"""Lists the pieces of the skin and writes them to assets/interface."""

from functools import partial
from pathlib import Path
from typing import Callable

from interface import emblem, widgets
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
}


def build(name: str, assets: Path) -> None:
    write_png(assets / "interface" / f"{name}.png", PAINTERS[name]())
