"""Warnings of what a monster is about to do, and the sounds of its doing it."""

from effects.beasts import BLURT, grunt, snort
from effects.clockwork import alarm_bell, cogs
from effects.effect import CLOSE, LOUD, PLAIN, SOFT, VAULT, Effect
from effects.folk import ROBBER
from effects.magic import dissonance
from effects.vermin import bubbles, crunch, slop
from effects.weapons import punch
from music.score import hertz
from synth.air import hiss, whistle
from synth.filters import band, noise, swept
from synth.fluids import bubble, flame, splash, whoosh
from synth.rhythm import fluttered, in_turn
from synth.solids import bell, burst, chime, grind, grit, repeated, scatter, stone, thud, wood
from synth.throat import SWELL, Throat
from synth.waves import (Dice, Wave, after, buzz, contour, curve, driven, mix, samples, struck,
                         vary)

MUZZLE = Throat(pitch=400, size=0.9, breath=0.04, rasp=0.0)


def rubble(dice: Dice, seconds: float, count: int) -> Wave:
    return scatter(dice, seconds, count, lambda: stone(dice, vary(dice, 800, 0.6)))


def howl(dice: Dice) -> Wave:
    return MUZZLE.utter(dice, 1.5, "aoouuu", (0.7, 1.25, 1.35, 1.35, 1.3, 1.2, 0.85), SWELL)


def charge_tell(dice: Dice) -> Wave:
    scrapes = (contour(mix(grind(dice, 0.24, 520), 0.5 * grit(dice, 0.24, 900, 1200, 5000)),
                       0, 1, 0.8, 0.5, 0) for _ in range(2))
    return mix(0.8 * in_turn(0.3, scrapes), after(0.62, mix(snort(dice, 0.38), 0.5 * grunt(dice))))


def charge(dice: Dice) -> Wave:
    def hoof() -> Wave:
        return mix(0.5 * thud(vary(dice, 80), 0.14), stone(dice, 300), 0.7 * wood(dice, 190))

    strides = (level * in_turn(0.065, (hoof() for _ in range(3))) for level in (0.7, 0.9, 1))
    return mix(in_turn(0.28, strides), 0.8 * whoosh(dice, 1.2, 420, sharpness=1))


def crash(dice: Dice) -> Wave:
    blow = driven(mix(0.35 * thud(58, 0.4), burst(dice, 0.4, 160, 1400), stone(dice, 260),
                      wood(dice, 170, 0.3)), 2)
    return mix(blow, after(0.08, 0.35 * rubble(dice, 0.6, 16)), after(0.34, 0.4 * punch(dice)))


def slam(dice: Dice) -> Wave:
    tremor = struck(fluttered(noise(dice, 1.3, 90, 480), (17, 9), 0.6), 0.01)
    return mix(driven(mix(0.3 * thud(48, 0.8), 0.8 * stone(dice, 220), tremor), 2.5),
               after(0.2, 0.16 * rubble(dice, 0.6, 12)))


def ambush(dice: Dice) -> Wave:
    sting = struck(band(mix(dissonance(dice, 1.0, 560, 590, 590, 590),
                            0.7 * dissonance(dice, 1.0, 140, 147, 147, 147)), 120, 3500), 0.006)
    rustle = contour(grit(dice, 0.45, 1300, 1500, 7500), 0, 1, 0.5, 0.7, 0.2, 0)
    return mix(0.55 * rustle, after(0.06, mix(sting, 0.6 * thud(62, 0.3))))


def alarm(dice: Dice) -> Wave:
    pitch = vary(dice, 2500, 0.06)
    blasts = (fluttered(whistle(dice, seconds, (pitch * 0.85, pitch, pitch, pitch)), (34, 38), 0.6)
              for seconds in (0.16, 0.16, 0.42))
    return mix(ROBBER.utter(dice, 0.4, "eeei", (1.3, 1.8, 1.75, 1.4), BLURT),
               after(0.42, 0.6 * in_turn(0.2, blasts)))


def boss_phase(dice: Dice) -> Wave:
    glide = curve(samples(1.7), 37, 46, 66, 73.4)
    rise = swept(mix(buzz(glide, 2500), 0.7 * buzz(glide * 1.5, 2500)), (140, 380, 1100), 1.5)
    return mix(0.8 * thud(42, 0.9), 0.6 * bell(dice, hertz("D2"), 3.5),
               contour(driven(rise, 2), 0, 0.4, 0.55, 0.7, 0.9, 1, 0),
               after(1.5, mix(0.6 * thud(55, 0.6), 0.6 * bell(dice, hertz("D3"), 2.2))))


def boss_tell(dice: Dice) -> Wave:
    """Three level blasts of a clean fifth, where `wind-up` is one rising smear."""
    def blast(seconds: float) -> Wave:
        reeds = mix(*(buzz(curve(samples(seconds), hertz(name)), 3500) for name in ("A4", "E5")))
        return mix(contour(reeds, 0, *[1] * 8, 0.6, 0), 0.4 * chime(hertz("A5"), 0.4),
                   0.08 * burst(dice, 0.03, 1500, 6000))

    return in_turn(0.25, (blast(seconds) for seconds in (0.17, 0.17, 0.5)))


def explosion(dice: Dice) -> Wave:
    fireball = struck(band(flame(dice, 1.9, (1800, 600, 300, 160)), 130, 8000), 0.003)
    return mix(driven(mix(fireball, 0.25 * thud(48, 0.7), 0.8 * burst(dice, 0.14, 400, 7000)), 3),
               after(0.2, 0.15 * rubble(dice, 0.8, 14)), after(0.3, 0.1 * cogs(dice, 0.7, 6, 2000)))


def web(dice: Dice) -> Wave:
    strand = struck(swept(grit(dice, 0.5, 1500, 1000, 7000), (1600, 3600, 5200), 5), 0.02)
    return mix(0.6 * bubble(vary(dice, 520)), hiss(dice, 0.11, (1400, 4200)),
               after(0.05, 0.7 * strand))


def plunge(dice: Dice) -> Wave:
    spray = contour(noise(dice, 0.7, 900, 6500), 0, 1, 0.5, 0.25, 0.1, 0)
    return mix(splash(dice, 0.6), 0.35 * bubble(vary(dice, 150)), after(0.04, 0.5 * spray),
               after(0.35, 0.25 * bubbles(dice, 0.55, 14, 1400)))


def fuse(dice: Dice) -> Wave:
    return contour(alarm_bell(dice, 1.5, (4, 8, 18, 40)), 0.6, 0.7, 0.85, 1, 1)


def hit_slime(dice: Dice) -> Wave:
    return mix(0.5 * punch(dice), slop(dice, 0.2, (1300, 500, 260)), 0.6 * bubble(vary(dice, 190)),
               0.4 * burst(dice, 0.04, 700, 3500), after(0.06, 0.3 * bubbles(dice, 0.2, 6, 600)))


def hit_chitin(dice: Dice) -> Wave:
    return driven(mix(0.25 * punch(dice), crunch(dice, 0.26), 0.7 * wood(dice, 950, 0.07),
                      after(0.04, 0.25 * slop(dice, 0.14, (1800, 800)))), 1.8)


def hit_cloth(dice: Dice) -> Wave:
    rip = struck(fluttered(noise(dice, 0.3, 1200, 4500), (vary(dice, 150), 70), 0.8), 0.015)
    return mix(band(punch(dice), 50, 600), 0.5 * burst(dice, 0.12, 300, 1500),
               after(0.015, 0.6 * rip))


def lore(dice: Dice) -> Wave:
    strokes = (hiss(dice, 0.08, centres, SWELL)
               for centres in ((3500, 5200), (5200, 3800), (3800, 6000)))
    notes = (chime(hertz(name), 1.0) for name in ("A5", "B5", "F#6"))
    return mix(0.5 * in_turn(0.09, strokes), after(0.3, in_turn(0.11, notes)))


def interrupt(dice: Dice) -> Wave:
    sputter = fluttered(swept(dissonance(dice, 0.55, 520, 240, 80), (2600, 900, 300), 3), (34, 9))
    sparks = repeated(dice, 0.5, (40, 10), lambda: burst(dice, 0.02, 2500, 8000))
    return mix(0.7 * bubble(900), contour(sputter, 0, 1, 0.8, 0.6, 0.4, 0.2, 0),
               0.5 * contour(sparks, 1, 0.6, 0.2), 0.25 * hiss(dice, 0.5, (6000, 2500)))


EFFECTS = {
    "howl": Effect(howl, PLAIN + 1, takes=2, room=VAULT),
    "charge-tell": Effect(charge_tell, PLAIN, takes=2),
    "charge": Effect(charge, PLAIN + 1, takes=2),
    "crash": Effect(crash, LOUD - 1, takes=2),
    "slam": Effect(slam, LOUD, takes=3),
    "ambush": Effect(ambush, LOUD - 2),
    "alarm": Effect(alarm, PLAIN + 1, takes=2),
    "boss-phase": Effect(boss_phase, LOUD + 1, room=VAULT),
    "boss-tell": Effect(boss_tell, PLAIN + 2),
    "explosion": Effect(explosion, LOUD + 1, takes=3),
    "web": Effect(web, PLAIN - 2, takes=3),
    "splash": Effect(plunge, PLAIN - 1, takes=3),
    "fuse": Effect(fuse, PLAIN - 1),
    "hit-slime": Effect(hit_slime, PLAIN + 1, takes=3),
    "hit-chitin": Effect(hit_chitin, PLAIN, takes=3),
    "hit-cloth": Effect(hit_cloth, PLAIN, takes=3),
    "lore": Effect(lore, SOFT + 1, room=CLOSE),
    "interrupt": Effect(interrupt, PLAIN - 1, takes=3),
}
