"""The theme of the Stopped Bell, in D minor, which every piece quotes."""

# What the great clock chimed before it stopped.
CHIME = "D5:1.5 A4:.5 F5 E5"

QUESTION = f"{CHIME} | D5:3 A4 | Bb4:1.5 C5:.5 D5 F5 | E5:3 r"
QUESTION_CHORDS = "Dm Dm Bb C"

ANSWER = "D5:1.5 A4:.5 F5 G5 | A5:2 G5 F5 | G5 F5:.5 D5:.5 E5 C#5 | D5:4"
ANSWER_CHORDS = "Dm F Gm,A Dm"

THEME = f"{QUESTION} | {ANSWER}"
THEME_CHORDS = f"{QUESTION_CHORDS} {ANSWER_CHORDS}"

# A second voice for the theme, which moves where the theme rests.
COUNTER_THEME = ("F4:4 | F4 G4 A4 F4 | D4:2 F4:2 | G4 E4 G4 C5 | "
                 "A4:2 D5:2 | C5:3 A4 | Bb4:2 A4:2 | A4 G4 F4:2")

# The valley as it was: the one passage that turns to the major.
VALLEY = ("F5:2 C5 F5 | G5:2 E5 C5 | D5:1.5 E5:.5 F5 A5 | E5:4 | "
          "Bb5:2 A5 G5 | A5:1.5 F5:.5 D5:2 | G5 F5 D5 Bb4 | E5:2 C#5:2")
VALLEY_CHORDS = "F C Dm Am Gm Dm Gm A"
