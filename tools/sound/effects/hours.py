"""Time passing and turned back, and what each day brings again."""

from effects.effect import CLOSE, PLAIN, SOFT, VAULT, Effect, Room
from effects.machines import hinge
from music.score import hertz
from synth.filters import band, noise, swept
from synth.fluids import bubble, flame, splash, whoosh
from synth.room import in_room
from synth.solids import bell, burst, chime, grit, scatter, thud, wood
from synth.waves import Dice, Wave, after, contour, curve, mix, samples, tone, vary

VALLEY = Room(wet=0.7, seconds=3.0)


def _notes(names: str, gap: float, seconds: float) -> Wave:
    return mix(*(after(gap * step, chime(hertz(name), seconds))
                 for step, name in enumerate(names.split())))


def _birdcall(dice: Dice) -> Wave:
    pitch = vary(dice, 3000) * curve(samples(0.11), 0.85, 1.25, 1.05)
    return contour(tone(pitch), 0, 1, 0.7, 0)


def rest(dice: Dice) -> Wave:
    """A pack set down, a blanket shaken out, and a fire that catches."""
    blanket = contour(noise(dice, 0.6, 250, 2200), 0, 0.8, 0.2, 1, 0.2, 0)
    fire = mix(0.4 * flame(dice, 2.8, (300, 700, 450, 350)), grit(dice, 2.8, 22, 900, 6000))
    return mix(0.6 * thud(85, 0.2), 0.4 * burst(dice, 0.15, 200, 1600), after(0.2, 0.4 * blanket),
               after(0.6, 0.8 * contour(fire, 0, 1, 0.9, 0.7, 0.4, 0)),
               after(0.8, 0.13 * _notes("A4 F4 D4", 0.42, 1.8)))


def wake(dice: Dice) -> Wave:
    calls = [after(start, 0.12 * _birdcall(dice)) for start in (0.75, 0.9, 1.3, 1.43, 1.56)]
    return mix(0.2 * whoosh(dice, 0.9, 900, sharpness=0.7),
               after(0.1, 0.5 * _notes("D4 A4 D5 F#5 A5", 0.17, 1.7)), *calls)


def rewind(dice: Dice) -> Wave:
    """The chime's echo comes first, and gathers into its stroke."""
    backwards = in_room(dice, _notes("D6 A5 D5", 0.09, 1.5), 0.5, 1.2)[:samples(1.0)][::-1]
    sand = mix(0.5 * swept(noise(dice, 1.05), (2500, 4000, 7000), 1.2),
               grit(dice, 1.05, 2600, 2500, 9000))
    return mix(contour(backwards, 0, 1, 1, 1, 1), 0.3 * contour(sand, 0, 0.6, 0.8, 1, 1, 0),
               after(0.99, mix(0.4 * wood(dice, 620, 0.06), 0.2 * chime(hertz("D6"), 0.5))))


def hour_bell(dice: Dice) -> Wave:
    """Distance takes the clang off it, and the far hillside answers."""
    stroke = band(bell(dice, hertz("D4"), 5.0), 110, 800)
    return mix(stroke, after(0.46, 0.25 * band(stroke, 110, 500)))


def well(dice: Dice) -> Wave:
    drips = scatter(dice, 0.9, 7, lambda: bubble(vary(dice, 1100, 0.4)))
    return mix(0.35 * hinge(dice, 0.4, (45, 90, 60)),
               after(0.32, mix(splash(dice, 0.6), 0.5 * wood(dice, 190, 0.2))),
               after(0.85, 0.3 * hinge(dice, 0.45, (70, 40, 80))), after(1.0, 0.3 * drips),
               after(1.35, mix(0.6 * wood(dice, 240, 0.16), 0.35 * splash(dice, 0.35))))


def herb(dice: Dice) -> Wave:
    leaves = mix(grit(dice, 0.5, 700, 1500, 7500), 0.35 * noise(dice, 0.5, 1800, 6000))
    snap = mix(burst(dice, 0.025, 900, 5000), 0.5 * wood(dice, vary(dice, 700, 0.2), 0.04))
    return mix(0.6 * contour(leaves, 0, 0.6, 1, 0.2, 0.55, 0.15, 0), after(0.22, snap))


EFFECTS = {
    "rest": Effect(rest, SOFT, room=CLOSE),
    "wake": Effect(wake, SOFT),
    "rewind": Effect(rewind, PLAIN - 1),
    "hour-bell": Effect(hour_bell, SOFT - 1, room=VALLEY),
    "well": Effect(well, SOFT + 2, room=VAULT),
    "herb": Effect(herb, SOFT - 1, takes=2, room=CLOSE),
}
