"""Photographs parts in Cycles, under a warm key light and a cool rim."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from kit.blender import add_mesh, add_object, clear_scene
from kit.part import SMOOTH, Part, merged
from kit.space import Point, aim, array, unit

#: Metallic, roughness, specular, and the depth of the surface's grain in metres.
FINISHES = {"matte": (0, 0.8, 0.1, 0.0015), "metal": (0.85, 0.38, 0.5, 0.0005),
            "skin": (0, 0.5, 0.25, 0.0004), "gloss": (0, 0.12, 0.5, 0), "glow": (0, 0.3, 0.2, 0)}
WHOLE = (0, 0, 1, 1)


@dataclass(frozen=True)
class Light:
    #: From the subject towards the light.
    direction: Point
    colour: Point
    strength: float


KEY_AND_RIM = (Light((-0.8, -1, 0.7), (1, 0.82, 0.62), 4),
               Light((1, 0.6, 0.35), (0.35, 0.62, 1), 7),
               Light((0.7, -1, -0.2), (0.6, 0.7, 1), 0.5))


@dataclass(frozen=True)
class Shot:
    """An orthographic view of a square `width` metres across."""

    centre: Point
    #: From the subject towards the camera.
    direction: Point
    width: float
    pixels: int
    lights: Sequence[Light] = KEY_AND_RIM
    ambient: Point = (0.12, 0.13, 0.17)
    samples: int = 24
    #: Rendered pixels across each one of the picture.
    detail: float = 2
    #: The part to render, from 0 to 1: left, bottom, right and top. The rest stays clear.
    window: tuple[float, float, float, float] = WHOLE


def surface(name: str) -> Any:
    if name in bpy.data.materials:
        return bpy.data.materials[name]
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    shader = nodes["Principled BSDF"].inputs
    *settings, grain = FINISHES.get(name, FINISHES["matte"])
    for key, value in zip(("Metallic", "Roughness", "Specular"), settings):
        shader[key].default_value = value
    colour = nodes.new("ShaderNodeVertexColor")
    colour.layer_name = "colour"
    link(colour.outputs["Color"], shader["Base Color"])
    if name == "glow":
        link(colour.outputs["Color"], shader["Emission"])
    if grain:
        speckle, bump = nodes.new("ShaderNodeTexNoise"), nodes.new("ShaderNodeBump")
        speckle.inputs["Scale"].default_value = 110
        bump.inputs["Distance"].default_value = grain
        link(nodes.new("ShaderNodeTexCoord").outputs["Object"], speckle.inputs["Vector"])
        link(speckle.outputs["Fac"], bump.inputs["Height"])
        link(bump.outputs["Normal"], shader["Normal"])
    return material


def stage(parts: list[Part]) -> None:
    """One object for each finish, since Blender slows down with many."""
    for part in merged(parts):
        mesh = add_mesh(part.points, part.triangles).data
        mesh.materials.append(surface(part.material))
        mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
        mesh.use_auto_smooth = part.crease < SMOOTH
        mesh.auto_smooth_angle = np.radians(part.crease)
        colours = np.clip(part.colours, 0, 1)
        opaque = np.column_stack([colours, np.ones(len(colours))]).astype(np.float32).ravel()
        layer = mesh.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
        layer.data.foreach_set("color", opaque)


def point_at(data: Any, centre: Point, direction: Point) -> Any:
    added = add_object(data)
    frame = aim(array(centre) + 20 * unit(direction), direction, (0, 0.001, 1))
    added.matrix_world = Matrix(frame.tolist())
    return added


def photograph(parts: list[Part], shot: Shot, path: Path, finish: Sequence[str] = ()) -> None:
    """Writes an RGBA PNG. ImageMagick applies `finish` to it at twice its size."""
    clear_scene()
    stage(parts)
    scene = bpy.context.scene
    camera = bpy.data.cameras.new("camera")
    camera.type, camera.ortho_scale = "ORTHO", shot.width
    scene.camera = point_at(camera, shot.centre, shot.direction)
    for light in shot.lights:
        sun = bpy.data.lights.new("sun", "SUN")
        sun.color, sun.energy, sun.angle = light.colour, light.strength, 0.4
        point_at(sun, shot.centre, light.direction)
    scene.world.use_nodes = False
    scene.world.color = shot.ambient
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.max_bounces = shot.samples, 3
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.film_transparent = True
    scene.render.resolution_x = scene.render.resolution_y = round(shot.detail * shot.pixels)
    scene.render.use_border = shot.window != WHOLE
    (scene.render.border_min_x, scene.render.border_min_y,
     scene.render.border_max_x, scene.render.border_max_y) = shot.window
    bpy.ops.render.render()
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.data.images["Render Result"].save_render(str(path))
    subprocess.run(["convert", str(path), "-resize", str(2 * shot.pixels), *finish,
                    "-resize", "50%", "-strip", f"PNG32:{path}"], check=True)
