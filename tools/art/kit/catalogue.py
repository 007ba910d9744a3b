"""Where generators write, and which of a group's assets a command line asks for."""

import sys
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[3] / "assets"
PREVIEWS = Path(tempfile.gettempdir()) / "blobber-art"


def chosen(ids: Sequence[str], known: Collection[str]) -> list[str]:
    """The ids asked for, or all known ones if none was. An unknown id ends the program."""
    for name in ids:
        if name not in known:
            sys.exit(f"Unknown id '{name}'. This group has: {', '.join(known)}.")
    return list(ids or known)
