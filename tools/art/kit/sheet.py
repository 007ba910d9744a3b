"""Contact sheets for judging work by eye, with quick sketches of models lit like the game's."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kit.catalogue import PREVIEWS
from kit.glb import PLAIN_MATERIALS
from kit.palette import STONE
from kit.part import Part, gather
from kit.space import Array, Point, aim, array, carry, length, unit

BACKDROP = (0.02, 0.024, 0.032)


def lit_corners(part: Part, view: Array) -> Array:
    """A textured part stands in plain stone."""
    colours = part.colours[part.triangles.ravel()]
    if part.material == "glow":
        return array(colours)
    normals = part.corner_normals() @ view[:3, :3].T
    key = np.maximum(normals @ unit((-0.5, 0.55, 0.7)), 0)[:, None]
    rim = np.maximum(normals @ unit((1, 0.2, -0.2)), 0)[:, None]
    light = 0.3 + key * (1.6, 1.25, 0.9) + rim * (0.3, 0.7, 1.3)
    if part.material == "metal":
        light += 2 * key**12
    return array(colours * light * (1 if part.material in PLAIN_MATERIALS else STONE))


def rasterise(corners: Array, colours: Array, pixels: int) -> Array:
    """Corners are (column, row, nearness), three to a triangle."""
    picture = np.tile(BACKDROP, (pixels * pixels, 1))
    low = np.clip(np.ceil(corners[..., :2].min(1)), 0, pixels).astype(int)
    size = np.clip(np.ceil(corners[..., :2].max(1)), 0, pixels).astype(int) - low
    areas = size.prod(1)
    owner = np.repeat(np.arange(len(corners)), areas)
    step = np.arange(len(owner)) - (np.cumsum(areas) - areas)[owner]
    spot = low[owner] + np.stack([step % size[owner, 0], step // size[owner, 0]], 1)
    spokes = corners[owner, :, :2] - spot[:, None]
    shares = np.cross(np.roll(spokes, -1, axis=1), np.roll(spokes, -2, axis=1))
    shares /= shares.sum(1, keepdims=True) + 1e-12
    inside = np.flatnonzero((shares >= 0).all(1))
    inside = inside[np.argsort((shares[inside] * corners[owner[inside], :, 2]).sum(1))]
    blended = (shares[inside, :, None] * colours[owner[inside]]).sum(1)
    picture[spot[inside, 1] * pixels + spot[inside, 0]] = blended
    return picture.reshape(pixels, pixels, 3)


def sketch(parts: list[Part], label: str, direction: Point = (0.5, -1, 0.3), pixels: int = 300,
           frame: tuple[Point, float] | None = None) -> Path:
    """Draws parts from `direction`. `frame` is a centre and a width; by default it fits them."""
    points, triangles = gather(parts)
    middle = (points.min(0) + points.max(0)) / 2
    centre, width = frame or (middle, 2.05 * float(length(points - middle).max()))
    view = np.linalg.inv(aim(centre, direction, (0, 0.001, 1)))
    corners = (carry(view, points) * (1, -1, 1) / width + 0.5)[triangles] * pixels
    colours = np.concatenate([lit_corners(part, view) for part in parts]).reshape(-1, 3, 3)
    picture = np.clip(rasterise(corners, colours, pixels), 0, 1) ** (1 / 2.2) * 255
    path = PREVIEWS / "sketches" / f"{label}.ppm"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f"P6 {pixels} {pixels} 255\n".encode() + picture.astype(np.uint8).tobytes())
    return path


def contact_sheet(pictures: Sequence[Path], name: str, columns: int = 6) -> None:
    path = PREVIEWS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["convert", "-background", "#1c1e24"]
    for first in range(0, len(pictures), columns):
        command += ["(", *map(str, pictures[first:first + columns]), "+append", ")"]
    subprocess.run([*command, "-append", "+repage", "-flatten", str(path)], check=True)
    print(f"Contact sheet: {path}")
