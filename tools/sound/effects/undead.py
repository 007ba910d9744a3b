"""The voices of people who have died: the knight, the wraith and the drowned."""

from effects.effect import PLAIN, VAULT
from effects.monsters import teeth
from effects.vermin import bubbles, slop
from effects.voice import voice
from synth.air import hiss, whistle
from synth.filters import band
from synth.fluids import splash
from synth.rhythm import fluttered, in_turn
from synth.solids import bones, chain, creak, irregular, metal, scatter, thud
from synth.throat import CRY, SWELL, Throat
from synth.waves import Dice, Wave, after, contour, mix, normalised, vary, wobble

HELM = Throat(pitch=70, size=1.35, breath=0.9, rasp=0.6)
WRAITH = Throat(pitch=620, size=0.85, breath=0.88, rasp=0.05)
DROWNED = Throat(pitch=112, size=1.2, breath=0.15, rasp=0.4)


def plate(dice: Dice, pitch: float = 330) -> Wave:
    """Armour with too little inside it to keep it quiet."""
    return mix(metal(dice, pitch, 0.3), after(0.04, 0.6 * metal(dice, pitch * 1.7, 0.18)),
               0.4 * thud(95, 0.1), 0.35 * bones(dice, 0.16, 4))


def blade(dice: Dice, seconds: float) -> Wave:
    """Steel drawn along steel."""
    return contour(creak(dice, seconds, (500, 1100), irregular(dice, 2300, 0.12, 9, 0.3)), *SWELL)


def knight_notice(dice: Dice) -> Wave:
    return mix(in_turn(vary(dice, 0.3), (plate(dice), plate(dice, 280))),
               after(0.5, 0.45 * blade(dice, 0.45)),
               after(0.25, 0.35 * HELM.utter(dice, 0.8, "uoa", (1, 1), SWELL)))


def knight_attack(dice: Dice) -> Wave:
    return mix(plate(dice), 0.5 * HELM.utter(dice, 0.35, "oa", (1, 1)),
               after(0.08, 0.45 * blade(dice, 0.2)))


def knight_hurt(dice: Dice) -> Wave:
    return mix(plate(dice, 430), after(0.05, 0.6 * teeth(dice, 0.2)))


def knight_death(dice: Dice) -> Wave:
    pieces = scatter(dice, 0.8, 9, lambda: plate(dice, vary(dice, 380, 0.45)))
    return mix(0.4 * HELM.utter(dice, 0.7, "aou", (1, 1)), 0.6 * plate(dice),
               after(0.4, mix(pieces, 0.45 * bones(dice, 0.8, 22), 0.2 * chain(dice, 0.7, 12))))


def wail(dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...],
         levels: tuple[float, ...] = SWELL) -> Wave:
    """Mostly breath, around two thin notes that are not quite in tune."""
    pitch = vary(dice, WRAITH.pitch)
    notes = mix(*(whistle(dice, seconds, tuple(pitch * step * detune for step in tune), breath=1.2)
                  for detune in (1, 1.018)))
    return mix(0.8 * contour(notes, *levels), WRAITH.utter(dice, seconds, vowels, tune, levels))


def wraith_notice(dice: Dice) -> Wave:
    return wail(dice, 1.4, "uuoaou", (0.7, 1.1, 1.45, 1.3, 0.85))


def wraith_attack(dice: Dice) -> Wave:
    return wail(dice, 0.5, "oaei", (0.9, 1.3, 2.1), (0, 0.2, 0.4, 0.7, 1, 1, 0))


def wraith_hurt(dice: Dice) -> Wave:
    return fluttered(wail(dice, 0.35, "iea", (2, 1.8, 1.3), CRY), (14, 10), 0.5)


def wraith_death(dice: Dice) -> Wave:
    return mix(wail(dice, 1.5, "iaaouu", (1.8, 2.2, 1.4, 0.8, 0.45), CRY),
               after(0.7, 0.2 * hiss(dice, 0.9, (1500, 3000, 6000), SWELL)))


def gargle(dice: Dice, seconds: float, vowels: str, tune: tuple[float, ...]) -> Wave:
    """A voice that comes up in gulps through the water in its lungs."""
    moan = band(DROWNED.utter(dice, seconds, vowels, tune, SWELL), 100, 900)
    gulps = fluttered(moan * (1 + 0.6 * wobble(dice, len(moan), 45)), (11, 17, 9), 0.9)
    return mix(normalised(gulps), 0.6 * bubbles(dice, seconds, int(seconds * 55), 800))


def drowned_notice(dice: Dice) -> Wave:
    return mix(gargle(dice, 1.05, "uoaou", (0.8, 1.1, 1.25, 0.9)),
               after(0.85, 0.25 * bubbles(dice, 0.4, 4, 1700)))


def drowned_attack(dice: Dice) -> Wave:
    return mix(gargle(dice, 0.38, "oaa", (1.1, 1.6)), after(0.22, 0.45 * splash(dice, 0.25)))


def drowned_hurt(dice: Dice) -> Wave:
    return mix(gargle(dice, 0.25, "au", (1.8, 1.1)), 0.5 * slop(dice, 0.12, (1600, 700)))


def drowned_death(dice: Dice) -> Wave:
    return mix(gargle(dice, 0.95, "aaoum", (1.6, 1.4, 0.9, 0.55)),
               after(0.8, mix(0.7 * splash(dice, 0.6), 0.5 * thud(80, 0.2))))


EFFECTS = (voice("knight", (knight_notice, knight_attack, knight_hurt, knight_death))
           | voice("wraith", (wraith_notice, wraith_attack, wraith_hurt, wraith_death), PLAIN - 1,
                   VAULT)
           | voice("drowned", (drowned_notice, drowned_attack, drowned_hurt, drowned_death)))
