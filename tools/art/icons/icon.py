"""What a module of this package lists in its `ICONS`, by id."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.part import Part


@dataclass(frozen=True)
class Icon:
    #: Upright about the origin, seen from -y. It is scaled to fill the picture.
    model: Callable[[], list[Part]]
    #: Degrees clockwise.
    lean: float = 0
    #: The colour of the soft outline that lifts it off any background.
    halo: str = "black"
