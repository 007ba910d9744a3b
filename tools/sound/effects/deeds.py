"""What the party does besides striking: guarding, trading, making and growing."""

from effects.effect import CLOSE, LOUD, PLAIN, SOFT, VAULT, Effect
from effects.schools import choir
from effects.weapons import punch
from music.score import hertz
from synth.filters import noise, swept
from synth.fluids import bubble, whoosh
from synth.solids import (bell, burst, chain, chime, creak, irregular, metal, repeated, scatter,
                          thud, wood)
from synth.throat import Throat
from synth.waves import Dice, Wave, after, contour, curve, mix, samples, struck, tone, vary

WARRIOR = Throat(pitch=150, size=1.05, breath=0.25, rasp=0.6)
COMRADE = Throat(pitch=235, size=0.9, breath=0.3, rasp=0.4)


def block(dice: Dice) -> Wave:
    """A board, its iron boss, and the edge that skids off it."""
    skid = struck(swept(noise(dice, 0.22), (vary(dice, 4200), 2400), 9), 0.01)
    return mix(wood(dice, vary(dice, 170), 0.22), 0.7 * metal(dice, vary(dice, 780, 0.15), 0.4),
               0.5 * punch(dice), after(0.02, 0.3 * skid))


def guard(dice: Dice) -> Wave:
    return mix(0.5 * whoosh(dice, 0.2, 600), 0.3 * chain(dice, 0.2, 7),
               after(0.12, mix(wood(dice, 150, 0.2), 0.5 * thud(80, 0.2),
                               0.3 * metal(dice, 560, 0.35))))


def war_cry(dice: Dice) -> Wave:
    held = (0, 1, 1, 0.95, 0.85, 0.6, 0.2, 0)
    return mix(WARRIOR.utter(dice, 0.9, "raaa", (0.8, 1.3, 1.35, 1.25, 0.85), held),
               after(0.07, 0.45 * COMRADE.utter(dice, 0.75, "eaa", (0.9, 1.25, 1.2, 0.9), held)),
               0.5 * thud(60, 0.4))


def coins(dice: Dice) -> Wave:
    def coin() -> Wave:
        return mix(irregular(dice, vary(dice, 3900, 0.25), 0.28, 4, 0.55),
                   0.4 * burst(dice, 0.006, 3000, 11000))

    return mix(scatter(dice, 0.3, 11, coin), after(0.2, 0.3 * burst(dice, 0.09, 150, 700)))


def equip(dice: Dice) -> Wave:
    """Cloth, a strap drawn tight, and its buckle."""
    strap = contour(creak(dice, 0.16, (90, vary(dice, 210)), wood(dice, 420, 0.02)), 0, 1, 0)
    return mix(0.5 * contour(noise(dice, 0.22, 500, 3500), 0, 1, 0.3, 0), 0.3 * chain(dice, 0.2, 5),
               after(0.08, 0.5 * strap), after(0.24, metal(dice, vary(dice, 1500), 0.1)),
               after(0.24, 0.5 * burst(dice, 0.08, 120, 600)))


def craft(dice: Dice) -> Wave:
    """Three taps of a small hammer, and a quenching."""
    anvil = vary(dice, 1250)
    taps = [after(delay, level * metal(dice, anvil, 0.45))
            for delay, level in ((0, 0.8), (0.19, 0.6), (0.36, 1))]
    quench = mix(struck(noise(dice, 0.7, 3000, 9000), 0.04),
                 0.7 * scatter(dice, 0.4, 12, lambda: bubble(vary(dice, 700, 0.5))))
    return mix(*taps, after(0.55, 0.3 * quench))


def improve(dice: Dice) -> Wave:
    """Short, since ranks are bought several at a time."""
    steps = [after(0.07 * step, chime(hertz(note), 0.5 + 0.25 * step))
             for step, note in enumerate(("A4", "D5", "A5"))]
    return mix(*steps, 0.4 * thud(hertz("D3"), 0.3), 0.2 * whoosh(dice, 0.35, 2600))


def shrine(dice: Dice) -> Wave:
    voices = contour(choir(dice, 2.2, ("D3", "A3", "E4", "A4")), 0, 0.7, 1, 0.7, 0.3, 0)
    return mix(0.8 * bell(dice, hertz("A4"), 3.2), 0.5 * voices, 0.4 * whoosh(dice, 0.9, 420),
               after(0.45, 0.3 * chime(hertz("E6"), 1.6)))


def spotted(dice: Dice) -> Wave:
    """Two notes a tritone apart: a question, not a reward."""
    return mix(0.7 * chime(hertz("D6"), 0.3), after(0.09, chime(hertz("G#6"), 0.7)),
               0.25 * whoosh(dice, 0.2, 4000, sharpness=6))


def disarm(dice: Dice) -> Wave:
    """A pick feels about, a catch gives, and the spring runs down."""
    picks = [after(delay, 0.45 * metal(dice, vary(dice, 2600), 0.05)) for delay in (0, 0.11, 0.17)]
    spring = struck(tone(curve(samples(0.5), 420, 150) * (1 + 0.1 * tone(curve(samples(0.5), 30)))))
    ratchet = repeated(dice, 0.45, (38, 9), lambda: metal(dice, 1300, 0.04))
    return mix(*picks, after(0.32, mix(metal(dice, 700, 0.18), 0.6 * wood(dice, 260), 0.3 * spring,
                                       0.4 * contour(ratchet, 1, 0.6, 0.2))))


EFFECTS = {
    "block": Effect(block, LOUD - 3, takes=4, room=CLOSE),
    "guard": Effect(guard, SOFT + 1, takes=3, room=CLOSE),
    "war-cry": Effect(war_cry, LOUD - 2, takes=2),
    "coins": Effect(coins, SOFT - 1, takes=4, room=CLOSE),
    "equip": Effect(equip, SOFT - 1, takes=3, room=CLOSE),
    "craft": Effect(craft, SOFT + 1, takes=2, room=CLOSE),
    "improve": Effect(improve, SOFT + 1),
    "shrine": Effect(shrine, PLAIN - 1, room=VAULT),
    "spotted": Effect(spotted, SOFT + 1),
    "disarm": Effect(disarm, SOFT + 1, takes=2, room=CLOSE),
}
