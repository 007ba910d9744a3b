"""A whole model: parts, and the bones, clips and sockets that move with them."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from kit.part import Part
from kit.space import Array, Point, array, carry, move

#: For each bone that moves, a turn() about its pivot and perhaps a move(), in its parent's frame.
#: At rest every bone's frame has the model's axes.
Pose = dict[str, Array]


@dataclass(frozen=True)
class Bone:
    pivot: Point
    parent: str | None = None


@dataclass(frozen=True)
class Clip:
    seconds: float
    #: Takes the share of the clip that has played, 0 to 1.
    pose: Callable[[float], Pose]


@dataclass(frozen=True)
class Socket:
    """A named place where the game adds a flame or a glow."""

    position: Point
    bone: str | None = None


@dataclass(frozen=True)
class Model:
    parts: list[Part]
    #: Parents come before their children.
    bones: dict[str, Bone] = field(default_factory=dict)
    clips: dict[str, Clip] = field(default_factory=dict)
    sockets: dict[str, Socket] = field(default_factory=dict)

    def triangle_count(self) -> int:
        return sum(len(part.triangles) for part in self.parts)

    def weights(self, part: Part) -> Array:
        """A row for each point and a column for each bone. A row sums to 1 over at most four."""
        if strays := part.weights.keys() - self.bones.keys():
            raise ValueError(f"A part is bound to bones that the model lacks: {sorted(strays)}")
        table = np.zeros((len(part.points), len(self.bones)))
        for column, bone in enumerate(self.bones):
            table[:, column] = part.weights.get(bone, 0)
        np.put_along_axis(table, np.argsort(-table, axis=1, kind="stable")[:, 4:], 0, axis=1)
        table[table.sum(1) == 0, 0] = 1
        return array(table / table.sum(1, keepdims=True))

    def posed(self, pose: Pose) -> list[Part]:
        if not self.bones:
            return self.parts
        matrices = [deformation(self.bones, pose, bone) for bone in self.bones]

        def bent(part: Part) -> Part:
            places = np.stack([carry(matrix, part.points) for matrix in matrices], 1)
            return part.shaped((places * self.weights(part)[..., None]).sum(1))

        return [bent(part) for part in self.parts]


def deformation(bones: dict[str, Bone], pose: Pose, name: str | None) -> Array:
    """Carries a point that follows the named bone from rest to where the pose puts it."""
    if name is None:
        return np.eye(4)
    pivot = array(bones[name].pivot)
    own = move(pivot) @ pose.get(name, np.eye(4)) @ move(-pivot)
    return array(deformation(bones, pose, bones[name].parent) @ own)
