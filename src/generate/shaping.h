// The steps that shape land, in their order. Stamps level their ground just before the roads.
#pragma once

#include "generate/land.h"

namespace blobber::generate {

/// The rolling ground, hills, the rim's slopes, cliffs and flats. The sketch must have a ground.
[[nodiscard]] Land raise_land(const Sketch& sketch, Cell size, float cell_size);

/// Rivers and lakes.
void pour_waters(Land& land, const Sketch& sketch);

/// Answers the course that it took.
Course build_road(Land& land, const Road& road);

/// Lifts the rim, except where a road or river leaves through it, and bares steep slopes.
void finish_land(Land& land, const Sketch& sketch);

} // namespace blobber::generate
