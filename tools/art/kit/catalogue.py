"""Where generators write, and which of a group's assets a command line asks for."""

import fnmatch
import sys
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[3] / "assets"
PREVIEWS = Path(tempfile.gettempdir()) / "blobber-art"


def chosen(ids: Sequence[str], known: Collection[str]) -> list[str]:
    """The ids asked for, which may hold a *, or else all. An unknown id ends the program."""
    for name in ids:
        if not fnmatch.filter(known, name):
            sys.exit(f"Unknown id '{name}'. This group has: {', '.join(known)}.")
    return [found for name in ids or ["*"] for found in fnmatch.filter(known, name)]
