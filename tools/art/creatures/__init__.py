"""The monsters: their bodies, rigs and clips."""
