"""A piece of a model: coloured triangles of one material."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from kit.space import Array, Point, array, carry, scale, unit

FLAT = 1.0
SMOOTH = 180.0


@dataclass(frozen=True, eq=False)
class Part:
    """Triangles wind anticlockwise seen from outside. Methods return changed copies."""

    points: Array
    triangles: Array
    colours: Array
    #: "matte", "metal", "glow" or a texture's id. Studio renders also know "gloss" and "skin".
    material: str = "matte"
    #: Faces that meet at more than this many degrees keep a hard edge.
    crease: float = SMOOTH
    #: Each bone's pull on each point. With none, the part follows the rig's first bone.
    weights: dict[str, Array] = field(default_factory=dict)
    #: Per point. Without them a texture is projected along the axis nearest each face's normal.
    uvs: Array | None = None

    def placed(self, matrix: Array) -> "Part":
        flipped = np.linalg.det(matrix) < 0
        return replace(self, points=carry(matrix, self.points),
                       triangles=self.triangles[:, ::-1] if flipped else self.triangles)

    def mirrored(self) -> "Part":
        """On the other side, where bones named *.L and *.R trade places."""
        weights = {other_side(bone): pull for bone, pull in self.weights.items()}
        return replace(self.placed(scale((-1, 1, 1))), weights=weights)

    def shaped(self, points: Array) -> "Part":
        return replace(self, points=points)

    def painted(self, colours: Point) -> "Part":
        return replace(self, colours=array(np.broadcast_to(colours, self.points.shape)))

    def made_of(self, material: str) -> "Part":
        return replace(self, material=material)

    def creased(self, degrees: float = FLAT) -> "Part":
        return replace(self, crease=degrees)

    def on(self, bone: str) -> "Part":
        """Fixed rigidly to one bone."""
        return self.weighted({bone: np.ones(len(self.points))})

    def weighted(self, weights: dict[str, Array]) -> "Part":
        return replace(self, weights=weights)

    def face_normals(self) -> Array:
        """Each as long as twice its triangle's area."""
        first, second, third = self.points[self.triangles.T]
        return array(np.cross(second - first, third - first))

    def point_normals(self) -> Array:
        total = np.zeros_like(self.points)
        np.add.at(total, self.triangles, self.face_normals()[:, None])
        return unit(total)

    def corner_normals(self) -> Array:
        """Three rows a triangle, honouring the crease."""
        corners = self.triangles.ravel()
        if self.crease >= SMOOTH:
            return array(self.point_normals()[corners])
        own = np.repeat(self.face_normals(), 3, axis=0)
        facing, total = unit(own), own.copy()
        order = np.argsort(corners, kind="stable")
        for gap in range(1, np.bincount(corners).max()):
            one, other = order[:-gap], order[gap:]
            soft = (facing[one] * facing[other]).sum(1) > np.cos(np.radians(self.crease))
            soft &= corners[one] == corners[other]
            total[one[soft]] += own[other[soft]]
            total[other[soft]] += own[one[soft]]
        return unit(total)


def other_side(name: str) -> str:
    return name[:-2] + {".L": ".R", ".R": ".L"}.get(name[-2:], name[-2:])


def place(parts: Iterable[Part], matrix: Array) -> list[Part]:
    return [part.placed(matrix) for part in parts]


def attach(parts: Iterable[Part], bone: str) -> list[Part]:
    return [part.on(bone) for part in parts]


def both_sides(parts: Iterable[Part]) -> list[Part]:
    return [copy for part in parts for copy in (part, part.mirrored())]


def gather(parts: list[Part]) -> tuple[Array, Array]:
    """The points and triangles of all the parts as one mesh."""
    starts = np.cumsum([0] + [len(part.points) for part in parts])
    return (np.concatenate([part.points for part in parts]),
            np.concatenate([part.triangles + start for part, start in zip(parts, starts)]))


def merged(parts: list[Part]) -> list[Part]:
    """One part for each material and crease, without weights or texture coordinates."""
    result = []
    for material, crease in sorted({(part.material, part.crease) for part in parts}):
        alike = [part for part in parts if (part.material, part.crease) == (material, crease)]
        colours = np.concatenate([part.colours for part in alike])
        result.append(Part(*gather(alike), colours, material, crease))
    return result
