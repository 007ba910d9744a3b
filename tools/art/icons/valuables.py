"""Gold, food, and what is only worth selling."""

from icons.fittings import (BLUE, DULL_STEEL, EMBER, GOLD, RED, SILVER, TIMBER, band, bent, cog,
                            gem, gloss, glow, gold, hoop, metal, named, sparkle, studs, wire)
from icons.icon import Icon
from icons.relief import pillow, rounded, symmetric
from kit.paint import blotch, mottle
from kit.palette import BONE
from kit.part import Part, place
from kit.shapes import ball, box, lathe, prism
from kit.space import bezier, move, turn
from props.stock import around


def coins() -> list[Part]:
    coin = gold(lathe([(0, 0), (0.38, 0), (0.4, 0.05), (0.38, 0.11), (0.32, 0.11), (0.3, 0.08),
                       (0, 0.1)], 20, GOLD)).creased(30)
    piles = [coin.placed(move((x + 0.025 * (index % 3), y, index * 0.13)))
             for x, y, count in ((-0.42, 0, 5), (0.25, 0.35, 8), (0.5, -0.4, 2))
             for index in range(count)]
    return [*place([*piles, coin.placed(move((-0.15, -0.65, 0.25)) @ turn(x=55))], turn(x=24)),
            sparkle(0.45, 1, 0.2, (1, 0.9, 0.6))]


def food() -> list[Part]:
    loaf = mottle(ball((0, 0, 0), (0.9, 0.45, 0.45), (0.5, 0.22, 0.05), 28), 4)
    cuts = [ball((x, -0.36 + x * x * 0.35, 0.08), (0.06, 0.1, 0.26), (0.8, 0.6, 0.3), 12)
            for x in (-0.4, 0, 0.4)]
    cheese = prism([(-0.5, 0), (0.5, -0.3), (0.5, 0.3)], 0.4, (0.85, 0.58, 0.1))
    return [*place([loaf, *cuts], move((0, 0.3, 0.25)) @ turn(y=-25)),
            cheese.placed(move((0.3, -0.5, -0.35)) @ turn(x=25) @ turn(z=-30) @ turn(x=90)),
            gloss(ball((-0.5, -0.5, -0.4), 0.3, RED, 16))]


def gold_tooth() -> list[Part]:
    molar = rounded(symmetric([(0, -0.05), (0.2, -0.3), (0.3, -1), (0.52, -0.1), (0.7, 0.6),
                               (0.35, 0.85), (0, 0.62)]))
    return [gold(pillow(molar, GOLD, 0.35)), sparkle(-0.35, 0.5, 0.22, (1, 1, 0.8))]


def pewter_candlestick() -> list[Part]:
    stem = lathe([(0, -1), (0.5, -1), (0.45, -0.88), (0.1, -0.72), (0.08, -0.45), (0.2, -0.33),
                  (0.08, -0.2), (0.1, 0), (0.34, 0.1), (0, 0.12)], 20, DULL_STEEL * 1.3)
    return [metal(blotch(stem, DULL_STEEL * 0.4, 4)).creased(50),
            lathe([(0.13, 0.1), (0.13, 0.6), (0, 0.58)], 12, BONE * 1.2),
            glow(ball((0, 0, 0.76), (0.08, 0.08, 0.17), EMBER + (0, 0.3, 0.05), 12))]


def silver_chalice() -> list[Part]:
    cup = lathe([(0, -0.9), (0.5, -0.9), (0.12, -0.7), (0.08, -0.45), (0.18, -0.35),
                 *bezier([(0.08, -0.2), (0.62, -0.1), (0.6, 0.75)], 8), (0.54, 0.75), (0, 0.1)], 24,
                SILVER)
    return place([metal(cup).creased(50), band(0.75, 0.58, 0.04, GOLD),
                  *around([gem((0.55, 0, 0.38), 0.09, BLUE)], 8)], turn(x=14))


def string_of_pearls() -> list[Part]:
    string = bezier([(-0.12, 0.8), (-1.9, -0.1), (0, -2.3), (1.9, -0.1), (0.12, 0.8)], 19)
    return [wire(string, 0.025, GOLD), hoop((0, 0, 0.85), 0.12, 0.04, GOLD),
            *(gloss(ball((x, 0, z), 0.125, (0.85, 0.8, 0.78), 14)) for x, z in string[1:-1])]


def music_box() -> list[Part]:
    lid = box((0, -0.45, 0), (1.3, 0.9, 0.1), TIMBER * 0.8, 0.03)
    crank = gold(bent([(0.6, -0.25), (1, -0.3), (0.85, 0), (1.05, 0.02)], 0.04, 0.04, GOLD))
    return place([box((0, 0, -0.25), (1.3, 0.9, 0.55), RED * 0.45, 0.04), crank,
                  gold(box((0, 0, 0), (1.34, 0.94, 0.07), GOLD, 0.02)),
                  lid.placed(move((0, 0.45, 0.05)) @ turn(x=-95)), *cog((-0.2, 0, 0.2), 0.34, GOLD),
                  *cog((0.33, -0.1, 0.12), 0.24, SILVER), *studs([(0, -0.22)], -0.45, 0.09, GOLD)],
                 turn(x=18) @ turn(z=-18))


def star_ruby() -> list[Part]:
    stone = lathe([(0, -0.75), (0.85, 0.12), (0.55, 0.5), (0, 0.5)], 8, RED * 1.4)
    return [gloss(stone).creased().placed(turn(x=20, z=10)),
            sparkle(-0.3, 0.2, 0.34, (1, 0.9, 0.9))]


ICONS = {
    "gold": Icon(coins),
    **named([food, silver_chalice, string_of_pearls, music_box, star_ruby]),
    **named([gold_tooth, pewter_candlestick], 14),
}
