"""The voices of beasts with fur or feathers, and of the troll."""

from effects.effect import LOUD, PLAIN, SOFT
from effects.voice import voice
from effects.weapons import punch
from synth.air import hiss, whistle, wings
from synth.filters import band, noise, swept
from synth.rhythm import fluttered, in_turn
from synth.solids import scatter, stone, thud, wood
from synth.throat import SWELL, Throat
from synth.waves import Dice, Wave, after, contour, driven, mix, vary

SNARL = Throat(pitch=135, size=0.9, breath=0.3, rasp=0.9)
WOLF = Throat(pitch=440, size=0.8, breath=0.08, rasp=0.08)
GRUNT = Throat(pitch=68, size=1.3, breath=0.3, rasp=0.8)
SQUEAL = Throat(pitch=880, size=0.7, breath=0.3, rasp=0.7)
CROW = Throat(pitch=520, size=0.62, breath=0.2, rasp=0.55)
TROLL = Throat(pitch=40, size=2.1, breath=0.15, rasp=0.85)

# The level of a call that starts and stops abruptly.
BLURT = (0, 1, 1, 0.9, 0.8, 0.6, 0)


def bark(dice: Dice) -> Wave:
    return mix(WOLF.utter(dice, 0.17, "uaau", (0.7, 1.1, 0.6)),
               0.7 * SNARL.utter(dice, 0.17, "uaau", (1.6, 2.4, 1.4)))


def wolf_notice(dice: Dice) -> Wave:
    growl = fluttered(SNARL.utter(dice, 0.75, "urre", (0.7, 0.8, 1.05), SWELL), (24, 31), 0.8)
    return mix(0.7 * growl, after(0.72, in_turn(vary(dice, 0.23), (bark(dice), bark(dice)))))


def wolf_attack(dice: Dice) -> Wave:
    snarl = fluttered(SNARL.utter(dice, 0.22, "re", (1, 1.5), SWELL), (30, 36), 0.8)
    return mix(0.7 * snarl, after(0.15, bark(dice)), after(0.33, 0.7 * wood(dice, 1250, 0.04)))


def wolf_hurt(dice: Dice) -> Wave:
    return mix(WOLF.utter(dice, 0.15, "iau", (1.8, 2.7, 1.7)),
               after(0.18, 0.5 * WOLF.utter(dice, 0.12, "au", (2.3, 1.6))))


def wolf_death(dice: Dice) -> Wave:
    whimpers = (level * WOLF.utter(dice, 0.24, "iu", (pitch, pitch * 0.75), SWELL)
                for pitch, level in ((2.1, 1), (1.8, 0.6), (1.5, 0.35)))
    return mix(WOLF.utter(dice, 0.35, "iaou", (2, 2.8, 2, 1.4)),
               after(0.4, 0.45 * in_turn(0.29, whimpers)), after(0.5, 0.5 * punch(dice)))


def snort(dice: Dice, seconds: float) -> Wave:
    """Air forced through nostrils that flap."""
    air = swept(noise(dice, seconds), (vary(dice, 1300), 800, 500), 2)
    return contour(fluttered(air, (58, 38), 0.85), 0, 1, 0.8, 0.5, 0.2, 0)


def grunt(dice: Dice) -> Wave:
    return mix(GRUNT.utter(dice, 0.13, "uom", (1, 1.3, 0.8), BLURT), 0.35 * snort(dice, 0.12))


def boar_notice(dice: Dice) -> Wave:
    return mix(in_turn(vary(dice, 0.19), (grunt(dice) for _ in range(3))),
               after(0.66, snort(dice, 0.36)))


def boar_attack(dice: Dice) -> Wave:
    return mix(in_turn(0.14, (grunt(dice), grunt(dice))),
               after(0.22, 0.6 * SQUEAL.utter(dice, 0.2, "ue", (0.6, 1.1), BLURT)))


def boar_hurt(dice: Dice) -> Wave:
    return mix(0.8 * grunt(dice), after(0.04, SQUEAL.utter(dice, 0.3, "uiie", (1, 1.5, 1.4))))


def boar_death(dice: Dice) -> Wave:
    return mix(SQUEAL.utter(dice, 0.75, "uiieo", (1, 1.6, 1.4, 1.5, 0.6), BLURT),
               after(0.7, mix(0.7 * punch(dice), 0.6 * thud(62, 0.3))),
               after(0.85, 0.6 * in_turn(0.26, (grunt(dice), 0.6 * snort(dice, 0.3)))))


def chirp(dice: Dice, seconds: float, pitch: float) -> Wave:
    top = vary(dice, pitch, 0.08)
    return whistle(dice, seconds, (top, top * 0.8, top * 0.6), breath=0.3)


def bat_notice(dice: Dice) -> Wave:
    return mix(in_turn(vary(dice, 0.075), (chirp(dice, 0.035, 7200) for _ in range(7))),
               0.8 * wings(dice, 0.75, (12, 16), 420))


def bat_attack(dice: Dice) -> Wave:
    """The calls run together as it closes in."""
    buzzing = fluttered(chirp(dice, vary(dice, 0.28), 7000), (25, 70))
    return mix(buzzing, 0.7 * wings(dice, 0.32, (16, 20), 420))


def bat_hurt(dice: Dice) -> Wave:
    return mix(in_turn(0.08, (chirp(dice, 0.06, 7800), chirp(dice, 0.1, 6600))),
               0.5 * wings(dice, 0.2, (22, 18), 420))


def bat_death(dice: Dice) -> Wave:
    calls = (0.8 ** step * chirp(dice, 0.07, 7600 * 0.9 ** step) for step in range(6))
    return mix(in_turn(0.1, calls), 0.7 * wings(dice, 0.7, (20, 6), 420),
               after(0.72, 0.5 * thud(170, 0.08)))


def caw(dice: Dice, seconds: float, pitch: float = 1) -> Wave:
    call = CROW.utter(dice, seconds, "raaa", (0.85 * pitch, pitch, pitch, 0.75 * pitch), BLURT)
    return band(driven(fluttered(call, (85, 68), 0.8), 2.5), 900, 3200)


def crow_notice(dice: Dice) -> Wave:
    return in_turn(vary(dice, 0.36), (caw(dice, 0.24) for _ in range(3)))


def crow_attack(dice: Dice) -> Wave:
    return mix(caw(dice, 0.22, 1.1), 0.5 * wings(dice, 0.42, (7, 9), 1100),
               after(0.28, 0.6 * wood(dice, 1700, 0.03)))


def crow_hurt(dice: Dice) -> Wave:
    return mix(caw(dice, 0.13, 1.5), after(0.08, 0.4 * wings(dice, 0.25, (14, 10), 1100)))


def crow_death(dice: Dice) -> Wave:
    return mix(caw(dice, 0.3, 1.4), after(0.38, 0.55 * contour(caw(dice, 0.4, 0.7), 1, 0.6, 0.2)),
               0.4 * wings(dice, 0.85, (12, 4), 1100), after(0.85, 0.4 * thud(140, 0.1)))


def rumble(dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...]) -> Wave:
    """The troll's folds beat so slowly that each beat can be heard."""
    chest = fluttered(TROLL.utter(dice, seconds, vowels, tune, BLURT), (19, 15), 0.45)
    return mix(driven(chest, 1.8), 0.12 * hiss(dice, seconds, (500, 800, 350), SWELL))


def troll_notice(dice: Dice) -> Wave:
    """A puzzled grunt, and then the roar."""
    return mix(0.7 * rumble(dice, 0.35, "mu", (0.9, 1.5)),
               after(0.5, rumble(dice, 1.15, "oaaao", (1, 1.5, 1.4, 0.8))))


def troll_attack(dice: Dice) -> Wave:
    return rumble(dice, 0.55, "uaao", (1.1, 1.7, 0.9))


def troll_hurt(dice: Dice) -> Wave:
    return rumble(dice, 0.33, "aom", (1.9, 1.3, 0.9))


def troll_death(dice: Dice) -> Wave:
    rubble = scatter(dice, 0.5, 10, lambda: stone(dice, vary(dice, 600, 0.5)))
    return mix(contour(rumble(dice, 1.6, "aaoum", (1.8, 1.5, 1, 0.6)), 1, 0.8, 0.3),
               after(1.3, mix(thud(40, 0.8), 0.7 * punch(dice), 0.2 * rubble)))


EFFECTS = (voice("wolf", (wolf_notice, wolf_attack, wolf_hurt, wolf_death))
           | voice("boar", (boar_notice, boar_attack, boar_hurt, boar_death))
           | voice("bat", (bat_notice, bat_attack, bat_hurt, bat_death), SOFT)
           | voice("crow", (crow_notice, crow_attack, crow_hurt, crow_death), PLAIN - 2)
           | voice("troll", (troll_notice, troll_attack, troll_hurt, troll_death), LOUD - 2))
