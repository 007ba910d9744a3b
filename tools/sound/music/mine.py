"""The mine: a work song in A Dorian that limps in five, while water drips from the roof."""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

SONG = ("A3:1.5 E3:.5 C4 B3:2 | A3:3 E3 r | F#3:1.5 G3:.5 A3 D4:2 | B3:3 r:2 | "
        "A3:1.5 E3:.5 C4 D4:2 | E4:2 D4 C4 B3 | D4 B3:.5 G3:.5 B3 G3:2 | A3:3 r:2")
SONG_CHORDS = "Am Am D Em Am C G Am"
FLOOD = ("E5:3 G5 E5 | F#5:3 D5:2 | B4:2 D5 G5 F#5 | E5:4 r | "
         "C5:1.5 G4:.5 E5 D5:2 | A4:2 D5 F#4:2 | G4:2 B4 E4:2 | E4:3 r:2")
FLOOD_CHORDS = "C D G Em C D Em Em"
DRIPS = "r:1.5 E6:1.5 r A5 | r:2.5 B5:.5 E6:2"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, END = 2, 10, 18, 24


def compose() -> Score:
    band = Ensemble(beats_a_bar=5, beats_a_minute=90)

    marimba = band.seat(Guest.MARIMBA, -5, pan=-0.3)
    marimba.figure(0, f"Am Am {SONG_CHORDS}", "G2", "0..23.2.3.", gate=2)
    marimba.figure(LAST, "Am Am D Em Am", "G2", "0..23.2.4.", gate=2)

    band.seat(Guest.CONTRABASS, -8, swells=True).hold(
        FIRST, f"{SONG_CHORDS} {FLOOD_CHORDS} Am Am D Em", "G1", voices=1)
    band.seat(Guest.BASSOON, -1, pan=0.15, swells=True).tune(FIRST, SONG, force=0.7)
    band.seat(Instrument.HARP, -8, pan=-0.45).figure(MIDDLE, FLOOD_CHORDS, "G2", "0234565432",
                                                     force=0.45, gate=2)
    band.seat(Guest.CLARINET, -2, pan=0.2, swells=True).tune(MIDDLE, FLOOD, force=0.55)

    miners = band.seat(Instrument.OOHS, -4, pan=-0.1, swells=True)
    miners.hold(MIDDLE + 4, "C D Em Em", "E3", force=0.45)
    miners.tune(LAST, "|".join(SONG.split("|")[:4]), force=0.75)

    water = band.seat(Guest.VIBRAPHONE, -11, pan=0.5)
    for bar in (0, FIRST + 3, FIRST + 7, LAST + 4):
        water.tune(bar, DRIPS, force=0.5)

    picks = band.seat(Instrument.TAIKO, -11, pan=0.1)
    for bar in (*range(FIRST + 4, MIDDLE), *range(LAST, LAST + 4)):
        picks.tune(bar, "A2:3 E3:2", force=0.55)
    return band.score(END)
