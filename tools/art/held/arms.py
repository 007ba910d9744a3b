"""Rigs a hand, and turns a family's motion into its clips."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from creatures.puppet import monotone_cubic
from held import bows, motions
from held.hands import KNUCKLE_LINE, Limb, bare_fist, gloved_fist, open_hand
from held.motions import Hold, Keys, Motion
from kit.model import Bone, Clip, Model, Pose, Socket
from kit.part import Part, place
from kit.space import Array, Point, aim, array, carry, mix, move, turn, unit

#: The forearm leans this share of the way from a straight wrist toward the elbow's place.
WRIST_BEND = 0.62
ELBOW = (0.42, 0.25, -0.5)
ELBOW_FOLLOWS = 0.45
CURL_DEGREES = 42
BOW_DRAW = 0.23
CROSSBOW_DRAW = 0.16
#: From the tension of a Hold, the pose of the bones other than the hand and forearm.
Tensing = Callable[[float], Pose]


def _between(keys: Keys, share: float) -> Hold:
    rows = array([(*key.at, *key.tip, *key.edge, key.tension) for key in keys.values()])
    row = monotone_cubic(array(list(keys)), rows, share)
    return Hold(row[:3], row[3:6], row[6:9], float(row[9]))


def _turning(start: Array, end: Array) -> Array:
    """The least turn that carries one direction to another."""
    hinge = np.cross(start, end) + 1e-9
    return array(aim((0, 0, 0), end, hinge) @ np.linalg.inv(aim((0, 0, 0), start, hinge)))


def _rigged(limb: Limb, motion: Motion, tensing: Tensing = lambda _: {},
            elbow: Point = ELBOW) -> Model:
    def pose(hold: Hold) -> Pose:
        hand = aim(hold.at, hold.tip, hold.edge)
        followed = array(elbow) + ELBOW_FOLLOWS * (array(hold.at) - motion.ready.at)
        wanted = unit(carry(np.linalg.inv(hand), followed) - limb.wrist)
        bend = _turning(limb.to_elbow, unit(mix(limb.to_elbow, wanted, WRIST_BEND)))
        return {"hand": hand, "forearm": bend} | tensing(hold.tension)

    def clip(keys: Keys) -> Clip:
        whole = {0.0: motion.ready} | keys | {1.0: motion.ready}
        return Clip(1, lambda share: pose(_between(whole, share)))

    clips = {name: clip(keys) for name, keys in motion.clips.items()}
    return Model(limb.parts, {"hand": Bone((0, 0, 0)), "forearm": Bone(limb.wrist, "hand")},
                 clips | {"ready": Clip(0.04, lambda _: pose(motion.ready))},
                 {"grip": Socket((0, 0, 0), "hand")})


def _with(model: Model, parts: list[Part], *bones: str) -> Model:
    return replace(model, parts=[*model.parts, *parts],
                   bones=model.bones | {bone: Bone((0, 0, 0), "hand") for bone in bones})


def _drawing(length: float) -> Tensing:
    def tensing(tension: float) -> Pose:
        back = move((0, -length * tension, 0))
        return {"string": back, "missile": back,
                "drawing": move((0, -length * max(tension, 0.4 - tension), 0))}

    return tensing


def bow_arm() -> Model:
    """The left hand holds the bow, and the right its string."""
    nock = array((0, bows.BOW_TIP[1], 0.062))
    held = _rigged(gloved_fist(700).mirrored(), motions.BOW, _drawing(BOW_DRAW), (0.12, 0.45, -0.6))
    drawing = place(gloved_fist(700).parts, move(nock + array((0.004, -0.012, -0.05)))
                    @ turn(z=28))
    return _with(held, [*bows.string(bows.BOW_TIP, nock, bows.BOW_TIP * (1, 1, -1)),
                        *bows.arrow(nock, 0.46), *(part.on("drawing") for part in drawing)],
                 "string", "missile", "drawing")


def crossbow_arm() -> Model:
    nock = array((0, bows.CROSSBOW_TIP[1], bows.GROOVE + 0.004))
    held = _rigged(gloved_fist(700), motions.CROSSBOW, _drawing(CROSSBOW_DRAW))
    return _with(held, [*bows.string(bows.CROSSBOW_TIP, nock, bows.CROSSBOW_TIP * (-1, 1, 1)),
                        *bows.arrow(nock, 0.28)], "string", "missile")


def wand_arm() -> Model:
    arm = _rigged(gloved_fist(), motions.WAND)
    return replace(arm, sockets=arm.sockets | {"spell": Socket((0, 0, 0.29), "hand")})


def casting_hand() -> Model:
    hand = _rigged(open_hand(), motions.CASTING,
                   lambda tension: {"fingers": turn(x=-CURL_DEGREES * tension)})
    return replace(hand, bones=hand.bones | {"fingers": Bone((0, 0, KNUCKLE_LINE), "hand")},
                   sockets={"spell": Socket((-0.005, 0.06, 0.025), "hand")})


ARMS: dict[str, Callable[[], Model]] = {
    "wield-sword": lambda: _rigged(gloved_fist(), motions.SWORD),
    "wield-dagger": lambda: _rigged(gloved_fist(), motions.DAGGER),
    "wield-axe": lambda: _rigged(gloved_fist(), motions.AXE),
    "wield-mace": lambda: _rigged(gloved_fist(), motions.MACE),
    "wield-spear": lambda: _rigged(gloved_fist(), motions.SPEAR),
    "wield-staff": lambda: _rigged(gloved_fist(), motions.STAFF),
    "wield-wand": wand_arm,
    "wield-bow": bow_arm,
    "wield-crossbow": crossbow_arm,
    "bare-fist": lambda: _rigged(bare_fist(), motions.FIST),
    "casting-hand": casting_hand,
}
