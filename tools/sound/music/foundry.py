"""The foundry: hammers in seven under low brass, in C Phrygian dominant, and one quenching."""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

POUR = ("C4:3 G3 E4:2 Db4 | C4:4 G3:2 r | Ab3:3 Bb3 Db4:2 F4 | E4:5 r:2 | "
        "C4:3 G3 E4:2 F4 | Ab4:4 G4:2 F4 | F4:2 Db4:2 Bb3:2 Db4 | C4:5 r:2")
POUR_CHORDS = "C C Db C C Fm Bbm C"
QUENCH = ("F4:4 C5:3 | Ab4:4 G4:2 F4 | Db5:4 C5:2 Bb4 | C5:5 r:2 | "
          "Bb4:3 F4 Db5:2 C5 | Ab4:4 F4:3 | F4:2 Ab4:2 Db5:3 | C5:2 G4:2 E4:2 r")
QUENCH_CHORDS = "Fm Db Bbm Fm Bbm Fm Db C"
IDLE_CHORDS = "C C Db C"
# The bars on which the sections start.
FIRST, MIDDLE, STOKING, LAST, CLOSE, END = 4, 12, 20, 24, 32, 34


def compose() -> Score:
    band = Ensemble(beats_a_bar=7, beats_a_minute=196)
    shift_chords = f"{IDLE_CHORDS} {POUR_CHORDS}"

    bellows = band.seat(Instrument.STRINGS, -6, pan=0.25)
    tuba = band.seat(Guest.TUBA, -8, pan=-0.1)
    for bar in (0, STOKING):
        bellows.figure(bar, shift_chords, "F2", "0.00320", force=0.75, gate=0.75)
        tuba.figure(bar + 4, POUR_CHORDS, "F1", "0...0..", gate=1.6)

    hammers = band.seat(Instrument.TAIKO, -7)
    anvil = band.seat(Guest.AGOGO, -14, pan=-0.5)
    for bar in (*range(MIDDLE), *range(STOKING, CLOSE)):
        hammers.tune(bar, "C3:2 G3:2 C3 G3 G3" if bar % 4 == 3 else "C3:4 G3:3", force=0.7)
    for bar in (*range(2, MIDDLE), *range(STOKING - 2, CLOSE + 1)):
        anvil.tune(bar, "r:2 C5:3 G4 G4" if bar % 2 else "r:2 C5:3 C5:2")

    trombones = band.seat(Instrument.TROMBONE, -1, pan=0.15)
    trombones.tune(FIRST, POUR, shift=-12, force=0.7)
    trombones.tune(LAST, POUR, shift=-12, force=0.7)

    horns = band.seat(Instrument.HORNS, -2, pan=-0.25, swells=True)
    horns.tune(STOKING, "r:7 | G3:3 C4:4 | Ab3:3 Db4:4 | G3:3 E4:3 r")
    horns.tune(LAST, POUR, force=0.75)

    band.seat(Instrument.ENGLISH_HORN, -2, pan=0.2, swells=True).tune(MIDDLE, QUENCH)
    steam = band.seat(Instrument.TREMOLO_STRINGS, -8, pan=-0.35, swells=True)
    steam.hold(MIDDLE, QUENCH_CHORDS, "F3", force=0.5)
    steam.hold(MIDDLE, QUENCH_CHORDS, "F2", voices=1, force=0.55)
    steam.hold(CLOSE, "Db C", "F3", force=0.45)
    return band.score(END)
