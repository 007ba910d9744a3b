#!/usr/bin/python3
"""Rebuilds assets/sounds, ambience and music, and prints the length and level of each file.

Needs Debian's python3-numpy, vorbis-tools, fluidsynth and fluid-soundfont-gm.
"""

import argparse
import shutil
import sys
import zlib
from functools import partial
from pathlib import Path

import numpy as np

from ambience import hums, indoors, outdoors
from effects import (beasts, clockwork, deeds, engines, folk, hours, interface, machines, magic,
                     monsters, party, schools, surfaces, tells, undead, vermin, weapons)
from music import (battle, boss, charnel, ending, foundry, mine, temple, title, tower, town,
                   undercroft, valley, valley_night)
from music.orchestra import SOUND_FONT, play_loop
from synth.mastering import loudest_moment, write_ogg
from synth.waves import RATE, Dice, Wave

ASSETS = Path(__file__).resolve().parents[2] / "assets"
QUALITY = 3
# Ambience is long and lies far under the rest. The hums are short, and their crackle needs more.
AMBIENCE_QUALITY = -1
HUM_QUALITY = 0

EFFECTS = (weapons.EFFECTS | magic.EFFECTS | party.EFFECTS | machines.EFFECTS | monsters.EFFECTS
           | interface.EFFECTS | schools.EFFECTS | deeds.EFFECTS | hours.EFFECTS | beasts.EFFECTS
           | vermin.EFFECTS | folk.EFFECTS | undead.EFFECTS | clockwork.EFFECTS | engines.EFFECTS
           | tells.EFFECTS | surfaces.EFFECTS)
AMBIENCES = outdoors.AMBIENCES | indoors.AMBIENCES | hums.AMBIENCES
# Each piece and its sustained loudness, which leaves the effects room above it.
MUSIC = {"title": (title.compose, -22), "undercroft": (undercroft.compose, -28),
         "boss": (boss.compose, -22), "town": (town.compose, -28), "valley": (valley.compose, -28),
         "mine": (mine.compose, -28), "temple": (temple.compose, -28),
         "foundry": (foundry.compose, -28), "tower": (tower.compose, -28),
         "charnel": (charnel.compose, -28), "valley-night": (valley_night.compose, -29),
         "battle": (battle.compose, -24), "ending": (ending.compose, -22)}


def dice_for(name: str) -> Dice:
    """Each file has dice of its own, so that changing one recipe changes no other file."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def write(path: Path, wave: Wave, quality: int = QUALITY) -> None:
    write_ogg(path, wave, quality)
    mono = np.atleast_2d(wave).mean(axis=0)
    print(f"{path.stem:18} {len(mono) / RATE:6.2f} s   loudest {loudest_moment(mono):5.1f} dB   "
          f"peak {20 * np.log10(np.abs(wave).max()):5.1f} dB")


def make_effect(name: str) -> None:
    folder = ASSETS / "sounds"
    for old_take in folder.glob(f"{name}-[0-9]*.ogg"):
        old_take.unlink()
    for take in range(1, EFFECTS[name].takes + 1):
        write(folder / f"{name}-{take}.ogg", EFFECTS[name].record(dice_for(f"{name}-{take}")))


def make_music(name: str) -> None:
    compose, loudness = MUSIC[name]
    write(ASSETS / "music" / f"{name}.ogg", play_loop(compose(), dice_for(name), loudness))


def make_ambience(name: str) -> None:
    write(ASSETS / "ambience" / f"{name}.ogg", AMBIENCES[name].record(dice_for(f"ambience/{name}")),
          HUM_QUALITY if name in hums.AMBIENCES else AMBIENCE_QUALITY)


# An ambience and a piece may share a name, so each recipe goes by its folder too.
RECIPES = {f"{folder}/{name}": partial(make, name)
           for folder, names, make in (("sounds", list(EFFECTS), make_effect),
                                       ("ambience", list(AMBIENCES), make_ambience),
                                       ("music", list(MUSIC), make_music))
           for name in names}


def recipes_for(word: str) -> list[str]:
    return [path for path in RECIPES if word in (path, *path.split("/"))]


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/sound/make.py", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="id",
                        help="an id, a folder, or folder/id; default: everything")
    ids = parser.parse_args().ids or list(RECIPES)
    if unknown := [word for word in ids if not recipes_for(word)]:
        parser.error(f"no recipe for {', '.join(unknown)}; there are: {', '.join(RECIPES)}")
    if not (shutil.which("oggenc") and shutil.which("fluidsynth") and SOUND_FONT.exists()):
        sys.exit("Install vorbis-tools, fluidsynth and fluid-soundfont-gm first.")
    for word in ids:
        for path in recipes_for(word):
            RECIPES[path]()


if __name__ == "__main__":
    main()
