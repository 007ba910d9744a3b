"""The body plan that the two-legged creatures share, and the clips that they have in common."""

from dataclasses import dataclass

from creatures.gait import Gait, wave
from creatures.puppet import Motion, Puppet, Stance
from kit.model import Bone, Clip
from kit.part import other_side
from kit.space import Point, array, mirror

#: The ground that a walk cycle covers, in heights. The renderer paces the clip by it.
STRIDE = 0.75
FLINCH_SECONDS = 0.3
#: From the ball of the foot to where it rolls off the ground, in heights.
TOE_TIP = (0, -0.04, -0.01)


@dataclass(frozen=True)
class Joints:
    """Pivots at rest; the limbs are the left ones."""

    waist: Point
    chest: Point
    neck: Point
    jaw: Point
    shoulder: Point
    elbow: Point
    wrist: Point
    hip: Point
    knee: Point
    ankle: Point
    toe: Point

    def puppet(self, extra: dict[str, Bone] | None = None) -> Puppet:
        bones = {"hips": Bone(self.waist), "chest": Bone(self.chest, "hips"),
                 "head": Bone(self.neck, "chest"), "jaw": Bone(self.jaw, "head"),
                 "eyes": Bone(self.neck, "head")}
        bones |= paired({"arm.L": Bone(self.shoulder, "chest"),
                         "forearm.L": Bone(self.elbow, "arm.L"),
                         "hand.L": Bone(self.wrist, "forearm.L"),
                         "thigh.L": Bone(self.hip, "hips"), "shin.L": Bone(self.knee, "thigh.L"),
                         "foot.L": Bone(self.ankle, "shin.L")})
        return Puppet(bones | (extra or {}))


def paired(left: dict[str, Bone]) -> dict[str, Bone]:
    return left | {other_side(name): Bone(mirror(bone.pivot), other_side(str(bone.parent)))
                   for name, bone in left.items()}


@dataclass(frozen=True)
class Bearing:
    """How a biped carries itself. Distances scale with its height."""

    puppet: Puppet
    joints: Joints
    height: float
    ready: Stance
    #: Degrees that the body rolls with each step.
    sway: float
    #: Metres that the left and the right hand swing.
    swing: tuple[float, float]

    def idle(self, share: float) -> Stance:
        size, breath = self.height, wave(share, 2)
        return self.puppet.nudged(self.ready, {
            "move:hips": (0.012 * size * wave(share), 0, 0.006 * size * breath),
            "chest": (-2.5 * wave(share, 2, 0.1), -2 * wave(share), 0),
            "head": (3 * wave(share, 2, 0.25), 5 * wave(share, 1, 0.2), 9 * wave(share, 1, 0.4)),
            "jaw": (5 * wave(share, 2, 0.3), 0, 0),
            "at:hand.L": (0, 0, 0.012 * size * wave(share, 2, 0.2)),
            "at:hand.R": (0, 0, 0.012 * size * wave(share, 2, 0.3))})

    def walk(self, share: float) -> Stance:
        size, side, lead = self.height, wave(share), wave(share, 1, -0.25)
        bob = size * (0.012 * wave(share, 2, 0.25) - 0.035)
        stance = self.puppet.nudged(self.ready, {
            "move:hips": (0.003 * self.sway * size * side, 0, bob),
            "hips": (3, -0.4 * self.sway * side, -7 * lead),
            "chest": (3 - 2 * wave(share, 2, 0.35), self.sway * side, 14 * lead),
            "head": (-6, -0.6 * self.sway * side, -7 * lead),
            "at:hand.L": (0, self.swing[0] * lead - 0.04, bob),
            "at:hand.R": (0, -self.swing[1] * lead - 0.04, bob)})
        gait = Gait(STRIDE * size, contact=0.52, lift=0.06 * size)
        ankle, toe = array(self.joints.ankle), self.joints.toe + size * array(TOE_TIP)
        return (stance | gait.step("foot.L", ankle, toe, share)
                | gait.step("foot.R", mirror(ankle), mirror(toe), share + 0.5))

    def struck(self) -> Stance:
        size = self.height
        return self.puppet.nudged(self.ready, {
            "move:hips": (0, 0.045 * size, -0.015 * size), "chest": (-15, 6, -12),
            "head": (-18, -10, -14), "jaw": (16, 0, 0),
            "at:hand.L": array((0.04, 0.03, 0.08)) * size,
            "at:hand.R": array((-0.04, 0.07, 0.05)) * size})

    def through(self, keys: dict[float, Stance]) -> Motion:
        """Starts from the ready stance."""
        return self.puppet.keyed(self.ready, {0: {}, **keys})

    def clips(self, walk_seconds: float = 1) -> dict[str, Clip]:
        flinch = self.through({0.25: self.struck(), 1: {}})
        return {"idle": self.puppet.clip(3.2, self.idle),
                "walk": self.puppet.clip(walk_seconds, self.walk),
                "flinch": self.puppet.clip(FLINCH_SECONDS, flinch)}
