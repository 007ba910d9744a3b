"""What the player hears and the party does not: the clock, menus and fanfares, all in D."""

from functools import partial

from effects.effect import CLOSE, FAINT, LOUD, PLAIN, SOFT, VAULT, Effect
from effects.machines import latch, ratchet
from music import fanfares
from music.orchestra import play_once
from music.score import hertz
from synth.fluids import whoosh
from synth.solids import bell, burst, chain, chime, grit, metal, thud, wood
from synth.waves import Dice, Wave, after, contour, mix


def clock_stop(dice: Dice) -> Wave:
    """The pawl drops, and the clapper falls on a tenor bell that is left to ring out."""
    stroke = mix(bell(dice, hertz("D4"), 7), 0.25 * thud(hertz("D2"), 0.5))
    return mix(0.4 * latch(dice, 900), after(0.055, stroke))


def clock_start(dice: Dice) -> Wave:
    beats = [after(0.2 + 0.16 * step, 0.85 ** step * mix(wood(dice, pitch, 0.07),
                                                         0.4 * metal(dice, pitch * 2, 0.1)))
             for step, pitch in enumerate((820, 610, 820))]
    return mix(0.5 * ratchet(dice, 0.16, (25, 50), 1500), *beats,
               after(0.2, 0.35 * bell(dice, hertz("A4"), 1.8)))


def ready(dice: Dice) -> Wave:
    return mix(chime(hertz("A5"), 0.3), 0.5 * wood(dice, 900, 0.03))


def refuse(dice: Dice) -> Wave:
    return mix(wood(dice, 240, 0.12), after(0.1, mix(wood(dice, 170, 0.17), 0.4 * thud(110, 0.14))))


def ui_move(dice: Dice) -> Wave:
    return mix(wood(dice, 950, 0.04), 0.2 * metal(dice, 2300, 0.05))


def ui_press(dice: Dice) -> Wave:
    return mix(wood(dice, 380, 0.08), 0.5 * latch(dice, 1400), 0.2 * chime(hertz("D5"), 0.25))


def page(dice: Dice) -> Wave:
    crinkle = contour(grit(dice, 0.3, 900, 1800, 8000), 0, 0.7, 0.3, 1, 0)
    return mix(0.6 * crinkle, 0.6 * whoosh(dice, 0.36, 2400, sharpness=0.8),
               after(0.26, 0.6 * burst(dice, 0.08, 250, 2500)))


def pickup(dice: Dice) -> Wave:
    return mix(0.5 * burst(dice, 0.12, 200, 1800), 0.7 * chain(dice, 0.18, 7),
               after(0.07, 0.35 * chime(hertz("A5"), 0.4)),
               after(0.14, 0.35 * chime(hertz("D6"), 0.6)))


def saved(dice: Dice) -> Wave:
    """A seal pressed into wax, and two small bells."""
    return mix(0.6 * wood(dice, 200), after(0.06, 0.6 * bell(dice, hertz("A4"), 1.6)),
               after(0.22, 0.7 * bell(dice, hertz("D5"), 2.4)))


EFFECTS = {
    "clock-stop": Effect(clock_stop, PLAIN + 1, takes=3, room=VAULT),
    "clock-start": Effect(clock_start, SOFT + 1, takes=3),
    "ready": Effect(ready, FAINT + 1, takes=3, room=CLOSE),
    "refuse": Effect(refuse, SOFT - 1, takes=3, room=CLOSE),
    "ui-move": Effect(ui_move, FAINT - 3, takes=3, room=CLOSE),
    "ui-press": Effect(ui_press, FAINT + 3, takes=3, room=CLOSE),
    "page": Effect(page, FAINT + 3, takes=3, room=CLOSE),
    "pickup": Effect(pickup, SOFT + 1, takes=3, room=CLOSE),
    "saved": Effect(saved, SOFT),
    "secret": Effect(partial(play_once, fanfares.secret), PLAIN - 1, room=VAULT),
    "victory": Effect(partial(play_once, fanfares.victory), LOUD, room=VAULT),
    "defeat": Effect(partial(play_once, fanfares.defeat), LOUD - 1, room=VAULT),
}
