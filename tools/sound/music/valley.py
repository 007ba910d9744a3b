"""The vale: a walking six-eight in F Lydian. The valley's tune is answered by far horns."""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

OPENING_CHORDS = "F G"
ROAD = ("F5:2 C5 A5:2 G5 | G5:3 D5:2 B4 | C5:2 D5 F5:2 A5 | G5:5 r | "
        "F5:2 C5 A5:2 C6 | B5:3 G5:2 E5 | A5 G5 F5 D5:2 E5 | F5:4 r:2")
ROAD_CHORDS = "F G F C F Em Dm F"
# The valley's tune from the theme, with its flats raised.
HILLS = ("F5:3 C5:2 F5 | G5:3 E5:2 C5 | D5:2 E5 F5:2 A5 | E5:5 r | "
         "B5:3 A5:2 G5 | A5:2 F5 D5:3 | G5:2 F5 D5:2 B4 | E5:4 r:2")
HILLS_CHORDS = "F C Dm Am G Dm G C"
UNDER_ROAD = "A3:6 | B3:3 D4:3 | C4:3 A3:3 | C4:2 D4 E4:3 | F4:3 C4:3 | E4:3 B3:3 | D4:6 | A3:4 r:2"
CLOSE_CHORDS = "G F Dm G"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, CLOSE, END = 2, 10, 18, 26, 30


def compose() -> Score:
    band = Ensemble(beats_a_bar=6, beats_a_minute=135)
    walk = f"{OPENING_CHORDS} {ROAD_CHORDS} {HILLS_CHORDS} {ROAD_CHORDS}"

    harp = band.seat(Instrument.HARP, -5, pan=-0.4)
    harp.figure(0, f"{OPENING_CHORDS} {ROAD_CHORDS}", "F2", "0234..", force=0.55, gate=3)
    harp.figure(MIDDLE, f"{HILLS_CHORDS} {ROAD_CHORDS}", "F2", "023543", force=0.55, gate=2)
    harp.figure(CLOSE, CLOSE_CHORDS, "F2", "024...", force=0.5, gate=4)

    band.seat(Instrument.SLOW_STRINGS, -10, swells=True).hold(0, walk, "C2", voices=1)
    band.seat(Instrument.SLOW_STRINGS, -10, pan=0.3, swells=True).hold(
        MIDDLE, f"{HILLS_CHORDS} {ROAD_CHORDS} {CLOSE_CHORDS}", "G3", force=0.5)

    flute = band.seat(Instrument.FLUTE, -1, pan=0.15, swells=True)
    flute.tune(FIRST, ROAD)
    flute.tune(LAST + 3, "r:3 G6:.5 E6:.5 G6:2", force=0.4)
    flute.tune(CLOSE + 1, "r:3 C6:.5 A5:.5 C6:2", force=0.45)

    band.seat(Guest.OBOE, -2, pan=-0.15, swells=True).tune(MIDDLE, HILLS)
    band.seat(Instrument.STRINGS, -1, pan=-0.2, swells=True).tune(LAST, ROAD, force=0.7)

    horns = band.seat(Instrument.HORNS, -5, pan=0.35, swells=True)
    horns.tune(LAST, UNDER_ROAD, force=0.55)
    horns.tune(CLOSE + 2, "D4:2 A3 F4:2 E4 | D4:5 r", force=0.55)
    return band.score(END)
