"""What a figure is set in. The mount tells a spell from an ability or a skill at a glance."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from interface.canvas import BRASS, Canvas, band, disc, lozenge
from signs.figure import STEEL, Figure, Ink, draw, enamel
from signs.shape import blob
from textures.fields import Field

PIXELS = 96

EMBER = Ink(("140302", "3e0b04", "7c2008"))
GLACIER = Ink(("030b18", "0a2846", "175684"))
THUNDER = Ink(("070716", "1a1c4a", "383c8c"))
DAWN = Ink(("150e03", "44300a", "866018"))
DUSK = Ink(("08030e", "220b36", "4a1a68"))
SLATE = Ink(("0b0e13", "222c3a", "46586e"))
WINE = Ink(("120405", "3c0f12", "702024"))
MOSS = Ink(("060d06", "182e16", "35562a"))
LEATHER = Ink(("0f0a06", "2e2012", "584026"))


@dataclass(frozen=True)
class Mount:
    outline: Callable[[Canvas], Field]
    rim: tuple[str, ...]
    #: Pixels to one step of the figure.
    unit: float


@dataclass(frozen=True)
class Sign:
    figure: Figure
    #: Without one the figure stands alone, as large as can be, to be read at a small size.
    mount: Mount | None = None
    ground: Ink = SLATE

    def picture(self) -> Field:
        canvas = Canvas(PIXELS, PIXELS)
        if self.mount is None:
            draw(canvas, self.figure, 4.7, contour=3.2)
            return canvas.picture()
        outline = self.mount.outline(canvas)
        enamel(canvas, outline, self.ground)
        draw(canvas, self.figure, self.mount.unit)
        canvas.metal(band(outline, 0, 3.6), 1.8, self.mount.rim, shadow=1)
        canvas.trim(outline + 0.6)
        return canvas.picture()


def _octagon(canvas: Canvas) -> Field:
    return np.minimum(canvas.plate(1, 0), lozenge(canvas.x, canvas.y, 81, 81))


def _escutcheon(canvas: Canvas) -> Field:
    shield = blob("0,47! 43,42! 42,2 28,-29 0,-47! -28,-29 -42,2 -43,42!")
    return shield.depth(canvas.x, -canvas.y)


TILE = Mount(lambda canvas: canvas.plate(1, 7), BRASS, 4.25)
PLAQUE = Mount(_octagon, STEEL.tones, 4.2)
MEDAL = Mount(lambda canvas: disc(canvas.x, canvas.y, 47), BRASS, 4.0)
ESCUTCHEON = Mount(_escutcheon, BRASS, 3.7)


def mounted(prefix: str, mount: Mount | None, ground: Ink,
            figures: dict[str, Figure]) -> dict[str, Sign]:
    return {f"{prefix}-{name}": Sign(figure, mount, ground) for name, figure in figures.items()}
