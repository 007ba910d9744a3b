"""The body plan of beasts that fly, and the clips that they share.

Trunk and wings are drawn on a chart: upright about the chest, with the wings flat in the x-z plane
and the belly towards -y. `Flier.frame` leans the chart forwards into the model.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from creatures.anatomy import EYES_OUT
from creatures.biped import FLINCH_SECONDS, paired
from creatures.gait import wave
from creatures.puppet import Motion, Puppet, Stance
from kit.model import Bone, Clip, Model, Pose, Socket
from kit.part import Part, both_sides, other_side
from kit.space import Array, Point, Points, carry, move, ramp, turn

WING = ("wing.L", "wing-middle.L", "wing-tip.L")


@dataclass(frozen=True)
class Flier:
    #: In the model.
    chest: Point
    neck: Point
    jaw: Point
    #: Degrees that the chart leans forwards.
    lean: float
    #: On the chart: the left shoulder, elbow and wrist, and where the legs and tail begin.
    wing: Points
    rump: Point
    #: Wingbeats in the idle clip, which lasts two seconds.
    beats: int

    @cached_property
    def frame(self) -> Array:
        return move(self.chest) @ turn(x=self.lean)

    @cached_property
    def puppet(self) -> Puppet:
        wing = {name: Bone(carry(self.frame, pivot), parent)
                for name, pivot, parent in zip(WING, self.wing, ("body", *WING))}
        rump = Bone(carry(self.frame, self.rump), "body")
        return Puppet({"body": Bone(self.chest), "head": Bone(self.neck, "body"),
                       "jaw": Bone(self.jaw, "head"), "eyes": Bone(self.neck, "head"),
                       "legs": rump, "tail": rump, **paired(wing)})

    def winged(self, part: Part) -> list[Part]:
        """From a piece of the left wing on the chart, that piece of both wings in the model."""
        beyond = [ramp(x - blend, x + blend, part.points[:, 0])
                  for (x, _, _), blend in zip(self.wing, (0.05, 0.1, 0.14))]
        pulls = -np.diff([np.ones(len(part.points)), *beyond, np.zeros(len(part.points))], axis=0)
        return both_sides([part.weighted(dict(zip(("body", *WING), pulls))).placed(self.frame)])

    def model(self, parts: list[Part], sockets: dict[str, Socket]) -> Model:
        return Model(parts, self.puppet.bones, self._clips(), sockets)

    def _clip(self, seconds: float, motion: Motion) -> Clip:
        """A stance turns the wings about the chart's axes."""
        lean = turn(x=self.lean)

        def pose(share: float) -> Pose:
            return {bone: lean @ matrix @ lean.T if bone.startswith("wing") else matrix
                    for bone, matrix in self.puppet.pose(motion(share)).items()}

        return Clip(seconds, pose)

    def _beat(self, phase: float, pitch: float = 0) -> Stance:
        """The wings are highest at phase 0, and each joint trails the one before it."""
        lifts = [wave(phase, 1, 0.11 * joint - 0.25) for joint in range(3)]
        return wings((10 - 17 * lifts[0], 26 * lifts[0] - 2), (3 - 5 * lifts[1], 14 * lifts[1] - 4),
                     (5 - 7 * lifts[2], 22 * lifts[2] - 8)) | {
            "move:body": (0, 0, 0.02 - 0.035 * lifts[1]), "body": (pitch + 3 * lifts[1], 0, 0),
            "head": (-pitch - 3 * lifts[1], 0, 0), "legs": (pitch + 9 * lifts[2], 0, 0),
            "tail": (-8 * lifts[2], 0, 0)}

    def _idle(self, share: float) -> Stance:
        return self.puppet.nudged(self._beat(share * self.beats), {
            "body": (0, 4 * wave(share), 0), "jaw": (6 * wave(share, 2), 0, 0),
            "head": (0, -7 * wave(share), 12 * wave(share, 1, 0.1))})

    def _clips(self) -> dict[str, Clip]:
        ready, rear = self._idle(0), 8 - self.lean
        high = wings((-22, 35), (-6, 10), (-4, 8))
        drawn = high | {"move:body": (0, 0.14, 0.12), "body": (rear, 0, 0), "jaw": (26, 0, 0),
                        "head": (-rear - 10, 0, 0), "legs": (-45, 0, 0)}
        strike = wings((14, -28), (4, -14), (6, -20)) | {
            "move:body": (0, -0.45, -0.04), "body": (10, 0, 0), "head": (-4, 0, 0),
            "jaw": (32, 0, 0), "legs": (-80, 0, 0)}
        bite = strike | high | {"head": (16, 14, 0), "jaw": (-14, 0, 0)}
        cloaked = wings((24, -40), (8, -30), (10, -45)) | {"head": (20, 0, 0), "jaw": (-10, 0, 0)}
        spread = wings((-20, 0), (-4, 0), (-4, -4)) | {
            "move:body": (0, 0, 0.16), "body": (rear, 0, 0), "head": (-rear - 22, 0, 0),
            "jaw": (30, 0, 0), "legs": (-35, 0, 0)}
        struck = wings((4, -25), (10, -20), (22, -30)) | {
            "move:body": (0.03, 0.14, 0.04), "body": (-24, 16, 10), "jaw": (26, 0, 0)}
        tumbling = high | {"move:body": (0, 0.05, 0.08), "body": (40, -35, 20), "jaw": (20, 0, 0)}
        fallen = wings((16, -7), (6, 0), (14, 3)) | {
            "move:body": (0, 0, 0.075 - self.chest[2]), "body": (90 - self.lean, 0, 15),
            "head": (self.lean - 95, 0, 62), "move:head": (0, -0.01, 0.02), "jaw": (8, 0, 0),
            "legs": (45, 0, 0), "tail": (-10, 0, 0), "wing-tip.R": (0, -42, -3)}
        flutter = fallen | wings((10, 18), (4, 8), (8, 14))
        keys: dict[str, tuple[float, dict[float, Stance]]] = {
            "attack": (0.7, {0.14: drawn, 0.3: strike, 0.46: bite, 0.72: self._beat(0.5), 1: {}}),
            "cast": (1.2, {0.2: cloaked, 0.55: spread, 1: spread | {"jaw": (40, 0, 0)}}),
            "flinch": (FLINCH_SECONDS, {0.25: struck, 1: {}}),
            "death": (1.1, {0.14: struck, 0.36: tumbling, 0.58: fallen, 0.72: flutter,
                            0.92: fallen | EYES_OUT})}
        return {"idle": self._clip(2, self._idle),
                "walk": self._clip(0.6, lambda share: self._beat(share, 8)),
                **{name: self._clip(seconds, self.puppet.keyed(ready, {0: {}, **stances}))
                   for name, (seconds, stances) in keys.items()}}


def wings(*joints: tuple[float, float]) -> Stance:
    """From the shoulder out: degrees towards the tail, and degrees towards the back."""
    stance: Stance = {}
    for bone, (sweep, lift) in zip(WING, joints):
        stance |= {bone: (0, sweep, lift), other_side(bone): (0, -sweep, -lift)}
    return stance
