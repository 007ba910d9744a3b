"""The charnel deep: a lullaby for the dead in a rocking nine-eight, in B Locrian.

The chime's fifth has sunk a semitone, so the tune has nowhere to settle.
"""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

LULLABY = ("B4:3 F4:2 D5 C5:3 | B4:6 F4:2 r | G4:3 A4:2 B4 D5:3 | C5:6 r:3 | "
           "B4:3 F4:2 D5 E5:3 | F5:3 E5:3 D5:2 C5 | E5:2 C5 A4:3 C5:3 | B4:6 r:3")
CRADLE = ("B2:3 F3:3 D3:3 | B2:3 F3:3 D3:3 | G2:3 D3:3 B3:3 | A2:3 E3:3 C4:3 | "
          "B2:3 F3:3 G3:3 | D3:3 A3:3 F3:3 | C3:3 F3:3 A3:3 | B2:3 F3:6")
STIRRING = ("E4:6 G4:2 F4 | E4:3 C4:5 r | A3:3 C4:2 F4 A4:3 | G4:6 r:3 | "
            "A4:3 F4:2 E4 D4:3 | C4:3 A3:3 F3:2 r")
STIRRING_CHORDS = "Em C F Em Dm F"
RATTLE = "r:6 B4:.5 F4:.5 D5:.5 C5:.5 B4"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, END = 1, 9, 15, 20


def compose() -> Score:
    band = Ensemble(beats_a_bar=9, beats_a_minute=126)

    floor = band.seat(Guest.CONTRABASS, -10, swells=True)
    floor.hold(0, "B B B G A B D C B", "E1", voices=1, force=0.5)
    floor.hold(MIDDLE, f"{STIRRING_CHORDS} B B G A", "E1", voices=1, force=0.5)

    harp = band.seat(Instrument.HARP, -7, pan=-0.4)
    harp.tune(FIRST, CRADLE, force=0.5)
    harp.tune(LAST, "|".join(CRADLE.split("|")[:4]), force=0.45)

    band.seat(Guest.VIBRAPHONE, -3, pan=0.2).tune(FIRST, LULLABY, force=0.55)
    band.seat(Instrument.CELLO, -2, pan=-0.2, swells=True).tune(MIDDLE, STIRRING, force=0.55)
    band.seat(Instrument.TREMOLO_STRINGS, -12, pan=0.35, swells=True).hold(
        MIDDLE, STIRRING_CHORDS, "B4", force=0.4)
    band.seat(Instrument.OOHS, -4, pan=0.1, swells=True).tune(
        LAST, "|".join(LULLABY.split("|")[:4]), force=0.5)

    bones = band.seat(Guest.XYLOPHONE, -12, pan=0.5)
    for bar in (0, FIRST + 7, END - 1):
        bones.tune(bar, RATTLE, force=0.45)

    pulse = band.seat(Instrument.TIMPANI, -12)
    for bar in range(MIDDLE, LAST):
        pulse.tune(bar, "E2 E2:8", force=0.4)
    return band.score(END)
