"""The command line of tools/lint: chooses the files, runs the jobs and reports."""

import argparse
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lint.cpp import FORMATTER, cpp_jobs
from lint.job import ROOT, Job, Passes
from lint.scripts import is_shell_script, python_jobs, shader_jobs, shell_jobs

START_OF_COMPLAINT = re.compile(r"^(?=\S+:\d+:\d+: (?:error|warning))", re.MULTILINE)
CLANG_TALLY = re.compile(r"^\d+ (warning|error).* generated\.\n", re.MULTILINE)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tools/lint", description="Lints what has changed since it last passed.")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH",
                        help="files or folders to lint (the whole project by default)")
    parser.add_argument("--fix", action="store_true", help="format the C++ first")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--jobs", type=int, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--versions", required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for path in arguments.paths:
        if not path.exists() or not path.resolve().is_relative_to(ROOT):
            parser.error(f"{path} is not a file or folder of this project")
    return arguments


def project_files(paths: list[Path]) -> list[Path]:
    """The files under `paths`, or under the project's root, that git does not ignore."""
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--",
         *(path.resolve() for path in paths)], cwd=ROOT, text=True)
    return sorted({ROOT / name for name in listing.split("\0") if (ROOT / name).is_file()})


def run_jobs(jobs: list[Job], passes: Passes, workers: int) -> int:
    """Prints each complaint once, however many files include its header. Counts the failures."""
    failures = 0
    printed: set[str] = set()
    with ThreadPoolExecutor(workers) as pool:
        for job, output in zip(jobs, pool.map(Job.run, jobs)):
            if output is None:
                passes.add(job)
                continue
            failures += 1
            complaints = START_OF_COMPLAINT.split(CLANG_TALLY.sub("", output))
            fresh = "".join(complaint for complaint in complaints if complaint not in printed)
            printed.update(complaints)
            print(f"FAILED {job.title}\n{fresh}".rstrip(), flush=True)
    return failures


def main() -> int:
    arguments = parse_arguments()
    started = time.monotonic()
    files = project_files(arguments.paths)

    def ending(*suffixes: str) -> list[Path]:
        return [path for path in files if path.suffix in suffixes]

    cpp_files = ending(".cpp", ".h")
    if arguments.fix and cpp_files:
        subprocess.run([FORMATTER, "-i", *cpp_files], check=True)

    jobs = [*shell_jobs([path for path in files if is_shell_script(path)]),
            *shader_jobs(ending(".vert", ".frag")),
            *python_jobs(ending(".py")),
            *cpp_jobs(cpp_files, arguments.build)]
    passes = Passes(arguments.build, arguments.versions)
    stale = [job for job in jobs if job not in passes]
    failures = run_jobs(stale, passes, arguments.jobs)
    print(f"lint: {len(stale)} checks run, {len(jobs) - len(stale)} unchanged, "
          f"{failures} failed, {time.monotonic() - started:.0f} s", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
