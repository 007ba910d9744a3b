"""Motifs of made things. Weapons stand upright, point at the top."""

from signs.figure import BLUE, BONE, DARK, GOLD, IRON, RED, STEEL, WOOD, Figure, Ink
from signs.shape import arc, blob, box, curve, disc, line, oval, polygon, star

HEATER = blob("0,8.8! 7.2,7! 6.8,-0.4 4.2,-5.6 0,-9! -4.2,-5.6 -6.8,-0.4 -7.2,7!")
BLADE = polygon("0,10.4 1.6,7.6 1.6,-4 -1.6,-4 -1.6,7.6")
HILT = (WOOD(line("0,-4.6 0,-8.4", 0.8))
        + GOLD(curve("-4,-3.4 0,-4.4 4,-3.4", 0.6, 0.9, 0.6) | disc(0, -9, 1.25)))
SWORD = STEEL(BLADE) + HILT
DAGGER = (STEEL(blob("1.6,9.4! 2.2,3 1.6,-2! -1.8,-2! -1.8,3")) + RED(line("0,-3 0,-7", 1))
          + GOLD(line("-3,-1.8 3,-2.6", 0.75) | disc(0, -7.8, 1.3)))
AXE = (WOOD(line("0,-9.6 0,8.8", 0.85))
       + STEEL(blob("-1.8,7.2! 1.6,7.2 5.6,9! 7,4.6 5.4,-0.6! 3.6,2.8 1,4 -1.8,4!")))
MACE = (WOOD(line("0,-9.4 0,3", 0.9)) + STEEL(star(8, 5.4, 2.8).at(0, 4.6))
        + STEEL(disc(0, 4.6, 3.1)) + GOLD(disc(0, -9.2, 1.2)))
SPEAR = (WOOD(line("0,-11 0,3", 0.65)) + STEEL(blob("0,11.2! 2.3,5 0,2! -2.3,5"))
         + GOLD(line("-1.8,1.8 1.8,1.8", 0.55)))
STAFF = (WOOD(line("0,-10.4 0,3.6", 0.7, 0.95) | arc(3, 40, 320, 0.4, 1, 0.4).at(0, 6.6))
         + BLUE(disc(0, 6.8, 2)))
ARROW = (WOOD(line("0,-9 0,6", 0.5)) + STEEL(polygon("0,10 2.3,4.8 0,5.8 -2.3,4.8"))
         + RED(polygon("0.3,-4.6 2.2,-6.6 2.2,-9.8 0.3,-8").paired()))
#: It shoots upwards.
BOW = (BONE(line("-9,-1.6 0,-4 9,-1.6", 0.25))
       + WOOD(curve("0,3.6 4,2.8 7,-0.6 9.4,-1.6", 1.1, 0.9, 0.5).paired()))
DRAWN_BOW = BOW + ARROW.at(0, 1.6, 0.75)
SCYTHE = (WOOD(curve("3,-9.4 4.4,0 4,8.4", 0.7))
          + STEEL(blob("5,8.4! -1,8.6 -6,6 -9,0.6! -4.6,4 0,5.2 5,5!")))

_TORSO = blob("0,5.2 2.8,7.8! 8.4,5.6! 7.6,2! 5.4,2.2! 4.4,-3.4 5.8,-7.4! 0,-8.6 -5.8,-7.4! "
              "-4.4,-3.4 -5.4,2.2! -7.6,2! -8.4,5.6! -2.8,7.8!")
JERKIN = (WOOD(_TORSO) + BONE(line("-1.2,3.6 1.2,2.2 -1.2,0.8 1.2,-0.6 -1.2,-2", 0.3))
          + GOLD(box(0, -4, 4.6, 0.7)))
CUIRASS = (STEEL(_TORSO) + DARK(curve("-4.4,-3.6 0,-4.6 4.4,-3.6", 0.25) | line("0,4.6 0,-4", 0.15))
           + STEEL(blob("3.6,7.6! 7.6,6.8 9,2.4! 5,3.2").paired()))
HELM = (STEEL(blob("0,8.6 4.8,7 6.2,2 6.2,-6! 0,-8.8! -6.2,-6! -6.2,2 -4.8,7"))
        + GOLD(box(0, 0, 0.9, 8.2) | box(0, 3, 6.2, 0.7))
        + DARK((box(3.2, 1.1, 2.1, 0.75) | disc(2.6, -3, 0.45) | disc(4.2, -2.6, 0.45)).paired()))
POINTED_HAT = (BLUE(oval(0, -4.6, 9, 2.6))
               + BLUE(blob("-4.8,-4! -2.6,3 0.6,8 6,7! 2.8,4.6! 4.8,-4! 0,-5"))
               + GOLD(curve("-4.4,-3 0,-3.9 4.4,-3", 0.75) | star(5, 2, 0.9).at(0, 1)))

ANVIL = blob("-9,4.6! 8,4.6! 8,2! 4,0.6 3,-2.6 6.4,-5! 6.4,-6.6! -4.6,-6.6! -4.6,-5! -1.4,-2.6 "
             "-2.4,0.4 -6.4,1.8")
BELL = (blob("0,7.4 3.6,5.6 4.8,-1 7.6,-5.6! -7.6,-5.6! -4.8,-1 -3.6,5.6") | disc(0, -6.8, 1.6)
        | disc(0, 8, 1.2))
HOUSE = polygon("0,8.4 9,0 6.4,0 6.4,-7.6 -6.4,-7.6 -6.4,0 -9,0") | box(4.6, 5, 1, 2.4)
BANNER = (RED(blob("-4.6,8! 1,7 8.4,7.6! 5,3.6! 8.4,-0.6! 1,-1 -4.6,0!"))
          + GOLD(line("-5,-9 -5,8.4", 0.7) | disc(-5, 8.6, 1.1) | star(4, 2.8, 1).at(0, 3.4)))
BOOK = (RED(box(0, -0.8, 8.4, 5.6).grown(0.4))
        + BONE(blob("0.2,4.6! 3.6,6.4 7.8,5.8! 7.8,-4.8! 3.6,-4.2 0.2,-5.8!").paired())
        + DARK((line("2,3 6,3.4", 0.22) | line("2,0.8 6,1.2", 0.22)
                | line("2,-1.4 6,-1", 0.22)).paired()))
COIN = GOLD(disc(0, 0, 8)) + GOLD(disc(0, 0, 6.6).edge(0.4) | star(4, 4.6, 1.8))
COG = IRON((box(0, 0, 1.5, 8.6).around(8) | disc(0, 0, 6.6)) - disc(0, 0, 3))
CALTROP = (IRON(line("0,0 5,2.6", 1.6, 0.2)) + STEEL(line("0,0 0,9", 2, 0.2))
           + STEEL(line("0,0 -7.6,-4.4", 2, 0.2)) + STEEL(line("0,0 5.6,-6", 2.2, 0.2)))
SIGHTS = disc(0, 0, 6).edge(0.9) | line("0,4 0,8.6", 0.9).around(4) | disc(0, 0, 1.4)
CHAIN = (line("-8,0 -4,0", 1.7) | line("4,0 8,0", 1.7)).edge(0.55) | line("-3.6,0 3.6,0", 0.75)


def shield(face: Ink, rim: Ink = STEEL) -> Figure:
    return rim(HEATER) + face(HEATER.grown(-1.3))


def flask(liquid: Ink) -> Figure:
    glass = disc(0, -3, 5.8) | box(0, 4, 1.8, 2.8)
    return (STEEL(glass) + DARK(glass.grown(-0.6)) + liquid(glass.grown(-0.7) & box(0, -6, 9, 5.4))
            + WOOD(box(0, 7.6, 1.4, 1.3)) + STEEL(line("-2,6.4 2,6.4", 0.55)))


def hourglass(sand: Ink, frame: Ink = GOLD) -> Figure:
    glass = blob("-4.6,7! 4.6,7! 3.8,3.2 0.8,0! 3.8,-3.2 4.6,-7! -4.6,-7! -3.8,-3.2 -0.8,0! "
                 "-3.8,3.2")
    grains = glass.grown(-0.6) & (box(0, 2, 9, 2.2) | polygon("0,-2.4 7,-7.4 -7,-7.4"))
    return (STEEL(glass) + DARK(glass.grown(-0.55)) + sand(grains)
            + frame(line("-5.4,7.6 5.4,7.6", 1) | line("-5.4,-7.6 5.4,-7.6", 1)))
