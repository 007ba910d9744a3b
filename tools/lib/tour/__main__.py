"""Takes the same screenshots of every level and screen on each preset, and joins them in sheets."""

import argparse
import subprocess
import sys
from pathlib import Path

from tour.routes import routes

QUALITIES = ["low", "medium", "high"]
MOD = Path(__file__).resolve().parent / "mod"
SHEET = ["-tile", "4x", "-geometry", "480x+2+2", "-background", "black", "-fill", "white",
         "-font", "DejaVu-Sans"]


def take(program: Path, script: str, folder: Path, options: list[str]) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    started = folder / "script.txt"
    started.write_text(script)
    if subprocess.run([program, "script", started, *options], cwd=folder).returncode != 0:
        return False
    names = [line.split()[1] for line in script.splitlines() if line.startswith("screenshot ")]
    sheet = folder.with_suffix(".jpg")
    print(sheet, flush=True)
    joined = subprocess.run(["montage", "-label", "%t", *names, *SHEET, sheet], cwd=folder)
    return joined.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/tour", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="a level, screens or ending")
    parser.add_argument("--out", type=Path, default=Path("build/tour"), help="(build/tour)")
    parser.add_argument("--quality", choices=QUALITIES, action="append", help="(all three)")
    parser.add_argument("--size", default="1280x720", metavar="WxH", help="(1280x720)")
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    asked = parser.parse_args()

    program = asked.program.resolve()
    scripts = routes(program)
    if unknown := [part for part in asked.parts if part not in scripts]:
        parser.error(f"there is no part '{unknown[0]}'. There are: {', '.join(scripts)}")
    failed = [f"{quality}/{part}"
              for quality in asked.quality or QUALITIES for part in asked.parts or scripts
              if not take(program, scripts[part], asked.out.resolve() / quality / part,
                          ["--quality", quality, "--size", asked.size, "--mod", str(MOD)])]
    if failed:
        print(f"tour: these failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


sys.exit(main())
