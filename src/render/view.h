// What the picture is taken from, and how a point of the world falls on it.
#pragma once

#include "base/geometry.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace blobber {

struct View {
    /// In metres: only what lies between is drawn.
    static constexpr float NEAREST = 0.08F;
    static constexpr float FARTHEST = 600.0F;

    /// In play, `render::Scene::eye()`.
    Vec3 eye{};
    Aim aim;
    /// Of the drawable, in pixels.
    glm::ivec2 size{1280, 720};
    /// From top to bottom, in degrees.
    float field_of_view = 60.0F;
    /// How far the picture is between the last two steps, from 0 to 1.
    float blend = 1.0F;
    /// Multiplies all light.
    float brightness = 1.0F;
    /// The world is drawn at this share of the size that the Quality gives it, and stretched.
    float render_scale = 1.0F;
    /// Whether firelight wavers.
    bool flicker = true;

    /// From the world to the eye's frame, which looks along -z; and from that to clip space.
    [[nodiscard]] glm::mat4 to_eye() const;
    [[nodiscard]] glm::mat4 projection() const;
    /// From the world to clip space.
    [[nodiscard]] glm::mat4 matrix() const;
    /// From (0, 0) at the top left to (1, 1) at the bottom right; nothing if behind the eye.
    [[nodiscard]] std::optional<Vec2> project(Vec3 point) const;
};

} // namespace blobber
