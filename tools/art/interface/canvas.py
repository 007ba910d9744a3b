"""A picture built in layers from shapes.

A shape is a field of depths: pixels inside its outline, negative outside. The maximum of two shapes
is their union and the minimum their overlap.
"""

from collections.abc import Sequence

import numpy as np

from textures.fields import SIZE, Field, blur, colour, mix, noise, normals, ramp, scaled

SAMPLES = 2
BRASS = ("1e1308", "5c3f18", "a37a33", "d2ab5c", "f8e9b8")
BRIGHT_BRASS = ("4a2c0a", "a8741f", "e6b44a", "ffe08e", "fffbe6")
BRONZE = ("120d08", "3d2c16", "7d5e2c", "b8924c", "f0dca4")
IRON = ("0c0d10", "24272d", "484d56", "7a818c", "c9ced6")


class Canvas:
    """Coordinates `x` and `y` are in finished pixels from the centre, with y down."""

    def __init__(self, width: int, height: int) -> None:
        self.half_width, self.half_height = width / 2, height / 2
        rows, columns = np.mgrid[:height * SAMPLES, :width * SAMPLES]
        self.x: Field = (columns + 0.5) / SAMPLES - self.half_width
        self.y: Field = (rows + 0.5) / SAMPLES - self.half_height
        self.dice = np.random.default_rng(3)
        self._premultiplied = np.zeros((*self.x.shape, 4))

    def fitted(self, tile: Field) -> Field:
        """A texture-sized field, repeated or cropped to cover the canvas."""
        rows, columns = np.indices(self.x.shape) % SIZE
        return np.asarray(tile[rows, columns])

    def noise(self, grain: float, smoothness: float = 1.5,
              stretch: tuple[float, float] = (1, 1)) -> Field:
        return self.fitted(noise(self.dice, grain * SAMPLES, smoothness, stretch))

    def plate(self, margin: float, rounding: float) -> Field:
        """A rounded rectangle `margin` inside the canvas."""
        x = abs(self.x) - self.half_width + margin + rounding
        y = abs(self.y) - self.half_height + margin + rounding
        return np.asarray(rounding - np.hypot(np.maximum(x, 0), np.maximum(y, 0))
                          - np.minimum(np.maximum(x, y), 0))

    def from_corner(self) -> tuple[Field, Field]:
        """Coordinates measured inward from the nearest corner, to draw all four at once."""
        return self.half_width - abs(self.x), self.half_height - abs(self.y)

    def wash(self, tint: Field, opacity: Field) -> None:
        """Lays a colour or picture over what is there."""
        layer = np.ones_like(self._premultiplied)
        layer[..., :3] = np.clip(tint, 0, 1)
        self._premultiplied = mix(self._premultiplied, layer, np.clip(opacity, 0, 1))

    def fill(self, shape: Field, tint: Field) -> None:
        self.wash(tint, ramp(-0.4, 0.4, shape))

    def trim(self, shape: Field) -> None:
        """Clears whatever lies outside the shape."""
        self._premultiplied = scaled(self._premultiplied, ramp(-0.4, 0.4, shape))

    def metal(self, shape: Field, bevel: float, tones: Sequence[str] = BRASS,
              relief: Field | float = 0, shadow: float = 1.6) -> None:
        """Casts the shape in tarnished metal with rounded edges, over its own shadow."""
        self.wash(colour("050302"), ramp(-shadow * 1.8, shadow * 0.3,
                                         np.roll(shape, int(shadow), 0)) * 0.8)
        height = bevel * 0.8 * np.sqrt(1 - (1 - np.clip(shape / bevel, 0, 1)) ** 2) + relief
        facing = normals(blur(height, 0.8) * SAMPLES) @ np.array([-0.36, -0.62, 0.7])
        shine = (0.16 + 0.42 * facing + 0.45 * np.clip(facing, 0, 1) ** 9
                 + 0.22 * ramp(0.2, -0.5, facing) + 0.1 * (height - blur(height, 5)).clip(-2, 0.6)
                 + self.noise(9, 1.3) * 0.022)
        stops, colours = np.linspace(0, 1, len(tones)), np.array([colour(tone) for tone in tones])
        tint = np.dstack([np.interp(shine, stops, channel) for channel in colours.T])
        self.fill(shape, scaled(tint, 0.55 + 0.45 * ramp(0, 1, shape)))

    def picture(self, samples: int = SAMPLES) -> Field:
        """The finished pixels, with straight alpha. More samples to a pixel make it smaller."""
        rows, columns = self.x.shape
        pixels = self._premultiplied.reshape(rows // samples, samples, columns // samples,
                                             samples, 4).mean((1, 3))
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-6)
        return np.asarray(pixels)


def band(shape: Field, start: float, end: float) -> Field:
    """The part of a shape between two depths."""
    return np.asarray(np.minimum(shape - start, end - shape))


def disc(x: Field, y: Field, radius: float) -> Field:
    return np.asarray(radius - np.hypot(x, y))


def lozenge(x: Field, y: Field, half_width: float, half_height: float) -> Field:
    return np.asarray((1 - abs(x) / half_width - abs(y) / half_height)
                      / np.hypot(1 / half_width, 1 / half_height))


def stroke(x: Field, y: Field, points: Sequence[tuple[float, float, float]]) -> Field:
    """A line through points of (x, y, half its thickness)."""
    shape = np.full(x.shape, -np.inf)
    for (x0, y0, thick0), (x1, y1, thick1) in zip(points, points[1:]):
        share = np.clip(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0))
                        / ((x1 - x0) ** 2 + (y1 - y0) ** 2), 0, 1)
        shape = np.maximum(shape, thick0 + (thick1 - thick0) * share
                           - np.hypot(x - x0 - (x1 - x0) * share, y - y0 - (y1 - y0) * share))
    return shape


def scroll(x: Field, y: Field, radius: float, thickness: float) -> Field:
    """A spiral that starts above the origin, heading right, and curls in to a bead."""
    turns = np.linspace(0, 1, 22)
    return stroke(x, y, [(radius * (1 - 0.85 * turn) * np.sin(turn * 7.5),
                          -radius * (1 - 0.85 * turn) * np.cos(turn * 7.5),
                          thickness * (1 - 0.3 * turn + 0.8 * turn ** 8)) for turn in turns])
