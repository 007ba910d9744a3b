"""Carries parts into Blender's scene and back."""

from typing import Any

import bpy
import numpy as np

from kit.part import Part
from kit.space import Array


def clear_scene() -> None:
    for kind in (bpy.data.objects, bpy.data.meshes, bpy.data.lights, bpy.data.cameras):
        bpy.data.batch_remove(list(kind))


def add_object(data: Any) -> Any:
    added = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(added)
    return added


def add_mesh(points: Array, triangles: Array) -> Any:
    mesh = bpy.data.meshes.new("part")
    mesh.vertices.add(len(points))
    mesh.vertices.foreach_set("co", points.astype(np.float32).ravel())
    mesh.loops.add(triangles.size)
    mesh.loops.foreach_set("vertex_index", triangles.astype(np.int32).ravel())
    mesh.polygons.add(len(triangles))
    mesh.polygons.foreach_set("loop_start", np.arange(0, triangles.size, 3, dtype=np.int32))
    mesh.polygons.foreach_set("loop_total", np.full(len(triangles), 3, dtype=np.int32))
    mesh.update(calc_edges=True)
    return add_object(mesh)


def decimated(part: Part, triangles: int) -> tuple[Array, Array]:
    """Points and triangles for the same surface within a budget."""
    dense = add_mesh(part.points, part.triangles)
    dense.modifiers.new("decimate", "DECIMATE").ratio = triangles / len(part.triangles)
    mesh = bpy.data.meshes.new_from_object(
        dense.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    mesh.validate()
    mesh.calc_loop_triangles()
    result = (np.array([vertex.co[:] for vertex in mesh.vertices]),
              np.array([triangle.vertices[:] for triangle in mesh.loop_triangles]))
    bpy.data.batch_remove([dense, dense.data, mesh])
    return result
