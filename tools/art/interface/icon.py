"""The program's icon: the emblem's bell, large and with little round it, so that it reads small."""

from functools import cache

import numpy as np

from interface.canvas import BRIGHT_BRASS, BRONZE, SAMPLES, Canvas, band, lozenge
from interface.emblem import bell
from textures.fields import Field, colour, mix, ramp, scaled

SIZES = (16, 32, 48, 64, 128, 256)
# Every size divides this canvas's samples.
SIDE = 384
BELL_SCALE = 1.05


@cache
def _painted() -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    radius, angle = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.x, -canvas.y)
    teeth = 177 + 11 * np.clip(np.cos(angle * 12) * 2.6, -1, 1)
    canvas.metal(band(teeth - radius, 0, 60), 5, BRONZE, shadow=1)
    rays = 0.85 + 0.15 * np.clip(np.cos(angle * 24) * 4, -1, 1)
    night = mix(colour("070c18"), colour("1f5a86"), ramp(185, 40, radius) * rays)
    canvas.fill(156 - radius, scaled(night, 1 + canvas.noise(14) * 0.05))
    across = radius * np.sin((angle + np.pi / 12) % (np.pi / 6) - np.pi / 12)
    canvas.metal(lozenge(across, radius - 150, 6, 17), 4, BRIGHT_BRASS)
    canvas.metal(band(radius, 150, 165), 7.5, shadow=3)
    canvas.x, canvas.y = (canvas.x - 6) / BELL_SCALE, (canvas.y + 3) / BELL_SCALE
    bell(canvas)
    return canvas


def icon(size: int) -> Field:
    return _painted().picture(SIDE * SAMPLES // size)
