"""Lists the icons, frames each one and writes it to assets/icons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from icons import weapons, wonders
from kit.catalogue import ASSETS, chosen
from kit.part import Part, gather, place
from kit.sheet import contact_sheet
from kit.space import turn
from kit.studio import Light, Shot, photograph

PIXELS = 96
MARGIN = 1.14
LIGHTS = (Light((-0.6, -1, 0.8), (1, 0.9, 0.75), 3.4), Light((1, 0.3, 0.3), (0.4, 0.65, 1), 3),
          Light((0.5, -1, -0.4), (1, 0.9, 0.8), 0.6))


@dataclass(frozen=True)
class Icon:
    model: Callable[[], list[Part]]
    #: Degrees clockwise.
    lean: float = 0
    #: The colour of the soft outline that lifts it off any background.
    halo: str = "black"


ICONS = {
    "sword": Icon(weapons.sword, 45),
    "axes": Icon(weapons.axes),
    "bow": Icon(weapons.bow, 135),
    "staff": Icon(weapons.staff, 45),
    "hammer": Icon(weapons.hammer, 42),
    "fire-bolt": Icon(wonders.fire_bolt, -135, "#c82800"),
    "mend": Icon(wonders.mend, 0, "#1c7a30"),
    "healing-potion": Icon(wonders.healing_potion, 12),
    "greater-healing-potion": Icon(wonders.greater_healing_potion),
    "mana-potion": Icon(wonders.mana_potion, 12),
    "keycard": Icon(wonders.keycard, 16),
    "hourglass": Icon(wonders.hourglass, 12),
    "skull": Icon(wonders.skull),
}


def halo(colour: str) -> list[str]:
    """ImageMagick's options for a blurred, widened copy of the outline behind the picture."""
    return ["(", "+clone", "-fill", colour, "-colorize", "100", "-channel", "A", "-morphology",
            "Dilate", "Disk:3", "-blur", "0x3", "+channel", ")", "-compose", "DstOver",
            "-composite"]


def build(ids: Sequence[str]) -> None:
    paths = []
    for name in chosen(ids, ICONS):
        icon = ICONS[name]
        parts = place(icon.model(), turn(y=icon.lean))
        points = gather(parts)[0]
        shot = Shot((points.min(0) + points.max(0)) / 2, (0, -1, 0),
                    float(np.ptp(points[:, ::2], axis=0).max()) * MARGIN, PIXELS, LIGHTS,
                    ambient=(0.3, 0.3, 0.34))
        paths.append(ASSETS / "icons" / f"{name}.png")
        photograph(parts, shot, paths[-1], halo(icon.halo))
    contact_sheet(paths, "icons", 7)
