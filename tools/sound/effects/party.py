"""The party's own noises: feet, gear and pain."""

from effects.effect import CLOSE, FAINT, LOUD, PLAIN, SOFT, Effect
from effects.weapons import punch
from synth.filters import noise
from synth.fluids import splash, whoosh
from synth.solids import burst, chain, creak, grit, metal, stone, thud, wood
from synth.throat import Throat
from synth.waves import Dice, Wave, after, contour, mix, struck, vary

# Between a man's voice and a woman's, and mostly breath: it has to pass for any of the four.
HERO = Throat(pitch=165, size=0.95, breath=0.55, rasp=0.3)


def footfall(dice: Dice, heel: Wave, toe: Wave) -> Wave:
    """Heel, then toe, under the walker's weight, with a hint of buckles."""
    return mix(heel, 0.16 * thud(vary(dice, 90), 0.09), after(vary(dice, 0.07, 0.25), 0.5 * toe),
               after(0.04, 0.03 * chain(dice, 0.12, 3)))


def step_stone(dice: Dice) -> Wave:
    scuff = struck(grit(dice, 0.16, 1800, 900, 5000), 0.012)
    return footfall(dice, mix(stone(dice, vary(dice, 420, 0.2)), 0.35 * burst(dice, 0.1, 90, 400)),
                    mix(0.7 * stone(dice, vary(dice, 640, 0.2)), 0.6 * scuff))


def step_wood(dice: Dice) -> Wave:
    board = contour(creak(dice, 0.16, (vary(dice, 70, 0.4), 120), wood(dice, 500, 0.03)), 0, 1, 0)
    return footfall(dice, wood(dice, 135, 0.2), mix(wood(dice, 190), dice.uniform(0, 0.25) * board))


def step_earth(dice: Dice) -> Wave:
    def crunch() -> Wave:
        gravel = struck(grit(dice, 0.24, 1100, 500, 3500), 0.02)
        return mix(burst(dice, 0.15, 80, 380), 0.5 * gravel)

    return footfall(dice, crunch(), crunch())


def step_water(dice: Dice) -> Wave:
    return footfall(dice, splash(dice, 0.45), splash(dice, 0.35))


def jump(dice: Dice) -> Wave:
    return mix(0.5 * step_stone(dice), 0.6 * whoosh(dice, 0.3, 700, sharpness=1),
               after(0.03, 0.15 * chain(dice, 0.16, 5)))


def land(dice: Dice) -> Wave:
    return mix(punch(dice), 0.6 * step_stone(dice), after(vary(dice, 0.05), 0.5 * step_stone(dice)),
               after(0.02, 0.2 * chain(dice, 0.22, 9)))


def party_hurt(dice: Dice) -> Wave:
    grunt = HERO.utter(dice, 0.24, str(dice.choice(["aru", "ear", "orm"])), (1.2, 1.05, 0.75))
    return mix(punch(dice), 0.5 * burst(dice, 0.05, 800, 4000), 0.2 * chain(dice, 0.1, 4),
               after(0.035, 0.75 * grunt))


def member_down(dice: Dice) -> Wave:
    groan = HERO.utter(dice, 0.7, "aaoru", (1.35, 1.15, 0.85, 0.55))
    dropped = mix(*(after(delay, level * metal(dice, 640, 0.4))
                    for delay, level in ((0, 0.4), (0.17, 0.22), (0.28, 0.12))))
    return mix(0.7 * groan, 0.1 * struck(noise(dice, 0.8, 300, 2000), 0.2),
               after(0.5, land(dice)), after(0.5, 0.6 * thud(50, 0.7)), after(0.62, dropped))


EFFECTS = {
    "step-stone": Effect(step_stone, FAINT, takes=4),
    "step-wood": Effect(step_wood, FAINT, takes=4, room=CLOSE),
    "step-earth": Effect(step_earth, FAINT, takes=4, room=CLOSE),
    "step-water": Effect(step_water, FAINT + 1, takes=4),
    "jump": Effect(jump, FAINT + 2, takes=3, room=CLOSE),
    "land": Effect(land, SOFT, takes=3),
    "party-hurt": Effect(party_hurt, PLAIN + 1, takes=4, room=CLOSE),
    "member-down": Effect(member_down, LOUD - 1),
}
