"""How machines move: in ticks, with their wheels turning."""

import math
from collections.abc import Mapping

import numpy as np

from creatures.biped import Bearing
from creatures.clockwork.stock import tarnished
from creatures.gait import Gait
from creatures.puppet import Motion, Puppet, Stance
from kit.model import Clip, Model, Socket
from kit.part import Part
from kit.space import Point, array, ramp

#: For each wheel's bone, its whole turns about x, y and z in one clip.
Train = Mapping[str, Point]


def ticked(share: float, ticks: int) -> float:
    """Time that stands still, then jumps to catch up."""
    whole, fraction = divmod(share * ticks, 1)
    return (whole + float(ramp(0.5, 1, fraction))) / ticks


def jerky(motion: Motion, ticks: int) -> Motion:
    return lambda share: motion(ticked(share, ticks))


def driven(motion: Motion, train: Train, ticks: int = 0) -> Motion:
    """Turns the wheels during a motion: in ticks, or with none, freely."""
    def stance(share: float) -> Stance:
        degrees = 360 * (ticked(share, ticks) if ticks else share)
        return motion(share) | {bone: array(turns) * degrees for bone, turns in train.items()}

    return stance


def marching(bearing: Bearing) -> Motion:
    """The legs keep pace with the ground, and all above them moves in ticks."""
    def stance(share: float) -> Stance:
        return bearing.walk(ticked(share, 6)) | {
            channel: value for channel, value in bearing.walk(share).items()
            if "foot" in channel or "hips" in channel}

    return stance


def tiptoeing(puppet: Puppet, gait: Gait, lags: Mapping[str, float], phase: float) -> Stance:
    """Steps for pointed feet, each late by its share of a cycle."""
    stance: Stance = {}
    for foot, lag in lags.items():
        stance |= gait.step(foot, puppet.pivot(foot), puppet.pivot(foot), phase - lag)
    return stance


def rattle(share: float, shakes: int) -> float:
    """Swings between -1 and 1, dwelling at each."""
    return math.tanh(3 * math.sin(math.tau * share * shakes))


def assembled(puppet: Puppet, parts: list[Part], clips: dict[str, Clip],
              sockets: dict[str, Socket]) -> Model:
    """Weathers the metal, and leaves out the bones that carry nothing."""
    height = float(np.max([part.points[:, 2].max() for part in parts]))
    needed = {bone for part in parts for bone in part.weights}
    needed |= {str(bone.parent) for bone in puppet.bones.values()}
    bones = {name: bone for name, bone in puppet.bones.items() if name in needed}
    return Model([tarnished(part, height) for part in parts], bones, clips, sockets)
