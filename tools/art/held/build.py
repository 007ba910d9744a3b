"""Exports the weapons and the arms, with a sheet of each, the arms as the player sees them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from held.arms import ARMS
from held.bows import BOWS
from held.motions import CONTACT
from held.weapons import WEAPONS
from kit.catalogue import PREVIEWS, chosen
from kit.glb import export
from kit.model import Model
from kit.part import Part, gather, place
from kit.sheet import contact_sheet, lit_corners, rasterise, sketch
from kit.space import turn

MOMENTS = (("attack", 0), ("attack", 0.11), ("attack", CONTACT), ("attack", 0.48), ("miss", 0.32))
#: What each arm holds on its sheet.
SAMPLES = {"wield-sword": "arming-sword", "wield-dagger": "dirk", "wield-axe": "bearded-axe",
           "wield-mace": "iron-mace", "wield-spear": "boar-spear", "wield-staff": "ash-staff",
           "wield-wand": "ember-wand", "wield-bow": "bow", "wield-crossbow": "crossbow"}
HELD = WEAPONS | BOWS
WIDTH, HEIGHT = 384, 216
#: Of the game's usual view: the tangent of half its height, and the nearest that an arm is drawn.
HALF_VIEW = 0.577
NEAREST = 0.3
#: The share of the view's height that the party's cards hide.
CARDS = 0.15


def _glimpse(parts: list[Part], label: str) -> Path:
    points, triangles = gather(parts)
    depth = np.maximum(points[:, 1:2], 0.01)
    spots = points[:, ::2] * (1, -1) / depth / HALF_VIEW * HEIGHT / 2 + (WIDTH / 2, HEIGHT / 2)
    seen = (depth[triangles, 0] > NEAREST / 2).all(1)
    colours = np.concatenate([lit_corners(part, turn(x=-90)) for part in parts]).reshape(-1, 3, 3)
    picture = rasterise(np.hstack([spots, -depth])[triangles][seen], colours[seen], WIDTH)[:HEIGHT]
    picture[round(HEIGHT * (1 - CARDS)):] *= 0.25
    picture[HEIGHT // 2, WIDTH // 2] = 1
    path = PREVIEWS / "sketches" / f"{label}.ppm"
    path.parent.mkdir(parents=True, exist_ok=True)
    shades = np.clip(picture, 0, 1) ** (1 / 2.2) * 255
    path.write_bytes(f"P6 {WIDTH} {HEIGHT} 255\n".encode() + shades.astype(np.uint8).tobytes())
    return path


def _strip(arm: Model, name: str) -> list[Path]:
    weapon = HELD[f"held-{SAMPLES[name]}"]().parts if name in SAMPLES else []
    pictures = []
    for clip, share in MOMENTS:
        pose = arm.clips.get(clip, arm.clips.get("bless", arm.clips["attack"])).pose(share)
        pictures.append(_glimpse([*arm.posed(pose), *place(weapon, pose["hand"])],
                                 f"{name}-{clip}-{share}"))
    return pictures


def build(ids: Sequence[str]) -> None:
    strips, sketches = [], []
    for name in chosen(ids, ARMS | HELD):
        model = (ARMS | HELD)[name]()
        export(model, name)
        if name in ARMS:
            strips += _strip(model, name)
        else:
            sketches.append(sketch(model.parts, name, (-1, -0.4, 0.1), 200))
    if strips:
        contact_sheet(strips, "arms", len(MOMENTS))
    if sketches:
        contact_sheet(sketches, "weapons", 10)
