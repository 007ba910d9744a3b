"""The furnishings of the bell's order, and the bell itself."""

import numpy as np

from kit.model import Model
from kit.paint import blotch, mottle
from kit.palette import BRASS, BRONZE, CLOTH, IRON, LEATHER, SOOT, VERDIGRIS, WHITE
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, loft, prism, torus
from kit.space import Array, array, mix, move, scale, turn
from props.finish import Mechanism, refined, still
from props.oddments import BELL_PROFILE, PAGE, bell_mark, candle_group, pebble, writing
from props.stock import UP, around, brass, patch, rod, stone, strap, tablet, tiers, timber, wood

VELVET = CLOTH * 1.5
GOLD_THREAD = BRASS
#: Shares of a cloth's width. The pairs that lie close together edge its gold borders.
WARP = array([-1, -0.88, -0.87, -0.76, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 0.76, 0.87, 0.88, 1])


def _bordered_cloth(rows: Array) -> Part:
    """From rows of points, one for each thread of WARP."""
    colours = mix(VELVET, GOLD_THREAD, (abs(abs(WARP) - 0.815) < 0.06)[:, None])
    return loft(rows, np.tile(colours, (len(rows), 1, 1)), closed=False)


def banner() -> Model:
    def folded(part: Part) -> Part:
        x, y, z = part.points.T
        folds = np.sin(x * 15 + z * 0.8) * (3.2 - z) / 2.2
        shade = (0.85 - 0.45 * folds) * np.interp(z, (1, 1.9), (0.55, 1))
        return part.shaped(np.stack([x, y - 0.07 + folds * 0.04, z], 1)).painted(
            part.colours * shade[:, None])

    hem = 1 + abs(WARP) * 0.38 + 0.07 * np.sin(WARP * 23) * (abs(WARP) < 0.7)
    cloth = _bordered_cloth(array([np.stack([WARP * 0.46, WARP * 0, mix(hem, 2.93, share)], 1)
                                   for share in np.linspace(0, 1, 6)]))
    mark = [refined(part.painted(GOLD_THREAD), 0.15) for part in
            place(bell_mark(0), move((0, -0.024, 1.95)) @ scale(0.52))]
    ends = both_sides([brass(ball((0.5, -0.07, 2.95), 0.04, WHITE, 6)),
                       rod((0.4, 0, 2.99), (0.4, -0.08, 2.95), 0.012)])
    return still([*map(folded, [cloth, *mark]), *ends,
                  rod((-0.5, -0.07, 2.95), (0.5, -0.07, 2.95), 0.024)], None)


def altar() -> Model:
    body = stone(tiers(2, 1, [(0, 0), (0, 0.1), (0.03, 0.12), (0.2, 0.14), (0.2, 0.8)]), 0.75)
    top = stone(tiers(2, 1, [(0.1, 0.78), (0, 0.86), (0, 0.96), (0.025, 0.985), (0.15, 0.985)]))
    column = stone(lathe([(0.1, 0.12), (0.1, 0.18), (0.06, 0.22), (0.06, 0.68), (0.1, 0.78)], 6,
                         WHITE))
    drape = array([(0, -0.52, 0.3), (0, -0.515, 0.65), (0, -0.51, 0.97), (0, -0.47, 0.997),
                   (0, 0, 0.997), (0, 0.47, 0.997), (0, 0.51, 0.97), (0, 0.515, 0.6)])
    threads = drape[:, None] + WARP[:, None] * (0.42, 0, 0)
    threads[0, :, 2] += 0.1 * abs(WARP)
    cloth = _bordered_cloth(threads)
    mark = [part.painted(GOLD_THREAD) for part in
            place(bell_mark(0.01), move((0, -0.526, 0.5)) @ scale(0.34))]
    holder = brass(lathe([(0.08, 0), (0.02, 0.04), (0.03, 0.1), (0.015, 0.16), (0.06, 0.2)], 6,
                         WHITE))
    sticks, wicks = candle_group([((-0.72, 0.15, 1.18), 0.2), ((0.72, 0.15, 1.18), 0.24),
                                  ((-0.56, -0.2, 0.985), 0.12), ((0.84, -0.22, 0.985), 0.1)])
    bowl = brass(lathe([(0.06, 1), (0.15, 1.07), (0.135, 1.07), (0, 1.02)], 8, WHITE))
    return still([body, top, cloth, *mark, *sticks, bowl,
                  *both_sides([holder.placed(move((0.72, 0.15, 0.985))),
                               *(column.placed(move((0.84, y, 0))) for y in (-0.34, 0.34))])],
                 wicks=wicks)


def keycard_stand() -> Model:
    """Stands on an altar, inside which the card hides once it is taken."""
    lean = move((0, -0.03, 0.12)) @ turn(x=-18)
    foot = brass(lathe([(0.13, 0), (0.12, 0.025), (0.03, 0.05), (0.025, 0.11)], 8, WHITE))
    rest = [strap((-0.14, -0.01, 0), (0.14, -0.01, 0), 0.025, 0.06),
            *both_sides([strap((0.02, 0.02, 0), (0.09, 0.02, 0.2), 0.02)])]
    plate = tablet([(-0.12, 0.01), (0.12, 0.01), (0.12, 0.31), (0.07, 0.37), (-0.12, 0.37)], 0.024,
                   0.01)
    holes = [box((0.05 * column - 0.075, 0, 0.055 + 0.045 * row), (0.024, 0.028, 0.028), SOOT)
             for row, punched in enumerate(((0, 1, 3), (1, 2), (0, 2, 3))) for column in punched]
    mark = [part.painted(BRONZE * 0.12) for part in
            place(bell_mark(0.22), move((0, 0, 0.2)) @ scale(0.13))]
    card = [part.made_of("glow") for part in
            (plate.painted(plate.colours * (0.5, 0.21, 0.035)), *holes, *mark)]
    return Mechanism([foot, *place(rest, lean)]).add(
        "card", place(card, lean), slide=(0, 0.2, -0.7)).model()


def pew() -> Model:
    end = [(-0.28, 0), (-0.14, 0), (-0.06, 0.1), (0.06, 0.1), (0.14, 0), (0.28, 0), (0.25, 0.45),
           (0.3, 0.82), (0.24, 0.9), (0.16, 0.84), (0.08, 0.66), (-0.22, 0.62), (-0.3, 0.56),
           (-0.24, 0.46)]
    side = wood(prism(end, 0.07, WHITE), 0.75).placed(move((1.065, 0, 0)) @ turn(z=90))
    seat = [timber((-1.04, y, 0.43), (1.04, y, 0.43), 0.2, 0.06, UP, 1) for y in (-0.13, 0.08)]
    back = [timber((-1.04, y, z), (1.04, y, z), width, 0.045, (0, -1, 0.15))
            for y, z, width in ((0.2, 0.58, 0.14), (0.23, 0.75, 0.17))]
    return still([*both_sides([side]), *seat, *back,
                  timber((-1.12, 0, 0.2), (1.12, 0, 0.2), 0.08, 0.04, shade=0.6)])


def lectern() -> Model:
    post = wood(lathe([(0.25, 0), (0.25, 0.05), (0.12, 0.1), (0.05, 0.2), (0.085, 0.32),
                       (0.05, 0.5), (0.04, 0.8), (0.07, 0.85), (0.045, 0.9), (0.12, 1.02)],
                      8, WHITE))
    leaf = loft([[(x, y, z) for x, y in ((0, -0.03), (0.04, -0.068), (0.24, -0.068), (0.26, -0.03))]
                 for z in (-0.17, 0.17)], PAGE, closed=False)
    page = [leaf, *place(writing(0.17, 8, 0.035), move((0.14, -0.071, 0.135))),
            patch([(0, -0.03, -0.17), (0.26, -0.03, -0.17), (0.24, -0.068, -0.17),
                   (0.04, -0.068, -0.17)], PAGE * 0.6)]
    desk = [timber((-0.3, 0, 0), (0.3, 0, 0), 0.44, 0.035), *both_sides(page),
            timber((-0.3, -0.035, -0.21), (0.3, -0.035, -0.21), 0.03, 0.06),
            box((0, -0.025, 0), (0.55, 0.015, 0.37), LEATHER),
            box((0.01, -0.072, -0.1), (0.022, 0.003, 0.4), VELVET * 1.5)]
    return still([post, *place(desk, move((0, 0, 1.06)) @ turn(x=-55))])


def railing() -> Model:
    baluster = lathe([(0.075, 0.12), (0.04, 0.19), (0.085, 0.34), (0.04, 0.62), (0.04, 0.76),
                      (0.075, 0.87)], 6, WHITE)
    parts = [tiers(1.5, 0.2, [(0, 0), (0, 0.1), (0.025, 0.13)], 0.005),
             tiers(1.5, 0.2, [(0.03, 0.86), (0, 0.9), (0, 0.97), (0.03, 1)], 0.005),
             *(baluster.placed(move((x, 0, 0))) for x in np.linspace(-0.6, 0.6, 5))]
    return still([stone(part).creased(65) for part in parts])


def _split_bell() -> list[Part]:
    """The body parts along a jagged seam at the front, and light shows in the gap."""
    radii, heights = (array(BELL_PROFILE) * (2.16, 1.85)).T
    bands = array([0.13, 0.4, 1.3, 1.52])
    levels = np.sort([*heights, 0.75, 1.1, *bands - 0.035, *bands, *bands + 0.035])
    shares = np.linspace(0, 1, 21)
    rings, colours = [], []
    for level in levels:
        seam = np.interp(level, (0, 0.28, 0.55, 0.75, 0.92, 1.1, 1.4),
                         (0.1, -0.04, 0.13, -0.1, 0.06, -0.13, 0))
        gap = 0.085 * max(1 - level / 1.45, 0)
        angles = mix(gap, 2 * np.pi - gap, shares) + seam * abs(2 * shares - 1)**4 - np.pi / 2
        radius = np.interp(level, heights, radii) + 0.028 * (level in bands)
        rings.append(np.stack([np.cos(angles), np.sin(angles), 0 * angles], 1) * radius
                     + (0, 0, level))
        colours.append(BRASS * 1.4 if level in bands else mix(BRONZE, IRON, 0.3) * 1.15)
    body = blotch(mottle(loft(rings, colours, closed=False), 2), VERDIGRIS * 0.9, (3, 3, 0.8), 0.3)
    edges = array(rings)[levels < 1.45][:, [-1, 0, 0]]
    edges[:, 1] = edges[:, [0, 2]].mean(1) * (0.95, 0.95, 1)
    shades = np.tile([(0.02, 0.2, 0.7), (0.6, 0.95, 1), (0.02, 0.2, 0.7)], (len(edges), 1, 1))
    return [body.made_of("metal"), loft(edges, shades, closed=False).made_of("glow")]


def bell() -> Model:
    loop = torus(0.17, 0.06, WHITE, 8).placed(move((0.17, 0, 1.95)) @ turn(x=90))
    crown = lathe([(0.22, 1.8), (0.1, 1.9), (0.1, 2.12), (0, 2.17)], 8, WHITE)
    mark = place(map(brass, bell_mark(0.3)), move((0, -0.62, 1.34)) @ scale(0.13))
    parts = [*_split_bell(), brass(crown), *around([brass(loop)], 4, 45), *around(mark, 5, 36)]
    dice = np.random.default_rng(4)
    wreckage = [stone(pebble((1.02 * np.cos(angle), 1.02 * np.sin(angle), 0.05),
                             dice.uniform(0.08, 0.17, 3), dice)).creased()
                for angle in dice.uniform(-1.2, 4.2, 9)]
    return still([*place(parts, move((-0.08, 0, 0.08)) @ turn(y=7)), *wreckage,
                  timber((-0.95, -0.75, 0.09), (-0.8, 0.85, 0.09), 0.22, 0.2, UP, 0.6)])
