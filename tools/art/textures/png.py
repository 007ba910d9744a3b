"""Writes arrays as PNG files with the same bytes on every run."""

import subprocess
from pathlib import Path

import numpy as np

from textures.fields import Field


def write_png(path: Path, picture: Field) -> None:
    """Saves rows of sRGB or sRGBA values from 0 to 1, top row first."""
    rows, columns, channels = picture.shape
    layout, kind = ("rgba", "PNG32") if channels == 4 else ("rgb", "PNG24")
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["convert", "-size", f"{columns}x{rows}", "-depth", "8", f"{layout}:-",
                    "-strip", f"{kind}:{path}"], check=True,
                   input=np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8).tobytes())
