"""Lights, frames and finishes a portrait."""

import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from kit.part import Part
from kit.space import Array, Point, aim, array
from kit.studio import Light, Shot, photograph

PIXELS = 192
#: Of the width of the picture: a patch is rendered this much larger, and fades out within that.
PATCH_MARGIN = 0.04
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


def camera(sitting: Sitting) -> Array:
    return aim((0, 0, 0), sitting.direction, (0, 0, 1))[:3, :3]


def shot(sitting: Sitting) -> Shot:
    lights = [replace(light, direction=camera(sitting) @ light.direction) for light in LIGHTS]
    return Shot(sitting.centre, sitting.direction, sitting.width, PIXELS, lights,
                ambient=(0.09, 0.1, 0.14))


def finish(sitting: Sitting) -> list[str]:
    size = f"{2 * PIXELS}x{2 * PIXELS}"
    backdrop = ["(", "-size", size, "-define", "gradient:extent=Diagonal",
                f"radial-gradient:#{sitting.backdrop}-#08080c", ")", "+swap", "-composite"]
    # The Kuwahara filter flattens render noise into patches like brush marks.
    brushwork = ["-alpha", "off", "-kuwahara", "1", "-sigmoidal-contrast", "2x45%"]
    bloom = ["(", "+clone", "-level", "85%,100%", "-blur", "0x12", "-evaluate", "multiply", "0.7",
             ")", "-compose", "screen", "-composite"]
    vignette = ["(", "-size", size, "radial-gradient:white-gray30", "-gamma", "2.8", ")",
                "-compose", "multiply", "-composite", "-unsharp", "0x2+0.6+0"]
    return [*backdrop, *brushwork, *bloom, *vignette]


def take(sitting: Sitting, path: Path) -> None:
    photograph(sitting.parts, shot(sitting), path, finish(sitting))


def take_lightly(sitting: Sitting, path: Path) -> None:
    """In a third of the time and under half of the bytes, for what only a hero's card shows."""
    photograph(sitting.parts, replace(shot(sitting), detail=1.25, samples=20), path,
               finish(sitting))
    subprocess.run(["convert", str(path), "-alpha", "off", "+dither", "-colors", "256", "-strip",
                    f"PNG8:{path}"], check=True)


def take_patch(sitting: Sitting, centre: Point, size: Point, path: Path) -> None:
    """Clear but for a soft patch about a spot, `size` metres wide and high, to lay over another."""
    middle = 0.5 + ((array(centre) - sitting.centre) @ camera(sitting))[:2] / sitting.width
    half = array(size) / sitting.width / 2
    (left, bottom), (right, top) = middle - half - PATCH_MARGIN, middle + half + PATCH_MARGIN
    photograph(sitting.parts, replace(shot(sitting), window=(left, bottom, right, top)), path,
               finish(sitting))
    rows, columns = (np.indices((PIXELS, PIXELS)) + 0.5) / PIXELS
    outside = np.maximum(abs(columns - middle[0]) - half[0], abs(1 - rows - middle[1]) - half[1])
    mask = (255 * np.clip(1 - 2 * outside / PATCH_MARGIN, 0, 1)).astype(np.uint8)
    subprocess.run(["convert", str(path), "pgm:-", "-alpha", "off", "-compose", "CopyOpacity",
                    "-composite", "-background", "black", "-alpha", "background", "-strip",
                    f"PNG32:{path}"], input=f"P5 {PIXELS} {PIXELS} 255\n".encode() + mask.tobytes(),
                   check=True)
