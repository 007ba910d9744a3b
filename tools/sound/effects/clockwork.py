"""The voices of the lesser clockwork monsters."""

from effects.effect import PLAIN, SOFT
from effects.machines import clunk, hinge, latch, ratchet
from effects.voice import voice
from music.score import hertz
from synth.air import hiss, whistle
from synth.filters import swept
from synth.rhythm import fluttered, in_turn
from synth.solids import chime, irregular, metal, repeated, ring, scatter, wood
from synth.throat import SWELL
from synth.waves import Dice, Wave, after, buzz, contour, curve, mix, samples, struck, tone, vary


def cogs(dice: Dice, seconds: float, count: int, pitch: float) -> Wave:
    """Loose works falling to the floor."""
    return scatter(dice, seconds, count, lambda: metal(dice, vary(dice, pitch, 0.45), 0.16))


def steam(dice: Dice, seconds: float) -> Wave:
    return mix(hiss(dice, seconds, (3000, 2400, 1800)), 0.5 * hiss(dice, seconds, (6000, 4500)))


def twang(dice: Dice, seconds: float, pitches: tuple[float, ...]) -> Wave:
    """A steel cord or spring let go, wagging as it settles."""
    count = samples(seconds)
    pitch = vary(dice, 1, 0.06) * curve(count, *pitches) * (1 + 0.04 * tone(curve(count, 22, 12)))
    return struck(swept(buzz(pitch, 6000), (2400, 1000, 600, 400), 1.5))


def sentinel_notice(dice: Dice) -> Wave:
    return mix(0.7 * ratchet(dice, 0.55, (9, 20), 520), after(0.58, 0.7 * clunk(dice)),
               after(0.66, 0.6 * steam(dice, 0.6)))


def sentinel_attack(dice: Dice) -> Wave:
    return mix(ratchet(dice, 0.18, (22, 34), 520), after(0.16, 0.8 * steam(dice, 0.3)),
               after(0.18, 0.5 * clunk(dice)))


def sentinel_hurt(dice: Dice) -> Wave:
    return mix(ratchet(dice, 0.14, (38, 24), 600), after(0.05, 0.7 * steam(dice, 0.2)))


def sentinel_death(dice: Dice) -> Wave:
    leak = mix(steam(dice, 1.3), 0.15 * whistle(dice, 0.9, (1500, 1300, 700)))
    return mix(0.8 * ratchet(dice, 0.95, (26, 11, 3), 480), 0.5 * leak,
               after(1.0, mix(0.8 * clunk(dice), 0.35 * cogs(dice, 0.45, 8, 900))))


def crank(dice: Dice, turns: int) -> Wave:
    """Each turn strains the wooden stock further, and drops a pawl."""
    return in_turn(vary(dice, 0.24), (
        mix(0.6 * hinge(dice, 0.17, (70 + 45 * turn, 130 + 60 * turn)),
            after(0.17, wood(dice, 620, 0.06))) for turn in range(turns)))


def arbalest_notice(dice: Dice) -> Wave:
    return mix(crank(dice, 3), after(0.8, mix(0.6 * latch(dice, 1300),
                                              0.6 * twang(dice, 0.5, (260, 280)))))


def arbalest_attack(dice: Dice) -> Wave:
    return mix(0.5 * latch(dice, 1300),
               after(0.07, mix(twang(dice, 0.7, (215, 185, 185, 185)), 0.7 * wood(dice, 260))))


def arbalest_hurt(dice: Dice) -> Wave:
    return mix(0.8 * wood(dice, 420), twang(dice, 0.35, (380, 300)))


def arbalest_death(dice: Dice) -> Wave:
    spins = repeated(dice, 0.7, (34, 16, 6), lambda: wood(dice, 620, 0.06))
    return mix(twang(dice, 0.9, (460, 200, 90, 60)), after(0.15, 0.6 * spins),
               after(0.9, mix(0.8 * wood(dice, 190, 0.2), 0.3 * cogs(dice, 0.3, 5, 1400))))


def ticking(dice: Dice, seconds: float, rates: tuple[float, ...]) -> Wave:
    return repeated(dice, seconds, rates, lambda: irregular(dice, 3800, 0.018, 5, 0.3))


def alarm_bell(dice: Dice, seconds: float, rates: tuple[float, ...]) -> Wave:
    """A hammer rattling between the two bells of an alarm clock."""
    pitch = vary(dice, 2050, 0.03)
    return repeated(dice, seconds, rates, lambda: chime(pitch * dice.choice((1, 1.17)), 0.3))


def tick_notice(dice: Dice) -> Wave:
    return mix(ticking(dice, 0.5, (12, 20)), after(0.5, 0.5 * alarm_bell(dice, 0.35, (28, 28))))


def tick_attack(dice: Dice) -> Wave:
    return mix(ticking(dice, 0.2, (24, 44)), after(0.2, 0.45 * alarm_bell(dice, 0.1, (30, 30))))


def tick_hurt(dice: Dice) -> Wave:
    return mix(0.7 * alarm_bell(dice, 0.05, (30, 30)), ticking(dice, 0.24, (42, 14)))


def tick_death(dice: Dice) -> Wave:
    return mix(0.7 * contour(alarm_bell(dice, 0.55, (32, 16, 5)), 1, 0.6, 0.4),
               0.4 * cogs(dice, 0.4, 7, 3000), after(0.5, 0.7 * ticking(dice, 0.6, (12, 5, 3))))


def whirr(dice: Dice, seconds: float, pitches: tuple[float, ...]) -> Wave:
    """Foil wings on a fan governor."""
    blades = buzz(vary(dice, 1) * curve(samples(seconds), *pitches), 4000)
    return contour(fluttered(swept(blades, (700, 1000, 700), 1), (31, 38), 0.7), *SWELL)


def music_box(gap: float, names: str, sag: float = 1) -> Wave:
    """The teeth of a comb, plucked. Each note is `sag` times further out of tune than the last."""
    pitches = (hertz(name) * sag ** step for step, name in enumerate(names.split()))
    return in_turn(gap, (ring(0.7, ((pitch, 1, 1), (pitch * 6.27, 0.2, 0.2))) for pitch in pitches))


def moth_notice(dice: Dice) -> Wave:
    tune = str(dice.choice(["E6 G6 B6 G6 E7", "B5 E6 G6 F#6 B6", "G6 E6 B5 E6 B6"]))
    return mix(0.45 * whirr(dice, 1.0, (130, 210, 200)), after(0.12, music_box(0.15, tune)))


def moth_attack(dice: Dice) -> Wave:
    tune = str(dice.choice(["E6 B6", "G6 C7", "F#6 B6"]))
    return mix(0.7 * whirr(dice, 0.35, (190, 330)), after(0.14, music_box(0.07, tune)))


def moth_hurt(dice: Dice) -> Wave:
    return mix(0.6 * whirr(dice, 0.22, (300, 170)), music_box(0.035, "G6 G#6", vary(dice, 1, 0.02)))


def moth_death(dice: Dice) -> Wave:
    runs_down = mix(music_box(0.12, "B6 G6 E6", 0.99),
                    after(0.44, 0.6 * music_box(0.3, "D6 B5", 0.97)))
    return mix(0.5 * whirr(dice, 0.9, (260, 150, 50)), runs_down,
               after(0.95, 0.25 * cogs(dice, 0.15, 3, 2600)))


EFFECTS = (voice("sentinel", (sentinel_notice, sentinel_attack, sentinel_hurt, sentinel_death))
           | voice("arbalest", (arbalest_notice, arbalest_attack, arbalest_hurt, arbalest_death),
                   PLAIN - 1)
           | voice("tick", (tick_notice, tick_attack, tick_hurt, tick_death), SOFT + 1)
           | voice("moth", (moth_notice, moth_attack, moth_hurt, moth_death), SOFT + 1))
