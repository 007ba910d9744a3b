// Where a road goes. A slope or a deck is made of whole cells, so at a cliff or a bridge the road
// turns to run along the grid.
#pragma once

#include "generate/land.h"

namespace blobber::generate {

/// A straight rectangle of road: a bridge if it does not rise, and else a ramp.
struct Stretch {
    Cell low{};
    Cell high{};
    Compass toward{};
    /// Where it begins.
    float lift{};
    float rise{};
    /// Its stations in the course, with a short lead at each end.
    std::size_t first{};
    std::size_t last{};
};

struct Route {
    /// Without heights.
    Course course;
    std::vector<Stretch> stretches;
};

[[nodiscard]] Route find_route(const Land& land, const Road& road);

} // namespace blobber::generate
