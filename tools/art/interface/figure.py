"""The figure engraved behind the paper doll. The slots of ui/party/doll.cpp lie over its parts."""

import numpy as np

from interface.canvas import BRONZE, Canvas, band, stroke
from textures.fields import Field, blur, colour, ramp

# Points of (x, y, half the thickness) in the doll's own units, from the top of the centre line.
# One side is drawn, and mirrored.
PARTS: tuple[list[tuple[float, float, float]], ...] = (
    [(0, 30, 17), (0, 44, 14)],
    [(0, 50, 8), (0, 72, 10)],
    [(0, 76, 11), (38, 88, 12)],
    [(16, 100, 22), (6, 152, 19), (11, 182, 22)],
    [(42, 92, 12), (50, 140, 8), (55, 160, 7.5), (57, 190, 4.5), (58, 204, 6), (57, 214, 3)],
    [(17, 186, 17), (21, 244, 10), (23, 268, 10.5), (22, 314, 5.5), (31, 325, 5)],
)


def figure() -> Field:
    canvas = Canvas(408, 510)
    x, y = abs(canvas.x) / 1.5, canvas.y / 1.5 + 170
    body = blur(np.maximum.reduce([stroke(x, y, part) for part in PARTS]), 5)
    canvas.wash(colour("050302"), ramp(-0.4, 0.4, body) * 0.45)
    hatching = ramp(0.5, 1, np.sin((canvas.x + canvas.y) * 0.9))
    canvas.wash(colour(BRONZE[2]), hatching * ramp(1.5, 3, body) * ramp(11, 3, body) * 0.2)
    canvas.wash(colour(BRONZE[2]), ramp(-0.4, 0.4, band(body, -0.6, 0.5)) * 0.5)
    return canvas.picture()
