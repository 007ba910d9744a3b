"""The kinds of work. Each is made `times` its usual size, and at 0 has nothing added."""

import json
import math
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

# The valley, which is the game's largest level.
VALLEY_CELLS = 220 * 220
VALLEY_PROPS = 1800
VALLEY_MONSTERS = 44
CELL = 1.5
# So many make a save as large again as a finished campaign's.
SAVED_MONSTERS = 500
FAULTS = 2000
DEFINITIONS = ["afflictions", "enchantments", "items", "loot", "materials", "monsters", "people",
               "props", "recipes", "rooms", "spells", "stocks", "traps"]
# It loads all the content, and prints next to nothing.
LOAD = ["dump", "costs"]

Table = dict[str, Any]


@dataclass(frozen=True)
class Case:
    # Given the program, an empty mod folder and `times`, it answers the program's arguments.
    prepare: Callable[[Path, Path, int], list[str]]
    # The program does the work this often in one run.
    repeats: int = 1
    refused: bool = False


def write(mod: Path, kind: str, table: Table) -> None:
    (mod / f"{kind}.json").write_text(json.dumps(table))


def spread(count: int, side: int, inset: float) -> list[list[float]]:
    """Places that are evenly spread over a level, each `inset` into its cell."""
    cells = (number * side * side // count for number in range(count))
    return [[(cell % side + inset) * CELL, 0, (cell // side + inset) * CELL] for cell in cells]


def area(_program: Path, mod: Path, times: int) -> list[str]:
    """Uneven land with trees and monsters is loaded and entered, which finds its paths."""
    side = max(round(math.sqrt(VALLEY_CELLS * times)), 8)
    write(mod, "levels", {"land": {
        "name": "Land", "start": {"at": [3, 0, 3]},
        "legend": {".": {"on_terrain": True, "floor_material": "grass", "wall_material": "rock"}},
        "layers": [["." * side] * side],
        "terrain": [[-((row * 7 + column * 3) % 20) / 100 for column in range(side + 1)]
                    for row in range(side + 1)],
        "props": [{"type": "tree", "at": at} for at in spread(VALLEY_PROPS * times, side, 0.5)],
        "monsters": {f"wolf-{number}": {"type": "wolf", "at": at} for number, at
                     in enumerate(spread(VALLEY_MONSTERS * times + 1, side, 0.9))}}})
    script = mod / "enter.txt"
    script.write_text("new land\nticks 60\n")
    return ["script", str(script)]


def copies(kinds: list[str], program: Path, mod: Path, times: int) -> list[str]:
    """The game's own definitions, again under other ids. There can be only one money."""
    for kind in kinds:
        table = json.loads(subprocess.check_output([program, "dump", kind]))
        write(mod, kind, {f"{name}-copy-{copy}": definition for copy in range(times)
                          for name, definition in table.items()
                          if definition.get("kind") != "gold"})
    return LOAD


def faults(_program: Path, mod: Path, times: int) -> list[str]:
    """Definitions that each name an id that does not exist."""
    write(mod, "materials", {f"stone-{number}": {"texture": "rock", "trim": f"stnoe-{number}"}
                             for number in range(FAULTS * times + 1)})
    return LOAD


def bench(name: str, _program: Path, _mod: Path, times: int) -> list[str]:
    return ["bench", name, "--count", str(SAVED_MONSTERS * times + 1)]


CASES = {
    "area": Case(area),
    "definitions": Case(partial(copies, DEFINITIONS)),
    "levels": Case(partial(copies, ["levels"])),
    "faults": Case(faults, refused=True),
    "save": Case(partial(bench, "save"), repeats=40),
    "load": Case(partial(bench, "load"), repeats=40),
}
