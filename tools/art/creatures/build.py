"""Exports each creature, with a contact sheet of its clips."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from creatures import bone_archer, crypt_rat, cultist, ghoul, sexton, straw_dummy, troll
from creatures.beasts import catalogue as beasts
from creatures.clockwork import catalogue as clockwork
from creatures.creature import Creature
from creatures.folk import catalogue as folk
from creatures.townsfolk import catalogue as townsfolk
from kit.catalogue import chosen
from kit.glb import export
from kit.model import Model
from kit.paint import occlude
from kit.palette import SOOT
from kit.part import gather
from kit.shapes import lathe
from kit.sheet import contact_sheet, sketch

CREATURES = {
    "ghoul": Creature(ghoul.model, (0, -0.4, 1.6), (0.3, -1, 0.05), 0.56, "3c5028"),
    "bone-archer": Creature(bone_archer.model, (0, -0.12, 1.61), (-0.25, -1, 0.05), 0.5, "305068"),
    "cultist": Creature(cultist.model, (0, -0.2, 1.52), (0.45, -1, 0.08), 0.5, "58307c"),
    "sexton": Creature(sexton.model, (0, -0.62, 2.42), (-0.25, -1, -0.05), 0.82, "8c4418"),
    "crypt-rat": Creature(crypt_rat.model, (0, -0.46, 0.35), (0.55, -1, 0.05), 0.38, "604030"),
    "straw-dummy": Creature(straw_dummy.model, (0, -0.05, 1.58), (-0.15, -1, 0.05), 0.52, "585038"),
    "troll": Creature(troll.model, (0, -1.1, 2.24), (0.3, -1, 0), 0.98, "3c5028"),
    **beasts.CREATURES, **folk.CREATURES, **clockwork.CREATURES,
}
MODELS = {name: creature.model for name, creature in CREATURES.items()} | townsfolk.MODELS
MOMENTS = {"walk": (0, 0.25), "attack": (0.13, 0.27, 0.5), "cast": (1,), "flinch": (0.25,),
           "charge": (0, 0.3), "sleep": (0,), "death": (0.2, 0.45, 0.62, 1), "idle": (0.25,)}
#: The moment of each clip that the sheet of all creatures shows, a column for each.
OVERVIEW = {"idle": 0, "walk": 0.25, "charge": 0.3, "attack": 0.27, "cast": 1, "flinch": 0.25,
            "sleep": 0, "death": 1}


def preview(model: Model, name: str) -> list[Path]:
    """Writes its own sheets, and answers its row of the overview."""
    points = gather(model.parts)[0]
    height = points[:, 2].max()
    width = 1.1 * max(height, 0.8 * np.ptp(points[:, :2], axis=0).max())
    floor = lathe([(0.6 * width, 0), (0, 0)], 24, SOOT * 5)
    idle = [floor, *model.posed(model.clips["idle"].pose(0))]
    views = {"front": (0.1, -1, 0.1), "side": (-1, -0.7, 0.15), "back": (0.8, 1, 0.2)}
    pictures = [sketch(idle, f"{name}-{label}", direction, 600, ((0, 0, height / 2), width))
                for label, direction in views.items()]
    contact_sheet(pictures, name)

    def moment(clip: str, share: float, pixels: int) -> Path:
        body = model.posed(model.clips[clip].pose(share)) if clip in model.clips else []
        return sketch([floor, *body], f"{name}-{clip}-{share}-{pixels}", (-1, -0.8, 0.3), pixels,
                      ((0, -0.1 * height, 0.55 * height), 1.35 * width))

    pictures = [moment(clip, share, 300)
                for clip, shares in MOMENTS.items() if clip in model.clips for share in shares]
    contact_sheet(pictures, f"{name}-clips")
    print(f"{name}: {height:.2f} m tall")
    return [moment(clip, share, 160) for clip, share in OVERVIEW.items()]


def build(ids: list[str]) -> None:
    overview: list[Path] = []
    for name in chosen(ids, MODELS):
        model = MODELS[name]()
        model = replace(model, parts=occlude(model.parts, reach=0.2, darkest=0.22))
        export(model, name)
        overview += preview(model, name)
    contact_sheet(overview, "creatures", 2 * len(OVERVIEW))
