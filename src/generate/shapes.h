// Lines and areas on the plan.
#pragma once

#include "base/geometry.h"

#include <span>
#include <vector>

namespace blobber::generate {

using Path = std::vector<Vec2>;

/// A polygon, a line or a single point, grown on every side by `radius`.
struct Area {
    Path points;
    float radius{};

    /// From its outline; negative inside.
    [[nodiscard]] float distance(Vec2 point) const;
    [[nodiscard]] Vec2 middle() const;
};

[[nodiscard]] float distance_to_leg(Vec2 from, Vec2 to, Vec2 point);
/// A path of one point is that point.
[[nodiscard]] float distance_to_path(std::span<const Vec2> path, Vec2 point);

/// Points about `spacing` apart on a smooth curve through every point of `path`.
[[nodiscard]] Path curve_through(const Path& path, float spacing);
/// Likewise on a curve that leaves `from` and reaches `to` along unit headings, without `from`.
[[nodiscard]] Path curve_between(Vec2 from, Vec2 leaving, Vec2 to, Vec2 arriving, float spacing);

} // namespace blobber::generate
