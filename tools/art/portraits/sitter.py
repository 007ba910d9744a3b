"""A hero before the camera, who is sculpted once and then takes any expression."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kit.part import Part, merged
from kit.space import Point, array, carry, mix, move, turn
from portraits import make_up, muscles
from portraits.expressions import Expression
from portraits.face import Face
from portraits.sitting import Sitting

#: What a close view is centred on, and what the sitter sways about.
NOSE = array((0, -0.06, -0.015))
#: In metres: see muscles.mouth_moved().
SKIN_SOFTNESS, HAIR_SOFTNESS = 1e-6, 0.008


@dataclass(frozen=True)
class Sitter:
    face: Face
    head: Part
    gaze: Point
    #: Hair, clothes and gear.
    worn: list[Part]
    centre: Point
    #: From the sitter towards the camera.
    direction: Point
    width: float
    #: The glow behind the head, as sRGB hex digits.
    backdrop: str

    def at_rest(self) -> Sitting:
        return Sitting([self.head, *self.face.eyes(self.gaze), *self.worn], self.centre,
                       self.direction, self.width, self.backdrop)

    def showing(self, expression: Expression) -> Sitting:
        bow, lean, away = expression.pose
        swing = turn(bow, lean, -away * np.sign(self.direction[0]))
        eyes = self.face.eyeballs(carry(swing.T, self.gaze) + expression.glance)
        sway = move(NOSE) @ swing @ move(-NOSE)
        parts = [part.placed(sway) for part in (*self._acting(expression), *eyes)]
        return Sitting(parts, mix(NOSE, self.centre, 1 / expression.zoom**4), self.direction,
                       self.width / expression.zoom, expression.backdrop or self.backdrop)

    @cached_property
    def _layers(self) -> list[Part]:
        """Thousands of strands are slow to move one by one."""
        return merged(self.worn)

    def _acting(self, expression: Expression) -> list[Part]:
        face, head, worn = self.face, self.head, self._layers
        if expression.pallor[1] or expression.sunken:
            head = make_up.drained(head, expression)
        if expression.strain:
            head = make_up.lined(head, expression.strain)
        if expression.bloodied:
            head = make_up.bloodied(make_up.bruised(head))
            worn = [part if part.material != "matte" else make_up.bloodied(part) for part in worn]
        opens = expression.gape + expression.snarl + expression.pout > 0
        skin = [muscles.brows_moved(muscles.lids_moved(part, face, expression), expression)
                for part in (muscles.lips_parted(head, face) if opens else head, *face.eyelashes())]
        worn = [muscles.brows_moved(part, expression) if part.material == "matte" else part
                for part in worn]
        return [*(muscles.mouth_moved(part, face, expression, SKIN_SOFTNESS) for part in skin),
                *(muscles.mouth_moved(part, face, expression, HAIR_SOFTNESS) for part in worn),
                *(muscles.teeth(expression) if opens else [])]
