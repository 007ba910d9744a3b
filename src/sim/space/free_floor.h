// Finding somewhere to stand.
#pragma once

#include "sim/space/space.h"

namespace blobber {

/// The body stood on the floor nearest to its position where it fits, overlapping neither a living
/// monster nor `party` (which may be null). Nothing if there is no such place within some metres.
[[nodiscard]] std::optional<Body> free_floor(const Space& space, const Body& body,
                                             std::span<const Monster> monsters, const Body* party);

/// The middle of the floor under a point of the plan; of several floors, the nearest to `y`.
[[nodiscard]] std::optional<Vec3> floor_near(const Layout& layout, Vec2 point, float y);

} // namespace blobber
