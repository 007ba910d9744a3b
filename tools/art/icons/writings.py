"""A scroll for each school of magic, and a book in three bindings, from plain to rich."""

from functools import partial

from icons.fittings import (DULL_STEEL, GOLD, PARCHMENT, TIMBER, emblem, gem, glow, hoop, metal,
                            star, studs, wire)
from icons.icon import Icon
from icons.relief import ground, pillow, rounded
from kit.paint import mottle
from kit.part import Part, both_sides, place
from kit.shapes import box
from kit.space import array, scale, turn
from props.stock import arc

#: Each school's colour and sign.
SCHOOLS = {
    "flame": (array((1, 0.16, 0.02)), rounded(
        [(0, -1), (0.8, -0.6), (0.55, 0.5), (0.55, 0.5), (0.3, 0.1), (0, 1.1), (0, 1.1),
         (-0.35, 0), (-0.6, 0.35), (-0.6, 0.35), (-0.8, -0.6)])),
    "frost": (array((0.15, 0.75, 0.95)), star(1.05, 6, 0.3)),
    "storm": (array((0.22, 0.26, 1)), array(
        [(0.5, 1.05), (-0.6, -0.15), (-0.05, -0.15), (-0.45, -1.05), (0.6, 0.25), (0.08, 0.25)])),
    "grace": (array((1, 0.72, 0.16)), star(1, 12, 0.62)),
    "gloom": (array((0.5, 0.05, 0.7)), array(
        [*arc(0.95, 55, 305, 16), *arc(0.78, 275, 85, 12) + (0.45, 0)])),
}


def book(school: str, binding: int) -> list[Part]:
    colour, sign = SCHOOLS[school]
    cover = colour * 0.22 + 0.008
    trim = GOLD if binding == 3 else DULL_STEEL * 1.5
    half = 0.08 + 0.07 * binding
    parts = [*(box((0, y, 0), (1.4, 0.07, 1.8), cover, 0.025) for y in (-half, half)),
             box((0, 0, 0), (1.3, 2 * half, 1.68), PARCHMENT * 1.2),
             box((-0.68, 0, 0), (0.14, 2 * half + 0.1, 1.8), cover * 0.6, 0.04),
             glow(emblem(sign * 0.42, (0.03, -half - 0.05, 0), colour * 0.8 + 0.06))]
    if binding > 1:
        corner = ground([(0.72, 0.92), (0.32, 0.92), (0.72, 0.52)], trim, 0.05, -half - 0.05)
        parts += both_sides([corner, corner.placed(scale((1, 1, -1)))])
        parts.append(metal(box((0.68, 0, 0), (0.2, 2 * half + 0.14, 0.24), trim, 0.03)))
    if binding > 2:
        parts.append(hoop((0.03, -half - 0.05, 0), 0.53, 0.04, GOLD))
        parts += [gem((0.03, -half - 0.05, z), 0.1, colour) for z in (-0.72, 0.72)]
    return place(parts, turn(x=10) @ turn(z=-22))


def scroll(school: str) -> list[Part]:
    colour, sign = SCHOOLS[school]
    sheet = pillow([(-0.58, -0.7), (0.58, -0.7), (0.52, 0), (0.58, 0.7), (-0.58, 0.7), (-0.52, 0)],
                   PARCHMENT, 0.03)
    rolls = [part for z in (-0.72, 0.72) for part in (
        wire([(-0.62, z), (0.62, z)], 0.15, PARCHMENT * 0.85, -0.05),
        wire([(-0.75, z), (0.75, z)], 0.06, TIMBER, -0.05),
        *studs([(-0.76, z), (0.76, z)], -0.05, 0.1, colour * 0.7))]
    return [mottle(sheet, 3, 0.3), *rolls, emblem(sign * 0.5, (0, -0.04, 0), colour * 0.04),
            emblem(sign * 0.42, (0, -0.06, 0), colour * 0.55)]


ICONS = {
    **{f"book-{school}-{binding}": Icon(partial(book, school, binding), 6)
       for school in SCHOOLS for binding in (1, 2, 3)},
    **{f"scroll-{school}": Icon(partial(scroll, school), 12) for school in SCHOOLS},
}
