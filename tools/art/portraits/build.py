"""Renders each portrait, with a contact sheet."""

from collections.abc import Callable
from functools import partial

from creatures.build import CREATURES
from kit.catalogue import ASSETS, chosen
from kit.paint import occlude
from kit.sheet import contact_sheet
from kit.space import Point
from portraits import heroes, recruits
from portraits.sitting import Sitting, take


def monster(name: str, centre: Point, direction: Point, width: float, backdrop: str) -> Sitting:
    """Leaves out what the hands hold, which would shade the face."""
    parts = [part.painted(part.colours * 1.25) for part in CREATURES[name]().parts
             if not part.weights.keys() <= {"hand.L", "hand.R", "string", "arrow"}]
    return Sitting(occlude(parts, 0.06, 0.4), centre, direction, width, backdrop)


SITTINGS: dict[str, Callable[[], Sitting]] = {
    "asha": heroes.asha, "dorran": heroes.dorran, "wren": heroes.wren, "oswin": heroes.oswin,
    **{sitter.__name__: sitter for sitter in recruits.SITTERS},
    **{row[0]: partial(monster, *row) for row in (
        ("ghoul", (0, -0.4, 1.6), (0.3, -1, 0.05), 0.56, "3c5028"),
        ("bone-archer", (0, -0.12, 1.61), (-0.25, -1, 0.05), 0.5, "305068"),
        ("cultist", (0, -0.2, 1.52), (0.45, -1, 0.08), 0.5, "58307c"),
        ("sexton", (0, -0.62, 2.42), (-0.25, -1, -0.05), 0.82, "8c4418"),
        ("crypt-rat", (0, -0.46, 0.35), (0.55, -1, 0.05), 0.38, "604030"),
        ("straw-dummy", (0, -0.05, 1.58), (-0.15, -1, 0.05), 0.52, "585038"))}}


def build(ids: list[str]) -> None:
    paths = {name: ASSETS / "portraits" / f"{name}.png" for name in chosen(ids, SITTINGS)}
    for name, path in paths.items():
        take(SITTINGS[name](), path)
    contact_sheet(list(paths.values()), "portraits", 4)
