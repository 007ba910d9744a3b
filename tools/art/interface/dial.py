"""The HUD's dial of 24 hours, with noon at the top, and the sun and moon that go round it."""

import numpy as np

from interface.canvas import BRIGHT_BRASS, BRONZE, Canvas, band, disc, lozenge, stroke
from textures.fields import Field, blur, colour, dome, mix, ramp, scaled

FACE = 180
HUB = 104
SILVER = ("1a2236", "56668a", "aebcd8", "e2eaf8", "ffffff")
# Pixels below the middle, and the sky's colour there.
SKY = ((-180, "3f86cf"), (-110, "74b4e4"), (-55, "cfd9cf"), (-22, "f6c070"), (0, "e0703c"),
       (20, "7a3660"), (52, "232456"), (110, "0e1534"), (180, "080c20"))
# Each is x, y and a size.
CLOUDS = ((-104, -88, 1.0), (96, -104, 0.85), (12, -146, 0.62), (142, -48, 0.55))
BRIGHT_STARS = ((-118, 82, 13), (-58, 136, 10), (14, 148, 14), (84, 118, 10), (134, 68, 12))


def _polar(canvas: Canvas) -> tuple[Field, Field]:
    """The angle runs clockwise from the top."""
    return np.hypot(canvas.x, canvas.y), np.arctan2(canvas.x, -canvas.y)


def _across(canvas: Canvas, count: int, shift: float = 0) -> Field:
    """Pixels sideways from the nearest of `count` spokes, the first `shift` gaps past the top."""
    radius, angle = _polar(canvas)
    gap = 2 * np.pi / count
    return np.asarray(radius * np.sin(((angle / gap - shift + 0.5) % 1 - 0.5) * gap))


def _clouds(canvas: Canvas) -> None:
    for left, top, size in CLOUDS:
        x, y = (canvas.x - left) / size, (canvas.y - top) / size
        puffs = np.maximum.reduce([disc(x + 20, y - 2, 13), disc(x + 2, y + 6, 18),
                                   disc(x - 18, y, 14), stroke(x, y, [(-36, 8, 5), (38, 8, 5)])])
        canvas.wash(mix(colour("ffffff"), colour("ecd2bc"), ramp(-8, 14, y)),
                    ramp(-1, 1.5, np.minimum(puffs, 13 - y)) * 0.85)


def _stars(canvas: Canvas) -> None:
    for x, y, size in canvas.dice.uniform((-FACE, 36, 0.9), (FACE, FACE, 2.3), (70, 3)):
        canvas.wash(colour("c4d4ff"), ramp(-0.6, 0.6, disc(canvas.x - x, canvas.y - y, size)) * 0.8)
    for x, y, size in BRIGHT_STARS:
        across, down = canvas.x - x, canvas.y - y
        canvas.wash(colour("6f94ff"), ramp(size * 1.5, 0, np.hypot(across, down)) * 0.35)
        canvas.fill(np.maximum(lozenge(across, down, size, size * 0.3),
                               lozenge(across, down, size * 0.3, size)), colour("fff6dc"))


def _rim(canvas: Canvas) -> None:
    radius, _ = _polar(canvas)
    canvas.fill(band(radius, FACE, 218), scaled(colour("231811"), 1 + canvas.noise(8) * 0.1))
    ticks = np.minimum(3.4 - abs(_across(canvas, 24)), band(radius, FACE + 8, 208))
    canvas.metal(ticks, 3, BRIGHT_BRASS)
    canvas.metal(band(radius, 209, 222), 6.5, shadow=2)
    canvas.metal(band(radius, FACE - 4, FACE + 5), 4.5, shadow=3)
    canvas.metal(lozenge(_across(canvas, 4), radius - 197, 11, 23), 7, BRIGHT_BRASS, shadow=2)


def dial() -> Field:
    """The hub is dark and plain, since the time is lettered over it."""
    canvas = Canvas(448, 448)
    radius, angle = _polar(canvas)
    levels, tones = [level for level, _ in SKY], np.array([colour(code) for _, code in SKY])
    sky = np.dstack([blur(np.interp(canvas.y, levels, channel), 6) for channel in tones.T])
    rays = np.clip(np.cos(angle * 24) * 4, -1, 1) * ramp(0, -60, canvas.y)
    canvas.wash(scaled(sky, 1 + 0.035 * rays + 0.015 * canvas.noise(14)), np.ones_like(radius))
    _clouds(canvas)
    _stars(canvas)
    canvas.wash(colour("050302"), ramp(FACE - 22, FACE + 4, radius) * 0.4)
    canvas.metal(np.minimum(1.8 - abs(canvas.y), radius - HUB), 1.8, shadow=1)
    canvas.fill(HUB - radius, mix(colour("0b0d16"), colour("1c2238"), ramp(HUB, 20, radius)))
    canvas.metal(band(radius, HUB - 2, HUB + 4), 3, BRONZE, shadow=2)
    _rim(canvas)
    canvas.trim(222.5 - radius)
    return canvas.picture()


def sun() -> Field:
    canvas = Canvas(96, 96)
    radius, _ = _polar(canvas)
    long = lozenge(_across(canvas, 8), radius - 20, 11, 25)
    short = lozenge(_across(canvas, 8, 0.5), radius - 20, 9, 18)
    canvas.wash(colour("1c0c02"), ramp(-3.2, -1.6, np.maximum(long, short)) * 0.9)
    canvas.metal(short, 4, ("5a1804", "b8440c", "f08020", "ffb450", "ffe8b0"), shadow=0.8)
    canvas.metal(long, 5, BRIGHT_BRASS, shadow=0.8)
    canvas.metal(26 - radius, 3, BRIGHT_BRASS, shadow=1)
    canvas.fill(22.5 - radius, mix(colour("ffb020"), colour("fffbdc"),
                                   ramp(28, 2, np.hypot(canvas.x + 4, canvas.y + 5))))
    return canvas.picture()


def moon() -> Field:
    """A crescent on the dark of its own disc, which keeps it in sight over brass."""
    canvas = Canvas(96, 96)
    whole = disc(canvas.x, canvas.y, 38)
    canvas.wash(colour("7fa8ff"), ramp(-10, 2, whole) * 0.6)
    canvas.fill(whole + 2, colour("0d1430"))
    crescent = np.minimum(whole, -disc(canvas.x - 19, canvas.y + 10, 30))
    craters = sum(dome(np.hypot(canvas.x - x, canvas.y - y), size)
                  for x, y, size in ((-24, -6, 5), (-14, 20, 6), (6, 28, 3.5), (-27, 9, 2.6)))
    canvas.metal(crescent, 5, SILVER, -0.35 * craters, shadow=1)
    canvas.wash(colour("f2f6ff"), ramp(0, 4, crescent) * 0.4)
    return canvas.picture()
