"""Doors, levers, lifts and traps."""

from effects.effect import CLOSE, LOUD, PLAIN, SOFT, VAULT, Effect
from music.score import hertz
from synth.filters import noise, swept
from synth.fluids import flame, whoosh
from synth.solids import (burst, chain, chime, creak, grind, irregular, metal, repeated, scatter,
                          stone, thud, wood)
from synth.waves import Dice, Wave, after, contour, mix, vary

RUNNING = (0, 1, 0.9, 1, 0.85, 1, 0.9, 1, 0)


def latch(dice: Dice, pitch: float) -> Wave:
    return mix(0.6 * metal(dice, pitch * 1.4, 0.07), after(0.055, metal(dice, pitch, 0.14)))


def clunk(dice: Dice) -> Wave:
    """Heavy iron reaching its stop."""
    return mix(0.8 * thud(62, 0.35), 0.7 * metal(dice, 170, 0.6), 0.5 * stone(dice, 400))


def hinge(dice: Dice, seconds: float, rates: tuple[float, ...]) -> Wave:
    squeal = creak(dice, seconds, tuple(vary(dice, rate, 0.2) for rate in rates),
                   irregular(dice, 420, 0.05, 10, 0.7))
    return contour(squeal, 0, 0.8, 1, 0.6, 0.9, 0.4, 0)


def ratchet(dice: Dice, seconds: float, rates: tuple[float, ...], pitch: float) -> Wave:
    return repeated(dice, seconds, rates, lambda: metal(dice, pitch, 0.08))


def door(dice: Dice) -> Wave:
    return mix(0.7 * latch(dice, 700), 0.6 * wood(dice, 120, 0.25),
               after(0.12, 0.65 * hinge(dice, 0.8, (28, 75, 190, 150, 45))),
               after(0.1, 0.2 * whoosh(dice, 0.9, 200)), after(0.9, 0.6 * wood(dice, 85, 0.35)))


def gate(dice: Dice) -> Wave:
    links = repeated(dice, 1.4, (25, 35), lambda: metal(dice, vary(dice, 1500, 0.4), 0.1))
    scrape = creak(dice, 1.4, (90, 140, 110), irregular(dice, 240, 0.25, 16, 0.8))
    return mix(0.7 * clunk(dice), 0.6 * ratchet(dice, 1.4, (7, 11, 11), 380), 0.25 * links,
               0.25 * contour(scrape, *RUNNING), 0.3 * contour(grind(dice, 1.4, 130), *RUNNING),
               after(1.42, clunk(dice)))


def clockwork(dice: Dice) -> Wave:
    whirr = creak(dice, 1.3, (60, 210, 240, 230, 90), irregular(dice, 800, 0.03, 8, 0.6))
    works = mix(0.5 * ratchet(dice, 1.3, (8, 22, 26, 12), 1500),
                0.5 * ratchet(dice, 1.3, (5, 6), 430), 0.2 * contour(whirr, *RUNNING),
                0.35 * contour(grind(dice, 1.3, 150), *RUNNING))
    return mix(0.6 * latch(dice, 1300), after(0.12, 0.35 * chime(hertz("A5"), 0.9)),
               after(0.25, works), after(1.55, 0.9 * clunk(dice)),
               after(1.6, 0.15 * burst(dice, 0.7, 2500, 8000)))


def stone_slide(dice: Dice) -> Wave:
    pebbles = scatter(dice, 0.6, 10, lambda: stone(dice, vary(dice, 1300, 0.5)))
    return mix(0.6 * stone(dice, 220), contour(grind(dice, 1.7, 190), *RUNNING),
               after(1.6, mix(thud(48, 0.6), 0.7 * stone(dice, 180), 0.15 * pebbles)))


def locked(dice: Dice) -> Wave:
    return mix(*(after(delay, level * mix(latch(dice, 620), after(0.055, wood(dice, 140))))
                 for delay, level in ((0, 1), (0.17, 0.7), (0.3, 0.85))))


def lever(dice: Dice) -> Wave:
    return mix(0.45 * ratchet(dice, 0.32, (14, 28), 900), 0.3 * hinge(dice, 0.32, (90, 220)),
               after(0.35, clunk(dice)), after(0.45, 0.15 * chain(dice, 0.35, 8)))


def chest(dice: Dice) -> Wave:
    return mix(0.7 * latch(dice, 1100), after(0.1, 0.55 * hinge(dice, 0.45, (50, 170, 300))),
               after(0.55, mix(wood(dice, 150, 0.22), 0.25 * chain(dice, 0.25, 7))))


def lift(dice: Dice) -> Wave:
    links = repeated(dice, 2.4, (14, 18), lambda: metal(dice, vary(dice, 1100, 0.4), 0.14))
    works = mix(0.5 * ratchet(dice, 2.4, (4, 6, 6), 260), 0.3 * links, 0.4 * grind(dice, 2.4, 110),
                0.25 * hinge(dice, 2.4, (22, 48, 25, 55, 20)))
    return mix(clunk(dice), 0.8 * contour(works, 0.5, 1, 1, 1, 0.7, 0))


def trap_click(dice: Dice) -> Wave:
    return mix(0.6 * stone(dice, 300), after(0.03, latch(dice, 1500)), 0.3 * thud(110, 0.08))


def spikes(dice: Dice) -> Wave:
    slide = contour(swept(noise(dice, 0.13), (2200, 6000), 6), 0.2, 1, 0)
    blades = scatter(dice, 0.05, 5, lambda: metal(dice, vary(dice, 1500, 0.35), 0.7))
    return mix(0.7 * slide, after(0.07, mix(blades, 0.7 * clunk(dice))))


def flame_jet(dice: Dice) -> Wave:
    jet = mix(flame(dice, 1.3, (400, 1300, 1100, 900, 350)), 0.25 * noise(dice, 1.3, 3000, 8000))
    return mix(0.6 * thud(65, 0.25), contour(jet, 0, 1, 0.9, 0.85, 0.8, 0.7, 0.6, 0.35, 0.1, 0))


EFFECTS = {
    "door": Effect(door, PLAIN - 2, takes=3),
    "gate": Effect(gate, PLAIN + 1, room=VAULT),
    "clockwork": Effect(clockwork, PLAIN + 1),
    "stone-slide": Effect(stone_slide, PLAIN + 1, room=VAULT),
    "locked": Effect(locked, SOFT + 2, takes=3),
    "lever": Effect(lever, PLAIN, takes=3),
    "chest": Effect(chest, PLAIN - 2, takes=3),
    "lift": Effect(lift, PLAIN, room=VAULT),
    "trap-click": Effect(trap_click, SOFT + 2, room=CLOSE),
    "spikes": Effect(spikes, LOUD - 2, takes=3),
    "flame-jet": Effect(flame_jet, PLAIN, takes=3),
}
