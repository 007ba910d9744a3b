"""Players for a piece in any metre. Each of its bars is fitted to one four-beat bar of a Score."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import cast

from music.score import BAR, Instrument, Part, Score


class Guest(IntEnum):
    """General MIDI programs from outside the orchestra, which give each place its own sound."""

    HARPSICHORD = 6
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    GUITAR = 24
    VIOLA = 41
    CONTRABASS = 43
    TUBA = 58
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    RECORDER = 74
    AGOGO = 113


@dataclass
class Player(Part):
    beats_a_bar: int = BAR

    def tune(self, bar: int, line: str, shift: int = 0, force: float = 0.6) -> None:
        """A melody counted in the piece's own beats. Every bar of it must be full."""
        for measure in line.split("|"):
            beats = sum(float(word.partition(":")[2] or 1) for word in measure.split())
            if beats != self.beats_a_bar:
                raise ValueError(f"'{measure}' has {beats} beats, not {self.beats_a_bar}.")
        self.play(bar, line, shift, BAR / self.beats_a_bar, force)


@dataclass
class Ensemble:
    beats_a_bar: int
    beats_a_minute: int
    parts: list[Part] = field(default_factory=list)

    def seat(self, instrument: Instrument | Guest, level: float, pan: float = 0,
             swells: bool = False) -> Player:
        # A part needs only its instrument's program number.
        player = Player(cast(Instrument, instrument), level, pan, swells,
                        beats_a_bar=self.beats_a_bar)
        self.parts.append(player)
        return player

    def score(self, bars: int, tolls: tuple[int, ...] = ()) -> Score:
        return Score(round(self.beats_a_minute * BAR / self.beats_a_bar), bars, self.parts, tolls)
