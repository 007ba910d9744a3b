"""The Sexton: the theme at twice the pace over drums, and his own hymn on the organ."""

from music.score import Instrument, Part, Score
from music.theme import CHIME, COUNTER_THEME, THEME, THEME_CHORDS

CHARGE_CHORDS = "Dm Dm Eb Dm Dm Dm Eb A"
HYMN_CHORDS = "Gm Dm Eb Bb Cm Gm Eb A"
HYMN_TUNE = "G4:2 Bb4:2 | A4:3 F4 | G4:2 Bb4 Eb5 | D5:4 | Eb5:2 C5:2 | D5:2 Bb4 G4 | Bb4:4 | A4:4"
CLIMB_CHORDS = "Dm Eb Fm Gm Bb Gm A A"
CLIMB_TUNE = (f"{CHIME} | Eb5:1.5 Bb4:.5 G5 F5 | F5:1.5 C5:.5 Ab5 G5 | G5:1.5 D5:.5 Bb5 A5 | "
              "Bb5:2 F5:2 | G5:2 Bb5:2 | A5:4 | E5 A5 E5 C#5")
# The bars on which the sections start.
FIRST, HYMN, CLIMB, LAST, END = 8, 16, 24, 32, 40


def compose() -> Score:
    whole = f"{CHARGE_CHORDS} {THEME_CHORDS} {HYMN_CHORDS} {CLIMB_CHORDS} {THEME_CHORDS}"

    cellos = Part(Instrument.STRINGS, -3, pan=0.25)
    for lowest in ("C2", "C3"):
        cellos.figure(0, whole, lowest, "00300320", gate=0.75, force=0.85)

    violins = Part(Instrument.STRINGS, -6, pan=-0.45)
    violins.figure(4, "Dm Dm Eb A", "A3", "32123212", gate=0.8, force=0.75)
    violins.figure(CLIMB, f"{CLIMB_CHORDS} {THEME_CHORDS}", "A3", "32423252", gate=0.8, force=0.85)

    horns = Part(Instrument.HORNS, 1, pan=-0.2)
    horns.play(FIRST, THEME, shift=-12, force=0.9)
    horns.play(CLIMB, CLIMB_TUNE, shift=-12, force=0.9)
    horns.play(LAST, COUNTER_THEME, force=0.8)

    brass = Part(Instrument.BRASS, 1, pan=0.15)
    brass.play(LAST, THEME, force=0.9)
    brass.play(LAST, THEME, shift=-12, force=0.85)

    trombones = Part(Instrument.TROMBONE, -4, pan=0.35)
    for pattern in ("0..0..0.", "2..2..2."):
        trombones.figure(0, CHARGE_CHORDS, "A2", pattern, gate=1.3, force=0.8)
    trombones.hold(CLIMB, CLIMB_CHORDS, "A2", voices=1, force=0.8)

    organ = Part(Instrument.ORGAN, -1)
    organ.hold(HYMN, HYMN_CHORDS, "G3", force=0.6)
    organ.play(HYMN, HYMN_TUNE, shift=12, force=0.8)

    choir = Part(Instrument.CHOIR, -4, swells=True)
    choir.hold(FIRST, THEME_CHORDS, "A3", force=0.65)
    choir.play(HYMN, HYMN_TUNE, force=0.95)
    choir.hold(LAST, THEME_CHORDS, "D4", force=0.8)

    bells = Part(Instrument.BELLS, -4, pan=0.3)
    for bar in (0, 4, LAST):
        bells.play(bar, f"{CHIME} | D5:4", shift=-12, force=0.9)

    timpani = Part(Instrument.TIMPANI, -4, pan=-0.1)
    timpani.figure(0, whole, "F2", "0.....0.", gate=2, force=0.8)

    drums = Part(Instrument.TAIKO, -3)
    stride = "C3:1.5 C3:1.5 G3 | C3 G3:.5 C3 C3:.5 G3 | C3:1.5 C3:1.5 G3 | "
    fill = "C3 G3:.5 G3:.5 " + "C4:.25 " * 4 + "G3:.25 " * 4
    for bar in range(0, END, 4):
        drums.play(bar, "C3:4 " * 3 + fill if HYMN <= bar < CLIMB else stride + fill, force=0.85)

    parts = [cellos, violins, horns, brass, trombones, organ, choir, bells, timpani, drums]
    return Score(140, END, parts, tolls=(0, FIRST, HYMN + 1, CLIMB, LAST))
