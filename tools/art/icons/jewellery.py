"""Amulets on their cords, and rings with the stone upwards."""

import numpy as np

from icons.fittings import (BLUE, COPPER, DARK_IRON, DULL_STEEL, GOLD, GREEN, HIDE, ICE, RED,
                            SILVER, artefact, bent, disc, gem, gloss, glow, gold, hoop, metal,
                            named, star, studs, wire)
from icons.relief import ground, pillow, rounded, symmetric
from icons.shields import the_dial
from icons.wonders import skull
from kit.palette import BONE, SOOT
from kit.part import Part, both_sides, place
from kit.shapes import ball, box
from kit.space import Point, bezier, move, scale, turn
from props.oddments import bell_mark
from props.stock import arc

LOOP = bezier([(0, 0.1), (1.7, 1.25), (-1.7, 1.25), (0, 0.1)], 30)


def _beads(colour: Point) -> list[Part]:
    return [metal(wire(LOOP, 0.025, colour)), *studs(LOOP, 0, 0.045, colour)]


def _shank(colour: Point, thickness: float = 0.1) -> Part:
    return hoop((0, 0, 0), 0.55, thickness, colour).placed(turn(z=28) @ scale((1, 1.7, 1)))


def _set_stone(colour: Point, size: float, mount: Point) -> list[Part]:
    return [_shank(mount), gem((0, -0.1, 0.72), (size, size, size * 0.9), colour),
            *studs([(-size, 0.62), (size, 0.62), (0, 0.5)], -0.2, 0.085, mount)]


def pilgrims_badge() -> list[Part]:
    bell = [metal(part.painted(DULL_STEEL * 1.5)) for part in bell_mark(0.15)]
    return [wire(LOOP, 0.035, RED), *place(bell, move((0, 0, -0.85)) @ turn(z=-22))]


def rat_tooth_charm() -> list[Part]:
    teeth = [bent([(x, 0.12 + abs(x) * 0.7), (x * 1.9, -0.25), (x * 1.5 + 0.1, abs(x) - 0.8)], 0.12,
                  0.01, BONE * 1.2) for x in (-0.28, 0, 0.28)]
    return [wire(LOOP, 0.04, HIDE), *teeth, *studs([(-0.14, 0.2), (0.14, 0.2)], -0.05, 0.08, RED)]


def amber_pendant() -> list[Part]:
    drop = rounded(symmetric([(0, -0.95), (0.55, -0.65), (0.1, 0.15)]))
    return [*_beads(GOLD), gloss(pillow(drop, (0.95, 0.35, 0.01), 0.25)),
            ball((0, -0.24, -0.5), (0.06, 0.03, 0.12), SOOT),
            *studs([(0, 0.08)], -0.05, 0.13, GOLD)]


def mourning_locket() -> list[Part]:
    heart = rounded(symmetric([(0, -0.95), (0.62, -0.25), (0.35, 0.2), (0, -0.05)]))
    return [*_beads(SILVER), metal(pillow(heart, SILVER, 0.2)),
            gloss(pillow(heart * 0.6 + (0, -0.14), (0.03, 0.02, 0.06), 0.1, -0.17))]


def assayers_loupe() -> list[Part]:
    return [wire(LOOP, 0.03, BLUE), hoop((0, 0, -0.42), 0.48, 0.085, GOLD),
            gloss(pillow(disc(0.46, 0, -0.42), (0.25, 0.45, 0.55), 0.12)),
            glow(wire(arc(0.3, 100, 170, 6) - (0, 0.42), 0.03, (0.9, 0.9, 0.9), -0.14))]


def sunburst_medal() -> list[Part]:
    return [*_beads(GOLD), ground(star(0.66, 10, 0.55) - (0, 0.4), GOLD),
            gem((0, -0.16, -0.4), 0.22, RED)]


def stopped_watch() -> list[Part]:
    crack = [(0.1, -0.1), (0.3, -0.3), (0.25, -0.5), (0.5, -0.7)]
    return [*_beads(GOLD), *place(the_dial(), move((0, -0.1, -0.45)) @ scale(0.68)),
            glow(wire(crack, 0.022, ICE, -0.22)), *studs([(0, 0.26)], -0.08, 0.12, GOLD)]


def copper_ring() -> list[Part]:
    return [_shank(COPPER, 0.11)]


def signet_ring() -> list[Part]:
    return [_shank(GOLD, 0.13), gold(box((0, -0.1, 0.6), (0.7, 0.5, 0.6), GOLD, 0.12)),
            *place([part.painted(RED * 0.5) for part in bell_mark(0.05)],
                   move((0, -0.36, 0.42)) @ scale(0.36))]


def garnet_ring() -> list[Part]:
    return _set_stone(RED * 1.3, 0.33, GOLD)


def sapphire_ring() -> list[Part]:
    return _set_stone(BLUE * 1.4, 0.36, SILVER)


def serpent_ring() -> list[Part]:
    coil = arc(1, 60, -330, 40) * np.linspace(0.48, 0.68, 40)[:, None]
    return [metal(wire(coil, np.linspace(0.04, 0.13, 40), GREEN * 1.5 + 0.05)),
            metal(pillow(rounded([(0.7, 0.3), (0.5, 0.85), (-0.15, 0.82), (0.2, 0.4)]),
                         GREEN * 1.5 + 0.05, 0.16, -0.08)), gem((0.28, -0.24, 0.68), 0.07, RED)]


def duellists_ring() -> list[Part]:
    blade = ground(symmetric([(0.09, -0.3), (0, 0.55)]), SILVER, y=-0.25)
    return [_shank(DARK_IRON * 1.4), *both_sides([blade.placed(move((0, 0, 0.62)) @ turn(y=42))]),
            gem((0, -0.32, 0.62), 0.11, RED)]


def misers_ring() -> list[Part]:
    eyes = [glow(ball((x, -0.52, 0.06), 0.14, (0.1, 1, 0.3))) for x in (-0.38, 0.14)]
    return [_shank(GOLD, 0.13), *place([*map(gold, skull()), *eyes],
                                       move((0, -0.3, 0.62)) @ scale(0.55))]


ICONS = {
    **named([pilgrims_badge, rat_tooth_charm, amber_pendant, mourning_locket, assayers_loupe,
             sunburst_medal]),
    **named([copper_ring, signet_ring, garnet_ring, sapphire_ring, serpent_ring, duellists_ring],
            18),
    "stopped-watch": artefact(stopped_watch),
    "misers-ring": artefact(misers_ring, 12),
}
