"""Sounds set out in time: one after another, or fluttering."""

from collections.abc import Iterable

from synth.waves import Wave, after, curve, mix, normalised, tone


def in_turn(gap: float, waves: Iterable[Wave]) -> Wave:
    """Each wave starts `gap` seconds after the one before it started."""
    return normalised(mix(*(after(gap * step, wave) for step, wave in enumerate(waves))))


def fluttered(wave: Wave, rates: tuple[float, ...], depth: float = 1) -> Wave:
    """The wave in throbs, at a gliding rate a second. A `depth` of 1 is silent between them."""
    throbs = (0.5 + 0.5 * tone(curve(len(wave), *rates))) ** 2
    return normalised(wave * (1 - depth + depth * throbs))
