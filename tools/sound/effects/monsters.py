"""The voices of monsters: each notices, attacks, is hurt and dies."""

from effects.effect import LOUD, PLAIN, SOFT, VAULT, Effect
from effects.weapons import punch
from synth.fluids import bubble
from synth.solids import bell, bones, chain, grit, repeated, scatter, thud, wood
from synth.throat import SWELL, Throat
from synth.waves import Dice, Wave, after, contour, mix, vary

GHOUL = Throat(pitch=92, size=1.12, breath=0.5, rasp=1.0)
SKULL = Throat(pitch=210, size=0.85, breath=0.93, rasp=0.7)
CULTIST = Throat(pitch=122, size=1.03, breath=0.25, rasp=0.25)
SEXTON = Throat(pitch=56, size=1.45, breath=0.35, rasp=0.75)
RAT = Throat(pitch=2100, size=0.28, breath=0.2, rasp=0.45)


def gurgle(dice: Dice, seconds: float) -> Wave:
    return scatter(dice, seconds, int(seconds * 40), lambda: bubble(vary(dice, 380, 0.5)))


def ghoul_notice(dice: Dice) -> Wave:
    return mix(GHOUL.utter(dice, 1.1, "uraar", (0.6, 0.9, 1.35, 1.2, 0.7), SWELL),
               0.2 * gurgle(dice, 0.9))


def ghoul_attack(dice: Dice) -> Wave:
    return mix(GHOUL.utter(dice, 0.42, "raae", (1.2, 1.8, 1.1)),
               0.35 * SKULL.utter(dice, 0.4, "ae", (1, 1)))


def ghoul_hurt(dice: Dice) -> Wave:
    return mix(GHOUL.utter(dice, 0.32, "ear", (2.3, 2.0, 1.1)), 0.15 * gurgle(dice, 0.25))


def ghoul_death(dice: Dice) -> Wave:
    return mix(GHOUL.utter(dice, 1.2, "eaoru", (2.0, 1.7, 1.0, 0.6, 0.4)),
               after(0.45, 0.25 * gurgle(dice, 0.8)), after(0.8, 0.7 * punch(dice)))


def teeth(dice: Dice, seconds: float) -> Wave:
    return repeated(dice, seconds, (13, 21, 15), lambda: wood(dice, 1050, 0.04))


def bones_notice(dice: Dice) -> Wave:
    return mix(teeth(dice, 0.6), 0.5 * bones(dice, 0.5, 9),
               0.4 * SKULL.utter(dice, 0.9, "uaei", (1, 1.3), SWELL))


def bones_attack(dice: Dice) -> Wave:
    return mix(bones(dice, 0.2, 6), 0.5 * SKULL.utter(dice, 0.35, "ia", (1.3, 1)))


def bones_hurt(dice: Dice) -> Wave:
    return mix(teeth(dice, 0.2), bones(dice, 0.25, 8), 0.3 * SKULL.utter(dice, 0.2, "ei", (1, 1)))


def bones_death(dice: Dice) -> Wave:
    skull_rolls = repeated(dice, 0.5, (5, 9, 20), lambda: wood(dice, 430, 0.08))
    return mix(0.4 * SKULL.utter(dice, 0.8, "iaou", (1.4, 0.6)), 0.6 * bones(dice, 0.3, 8),
               after(0.35, bones(dice, 0.7, 42)), after(0.4, 0.4 * thud(110, 0.15)),
               after(0.85, 0.5 * contour(skull_rolls, 1, 0.6, 0.1)))


def cultist_notice(dice: Dice) -> Wave:
    """Three syllables of liturgy, the last one held."""
    return mix(0.7 * CULTIST.utter(dice, 0.24, "moor", (1, 1.05), SWELL),
               after(0.22, 0.8 * CULTIST.utter(dice, 0.2, "eim", (1.2, 1.15), SWELL)),
               after(0.42, CULTIST.utter(dice, 0.6, "maaum", (1.3, 1.35, 1.2, 0.9))))


def cultist_attack(dice: Dice) -> Wave:
    return CULTIST.utter(dice, 0.3, str(dice.choice(["iaa", "uao", "rae"])), (1.3, 1.65, 1.1))


def cultist_hurt(dice: Dice) -> Wave:
    return CULTIST.utter(dice, 0.25, str(dice.choice(["aru", "oum", "ear"])), (1.8, 1.5, 0.95))


def cultist_death(dice: Dice) -> Wave:
    return mix(CULTIST.utter(dice, 1.0, "aaaoru", (1.9, 2.1, 1.5, 1.0, 0.55)),
               after(0.6, 0.15 * SKULL.utter(dice, 0.6, "au", (1, 1))),
               after(0.8, 0.7 * punch(dice)))


def bellow(dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...]) -> Wave:
    """The Sexton has two throats, and the bell that he carries hums along."""
    return mix(SEXTON.utter(dice, seconds, vowels, tune),
               0.45 * GHOUL.utter(dice, seconds, vowels, tune),
               0.2 * contour(bell(dice, 147, seconds * 2), 0, 1, 1, 1),
               0.12 * chain(dice, seconds, 8))


def sexton_notice(dice: Dice) -> Wave:
    return bellow(dice, 2.2, "moaaoum", (0.8, 1.3, 1.5, 1.4, 1.0, 0.7))


def sexton_attack(dice: Dice) -> Wave:
    return bellow(dice, 0.65, "uaar", (1.1, 1.7, 1.0))


def sexton_hurt(dice: Dice) -> Wave:
    return bellow(dice, 0.42, "orm", (1.7, 1.3, 0.8))


def sexton_death(dice: Dice) -> Wave:
    fall = mix(thud(42, 0.9), punch(dice), 0.6 * bell(dice, 139, 4), 0.3 * chain(dice, 0.6, 16))
    return mix(bellow(dice, 2.6, "aaaooum", (1.6, 2.0, 1.5, 1.1, 0.7, 0.45)), after(0.95, fall))


def squeaks(dice: Dice, count: int, tune: tuple[float, ...]) -> Wave:
    return mix(*(after(vary(dice, 0.12 * index), RAT.utter(dice, 0.09, "ae", tune, SWELL))
                 for index in range(count)))


def rat_notice(dice: Dice) -> Wave:
    claws = contour(grit(dice, 0.5, 80, 1500, 6000), 1, 1, 0)
    return mix(squeaks(dice, 3, (0.85, 1.2, 1.0)), 0.4 * claws)


def rat_attack(dice: Dice) -> Wave:
    return mix(0.8 * SKULL.utter(dice, 0.22, "ii", (2, 2.5)), squeaks(dice, 1, (0.7, 1.1)),
               after(0.13, 0.7 * wood(dice, 1500, 0.03)))


def rat_hurt(dice: Dice) -> Wave:
    return RAT.utter(dice, 0.2, "ea", (1.1, 1.4, 0.9))


def rat_death(dice: Dice) -> Wave:
    return mix(RAT.utter(dice, 0.5, "eao", (1.3, 1.4, 0.9, 0.55)),
               after(0.48, 0.25 * squeaks(dice, 2, (0.7, 0.55))), after(0.4, 0.5 * thud(130, 0.1)))


EFFECTS = {
    "ghoul-notice": Effect(ghoul_notice, PLAIN + 1, takes=3),
    "ghoul-attack": Effect(ghoul_attack, PLAIN, takes=3),
    "ghoul-hurt": Effect(ghoul_hurt, PLAIN - 1, takes=3),
    "ghoul-death": Effect(ghoul_death, PLAIN + 1, takes=2),
    "bones-notice": Effect(bones_notice, PLAIN - 1, takes=2),
    "bones-attack": Effect(bones_attack, PLAIN - 3, takes=3),
    "bones-hurt": Effect(bones_hurt, PLAIN - 3, takes=3),
    "bones-death": Effect(bones_death, PLAIN, takes=2),
    "cultist-notice": Effect(cultist_notice, PLAIN, takes=2, room=VAULT),
    "cultist-attack": Effect(cultist_attack, PLAIN - 1, takes=3),
    "cultist-hurt": Effect(cultist_hurt, PLAIN - 1, takes=3),
    "cultist-death": Effect(cultist_death, PLAIN, takes=2),
    "sexton-notice": Effect(sexton_notice, LOUD + 1, room=VAULT),
    "sexton-attack": Effect(sexton_attack, LOUD - 1, takes=3, room=VAULT),
    "sexton-hurt": Effect(sexton_hurt, PLAIN, takes=3),
    "sexton-death": Effect(sexton_death, LOUD + 1, room=VAULT),
    "rat-notice": Effect(rat_notice, SOFT + 1, takes=3),
    "rat-attack": Effect(rat_attack, SOFT + 1, takes=3),
    "rat-hurt": Effect(rat_hurt, SOFT, takes=3),
    "rat-death": Effect(rat_death, SOFT + 1, takes=2),
}
