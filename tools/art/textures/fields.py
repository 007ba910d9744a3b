"""Arithmetic on pictures held as arrays. Everything here wraps at the edges, so results tile."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
Dice = np.random.Generator

SIZE = 512
Y, X = np.mgrid[:SIZE, :SIZE] + 0.5


def colour(code: str) -> Field:
    """The sRGB triple of six hexadecimal digits."""
    return np.array(list(bytes.fromhex(code))) / 255


def ramp(start: float, end: float, value: Field) -> Field:
    """Eases from 0 at `start` to 1 at `end`; `end` may be the smaller."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(under: Field, over: Field, share: Field) -> Field:
    """Blends two colours or pictures by a one-channel mask."""
    return np.asarray(under + (over - under) * share[..., None])


def scaled(picture: Field, factor: Field) -> Field:
    """A colour or picture, brightened by a one-channel factor."""
    return np.asarray(picture * factor[..., None])


def wrapped(offset: Field, period: float = SIZE) -> Field:
    """The shortest signed offset on a circle of `period` pixels."""
    return np.asarray((offset + period / 2) % period - period / 2)


def noise(dice: Dice, grain: float, smoothness: float = 1.5,
          stretch: tuple[float, float] = (1, 1)) -> Field:
    """Noise of unit deviation whose largest features are about `grain` pixels across.

    Larger waves are removed, because they are what shows a texture's repeat. A higher
    `smoothness` leaves less fine detail. `stretch` lengthens the features along x and y.
    """
    waves = np.hypot(np.fft.rfftfreq(SIZE, 1)[None] * stretch[0],
                     np.fft.fftfreq(SIZE, 1)[:, None] * stretch[1]) * grain * 2
    strength = waves / (1 + waves ** 2) ** ((smoothness + 1) / 2)
    field = np.fft.irfft2(np.fft.rfft2(dice.normal(size=(SIZE, SIZE))) * strength)
    return np.asarray(field / field.std())


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur of a one-channel field of any size."""
    rows, columns = field.shape
    waves = np.fft.rfftfreq(columns, 1)[None] ** 2 + np.fft.fftfreq(rows, 1)[:, None] ** 2
    return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-2 * (np.pi * radius) ** 2 * waves),
                         field.shape)


def displaced(field: Field, along_x: Field, along_y: Field) -> Field:
    """The field as read a few whole pixels away, which bends its straight lines."""
    return np.asarray(field[(Y + along_y).astype(int) % SIZE, (X + along_x).astype(int) % SIZE])


def dome(distance: Field, radius: float) -> Field:
    """The height of a half ball of `radius` at `distance` from its centre."""
    return np.asarray(np.sqrt(np.clip(radius ** 2 - distance ** 2, 0, None)))


def normals(height: Field) -> Field:
    """Unit normals of a height field: x right, y down, z toward the viewer."""
    slopes = [(np.roll(height, 1, axis) - np.roll(height, -1, axis)) / 2 for axis in (1, 0)]
    normal = np.dstack([*slopes, np.ones_like(height)])
    return np.asarray(normal / np.linalg.norm(normal, axis=2, keepdims=True))


def lit(albedo: Field, height: Field, cavity: float = 0.06) -> Field:
    """Paints relief into a picture: light from above, dark hollows and pale worn edges."""
    facing = np.clip(normals(height) @ np.array([-0.24, -0.6, 0.76]), 0, 1)
    hollows = np.clip(1 + cavity * (height - blur(height, 5)), 0.45, 1.1)
    edges = np.clip(1 + 0.2 * (height - blur(height, 1.1)), 0.82, 1.22)
    overhang = np.clip(np.roll(blur(height, 1.2), 3, 0) - height - 1, 0, 5)
    return scaled(albedo, (0.44 + 0.74 * facing) * hollows * edges * (1 - 0.045 * overhang))
