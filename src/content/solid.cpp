#include "content/solid.h"

#include <algorithm>

namespace blobber {
namespace {

/// The parts of a line's way between which it is inside a solid.
struct Stretch {
    float enter = 0.0F;
    float leave = 1.0F;

    void keep(float from, float to) {
        enter = std::max(enter, std::min(from, to));
        leave = std::min(leave, std::max(from, to));
    }
    void keep_nothing() { leave = -1.0F; }

    void keep_between(float start, float change, float low, float high) {
        if (change != 0.0F) {
            keep((low - start) / change, (high - start) / change);
        } else if (start < low || start > high) {
            keep_nothing();
        }
    }

    void keep_in_circle(Vec2 start, Vec2 change, float radius) {
        const float length_squared = glm::dot(change, change);
        const float closest = length_squared > 0 ? -glm::dot(start, change) / length_squared : 0.0F;
        const Vec2 nearest = start + change * closest;
        const float spare = radius * radius - glm::dot(nearest, nearest);
        if (spare < 0.0F) {
            keep_nothing();
        } else if (length_squared > 0.0F) {
            const float half = std::sqrt(spare / length_squared);
            keep(closest - half, closest + half);
        }
    }
};

} // namespace

std::optional<float> Solid::first_touch(Vec3 from, Vec3 to) const {
    const Vec2 start = flat(from) - centre;
    const Vec2 change = flat(to - from);
    Stretch inside;
    inside.keep_between(from.y, to.y - from.y, bottom, top);
    if (radius > 0.0F) {
        inside.keep_in_circle(start, change, radius);
    } else {
        const Vec2 along = right_of(across);
        inside.keep_between(glm::dot(start, across), glm::dot(change, across), -half.x, half.x);
        inside.keep_between(glm::dot(start, along), glm::dot(change, along), -half.y, half.y);
    }
    return inside.enter <= inside.leave ? std::optional{inside.enter} : std::nullopt;
}

} // namespace blobber
