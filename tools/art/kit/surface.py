"""Finds places on a sculpted part, for details that must lie on it."""

from mathutils.bvhtree import BVHTree

from kit.part import Part
from kit.space import Array, Points, array


class Surface:
    def __init__(self, part: Part) -> None:
        self.tree = BVHTree.FromPolygons(part.points.tolist(), part.triangles.tolist())

    def front(self, spots: Points, lift: float = 0) -> Array:
        """For each (x, z), the point seen there from the front, `lift` metres off the surface."""
        hits = [self.tree.ray_cast((x, -10, z), (0, 1, 0))[0] for x, z in spots]
        if any(hit is None for hit in hits):
            raise ValueError(f"Some of these spots miss the part: {spots}")
        return array([(hit.x, hit.y - lift, hit.z) for hit in hits])
