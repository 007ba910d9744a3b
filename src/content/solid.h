// An upright box or cylinder that blocks or carries.
#pragma once

#include "base/geometry.h"

#include <optional>

namespace blobber {

struct Solid {
    Vec2 centre{};
    /// The unit direction of its width.
    Vec2 across{1.0F, 0.0F};
    /// Half a box's width and depth; zero for a cylinder.
    Vec2 half{};
    /// Zero for a box.
    float radius{};
    float bottom{};
    float top{};

    /// The nearest point of its core: the box, or the cylinder's axis.
    [[nodiscard]] Vec2 nearest_core(Vec2 point) const {
        const Vec2 along = right_of(across);
        const Vec2 offset = point - centre;
        const Vec2 local =
            glm::clamp(Vec2{glm::dot(offset, across), glm::dot(offset, along)}, -half, half);
        return centre + across * local.x + along * local.y;
    }
    /// On the plan, from its outline; zero or less inside.
    [[nodiscard]] float distance(Vec2 point) const {
        return glm::distance(point, nearest_core(point)) - radius;
    }
    /// The part of the way, from 0 to 1, at which a line first touches it.
    [[nodiscard]] std::optional<float> first_touch(Vec3 from, Vec3 to) const;
};

} // namespace blobber
