"""Blows and missiles, and what they land on."""

from effects.effect import CLOSE, LOUD, PLAIN, SOFT, Effect
from synth.filters import noise, swept
from synth.fluids import bubble, whoosh
from synth.solids import bones, burst, creak, grit, metal, scatter, thud, wood
from synth.waves import Dice, Wave, after, buzz, curve, driven, mix, samples, struck, vary


def swing(dice: Dice) -> Wave:
    seconds = vary(dice, 0.27)
    return mix(whoosh(dice, seconds, 1200), 0.3 * whoosh(dice, seconds, 3200, sharpness=9),
               0.4 * whoosh(dice, seconds, 380))


def swing_heavy(dice: Dice) -> Wave:
    seconds = vary(dice, 0.46)
    return mix(whoosh(dice, seconds, 520), 0.8 * whoosh(dice, seconds, 190),
               0.15 * whoosh(dice, seconds, 1700))


def punch(dice: Dice) -> Wave:
    """The weight behind any blow on a body."""
    return mix(0.55 * thud(vary(dice, 90, 0.15), 0.24), burst(dice, 0.2, 180, 1000))


def hit_flesh(dice: Dice) -> Wave:
    tear = struck(swept(grit(dice, 0.34, 900, 400, 6000), (vary(dice, 2300), 1100, 600), 2), 0.01)
    wet = scatter(dice, 0.14, 7, lambda: bubble(vary(dice, 750, 0.5)))
    return driven(mix(punch(dice), 0.8 * burst(dice, 0.06, 900, 4500), after(0.012, 0.7 * tear),
                      after(0.03, 0.16 * wet)), 1.8)


def hit_bone(dice: Dice) -> Wave:
    splinters = struck(grit(dice, 0.16, 600, 1400, 7000))
    return driven(mix(0.5 * punch(dice), wood(dice, vary(dice, 560, 0.2), 0.11), 0.8 * splinters,
                      after(0.04, 0.45 * bones(dice, 0.24, 7))), 1.8)


def hit_straw(dice: Dice) -> Wave:
    return mix(0.7 * punch(dice), 0.7 * struck(grit(dice, 0.5, 2200, 1500, 7500), 0.008),
               0.3 * wood(dice, 210))


def hit_metal(dice: Dice) -> Wave:
    return mix(metal(dice, vary(dice, 520, 0.2), 0.9), 0.5 * metal(dice, 1700, 0.5),
               0.45 * punch(dice))


def bow(dice: Dice) -> Wave:
    pitch = vary(dice, 135)
    string = swept(buzz(curve(samples(0.32), pitch * 1.2, pitch, pitch, pitch), 5000),
                   (1100, 300, 180), 1)
    return mix(struck(string), 0.7 * wood(dice, 310, 0.07),
               after(0.015, 0.45 * whoosh(dice, 0.3, 3000, sharpness=5)))


def arrow_end(dice: Dice) -> Wave:
    """The shaft alone. What it has met adds its own sound."""
    quiver = struck(creak(dice, 0.34, (46, 38), wood(dice, 480, 0.03)))
    return mix(wood(dice, 420, 0.08), after(0.02, 0.6 * quiver))


def dart(dice: Dice) -> Wave:
    puff = struck(swept(noise(dice, 0.16), (500, 1300), 3), 0.004)
    return mix(puff, 0.4 * wood(dice, 700, 0.04),
               after(0.02, 0.5 * whoosh(dice, 0.22, 4200, sharpness=8)))


EFFECTS = {
    "swing": Effect(swing, SOFT + 2, takes=4, room=CLOSE),
    "swing-heavy": Effect(swing_heavy, SOFT + 3, takes=3, room=CLOSE),
    "hit-flesh": Effect(hit_flesh, LOUD - 2, takes=4),
    "hit-bone": Effect(hit_bone, LOUD - 3, takes=4),
    "hit-straw": Effect(hit_straw, PLAIN, takes=3),
    "hit-metal": Effect(hit_metal, PLAIN, takes=3),
    "bow": Effect(bow, PLAIN - 2, takes=3),
    "arrow-end": Effect(arrow_end, SOFT - 3, takes=3, room=CLOSE),
    "dart": Effect(dart, SOFT + 2, takes=3),
}
