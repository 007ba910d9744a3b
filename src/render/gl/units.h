// The texture unit that each of the shaders' samplers reads.
#pragma once

#include "render/gl/object.h"

#include <array>

namespace blobber::render {

/// Unit 0 is left for making textures, and for the interface.
enum class Unit : std::uint8_t {
    Colours = 1,
    Reliefs,
    Noise,
    GroundShares,
    Waters,
    SunShadows,
    LampShadows,
    Depths,
    Source,
    SecondSource,
};

/// In the order of Unit.
inline constexpr std::array SAMPLER_NAMES{
    "colours",     "reliefs",      "noise",  "ground_shares", "waters",
    "sun_shadows", "lamp_shadows", "depths", "source",        "second_source"};

inline void bind_unit(Unit unit, const Texture& texture, GLenum kind = GL_TEXTURE_2D) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(kind, texture.name());
    glActiveTexture(GL_TEXTURE0);
}

/// Of the texture that is bound as `kind`. It has no mipmaps, and is clamped at its edges.
inline void filter_plainly(GLenum kind, GLint filter) {
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace blobber::render
