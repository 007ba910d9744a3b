"""Clay that remembers which bone each lump belongs to, and so skins itself."""

import numpy as np

from kit.clay import Clay, Form
from kit.part import Part, other_side
from kit.space import Point


class Flesh(Clay):
    def __init__(self, colour: Point, blend: float) -> None:
        super().__init__(colour, blend)
        self.lumps: list[tuple[str, Form]] = []

    def grow(self, bone: str, form: Form, blend: float = 0, colour: Point | None = None) -> None:
        """Adds a lump on both sides, unless it is already centred."""
        pair = abs(form.low[0] + form.high[0]) > 1e-6
        self.add(form, blend, colour, pair)
        self.lumps += [(bone, form), (other_side(bone), form.mirrored())][:1 + pair]

    def skinned(self, cell: float, triangles: int) -> Part:
        """A bone's pull fades with distance from its lumps, over about the clay's blend."""
        part = self.part(cell, triangles)
        distances = np.stack([form.distance(part.points) for _, form in self.lumps])
        pulls = np.maximum(1 - (distances - distances.min(0)) / (2 * self.blend), 0) ** 2
        weights = {bone: np.zeros(len(part.points)) for bone, _ in self.lumps}
        for (bone, _), pull in zip(self.lumps, pulls):
            weights[bone] = np.maximum(weights[bone], pull)
        return part.weighted(weights)
