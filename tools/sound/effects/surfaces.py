"""What a shot ends on, and bodies that are neither flesh nor bone."""

from effects.effect import CLOSE, FAINT, PLAIN, SOFT, Effect
from effects.party import footfall
from effects.weapons import punch
from synth.air import hiss
from synth.filters import noise, swept
from synth.fluids import bubble, splash, whoosh
from synth.solids import burst, chain, grit, irregular, metal, scatter, stone, thud, wood
from synth.waves import Dice, Wave, after, contour, driven, mix, struck, vary


def _chips(dice: Dice, seconds: float, count: int) -> Wave:
    return scatter(dice, seconds, count, lambda: stone(dice, vary(dice, 1700, 0.5)))


def struck_stone(dice: Dice) -> Wave:
    return mix(stone(dice, vary(dice, 1200, 0.2)), 0.3 * metal(dice, 2900, 0.09),
               after(0.05, 0.25 * _chips(dice, 0.35, 6)))


def struck_wood(dice: Dice) -> Wave:
    return mix(wood(dice, vary(dice, 230, 0.2), 0.2), 0.4 * thud(130, 0.08),
               0.35 * struck(grit(dice, 0.1, 500, 1200, 5000)))


def struck_earth(dice: Dice) -> Wave:
    return mix(burst(dice, 0.16, 90, 500), 0.5 * thud(vary(dice, 105), 0.1),
               after(0.03, 0.3 * struck(grit(dice, 0.4, 350, 700, 4000), 0.03)))


def struck_leaves(dice: Dice) -> Wave:
    rustle = mix(grit(dice, 0.5, 1500, 1500, 7000), 0.3 * noise(dice, 0.5, 1800, 6000))
    return mix(struck(rustle, 0.02), 0.3 * wood(dice, vary(dice, 800, 0.3), 0.04))


def struck_metal(dice: Dice) -> Wave:
    return mix(metal(dice, vary(dice, 760, 0.25), 0.7), 0.5 * metal(dice, 2500, 0.3))


def struck_water(dice: Dice) -> Wave:
    return mix(bubble(vary(dice, 330, 0.2)), 0.6 * splash(dice, 0.4))


def hit_stone(dice: Dice) -> Wave:
    return driven(mix(stone(dice, vary(dice, 480, 0.2)), 0.6 * punch(dice),
                      after(0.04, 0.35 * _chips(dice, 0.4, 10))), 1.6)


def hit_armour(dice: Dice) -> Wave:
    """Plate over padding does not ring long, and the mail under it jumps."""
    return driven(mix(metal(dice, vary(dice, 390, 0.15), 0.25), 0.7 * punch(dice),
                      after(0.02, 0.45 * chain(dice, 0.25, 12))), 1.5)


def hit_tin(dice: Dice) -> Wave:
    """A small case, with loose works in it."""
    works = scatter(dice, 0.25, 6, lambda: metal(dice, vary(dice, 3200, 0.3), 0.05))
    return mix(metal(dice, vary(dice, 1150, 0.2), 0.3), 0.3 * punch(dice), after(0.03, 0.4 * works))


def hit_sodden(dice: Dice) -> Wave:
    return driven(mix(punch(dice), 0.5 * burst(dice, 0.07, 600, 2500),
                      after(0.02, 0.6 * splash(dice, 0.35))), 1.6)


def hit_molten(dice: Dice) -> Wave:
    gouts = scatter(dice, 0.25, 6, lambda: bubble(vary(dice, 230, 0.4)))
    return mix(0.7 * punch(dice), 0.6 * gouts, 0.35 * hiss(dice, 0.5, (5200, 3600)),
               0.4 * struck(grit(dice, 0.5, 160, 1500, 7000)))


def hit_spirit(dice: Dice) -> Wave:
    """The blade meets only cold air, which sings."""
    tear = struck(swept(noise(dice, 0.6), (vary(dice, 2600), 900, 500), 7), 0.008)
    return mix(tear, 0.5 * whoosh(dice, 0.25, 350),
               0.25 * contour(irregular(dice, 1500, 0.9, 5, 0.4), 0, 1, 1, 1, 0))


def hit_feathers(dice: Dice) -> Wave:
    return mix(0.6 * punch(dice), burst(dice, 0.08, 500, 2500),
               0.5 * scatter(dice, 0.25, 5, lambda: burst(dice, 0.07, 900, 4500)))


def step_metal(dice: Dice) -> Wave:
    return footfall(dice, mix(metal(dice, vary(dice, 210), 0.22), 0.5 * stone(dice, 500)),
                    metal(dice, vary(dice, 330), 0.15))


def step_grass(dice: Dice) -> Wave:
    def brush() -> Wave:
        return mix(burst(dice, 0.13, 70, 280), 0.3 * struck(noise(dice, 0.3, 1800, 6500), 0.05))

    return footfall(dice, brush(), brush())


EFFECTS = {
    "struck-stone": Effect(struck_stone, SOFT, takes=3, room=CLOSE),
    "struck-wood": Effect(struck_wood, SOFT + 1, takes=3, room=CLOSE),
    "struck-earth": Effect(struck_earth, SOFT, takes=3, room=CLOSE),
    "struck-leaves": Effect(struck_leaves, SOFT - 1, takes=3, room=CLOSE),
    "struck-metal": Effect(struck_metal, SOFT + 1, takes=3, room=CLOSE),
    "struck-water": Effect(struck_water, SOFT, takes=3, room=CLOSE),
    "hit-stone": Effect(hit_stone, PLAIN + 1, takes=3, room=CLOSE),
    "hit-armour": Effect(hit_armour, PLAIN + 1, takes=3, room=CLOSE),
    "hit-tin": Effect(hit_tin, PLAIN, takes=3, room=CLOSE),
    "hit-sodden": Effect(hit_sodden, PLAIN + 1, takes=3, room=CLOSE),
    "hit-molten": Effect(hit_molten, PLAIN, takes=3, room=CLOSE),
    "hit-spirit": Effect(hit_spirit, PLAIN, takes=3),
    "hit-feathers": Effect(hit_feathers, PLAIN, takes=3, room=CLOSE),
    "step-metal": Effect(step_metal, FAINT, takes=4, room=CLOSE),
    "step-grass": Effect(step_grass, FAINT - 1, takes=4, room=CLOSE),
}
