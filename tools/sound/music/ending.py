"""The ending: the theme in D major, and for once with its last note.

It opens on a bare D, under the fanfare of victory. A music box remembers the theme in the minor,
the valley's tune climbs out of that, and everyone has the theme in the major. Then they leave one
by one, and the clock is heard to chime.
"""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score
from music.theme import QUESTION, QUESTION_CHORDS, VALLEY, VALLEY_CHORDS

BRIGHT_CHIME = "D5:1.5 A4:.5 F#5 E5"
MORNING = (f"{BRIGHT_CHIME} | D5:3 A4 | B4:1.5 C#5:.5 D5 F#5 | E5:3 r | "
           "D5:1.5 A4:.5 F#5 G5 | A5:2 G5 F#5 | G5 F#5:.5 D5:.5 E5 C#5 | D5:4")
MORNING_CHORDS = "D D G A Bm D Em,A D"
UNDER_MORNING = ("F#4:4 | F#4 G4 A4 F#4 | G4:2 B4:2 | A4 E4 A4 C#5 | "
                 "B4:2 D5:2 | D5:3 A4 | B4:2 A4:2 | A4 G4 F#4:2")
# Over the second time, which is cheated of its last chord and has to try again.
DESCANT = ("A5:4 | F#5 A5 D6 C#6 | D6:2 B5:2 | C#6:1.5 B5:.5 A5 E5 | "
           "F#5:2 B5:2 | F#6:2 E6 D6 | B5:2 C#6 E6 | D6:4")
CHEATED_CHORDS = "D D G A Bm D Em,A Bb"
CROWN = "E5:1.5 C5:.5 G5 E5 | A5:4"
UNDER_VALLEY = ("A3:2 C4:2 | E4:2 G4:2 | F4:2 D4:2 | C4 E4 A4 G4 | "
                "D4:2 Bb3:2 | D4:2 F4 A4 | Bb4:2 G4:2 | A4:2 G4 E4")
FAREWELL = f"{BRIGHT_CHIME} | D5:2 B4:2 | Bb4:1.5 C5:.5 D5 E5 | D5:4"
FAREWELL_CHORDS = "D G Gm D"
# The bars on which the sections start.
MEMORY, CLIMB, FIRST, SECOND, PEAK, CLOSE, END = 2, 6, 14, 22, 30, 32, 38


def compose() -> Score:
    band = Ensemble(beats_a_bar=4, beats_a_minute=80)
    rejoicing = f"{MORNING_CHORDS} {CHEATED_CHORDS} C D"

    basses = band.seat(Instrument.SLOW_STRINGS, -8, pan=0.1, swells=True)
    basses.hold(0, "D D", "C2", voices=1, force=0.5)
    basses.hold(CLIMB, f"{VALLEY_CHORDS} {rejoicing} {FAREWELL_CHORDS} D", "C2", voices=1)
    strings = band.seat(Instrument.SLOW_STRINGS, -8, pan=0.3, swells=True)
    strings.hold(MEMORY, QUESTION_CHORDS, "F3", force=0.4)
    strings.hold(CLIMB + 4, f"Gm Dm Gm A {rejoicing}", "F3")
    strings.hold(CLOSE, f"{FAREWELL_CHORDS} D D", "F3", force=0.45)

    harp = band.seat(Instrument.HARP, -7, pan=-0.45)
    harp.figure(CLIMB, VALLEY_CHORDS, "F2", "0.234.3.", force=0.55, gate=3)
    harp.figure(FIRST, MORNING_CHORDS, "F2", "02345432", gate=2)
    harp.figure(SECOND, f"{CHEATED_CHORDS} C D", "F2", "023456765432", gate=3)
    harp.figure(CLOSE, FAREWELL_CHORDS, "F2", "0234....", force=0.5, gate=5)

    box = band.seat(Guest.MUSIC_BOX, -3, pan=0.2)
    box.tune(MEMORY, QUESTION, shift=12)
    box.tune(CLOSE, FAREWELL, shift=12, force=0.5)
    band.seat(Guest.OBOE, -2, pan=0.15, swells=True).tune(CLIMB, VALLEY)
    cello = band.seat(Instrument.CELLO, -5, pan=-0.25, swells=True)
    cello.tune(CLIMB, UNDER_VALLEY, shift=-12)
    cello.tune(FIRST, UNDER_MORNING, shift=-12)
    cello.tune(CLOSE, FAREWELL, shift=-12, force=0.55)

    violins = band.seat(Instrument.STRINGS, 1, pan=-0.2, swells=True)
    violins.tune(FIRST, MORNING, force=0.7)
    violins.tune(SECOND, f"{MORNING} | {CROWN}", force=0.85)
    horns = band.seat(Instrument.HORNS, -1, pan=-0.3, swells=True)
    horns.tune(FIRST - 1, "r:2 A3 C#4 | D4:4", force=0.6)
    horns.tune(SECOND, f"{MORNING} | {CROWN}", shift=-12, force=0.8)
    band.seat(Instrument.FLUTE, -4, pan=0.25, swells=True).tune(
        SECOND, f"{DESCANT} | C6:2 E6:2 | F#6:4", force=0.7)
    band.seat(Instrument.CHOIR, -5, swells=True).hold(SECOND, f"{CHEATED_CHORDS} C D", "D4",
                                                      force=0.7)

    timpani = band.seat(Instrument.TIMPANI, -6)
    timpani.tune(SECOND - 1, "r:2 " + "A2:.25 " * 8, force=0.45)
    timpani.tune(SECOND, "D3:3 A2 | D3:4 | G2:4 | A2:3 A2 | B2:4 | D3:4 | E3:2 A2 A2 | Bb2:4 | "
                         "C3:2 " + "C3:.25 " * 8 + "| D3:4", force=0.7)

    bells = band.seat(Instrument.BELLS, -5, pan=0.3)
    bells.tune(PEAK + 1, "D5:.5 A4:.5 F#4:.5 A4:.5 D4:2", force=0.85)
    bells.tune(END - 2, f"{BRIGHT_CHIME} | D5:4", shift=-12, force=0.6)

    score = band.score(END)
    score.dynamics = {0: -2, CLIMB: -1, FIRST: 0, SECOND: 0, PEAK + 1: 1.5, CLOSE + 1: -1, END: -2}
    return score
