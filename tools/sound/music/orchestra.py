"""Plays a score: each part through FluidSynth, then balanced by measure and set in a hall."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from music.midi import midi_file
from music.score import BAR, Part, Score, hertz
from synth.filters import band, convolved
from synth.mastering import limited, loudest_moment, sustained_loudness
from synth.room import room_response
from synth.solids import bell
from synth.waves import RATE, Dice, Wave, gain, samples

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TAIL_SECONDS = 6
HALL_SECONDS = 3.4
HALL_WET = 0.55
TOLL_LEVEL = 2
# The sound font's two sides are unrelated, which at full width is hollow on one speaker.
PART_WIDTH = 0.5


def record_part(dice: Dice, score: Score, part: Part, count: int) -> Wave:
    """`count` samples of the part alone and dry, as two rows, at its level and in its place."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(midi_file(dice, score, part, TAIL_SECONDS + 1))
        subprocess.run(["fluidsynth", "-q", "-n", "-i", "-R", "0", "-C", "0", "-r", str(RATE),
                        "-o", "synth.dynamic-sample-loading=1", "-O", "float", "-T", "raw",
                        "-F", raw, SOUND_FONT, midi], check=True, capture_output=True)
        stereo = np.fromfile(raw, np.float32).reshape(-1, 2)[:count].T.astype(np.float64)
    middle = stereo.mean(axis=0)
    stereo = middle + PART_WIDTH * (stereo - middle)
    stereo *= gain(part.level - sustained_loudness(middle))
    return np.asarray(stereo * np.sqrt([[1 - part.pan], [1 + part.pan]]))


def record(dice: Dice, score: Score) -> Wave:
    """The whole score, dry, with time for the last notes to ring."""
    count = samples(score.seconds(score.bars * BAR) + TAIL_SECONDS)
    stereo = np.zeros((2, count))
    for part in score.parts:
        stereo += record_part(dice, score, part, count)
    if score.dynamics:
        marks = [samples(score.seconds(bar * BAR)) for bar in score.dynamics]
        stereo *= 10 ** (np.interp(np.arange(count), marks, list(score.dynamics.values())) / 20)
    for bar in score.tolls:
        toll = band(bell(dice, hertz("D3"), 10), 50, 1400)
        stretch = stereo[:, samples(score.seconds(bar * BAR)):][:, :len(toll)]
        stretch += toll[:stretch.shape[1]] * gain(TOLL_LEVEL - loudest_moment(toll))
    return stereo


def play_once(compose: Callable[[], Score], dice: Dice) -> Wave:
    """In mono, for a fanfare."""
    return np.asarray(record(dice, compose()).mean(axis=0))


def play_loop(score: Score, dice: Dice, loudness: float) -> Wave:
    """In stereo. What rings on past the end is laid over the start, so the loop has no seam."""
    count = samples(score.seconds(score.bars * BAR))
    loop = np.zeros((2, count))
    for side, dry in zip(loop, record(dice, score)):
        heard = HALL_WET * convolved(dry, room_response(dice, HALL_SECONDS))
        heard[:len(dry)] += dry
        side += heard[:count]
        side[:len(heard) - count] += heard[count:]
    loop -= loop.mean(axis=1, keepdims=True)
    return limited(loop * gain(loudness - sustained_loudness(loop.mean(axis=0))))
