"""Writes a model as binary glTF: one mesh with a primitive for each material, y up, facing +z."""

import json
import struct
from typing import Any

import numpy as np
from mathutils import Matrix

from kit.catalogue import ASSETS
from kit.model import Clip, Model
from kit.part import Part
from kit.space import Array, Point, array, carry, length, move, turn

Y_UP = turn(x=-90).round()
PLAIN_MATERIALS = ("matte", "metal", "glow")
METRES_PER_REPEAT = 3.0
KEYS_PER_SECOND = 30
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Buffer:
    """The file's binary chunk, and the tables that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, values: Array, kind: str = "float32", bounded: bool = False) -> int:
        rows = values.astype(kind).reshape(len(values), -1)
        accessor = {"bufferView": len(self.views), "componentType": COMPONENT_TYPES[kind],
                    "count": len(rows), "type": ELEMENT_TYPES[rows.shape[1]]}
        if bounded:
            accessor |= {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()}
        self.accessors.append(accessor)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": rows.nbytes})
        self.data += rows.tobytes() + bytes(-rows.nbytes % 4)
        return len(self.accessors) - 1


def corner_uvs(part: Part) -> Array:
    """Three rows a triangle, with v running down the picture."""
    corners = part.triangles.ravel()
    if part.uvs is not None:
        return array(part.uvs[corners])
    x, y, z = part.points[corners].T / METRES_PER_REPEAT
    facing = np.repeat(abs(part.face_normals()).argmax(1), 3)
    return np.stack([np.where(facing == 0, y, x), np.where(facing == 2, -y, -z)], 1)


def corner_attributes(model: Model, part: Part) -> dict[str, Array]:
    corners = part.triangles.ravel()
    normals = part.corner_normals()
    normals[length(normals) < 0.5] = (0, 0, 1)
    attributes = {"POSITION": carry(Y_UP, part.points[corners]), "NORMAL": carry(Y_UP, normals),
                  "COLOR_0": np.clip(part.colours[corners], 0, 1)}
    if part.material not in PLAIN_MATERIALS:
        attributes["TEXCOORD_0"] = corner_uvs(part)
    if model.bones:
        table = np.pad(model.weights(part), ((0, 0), (0, 3)))[corners]
        joints = np.argsort(-table, axis=1, kind="stable")[:, :4]
        weights = np.take_along_axis(table, joints, axis=1)
        attributes |= {"JOINTS_0": joints * (weights > 0), "WEIGHTS_0": weights}
    return attributes


def primitive(model: Model, material: str, buffer: Buffer) -> dict[str, Any]:
    parts = [corner_attributes(model, part) for part in model.parts if part.material == material]
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    _, kept, indices = np.unique(np.hstack(list(columns.values())).round(5), axis=0,
                                 return_index=True, return_inverse=True)
    if len(kept) >= 2**16:
        raise ValueError(f"The '{material}' parts have {len(kept)} vertices; 65535 fit.")
    attributes = {name: buffer.add(values[kept], "uint8" if name == "JOINTS_0" else "float32",
                                   bounded=name == "POSITION") for name, values in columns.items()}
    return {"attributes": attributes, "indices": buffer.add(indices, "uint16")}


def offset(model: Model, position: Point, parent: str | None) -> Array:
    return carry(Y_UP, array(position) - array(model.bones[parent].pivot if parent else 0))


def animation(model: Model, clip: Clip, buffer: Buffer) -> dict[str, Any]:
    """Every bone gets both its tracks, so no clip inherits a pose from another."""
    shares = np.linspace(0, 1, round(clip.seconds * KEYS_PER_SECOND) + 1)
    poses = [clip.pose(float(share)) for share in shares]
    times = buffer.add(shares * clip.seconds, bounded=True)
    channels: list[dict[str, Any]] = []
    samplers = []
    for node, (name, bone) in enumerate(model.bones.items()):
        matrices = np.stack([Y_UP @ pose.get(name, np.eye(4)) @ Y_UP.T for pose in poses])
        rotations = array([Matrix(matrix.tolist()).to_quaternion()[:] for matrix in matrices])
        for key in range(1, len(rotations)):
            if rotations[key] @ rotations[key - 1] < 0:
                rotations[key] *= -1
        tracks = {"translation": matrices[:, :3, 3] + offset(model, bone.pivot, bone.parent),
                  "rotation": np.roll(rotations, -1, axis=1)}
        for path, values in tracks.items():
            channels.append({"sampler": len(channels), "target": {"node": node, "path": path}})
            samplers.append({"input": times, "output": buffer.add(values)})
    return {"channels": channels, "samplers": samplers}


def node_tree(model: Model, name: str) -> dict[str, Any]:
    """Bones first, so that a joint's number is its node's; then sockets; then the mesh."""
    places = [(key, bone.pivot, bone.parent) for key, bone in model.bones.items()]
    places += [(key, socket.position, socket.bone) for key, socket in model.sockets.items()]
    nodes: list[dict[str, Any]] = []
    roots = []
    for index, (key, position, parent) in enumerate(places):
        nodes.append({"name": key, "translation": offset(model, position, parent).tolist()})
        if parent is None:
            roots.append(index)
        else:
            nodes[list(model.bones).index(parent)].setdefault("children", []).append(index)
    nodes.append({"name": name, "mesh": 0, **({"skin": 0} if model.bones else {})})
    return {"nodes": nodes, "scene": 0, "scenes": [{"nodes": [*roots, len(places)]}]}


def export(model: Model, name: str) -> None:
    """Writes assets/models/NAME.glb."""
    buffer = Buffer()
    materials = sorted({part.material for part in model.parts})
    document = node_tree(model, name) | {
        "asset": {"version": "2.0", "generator": "Blobber tools/art"},
        "materials": [{"name": material, "doubleSided": True} for material in materials],
        "meshes": [{"primitives": [primitive(model, material, buffer) | {"material": index}
                                   for index, material in enumerate(materials)]}]}
    if model.bones:
        binds = np.stack([move(-carry(Y_UP, bone.pivot)).T for bone in model.bones.values()])
        document["skins"] = [{"joints": list(range(len(binds))),
                              "inverseBindMatrices": buffer.add(binds)}]
    if model.clips:
        document["animations"] = [animation(model, clip, buffer) | {"name": key}
                                  for key, clip in model.clips.items()]
    document |= {"accessors": buffer.accessors, "bufferViews": buffer.views,
                 "buffers": [{"byteLength": len(buffer.data)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data)
    path = ASSETS / "models" / f"{name}.glb"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    print(f"{name}: {model.triangle_count()} triangles, {len(model.bones)} bones")
