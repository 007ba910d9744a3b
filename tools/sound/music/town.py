"""Underbell: the chime as a waltz in G major, and a minor strain for those who wait up."""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

OPENING_CHORDS = "G C G D"
CALL = ("G4:1.5 D4:.5 B4 | A4:2 F#4 | E4:1.5 F#4:.5 G4 | A4:2 r | "
        "G4:1.5 D4:.5 B4 | C5 D5 E5 | D5 B4 G4 | A4:2 r")
CALL_CHORDS = "G D C D G C G D"
REPLY = ("G4:1.5 D4:.5 B4 | C5:2 D5 | E5:1.5 D5:.5 C5 | B4:2 G4 | "
         "C5 B4:.5 A4:.5 E4 | F#4 A4 D5 | G4:3 | r:3")
REPLY_CHORDS = "G Am C G Am D G G"
UNDER_REPLY = "B3:3 | E4:2 F#4 | G4:2 E4 | D4:2 B3 | E4:2 C4 | D4:2 C4 | B3 D4 C4 | B3:2 r"
VIGIL = ("E5:1.5 B4:.5 G5 | F#5:2 D5 | E5 D5 C5 | B4:2 r | C5:1.5 B4:.5 A4 | G4 B4 E5 | "
         "E5:2 C5 | D#5:2 r | E5:1.5 B4:.5 G5 | F#5 D5 B4 | C5 E5 G5 | D5:2 r | "
         "Eb5:1.5 D5:.5 C5 | B4:2 G4 | A4 C5 E5 | D5:2 r")
VIGIL_CHORDS = "Em Bm C G Am Em Am B Em Bm C G Cm G Am D"
# The bars on which the sections start.
DANCE, MIDDLE, LAST, END = 4, 20, 36, 44


def compose() -> Score:
    band = Ensemble(beats_a_bar=3, beats_a_minute=108)
    dance = f"{OPENING_CHORDS} {CALL_CHORDS} {REPLY_CHORDS}"

    guitar = band.seat(Guest.GUITAR, -4, pan=-0.35)
    for pattern in (".11", ".22", ".33"):
        guitar.figure(0, dance, "E3", pattern, force=0.5, gate=0.85)
        guitar.figure(LAST, REPLY_CHORDS, "E3", pattern, force=0.55, gate=0.85)
    guitar.figure(MIDDLE, VIGIL_CHORDS, "E2", "023432", force=0.55, gate=2)

    bass = band.seat(Instrument.PIZZICATO, -6, pan=0.1)
    bass.figure(0, dance, "E2", "0..")
    bass.figure(LAST, REPLY_CHORDS, "E2", "0..")

    recorder = band.seat(Guest.RECORDER, -1, pan=0.2, swells=True)
    recorder.tune(DANCE, f"{CALL} | {REPLY}", shift=12)
    recorder.tune(LAST, REPLY, shift=12, force=0.7)

    clarinet = band.seat(Guest.CLARINET, -3, pan=-0.15, swells=True)
    clarinet.tune(DANCE + 8, UNDER_REPLY, force=0.5)
    clarinet.tune(MIDDLE, VIGIL, shift=-12, force=0.7)
    clarinet.tune(LAST, UNDER_REPLY, force=0.55)

    band.seat(Instrument.SLOW_STRINGS, -12, pan=0.35, swells=True).hold(MIDDLE, VIGIL_CHORDS, "G4")
    band.seat(Guest.MUSIC_BOX, -9, pan=0.45).tune(2, "G5:1.5 D5:.5 B5 | A5:3")
    return band.score(END)
