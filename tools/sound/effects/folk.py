"""The voices of living people: the bell's faithful, and robbers."""

from effects.effect import PLAIN, VAULT
from effects.voice import boss_voice, voice
from effects.weapons import punch
from music.score import hertz
from synth.air import hiss, whistle
from synth.filters import band, convolved
from synth.rhythm import fluttered, in_turn
from synth.solids import bell, chain, grit, metal, repeated, thud
from synth.throat import CRY, SWELL, Throat
from synth.waves import (Dice, Wave, after, buzz, contour, curve, driven, mix, normalised, samples,
                         struck, tone, vary, wobble)

ZEALOT = Throat(pitch=105, size=1.15, breath=0.3, rasp=0.8)
MENDER = Throat(pitch=290, size=0.86, breath=0.22, rasp=0.03)
ROBBER = Throat(pitch=185, size=0.95, breath=0.2, rasp=0.15)
MASK_PITCH = 233


def masked(dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...]) -> Wave:
    """A roar that sets the iron bell around it ringing."""
    roar = ZEALOT.utter(dice, seconds, vowels, tune)
    iron = normalised(convolved(roar, bell(dice, MASK_PITCH, 1.1)))
    return mix(0.55 * band(driven(roar, 2), 200, 1300), iron)


def zealot_notice(dice: Dice) -> Wave:
    """He beats on his mask twice."""
    knocks = in_turn(0.22, (bell(dice, MASK_PITCH, 0.8) for _ in range(2)))
    return mix(0.8 * knocks, after(0.4, masked(dice, 0.9, "oaaar", (1.1, 1.7, 1.7, 1.2))))


def zealot_attack(dice: Dice) -> Wave:
    return masked(dice, 0.4, "raa", (1.3, 1.9, 1.3))


def zealot_hurt(dice: Dice) -> Wave:
    return mix(masked(dice, 0.22, "or", (1.9, 1.1)), 0.7 * bell(dice, MASK_PITCH, 0.5))


def zealot_death(dice: Dice) -> Wave:
    rolls = repeated(dice, 0.5, (4, 8, 18), lambda: bell(dice, MASK_PITCH, 0.35))
    return mix(masked(dice, 0.95, "aaou", (2, 1.7, 1.1, 0.6)),
               after(0.8, mix(0.6 * punch(dice), 0.8 * contour(rolls, 1, 0.5, 0.3))))


def censer(dice: Dice, seconds: float) -> Wave:
    """One swing of a fine chain."""
    links = repeated(dice, seconds, (25, 55, 25), lambda: metal(dice, vary(dice, 3600, 0.25), 0.1))
    return contour(links, 0.3, 1, 0.3)


def thin(wave: Wave) -> Wave:
    """A voice with no chest in it."""
    return band(wave, 1300, 6000)


def mender_notice(dice: Dice) -> Wave:
    chant = (MENDER.utter(dice, seconds, vowels, (pitch,), SWELL) for seconds, vowels, pitch in
             ((0.25, "mi", 1.2), (0.25, "ie", 1.2), (0.25, "re", 1.5), (0.55, "eim", 1.12)))
    return mix(thin(in_turn(0.22, chant)),
               0.4 * in_turn(0.62, (censer(dice, 0.3), censer(dice, 0.3))))


def mender_attack(dice: Dice) -> Wave:
    chant = (MENDER.utter(dice, 0.15, "me", (1.2,), SWELL), MENDER.utter(dice, 0.3, "ei", (1.6,)))
    return mix(thin(in_turn(0.14, chant)), 0.55 * censer(dice, 0.3))


def mender_hurt(dice: Dice) -> Wave:
    return mix(thin(MENDER.utter(dice, 0.2, "ie", (1.9, 1.4))), 0.55 * censer(dice, 0.16))


def mender_death(dice: Dice) -> Wave:
    quaver = fluttered(thin(MENDER.utter(dice, 1.0, "ieem", (1.8, 1.5, 1.2, 0.8))), (8, 5), 0.5)
    return mix(quaver, after(0.75, mix(0.6 * metal(dice, 1150, 0.5), 0.5 * censer(dice, 0.45),
                                       0.35 * punch(dice))))


def yelp(dice: Dice, pitch: float) -> Wave:
    return ROBBER.utter(dice, 0.14, str(dice.choice(["ai", "ei", "oi"])), (pitch, pitch * 1.5))


def robber_notice(dice: Dice) -> Wave:
    low = vary(dice, 1600)
    calls = (whistle(dice, 0.13, (low, low * 1.6)), whistle(dice, 0.3, (low, low * 1.7, low * 1.2)))
    return mix(ROBBER.utter(dice, 0.24, "ooi", (1.1, 1.7, 1.6)),
               after(0.33, 0.4 * in_turn(0.18, calls)))


def robber_attack(dice: Dice) -> Wave:
    return mix(0.6 * yelp(dice, 1), after(0.14, ROBBER.utter(dice, 0.18, "iaa", (1.4, 1.8, 1.3))))


def robber_hurt(dice: Dice) -> Wave:
    return in_turn(vary(dice, 0.15), (yelp(dice, 1.7), 0.6 * yelp(dice, 1.45)))


def robber_death(dice: Dice) -> Wave:
    """His takings spill."""
    takings = chain(dice, 0.45, 9)
    return mix(0.8 * yelp(dice, 1.7), after(0.17, ROBBER.utter(dice, 0.6, "aaou", (2.5, 2, 0.9))),
               after(0.7, mix(0.7 * punch(dice), 0.3 * takings)))


def hummed(dice: Dice, seconds: float, chord: str, tune: tuple[float, ...],
           levels: tuple[float, ...] = SWELL) -> Wave:
    """Several notes from one throat, with nowhere to go but the nose."""
    count = samples(seconds)
    glide = curve(count, *tune)

    def note(name: str) -> Wave:
        vibrato = 0.012 * tone(curve(count, vary(dice, 5.5))) + 0.008 * wobble(dice, count, 9)
        return buzz(hertz(name) * glide * (1 + vibrato), 2800)

    folds = mix(*(note(name) for name in chord.split()))
    return contour(mix(band(folds, 150, 480), 0.1 * band(folds, 1900, 2400)), *levels)


def hand_bells(dice: Dice, gap: float, names: str) -> Wave:
    """Their clappers are bound in cloth."""
    return band(in_turn(gap, (bell(dice, hertz(name), 0.7) for name in names.split())), 400, 1300)


def abbess_notice(dice: Dice) -> Wave:
    entries = (hummed(dice, 2.4 - 0.4 * step, name, (0.97, 1, 1, 1, 1))
               for step, name in enumerate(("D3 D4", "F4", "A4 C#5")))
    return mix(in_turn(0.4, entries), 0.7 * hand_bells(dice, 0.55, "A5 F5 D5 C#5"))


def abbess_attack(dice: Dice) -> Wave:
    chord = str(dice.choice(["D4 F4 A4", "D4 G4 Bb4", "C#4 E4 A4", "D4 F4 G#4"]))
    return mix(hummed(dice, 0.6, chord, (0.88, 1, 1.06)), 0.8 * hand_bells(dice, 0.11, "D5 A5"))


def abbess_hurt(dice: Dice) -> Wave:
    return mix(hummed(dice, 0.35, "F4 G#4 A4", (vary(dice, 1.2), 1.1, 0.9), CRY),
               0.5 * hand_bells(dice, 0.05, "C#5 D5"))


def abbess_death(dice: Dice) -> Wave:
    """The stitches part, and the last breath comes out through an open mouth."""
    stitches = struck(grit(dice, 0.4, 90, 1500, 6000))
    sigh = mix(MENDER.utter(dice, 1.2, "maaou", (1.5, 1.4, 1, 0.7)),
               0.3 * hiss(dice, 1.3, (1500, 700)))
    return mix(hummed(dice, 1.7, "D3 D4 F4 G#4", (1, 1.12, 1.26, 1.33)), after(1.35, stitches),
               after(1.45, 0.6 * sigh), after(2.3, 0.5 * thud(75, 0.3)),
               after(2.2, 0.6 * hand_bells(dice, 0.17, "A5 F5 D5 A4")))


EFFECTS = (voice("zealot", (zealot_notice, zealot_attack, zealot_hurt, zealot_death), PLAIN + 1)
           | voice("mender", (mender_notice, mender_attack, mender_hurt, mender_death), PLAIN - 2,
                   VAULT)
           | voice("robber", (robber_notice, robber_attack, robber_hurt, robber_death))
           | boss_voice("abbess", (abbess_notice, abbess_attack, abbess_hurt, abbess_death)))
