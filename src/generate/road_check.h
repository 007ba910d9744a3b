// Proves that a road can be walked, by the links of the finished level.
#pragma once

#include "generate/land.h"

namespace blobber::generate {

/// The farthest place that a walker reaches without leaving the road; nothing if that is its end.
[[nodiscard]] std::optional<Vec2> first_blockage(const Land& land, const Course& course,
                                                 const Layout& layout);

} // namespace blobber::generate
