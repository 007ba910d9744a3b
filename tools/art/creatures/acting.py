"""Ways of moving and of lying down that the two-legged share."""

import math
from dataclasses import dataclass

from creatures.biped import STRIDE, TOE_TIP, Joints
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.model import Pose, deformation
from kit.part import other_side
from kit.space import array, carry, length, mirror, move, turn

#: The ground that a cycle of `charge` covers, in heights.
RUNNING_STRIDE = 1.25


@dataclass(frozen=True)
class Marionette(Puppet):
    """A puppet with bones that turn in the model's frame, whatever their parents do."""

    #: These go where their parents take them, as a lantern does on its ring.
    hanging: tuple[str, ...] = ()
    #: These go where "at:BONE" says, as a hem stays on the floor.
    free: tuple[str, ...] = ()

    def pose(self, stance: Stance) -> Pose:
        pose = super().pose(stance)
        for bone in (*self.free, *self.hanging):
            pivot = self.pivot(bone)
            spot = (self.value(stance, f"at:{bone}") if bone in self.free
                    else carry(deformation(self.bones, pose, bone), pivot))
            self.put(pose, bone, move(spot) @ turn(*self.value(stance, bone)) @ move(-pivot))
        return pose


def hands_with_chest(puppet: Puppet, stance: Stance) -> Stance:
    """Takes the hands' places as given for a trunk at rest, and carries them with the chest."""
    chest = deformation(puppet.bones, Puppet.pose(puppet, stance), "chest")
    return stance | {channel: carry(chest, puppet.value(stance, channel))
                     for channel in ("at:hand.L", "at:hand.R")}


def footfalls(at: Joints, height: float, phase: float, left: Gait,
              right: Gait | None = None) -> Stance:
    """The left foot lands at phase 0. A limp gives the right a gait of its own."""
    ankle, toe = array(at.ankle), at.toe + height * array(TOE_TIP)
    return (left.step("foot.L", ankle, toe, phase)
            | (right or left).step("foot.R", mirror(ankle), mirror(toe), phase + 0.5))


def running(at: Joints, height: float, phase: float) -> Stance:
    return footfalls(at, height, phase, Gait(RUNNING_STRIDE * height, 0.34, 0.14 * height))


def scurrying(at: Joints, height: float, phase: float, crouch: float) -> Stance:
    """A run for a figure with no `charge_stride`, with the hips `crouch` heights lower."""
    lead = wave(phase, 1, -0.25)
    return footfalls(at, height, phase, Gait(STRIDE * height, 0.4, 0.11 * height)) | {
        "move:hips": (0.012 * height * wave(phase), 0,
                      height * (0.016 * wave(phase, 2, 0.5) - crouch)),
        "hips": (12, 0, -8 * lead)}


def alike(left: Stance) -> Stance:
    """Adds the mirror image of each channel that names a left bone."""
    return left | {other_side(channel): mirror(value) if ":" in channel else -mirror(value)
                   for channel, value in left.items() if channel.endswith(".L")}


def kneeling(at: Joints, rise: float, girth: float) -> Stance:
    """`rise` runs from about 0.4, on the heels, to 1, upright. `girth` is a knee's radius."""
    thigh, shin = (float(length(array(at.knee) - end)) for end in (at.hip, at.ankle))
    knee = at.hip[1] - thigh * math.sqrt(1 - rise**2)
    return alike({"move:hips": (0, 0, girth + rise * thigh - at.hip[2]), "foot.L": (135, 0, 0),
                  "at:foot.L": (at.ankle[0], knee + shin, girth + 0.1),
                  "bend:foot.L": (0.15, -1, -0.6)})


def sitting(at: Joints, girth: float, reach: float = 0.93) -> Stance:
    """On the floor, with the legs out in front by `reach` of their length."""
    leg = reach * at.hip[2]
    return alike({"move:hips": (0, 0.3 * leg, girth - at.hip[2]), "foot.L": (-55, 0, 25),
                  "at:foot.L": (1.5 * at.ankle[0], at.hip[1] - 0.58 * leg, 0.1),
                  "bend:foot.L": (0.4, -0.2, 1)})


def lying(at: Joints, girth: float, face_down: bool) -> Stance:
    """Sprawled, with the waist `girth` off the floor."""
    way = 1 if face_down else -1
    leg = at.waist[2] - at.ankle[2]
    wide = at.shoulder[0] + 0.8 * float(length(array(at.elbow) - at.shoulder))
    return alike({"move:hips": (0, -0.15 * way, girth - at.waist[2]), "hips": (86 * way, 0, 0),
                  "at:foot.L": (1.4 * at.ankle[0], way * (0.96 * leg - 0.15), 0.11),
                  "foot.L": (148, 0, -35) if face_down else (-70, 0, 30),
                  "bend:foot.L": (1, 0, -0.15) if face_down else (0.4, 0, 1),
                  "at:hand.L": (wide, -way * 0.15, 0.08), "bend:hand.L": (1, -way, 0.1),
                  "hand.L": (0, 85, 130 if face_down else 30)})
