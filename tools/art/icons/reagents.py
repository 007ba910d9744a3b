"""What recipes are made from."""

import numpy as np

from icons.fittings import (BRIGHT_STEEL, DARK_IRON, DULL_STEEL, GOLD, GREEN, HIDE, ICE, PARCHMENT,
                            SILVER, bent, cog, gloss, glow, metal, named, sparkle, wire)
from icons.relief import embossed, fur, ground, pillow, rounded, symmetric
from kit.paint import blotch, mottle, roughen
from kit.palette import BONE, BRONZE, LEATHER, RUST, STONE, VERDIGRIS
from kit.part import Part, place
from kit.shapes import ball, box, lathe
from kit.space import Point, bezier, move, scale, turn
from props.stock import arc

LEAF = rounded(symmetric([(0, 0), (0.26, 0.4), (0, 1)]))


def _bowl(colour: Point) -> Part:
    return lathe([(0, -0.5), (0.4, -0.5), (0.75, -0.25), (0.85, 0), (0.76, 0), (0, -0.1)], 24,
                 colour).creased(50)


def grave_moss() -> list[Part]:
    tufts = [mottle(roughen(ball((x, -0.2, z), radius, (0.14, 0.36, 0.05), 36), 12, 0.09), 14, 1)
             for x, z, radius in ((-0.35, 0.1, 0.4), (0.15, 0.25, 0.46), (0.5, -0.05, 0.3))]
    stalks = [part for x, z in ((-0.4, 0.75), (0.05, 0.95), (0.42, 0.8)) for part in (
        wire([(x * 0.7, 0.3), (x, z)], 0.02, GREEN), glow(ball((x, 0, z), 0.06, (0.4, 0.9, 0.3))))]
    return [roughen(ball((0, 0, -0.25), (0.85, 0.5, 0.4), STONE, 10), 2, 0.15).creased(), *tufts,
            *stalks]


def bloodcap() -> list[Part]:
    cap = lathe([(0, 0.2), *arc(0.62, 0, 90, 10) * (1, 0.8) + (0, 0.2)], 24, (0.6, 0.02, 0.02))
    spots = [ball((x, -np.sqrt(0.38 - x * x - (z * 1.25) ** 2), z + 0.2), 0.06, BONE * 1.4)
             for x, z in ((-0.35, 0.12), (0, 0.3), (0.3, 0.15), (-0.05, 0.08), (-0.25, 0.36))]
    toadstool = [gloss(cap), *spots, bent([(0, -0.8), (-0.12, -0.3), (0, 0.3)], 0.2, 0.13, BONE)]
    return [*toadstool, *place(toadstool, move((0.55, -0.5, -0.38)) @ turn(y=25) @ scale(0.55))]


def ghost_lily() -> list[Part]:
    petal = pillow(LEAF * 0.72, (0.45, 0.65, 1), 0.08, -0.1, (0.8, 0.88, 1))
    return [*(petal.placed(move((0, 0, 0.3)) @ turn(y=angle)) for angle in range(0, 360, 60)),
            glow(ball((0, -0.2, 0.3), 0.11, ICE)),
            bent([(0, 0.3), (0.1, -0.4), (-0.25, -1)], 0.04, 0.04, GREEN),
            pillow(LEAF * 0.7, GREEN, 0.06).placed(move((-0.15, 0, -0.85)) @ turn(y=65))]


def thistledown() -> list[Part]:
    hairs = [wire([(0, 0.1), tip + (0, 0.15)], (0.05, 0.015), (0.65, 0.45, 0.9), index % 3 / -50)
             for index, tip in enumerate(arc(0.8, 30, 150, 19))]
    return [*hairs, roughen(ball((0, -0.05, -0.08), 0.3, GREEN * 0.8, 20), 14, 0.08),
            wire([(0, -0.2), (0, -0.95)], 0.04, GREEN),
            *(pillow(LEAF * 0.6, GREEN, 0.05).placed(move((0, 0, -0.8)) @ turn(y=angle))
              for angle in (-55, 55))]


def bone_dust() -> list[Part]:
    heap = lathe(bezier([(0.74, -0.02), (0.3, 0.2), (0.15, 0.62), (0, 0.58)], 14), 28, BONE * 1.3)
    return place([_bowl(LEATHER * 2), roughen(heap, 9, 0.04),
                  wire([(0.2, 0.1), (0.66, 0.7)], 0.07, BONE),
                  *(ball((x, 0, z), 0.11, BONE, 12) for x, z in ((0.62, 0.8), (0.76, 0.69)))],
                 turn(x=18))


def rat_tail() -> list[Part]:
    curl = arc(1, 200, -330, 60) * np.linspace(0.85, 0.2, 60)[:, None]
    girth = np.linspace(0.15, 0.02, 60) * np.tile((1, 0.85), 30)
    return [wire(curl, girth, (0.6, 0.28, 0.25)).made_of("skin"),
            roughen(ball((curl[0, 0], 0, curl[0, 1]), 0.21, LEATHER * 1.5, 16), 14, 0.08)]


def brimstone() -> list[Part]:
    shard = lathe([(0.2, 0), (0.28, 0.75), (0, 1.1)], 5, (0.85, 0.62, 0.02)).creased()
    return [roughen(ball((0, 0, -0.1), (0.75, 0.5, 0.3), STONE * 0.5, 10), 3, 0.1).creased(),
            *(gloss(shard).placed(move((x, y, 0)) @ turn(y=x * 110, z=20) @ scale(size))
              for x, y, size in ((0, 0, 1.1), (-0.3, -0.2, 0.75), (0.32, -0.2, 0.8),
                                 (0.08, -0.45, 0.45)))]


def quicksilver() -> list[Part]:
    return [*(metal(ball((x, 0, z), (size, size, size * 0.75), SILVER, 28)) for x, z, size in
              ((-0.15, 0.15, 0.62), (0.55, -0.45, 0.3), (-0.45, -0.58, 0.19), (0.68, 0.5, 0.13))),
            sparkle(-0.35, 0.35, 0.22, (1, 1, 1))]


def saints_tear() -> list[Part]:
    drop = rounded(symmetric([(0, -0.85), (0.72, -0.6), (0.3, 0.3), (0, 1)]))
    return [gloss(pillow(drop, (0.5, 0.75, 0.95), 0.4)), sparkle(-0.15, -0.2, 0.36, (1, 1, 0.85))]


def iron_scrap() -> list[Part]:
    shoe = wire(arc(0.5, -50, 230, 16) + (-0.2, 0.2), 0.12, DULL_STEEL, -0.15).creased(30)
    shard = ground([(-0.2, -0.8), (0.8, -0.6), (0.85, 0.1), (0.55, -0.05), (0.4, 0.35), (0, -0.1)],
                   DARK_IRON * 1.4, 0.06)
    nail = [wire([(-0.75, -0.7), (0.3, -0.25)], (0.07, 0.01), BRIGHT_STEEL, -0.3),
            ball((-0.75, -0.3, -0.7), (0.07, 0.14, 0.14), BRIGHT_STEEL)]
    return [metal(blotch(part, RUST * 1.6, 4, 0.35)) for part in (shoe, shard, *nail)]


def bell_bronze() -> list[Part]:
    ingot = metal(box((0, 0, 0), (0.6, 1.4, 0.36), BRONZE * (1.3, 1, 1), 0.08))
    return place([blotch(ingot.placed(move(spot)), VERDIGRIS * 1.5, 2, 0.3) for spot in
                  ((-0.34, 0, 0), (0.34, 0, 0), (0, 0, 0.37))], turn(x=28) @ turn(z=-32))


def mainspring() -> list[Part]:
    coil = arc(1, 0, 1150, 120) * np.linspace(0.15, 0.9, 120)[:, None]
    return [metal(wire(coil, 0.055, (0.3, 0.45, 0.85))), *cog((0, -0.1, 0), 0.26, GOLD)]


def cured_hide() -> list[Part]:
    outline = symmetric([(0, -1), (0.2, -0.65), (0.8, -0.85), (0.5, -0.3), (0.5, 0.2), (0.85, 0.62),
                         (0.28, 0.58), (0.15, 0.95)])
    return [embossed(pillow(rounded(outline, 0.2), HIDE * 1.7, 0.1, 0, HIDE), fur, 0.02, 0.35)]


def vellum() -> list[Part]:
    sheet = [(-0.55, -0.75), (0.58, -0.72), (0.55, 0.45), (0.28, 0.75), (-0.58, 0.72)]
    return [*(mottle(pillow(sheet, PARCHMENT * shade, 0.03, y), 3, 0.25).placed(turn(y=angle))
              for shade, y, angle in ((0.6, 0.1, -16), (1.1, 0, 0))),
            pillow([(0.55, 0.45), (0.28, 0.75), (0.26, 0.44)], PARCHMENT * 0.7, 0.04, -0.05)]


def oak_gall_ink() -> list[Part]:
    pot = lathe([(0, -0.9), (0.55, -0.88), (0.58, -0.4), (0.25, -0.2), (0.3, -0.05), (0, -0.05)], 8,
                (0.04, 0.04, 0.14))
    quill = [pillow(LEAF * (1, 1.2) + (0, 0.2), (0.8, 0.78, 0.7), 0.05),
             wire([(0, -0.2), (0, 1.2)], (0.035, 0.01), BONE * 0.6, -0.05)]
    return [gloss(pot).creased(), box((0, -0.55, -0.62), (0.45, 0.04, 0.26), PARCHMENT),
            *place(quill, move((0.05, 0, -0.1)) @ turn(y=32))]


ICONS = named([grave_moss, bloodcap, ghost_lily, thistledown, bone_dust, rat_tail, brimstone,
               quicksilver, saints_tear, iron_scrap, bell_bronze, mainspring, cured_hide, vellum,
               oak_gall_ink])
