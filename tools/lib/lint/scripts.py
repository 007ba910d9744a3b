"""The jobs that lint Python, shell scripts and shaders."""

import re
from collections.abc import Iterator
from pathlib import Path

from lint.job import CACHE, ROOT, Job


def is_shell_script(path: Path) -> bool:
    if path.suffix:
        return path.suffix == ".sh"
    with path.open("rb") as file:
        first_line = file.readline(100)
    return first_line.startswith(b"#!") and first_line.rstrip().endswith(b"sh")


def python_jobs(files: list[Path]) -> Iterator[Job]:
    for path in files:
        yield Job(path, ["/usr/bin/flake8", str(path)], [path, ROOT / ".flake8"])

    # Each folder such as tools/art is one program, whose imports start at that folder.
    programs = {ROOT.joinpath(*path.parent.relative_to(ROOT).parts[:2]) for path in files}
    config = ROOT / "mypy.ini"
    for program in sorted(programs):
        command = ["/usr/bin/mypy", f"--config-file={config}", "--explicit-package-bases",
                   f"--cache-dir={CACHE / 'mypy' / program.name}", "."]
        yield Job(program, command, [*program.rglob("*.py"), config], folder=program)


def shell_jobs(files: list[Path]) -> Iterator[Job]:
    sourced = list((ROOT / "tools" / "lib").glob("*.sh"))
    for path in files:
        yield Job(path, ["shellcheck", "--external-sources", str(path)], [path, *sourced])


def switch_sets(shader: Path) -> list[list[str]]:
    """None, and then each that the shader asks about. A puppet is always skinned."""
    asked = re.findall(r"^#ifn?def (\w+)", shader.read_text(encoding="utf-8"), re.MULTILINE)
    needs = {"PUPPET": ["SKINNED"]}
    return [[], *([switch, *needs.get(switch, [])] for switch in sorted(set(asked)))]


def shader_jobs(files: list[Path]) -> Iterator[Job]:
    for path in files:
        # It follows includes only when it links.
        inputs = [path, *path.parent.glob("*.glsl")]
        for switches in switch_sets(path):
            defined = [f"-D{switch}" for switch in switches]
            yield Job(path, ["glslangValidator", "-l", *defined, str(path)], inputs)
