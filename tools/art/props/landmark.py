"""The stopped clock tower at its full size. Seen mostly from afar, it is never refined."""

from kit.model import Model
from kit.paint import mottle, tint
from kit.palette import SOOT, VERDIGRIS, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import ball, lathe, loft, prism
from kit.space import Point, Points, array, move, ramp, turn
from props.stock import OLD_BRASS, arc, around, patch, rectangle, upright

DIAL_HEIGHT = 35.5
DIAL_RADIUS = 4.4
CLOCK_STAGE = 6.0
#: Pale against the unlit glass by day, and a shadow on it at night.
GILT = array((0.95, 0.72, 0.3))
LAMPLIGHT = array((1, 0.42, 0.08))
#: Half the width, and the height, of each turn in the walls from the footings to the parapet.
WALLS = ((7, -3), (7, 4), (7, 7.5), (5.7, 9.5), (5.6, 14), (5.5, 18.5), (5.9, 18.9), (5.9, 19.4),
         (5.3, 20), (5.2, 24.5), (5.2, 29), (CLOCK_STAGE, 30.3), (CLOCK_STAGE, 35.5),
         (CLOCK_STAGE, 40.6), (6.6, 41.2), (6.6, 42.2), (4.2, 42.2), (4.2, 47))


def _square(profile: Points, colour: Point = WHITE) -> Part:
    """Like a lathed shape on a square plan, from (half width, height) pairs."""
    return lathe(array(profile) * (2**0.5, 1), 4, colour).placed(turn(z=45)).creased()


def _masonry(part: Part, texture: str = "tower-stone") -> Part:
    """Greened and darkened toward the ground."""
    return tint(mottle(part, 0.2, 0.25), (0.5, 0.58, 0.45),
                0.7 * ramp(12, -2, part.points[:, 2])).made_of(texture)


def _dial() -> list[Part]:
    """About the origin, with its hands at a minute to six."""
    def ring(steps: Points, colours: Points | Point) -> Part:
        return loft([upright(arc(DIAL_RADIUS * share, 0, 360, 21), y) for share, y in steps],
                    colours, closed=False)

    glass = ring([(1, -0.2), (0.6, -0.2), (0, -0.2)],
                 [(0.6, 0.3, 0.08), (0.85, 0.6, 0.25), (1, 0.82, 0.48)]).made_of("glow")
    parts = [glass, ring([(1.16, 0), (1.08, -0.6), (0.98, -0.2)], OLD_BRASS).made_of("metal")]
    for hour in range(12):
        half = 0.12 if hour % 3 else 0.26
        parts.append(patch(upright(rectangle(-half, 3.15, half, 4.05), -0.35), GILT)
                     .placed(turn(y=30 * hour)))
    for reach, width, degrees in ((4.0, 0.2, 354), (2.8, 0.3, 179.5)):
        side = array([(width, -0.3), (width * 0.7, reach * 0.55), (width * 2.1, reach * 0.65)])
        outline = [(0, reach * 0.6), *(side * (-1, 1))[1::-1], *side, (0, reach),
                   side[2] * (-1, 1), side[1] * (-1, 1)]
        parts.append(patch(upright(outline, -0.5), GILT).placed(turn(y=degrees)))
    return [*parts, patch(upright(arc(0.55, 0, 315, 8), -0.6), GILT)]


def _lancet(x: float, wall: float, sill: float, size: Point, lit: bool = False) -> list[Part]:
    outline = array([(-0.5, 0), (0.5, 0), (0.5, 0.72), (0, 1), (-0.5, 0.72)]) * size
    opening = upright(outline + (x, sill), -wall - 0.12)
    middle = opening.mean(0)
    frame = middle + (opening - middle) * (1 + 0.8 / size[0], 1, 1 + 0.9 / size[1])
    pane = patch(opening, LAMPLIGHT * 0.35).made_of("glow") if lit else patch(opening, SOOT)
    return [pane, loft([frame + (0, 0.3, 0), frame - (0, 0.25, 0), opening], WHITE)
            .made_of("carved").creased()]


def _corner() -> list[Part]:
    """A stepped buttress that ends in a pinnacle."""
    buttress = _square([(1.5, -3), (1.5, 11), (1.15, 12.5), (1.15, 21), (0.8, 22.5), (0.8, 30),
                        (1.0, 31), (1.0, 43.5), (1.25, 43.8), (1.25, 44.3)])
    cap = _square([(1.25, 44.3), (0.7, 45), (0, 49)], VERDIGRIS)
    return place([_masonry(buttress, "trim"), cap], move((5.6, 5.6, 0)))


def great_tower() -> Model:
    """Its foot is bare, so that a `way-door` can stand against any side, 7 m from the middle."""
    gable = prism([(-3, 47), (3, 47), (0, 49.8)], 2.5, WHITE).placed(move((0, -3.3, 0)))
    face = [*place(_dial(), move((0, -CLOCK_STAGE, DIAL_HEIGHT))), _masonry(gable, "trim"),
            *_lancet(0, 5.65, 11.5, (1.5, 5), lit=True),
            *both_sides([*_lancet(1.7, 5.3, 22, (1.1, 5)), *_lancet(1.5, 4.2, 42.8, (1.6, 3.6))])]
    spire = _square([(4.2, 46.6), (4.8, 47), (2.6, 49), (1.1, 52), (0.12, 54.4)], VERDIGRIS)
    finial = ball((0, 0, 54.5), 0.5, OLD_BRASS, 6).made_of("metal")
    return Model([_masonry(_square(WALLS)), mottle(spire, 0.5), finial,
                  *around([*face, *_corner()], 4)])
