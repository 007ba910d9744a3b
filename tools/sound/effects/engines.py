"""The voices of the clockwork bosses: the Crucible and the Horologist."""

from effects.clockwork import cogs, steam, twang
from effects.machines import clunk, ratchet
from effects.voice import boss_voice
from music.score import hertz
from synth.fluids import flame
from synth.rhythm import fluttered, in_turn
from synth.solids import chime, creak, grit, irregular, metal, ring, thud, wood
from synth.throat import CRY, SWELL
from synth.waves import Dice, Wave, after, contour, driven, mix, vary

# A clock's gong rod as (ratio to its note, level, share of the ringing time).
GONG_ROD = ((0.5, 0.3, 1.0), (1.0, 1.0, 0.9), (1.004, 0.4, 0.9), (2.0, 0.5, 0.6), (2.98, 0.45, 0.4),
            (4.2, 0.3, 0.25), (5.5, 0.2, 0.15))


def furnace(dice: Dice, seconds: float, brightness: tuple[float, ...],
            levels: tuple[float, ...] = SWELL) -> Wave:
    """Fire, and the iron belly that drones around it."""
    belly = creak(dice, seconds, (48, 62, 44), irregular(dice, 105, 0.15, 10, 0.7))
    return contour(driven(mix(flame(dice, seconds, brightness), 0.5 * belly), 1.8), *levels)


def hammer(dice: Dice) -> Wave:
    return driven(mix(irregular(dice, 880, 0.9, 6, 0.8), 0.7 * metal(dice, 210, 0.5),
                      0.9 * thud(52, 0.4)), 1.6)


def crucible_notice(dice: Dice) -> Wave:
    return mix(in_turn(0.42, (hammer(dice), hammer(dice))),
               after(0.6, furnace(dice, 1.8, (180, 600, 1100, 700, 250))))


def crucible_attack(dice: Dice) -> Wave:
    return mix(0.8 * furnace(dice, 0.45, (250, 1000)), after(0.36, hammer(dice)))


def crucible_hurt(dice: Dice) -> Wave:
    return mix(0.7 * metal(dice, 150, 0.5), furnace(dice, 0.4, (1200, 350), CRY))


def crucible_death(dice: Dice) -> Wave:
    """The fire flares and gutters, the hammer drops, and the iron ticks as it cools."""
    gutters = fluttered(furnace(dice, 2.2, (700, 1400, 600, 250, 110), CRY), (16, 8, 3), 0.55)
    cooling = contour(grit(dice, 1.2, 14, 1500, 5000), 1, 0.6, 0.2)
    return mix(gutters, after(1.4, mix(0.8 * hammer(dice), 0.6 * clunk(dice))),
               after(1.5, 0.3 * steam(dice, 1.4)), after(2.1, 0.2 * cooling))


def escapement(dice: Dice, gap: float, beats: int) -> Wave:
    """Tick and tock, in a tall wooden case."""
    pitches = ((760, 510)[beat % 2] for beat in range(beats))
    return in_turn(gap, (mix(wood(dice, pitch, 0.09), 0.4 * metal(dice, pitch * 3, 0.04),
                             0.4 * wood(dice, pitch / 3, 0.12)) for pitch in pitches))


def gongs(gap: float, names: str, seconds: float) -> Wave:
    return in_turn(gap, (ring(seconds, ((hertz(name) * ratio, level, share)
                                        for ratio, level, share in GONG_ROD))
                         for name in names.split()))


def horologist_notice(dice: Dice) -> Wave:
    return mix(escapement(dice, 0.24, 10), after(0.96, 0.7 * gongs(0.36, "F5 D5 E5 A4", 2.0)))


def horologist_attack(dice: Dice) -> Wave:
    note = str(dice.choice(["A4", "D5", "E5", "F5"]))
    return mix(escapement(dice, vary(dice, 0.075), 4), after(0.3, 0.8 * gongs(0, f"D4 {note}", 1)))


def horologist_hurt(dice: Dice) -> Wave:
    return mix(escapement(dice, vary(dice, 0.055, 0.3), 3), 0.5 * gongs(0.04, "E5 F5", 0.55),
               0.4 * twang(dice, 0.3, (520, 640)))


def horologist_death(dice: Dice) -> Wave:
    """The works race, the mainspring lets go, and the pendulum swings twice more."""
    spring = mix(twang(dice, 1.9, (620, 240, 110, 60, 45)), 0.7 * clunk(dice),
                 0.5 * contour(ratchet(dice, 1.1, (70, 30, 8), 1200), 1, 0.6, 0.2),
                 0.5 * gongs(0.09, "F5 E5 D5 G#4 D4", 1.8))
    races = mix(0.7 * escapement(dice, 0.13, 4), after(0.52, 0.8 * escapement(dice, 0.06, 8)))
    return mix(races, after(1.0, spring), after(1.5, 0.3 * cogs(dice, 0.9, 18, 1700)),
               after(2.6, 0.45 * escapement(dice, 0.55, 2)),
               after(3.15, 0.08 * chime(hertz("D6"), 0.8)))


EFFECTS = (boss_voice("crucible", (crucible_notice, crucible_attack, crucible_hurt, crucible_death))
           | boss_voice("horologist", (horologist_notice, horologist_attack, horologist_hurt,
                                       horologist_death)))
