"""Ways to divide a tiling square into stones, boards or plates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textures.fields import SIZE, X, Y, Dice, Field, blur, colour, noise, ramp, wrapped


@dataclass(frozen=True)
class Layout:
    """For each pixel: its piece, its distance from the edge and its offset from the centre."""

    piece: Field
    inset: Field
    across: Field
    down: Field

    def roll(self, dice: Dice) -> Field:
        """One bell-curved number for each piece, spread over its pixels."""
        return np.asarray(np.clip(dice.normal(size=self.piece.max() + 1), -1.8, 1.8)[self.piece])

    def tints(self, dice: Dice, palette: Sequence[str]) -> Field:
        """One colour of the palette for each piece."""
        colours = np.array([colour(code) for code in palette])
        return np.asarray(colours[dice.integers(len(palette), size=self.piece.max() + 1)]
                          [self.piece])

    def shuffled(self, dice: Dice, field: Field) -> Field:
        """The field slid by another amount in each piece, so no mark runs across a joint."""
        slide = dice.integers(SIZE, size=(2, self.piece.max() + 1))[:, self.piece]
        return np.asarray(field[(Y.astype(int) + slide[0]) % SIZE,
                                (X.astype(int) + slide[1]) % SIZE])

    def upright(self) -> "Layout":
        """The layout with its rows turned into columns."""
        return Layout(self.piece.T, self.inset.T, self.down.T, self.across.T)


def courses(dice: Dice, heights: Sequence[float], count: int, spread: float = 0.3,
            rounding: float = 6) -> Layout:
    """Rows in the proportions of `heights`, each of `count` pieces, with staggered joints."""
    piece = np.zeros((SIZE, SIZE), int)
    inset, across, down = np.zeros((3, SIZE, SIZE))
    lines = np.round(np.cumsum([0, *heights]) * SIZE / sum(heights)).astype(int)
    above = np.zeros(1)
    for row, (top, bottom) in enumerate(zip(lines, lines[1:])):
        joints = _staggered_joints(dice, count, spread, above)
        above = joints
        along = (X[top:bottom] - joints[0]) % SIZE + joints[0]
        column = np.searchsorted(joints, along, side="right") - 1
        left, right = joints[column], joints[column + 1]
        piece[top:bottom] = row * count + column
        across[top:bottom] = along - (left + right) / 2
        down[top:bottom] = Y[top:bottom] - (top + bottom) / 2
        to_end = (right - left) / 2 - abs(across[top:bottom])
        to_bed = (bottom - top) / 2 - abs(down[top:bottom])
        corner = np.maximum(rounding - abs(to_end - to_bed), 0) ** 2 / (4 * rounding)
        inset[top:bottom] = np.minimum(to_end, to_bed) - corner
    return Layout(piece, inset, across, down)


def _staggered_joints(dice: Dice, count: int, spread: float, above: Field) -> Field:
    """Of several tries, the joints that keep furthest from those of the row above."""
    widths = dice.uniform(1 - spread, 1 + spread, (12, count))
    ends = np.cumsum(widths / widths.sum(1, keepdims=True) * SIZE, 1)
    tries = np.pad(ends, ((0, 0), (1, 0))) + dice.uniform(0, SIZE, (12, 1))
    clearance = abs(wrapped(tries[..., None] - above)).min((1, 2))
    return np.asarray(tries[clearance.argmax()])


def cells(dice: Dice, columns: int, rows: int, jitter: float = 0.35) -> Layout:
    """Polygons around the points of a shaken grid; more rows than columns flattens them."""
    grid = np.array([(column + row % 2 / 2, row) for row in range(rows)
                     for column in range(columns)])
    sites = grid + dice.uniform(-jitter, jitter, grid.shape)
    x, y = X * columns / SIZE, Y * rows / SIZE
    # Each pixel weighs only the sites of the 5 x 5 grid squares around it.
    near = np.stack([(y.astype(int) + down) % rows * columns + (x.astype(int) + across) % columns
                     for down in range(-2, 3) for across in range(-2, 3)])
    offsets = np.stack([wrapped(x - sites[near, 0], columns), wrapped(y - sites[near, 1], rows)])
    squares = (offsets ** 2).sum(0)
    nearest = squares.argmin(0)[None]
    own = np.take_along_axis(offsets, nearest[None], 1)
    pitch = np.array([SIZE / columns, SIZE / rows])[:, None, None, None]
    apart = np.hypot(*((offsets - own) / pitch))
    to_edges = np.where(apart > 1e-9, (squares - squares.min(0)) / (2 * apart + 1e-12), SIZE)
    across, down = (own * pitch)[:, 0]
    return Layout(np.take_along_axis(near, nearest, 0)[0], to_edges.min(0), across, down)


def diamonds(count: int) -> Layout:
    """Squares set on their corners, `count` across. Neighbours differ in the parity of `piece`."""
    pitch = SIZE / count
    rising, falling = (X + Y) / pitch, (X - Y) / pitch
    first, second = np.floor(rising).astype(int), np.floor(falling).astype(int)
    piece = (first - second) % (2 * count) * 2 * count + (first + second + 1) % (2 * count)
    across, down = (np.array([rising % 1, falling % 1]) - 0.5) * pitch / np.sqrt(2)
    return Layout(piece, pitch / np.sqrt(8) - np.maximum(abs(across), abs(down)), across, down)


def facets(dice: Dice, count: int) -> Field:
    """The height of a surface dressed with a chisel: small planes, each at its own tilt."""
    chips = cells(dice, count, count, 0.5)
    return blur(chips.across * chips.roll(dice) + chips.down * chips.roll(dice), 0.9)


def cracks(dice: Dice, count: int, width: float = 1.3) -> Field:
    """A mask of jagged, forking lines that thin out and end."""
    net = cells(dice, count, count, 0.5)
    side = np.where(net.roll(dice) > 0, 1, -1)
    distance = abs(net.inset * side + noise(dice, 14, 1.9) * 1.3)
    return ramp(1, 0.1, distance / (width * ramp(-0.9, 1.2, noise(dice, 50, 3)) + 1e-3))
