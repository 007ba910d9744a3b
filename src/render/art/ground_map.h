// A level from above, as shaders need it to draw ground and water that do not follow the cells.
#pragma once

#include "render/art/art.h"

namespace blobber::render {

inline constexpr std::size_t GROUND_KINDS = 5;

/// A tint, and in w a layer of the textures; a negative one for none.
using GroundKind = glm::vec4;

/// Both pictures cover the whole level, with north at the top.
struct GroundMap {
    /// The commonest textures of the natural floors under the sky, from the most common.
    std::array<GroundKind, GROUND_KINDS> kinds{};
    /// The shares of the first four kinds. The fifth has the rest.
    Image shares;
    /// Red and green are the flow of a liquid along x and z, with 128 for none. Blue is its depth,
    /// up to 4 m.
    Image waters;

    [[nodiscard]] bool has_edges() const { return kinds[1].w >= 0.0F; }
};

[[nodiscard]] GroundMap map_ground(const Level& level, const Content& content, const Art& art);

/// A bit for each layer that a rough or natural material uses. Such a texture has no joints
/// that must line up, so it may be laid twice, at different angles.
using LayerBits = std::array<int, 8>;
[[nodiscard]] LayerBits loose_layers(const Content& content, const Art& art);

} // namespace blobber::render
