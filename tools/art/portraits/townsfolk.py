"""The townsfolk sit in the clothes and the pose of their figures."""

from functools import partial

from creatures.townsfolk.catalogue import PEOPLE
from kit.part import place
from kit.space import carry, move, scale, turn
from portraits.sitting import Sitting


def sitting(name: str) -> Sitting:
    """Leaves out the hands and what they hold, which would shade the face."""
    person = PEOPLE[name](True)
    direction = (person.view[0], -1, person.view[1])
    gaze = carry(turn(x=person.bow, y=person.lean).T, direction) * (0.8, 1, 1)
    trunk = [part for part in person.body.parts if "chest" in part.weights]
    life_size = scale(1 / person.body.build.head) @ move(-person.neck()[:3, 3])
    parts = place(trunk + place(person.head.parts(gaze), person.neck()), life_size)
    rise, width = person.framing
    return Sitting(parts, (0, -0.04, rise), direction, width, person.backdrop)


SITTINGS = {name: partial(sitting, name) for name in PEOPLE}
