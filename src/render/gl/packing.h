// Vertices in the few bytes in which the graphics card keeps them.
#pragma once

#include "render/light/bake.h"

#include <glm/ext/vector_uint2_sized.hpp>

namespace blobber::render {

/// Four numbers of half precision.
using Halves = glm::u16vec4;

struct PackedVertex {
    Vec3 position{};
    Vec2 uv{};
    /// In 127ths.
    glm::i8vec4 normal{};
    /// With the sway last.
    Halves colour{};
    /// The layer, and then gloss and glow in 255ths.
    glm::u8vec4 finish{};

    explicit PackedVertex(const Vertex& vertex);
};

struct PackedSkin {
    glm::u8vec4 joints{};
    /// In 255ths, which add up to exactly one.
    glm::u8vec4 weights{};

    explicit PackedSkin(const Vertex& vertex);
};

/// As BakedLight.
struct PackedLight {
    Halves lamps_and_sky{};
    Halves nightly_lamps_and_ambient{};
    /// In 127ths.
    glm::i8vec4 slant_and_flicker{};
    /// In 255ths: `outdoors` and `goes_out`.
    glm::u8vec4 open_air{};
    PathView path;
    glm::i8vec4 path_slant{};

    explicit PackedLight(const BakedLight& light);
};

} // namespace blobber::render
