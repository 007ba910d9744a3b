"""The undercroft: slow and sparse, to lie under a quarter of an hour of footsteps and fights.

The theme comes in pieces and never reaches its last note; a clock tries to start, and fails.
"""

from music.score import Instrument, Part, Score
from music.theme import CHIME, QUESTION, QUESTION_CHORDS

DARK_CHORDS = "Dm Dm Eb Dm Dm Bb Gm A"
LAMENT_CHORDS = f"{QUESTION_CHORDS} Dm Gm Eb A"
PROWL_CHORDS = "Gm Gm Dm Dm Eb Cm Gm A"
HYMN_CHORDS = "Bb F Gm Dm Bb Gm Eb A"
# The bars on which the sections start.
LAMENT, PROWL, HYMN, EMBERS, END = 8, 16, 24, 32, 40


def compose() -> Score:
    whole = f"{DARK_CHORDS} {LAMENT_CHORDS} {PROWL_CHORDS} {HYMN_CHORDS} {DARK_CHORDS}"

    basses = Part(Instrument.SLOW_STRINGS, -5, swells=True)
    basses.hold(0, whole, "C2", voices=1)

    strings = Part(Instrument.SLOW_STRINGS, -8, pan=0.3, swells=True)
    strings.hold(0, f"{DARK_CHORDS} {LAMENT_CHORDS}", "F3", force=0.45)
    strings.hold(HYMN, HYMN_CHORDS, "D3", force=0.5)

    shiver = Part(Instrument.TREMOLO_STRINGS, -11, pan=-0.35, swells=True)
    shiver.hold(PROWL, PROWL_CHORDS, "A3", force=0.45)

    voices = Part(Instrument.OOHS, -6, pan=-0.1, swells=True)
    voices.hold(HYMN, HYMN_CHORDS, "A3")
    voices.hold(EMBERS, DARK_CHORDS, "F3", force=0.45)

    bells = Part(Instrument.BELLS, -6, pan=0.35)
    bells.play(3, CHIME, shift=-12, stretch=2, force=0.5)
    bells.play(PROWL + 2, CHIME, shift=-12, stretch=2, force=0.5)

    cello = Part(Instrument.CELLO, -2, pan=-0.2, swells=True)
    cello.play(LAMENT, f"{QUESTION} | {CHIME} | D5:2 Bb4:2 | G4:2 Bb4 Eb5 | C#5:4", shift=-12,
               force=0.55)

    reed = Part(Instrument.ENGLISH_HORN, -3, pan=0.2, swells=True)
    reed.play(HYMN, "F4:2 D4 F4 | A4:3 r | G4:1.5 A4:.5 Bb4 D5 | A4:3 r | "
                    "Bb4:2 A4 F4 | G4:1.5 D4:.5 Bb4 A4 | G4:2 Eb4:2 | E4:3 r", force=0.55)

    harp = Part(Instrument.HARP, -7, pan=-0.45)
    harp.figure(LAMENT, LAMENT_CHORDS, "F2", "0.2.4...", gate=4, force=0.5)
    harp.figure(HYMN, HYMN_CHORDS, "F2", "023.4.3.", gate=3, force=0.5)

    plucked = Part(Instrument.PIZZICATO, -6, pan=0.15)
    plucked.figure(PROWL, PROWL_CHORDS, "F2", "0..20.1.", force=0.55)

    celesta = Part(Instrument.CELESTA, -8, pan=0.4)
    celesta.play(PROWL + 4, "Eb5:1.5 Bb4:.5 G5 F5 | Eb5:4 | r:2 D5 Bb4 | A4:4", force=0.5)
    celesta.play(EMBERS, f"r:4 | {CHIME} | Eb5:4 | r:4 | {CHIME} | D5:4 | r:2 Bb4:2 | A4:4",
                 force=0.5)

    clock = Part(Instrument.WOODBLOCK, -19, pan=-0.5)
    for bar, beats in ((1, 3), (PROWL, 7), (EMBERS + 3, 2)):
        clock.play(bar, "G4 D4 " * beats + "G4", force=0.5)

    parts = [basses, strings, shiver, voices, bells, cello, reed, harp, plucked, celesta, clock]
    return Score(60, END, parts, tolls=(0, PROWL, EMBERS))
