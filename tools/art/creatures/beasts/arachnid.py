"""The body plan of spiders: eight legs of two bones each, fangs, and the clips that they share."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from creatures.beasts.motion import STRIDE, flinch
from creatures.biped import paired
from creatures.gait import Gait, wave
from creatures.puppet import Puppet, Stance
from kit.model import Bone, Clip, Model, Socket, deformation
from kit.part import Part, both_sides
from kit.shapes import spike, tube
from kit.space import Array, Point, Points, array, carry, length, mirror, mix, unit

#: The height, in metres, of the spider for which the clips' distances are written.
USUAL_HEIGHT = 0.8


@dataclass(frozen=True)
class Arachnid:
    height: float
    #: Pivots. The head carries the legs, and the fang is the left one.
    head: Point
    abdomen: Point
    fang: Point
    #: The hip, knee and tip of each left leg, from the front.
    legs: list[Points]
    #: Steps of each leg in a walk cycle.
    steps: int
    #: It charges in a leap and dies on its back. A heavy one scuttles, and dies on its belly.
    nimble: bool

    @cached_property
    def puppet(self) -> Puppet:
        """Its feet only guide the legs: the model leaves them out."""
        left = {"fang.L": Bone(self.fang, "head")}
        for rank, (hip, knee, tip) in enumerate(self.legs):
            left |= {f"thigh{rank}.L": Bone(hip, "head"),
                     f"shin{rank}.L": Bone(knee, f"thigh{rank}.L"),
                     f"foot{rank}.L": Bone(tip, f"shin{rank}.L")}
        return Puppet({"head": Bone(self.head), "abdomen": Bone(self.abdomen, "head"),
                       "eyes": Bone(self.head, "head"), **paired(left)})

    def leg_parts(self, girth: float, shell: Point, band: Point, thorn: float) -> list[Part]:
        """Banded at the joints. The shin bows outwards, as if it had one more."""
        parts = []
        for rank, (hip, knee, tip) in enumerate(array(leg) for leg in self.legs):
            outwards, thick = unit((tip - hip) * (1, 1, 0)), girth * (1.15 if rank == 0 else 1)
            thigh = tube(mix(hip, knee, array((0, 0.35, 0.8, 0.93, 1.07))[:, None]),
                         thick * array((0.8, 1.25, 0.85, 1.2, 0)), 5,
                         [shell, shell, shell, band, band])
            shin = mix(knee, tip, array((-0.02, 0.12, 0.46, 0.52, 0.62, 1))[:, None])
            shin += outwards * 2.6 * girth * array((0, 0.3, 0.95, 1, 0.85, 0))[:, None]
            lower = [tube(shin, thick * array((0.9, 1, 0.65, 0.9, 0.6, 0)), 5,
                          [band, shell, shell, band, shell, band])]
            lower += [spike(root, root + unit(outwards + (0, 0, rise)) * thorn * share, 0.5 * girth,
                            [shell, band], 3)
                      for root, rise, share in ((knee, 1.5, 1), (shin[1], 0.7, 0.9),
                                                (mix(shin[1], shin[2], 0.5), 0.3, 0.7))]
            parts += [thigh.on(f"thigh{rank}.L"), *(part.on(f"shin{rank}.L") for part in lower)]
        return both_sides(parts)

    def model(self, parts: list[Part], eyes: Points, mouth: Point) -> Model:
        """`eyes` are the left ones that the game makes shine."""
        sockets = {f"eye{index}.{side}": Socket(place, "head") for index, eye in enumerate(eyes)
                   for side, place in (("L", eye), ("R", mirror(eye)))}
        bones = {name: bone for name, bone in self.puppet.bones.items()
                 if not name.startswith("foot")}
        return Model(parts, bones, self._clips(), sockets | {"hand": Socket(mouth, "head")})

    def _scaled(self, x: float, y: float, z: float) -> Array:
        return array((x, y, z)) * self.height / USUAL_HEIGHT

    def _feet(self) -> Iterator[tuple[str, int, int]]:
        """Each foot's name, its rank from the front, and 1 on the left or -1 on the right."""
        for rank in range(len(self.legs)):
            yield from ((f"foot{rank}.L", rank, 1), (f"foot{rank}.R", rank, -1))

    def _pointed(self, directions: dict[int, tuple[Point, Point]]) -> Stance:
        """Legs, by rank, whose left thigh and shin point these ways while the head is at rest."""
        stance: Stance = {}
        for foot, rank, side in self._feet():
            if rank in directions:
                hip, knee, tip = array(self.legs[rank]) * (side, 1, 1)
                thigh, shin = (unit(way) * (side, 1, 1) for way in directions[rank])
                stance[f"at:{foot}"] = hip + thigh * length(knee - hip) + shin * length(tip - knee)
                stance[f"bend:{foot}"] = unit(thigh - shin)
        return stance

    def _carried(self, stance: Stance) -> Stance:
        """The legs that the stance places go where it takes the head."""
        matrix = deformation(self.puppet.bones, self.puppet.pose(stance), "head")
        return stance | {channel: carry(matrix, value) if channel.startswith("at:")
                         else matrix[:3, :3] @ value for channel, value in stance.items()
                         if channel.startswith(("at:", "bend:"))}

    def _folded(self) -> Stance:
        return self._pointed({rank: ((0.22, 0.72 + 0.22 * rank, 0.8 - 0.12 * rank),
                                     (-0.02, -0.7 - 0.1 * rank, -0.8 + 0.12 * rank))
                              for rank in range(4)})

    def _idle(self, share: float) -> Stance:
        tap = max(wave(share, 1, 0.3), 0) ** 4
        return fangs(6 * wave(share, 4)) | {
            "move:head": self._scaled(0.01 * wave(share), 0, 0.012 * wave(share, 2)),
            "head": (0, 0, 3 * wave(share)), "abdomen": (3 * wave(share, 2, 0.2), 0, 0),
            "at:foot0.R": self.puppet.pivot("foot0.R") + tap * self._scaled(0, -0.05, 0.2)}

    def _walk(self, share: float) -> Stance:
        phase = share * self.steps
        gait = Gait(STRIDE * self.height / self.steps, 0.55, 0.13 * self.height)
        stance: Stance = {"move:head": self._scaled(0, 0, 0.008 * wave(phase, 2)),
                          "head": (0, 1.5 * wave(phase), 2 * wave(phase, 1, 0.25)),
                          "abdomen": (2 * wave(phase, 2, 0.2), 0, -4 * wave(phase, 1, 0.35))}
        for foot, rank, side in self._feet():
            tip = self.puppet.pivot(foot)
            stance |= gait.step(foot, tip, tip, phase + 0.55 * rank + 0.25 * side)
        return stance

    def _leap(self, share: float) -> Stance:
        legs: dict[int, tuple[Point, Point]] = {}
        for rank, (ahead, rise) in enumerate(zip((1.3, 0.45, -0.4, -1.4), (0.5, 0.15, -0.1, -0.2))):
            flail = 0.15 * wave(share, 1, 0.25 * rank)
            legs[rank] = ((1, -ahead, rise + 0.6 + flail), (1, -1.3 * ahead, rise - 0.4 - flail))
        return self._carried(self._pointed(legs) | fangs(30) | {
            "move:head": self._scaled(0, 0, 0.12 + 0.02 * wave(share)), "head": (-14, 0, 0)})

    def _rush(self, share: float) -> Stance:
        """A walk on six legs, with the front pair held up to strike."""
        flail = 0.2 * wave(share, 2)
        raised = self._pointed({0: ((0.7, -0.6, 0.9 + flail), (0.1, -1, 0.2 - flail))})
        return self._walk(share) | raised | fangs(30)

    def _sleep(self, share: float) -> Stance:
        return self._carried(self._folded() | fangs(-55) | {
            "move:head": (0, 0, -0.62 * self.head[2]), "move:eyes": self._scaled(0, 0.07, -0.04),
            "abdomen": (wave(share) - 22 * self.nimble, 0, 0)})

    def _death(self, struck: Stance) -> Clip:
        planted: Stance = {channel: self.puppet.rest(channel) for channel in self._folded()}
        if self.nimble:
            fallen: Stance = {"head": (-8, 172, 0), "abdomen": (-34, 0, 0),
                              "move:head": (0, 0, -0.35 * self.head[2])}
            falling: Stance = {"head": (-15, 80, 0), "move:head": self._scaled(0, 0, 0.4)}
            legs = self._pointed({rank: ((1, 0.6 * rank - 0.9, -0.4), (-1, 0.6 - 0.4 * rank, -0.4))
                                  for rank in range(4)})
        else:
            fallen = {"head": (3, 3, 0), "abdomen": (-12, 16, 8),
                      "move:head": (0, 0, -0.6 * self.head[2]), **fangs(60)}
            falling = {"head": (-18, -6, 0), "move:head": self._scaled(0, 0.05, 0.1)}
            legs = self._pointed({rank: ((1, 0.9 * rank - 1.4, 0.5), (1, 0.8 * rank - 1.4, -0.5))
                                  for rank in range(4)})
        twitch: Stance = {key: mix(value, planted[key], 0.2) for key, value in legs.items()}
        dark: Stance = {"move:eyes": self._scaled(0, 0.07, -0.04)}
        motion = self.puppet.keyed(planted, {
            0: {}, 0.12: struck, 0.3: falling | twitch | fangs(35), 0.52: fallen | twitch,
            0.66: fallen | legs, 0.76: fallen | twitch, 0.95: fallen | legs | dark})
        return self.puppet.clip(1.3, lambda share: self._carried(motion(share)))

    def _clips(self) -> dict[str, Clip]:
        puppet, ready = self.puppet, self._idle(0)
        raised = self._pointed({0: ((0.55, -0.5, 1), (0.1, -1, 0.75)),
                                1: ((1, -0.3, 0.6), (0.8, -0.8, 0.35))})
        reared = self._carried(raised | fangs(35) | {
            "move:head": self._scaled(0, 0.06, 0.2), "head": (-36, 0, 0), "abdomen": (26, 0, 0)})
        poised = self._carried(self._pointed({0: ((0.4, -0.5, 1), (0.1, -1, 0.1))}) | fangs(40) | {
            "move:head": self._scaled(0, 0.05, 0.12), "head": (-22, 0, 0), "abdomen": (14, 0, 0)})
        bite = self._carried(self._pointed({0: ((0.4, -1, 0.7), (-0.2, -1, -0.6))}) | fangs(-20) | {
            "move:head": self._scaled(0, -0.3, 0.16), "head": (-6, 0, 0), "abdomen": (14, 0, 0)})
        struck: Stance = {"move:head": self._scaled(0.03, 0.1, -0.05), "head": (-10, 8, 8),
                          **fangs(25)}
        cast = puppet.keyed(ready, {0: {}, 0.6: reared, 1: reared | fangs(50)})
        attack = puppet.keyed(ready, {0: {}, 0.16: poised, 0.32: bite, 0.48: bite, 1: {}})
        charge = puppet.clip(0.5, self._leap) if self.nimble else puppet.clip(1.2, self._rush)
        return {"idle": puppet.clip(3, self._idle), "walk": puppet.clip(2, self._walk),
                "attack": puppet.clip(0.7, attack), "cast": puppet.clip(1.2, cast),
                "charge": charge, "sleep": puppet.clip(3.6, self._sleep),
                "flinch": flinch(puppet, ready, struck), "death": self._death(struck)}


def fangs(degrees: float) -> Stance:
    """Lifted and spread, or tucked under if negative."""
    spread = max(0.7 * degrees, -8)
    return {"fang.L": (-degrees, -spread, 0), "fang.R": (-degrees, spread, 0)}


def leg(hip: Point, bearing: float, knee: tuple[float, float], reach: float) -> Points:
    """`bearing` is degrees from straight ahead; `knee` is its distance out and its height."""
    outwards = array((math.sin(math.radians(bearing)), -math.cos(math.radians(bearing)), 0))
    below = array(hip) * (1, 1, 0)
    return [hip, below + outwards * knee[0] + (0, 0, knee[1]), below + outwards * reach]
