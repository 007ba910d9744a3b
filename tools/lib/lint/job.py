"""One run of one linter, and the memory of the runs that passed."""

import hashlib
import os
import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "blobber"
TIME_LIMIT_SECONDS = 600


@dataclass
class Job:
    """A command whose verdict depends on nothing but its words and the files in `inputs`."""

    subject: Path
    command: list[str]
    inputs: list[Path]
    folder: Path = field(default=ROOT)

    @property
    def title(self) -> str:
        return f"{Path(self.command[0]).name} {self.subject.relative_to(ROOT)}"

    def run(self) -> str | None:
        """Returns the linter's complaints, or None when it has none."""
        try:
            result = subprocess.run(
                self.command, cwd=self.folder, timeout=TIME_LIMIT_SECONDS, check=False,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                encoding="utf-8", errors="replace")
        except FileNotFoundError:
            return f"{self.command[0]} is not installed"
        except subprocess.TimeoutExpired:
            return f"still running after {TIME_LIMIT_SECONDS} s"
        return result.stdout if result.returncode != 0 else None


@cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Passes:
    """An empty file for each job that passed, named by a hash that is the same in every clone."""

    def __init__(self, build: Path, versions: str) -> None:
        self._build = build
        self._versions = versions
        self._folder = CACHE / "lint"
        self._folder.mkdir(parents=True, exist_ok=True)

    def __contains__(self, job: Job) -> bool:
        return self._mark(job).exists()

    def add(self, job: Job) -> None:
        self._mark(job).touch()

    def _mark(self, job: Job) -> Path:
        inputs = [f"{path} {digest(path)}" for path in sorted(job.inputs)]
        text = "\n".join([self._versions, *job.command, *inputs])
        text = text.replace(str(self._build), "BUILD").replace(str(ROOT), "ROOT")
        return self._folder / hashlib.sha256(text.encode()).hexdigest()
