"""The tower: the whole theme at last, in D harmonic minor, at two beats to the second.

Linnet's music box has the middle. The clock stops short before the theme's last note.
"""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score
from music.theme import CHIME, COUNTER_THEME, THEME, THEME_CHORDS

WINDING_CHORDS = "Dm Dm Gm A"
LINNET = ("Bb5:1.5 F5:.5 D6 C6 | A5:3 r | G5:1.5 D5:.5 Bb5 A5 | E5:3 r | "
          "F5 A5 D6 E6 | D6:2 Bb5 G5 | G5 Bb5 A5 G5 | C#6:3 r")
LINNET_CHORDS = "Bb F Gm A Dm Gm Gm A"
STAIR = (f"{CHIME} | E5:1.5 A4:.5 G5 E5 | F5:1.5 D5:.5 A5 G5 | G5:1.5 D5:.5 Bb5 A5 | "
         "Bb5:2 F5 D5 | G5:2 Bb5 D6 | C#6:2 A5 E5 | A5:2 r:2")
STAIR_CHORDS = "Dm A Dm Gm Bb Gm A A"
# The bars on which the sections start.
FIRST, MIDDLE, CLIMB, LAST, STOP, END = 4, 12, 20, 28, 35, 38


def compose() -> Score:
    band = Ensemble(beats_a_bar=4, beats_a_minute=120)
    unfinished, unfinished_chords = THEME.rpartition("|")[0], THEME_CHORDS.rpartition(" ")[0]
    ascent = f"{STAIR_CHORDS} {unfinished_chords}"

    clock = band.seat(Instrument.WOODBLOCK, -16, pan=-0.5)
    for bar in (*range(MIDDLE), *range(CLIMB - 1, STOP), END - 1):
        clock.tune(bar, "G4 D4 G4 D4", force=0.5)

    wheels = band.seat(Guest.HARPSICHORD, -7, pan=0.35)
    wheels.figure(0, f"{WINDING_CHORDS} {THEME_CHORDS}", "F3", "02324232")
    wheels.figure(CLIMB, ascent, "F3", "0232423202324543")

    weights = band.seat(Instrument.PIZZICATO, -6, pan=-0.1)
    weights.figure(0, f"{WINDING_CHORDS} {THEME_CHORDS}", "E2", "0.2.")
    weights.figure(CLIMB, ascent, "E2", "0232")

    band.seat(Guest.VIOLA, -2, pan=-0.2, swells=True).tune(FIRST, THEME, shift=-12)
    band.seat(Guest.MUSIC_BOX, -3, pan=0.2).tune(MIDDLE, LINNET)
    band.seat(Instrument.SLOW_STRINGS, -9, pan=0.25, swells=True).hold(
        MIDDLE, f"{LINNET_CHORDS} {STAIR_CHORDS}", "F3", force=0.5)

    violins = band.seat(Instrument.STRINGS, 0, pan=-0.25, swells=True)
    violins.tune(CLIMB, STAIR, force=0.65)
    violins.tune(LAST, unfinished, force=0.8)

    band.seat(Instrument.HORNS, -4, pan=0.2, swells=True).tune(
        LAST, COUNTER_THEME.rpartition("|")[0], shift=-12, force=0.7)
    band.seat(Instrument.ORGAN, -9).hold(LAST, unfinished_chords, "D2", voices=1)
    band.seat(Instrument.BELLS, -7, pan=0.3).tune(STOP, f"r:4 | {CHIME}", shift=-12, force=0.5)
    return band.score(END, tolls=(LAST,))
