"""The jobs that lint C++: clang-format on every file, clang-tidy on every translation unit."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lint.job import ROOT, Job

FORMATTER = "clang-format-16"
TIDY_CONFIG = ROOT / ".clang-tidy"
#: The ending of a unit that CMake has written, which includes the sources of one folder.
FOLDER_UNIT = ".cxx"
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
    """What clang-tidy needs of a compile command, without the options that only GCC knows."""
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
            for entry in entries if entry["file"].endswith((".cpp", FOLDER_UNIT))}


def sources_of(unit: Path) -> list[Path]:
    return direct_includes(unit) if unit.suffix == FOLDER_UNIT else [unit]


def units_covering(files: list[Path], units: list[Path]) -> list[Path]:
    """The units of the sources among `files`, and one for each header that those leave out."""
    chosen = [unit for unit in units if set(sources_of(unit)) & set(files)]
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
        sources = sources_of(unit)
        inputs = set().union(*map(with_includes, sources))
        yield Job(sources[0].parent if len(sources) > 1 else sources[0],
                  ["clang-tidy-16", "--quiet", f"--config-file={TIDY_CONFIG}", str(unit), "--",
                   *units[unit]], [*inputs, TIDY_CONFIG])
