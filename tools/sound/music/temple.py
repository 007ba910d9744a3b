"""The temple: a chant in E Phrygian, two slow beats to the bar. Each line ends in a silence."""

from music.ensemble import Ensemble
from music.score import Instrument, Score

CHANT = ("E4:1.5 B3:.5 | G4 F4 | E4:1.5 r:.5 | r:2 | "
         "F4:.5 G4:.5 A4 | C5:.5 B4:.5 A4:.5 G4:.5 | F4:2 | E4:1.5 r:.5")
# It moves against the chant, and meets it on open fifths and octaves.
UNDER_CHANT = "E3:2 | C3 D3 | E3:1.5 r:.5 | r:2 | D3:2 | A2 C3 | D3:2 | E3:1.5 r:.5"
HYMN = ("A4:1.5 E4:.5 | C5 A4 | D5:1.5 C5:.5 | B4:1.5 r:.5 | "
        "C5 E5 | F5 E5:.5 D5:.5 | C5 A4 | B4:1.5 r:.5")
HYMN_CHORDS = "Am F Dm Em C Dm F E"
CHANGES = "E5:1.5 B4:.5 | G5 F5"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, END = 2, 11, 20, 29


def compose() -> Score:
    band = Ensemble(beats_a_bar=2, beats_a_minute=42)

    bells = band.seat(Instrument.BELLS, -6, pan=0.35)
    bells.tune(0, CHANGES, shift=-12, force=0.5)
    for bar in (FIRST + 3, MIDDLE - 1, LAST - 1, LAST + 3):
        bells.tune(bar, "E4:2", force=0.4)

    nuns = band.seat(Instrument.OOHS, -1, pan=-0.15, swells=True)
    nuns.tune(FIRST, CHANT)
    nuns.tune(MIDDLE, HYMN, force=0.7)
    nuns.tune(LAST, CHANT, force=0.65)

    monks = band.seat(Instrument.CHOIR, -5, pan=0.2, swells=True)
    monks.hold(MIDDLE, HYMN_CHORDS, "E3", force=0.5)
    monks.tune(LAST, UNDER_CHANT, force=0.7)

    organ = band.seat(Instrument.ORGAN, -11)
    organ.tune(FIRST, UNDER_CHANT, force=0.45)
    organ.hold(MIDDLE, HYMN_CHORDS, "C2", voices=1, force=0.5)

    handbells = band.seat(Instrument.CELESTA, -10, pan=-0.45)
    handbells.figure(MIDDLE + 4, "C Dm F E", "C5", "3210", force=0.45, gate=2)
    handbells.tune(LAST, f"{CHANGES} | E5:2", shift=12, force=0.45)
    return band.score(END)
