"""The title: the chime alone, the theme on horns, the valley on a flute, then everyone."""

from music.score import Instrument, Part, Score
from music.theme import CHIME, COUNTER_THEME, THEME, THEME_CHORDS, VALLEY, VALLEY_CHORDS

OPENING_CHORDS = "Dm Dm Bb A"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, CLOSE, END = 4, 12, 20, 28, 30


def compose() -> Score:
    whole = f"{OPENING_CHORDS} {THEME_CHORDS} {VALLEY_CHORDS} {THEME_CHORDS} Bb Gm,A"

    bells = Part(Instrument.BELLS, -4, pan=0.2)
    bells.play(0, f"r:4 | {CHIME} | D5:4 | A4:4", shift=-12)
    bells.play(LAST, f"{CHIME} | D5:4 | r:8 | D5:4 | A4:4 | r:4 | D5:4", shift=-12, force=0.8)

    horns = Part(Instrument.HORNS, 0, pan=-0.25, swells=True)
    horns.play(FIRST, THEME, shift=-12)
    horns.play(LAST, COUNTER_THEME, shift=-12, force=0.72)

    flute = Part(Instrument.FLUTE, -1, pan=0.15, swells=True)
    flute.play(MIDDLE, VALLEY)

    violins = Part(Instrument.STRINGS, 2.5, pan=-0.2, swells=True)
    violins.play(LAST, THEME, force=0.85)
    violins.play(LAST, THEME, shift=-12, force=0.7)

    strings = Part(Instrument.SLOW_STRINGS, -7, pan=0.25, swells=True)
    strings.hold(0, whole, "F3")

    basses = Part(Instrument.STRINGS, -7, pan=0.1, swells=True)
    basses.hold(0, whole, "E2", voices=1)

    choir = Part(Instrument.CHOIR, -5, swells=True)
    choir.hold(MIDDLE + 4, "Gm Dm Gm A", "A3", force=0.45)
    choir.hold(LAST, THEME_CHORDS, "D4", force=0.7)

    harp = Part(Instrument.HARP, -6, pan=-0.45)
    harp.figure(FIRST, THEME_CHORDS, "F2", "0.2.3.4.", gate=4)
    harp.figure(MIDDLE, f"{VALLEY_CHORDS} {THEME_CHORDS}", "F2", "02345432", gate=2)
    harp.figure(CLOSE, "Bb Gm,A", "F2", "0234....", gate=4, force=0.55)

    timpani = Part(Instrument.TIMPANI, -5)
    timpani.play(LAST - 1, "r:2 " + "A2:.25 " * 8, force=0.45)
    timpani.play(LAST, "D3:3 A2 | D3:4 | Bb2:4 | C3:3 A2 | D3:4 | F2:4 | G2:2 A2 A2 | D3:4")

    parts = [bells, horns, flute, violins, strings, basses, choir, harp, timpani]
    return Score(72, END, parts, tolls=(0, FIRST, LAST))
