"""Panels, buttons and frames. Ornament stays in the corners, as nine-slicing stretches the rest."""

import numpy as np

from interface.canvas import (BRASS, BRIGHT_BRASS, IRON, Canvas, band, disc, lozenge, scroll,
                              stroke)
from textures.fields import Field, colour, mix, ramp, scaled


def _wood(canvas: Canvas, code: str) -> Field:
    grain = canvas.noise(1.2, 1.4, (40, 1)) * 0.07 + canvas.noise(7, 2, (9, 1)) * 0.045
    return scaled(colour(code), 1 + grain)


def _corner_vine(x: Field, y: Field, thickness: float) -> Field:
    """A leaf on the diagonal between two scrolls, within 28 pixels of the origin."""
    along, inward = np.maximum(x, y), np.minimum(x, y)
    return np.asarray(np.maximum.reduce([
        scroll(along - 20, inward - 7.5, 6, thickness),
        stroke(along, inward, [(3, 3, thickness), (12, 1.5, thickness), (20, 1.5, thickness)]),
        stroke(x, y, [(3, 3, thickness), (11, 11, thickness * 2.1), (20, 20, 0.2)])]))


def panel() -> Field:
    canvas = Canvas(256, 256)
    body = canvas.plate(3, 5)
    canvas.fill(body, scaled(_wood(canvas, "2b1d14"), 0.5 + 0.5 * ramp(8, 40, body)))
    canvas.metal(band(body, 10.5, 13), 1.3)
    canvas.metal(band(body, 0, 8), 4)
    x, y = canvas.from_corner()
    along, inward = np.maximum(x, y), np.minimum(x, y)
    canvas.metal(_corner_vine(x - 17, y - 17, 1.4), 2)
    strap = stroke(along, inward, [(10, 9, 8), (30, 8, 7), (35, 8, 4), (44, 7, 0.6)])
    fitting = np.maximum(strap, disc(x - 14, y - 14, 12.5))
    canvas.metal(fitting, 2.6, relief=-ramp(0, 1.5, disc(x - 14, y - 14, 8.5)) * 1.6)
    canvas.metal(disc(x - 14, y - 14, 5.5), 5.5, BRIGHT_BRASS, shadow=1)
    canvas.metal(disc(along - 30, inward - 8, 2.6), 2.6, BRIGHT_BRASS, shadow=0.8)
    return canvas.picture()


def parchment() -> Field:
    canvas = Canvas(256, 256)
    sheet = canvas.plate(6, 7)
    torn = sheet + canvas.noise(9, 1.9) * 0.8 - ramp(1.6, 2.8, canvas.noise(6, 2.5)) * 3
    paper = scaled(colour("e0cda0"), 1 + canvas.noise(30, 1.5) * 0.012 + canvas.noise(1) * 0.006)
    paper = mix(paper, colour("b08c54"), ramp(38, -8, sheet + canvas.noise(12) * 3) * 0.75)
    paper = mix(paper, colour("4e3118"), ramp(6, -1.5, torn) * 0.8)
    canvas.wash(colour("000000"), ramp(-5, 1, sheet) * 0.5)
    canvas.fill(torn, paper)
    x, y = canvas.from_corner()
    ink = np.maximum(band(canvas.plate(15, 1), 0, 1.3), _corner_vine(x - 19, y - 19, 0.9))
    canvas.wash(colour("6b3a22"), ramp(-0.5, 0.5, ink) * (0.6 + canvas.noise(5) * 0.08))
    return canvas.picture()


def button(lit: bool) -> Field:
    canvas = Canvas(256, 96)
    tones = BRIGHT_BRASS if lit else BRASS
    x, y = canvas.from_corner()
    body = np.minimum(canvas.plate(4, 2), -disc(x - 3, y - 3, 11))
    if lit:
        canvas.wash(colour("ffab40"), ramp(-4, 1, body) * 0.6)
    sheen = (0.55 + 0.45 * ramp(4, 22, body)) * (1 - canvas.y / 190)
    canvas.fill(body, scaled(_wood(canvas, "77391f" if lit else "3d281a"), sheen))
    canvas.wash(colour(tones[2]), ramp(-0.5, 0.5, band(body, 8.5, 9.7)) * 0.55)
    canvas.metal(band(body, 0, 5.5), 2.8, tones, shadow=1.2)
    canvas.metal(disc(x - 6.5, y - 6.5, 3.6), 3.6, tones, shadow=0.8)
    return canvas.picture()


def frame(lit: bool) -> Field:
    canvas = Canvas(128, 128)
    tones = BRIGHT_BRASS if lit else BRASS
    body = canvas.plate(1.5, 4)
    inner_light = colour("ffb84e" if lit else "000000")
    canvas.wash(inner_light, ramp(18.5, 7, body) * (body > 0) * 0.7)
    canvas.metal(band(body, 6.5, 9.5), 1.5, tones, shadow=0.8)
    canvas.metal(band(body, 0, 6), 3, tones, shadow=0.8)
    x, y = canvas.from_corner()
    boss = np.maximum(lozenge(x - 9, y - 9, 10, 10), band(np.maximum(x, y), 1.5, 15.5))
    canvas.metal(boss, 2, tones, shadow=0.8)
    canvas.metal(disc(x - 8.7, y - 8.7, 3.8), 3.8, BRIGHT_BRASS, shadow=0.9)
    return canvas.picture()


def bar() -> Field:
    canvas = Canvas(128, 32)
    body = canvas.plate(0.5, 4)
    canvas.wash(colour("000000"), ramp(9, 2, body) * (body > 0) * 0.55)
    canvas.metal(band(body, 0, 4.2), 2.1, shadow=0.5)
    return canvas.picture()


def key() -> Field:
    """A dark cap in a brass rim, like a typewriter's, for pale lettering."""
    canvas = Canvas(64, 64)
    canvas.metal(canvas.plate(2, 12), 3.5, shadow=1)
    cap = np.minimum(canvas.plate(6, 8), np.roll(canvas.plate(6, 8), -6, 0))
    canvas.metal(cap, 3, IRON, shadow=1)
    canvas.wash(scaled(colour("26221f"), 1 - canvas.y / 90), ramp(1.5, 4.5, cap))
    return canvas.picture()


def rule() -> Field:
    canvas = Canvas(512, 24)
    x, y = abs(canvas.x), canvas.y
    line = stroke(x, y, [(0, 0, 1.2), (70, 0, 1.9), (252, 0, 0.5)])
    curls = np.maximum(scroll(30 - x, abs(y) * -1 + 5.2, 4.6, 1),
                       stroke(x, abs(y), [(30, 9.8, 1), (42, 6.5, 1.3), (56, 0, 0.8)]))
    canvas.metal(np.maximum(line, curls), 1.6, BRIGHT_BRASS, shadow=0.6)
    canvas.metal(np.maximum(lozenge(x, y, 17, 10.5), lozenge(x - 72, y, 9, 5)), 9, shadow=0.8)
    canvas.metal(disc(x - 88, y, 2.8), 2.8, shadow=0.6)
    return canvas.picture()
