"""The vale by night: a nocturne in three, in D minor, the shadow of the day's F.

The theme on a cor anglais, the valley's tune on a flute, then the theme on a cello with the
celesta a bar behind. It ends on the dominant, so that it leans back into its beginning.
"""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

OPENING_CHORDS = "Dm Bb"
# The theme, with a beat taken from each bar.
NOCTURNE = ("D5:1.5 A4:.5 F5:.5 E5:.5 | D5:2 A4 | Bb4:1 C5:.5 D5:.5 F5 | E5:2.5 r:.5 | "
            "D5:1.5 A4:.5 F5:.5 G5:.5 | A5:1.5 G5:.5 F5 | G5:.5 F5:.25 D5:.75 E5:1 C#5:.5 | D5:2 r")
NOCTURNE_CHORDS = "Dm Dm Bb C Bb F Gm,A Dm"
MEADOW = ("F5:1.5 C5:.5 F5 | G5:1.5 E5:.5 C5 | D5 E5:.5 F5:.5 A5 | E5:2.5 r:.5 | "
          "Bb5:1.5 A5:.5 G5 | A5:1.5 F5:.5 D5 | G5:.5 F5:.5 D5 Bb4 | E5:1.5 C#5:1 r:.5")
MEADOW_CHORDS = "F C Dm Am Gm Dm Gm A"
# It falls where the flute climbs, and walks while the flute holds.
UNDER_MEADOW = ("A4:3 | G4:2 E4 | F4:2 D4 | C4 E4:.5 A4:.5 C5 | "
                "D4:2 Bb3 | F4:2 A4 | Bb4:2 G4 | A4:.5 G4:.5 E4:1.5 r:.5")
# The cello leads, and the stars answer in each of its long notes.
STARS = ("r:3 | D6:1.5 A5:.5 F6:.5 E6:.5 | D6:3 | r C6:.5 E6:.5 G6 | "
         "F6:3 | r:1.5 C6:.5 A5 | Bb5:1.5 A5:1.5 | D6:1.5 A5:.5 F6:.5 E6:.5")
CLOSE_CHORDS = "Bb Gm Eb A"
CLOSE_TUNE = "D5:2 F4 | Bb4:2 D4 | G4:1.5 Bb4:1.5 | A4:2 r"
# The bars on which the sections start.
FIRST, MIDDLE, LAST, CLOSE, END = 2, 10, 18, 26, 30


def compose() -> Score:
    band = Ensemble(beats_a_bar=3, beats_a_minute=60)

    harp = band.seat(Instrument.HARP, -6, pan=-0.4)
    for bar, chords, pattern, force in ((0, f"{OPENING_CHORDS} {NOCTURNE_CHORDS}", "024...", 0.45),
                                        (MIDDLE, MEADOW_CHORDS, "023454", 0.52),
                                        (LAST, NOCTURNE_CHORDS, "0.2...", 0.45),
                                        (CLOSE, CLOSE_CHORDS, "0245..", 0.4)):
        harp.figure(bar, chords, "F2", pattern, force, gate=6, damped=True)

    band.seat(Instrument.SLOW_STRINGS, -11, swells=True).hold(
        FIRST + 4, f"Bb F Gm,A Dm {MEADOW_CHORDS} {NOCTURNE_CHORDS}", "C2", voices=1, force=0.5)
    mist = band.seat(Instrument.SLOW_STRINGS, -12, pan=0.35, swells=True)
    mist.hold(0, OPENING_CHORDS, "A4", force=0.35)
    mist.hold(MIDDLE + 4, "Gm Dm Gm A", "F3", force=0.5)
    mist.hold(LAST, f"{NOCTURNE_CHORDS} {CLOSE_CHORDS}", "F4", force=0.4)

    reed = band.seat(Instrument.ENGLISH_HORN, -2, pan=0.15, swells=True)
    reed.tune(FIRST, NOCTURNE, shift=-12, force=0.55)
    band.seat(Instrument.FLUTE, -2, pan=0.2, swells=True).tune(MIDDLE, MEADOW, force=0.55)
    clarinet = band.seat(Guest.CLARINET, -6, pan=-0.25, swells=True)
    clarinet.tune(MIDDLE, UNDER_MEADOW, force=0.5)
    clarinet.tune(CLOSE, CLOSE_TUNE, force=0.55)
    band.seat(Instrument.CELLO, -2, pan=-0.15, swells=True).tune(LAST, NOCTURNE, shift=-12)

    celesta = band.seat(Instrument.CELESTA, -9, pan=0.45)
    celesta.tune(1, "D6:1.5 A5:.5 F6", force=0.4)
    celesta.tune(LAST, STARS, force=0.5)
    celesta.tune(CLOSE, "D6:3", force=0.45)

    score = band.score(END)
    score.dynamics = {0: -3, FIRST + 4: -1, MIDDLE + 4: 2, LAST: 0, CLOSE: -1, END: -3}
    return score
