"""Makes the models behind the weapons' icons fit for a hand: solid, coarse, and of a true size.

A held weapon has its grip at the origin, its point up and its edge toward +y.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from mathutils.kdtree import KDTree

from icons import blades, hafted, poles
from kit.blender import decimated
from kit.glb import PLAIN_MATERIALS
from kit.model import Model, Socket
from kit.part import Part, place
from kit.space import Array, array, length, move, scale

TRIANGLES = 620
FEWEST_IN_A_PART = 28
MOST_IN_A_RELIEF = 90
RIDGE_DEGREES = 16
#: Icons are painted for the studio's light, and the game's would bleach them.
DIMMING = 0.55
METAL_DIMMING = array((0.4, 0.45, 0.54))
#: How much of its depth a relief keeps on each face.
RELIEF_DEPTH = 0.55
#: Parts that lie farther in front than this are glints, drawn over the icon.
GLINTS_FROM = -0.8
EDGE_FORWARD = array([(0, 1, 0, 0), (1, 0, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])


@dataclass(frozen=True)
class Weapon:
    icon: Callable[[], list[Part]]
    #: The model of the arm that wields it.
    arm: str
    #: The icon's height at which it is held, and the metres in each of the icon's units.
    grip: float
    size: float
    #: Icons are stubby: what lies between these heights is made so many times as long.
    stretch: tuple[float, float, float] = (0, 1, 1)

    def model(self) -> Model:
        low, high, times = self.stretch

        def lengthened(heights: Array) -> Array:
            return array(heights + (np.clip(heights, low, high) - low) * (times - 1))

        parts = [part.shaped(np.column_stack([part.points[:, :2], lengthened(part.points[:, 2])]))
                 for part in coarsened(self.icon())]
        held = move((0, 0, -float(lengthened(array(self.grip)))))
        return held_by(self.arm, place(parts, EDGE_FORWARD @ scale(self.size) @ held))


def held_by(arm: str, parts: list[Part]) -> Model:
    def finished(part: Part) -> Part:
        if part.material == "glow":
            return part.painted(part.colours * DIMMING * 0.7)
        material = part.material if part.material in PLAIN_MATERIALS else "metal"
        dimmed = part.painted(part.colours * (METAL_DIMMING if material == "metal" else DIMMING))
        return dimmed.made_of(material)

    return Model([finished(part) for part in parts], sockets={arm: Socket((0, 0, 0))})


def _is_relief(part: Part) -> bool:
    """It has a front and no back."""
    return bool((part.face_normals()[:, 1] <= 1e-9).all())


def _reduced(part: Part, triangles: int) -> Part:
    if len(part.triangles) <= triangles:
        return part
    # Folding a relief where its colour changes makes the line of a ground edge worth keeping.
    shade = part.colours.sum(1) / part.colours.sum(1).max()
    folded = part.points + np.outer(shade * 0.05 * _is_relief(part), (0, 1, 0))
    points, faces = decimated(part.shaped(folded), triangles)
    tree = KDTree(len(folded))
    for index, point in enumerate(folded):
        tree.insert(point, index)
    tree.balance()
    nearest = [tree.find(point)[1] for point in points]
    if _is_relief(part):
        points[:, 1] = part.points[nearest, 1]
    return replace(part, points=points, triangles=faces, colours=part.colours[nearest])


def coarsened(parts: list[Part]) -> list[Part]:
    """Shares out the triangles by size, and gives each relief a back."""
    parts = [part.placed(move((0, -part.points[:, 1].mean(), 0)))
             if part.points[:, 1].max() < GLINTS_FROM else part for part in parts]
    sizes = array([length(part.face_normals()).sum() ** 0.5 for part in parts])
    solid = []
    for part, share in zip(parts, sizes / sizes.sum()):
        triangles = max(round(TRIANGLES * share), FEWEST_IN_A_PART)
        if _is_relief(part):
            face = _reduced(part, min(triangles, MOST_IN_A_RELIEF)).creased(RIDGE_DEGREES)
            face = face.placed(scale((1, RELIEF_DEPTH, 1)))
            solid += [face, face.placed(scale((1, -1, 1)))]
        else:
            solid.append(_reduced(part, triangles))
    return solid


def _family(arm: str, grip: float, size: float, stretch: tuple[float, float, float],
            *icons: Callable[[], list[Part]]) -> dict[str, Callable[[], Model]]:
    return {"held-" + icon.__name__.replace("_", "-"): Weapon(icon, arm, grip, size, stretch).model
            for icon in icons}


BLADE = (0.2, 2, 1.55)
SHAFT = (-1.2, -0.3, 3.2)

WEAPONS = {
    **_family("wield-sword", -0.27, 0.265, BLADE, blades.arming_sword, blades.short_sword,
              blades.falchion, blades.silvered_sword, blades.watered_sabre, blades.rapier),
    **_family("wield-sword", -0.3, 0.255, (0.5, 2, 1.3), blades.greatsword, blades.flamberge),
    **_family("wield-sword", -0.54, 0.235, (0.3, 0.8, 1.5), blades.hour_hand),
    **_family("wield-dagger", -0.28, 0.245, (0.2, 2, 1.25), blades.long_knife, blades.dirk,
              blades.stiletto, blades.parrying_dagger, blades.adders_tongue),
    **_family("wield-dagger", -0.38, 0.235, (0, 1, 1), blades.second_hand),
    **_family("wield-axe", -0.27, 0.25, (0, 1, 1), blades.cult_sickle),
    **_family("wield-axe", -0.33, 0.27, (-0.2, 0.2, 1.8), hafted.hatchet),
    **_family("wield-axe", -0.7, 0.28, (-0.4, -0.2, 2), hafted.bearded_axe, hafted.miners_pick,
              hafted.battle_axe, hafted.headsmans_axe, hafted.poleaxe, hafted.widowmaker),
    **_family("wield-axe", -0.44, 0.28, (-0.2, 0, 2.5), hafted.crescent_axe, hafted.sextons_spade),
    **_family("wield-mace", -0.62, 0.25, (-0.3, 0, 1.8), hafted.cudgel, hafted.iron_mace,
              hafted.morning_star, hafted.war_hammer, hafted.foundry_maul, hafted.vergers_hammer),
    **_family("wield-mace", -0.33, 0.23, (0, 0.4, 1.8), hafted.flail, hafted.censer),
    **_family("wield-spear", -0.25, 0.28, (-1.2, 1.5, 2), poles.pitchfork, poles.boar_spear,
              poles.pike, poles.eel_trident, poles.glaive, poles.partisan, poles.minute_hand),
    **_family("wield-staff", -0.46, 0.27, SHAFT, poles.ash_staff, poles.quarterstaff, poles.crozier,
              poles.lodestone_staff, poles.ossuary_staff, poles.orrery_staff, poles.weathercock),
    **_family("wield-wand", -0.5, 0.21, (-0.25, 0.2, 1.6), poles.spark_wand, poles.ember_wand,
              poles.rime_wand, poles.finger_bone, poles.tuning_fork),
}
