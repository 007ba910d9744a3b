"""What stands on a village's square and lanes, and in its graveyard."""

import itertools

import numpy as np

from kit.model import Model
from kit.paint import blotch
from kit.palette import BRASS, CLOTH, ROPE, SOOT, WHITE, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, loft, prism, spike, torus, tube
from kit.space import Point, array, bezier, move, scale, turn
from props.finish import Mechanism, refined, still
from props.oddments import PAGE, bell_mark, hoop, skull, writing
from props.stock import (UP, arc, around, brass, iron, patch, rectangle, rod, stone, strap, stud,
                         tiers, timber, upright, wood)

SIDE = (1, 0, 0)
WEATHERED = 0.65
LICHEN = (0.35, 0.5, 0.25)
WATER = (0.04, 0.2, 0.36)
LINEN = rgb("b8a880")
GRAIN = rgb("d8b060")


def _mossy(part: Part) -> Part:
    return blotch(refined(stone(part), 0.35), LICHEN, 4, 0.25)


def _little_roof(width: float, reach: float, ridge: float, courses: int) -> list[Part]:
    """Lapped boards that fall to the front and the back."""
    step = reach / courses
    boards = [timber((-width / 2, -y, ridge - y * 0.75), (width / 2, -y, ridge - y * 0.75),
                     step * 1.45, 0.035, (0, -0.5, 0.85), WEATHERED)
              for y in (np.arange(courses) + 0.5) * step]
    return [*around(boards, 2),
            timber((-width / 2 - 0.05, 0, ridge), (width / 2 + 0.05, 0, ridge), 0.09, 0.09)]


def _well_head() -> list[Part]:
    parts = [lathe([(0.62, 0.03), (0, 0.03)], 10, SOOT * 3)]
    for course, (low, high, outer) in enumerate(((-0.1, 0.27, 0.88), (0.28, 0.54, 0.87),
                                                 (0.55, 0.72, 0.93))):
        section = ((0.6, low), (outer, low), (outer, high - 0.03), (outer - 0.04, high),
                   (0.6, high), (0.6, low))
        block = loft([np.insert(arc(radius, -17.5, 17.5, 3), 2, height, 1)
                      for radius, height in section], WHITE, closed=False)
        parts += [blotch(stone(part), LICHEN, 3, 0.2) for part in around([block], 10, 18 * course)]
    mortar = lathe([(0.83, 0), (0.83, 0.69), (0.62, 0.69), (0.62, 0)], 20, WHITE * 0.2)
    frame = [timber((0.78, 0, 0.6), (0.78, 0, 2.62), 0.13, 0.15),
             timber((0.78, -0.62, 2.16), (0.78, 0.62, 2.16), 0.1, 0.08, SIDE),
             *(timber((0.78, 0, 1.75), (0.78, y, 2.14), 0.08, 0.05, SIDE) for y in (-0.42, 0.42))]
    return [*parts, mortar, *both_sides(frame), *_little_roof(2.1, 0.85, 2.7, 4),
            tube([(0, -0.12, 1.5), (0, -0.12, 0.1)], 0.016, 4, ROPE)]


def well() -> Model:
    """As it opens the water sinks, and the full bucket on its rim is left lying empty."""
    drum = [wood(lathe([(0.075, -0.74), (0.075, 0.74)], 7, WHITE)),
            lathe([(0.11 + 0.02 * (index % 2), 0.04 * index - 0.24) for index in range(13)], 7,
                  ROPE),
            iron(tube([(0, 0, 0.7), (0, 0, 0.98), (0.28, 0, 1), (0.28, 0, 1.22)], 0.022, 4, WHITE))]
    pail = lathe([(0, 0), (0.13, 0), (0.175, 0.3), (0.155, 0.3), (0.12, 0.03), (0, 0.03)], 9, WHITE)
    handle = iron(tube(upright(arc(0.175, 0, 180, 6) + (0, 0.29)), 0.009, 3, WHITE))
    rim = array((0.3, -0.7, 0.72))
    bucket = place([wood(pail, 1.1), hoop(0.146, 0.06, 0.035, 9), hoop(0.174, 0.24, 0.035, 9),
                    handle], move(rim))
    brim = lathe([(0.155, 0.28), (0, 0.28)], 9, WATER).placed(move(rim))
    pool = lathe([(0.63, 0.64), (0.3, 0.64), (0, 0.64)], 12, np.outer((0.6, 1.3, 1), WATER))
    return (Mechanism(_well_head())
            .add("drum", place(drum, move((0, 0, 1.52)) @ turn(y=90)), (0, 0, 1.52),
                 swing=(900, 0, 0))
            .add("bucket", bucket, rim, (-0.05, 0.08, 0.14), (96, 0, -25))
            .add("brim", [brim], slide=(-0.2, 0.5, -1.3))
            .add("pool", [pool], slide=(0, 0, -0.8)).model())


def lamp_post() -> Model:
    """The lantern hangs to the front, with no panes to hide its flame."""
    foot = _mossy(tiers(0.42, 0.42, [(0, -0.2), (0, 0.3), (0.08, 0.42)]))
    curl = bezier([(0, -0.07, 2.55), (0, -0.4, 2.6), (0, -0.15, 2.95), (0, -0.48, 3.08)], 6)
    lantern = [iron(lathe([(0, -0.1), (0.05, -0.04), (0.17, 0), (0, 0.01)], 4, WHITE)).creased(),
               iron(lathe([(0, 0.46), (0.29, 0.44), (0.08, 0.62), (0.02, 0.66), (0.015, 0.8)], 4,
                          WHITE)).creased(),
               *around([rod((0.15, 0, 0), (0.23, 0, 0.45), 0.014, 4)], 4),
               brass(lathe([(0.03, 0), (0.075, 0.07), (0, 0.07)], 6, WHITE))]
    return still([foot, timber((0, 0, 0.4), (0, 0, 3.3), 0.15, 0.15, shade=WEATHERED),
                  iron(spike((0, 0, 3.3), (0, 0, 3.5), 0.12, WHITE)),
                  strap((0, 0.1, 3.1), (0, -0.68, 3.1), 0.05, 0.035, SIDE),
                  iron(tube(curl, 0.016, 4, WHITE)),
                  *place(lantern, move((0, -0.55, 2.3)) @ turn(z=45))], fire=(0, -0.55, 2.38))


def _tray(x: float, colour: Point) -> list[Part]:
    """Heaped with something round, and tilted to the buyer."""
    dice = np.random.default_rng(abs(round(x * 100)))
    heap = [ball((across, back, 0.1 + dice.uniform(0, 0.04)), 0.075,
                 array(colour) * dice.uniform(0.7, 1.2), 6)
            for across, back in itertools.product((-0.15, 0, 0.15), (-0.14, 0, 0.14))]
    return place([wood(box((0, 0, 0.04), (0.52, 0.48, 0.1), WHITE), 1.1), *heap],
                 move((x, -0.45, 1)) @ turn(x=16))


def _awning() -> list[Part]:
    slope = [(-1.05, 2.06), (-1.05, 2.24), (-0.55, 2.42), (0, 2.75), (0.45, 2.5), (0.85, 2.36),
             (0.85, 1.6), (0.82, 0.8)]
    stripes = []
    for index, x in enumerate(np.linspace(-1.2, 1.2, 9)):
        rows = [[(x - 0.06, -1.05, 1.97), (x + 0.06, -1.05, 1.97)],
                *([(x - 0.15, y, z), (x + 0.15, y, z)] for y, z in slope)]
        stripes.append(loft(rows, LINEN if index % 2 else CLOTH * 1.5, closed=False))
    return stripes


def market_stall() -> Model:
    side = [*(timber((1.2, y, -0.1), (1.2, y, 2.32), 0.09, 0.09) for y in (-0.7, 0.75)),
            timber((1.2, -1, 2.2), (1.2, 0.8, 2.3), 0.07, 0.05, SIDE),
            timber((1.2, 0, 2.25), (1.2, 0, 2.72), 0.07, 0.05, SIDE),
            *(timber((1.2, -0.7, z), (1.2, 0.75, z), 0.24, 0.04, SIDE) for z in (0.3, 0.7))]
    counter = [timber((-1.2, -0.72, z), (1.2, -0.72, z), 0.27, 0.04) for z in (0.17, 0.45, 0.73)]
    counter += [timber((-1.32, y, z), (1.32, y, z), width, 0.06, UP, 1.1)
                for y, z, width in ((-0.45, 0.91, 0.75), (0.62, 1.35, 0.3))]
    flask = [(0.05, 0), (0.1, 0.08), (0.08, 0.17), (0.03, 0.22), (0.035, 0.32), (0, 0.32)]
    flasks = [lathe(flask, 6, rgb(code)).placed(move((x, 0.6, 1.38)))
              for x, code in ((-0.9, "8c2820"), (-0.62, "8c2820"), (-0.2, "2c4888"),
                              (0.1, "2c4888"), (0.55, "b08850"), (0.85, "407038"))]
    onions = [ball((x, -0.74, 1.98 - 0.11 * index), 0.06, rgb("d8b070"), 5)
              for x, count in ((-1.02, 5), (1.02, 4)) for index in range(count)]
    return still([*both_sides(side), *counter, *_awning(), *flasks, *onions,
                  *_tray(-0.8, rgb("8c3020")), *_tray(-0.2, rgb("647c38")),
                  *_tray(0.8, rgb("a87434")),
                  *(brass(lathe([(0.13, z), (0.13, z + 0.03), (0, z + 0.03)], 8, WHITE))
                    .placed(move((0.3, -0.5, 0.94))) for z in (0, 0.04))])


def mill_bin() -> Model:
    """As the lid rises, the grain sinks."""
    body = [box((0, 0, 0.2), (1.2, 0.66, 0.04), SOOT * 4)]
    for z in (0.28, 0.52, 0.76):
        body += around([timber((-0.65, -0.37, z), (0.65, -0.37, z), 0.235, 0.04),
                        timber((0.63, -0.37, z), (0.63, 0.37, z), 0.235, 0.04, SIDE)], 2)
    body += both_sides([timber((0.63, y, -0.1), (0.63, y, 0.88), 0.1, 0.1, shade=WEATHERED)
                        for y in (-0.37, 0.37)])
    ear = [patch(upright([(0, z), (0.1, z + 0.05), (0.11, z + 0.11), (0.02, z + 0.07)], -0.395),
                 GRAIN) for z in (0.42, 0.51, 0.6)]
    body += [*both_sides(ear), box((0, -0.39, 0.52), (0.018, 0.012, 0.5), GRAIN)]
    grain = tiers(1.2, 0.68, [(0, 0.74), (0.25, 0.86)]).painted(GRAIN)
    lid = [timber((-0.7, y, 0.91), (0.7, y, 0.91), 0.28, 0.05, UP, 1.1) for y in (-0.29, 0, 0.29)]
    lid += both_sides([strap((0.42, -0.43, 0.94), (0.42, 0.43, 0.94), 0.07, facing=UP)])
    return (Mechanism(body).add("lid", lid, (0, 0.43, 0.9), swing=(-100, 0, 0))
            .add("grain", [grain], slide=(0, 0, -0.6)).model())


def tithe_box() -> Model:
    coffer = wood(tiers(0.5, 0.36, [(0.03, 0.9), (0, 0.94), (0, 1.25), (0.04, 1.29)]), 1.1)
    bands = both_sides([iron(box((0.18, 0, 1.1), (0.05, 0.38, 0.4), WHITE)),
                        *(brass(stud((0.18, -0.19, z))) for z in (0.98, 1.22)),
                        timber((0, 0, 0.6), (0.2, 0, 0.91), 0.06, 0.05)])
    mark = [part.painted(BRASS * 1.6) for part in bell_mark(0.1)]
    return still([_mossy(tiers(0.5, 0.5, [(0, -0.2), (0, 0.14), (0.12, 0.24)])), coffer, *bands,
                  timber((0, 0, 0.2), (0, 0, 0.92), 0.14, 0.14, shade=WEATHERED),
                  timber((0, 0.16, 1.2), (0, 0.16, 1.8), 0.34, 0.05, shade=WEATHERED),
                  brass(box((0, -0.04, 1.29), (0.22, 0.1, 0.02), WHITE)),
                  box((0, -0.04, 1.3), (0.15, 0.025, 0.01), SOOT),
                  *place(mark, move((0, -0.185, 1)) @ scale(0.18)),
                  *place(_little_roof(0.6, 0.3, 1.85, 2), move((0, 0.02, 0)) @ turn(z=90))])


def noticeboard() -> Model:
    parts = [*both_sides([timber((0.75, 0, -0.2), (0.75, 0, 2.25), 0.12, 0.12, shade=WEATHERED)]),
             *(timber((-0.75, 0, z), (0.75, 0, z), 0.245, 0.04) for z in (1.1, 1.35, 1.6, 1.85))]
    for x, z, lean, lines in ((-0.43, 1.85, 4, 7), (0.02, 1.72, -5, 9), (0.45, 1.88, 3, 5)):
        sheet = patch(upright(rectangle(-0.18, -0.1 - lines * 0.055, 0.18, 0.03), 0), PAGE * 1.3)
        parts += place([sheet, stud((0, 0, 0), radius=0.016),
                        *place(writing(0.28, lines, 0.055), move((0, -0.005, -0.05)))],
                       move((x, -0.045, z)) @ turn(y=lean))
    return still([*parts, *_little_roof(1.9, 0.4, 2.35, 2)])


def rail_fence() -> Model:
    """One 3 m length. Its posts go deep, to stand on a slope."""
    posts = [timber((x, 0, -0.4), (x + lean, 0, 1.15), 0.13, 0.12, shade=WEATHERED)
             for x, lean in ((-1.42, 0.02), (0, -0.03), (1.42, 0.01))]
    return still([*posts, *(timber((-1.55, -0.07, z), (1.55, -0.07, z + tilt), 0.13, 0.045)
                            for z, tilt in ((0.45, 0.04), (0.92, -0.04)))])


def graveyard_gate() -> Model:
    """Two iron leaves that fill 3 m between stone piers."""
    pier = _mossy(tiers(0.56, 0.56, [(0, -0.3), (0, 0.35), (0.06, 0.4), (0.06, 2), (-0.04, 2.1),
                                     (-0.04, 2.2), (0.2, 2.36)]))
    finial = stone(ball((0, 0, 2.5), 0.18, WHITE))
    leaf = [strap((0.02, 0, z), (1.5, 0, z), 0.05, 0.03) for z in (0.2, 1, 1.55)]
    for x in np.linspace(0.04, 1.42, 8):
        top = 1.95 + 0.25 * np.cos(x * 2.1)
        leaf += [rod((x, 0, 0.08), (x, 0, top), 0.018, 4),
                 iron(spike((x, 0, top), (x, 0, top + 0.17), 0.045, WHITE))]
    leaf.append(brass(torus(0.2, 0.022, WHITE, 10, 3).placed(move((0.24, -0.02, 1.27))
                                                             @ turn(x=90))))
    return (Mechanism(both_sides(place([pier, finial], move((1.75, 0, 0)))))
            .add("right", leaf, (1.48, 0, 0), swing=(0, 0, -95))
            .add("left", [part.mirrored() for part in leaf], (-1.48, 0, 0), swing=(0, 0, 95))
            .model())


def gravestone() -> Model:
    """A shouldered slab under a skull, with a kerb round its plot."""
    outline = [(-0.4, -0.2), (0.4, -0.2), (0.4, 0.92), (0.3, 0.95),
               *(arc(0.27, 10, 170, 6) + (0, 0.95)), (-0.3, 0.95), (-0.4, 0.92)]
    slab = [_mossy(prism(outline, 0.15, WHITE)),
            *place(skull(), move((0, -0.05, 0.86)) @ scale((1.1, 0.7, 1.1))),
            *place(writing(0.54, 5, 0.09), move((0, -0.08, 0.76)))]
    kerb = [*both_sides([box((0.42, -0.85, 0), (0.11, 1.5, 0.26), WHITE)]),
            box((0, -1.62, 0), (0.95, 0.11, 0.28), WHITE)]
    plot = box((0, -0.85, -0.02), (0.76, 1.5, 0.16), WHITE).made_of("earth")
    return still([*place(slab, turn(x=5, y=-3)), *map(_mossy, kerb), plot])


def gravestone_obelisk() -> Model:
    plinth = tiers(0.8, 0.8, [(0, -0.2), (0, 0.16), (0.11, 0.2), (0.11, 0.72), (0.05, 0.78),
                              (0.05, 0.86), (0.18, 0.9)])
    needle = tiers(0.42, 0.42, [(0, 0.88), (0.08, 1.95), (0.195, 2.2)], 0.01)
    mark = [stone(part, 0.35) for part in bell_mark(0.15)]
    return still(place([_mossy(plinth), _mossy(needle),
                        *place(writing(0.42, 4, 0.09), move((0, -0.295, 0.65))),
                        *place(mark, move((0, -0.18, 1.25)) @ scale(0.22))], turn(x=-2, y=3)))
