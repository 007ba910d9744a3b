#!/usr/bin/python3
"""Rebuilds the pictures and models in assets/.

A group is a folder beside this file whose build.py has a function `build(ids)`; no ids means
all of them. A group that imports Blender's modules is run inside Blender.
"""

import argparse
import importlib
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve()
BLENDER_MODULES = ("bpy", "bmesh", "mathutils")


def build_in_blender(group: str, ids: list[str]) -> int:
    blender = shutil.which("blender")
    if blender is None:
        sys.exit(f"The group '{group}' needs Blender, which is not on the PATH.")
    options = ["--background", "--threads", "1", "--factory-startup", "--python-exit-code", "1"]
    return subprocess.call([blender, *options, "--python", str(SCRIPT), "--", group, *ids])


def build_group(group: str, ids: list[str]) -> int:
    try:
        module = importlib.import_module(f"{group}.build")
    except ModuleNotFoundError as error:
        if error.name not in BLENDER_MODULES:
            raise
        return build_in_blender(group, ids)
    module.build(ids)
    return 0


def main() -> int:
    # Textures come first: the other groups' renders show them.
    groups = sorted((path.parent.name for path in SCRIPT.parent.glob("*/build.py")),
                    key=lambda name: (name != "textures", name))
    parser = argparse.ArgumentParser(prog="tools/art/make.py", description=__doc__)
    parser.add_argument("group", nargs="?", choices=groups, help="default: every group")
    parser.add_argument("ids", nargs="*", metavar="id", help="default: the whole group")
    # Blender leaves its own options in argv, before the "--".
    first = sys.argv.index("--") + 1 if "--" in sys.argv else 1
    arguments = parser.parse_args(sys.argv[first:])

    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SCRIPT.parent))
    for group in [arguments.group] if arguments.group else groups:
        if status := build_group(group, arguments.ids):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
