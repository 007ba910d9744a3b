"""A few bars each for a secret, a victory and a defeat."""

from music.score import Instrument, Part, Score
from music.theme import CHIME


def secret() -> Score:
    celesta = Part(Instrument.CELESTA, 0)
    celesta.play(0, "D5:.5 A4:.5 F5:.5 E5:.5 A5:.5 B5:.5 D6:3")
    harp = Part(Instrument.HARP, -4)
    harp.figure(0, "Dm,G", "D3", "02340234", gate=4)
    return Score(150, 2, [celesta, harp])


def victory() -> Score:
    """The chime in the major, and finished at last."""
    tune = "D5:1.5 A4:.5 F#5 E5 | F5 D5 G5 E5 | A5:4"
    harmony = "D Bb,C D"
    brass = Part(Instrument.BRASS, 0)
    brass.play(0, tune, force=0.85)
    horns = Part(Instrument.HORNS, -3)
    horns.hold(0, harmony, "A3", force=0.8)
    strings = Part(Instrument.STRINGS, -4)
    strings.hold(0, harmony, "D4", force=0.8)
    strings.hold(0, harmony, "D2", voices=1, force=0.9)
    bells = Part(Instrument.BELLS, -4)
    bells.play(2, "D5:.5 A4:.5 F#4:.5 A4:.5 D4:2", force=0.85)
    timpani = Part(Instrument.TIMPANI, -4)
    timpani.play(0, "D3:3 A2 | Bb2:2 " + "C3:.25 " * 8 + "D3:4", force=0.8)
    return Score(120, 3, [brass, horns, strings, bells, timpani])


def defeat() -> Score:
    """The chime, sinking."""
    horns = Part(Instrument.HORNS, 0)
    horns.play(0, f"{CHIME} | Eb5:2 C#5:2 | D5:3", shift=-12, force=0.6)
    choir = Part(Instrument.CHOIR, -3)
    choir.hold(0, "Dm Eb,A Dm", "E3")
    basses = Part(Instrument.SLOW_STRINGS, -3)
    basses.hold(0, "Dm Eb,A Dm", "A1", voices=1)
    return Score(100, 3, [horns, choir, basses], tolls=(0, 2))
