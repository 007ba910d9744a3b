"""The foundry's hammer and the tower's pendulum."""

import numpy as np

from kit.model import Model
from kit.palette import STEEL, WHITE
from kit.part import place
from kit.shapes import box, lathe, tube
from kit.space import move, scale
from props.finish import Mechanism, still
from props.stock import boss, brass, gear, iron, tiers


def trip_hammer() -> Model:
    """Hangs from a ceiling 6 m up, over a plate 2.3 m square. Its clip lets it fall."""
    plate = iron(tiers(2.3, 2.3, [(0, 0), (0.03, 0.04), (0.15, 0.04), (0.17, 0.02)]))
    sleeve = [iron(lathe([(0.3, 4.6), (0.5, 4.7), (0.5, 6)], 8, WHITE)),
              brass(lathe([(0.5, 4.75), (0.57, 4.8), (0.57, 4.95), (0.5, 5)], 8, WHITE))]
    head = [iron(tiers(1.9, 1.9, [(0.12, 3), (0, 3.12), (0, 3.9), (0.3, 4.2), (0.7, 4.3)])),
            box((0, 0, 3), (1.6, 1.6, 0.04), (0.6, 0.07, 0.005)).made_of("glow"),
            brass(box((0, 0, 3.5), (1.98, 1.98, 0.2), WHITE)),
            tube([(0, 0, 4.2), (0, 0, 7.8)], 0.22, 8, STEEL).made_of("metal")]
    return Mechanism([plate, *sleeve], None).add("head", head, slide=(0, 0, -2.92)).model()


def pendulum() -> Model:
    """Stopped at the top of its swing. Its origin is its pivot."""
    end = np.array((3.4, 0, -5.6))
    rods = [brass(tube([(x, 0, 0), end + (x, 0, 0)], 0.06, 6, WHITE)) for x in (-0.2, 0, 0.2)]
    profile = [(1.25, 0), (1.1, 0.12), (0.9, 0.14), (0.5, 0.27), (0, 0.3)]
    cheek = brass(boss(profile, tuple(end), 20))
    hub = place(gear(0.8, 18, 0.2, 6), move((0, 0, 0)))
    return still([*rods, cheek, cheek.placed(scale((1, -1, 1))), *hub], None)
