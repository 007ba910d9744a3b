"""Shapes in inks, laid one over another, and how they are drawn."""

from dataclasses import dataclass

import numpy as np

from interface import canvas as skin
from interface.canvas import Canvas
from signs.shape import Shape
from textures.fields import Field, blur, colour, ramp, scaled

SHADE = colour("060407")


@dataclass(frozen=True)
class Ink:
    #: From darkest to palest.
    tones: tuple[str, ...]
    #: Lit from within and palest at its heart, not cast in relief.
    glows: bool = False

    def __call__(self, shape: Shape) -> "Figure":
        return Figure(((shape, self),))

    def tint(self, share: Field) -> Field:
        stops = np.linspace(0, 1, len(self.tones))
        colours = np.array([colour(tone) for tone in self.tones])
        return np.dstack([np.interp(share, stops, channel) for channel in colours.T])


@dataclass(frozen=True)
class Figure:
    """`back + front` lays one over the other."""

    layers: tuple[tuple[Shape, Ink], ...]

    def __add__(self, front: "Figure") -> "Figure":
        return Figure(self.layers + front.layers)

    def at(self, right: float, up: float, size: float = 1, lean: float = 0) -> "Figure":
        return Figure(tuple((shape.at(right, up, size, lean), ink) for shape, ink in self.layers))

    def flipped(self) -> "Figure":
        return Figure(tuple((shape.flipped(), ink) for shape, ink in self.layers))

    def inked(self, ink: Ink) -> "Figure":
        """All in one ink, but for its holes."""
        return Figure(tuple((shape, old if old is DARK else ink) for shape, old in self.layers))

    def crossed(self, lean: float) -> "Figure":
        leaning = self.at(0, 0, 1, lean)
        return leaning + leaning.flipped()


GOLD = Ink(skin.BRIGHT_BRASS)
STEEL = Ink(("1c2028", "4f5866", "98a3b2", "d3dae3", "ffffff"))
IRON = Ink(skin.IRON)
WOOD = Ink(("1f1108", "53301a", "8a5a30", "b47f48", "d9ad74"))
BONE = Ink(("382d1e", "867454", "cfc09a", "ebe0c2", "fffbea"))
SKIN = Ink(("3e1c10", "92512f", "d18f62", "eab68c", "fbdcbc"))
RED = Ink(("2a0204", "7c0a0e", "c81c1c", "ee4a38", "ffc0a8"))
GREEN = Ink(("07210a", "1d6414", "47ad22", "8ade48", "e8ffbe"))
BILE = Ink(("22220a", "5c5e16", "9ea02c", "c9cb58", "f2f2b0"))
BLUE = Ink(("060f36", "14318e", "2c62dc", "68a0f8", "dcecff"))
ICE = Ink(("0e3560", "2f7ab8", "7cc6ee", "c4ecff", "ffffff"))
PURPLE = Ink(("17062a", "44167a", "7c38c4", "b074ee", "efd8ff"))
SMOKE = Ink(("15161c", "3c3f4c", "737888", "a2a7b6", "d4d8e2"))
#: A hole, with no relief.
DARK = Ink(("0b070c",))

FIRE = Ink(("e02800", "ff7a0c", "ffc83a", "fff6c8"), glows=True)
FROST = Ink(("2a8cf0", "7fd4ff", "d8f6ff", "ffffff"), glows=True)
SPARK = Ink(("6a6cff", "b4c0ff", "f2f4ff", "ffffff"), glows=True)
WIND = Ink(("38b8c0", "a0ece6", "eafffb", "ffffff"), glows=True)
LIGHT = Ink(("f0a010", "ffd85a", "fff4c0", "ffffff"), glows=True)
LIFE = Ink(("18a83c", "6cec6c", "d0ffb8", "fbfff0"), glows=True)
SHADOW = Ink(("7a1ce0", "b860ff", "e4b4ff", "fcf0ff"), glows=True)
VENOM = Ink(("3c9c08", "8ce020", "d4ff68", "f6ffd0"), glows=True)
RAGE = Ink(("c00808", "ff3018", "ff8c5c", "ffe0c8"), glows=True)


def draw(canvas: Canvas, figure: Figure, unit: float, contour: float = 1.2) -> None:
    """`unit` is the pixels to one step of the figure; `contour`, those of its dark outline."""
    x, y = (canvas.x / unit).astype(np.float32), (-canvas.y / unit).astype(np.float32)
    layers = [(shape.depth(x, y) * unit, ink) for shape, ink in figure.layers]
    whole = np.max([depth for depth, _ in layers], axis=0)
    canvas.wash(SHADE, ramp(-contour - 1, -contour + 0.5, whole) * 0.85)
    for depth, ink in layers:
        if ink is DARK:
            canvas.fill(depth, colour(ink.tones[0]))
        elif ink.glows:
            _glow(canvas, depth, ink)
        else:
            _cast(canvas, depth, ink)


def _glow(canvas: Canvas, depth: Field, ink: Ink) -> None:
    canvas.wash(colour(ink.tones[0]), blur(ramp(-1, 1, depth), 7) * 0.9)
    heart = abs(blur(np.clip(depth, 0, None), 1.5))
    canvas.fill(depth, ink.tint((heart / max(float(heart.max()), 1.2)) ** 0.7))


def _cast(canvas: Canvas, depth: Field, ink: Ink) -> None:
    """Thin parts come to a ridge, and broad ones swell."""
    swell = blur(np.sqrt(np.clip(depth, 0, None)), 2.5) * 1.5
    canvas.metal(depth, 2, ink.tones, swell, shadow=1.2)


def enamel(canvas: Canvas, shape: Field, ink: Ink) -> None:
    """A clouded ground, palest behind the middle of the sign."""
    light = ramp(62, -8, np.hypot(canvas.x, canvas.y + 4)) + canvas.noise(22, 1.9) * 0.07
    canvas.fill(shape, scaled(ink.tint(light), 0.5 + 0.5 * ramp(2, 9, shape)))
