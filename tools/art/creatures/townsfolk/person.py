"""Sets a head on a body, and makes a breathing figure of the two."""

import math
from dataclasses import dataclass

from creatures.townsfolk.body import HEIGHT, Body
from creatures.townsfolk.head import Head
from kit.model import Bone, Clip, Model, Pose
from kit.part import attach, place
from kit.space import Array, carry, move, scale, turn

TRIANGLE_BUDGET = 6000
CHIN = 1.485


@dataclass(frozen=True)
class Person:
    head: Head
    body: Body
    #: The glow behind the portrait, as sRGB hex digits.
    backdrop: str
    #: Degrees that the head is bowed, and leant to its left.
    bow: float = 0
    lean: float = 0
    #: The portrait's camera, as its offset to the left and upwards for each metre in front.
    view: tuple[float, float] = (0.25, 0.03)
    #: How far above the eyes the portrait is centred, and its width, for a life-size head.
    framing: tuple[float, float] = (-0.025, 0.31)
    #: The length of the idle loop.
    seconds: float = 6

    def neck(self) -> Array:
        """Carries the life-size head onto the body."""
        build = self.body.build
        return (move((0, -build.stoop, CHIN + 0.02)) @ turn(x=self.bow, y=self.lean)
                @ scale(build.head) @ move((0, -0.024, 0.095)))

    def model(self) -> Model:
        size = scale(self.body.build.height / HEIGHT) @ move((0, 0, -self.body.floor))
        parts = self.body.parts + attach(place(self.head.parts(), self.neck()), "head")
        bones = {"hips": Bone(carry(size, (0, 0, 0.95))),
                 "chest": Bone(carry(size, (0, 0, 1.08)), "hips"),
                 "head": Bone(carry(size, (0, -self.body.build.stoop, CHIN)), "chest"),
                 **{name: Bone(carry(size, elbow), "chest")
                    for name, elbow in self.body.elbows.items()}}
        model = Model(place(parts, size), bones, {"idle": Clip(self.seconds, idle)})
        if model.triangle_count() > TRIANGLE_BUDGET:
            raise ValueError(f"A figure has {model.triangle_count()} triangles; "
                             f"{TRIANGLE_BUDGET} are allowed.")
        return model


def idle(share: float) -> Pose:
    """Two breaths, and a glance to each side. It starts and ends at rest."""
    sway, breath = math.sin(math.tau * share), math.sin(2 * math.tau * share)
    return {"chest": move((0, 0, 0.004 * breath)) @ turn(x=-0.9 * breath, y=0.8 * sway),
            "head": turn(x=1.5 * breath, y=-1.5 * sway, z=9 * sway**3),
            "forearm.L": turn(x=2.5 * sway), "forearm.R": turn(x=0.9 * breath)}
