"""The jobs that lint C++: clang-format on every file, clang-tidy on every translation unit."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lint.job import ROOT, Job

FORMATTER = "clang-format-16"
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@cache
def direct_includes(path: Path) -> list[Path]:
    names = INCLUDE.findall(path.read_text(errors="replace"))
    folders = (path.parent, ROOT / "src", ROOT / "tests")
    candidates = (folder / name for name in names for folder in folders)
    return [candidate.resolve() for candidate in candidates if candidate.is_file()]


def with_includes(path: Path) -> set[Path]:
    """The file and every file of the project that it includes, however indirectly."""
    found = {path}
    pending = [path]
    while pending:
        fresh = set(direct_includes(pending.pop())) - found
        found |= fresh
        pending.extend(fresh)
    return found


def clang_flags(command: str) -> list[str]:
    """What clang-tidy needs of a compile command; it cannot read GCC's precompiled headers."""
    # Skipping the bodies of templates that nothing uses saves a fifth of the time.
    flags = ["-fdelayed-template-parsing"]
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=")):
            flags.append(word)
    return flags


def translation_units(build: Path) -> dict[Path, list[str]]:
    database = build / "compile_commands.json"
    entries = json.loads(database.read_text()) if database.exists() else []
    return {Path(entry["file"]): clang_flags(entry["command"])
            for entry in entries if entry["file"].endswith(".cpp")}


def units_covering(files: list[Path], units: list[Path]) -> list[Path]:
    """The sources among `files`, and one that includes each header which those do not."""
    chosen = [unit for unit in units if unit in files]
    for header in files:
        if not any(header in with_includes(unit) for unit in chosen):
            chosen += [unit for unit in units if header in with_includes(unit)][:1]
    return chosen


def cpp_jobs(files: list[Path], build: Path) -> Iterator[Job]:
    for path in files:
        yield Job(path, [FORMATTER, "--dry-run", "--Werror", str(path)],
                  [path, ROOT / ".clang-format"])
    units = translation_units(build)
    for unit in units_covering(files, sorted(units)):
        yield Job(unit, ["clang-tidy-16", "--quiet", str(unit), "--", *units[unit]],
                  [*with_includes(unit), ROOT / ".clang-tidy"])
