// Small sums that all drawing shares. Chance here has no state: the same arguments, the same roll.
#pragma once

#include "base/geometry.h"

#include <algorithm>
#include <cstdint>

namespace blobber::render {

inline constexpr float PI = std::numbers::pi_v<float>;
inline constexpr Vec3 UP{0.0F, 1.0F, 0.0F};

/// From 0 to 1.
[[nodiscard]] inline float chance(int first, int second = 0, int third = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(first) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(second) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(third) * 0xC2B2AE3DU + 0x27D4EB2FU;
    bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
    return static_cast<float>(bits >> 8U) / static_cast<float>(1U << 24U);
}

/// A point of the cube from -1 to 1.
[[nodiscard]] inline Vec3 scatter(int first, int second) {
    return Vec3{chance(first, second, 1), chance(first, second, 2), chance(first, second, 3)} *
               2.0F -
           1.0F;
}

/// From 0 to 1, changing smoothly over about one unit.
[[nodiscard]] inline float noise(Vec3 point) {
    const glm::ivec3 low{glm::floor(point)};
    const Vec3 part = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
    const auto row = [&](int y, int z) {
        return glm::mix(chance(low.x, low.y + y, low.z + z),
                        chance(low.x + 1, low.y + y, low.z + z), part.x);
    };
    return glm::mix(glm::mix(row(0, 0), row(1, 0), part.y), glm::mix(row(0, 1), row(1, 1), part.y),
                    part.z);
}

[[nodiscard]] inline float saturate(float value) {
    return glm::clamp(value, 0.0F, 1.0F);
}

/// `part` out of `whole`.
[[nodiscard]] inline float share(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

[[nodiscard]] inline Vec2 on_circle(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// Ways that any run of indexes spreads evenly round the circle, as a sunflower's seeds do.
[[nodiscard]] inline Vec2 sunflower(int index) {
    constexpr float GOLDEN_ANGLE = 2.39996F;
    return on_circle(static_cast<float>(index) * GOLDEN_ANGLE);
}

[[nodiscard]] inline float brightness(Colour colour) {
    return glm::dot(colour, Colour{0.3F, 0.5F, 0.2F});
}

/// The colour with its strongest channel at 1; black stays black.
[[nodiscard]] inline Colour hue_of(Colour colour) {
    return colour / std::max({colour.r, colour.g, colour.b, 1e-6F});
}

} // namespace blobber::render
