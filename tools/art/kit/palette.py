"""Colours, as linear RGB, and the materials that all models share."""

from kit.space import Array, array


def rgb(code: str) -> Array:
    """From six sRGB hex digits."""
    return array((array(list(bytes.fromhex(code))) / 255) ** 2.2)


WHITE = rgb("ffffff")
SOOT = rgb("120c0e")
STONE = rgb("8c877c")
MOSS = rgb("4f5c35")
WOOD = rgb("7a5636")
IRON = rgb("5c626c")
STEEL = rgb("9aa1aa")
RUST = rgb("7a4222")
BRASS = rgb("b58a3c")
BRONZE = rgb("9a6e38")
VERDIGRIS = rgb("4a8070")
BONE = rgb("cfc09a")
CLOTH = rgb("5e2a24")
LEATHER = rgb("4a3222")
ROPE = rgb("9a8054")
STRAW = rgb("c4a052")
BLOOD = rgb("5a1210")
