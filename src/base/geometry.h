// Vectors and angles. Metres, y up; yaw 0 looks along -Z and grows to the left; degrees.
#pragma once

#include "base/trigonometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <numbers>

namespace blobber {

/// A point or direction on the ground plan: its `y` is the world's z.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
/// Linear RGB.
using Colour = glm::vec3;

inline constexpr float RADIANS_PER_DEGREE = std::numbers::pi_v<float> / 180.0F;

[[nodiscard]] inline Vec2 flat(Vec3 point) {
    return {point.x, point.z};
}
[[nodiscard]] inline Vec3 at_height(Vec2 point, float y) {
    return {point.x, y, point.y};
}
[[nodiscard]] inline Vec3 raised(Vec3 point, float by) {
    return {point.x, point.y + by, point.z};
}

/// The unit vector along `vector`, or zero when it has no length.
template <class Vector>
[[nodiscard]] Vector direction_of(Vector vector) {
    const float length = glm::length(vector);
    return length > 1e-6F ? vector / length : Vector{};
}

[[nodiscard]] inline Vec2 heading(float yaw) {
    return {-sine(yaw * RADIANS_PER_DEGREE), -cosine(yaw * RADIANS_PER_DEGREE)};
}
[[nodiscard]] inline float yaw_of(Vec2 direction) {
    return arc_tangent(-direction.x, -direction.y) / RADIANS_PER_DEGREE;
}
[[nodiscard]] inline Vec2 right_of(Vec2 forward) {
    return {-forward.y, forward.x};
}

/// The same angle, from -180 to 180.
[[nodiscard]] inline float wrap_degrees(float angle) {
    return std::remainder(angle, 360.0F);
}

/// Where an eye looks. Pitch grows upward.
struct Aim {
    float yaw{};
    float pitch{};

    [[nodiscard]] static Aim along(Vec3 line) {
        return {yaw_of(flat(line)),
                arc_tangent(line.y, glm::length(flat(line))) / RADIANS_PER_DEGREE};
    }
    [[nodiscard]] Vec3 direction() const {
        const float up = pitch * RADIANS_PER_DEGREE;
        return at_height(heading(yaw) * cosine(up), sine(up));
    }
    bool operator==(const Aim&) const = default;
};

inline constexpr float MAX_PITCH = 85.0F;

} // namespace blobber
