"""A creature's entry in a catalogue: its model, and how its portrait is framed."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.model import Model
from kit.space import Point


@dataclass(frozen=True)
class Creature:
    model: Callable[[], Model]
    face: Point
    #: From the face towards the camera.
    direction: Point
    width: float
    #: The glow behind the head, as sRGB hex digits.
    backdrop: str
