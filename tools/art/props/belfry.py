"""The timber that the bells hung from. It keeps to the walls and above a giant's reach."""

import itertools

import numpy as np

from kit.model import Model
from kit.palette import ROPE, STEEL, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import ball, chain, lathe, spike, tube
from kit.space import Point, array, bezier, length, mix, move, scale, turn
from props.chapel import VELVET
from props.finish import still
from props.oddments import BELL_PROFILE
from props.stock import arc, brass, iron, strap, stud, timber, upright, wood

OAK = 0.5
SIDE = (1, 0, 0)
LINK = 0.24


def _chain(start: Point, end: Point, sag: float = 0) -> list[Part]:
    middle = mix(start, end, 0.5) - (0, 0, 2 * sag)
    count = int((length(array(end) - start) + sag) / LINK) + 1
    return chain(bezier([start, middle, end], count), 0.028, STEEL * 0.8)


def _pull(top: Point, foot: float) -> list[Part]:
    """A bell rope, with its woollen grip."""
    x, y, _ = top
    grip = [(x, y, foot + height) for height in (0.4, 0.5, 1, 1.1)]
    return [tube(np.linspace(top, (x, y, foot), 6), 0.028, 5, ROPE),
            tube(grip, (0.03, 0.065, 0.065, 0.03), 6, VELVET * 2)]


def _snapped(start: Point, end: Point, girth: float) -> list[Part]:
    """A beam whose far end is splinters."""
    dice = np.random.default_rng(7)
    along = (array(end) - start) / length(array(end) - start)
    roots = end + dice.uniform(-0.3, 0.3, (8, 3)) * girth - along * 0.15
    return [timber(start, end, girth, girth, shade=OAK),
            *(wood(spike(root, root + along * dice.uniform(0.4, 0.85), girth * 0.25, WHITE), 2)
              for root in roots)]


def _wheel(radius: float, degrees: int) -> list[Part]:
    """So many degrees of a bell wheel, about the y axis."""
    rim = upright(arc(radius, 0, degrees, degrees // 20 + 1))
    return [*(timber(start, end, 0.17, 0.14, shade=1.2) for start, end in itertools.pairwise(rim)),
            *(timber((0, 0, 0), end, 0.1, 0.08, shade=1.2) for end in rim[1::3]),
            brass(ball((0, 0, 0), (0.22, 0.14, 0.22), WHITE))]


def _trestle() -> list[Part]:
    """Two posts against a wall, with brackets that carry a headstock 1.2 m out at 5.2 m."""
    post = [timber((2.05, -0.2, 0), (2.05, -0.2, 6.3), 0.52, 0.42, shade=OAK),
            timber((2.05, 0, 4.75), (2.05, -1.7, 4.75), 0.42, 0.42, SIDE, OAK),
            timber((2.05, -0.3, 3.2), (2.05, -1.4, 4.7), 0.28, 0.28, SIDE, OAK),
            timber((2.05, -0.2, 4.1), (0, -0.2, 6.6), 0.3, 0.26, shade=OAK)]
    for z in (0.5, 2.6, 3.85):
        post += [strap((1.77, -0.23, z), (2.33, -0.23, z), 0.16, 0.44),
                 *(stud((x, -0.45, z), radius=0.045) for x in (1.9, 2.2))]
    tie = timber((-2.6, -0.18, 3.85), (2.6, -0.18, 3.85), 0.46, 0.36, shade=OAK)
    return [*both_sides(post), tie]


def bell_frame() -> Model:
    """The great bell was torn from this. A gate 3 m wide fits under it."""
    return still([*_trestle(), *_snapped((-2.6, -1.2, 5.3), (-0.5, -1.2, 4.95), 0.58),
                  *_snapped((2.5, -1.2, 5.45), (0.85, -1.2, 4.35), 0.58),
                  *place(_wheel(1.3, 280), move((-1.15, -1.6, 5.05)) @ turn(y=-20)),
                  *_chain((-0.6, -1.2, 4.7), (-0.6, -1.2, 3.3)),
                  *_chain((1.1, -1.4, 4.3), (2.05, -0.5, 2.6), 0.5),
                  *_chain((2.05, -1.6, 4.6), (2.05, -1.6, 2.2)),
                  *_pull((-2.42, -1.6, 5), 1.9)], None)


def _hung_bell(top: Point, width: float) -> list[Part]:
    parts = [brass(lathe([*BELL_PROFILE, (0.07, 1.15)], 12, WHITE)),
             iron(ball((0, 0, -0.03), 0.09, WHITE, 6))]
    return place(parts, move(top) @ scale(width) @ move((0, 0, -1.1)))


def peal_frame() -> Model:
    """Three lesser bells, still hung."""
    parts = [*_trestle(), timber((-2.5, -1.2, 5.2), (2.5, -1.2, 5.2), 0.5, 0.5, shade=OAK)]
    for x, width in ((-1.25, 0.95), (0, 1.35), (1.25, 0.8)):
        parts += [*_hung_bell((x, -1.2, 4.95), width),
                  *_pull((x + 0.5, -0.5, 5.2), 1.6 - width / 2)]
    return still(parts, None)


def bell_beam() -> Model:
    """Ties two pillars 6 m apart, and carries a bell and swags of chain."""
    brace = timber((2.75, 0, 3), (1.6, 0, 4.5), 0.26, 0.26, shade=OAK)
    return still([timber((-3, 0, 4.6), (3, 0, 4.6), 0.48, 0.42, shade=OAK), *both_sides([brace]),
                  timber((0, 0, 4.8), (0, 0, 7.2), 0.3, 0.3, shade=OAK),
                  *_hung_bell((0.7, 0, 4.4), 0.7), *_pull((2.2, -0.24, 4.6), 2),
                  *_chain((-2.6, -0.25, 4.4), (0, -0.25, 4.4), 0.6),
                  *_chain((-2.1, 0.2, 4.4), (-2.1, 0.2, 2.5))], None)
