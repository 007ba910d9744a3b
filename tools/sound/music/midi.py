"""One part of a score as a Standard MIDI File, played a little unevenly, as people do."""

import math
import struct

from music.score import BAR, Part, Score
from synth.waves import Dice

TICKS_A_BEAT = 480
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
EXPRESSION = 11
SET_TEMPO = b"\xff\x51\x03"
END_OF_TRACK = b"\xff\x2f\x00"
LATENESS_SECONDS = 0.014
SWELL_BEATS = 2 * BAR

Message = tuple[float, bytes]


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))


def note_messages(dice: Dice, score: Score, part: Part) -> list[Message]:
    messages = []
    for note in part.notes:
        late = dice.uniform(0, LATENESS_SECONDS) / score.seconds(1)
        velocity = min(round(127 * note.force * dice.uniform(0.93, 1.07)), 127)
        messages.append((note.start + late, bytes([NOTE_ON, note.key, velocity])))
        # A tick early, or it would cut off the same key struck again.
        messages.append((note.start + note.length - 1 / TICKS_A_BEAT,
                         bytes([NOTE_OFF, note.key, 0])))
    return messages


def swell_messages(score: Score) -> list[Message]:
    beats = [eighth / 8 for eighth in range(score.bars * BAR * 8)]
    return [(beat, bytes([CONTROL, EXPRESSION,
                          round(98 + 29 * math.sin(math.pi * beat / SWELL_BEATS) ** 2)]))
            for beat in beats]


def midi_file(dice: Dice, score: Score, part: Part, tail_seconds: float) -> bytes:
    messages = [(0.0, SET_TEMPO + round(score.seconds(1e6)).to_bytes(3, "big")),
                (0.0, bytes([PROGRAM, part.instrument])),
                *(swell_messages(score) if part.swells else []),
                *note_messages(dice, score, part),
                (score.bars * BAR + tail_seconds / score.seconds(1), END_OF_TRACK)]
    track = b""
    now = 0
    for beat, message in sorted(messages, key=lambda timed: timed[0]):
        tick = round(beat * TICKS_A_BEAT)
        track += variable_length(tick - now) + message
        now = tick
    header = struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_A_BEAT, b"MTrk", len(track))
    return header + track
