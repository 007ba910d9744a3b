// How a sound from a point of the world reaches each ear.
#pragma once

#include "base/geometry.h"
#include "sim/space/space.h"

#include <numbers>

namespace blobber {

/// Metres beyond which nothing is heard.
inline constexpr float EARSHOT = 45.0F;

struct Listener {
    Vec3 position{};
    float yaw{};
};

/// As it is made, a sound at the listener's head.
struct Placement {
    float left = 1.0F;
    float right = 1.0F;
    /// From 0, clear, to 1, as through a wall.
    float muffling{};

    /// Of both ears together.
    [[nodiscard]] float gain() const {
        return std::hypot(left, right) / std::numbers::sqrt2_v<float>;
    }
    [[nodiscard]] bool audible() const { return left > 0.0F || right > 0.0F; }
    /// Fainter and duller, by an `obstruction()`.
    [[nodiscard]] Placement behind(float obstruction) const;

    bool operator==(const Placement&) const = default;
};

/// 0 with nothing in the way, 1 for rock or a shut door, and between for what sound gets round.
[[nodiscard]] float obstruction(Vec3 ear, Vec3 source, const Space& space);

/// By distance and direction, with nothing in the way.
[[nodiscard]] Placement place(const Listener& listener, Vec3 source);
/// Also fainter and duller for what is in the way.
[[nodiscard]] Placement place(const Listener& listener, Vec3 source, const Space& space);

} // namespace blobber
