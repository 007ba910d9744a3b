"""Runs the game on a usual amount of each kind of work and on ten times as much, and prints what
each adds in processor time and peak memory to a run with none."""

import argparse
import math
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from scaling.cases import CASES, Case

# The least of so many runs counts, unless the program repeats the work itself.
RUNS = 3
# Memory is compared from five times: until then, work fits in what loading the content has freed.
TIMES = [1, 5, 10]
HEADINGS = ["", "1x ms", "10x ms", "10x / 1x", "1x MB", "5x MB", "10x MB", "10x / 5x"]
ROW = "{:<12}" + "{:>10}" * 7


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float


def run(command: list[str], refused: bool) -> Cost:
    with tempfile.TemporaryFile("w+") as said:
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=said)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != int(refused):
            said.seek(0)
            sys.exit(f"{' '.join(command)} ended with {child.returncode}:\n{said.read(2000)}")
    return Cost((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)


def measure(program: Path, case: Case, times: int) -> Cost:
    with tempfile.TemporaryDirectory() as mod, tempfile.TemporaryDirectory() as user:
        # In another process, since a child's peak memory is never less than its parent's.
        with ProcessPoolExecutor(1) as maker:
            arguments = maker.submit(case.prepare, program, Path(mod), times).result()
        command = [str(program), *arguments, "--mod", mod, "--user-dir", user]
        costs = [run(command, case.refused) for _ in range(RUNS if case.repeats == 1 else 1)]
    return Cost(min(cost.milliseconds for cost in costs) / case.repeats,
                min(cost.megabytes for cost in costs))


def figures(program: Path, case: Case) -> list[float]:
    none = measure(program, case, 0)
    costs = [measure(program, case, times) for times in TIMES]
    time = [cost.milliseconds - none.milliseconds for cost in costs]
    memory = [cost.megabytes - none.megabytes for cost in costs]
    return [time[0], time[2], ratio(time[2], time[0]), *memory, ratio(memory[2], memory[1])]


def ratio(larger: float, smaller: float) -> float:
    return larger / smaller if smaller > 0 else math.nan


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bench-scaling", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if unknown := [name for name in asked.cases if name not in CASES]:
        parser.error(f"there is no case '{unknown[0]}'. There are: {', '.join(CASES)}")

    print(ROW.format(*HEADINGS))
    for name in asked.cases or CASES:
        row = figures(asked.program.resolve(), CASES[name])
        print(ROW.format(name, *(f"{figure:.1f}" for figure in row)), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
