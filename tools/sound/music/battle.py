"""A fight: a galloping twelve-eight in D minor, lighter and quicker on its feet than the boss's.

The game comes back to it at any bar, so the gallop never stops. Over it go the chime as a horn
call, the theme, a chase in G minor, the valley's tune as a rally, and the theme against its
second voice.
"""

from music.ensemble import Ensemble, Guest
from music.score import Instrument, Score

# A bar is twelve quavers.
CALL = "D5:5 A4 F5:3 E5:3"
ALARM = f"{CALL} | D5:6 r:6 | {CALL} | G5:3 F5:2 E5 C#5:6"
ALARM_CHORDS = "Dm Dm Bb Gm,A"
RIDE = (f"{CALL} | D5:9 A4:3 | Bb4:5 C5 D5:3 F5:3 | E5:9 r:3 | "
        "D5:5 A4 F5:3 G5:3 | A5:6 G5:3 F5:3 | G5:3 F5:2 D5 E5:3 C#5:3 | D5:9 r:3")
RIDE_CHORDS = "Dm Dm Bb C Dm F Gm,A Dm"
AGAINST_RIDE = ("F4:12 | F4:3 G4:3 A4:2 G4 F4:3 | D4:6 F4:6 | G4:2 F4 E4:3 G4:3 C5:3 | "
                "A4:6 D5:6 | C5:9 A4:3 | Bb4:6 A4:6 | A4:3 G4:3 F4:2 E4 D4:3")
CHASE = ("G5:2 D5 Bb5:2 A5 G5 F5 G5 D5:3 | r:12 | Eb5:2 Bb4 G5:2 F5 Eb5 D5 Eb5 Bb4:3 | r:12 | "
         "C5:2 G4 Eb5:2 D5 C5 D5 Eb5 G5:3 | D5:2 A4 F5:2 E5 D5 E5 F5 A5:3 | "
         "Bb5 A5 G5 A5 G5 F5 G5 F5 E5 F5 E5 D5 | E5:3 G5:3 C6:6")
# It answers in the bars that the violins leave, then climbs under them.
PURSUER = ("r:12 | G3:2 D3 Bb3:2 A3 G3 F3 G3 D3:3 | r:12 | Eb3:2 Bb2 G3:2 F3 Eb3 F3 G3 Bb3:3 | "
           "Eb3:6 G3:6 | F3:6 A3:6 | G3:6 Bb3:6 | C4:3 G3:3 E3:3 C3:3")
CHASE_CHORDS = "Gm Gm Eb Eb Cm Dm Gm C"
RALLY = ("F5:6 C5:3 F5:3 | G5:6 E5:3 C5:3 | D5:5 E5 F5:3 A5:3 | E5:12 | "
         "Bb5:6 A5:3 G5:3 | A5:5 F5 D5:6 | G5:3 F5:3 D5:3 Bb4:3 | E5:6 C#5:6")
RALLY_CHORDS = "F C Dm Am Gm Dm Gm A"
STALK = "D4:5 A3 F4:3 E4:3 | D4:9 r:3 | Eb4:5 Bb3 G4:3 F4:3 | Eb4:9 r:3"
STALK_CHORDS = "Dm Dm Eb Eb Bb Gm A A"
TURN_CHORDS = "Bb C Bb A"
# The bars on which the sections start.
FIRST, SECOND, THIRD, LULL, LAST, TURN, END = 4, 12, 20, 28, 36, 44, 48


def compose() -> Score:
    band = Ensemble(beats_a_bar=12, beats_a_minute=414)
    whole = (f"{ALARM_CHORDS} {RIDE_CHORDS} {CHASE_CHORDS} {RALLY_CHORDS} {STALK_CHORDS} "
             f"{RIDE_CHORDS} {TURN_CHORDS}")

    band.seat(Instrument.STRINGS, -4, pan=0.25).figure(0, whole, "G2", "0.00.20.0320", force=0.85,
                                                       gate=0.85)
    band.seat(Instrument.PIZZICATO, -7).figure(0, whole, "A1", "0.....0..2..", force=0.85, gate=3)

    violas = band.seat(Instrument.STRINGS, -9, pan=-0.45)
    violas.figure(FIRST, RIDE_CHORDS, "F3", ".12.12.12.32", force=0.75, gate=0.8)
    violas.figure(THIRD, RALLY_CHORDS, "F3", "123432123432", force=0.75, gate=0.9)
    violas.figure(LAST, f"{RIDE_CHORDS} {TURN_CHORDS}", "F3", "321321321234", force=0.8, gate=0.8)

    horns = band.seat(Instrument.HORNS, 0, pan=-0.25)
    horns.tune(0, ALARM, shift=-12, force=0.9)
    horns.tune(FIRST, RIDE, shift=-12, force=0.85)
    horns.tune(THIRD, RALLY, shift=-12, force=0.8)
    horns.tune(LULL + 4, "F4:5 D4 Bb4:6 | G4:5 D4 Bb4:6 | A4:5 E4 A4:6 | C#5:9 r:3", force=0.75)
    horns.tune(LAST, AGAINST_RIDE, force=0.8)

    violins = band.seat(Instrument.STRINGS, 0, pan=-0.15)
    violins.tune(SECOND, CHASE, force=0.95)
    violins.tune(THIRD, RALLY, force=0.85)
    violins.tune(LAST, RIDE, force=0.95)
    violins.tune(TURN, "F5:5 D5 Bb5:6 | G5:5 E5 C6:6 | D6:3 Bb5:3 F5:3 D5:3 | "
                       "E5 F5 G5 A5 G5 F5 E5 D5 C#5 A4:3", force=0.9)
    flute = band.seat(Instrument.FLUTE, -5, pan=0.1)
    flute.tune(SECOND, CHASE, force=0.85)
    flute.tune(LAST, RIDE, shift=12, force=0.7)

    trombones = band.seat(Instrument.TROMBONE, -3, pan=0.35)
    trombones.tune(SECOND, PURSUER, force=0.85)
    for pattern in ("0....0......", "2....2......"):
        trombones.figure(LAST, f"{RIDE_CHORDS} {TURN_CHORDS}", "A2", pattern, force=0.75, gate=2)
    band.seat(Guest.BASSOON, -2, pan=0.15).tune(LULL, STALK, shift=-12, force=0.85)
    band.seat(Instrument.TREMOLO_STRINGS, -8, pan=-0.35).hold(LULL, STALK_CHORDS, "A4")

    timpani = band.seat(Instrument.TIMPANI, -6, pan=-0.1)
    timpani.figure(0, ALARM_CHORDS, "F2", "0....00.....", force=0.85, gate=3)
    timpani.figure(LULL + 6, "A A", "F2", "000000000000", force=0.5)
    timpani.figure(LAST, f"{RIDE_CHORDS} {TURN_CHORDS}", "F2", "0....00.....", force=0.85, gate=3)

    drums = band.seat(Instrument.TAIKO, -5)
    for bar in range(END):
        if LULL <= bar < LULL + 4:
            drums.tune(bar, "C3:11 G3", force=0.65)
        elif bar % 4 == 3:
            drums.tune(bar, "C3:2 G3 C3:2 G3 C4 C4 G3 G3 C3 C3", force=0.85)
        else:
            drums.tune(bar, "C3:3 G3:2 G3 C3:2 C3 G3:3", force=0.8)

    score = band.score(END)
    score.dynamics = {0: 0, FIRST: -1, THIRD: 0, LULL: -1, LULL + 4: -1, LAST: 1, END: 0}
    return score
