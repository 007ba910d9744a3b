"""The body plan of beasts that trot and gallop, and the clips that they share."""

from dataclasses import dataclass

from creatures.anatomy import EYES_OUT
from creatures.beasts.motion import STRIDE, flinch
from creatures.biped import paired
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.model import Bone, Clip
from kit.part import Part, other_side
from kit.space import Array, Point, Points, array, mirror

FEET = ("hand.L", "hand.R", "foot.L", "foot.R")
#: Metres that a galloping foot travels under the body while it bears weight.
GALLOP_SWEEP = 0.48


def skeleton(spine: Points, jaw: Point, tail: Points, foreleg: Points, hind_leg: Points) -> Puppet:
    """The spine is hips, chest, neck and head. A leg, the left, is three pivots from the top."""
    def chain(parent: str | None, names: tuple[str, ...], pivots: Points) -> dict[str, Bone]:
        return {name: Bone(pivot, above)
                for name, pivot, above in zip(names, pivots, (parent, *names))}

    return Puppet(chain(None, ("hips", "chest", "neck", "head"), spine)
                  | {"jaw": Bone(jaw, "head"), "eyes": Bone(spine[3], "head"),
                     "hackles": Bone(spine[2], "chest")}
                  | chain("hips", ("tail", "tail-tip"), tail)
                  | paired(chain("chest", ("arm.L", "forearm.L", "hand.L"), foreleg)
                           | chain("hips", ("thigh.L", "shin.L", "foot.L"), hind_leg)))


def bristling(tufts: list[Part]) -> list[Part]:
    """Their tips follow the bone "hackles", so that they grow as it rises."""
    def tipped(tuft: Part) -> Part:
        tip = array(tuft.points[:, 2] == tuft.points[:, 2].max())
        return tuft.weighted({bone: pull * (1 - tip) for bone, pull in tuft.weights.items()}
                             | {"hackles": tip})

    return [tipped(tuft) for tuft in tufts]


@dataclass(frozen=True)
class Quadruped:
    puppet: Puppet
    height: float
    #: Where "hand.L" and "foot.L" meet the ground.
    toes: dict[str, Array]
    #: Steps of each foot in a walk cycle.
    steps: int
    #: Metres that the hips drop when it lies on its belly, and their height when on its side.
    belly: float
    flank: float

    def idle(self, share: float) -> Stance:
        return {"move:hips": (0.008 * wave(share), 0, 0.008 * wave(share, 3) - 0.01),
                "chest": (0.8 * wave(share, 3, 0.2), 0, 0),
                "neck": (3 * wave(share, 1, 0.1), 0, 7 * wave(share)),
                "head": (-2 * wave(share, 3, 0.3), 4 * wave(share, 1, 0.2), -4 * wave(share)),
                "jaw": (4 * wave(share, 6), 0, 0), "tail": (0, 0, 12 * wave(share, 2)),
                "tail-tip": (0, 0, 16 * wave(share, 2, 0.2))}

    def trot(self, share: float) -> Stance:
        phase = share * self.steps
        gait = Gait(STRIDE * self.height / self.steps, 0.45, 0.09 * self.height)
        return self._footfalls(gait, phase, (0, 0.5, 0.5, 0)) | {
            "move:hips": (0, 0, 0.012 * wave(phase, 2, 0.7) - 0.04),
            "hips": (0, 2 * wave(phase), 3 * wave(phase, 1, 0.25)),
            "chest": (0, -4 * wave(phase), -5 * wave(phase, 1, 0.25)),
            "neck": (7 + 2 * wave(phase, 2), 0, 2 * wave(phase, 1, 0.25)), "head": (-7, 0, 0),
            "tail": (10, 0, 10 * wave(phase)), "tail-tip": (0, 0, 14 * wave(phase, 1, 0.2))}

    def gallop(self, share: float) -> Stance:
        stride = STRIDE * self.height
        gait = Gait(stride, GALLOP_SWEEP / stride, 0.17 * self.height)
        pitch = wave(share, 1, -0.05)
        return self._footfalls(gait, share, (0, -0.1, 0.5, 0.4)) | {
            "move:hips": (0, 0, 0.035 * pitch - 0.06), "hips": (9 * pitch, 0, 0),
            "chest": (-5 * wave(share, 1, 0.1), 0, 0), "neck": (6 - 6 * pitch, 0, 0),
            "head": (-6, 0, 0), "jaw": (12 + 6 * pitch, 0, 0), "move:hackles": (0, 0.04, 0.08),
            "tail": (40 + 10 * wave(share, 1, 0.2), 0, 0),
            "tail-tip": (15 + 18 * wave(share, 1, 0.4), 0, 0)}

    def sleep(self, share: float) -> Stance:
        stance: Stance = {
            "move:hips": (0, 0, 0.006 * wave(share) - self.belly), "hips": (-3, 0, 0),
            "chest": (5 + 0.6 * wave(share), 0, 8), "neck": (10, 0, 18), "head": (-16, -12, 12),
            "jaw": (-14, 0, 0), "tail": (14, 0, -50), "tail-tip": (25, 0, -55)}
        for foot in FEET:
            x, y, _ = self.puppet.pivot(foot)
            fore = foot.startswith("hand")
            stance |= {f"at:{foot}": (1.3 * x, y - (0.26 if fore else 0.02), 0.06),
                       foot: (-55 if fore else -62, 0, 0),
                       f"bend:{foot}": (5 * x, 1, 0) if fore else (4 * x, -1, 0.5)}
        return stance | EYES_OUT

    def shifted(self, **offsets: Point) -> Stance:
        """Both hands or both feet, away from rest."""
        return {f"at:{end}.{side}": self.puppet.pivot(f"{end}.{side}") + offset
                for end, offset in offsets.items() for side in "LR"}

    def through(self, seconds: float, keys: dict[float, Stance]) -> Clip:
        return self.puppet.clip(seconds, self.puppet.keyed(self.idle(0), {0: {}, **keys}))

    def clips(self) -> dict[str, Clip]:
        struck: Stance = {"move:hips": (0.03, 0.09, -0.06), "chest": (-4, 5, 9), "jaw": (22, 0, 0),
                          "neck": (-14, 0, 14), "head": (-12, -14, 16), "tail": (-25, 0, 0)}
        buckled: Stance = {"move:hips": (0.08, 0.04, -0.3 * self.belly), "hips": (12, 18, 0),
                           "neck": (-6, 0, -10), "head": (-14, 0, 0), "jaw": (18, 0, 0)}
        death = self.through(1.2, {0.14: struck, 0.34: buckled, 0.56: self._keeled(0),
                                   0.68: self._keeled(1), 0.82: self._keeled(0),
                                   0.95: self._keeled(0) | EYES_OUT})
        return {"idle": self.puppet.clip(3.2, self.idle), "walk": self.puppet.clip(1.6, self.trot),
                "charge": self.puppet.clip(0.6, self.gallop), "death": death,
                "sleep": self.puppet.clip(3.6, self.sleep),
                "flinch": flinch(self.puppet, self.idle(0), struck)}

    def _footfalls(self, gait: Gait, phase: float, leads: Point) -> Stance:
        stance: Stance = {}
        for foot, lead in zip(FEET, leads):
            toe = self.toes[foot] if foot in self.toes else mirror(self.toes[other_side(foot)])
            stance |= gait.step(foot, self.puppet.pivot(foot), toe, phase + lead)
        return stance

    def _keeled(self, kick: float) -> Stance:
        """On its left side. A kick of 1 throws the legs up."""
        hips = self.puppet.pivot("hips")[2]
        stance: Stance = {"move:hips": (0.3, 0, self.flank - hips), "hips": (0, 86 + 14 * kick, 0),
                          "neck": (0, 0, 5 - 14 * kick), "head": (-14, -12, 0), "jaw": (12, 0, 0),
                          "tail": (10, 0, 14), "tail-tip": (0, 0, 0)}
        for foot in FEET:
            x, y, z = self.puppet.pivot(foot)
            upper = float(x < 0)
            place = array((0.36 + z - hips, y - 0.6 * x, 0.06 + 0.1 * upper))
            stance |= {f"at:{foot}": place + (0, 0, kick * (0.1 + 0.2 * upper)),
                       foot: (30, 86 - 20 * upper, 0)}
        return stance
