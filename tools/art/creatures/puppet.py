"""Turns stances into poses. Hands and feet are put in place, and elbows and knees follow.

A stance maps channels to three numbers; a channel that it leaves out is at rest.
    "BONE"       degrees to turn: from the parent, but a hand or foot turns in the model's frame
    "move:BONE"  metres to shift
    "at:BONE"    where a hand's or foot's pivot is, in the model's frame
    "bend:BONE"  which way the elbow or knee above it points
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from kit.model import Bone, Clip, Pose, deformation
from kit.space import Array, Point, aim, array, carry, length, move, turn, unit

Stance = dict[str, Point]
Motion = Callable[[float], Stance]


@dataclass(frozen=True)
class Puppet:
    bones: dict[str, Bone]

    def pivot(self, bone: str) -> Array:
        return array(self.bones[bone].pivot)

    def limbs(self) -> dict[str, tuple[str, str]]:
        """The upper and lower bone above each hand and foot."""
        lowers = {name: str(bone.parent) for name, bone in self.bones.items()
                  if name.startswith(("hand", "foot"))}
        return {end: (str(self.bones[lower].parent), lower) for end, lower in lowers.items()}

    def rest(self, channel: str) -> Array:
        kind, _, bone = channel.rpartition(":")
        if kind == "bend":
            root, joint = map(self.pivot, self.limbs()[bone])
            along = unit(self.pivot(bone) - root)
            return unit(joint - root - along * ((joint - root) @ along))
        return self.pivot(bone) if kind == "at" else np.zeros(3)

    def value(self, stance: Stance, channel: str) -> Array:
        return array(stance[channel]) if channel in stance else self.rest(channel)

    def nudged(self, stance: Stance, changes: Stance) -> Stance:
        return stance | {key: self.value(stance, key) + change for key, change in changes.items()}

    def put(self, pose: Pose, bone: str, matrix: Array) -> None:
        """Gives a bone this deformation, wherever the pose has its parent."""
        parent = deformation(self.bones, pose, self.bones[bone].parent)
        pose[bone] = (move(-self.pivot(bone)) @ np.linalg.inv(parent) @ matrix
                      @ move(self.pivot(bone)))

    def pose(self, stance: Stance) -> Pose:
        for channel in stance:
            if channel.rpartition(":")[2] not in self.bones:
                raise ValueError(f"The channel '{channel}' names no bone.")
        pose = {bone: move(self.value(stance, f"move:{bone}")) @ turn(*self.value(stance, bone))
                for bone in self.bones}
        for end in self.limbs():
            self._reach(pose, stance, end)
        return pose

    def keyed(self, base: Stance, keys: Mapping[float, Stance]) -> Motion:
        """Passes through each key, which amends `base`, and overshoots none."""
        times = array(list(keys))
        channels = sorted({channel for key in (base, *keys.values()) for channel in key})
        tracks = {channel: array([self.value(base | key, channel) for key in keys.values()])
                  for channel in channels}
        return lambda share: {channel: monotone_cubic(times, track, share)
                              for channel, track in tracks.items()}

    def clip(self, seconds: float, motion: Motion) -> Clip:
        return Clip(seconds, lambda share: self.pose(motion(share)))

    def _reach(self, pose: Pose, stance: Stance, end: str) -> None:
        upper, lower = self.limbs()[end]
        rest = [self.pivot(bone) for bone in (upper, lower, end)]
        first, second = length(rest[1] - rest[0]), length(rest[2] - rest[1])
        root = carry(deformation(self.bones, pose, self.bones[upper].parent), rest[0])
        wanted = self.value(stance, f"at:{end}") - root
        span = np.clip(length(wanted), abs(first - second) + 0.01, (first + second) * 0.998)
        along = unit(wanted)
        hinge = unit(np.cross(along, self.value(stance, f"bend:{end}")))
        ahead = (first**2 - second**2 + span**2) / (2 * span)
        joint = root + along * ahead + np.cross(hinge, along) * np.sqrt(first**2 - ahead**2)
        posed = [root, joint, root + along * span]
        rest_hinge = np.cross(rest[2] - rest[0], self.rest(f"bend:{end}"))
        for index, bone in enumerate((upper, lower)):
            before = aim(rest[index], rest[index + 1] - rest[index], rest_hinge)
            after = aim(posed[index], posed[index + 1] - posed[index], hinge)
            self.put(pose, bone, after @ np.linalg.inv(before))
        self.put(pose, end, move(posed[2]) @ turn(*self.value(stance, end)) @ move(-rest[2]))


def monotone_cubic(times: Array, values: Array, time: float) -> Array:
    slopes = np.diff(values, axis=0) / np.diff(times)[:, None]
    product, total = slopes[:-1] * slopes[1:], slopes[:-1] + slopes[1:]
    inner = np.divide(2 * product, total, out=np.zeros_like(total), where=product > 0)
    tangents = np.pad(inner, ((1, 1), (0, 0)))
    key = min(int(np.searchsorted(times, time, "right")) - 1, len(times) - 2)
    span = times[key + 1] - times[key]
    share = min((time - times[key]) / span, 1)
    return array(values[key] + (values[key + 1] - values[key]) * share**2 * (3 - 2 * share)
                 + span * share * (1 - share)
                 * (tangents[key] * (1 - share) - tangents[key + 1] * share))
