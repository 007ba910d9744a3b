"""What grows or lies on a sculpted body: tufts, scars and markings. Each moves with the body."""

from dataclasses import dataclass

import numpy as np

from kit.part import Part
from kit.shapes import loft, spike
from kit.space import Amount, Array, Point, Points, array, length, unit
from kit.surface import Surface


class Hide(Surface):
    def __init__(self, part: Part) -> None:
        super().__init__(part)
        self.part = part
        self.normals = part.point_normals()

    def nearest(self, spots: Points) -> tuple[Array, Array]:
        """The point of the surface nearest each spot, and the normal there."""
        points = array([self.tree.find_nearest(tuple(spot))[0][:] for spot in spots])
        return points, self.normals[self._corners(points)]

    def bound(self, detail: Part, root: Point | None = None) -> Part:
        """The detail follows the hide beneath each of its points, or beneath `root` alone."""
        anchors = detail.points if root is None else np.tile(root, (len(detail.points), 1))
        corners = self._corners(anchors)
        return detail.weighted({bone: pull[corners] for bone, pull in self.part.weights.items()})

    def streak(self, path: Points, widths: Amount, rise: float, colour: Point,
               edge: Point | None = None) -> Part:
        """A ridge laid on the surface nearest a path. Its edges may have another colour."""
        middle, normals = self.nearest(path)
        across = unit(np.cross(np.gradient(middle, axis=0), normals)) * array(widths)[..., None]
        left, right = (self.nearest(middle + side * across)[0] + 0.3 * rise * normals
                       for side in (-1, 1))
        rim = colour if edge is None else edge
        return self.bound(loft([right, middle + rise * normals, left], [rim, colour, rim], False))

    def _corners(self, points: Array) -> Array:
        return np.asarray(length(points[:, None] - self.part.points).argmin(1))


@dataclass(frozen=True)
class Fur:
    reach: float
    girth: float
    #: Added to the surface's normal to give the way that a tuft points.
    sweep: Point
    tip: Point

    def over(self, hide: Hide, centre: Point, radii: Amount, count: int) -> list[Part]:
        """Tufts spread evenly over the hide within an egg. Their roots take the hide's colour."""
        dice = np.random.default_rng(count)
        corners = hide.part.triangles
        spots = hide.part.points[corners].mean(1)
        inside = length((spots - centre) / array(radii)) < 1
        spots, corners = spots[inside], corners[inside]
        gaps = dice.uniform(9, 10, len(spots))
        tufts = []
        for _ in range(count):
            index = gaps.argmax()
            root, normal = spots[index], unit(hide.normals[corners[index]].sum(0))
            gaps = np.minimum(gaps, length(spots - root))
            lie = unit(normal + self.sweep + dice.uniform(-0.15, 0.15, 3))
            colours = [hide.part.colours[corners[index]].mean(0),
                       array(self.tip) * dice.uniform(0.6, 1.2)]
            tip = root + lie * self.reach * dice.uniform(0.7, 1.15)
            tuft = spike(root - 0.3 * self.girth * normal, tip, self.girth, colours, 3)
            tufts.append(hide.bound(tuft, root))
        return tufts
