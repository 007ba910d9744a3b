"""Turns a heap of parts into a finished prop: fine enough for vertex light, and shaded."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kit.model import Bone, Clip, Model, Pose, Socket
from kit.paint import mottle, occlude
from kit.palette import WHITE
from kit.part import Part, attach
from kit.space import Point, array, length, move, turn
from props.stock import LONGEST_EDGE, patch

FLOOR = patch([(-9, -9, -0.02), (9, -9, -0.02), (9, 9, -0.02), (-9, 9, -0.02)], WHITE)
WALL = FLOOR.placed(turn(x=90))
LONGEST_DIAGONAL = LONGEST_EDGE * 1.35


def refined(part: Part, longest: float = LONGEST_DIAGONAL) -> Part:
    """Halves every edge that is too long. Neighbours share the new point, so no cracks open."""
    columns = [part.points, part.colours] + ([] if part.uvs is None else [part.uvs])
    rows = list(np.hstack(columns))
    middles: dict[frozenset[int], int] = {}
    waiting, done = part.triangles.tolist(), []
    while waiting:
        corners = waiting.pop()
        sides = length([rows[corners[index]][:3] - rows[corners[index - 2]][:3]
                        for index in range(3)])
        if sides.max() <= longest:
            done.append(corners)
            continue
        start, end, apex = np.roll(corners, -sides.argmax()).tolist()
        middle = middles.setdefault(frozenset((start, end)), len(rows))
        if middle == len(rows):
            rows.append((rows[start] + rows[end]) / 2)
        waiting += [[start, middle, apex], [middle, end, apex]]
    table = np.stack(rows)
    return replace(part, points=table[:, :3], colours=table[:, 3:6], triangles=np.array(done),
                   uvs=None if part.uvs is None else table[:, 6:])


def aged(parts: list[Part], against: Part | None = None) -> list[Part]:
    """Mottles the parts and bakes in the shade of each other and of what they stand against."""
    fine = [refined(part) for part in parts]
    mottled = [part if part.material == "glow" else mottle(part, 3, 0.2) for part in fine]
    return occlude(mottled + ([against] if against else []), 0.24, 0.28)[:len(parts)]


def still(parts: list[Part], against: Part | None = FLOOR, fire: Point | None = None,
          wicks: Sequence[Point] = ()) -> Model:
    sockets = {f"flame-small-{index}": Socket(wick) for index, wick in enumerate(wicks, 1)}
    if fire is not None:
        sockets["flame"] = Socket(fire)
    return Model(aged(parts, against), sockets=sockets)


class Mechanism:
    """A prop with one clip, `open`. Each piece is shaded alone, as opening bares hidden faces."""

    def __init__(self, frame: list[Part], against: Part | None = FLOOR) -> None:
        self._parts = aged(frame, against)
        self._bones = {"frame": Bone((0, 0, 0))}
        self._travels: dict[str, tuple[Point, Point]] = {}

    def add(self, name: str, parts: list[Part], pivot: Point = (0, 0, 0), slide: Point = (0, 0, 0),
            swing: Point = (0, 0, 0), parent: str = "frame") -> "Mechanism":
        """Adds a piece that opens by `slide` metres and `swing` degrees about each axis."""
        self._parts += attach(aged(parts), name)
        self._bones[name] = Bone(pivot, parent)
        self._travels[name] = slide, swing
        return self

    def model(self) -> Model:
        def pose(share: float) -> Pose:
            return {name: move(array(slide) * share) @ turn(*array(swing) * share)
                    for name, (slide, swing) in self._travels.items()}

        return Model(self._parts, self._bones, {"open": Clip(1, pose)})
