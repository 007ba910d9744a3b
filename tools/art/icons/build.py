"""Gathers the icons, frames each one and writes it to assets/icons."""

import importlib
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from icons.icon import Icon
from kit.catalogue import ASSETS, chosen
from kit.part import gather, place
from kit.sheet import contact_sheet
from kit.space import turn
from kit.studio import Light, Shot, photograph

PIXELS = 96
MARGIN = 1.14
LIGHTS = (Light((-0.6, -1, 0.8), (1, 0.9, 0.75), 3.4), Light((1, 0.3, 0.3), (0.4, 0.65, 1), 3),
          Light((0.5, -1, -0.4), (1, 0.9, 0.8), 0.6))


def catalogue() -> dict[str, Icon]:
    """The `ICONS` of every module in this package."""
    found: dict[str, Icon] = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        listed = getattr(importlib.import_module(f"icons.{module.name}"), "ICONS", {})
        if twice := sorted(found.keys() & listed.keys()):
            sys.exit(f"icons/{module.name}.py lists ids that are taken: {', '.join(twice)}.")
        found |= listed
    return found


def halo(colour: str) -> list[str]:
    """ImageMagick's options for a blurred, widened copy of the outline behind the picture."""
    return ["(", "+clone", "-fill", colour, "-colorize", "100", "-channel", "A", "-morphology",
            "Dilate", "Disk:3", "-blur", "0x3", "+channel", ")", "-compose", "DstOver",
            "-composite"]


def build(ids: Sequence[str]) -> None:
    icons = catalogue()
    paths = []
    for name in chosen(ids, icons):
        icon = icons[name]
        parts = place(icon.model(), turn(y=icon.lean))
        points = gather(parts)[0]
        shot = Shot((points.min(0) + points.max(0)) / 2, (0, -1, 0),
                    float(np.ptp(points[:, ::2], axis=0).max()) * MARGIN, PIXELS, LIGHTS,
                    ambient=(0.3, 0.3, 0.34))
        paths.append(ASSETS / "icons" / f"{name}.png")
        photograph(parts, shot, paths[-1], halo(icon.halo))
    contact_sheet(paths, "icons", 12)
