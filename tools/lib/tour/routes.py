"""The scripts of the tour: one for each level, one for the screens, and one for the ending."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SCREENS = Path(__file__).resolve().parents[3] / "tests" / "scenarios" / "every-screen.txt"
TICKS_AN_HOUR = 3600
FIRST_HOUR = 8
# Of the first day. A level with no sky is seen only at the first.
HOURS = {"day": 10, "night": 23}
# Long enough for a level's title and messages to fade.
SETTLING_FRAMES = 1500


def level_script(name: str, level: dict[str, Any]) -> Iterator[str]:
    """Its start and each of its places, by day and by night."""
    spots = {"start": level["start"]}
    spots |= {place: spot for place, spot in level.get("places", {}).items()
              if spot not in spots.values()}
    has_sky = any(level["atmosphere"]["sky"])
    for time, hour in list(HOURS.items())[:None if has_sky else 1]:
        yield from ["new proving-ground", "god on", f"ticks {(hour - FIRST_HOUR) * TICKS_AN_HOUR}",
                    f"goto {name}", f"frames {SETTLING_FRAMES}"]
        for place, spot in spots.items():
            x, y, z = spot["at"]
            yield f"place {x} {z} {spot.get('yaw', 0)} {y}"
            yield f"screenshot {time}-{place}.png"


def screens_script() -> Iterator[str]:
    """The scenario that opens every screen, with a picture wherever it checks which one is open."""
    count = 0
    for line in SCREENS.read_text().splitlines():
        yield line
        if screen := re.fullmatch(r"expect /screen == (\S+)", line):
            count += 1
            yield f"screenshot {count:02}-{screen[1]}.png"


def ending_script() -> Iterator[str]:
    """The tour's mod has a level that leads straight to an ending."""
    yield from ["new", "goto last-minute", "frames 200", "expect /screen == victory"]
    for page in ("ending", "epilogue"):
        yield from [f"screenshot {page}.png", "key tap Enter"]
    yield from ["frames 120", "screenshot party.png", "frames 420", "screenshot makers.png"]


def routes(program: Path) -> dict[str, str]:
    """Each part of the tour, and its script."""
    dumped = subprocess.run([program, "dump", "levels"], check=True, stdout=subprocess.PIPE)
    scripts = {name: level_script(name, level) for name, level in json.loads(dumped.stdout).items()}
    scripts["screens"] = screens_script()
    scripts["ending"] = ending_script()
    return {name: "\n".join(lines) + "\n" for name, lines in scripts.items()}
