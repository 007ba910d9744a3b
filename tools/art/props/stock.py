"""The prop maker's stock: dressed stone, sawn timber and smith's fittings."""

import math
import zlib
from dataclasses import replace

import numpy as np

from kit.glb import METRES_PER_REPEAT
from kit.paint import blotch, mottle
from kit.palette import BRASS, IRON, RUST, VERDIGRIS, WHITE
from kit.part import Part
from kit.shapes import lathe, loft, polygons, prism, tube
from kit.space import Amount, Array, Point, Points, aim, array, length, mix, move, turn, unit
from textures.building import BOARDS

#: Light is baked at vertices, so they must lie about this close together.
LONGEST_EDGE = 0.65
#: Under this angle edges are shaded round, which lets a single chamfer pass for a worn edge.
WORN = 50
OLD_BRASS = mix(BRASS, IRON, 0.15) * 1.15
FRONT = (0, -1, 0)
UP = (0, 0, 1)


def dice_for(part: Part) -> np.random.Generator:
    """Dice seeded by a part's shape and place, so that no two stones or boards are alike."""
    return np.random.default_rng(zlib.crc32(np.round(part.points * 1000).astype(np.int64).data))


def stone(part: Part, shade: float = 0.9) -> Part:
    dice = dice_for(part)
    warmth = 1 + dice.uniform(-1, 1) * array((0.04, 0, -0.06))
    tint = warmth * shade * dice.uniform(0.85, 1.05)
    return part.painted(part.colours * tint).made_of("carved").creased(WORN)


def iron(part: Part) -> Part:
    rusted = blotch(part.painted(IRON * 1.05), mix(RUST, IRON, 0.3) * 0.55, 7, 0.22)
    return rusted.made_of("metal").creased(WORN + 15)


def brass(part: Part) -> Part:
    tarnished = blotch(part.painted(OLD_BRASS), mix(VERDIGRIS * 0.5, OLD_BRASS * 0.3, 0.7), 5, 0.3)
    return mottle(tarnished, 4, 0.25).made_of("metal").creased(WORN)


def wood(part: Part, shade: float = 0.9, crosswise: Point = (1, 1, 0)) -> Part:
    """Cuts a part from one board of the timber texture, with the grain along its z axis."""
    dice = dice_for(part)
    across = part.points @ array(crosswise)
    board = dice.integers(BOARDS) + np.interp(across, (across.min(), across.max()), (0.02, 0.98))
    uvs = np.stack([board / BOARDS, dice.random() - part.points[:, 2] / METRES_PER_REPEAT], 1)
    tinted = part.painted(WHITE * shade * dice.uniform(0.72, 1.1))
    return replace(tinted, uvs=uvs, material="timber", crease=WORN)


def rectangle(left: float, bottom: float, right: float, top: float) -> Array:
    return array([(left, bottom), (right, bottom), (right, top), (left, top)])


def arc(radius: float, start: float, end: float, count: int) -> Array:
    """Points in a plane, between two angles in degrees."""
    angles = np.radians(np.linspace(start, end, count))
    return array(radius * np.stack([np.cos(angles), np.sin(angles)], 1))


def upright(outline: Points, y: float = 0) -> Array:
    """Stands an (x, z) outline in space."""
    return np.insert(array(outline), 1, y, axis=1)


def patch(points: Points, colour: Point) -> Part:
    """One flat face, convex or nearly so."""
    return polygons(points, [range(len(points))], colour)


def capped(rings: Array, shades: Amount = 1) -> Part:
    """A loft closed at both ends, with one shade of grey or one for each ring."""
    ends = np.broadcast_to(rings.mean(1, keepdims=True), rings.shape)
    greys = np.pad(np.broadcast_to(shades, len(rings)), 1, "edge")[:, None] * WHITE
    return loft(np.concatenate([ends[:1], rings, ends[-1:]]), greys)


def tablet(outline: Points, depth: float, bevel: float = 0.02) -> Part:
    """A convex, anticlockwise (x, z) outline, extruded about y = 0, with chamfered faces."""
    outer = array(outline)
    inward = unit(np.roll(outer, 1, 0) - outer), unit(np.roll(outer, -1, 0) - outer)
    sine = np.maximum(abs(np.cross(*inward)), 0.05)[:, None]
    inner = outer + (inward[0] + inward[1]) * bevel / sine
    half = depth / 2
    return capped(np.stack([upright(inner, half), upright(outer, half - bevel),
                            upright(outer, bevel - half), upright(inner, -half)]),
                  (1.1, 0.5, 0.5, 1.1))


def tiers(width: float, depth: float, profile: Points, corner: float = 0.025) -> Part:
    """A moulded block on a rectangle. The profile lists (inset, height) pairs upwards."""
    counts = [math.ceil(side / LONGEST_EDGE) + 1 for side in (width, depth)]
    rings = []
    for inset, height in profile:
        x, y = width / 2 - inset, depth / 2 - inset
        half = [(along, -y) for along in np.linspace(corner - x, x - corner, counts[0])]
        half += [(x, along) for along in np.linspace(corner - y, y - corner, counts[1])]
        rings.append(np.insert(np.concatenate([half, -array(half)]), 2, height, axis=1))
    return capped(np.stack(rings))


def _bar(reach: float, width: float, thickness: float, bevel: float) -> Part:
    """Rises from the origin along z."""
    x, y = width / 2, thickness / 2
    half = array([(bevel - x, -y), (x - bevel, -y), (x, bevel - y), (x, y - bevel)])
    heights = np.linspace(0, reach, math.ceil(reach / LONGEST_EDGE) + 1)
    return capped(np.stack([np.insert(np.concatenate([half, -half]), 2, height, axis=1)
                            for height in heights]))


def _between(start: Point, end: Point, facing: Point) -> tuple[float, Array]:
    along = array(end) - start
    return float(length(along)), aim(start, along, facing)


def timber(start: Point, end: Point, width: float, thickness: float, facing: Point = FRONT,
           shade: float = 0.9) -> Part:
    """A board or beam whose `width` is seen from `facing`. Only stout ones are chamfered."""
    reach, frame = _between(start, end, facing)
    bar = _bar(reach, width, thickness, 0.012 if thickness > 0.055 else 0)
    # The detour through a place of its own gives each board its own dice.
    detour = (0, 0, float(array(start) @ (7, 3, 1)))
    return wood(bar.placed(move(detour)), shade).placed(frame @ move(-array(detour)))


def strap(start: Point, end: Point, width: float, thickness: float = 0.02,
          facing: Point = FRONT) -> Part:
    """A flat iron bar."""
    reach, frame = _between(start, end, facing)
    return iron(_bar(reach, width, thickness, 0).placed(frame))


def rod(start: Point, end: Point, radius: float, sides: int = 5) -> Part:
    """A round iron bar with open ends."""
    count = math.ceil(float(length(array(end) - start)) / LONGEST_EDGE) + 1
    return iron(tube(np.linspace(start, end, count), radius, sides, WHITE)).creased(100)


def stud(position: Point, facing: Point = FRONT, radius: float = 0.022) -> Part:
    head = lathe([(radius, 0), (0, radius * 0.8)], 4, IRON * 1.7).made_of("metal")
    return head.placed(aim(position, facing, (0.01, 0.02, 1)))


def boss(profile: Points, position: Point, sides: int = 8) -> Part:
    """A lathed shape that sticks out to the front."""
    return lathe(profile, sides, WHITE).placed(move(position) @ turn(x=90))


def gear(radius: float, teeth: int, depth: float = 0.05, spokes: int = 5) -> list[Part]:
    """A brass wheel about the y axis, finished on its front."""
    pitch = 360 / teeth
    root = radius - min(0.07, radius * 0.22)
    angles = np.radians((np.arange(teeth)[:, None] + (0, 0.17, 0.45, 0.62)) * pitch).ravel()
    spin = np.stack([np.cos(angles), np.sin(angles)], 1)
    outline = spin * np.tile((root, radius, radius, root), teeth)[:, None]
    bore = np.repeat(arc(root * 0.76, 0, 360, teeth + 1)[:-1], 4, axis=0)
    rim = loft([upright(outline, depth / 2), upright(outline, -depth / 2),
                upright(bore, -depth / 2), upright(bore, depth / 2)], WHITE)
    arm = prism([(-root * 0.12, 0), (root * 0.12, 0), (root * 0.06, root * 0.8),
                 (-root * 0.06, root * 0.8)], depth * 0.6, WHITE)
    hub = boss([(root * 0.27, 0), (root * 0.22, depth * 0.8), (0, depth * 0.8)], (0, 0, 0))
    return [brass(rim).creased(25), brass(hub), stud((0, -depth * 0.8, 0), radius=root * 0.13),
            *(brass(arm.placed(turn(y=360 * index / spokes))) for index in range(spokes))]


def around(parts: list[Part], count: int, start: float = 0) -> list[Part]:
    """Copies spaced evenly about the z axis."""
    return [part.placed(turn(z=start + 360 * index / count))
            for index in range(count) for part in parts]
