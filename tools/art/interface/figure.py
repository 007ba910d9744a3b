"""The carved figure behind the paper doll. The slots of ui/party/doll.cpp lie over its parts."""

import numpy as np

from interface.canvas import BRONZE, Canvas, band, disc, stroke
from textures.fields import Field, colour, ramp

WOOD = ("0a0604", "1c120b", "33231a", "4d3826", "6b5238")


def figure() -> Field:
    canvas = Canvas(408, 510)
    # In the doll's own units, from the top of the centre line; one side is drawn and mirrored.
    x, y = abs(canvas.x) / 1.5, canvas.y / 1.5 + 170
    halo = disc(x, y - 168, 122)
    for ring in (band(halo, 0, 1.2), band(halo, 5, 5.6)):
        canvas.wash(colour(BRONZE[2]), ramp(-0.4, 0.4, ring) * 0.55)
    limbs = [
        [(27, 246, 15), (24, 300, 10), (24, 322, 8), (36, 326, 7)],
        [(17, 190, 20), (26, 238, 15)],
        [(64, 140, 12), (88, 186, 8), (94, 200, 11)],
        [(46, 96, 15), (62, 136, 12)],
        [(0, 60, 11), (0, 84, 14)],
    ]
    for limb in limbs:
        canvas.metal(stroke(x, y, limb) * 1.5, 16, WOOD)
    trunk = np.maximum(stroke(x, y, [(18, 104, 25), (6, 158, 23)]),
                       stroke(x, y, [(6, 158, 23), (10, 192, 28)]))
    canvas.metal(trunk * 1.5, 26, WOOD)
    canvas.metal(np.minimum(trunk + 1.5, 5 - abs(y - 181)) * 1.5, 2.5, BRONZE)
    canvas.metal(band(disc(x, y - 181, 9), 0, 3) * 1.5, 2, BRONZE)
    for joint in (disc(x - 48, y - 93, 17), disc(x - 27, y - 242, 11)):
        canvas.metal(joint * 1.5, 14, WOOD)
    canvas.metal(stroke(x, y, [(0, 34, 23), (0, 46, 19)]) * 1.5, 26, WOOD)
    return canvas.picture()
