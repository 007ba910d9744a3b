"""The voices of things with no throat: spiders, their mother, and the ooze."""

from effects.effect import PLAIN
from effects.voice import boss_voice, voice
from synth.air import hiss
from synth.filters import noise, swept
from synth.fluids import bubble
from synth.rhythm import fluttered, in_turn
from synth.solids import creak, grit, irregular, repeated, scatter, thud, wood
from synth.throat import CRY, SWELL
from synth.waves import (Dice, Wave, after, buzz, contour, curve, driven, mix, samples, struck,
                         vary, wobble)


def bubbles(dice: Dice, seconds: float, count: int, pitch: float) -> Wave:
    return scatter(dice, seconds, count, lambda: bubble(vary(dice, pitch, 0.45)))


def slop(dice: Dice, seconds: float, centres: tuple[float, ...]) -> Wave:
    """Something thick and wet, around a pocket of air whose pitch glides through `centres`."""
    scale = vary(dice, 1, 0.15)
    wet = mix(grit(dice, seconds, 500, 150, 3500), 0.3 * noise(dice, seconds, 100, 2000))
    pocket = swept(wet, tuple(centre * scale for centre in centres), 7)
    return contour(driven(pocket, 2), 0, 1, 0.8, 0.6, 0.3, 0)


def clicks(dice: Dice, seconds: float, rates: tuple[float, ...], pitch: float = 2600) -> Wave:
    return repeated(dice, seconds, rates, lambda: wood(dice, pitch, 0.008 + 30 / pitch))


def crunch(dice: Dice, seconds: float) -> Wave:
    """A shell giving way."""
    return mix(struck(grit(dice, seconds, 900, 1200, 6500)), 0.7 * wood(dice, 1500, 0.035))


def spider_notice(dice: Dice) -> Wave:
    return mix(in_turn(0.2, (clicks(dice, 0.12, (34, 40)) for _ in range(2))),
               after(0.36, 0.55 * hiss(dice, 0.6, (3600, 5600, 5000), SWELL)))


def spider_attack(dice: Dice) -> Wave:
    return mix(0.7 * hiss(dice, 0.25, (3800, 6400), SWELL),
               after(0.21, clicks(dice, 0.08, (32, 32), 2100)))


def spider_hurt(dice: Dice) -> Wave:
    return mix(0.7 * hiss(dice, 0.22, (6500, 4200)), clicks(dice, 0.2, (55, 30)))


def spider_death(dice: Dice) -> Wave:
    legs = contour(clicks(dice, 0.9, (45, 22, 9, 5)), 1, 0.8, 0.4)
    return mix(0.7 * crunch(dice, 0.2), 0.6 * hiss(dice, 0.7, (6200, 4200, 2200)), after(0.1, legs))


def screech(dice: Dice, seconds: float, rates: tuple[float, ...],
            levels: tuple[float, ...] = CRY) -> Wave:
    """The brood mother scrapes a leg along her shell, over the drone of her hollow body."""
    scale = vary(dice, 1)
    scrape = creak(dice, seconds, tuple(rate * scale for rate in rates),
                   irregular(dice, 1150, 0.025, 7, 0.5))
    count = samples(seconds)
    body = swept(buzz(curve(count, *rates) / 5 * (1 + 0.1 * wobble(dice, count, 40)), 1500),
                 (180, 300, 160), 2)
    throbbing = fluttered(mix(driven(scrape, 2), 0.6 * body), (11, 15, 9), 0.6)
    return mix(contour(throbbing, *levels), 0.45 * hiss(dice, seconds, (2200, 3400, 1800), levels))


def brood_mother_notice(dice: Dice) -> Wave:
    """Her young answer her."""
    young = contour(grit(dice, 1.1, 140, 2500, 7500), 0, 1, 0.7, 0)
    return mix(0.9 * clicks(dice, 0.7, (5, 12, 26), 480),
               after(0.55, screech(dice, 1.5, (170, 420, 460, 240), SWELL)),
               after(1.5, 0.4 * young))


def brood_mother_attack(dice: Dice) -> Wave:
    return mix(screech(dice, 0.45, (220, 480), SWELL),
               after(0.38, mix(clicks(dice, 0.12, (22, 22), 480), 0.5 * thud(80, 0.15))))


def brood_mother_hurt(dice: Dice) -> Wave:
    return mix(screech(dice, 0.35, (560, 330)), 0.6 * clicks(dice, 0.25, (28, 14), 560))


def brood_mother_death(dice: Dice) -> Wave:
    bursts = mix(thud(50, 0.6), crunch(dice, 0.4), 0.8 * slop(dice, 0.6, (900, 400, 180)))
    legs = contour(clicks(dice, 1.2, (18, 8, 3), 480), 1, 0.7, 0.3)
    return mix(screech(dice, 2.0, (420, 600, 380, 190, 60)), after(1.4, 0.8 * bursts),
               after(1.7, 0.6 * legs))


def ooze_notice(dice: Dice) -> Wave:
    glugs = in_turn(vary(dice, 0.17), (bubble(vary(dice, pitch)) for pitch in (170, 215, 190, 280)))
    return mix(glugs, 0.4 * bubbles(dice, 0.9, 14, 420),
               after(0.5, 0.7 * slop(dice, 0.5, (200, 380, 800))))


def ooze_attack(dice: Dice) -> Wave:
    return mix(slop(dice, 0.25, (220, 500, 1200)), 0.7 * bubble(vary(dice, 150)),
               after(0.22, mix(slop(dice, 0.2, (1000, 300)), 0.5 * bubbles(dice, 0.2, 5, 450))))


def ooze_hurt(dice: Dice) -> Wave:
    return mix(bubble(vary(dice, 260)), after(0.08, 0.8 * bubble(vary(dice, 170))),
               0.6 * slop(dice, 0.25, (800, 280)))


def ooze_death(dice: Dice) -> Wave:
    sinking = (0.85 ** step * bubble(vary(dice, 330 * 0.83 ** step)) for step in range(7))
    return mix(in_turn(0.14, sinking), 0.8 * slop(dice, 0.9, (1000, 450, 250, 130)),
               after(0.6, 0.25 * bubbles(dice, 0.8, 12, 750)))


EFFECTS = (voice("spider", (spider_notice, spider_attack, spider_hurt, spider_death), PLAIN - 3)
           | voice("ooze", (ooze_notice, ooze_attack, ooze_hurt, ooze_death), PLAIN - 1)
           | boss_voice("brood-mother", (brood_mother_notice, brood_mother_attack,
                                         brood_mother_hurt, brood_mother_death)))
