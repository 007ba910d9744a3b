"""The game's mark: a cracked bell in a clock dial."""

import numpy as np

from interface.canvas import BRIGHT_BRASS, BRONZE, Canvas, band, disc, lozenge, stroke
from textures.fields import Field, blur, colour, dome, mix, ramp, scaled

HOURS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
# Each stroke of a numeral: x at its head, x at its foot, half its thickness.
LETTER_STROKES = {"I": ((0, 0, 2.3),), "V": ((-7, 0, 2.3), (7, 0, 1.1)),
                  "X": ((-7, 7, 2.3), (7, -7, 1.1))}
LETTER_WIDTHS = {"I": 9, "V": 21, "X": 21}
# The bell's outline: y, half its width.
BELL = ((-99, 0), (-96, 24), (-89, 40), (-77, 51), (-58, 57), (-20, 62), (15, 69), (42, 80),
        (62, 95), (76, 107), (87, 109))
CRACK = ((30, 112, 8), (22, 70, 5.5), (36, 46, 4.4), (14, 18, 3.6), (25, -6, 2.8), (6, -34, 1.9),
         (11, -62, 0.3))


def _numeral(x: Field, y: Field, text: str) -> Field:
    width = sum(LETTER_WIDTHS[letter] for letter in text)
    strokes = [stroke(x, abs(y), [(-width / 2, 16, 1.1), (width / 2, 16, 1.1)])]
    left = -width / 2
    for letter in text:
        middle = left + LETTER_WIDTHS[letter] / 2
        strokes += [stroke(x - middle, y, [(head, -15, weight), (foot, 15, weight)])
                    for head, foot, weight in LETTER_STROKES[letter]]
        left += LETTER_WIDTHS[letter]
    return np.asarray(np.maximum.reduce(strokes))


def _dial(canvas: Canvas) -> None:
    radius, angle = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.x, -canvas.y)
    teeth = 240 + 9 * np.clip(np.cos(angle * 36) * 2, -1, 1)
    canvas.metal(band(teeth - radius, 0, 60), 3.5, BRONZE)
    night = mix(colour("090e17"), colour("1f5070"),
                ramp(170, 20, radius) * (0.8 + 0.2 * np.clip(np.cos(angle * 24) * 4, -1, 1)))
    canvas.fill(220 - radius, scaled(night, 1 + canvas.noise(14) * 0.06))
    canvas.fill(band(radius, 156, 220), scaled(colour("231811"), 1 + canvas.noise(8) * 0.1))
    minute = (angle * 60 / (2 * np.pi) + 0.5) % 1 - 0.5
    canvas.metal(disc(minute * radius * 2 * np.pi / 60, radius - 208, 2.2), 2.2, shadow=0.8)
    hour = np.round(angle * 6 / np.pi).astype(int) % 12
    turn = angle - hour * np.pi / 6
    marks = np.zeros_like(radius)
    for index, text in enumerate(HOURS):
        here = hour == index
        marks[here] = _numeral((radius * np.sin(turn))[here], (182 - radius * np.cos(turn))[here],
                               text)
    canvas.metal(marks, 2, BRIGHT_BRASS)
    canvas.metal(band(radius, 214, 228), 7, shadow=3)
    canvas.metal(band(radius, 150, 159), 4.5, shadow=3)


def bell(canvas: Canvas) -> None:
    """It hangs tilted, stopped in the middle of a swing."""
    tilt = 0.17
    x = canvas.x * np.cos(tilt) + canvas.y * np.sin(tilt)
    y = canvas.y * np.cos(tilt) - canvas.x * np.sin(tilt) + 4
    canvas.metal(band(disc(x, y + 110, 22), 0, 10), 5, shadow=2)
    canvas.metal(np.maximum(disc(x + 16, y - 111, 16), lozenge(x + 16, y - 122, 8, 14)), 16)
    level = y - dome(x, 110) * 0.11 * ramp(-90, 60, y)
    levels, widths = np.array(BELL).T
    width = blur(np.interp(level, levels, widths), 4)
    outline = np.minimum.reduce([width - abs(x), 87 - level, level + 99])
    ribs = sum(dome(level - rib, size) for rib, size in ((-68, 3), (-50, 3), (50, 3), (58, 2),
                                                         (79, 5)))
    beads = dome(np.hypot((x + 7) % 14 - 7, level + 59), 3.6)
    belly = np.sqrt(np.clip(width ** 2 - x ** 2, 0, None)) * 0.62
    crack = np.maximum(stroke(x, y, CRACK), stroke(x, y, [(36, 46, 2.6), (52, 34, 1.6),
                                                          (56, 14, 0.2)]))
    crack = crack + canvas.noise(5, 2) * 0.45
    canvas.metal(outline, 3, relief=belly + ribs + beads - ramp(-3, 0, crack) * 3, shadow=5)
    inside = ramp(-1, 1, outline)
    turned = x / np.maximum(width, 1)
    canvas.wash(colour("1a0e04"), ramp(-0.3, 0.75, turned) * ramp(1.15, 0.8, turned) * inside * 0.6)
    canvas.wash(colour("fff3c8"), np.exp(-((turned + 0.5) / 0.13) ** 2) * inside * 0.5)
    canvas.wash(colour("3f7a68"), ramp(0.6, 2.4, canvas.noise(12, 1.2)) * inside * 0.35)
    canvas.wash(colour("0a0c10"), ramp(-2.2, -0.8, crack) * inside)
    canvas.wash(colour("2fa4ff"), np.clip(blur(ramp(-1, 1, crack) * inside, 13) * 1.5, 0, 0.6))
    canvas.wash(colour("d8f6ff"), ramp(-0.4, 2, crack) * inside)


def emblem() -> Field:
    canvas = Canvas(512, 512)
    _dial(canvas)
    bell(canvas)
    return canvas.picture()
