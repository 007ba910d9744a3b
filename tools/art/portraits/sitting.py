"""Lights, frames and finishes a portrait."""

from dataclasses import dataclass
from pathlib import Path

from kit.part import Part
from kit.space import Point, aim
from kit.studio import Light, Shot, photograph

PIXELS = 192
#: Directions are the camera's: x to its right, y up and z towards it.
LIGHTS = (Light((-0.7, 0.34, 0.8), (1, 0.8, 0.58), 4.5), Light((1, 0.25, -0.5), (0.3, 0.6, 1), 9),
          Light((0.7, -0.2, 0.7), (0.45, 0.6, 1), 0.45), Light((-1, 0.3, -0.8), (1, 0.5, 0.2), 4))


@dataclass(frozen=True)
class Sitting:
    parts: list[Part]
    centre: Point
    #: From the sitter towards the camera.
    direction: Point
    width: float
    #: The glow behind the head, as sRGB hex digits.
    backdrop: str


def take(sitting: Sitting, path: Path) -> None:
    camera = aim((0, 0, 0), sitting.direction, (0, 0, 1))[:3, :3]
    lights = [Light(camera @ light.direction, light.colour, light.strength) for light in LIGHTS]
    size = f"{2 * PIXELS}x{2 * PIXELS}"
    backdrop = ["(", "-size", size, "-define", "gradient:extent=Diagonal",
                f"radial-gradient:#{sitting.backdrop}-#08080c", ")", "+swap", "-composite"]
    # The Kuwahara filter flattens render noise into patches like brush marks.
    brushwork = ["-alpha", "off", "-kuwahara", "1", "-sigmoidal-contrast", "2x45%"]
    bloom = ["(", "+clone", "-level", "85%,100%", "-blur", "0x12", "-evaluate", "multiply", "0.7",
             ")", "-compose", "screen", "-composite"]
    vignette = ["(", "-size", size, "radial-gradient:white-gray30", "-gamma", "2.8", ")",
                "-compose", "multiply", "-composite", "-unsharp", "0x2+0.6+0"]
    photograph(sitting.parts, Shot(sitting.centre, sitting.direction, sitting.width, PIXELS, lights,
                                   ambient=(0.09, 0.1, 0.14)),
               path, [*backdrop, *brushwork, *bloom, *vignette])
