"""Motifs of fire, weather and the sky."""

from signs.figure import FIRE, FROST, ICE, LIGHT, Figure, Ink
from signs.shape import Shape, arc, blob, box, curve, disc, line, oval, polygon, star

FLAME = blob("0.5,9.3! 1.6,5.5 3.6,2! 5,4.6! 6.4,-1 5.6,-5.6 2.6,-8.4 -2,-8.6 -5.4,-6 -6.4,-1.6 "
             "-4.6,3.4! -3.2,0.6! -2.6,5")
COMET = blob("0,8 3.2,6.6 4.3,3 3.6,-1 3.8,-5.5! 1.9,-2.6! 1.4,-6.5 -0.2,-11! -0.9,-6.5 -1.8,-3.4! "
             "-3.4,-7! -3.7,-1.5 -4.3,3 -3.2,6.6")
BOLT = polygon("-0.8,9 5.2,9 1.6,2.2 5.6,2.2 -3.6,-9.4 -0.8,-1.2 -5,-1.2")
SNOWFLAKE = (line("0,0 0,8.8", 0.85, 0.5) | line("0,4.4 2.5,6.8", 0.6, 0.4).paired()).around(6)
DROP = blob("0,9! 2.4,4 5.6,-2 4.8,-6.4 0,-8.8 -4.8,-6.4 -5.6,-2 -2.4,4")
SPARKLE = star(4, 9, 2.1)
SUN = disc(0, 0, 4) | (star(12, 9.3, 4.2) - disc(0, 0, 4.9))
MOON = disc(0, 0, 8) - disc(3.8, 2.6, 6.8)
CLOUD = (disc(-5.2, -1.2, 3.2) | disc(-1, 1.8, 4.2) | disc(3.4, 0.8, 3.2) | disc(6, -1.7, 2.7)
         | box(0.4, -2.4, 5.6, 2))
SPIRAL = arc(8.4, -120, 640, 0.4, 1.2, 1.1, 0.8, closing=0.92)
GUST = (curve("-8.5,2.4 0,2.4 3.6,3.6 3.8,6.8 1,7.4 0,5.6", 0.3, 1, 0.5)
        | curve("-7,-0.8 3,-0.8 7.4,-1.8 8,-5 5.4,-6 4.4,-4.2", 0.3, 1, 0.5)
        | curve("-8.5,-4 -2,-4 0.8,-5.2 0.6,-7.8 -1.6,-7.8", 0.3, 0.9, 0.4))
#: A ring on the floor, for what lingers there.
GROUND = oval(0, -5.4, 8.4, 2.9).edge(0.5)
CHEVRON = polygon("0,3.4 6.5,-1.4 6.5,-4.6 0,0 -6.5,-4.6 -6.5,-1.4")
CRACK = line("1,9.5 -1.4,4 1.6,0.8 -1.4,-3 0.6,-9.5", 0.8, 1, 0.4)
_FLAME_HEART = Ink(FIRE.tones[1:], glows=True)

FIRE_TONGUES = FIRE(FLAME) + _FLAME_HEART(FLAME.flipped().at(0, -3.4, 0.52))
FIRE_COMET = FIRE(COMET) + LIGHT(disc(0, 3.8, 2.5))
CRYSTAL = (ICE(polygon("0,9.4 3,4 2.2,-5 0,-9.4 -2.2,-5 -3,4"))
           + FROST(polygon("0,8.4 0.2,3.4 -0.2,-7.6 -1.6,-4.6 -2.2,3.8")))
ICE_BLOCK = ICE(polygon("-5,8.6 3.4,9 7.6,4.6 7,-8.4 -7,-8.4 -7.8,3"))


def scattered(shape: Shape, *places: tuple[float, float, float]) -> Shape:
    """A copy at each (right, up, size)."""
    first, *others = (shape.at(*place) for place in places)
    for other in others:
        first |= other
    return first


def fanned(figure: Figure, pivot: float, *leans: float) -> Figure:
    """A copy at each lean, turned about a point `pivot` below the figure's middle."""
    copies = (figure.at(0, pivot).at(0, -pivot, 1, lean) for lean in leans)
    return sum(copies, Figure(()))
