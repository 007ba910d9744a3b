"""What the townsfolk hold, about the middle of a left fist."""

from kit.palette import BONE, BRASS, IRON, LEATHER, ROPE, STEEL, WOOD, rgb
from kit.part import Part, both_sides, place
from kit.shapes import ball, box, lathe, prism, torus, tube
from kit.space import Point, move, turn


def staff(low: float, high: float, radius: float = 0.018) -> Part:
    return lathe([(0, low), (radius, low), (radius, high), (0, high)], 6, WOOD).creased(70)


def tongs() -> list[Part]:
    jaw = tube([(0.018, 0, -0.14), (0, 0, 0.27), (-0.045, 0, 0.34), (-0.012, 0, 0.43)], 0.011, 4,
               IRON * 1.5).made_of("metal")
    ember = box((0, 0, 0.44), (0.03, 0.05, 0.11), (1, 0.25, 0.03)).made_of("glow")
    return place([*both_sides([jaw]), ember], turn(x=22, y=10))


def flask() -> list[Part]:
    return [ball((0, 0, 0.11), 0.065, [rgb("186828")] * 2 + [rgb("38b048")] * 2
                 + [rgb("98f090")] * 3, 12).made_of("glow"),
            lathe([(0.022, 0.16), (0.018, 0.24), (0, 0.25)], 6, rgb("98b8b0"))]


def books(*covers: str) -> list[Part]:
    return [part.placed(move((-0.05, -0.02, 0.075 + 0.056 * row)) @ turn(z=17 * (-1)**row))
            for row, cover in enumerate(covers) for part in (
                box((0, 0, 0), (0.23, 0.17, 0.054), rgb(cover)),
                box((0, -0.008, 0), (0.234, 0.162, 0.034), BONE))]


def practice_sword() -> list[Part]:
    blade = prism([(-0.032, 0.08), (0.032, 0.08), (0.028, 0.72), (0, 0.77), (-0.028, 0.72)], 0.02,
                  WOOD * 2.2)
    return place([blade, staff(-0.1, 0.08), box((0, 0, 0.075), (0.2, 0.035, 0.03), WOOD)],
                 turn(x=-12, y=14))


def tankard() -> list[Part]:
    pot = lathe([(0, -0.08), (0.062, -0.08), (0.052, 0.08)], 8, STEEL).creased(50)
    return place([pot.made_of("metal"), ball((0, 0, 0.085), (0.06, 0.06, 0.035), BONE * 1.5)],
                 move((-0.075, -0.03, 0.01)))


def scroll() -> list[Part]:
    return place([staff(-0.13, 0.17, 0.024).painted(BONE * 1.2),
                  box((0, -0.026, 0.1), (0.035, 0.012, 0.035), rgb("a02020"))], turn(y=-20))


def posy(colour: Point) -> list[Part]:
    tips = ((-0.05, -0.03, 0.2), (0.03, -0.06, 0.23), (0.05, 0.01, 0.17))
    return [part for tip in tips for part in (
        tube([(0, 0, -0.08), tip], 0.005, 3, rgb("486030")), ball(tip, 0.032, colour, 5))]


def pick() -> list[Part]:
    head = tube([(-0.24, 0, 0.33), (-0.12, 0, 0.39), (0, 0, 0.41), (0.12, 0, 0.39),
                 (0.24, 0, 0.33)], (0, 0.02, 0.03, 0.02, 0), 4, STEEL).made_of("metal")
    return place([staff(-0.35, 0.45), head], turn(y=14, z=20))


def gear() -> list[Part]:
    teeth = [box((0, 0, 0), (0.21, 0.014, 0.028), BRASS).placed(turn(y=45 * tooth))
             for tooth in range(4)]
    rim = torus(0.072, 0.017, BRASS * 1.3, 8, 3).placed(turn(x=90))
    return place([part.made_of("metal") for part in (*teeth, rim)], move((0, -0.02, 0.12)))


def lantern() -> list[Part]:
    return [lathe([(0.05, -0.24), (0.055, -0.12)], 5, (1, 0.55, 0.15)).made_of("glow"),
            lathe([(0.07, -0.125), (0.012, -0.07), (0.006, 0)], 5, IRON).creased(),
            lathe([(0, -0.26), (0.065, -0.26), (0.05, -0.235)], 5, IRON).creased()]


def pole(low: float, high: float) -> list[Part]:
    return [staff(low, high, 0.022),
            lathe([(0.028, 0.2), (0.028, 0.3)], 6, ROPE),
            tube([(0, 0, high - 0.08), (0.08, 0, high - 0.05), (0.09, 0, high - 0.15)],
                 (0.014, 0.012, 0), 4, IRON).made_of("metal")]


def bundle() -> list[Part]:
    return [tube([(0, 0, 0.07), (0, 0, -0.05), (0, 0, -0.15), (0, 0, -0.26), (0, 0, -0.3)],
                 (0.035, 0.018, 0.11, 0.1, 0), 7, LEATHER * 2.5)]
