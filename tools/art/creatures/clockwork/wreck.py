"""How machines die: they seize up, fall to pieces, and the pieces clatter down flat."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from mathutils import Matrix, Vector

from creatures.puppet import Puppet, Stance
from kit.model import Clip, Model, Pose, deformation
from kit.part import Part, gather
from kit.space import Array, Point, array, carry, mix, move, ramp, turn

#: The shares of the clip at which the machine breaks, and at which its highest piece lands.
BREAKS, LANDS = 0.26, 0.78
BOUNCE = 0.2
#: Where the head comes down, clear of the heap, in heights.
HEAD_ROLL = (0.14, -0.36)


@dataclass(frozen=True)
class Piece:
    #: Its bone's deformation at the break, and its points then, measured from their centre.
    start: Array
    points: Array
    centre: Array
    #: The turn that lays it flat, in radians about an axis, and a twist in degrees.
    axis: Vector
    angle: float
    twist: float
    drift: Array
    lands: float
    buried: bool

    def deformation(self, share: float) -> Array:
        fallen = min((share - BREAKS) / (self.lands - BREAKS), 1)
        settled = float(np.clip((share - self.lands) / BOUNCE, 0, 1))
        spin = turn(z=self.twist * (fallen + 0.3 * float(ramp(0, 1, settled))))
        spin = spin @ array(Matrix.Rotation(self.angle * fallen**1.5, 4, self.axis))
        lowest, *_, highest = np.sort(carry(spin, self.points)[:, 2])
        height = max(float(mix(self.centre[2], -lowest, fallen**2)), -lowest)
        height += 0.05 * self.centre[2] * math.sin(math.pi * settled)
        height -= self.buried * settled * (highest - lowest + 0.01)
        spot = self.centre[:2] + self.drift * (fallen + 0.15 * settled)
        return array(move((*spot, height)) @ spin @ move(-self.centre) @ self.start)


@dataclass(frozen=True)
class Wreck:
    puppet: Puppet
    parts: list[Part]
    #: The bones that come loose, each with those below it that do not. The root is one.
    loose: Collection[str]
    #: For some, the direction at rest that ends up on top. The others lie on their broad side.
    tops: Mapping[str, Point]
    #: Glowing pieces, which go out by sinking into the floor.
    buried: Collection[str] = ()

    def clip(self, seconds: float, ready: Stance, seized: Stance, slack: Stance) -> Clip:
        """It jerks to `seized`, and breaks when it has sagged from there to `slack`."""
        throes = self.puppet.keyed(ready, {0: {}, 0.08: seized, 0.16: seized,
                                           BREAKS: seized | slack})
        pieces = self._pieces(self.puppet.pose(throes(BREAKS)))

        def pose(share: float) -> Pose:
            result = self.puppet.pose(throes(min(share, BREAKS)))
            if share > BREAKS:
                for bone, piece in pieces.items():
                    self.puppet.put(result, bone, piece.deformation(share))
            return result

        return Clip(seconds, pose)

    def _owner(self, bone: str) -> str:
        return bone if bone in self.loose else self._owner(str(self.puppet.bones[bone].parent))

    def _pieces(self, pose: Pose) -> dict[str, Piece]:
        dice = np.random.default_rng(4)
        posed = Model(self.parts, self.puppet.bones).posed(pose)
        height = gather(posed)[0][:, 2].max()
        pieces = {}
        for bone in (bone for bone in self.puppet.bones if bone in self.loose):
            points = gather([part for part in posed
                             if self._owner(next(iter(part.weights))) == bone])[0]
            centre, start = points.mean(0), deformation(self.puppet.bones, pose, bone)
            thinnest = np.linalg.eigh(np.cov(points.T))[1][:, 0]
            top = (start[:3, :3] @ array(self.tops[bone]) if bone in self.tops
                   else thinnest * math.copysign(1, thinnest[2]))
            axis, angle = Vector(top).rotation_difference(Vector((0, 0, 1))).to_axis_angle()
            drift = 0.25 * centre[:2] + dice.uniform(-0.1, 0.1, 2) * height
            drift[1] += 0.45 * (centre[2] - 0.55 * height)
            if bone == "head":
                drift = array(HEAD_ROLL) * height - centre[:2]
            lands = float(mix(BREAKS + 0.1, LANDS, math.sqrt(max(centre[2], 0) / height)))
            pieces[bone] = Piece(start, points - centre, centre, axis, angle,
                                 dice.uniform(-40, 40), drift, lands, bone in self.buried)
        return pieces
