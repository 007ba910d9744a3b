"""Notation. Times are in beats, four to a bar.

A line of melody reads "D5:1.5 A4:.5 F5 r | ...": a note or a rest, and its beats if not one.
A progression reads "Dm Bb Gm,A": a word a bar, which commas divide evenly.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

BAR = 4
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(IntEnum):
    """General MIDI programs."""

    CELESTA = 8
    BELLS = 14
    ORGAN = 19
    CELLO = 42
    TREMOLO_STRINGS = 44
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    SLOW_STRINGS = 49
    CHOIR = 52
    OOHS = 53
    TROMBONE = 57
    HORNS = 60
    BRASS = 61
    ENGLISH_HORN = 69
    FLUTE = 73
    WOODBLOCK = 115
    TAIKO = 116


def step_of(letter: str) -> int:
    return STEPS[letter[0]] + letter[1:].count("#") - letter[1:].count("b")


def key_of(name: str) -> int:
    """The MIDI key of a note such as "Bb3"."""
    return step_of(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(name: str) -> float:
    return float(440 * 2 ** ((key_of(name) - 69) / 12))


def chords(bar: int, progression: str) -> Iterator[tuple[float, float, tuple[int, int, int]]]:
    """Each chord's start, length and triad, as semitones above C."""
    for index, word in enumerate(progression.split()):
        names = word.split(",")
        length = BAR / len(names)
        for place, name in enumerate(names):
            root = step_of(name.removesuffix("m"))
            third = 3 if name.endswith("m") else 4
            yield (bar + index) * BAR + place * length, length, (root, root + third, root + 7)


def at_or_above(step: int, lowest: str) -> int:
    return key_of(lowest) + (step - key_of(lowest)) % 12


@dataclass
class Note:
    start: float
    length: float
    key: int
    #: How hard it is played, 0 to 1.
    force: float


@dataclass
class Part:
    instrument: Instrument
    #: Its loudness while it plays, in decibels against the other parts.
    level: float
    #: From -1, left, to 1.
    pan: float = 0
    #: Whether long notes swell and fade, as they do under a bow or a breath.
    swells: bool = False
    notes: list[Note] = field(default_factory=list)

    def play(self, bar: int, line: str, shift: int = 0, stretch: float = 1,
             force: float = 0.7) -> None:
        """A melody, moved by `shift` semitones and `stretch` times as slow."""
        beat = float(bar * BAR)
        for word in line.replace("|", " ").split():
            name, _, beats = word.partition(":")
            length = float(beats or 1) * stretch
            if name != "r":
                self.notes.append(Note(beat, length, key_of(name) + shift, force))
            beat += length

    def hold(self, bar: int, progression: str, lowest: str, voices: int = 3,
             force: float = 0.6) -> None:
        """Chords within the octave above `lowest`; one voice is the root. Repeats are tied."""
        for start, length, triad in chords(bar, progression):
            for key in (at_or_above(step, lowest) for step in triad[:voices]):
                tied = [note for note in self.notes
                        if note.key == key and note.start + note.length == start]
                if tied:
                    tied[0].length += length
                else:
                    self.notes.append(Note(start, length, key, force))

    def figure(self, bar: int, progression: str, lowest: str, pattern: str, force: float = 0.65,
               gate: float = 1, damped: bool = False) -> None:
        """A bar-long pattern over each chord, its strong beats leaned on.

        In `pattern` 0 is the root, 1 the third, 2 the fifth, 3 the octave and so on; "." rests.
        Each note lasts `gate` steps, or if `damped` no longer than its chord.
        """
        pace = BAR / len(pattern)
        for start, length, triad in chords(bar, progression):
            root = at_or_above(triad[0], lowest)
            for index, mark in enumerate(pattern[:round(length / pace)]):
                if mark != ".":
                    octave, degree = divmod(int(mark), 3)
                    key = root + triad[degree] - triad[0] + 12 * octave
                    lean = 1.15 if index * pace % 2 == 0 else 0.95
                    rings = min(pace * gate, length - index * pace) if damped else pace * gate
                    self.notes.append(Note(start + index * pace, rings, key, force * lean))


@dataclass
class Score:
    beats_a_minute: int
    bars: int
    parts: list[Part]
    #: The bars on which the great bell sounds. It is modelled: the sound font has none so deep.
    tolls: tuple[int, ...] = ()
    #: Decibels at the start of some bars, between which the whole band swells and falls.
    dynamics: dict[int, float] = field(default_factory=dict)

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.beats_a_minute
