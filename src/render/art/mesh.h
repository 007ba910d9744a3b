// Triangles, at three levels of detail over one set of vertices.
#pragma once

#include "base/geometry.h"

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>

#include <limits>
#include <vector>

namespace blobber::render {

inline constexpr float METRES_PER_REPEAT = 3.0F;

struct Vertex {
    Vec3 position{};
    Vec3 normal{};
    Vec2 uv{};
    Colour colour{1.0F};
    /// Its texture, as `Art::layer` numbers them.
    float layer{};
    /// From 0 to 1: how much it shines like metal, and how much it gives its own light.
    float gloss{};
    float glow{};
    /// How many metres the strongest wind moves it.
    float sway{};
    glm::u8vec4 joints{};
    glm::vec4 weights{1.0F, 0.0F, 0.0F, 0.0F};
};

struct Bounds {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};

    [[nodiscard]] static Bounds around(Vec3 middle, float reach) {
        return {middle - reach, middle + reach};
    }
    void include(Vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    /// Zero inside.
    [[nodiscard]] float distance(Vec3 point) const {
        return glm::distance(point, glm::clamp(point, low, high));
    }
};

using Indices = std::vector<std::uint32_t>;

enum class Fineness : std::uint8_t { Fine, Coarse, Remote };

struct Mesh {
    std::vector<Vertex> vertices;
    Indices fine;
    /// For when it is far away, and farther still. These two are seen from the front only.
    Indices coarse;
    Indices remote;

    /// Adds a copy of `other`, moved by `placement`.
    void append(const Mesh& other, const glm::mat4& placement = glm::mat4{1.0F});
    /// Puts its triangles in the opposite order.
    void reverse();
    [[nodiscard]] Bounds bounds() const;
};

/// Stands a model at `at` with its front (+Z) along the unit vector `front`.
[[nodiscard]] glm::mat4 placement(Vec3 at, Vec3 front, float scale = 1.0F);
[[nodiscard]] glm::mat4 placement(Vec3 at, float yaw, float scale = 1.0F);

[[nodiscard]] inline Vec3 carry(const glm::mat4& matrix, Vec3 point) {
    return matrix * glm::vec4{point, 1.0F};
}

/// A unit vector at right angles to `direction`, and level.
[[nodiscard]] Vec3 beside(Vec3 direction);

} // namespace blobber::render
