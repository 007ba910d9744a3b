// Rounds each part of a vertex to what the eye can tell apart.
#include "render/gl/packing.h"

#include <bit>

namespace blobber::render {
namespace {

/// What is too small for a half becomes zero, and what is too large, the largest.
std::uint16_t half_of(float number) {
    constexpr int REBIASED = (127 - 15) << 23;
    constexpr int LARGEST = 0x7BFF;
    const int rounded = std::bit_cast<int>(std::min(std::abs(number), 1e6F)) - REBIASED + 0x1000;
    const int size = rounded < (1 << 23) ? 0 : std::min(rounded >> 13, LARGEST);
    return static_cast<std::uint16_t>(number < 0.0F ? size | 0x8000 : size);
}

Halves halves_of(Colour colour, float last) {
    return {half_of(colour.r), half_of(colour.g), half_of(colour.b), half_of(last)};
}

glm::u8vec4 in_255ths(glm::vec4 parts) {
    return glm::u8vec4{glm::clamp(parts, 0.0F, 1.0F) * 255.0F + 0.5F};
}

glm::i8vec4 in_127ths(glm::vec4 parts) {
    return glm::i8vec4{glm::ivec4{glm::clamp(parts, -1.0F, 1.0F) * 127.0F + 127.5F} - 127};
}

} // namespace

PackedVertex::PackedVertex(const Vertex& vertex)
    : position{vertex.position}, uv{vertex.uv}, normal{in_127ths({vertex.normal, 0.0F})},
      colour{halves_of(vertex.colour, vertex.sway)},
      finish{in_255ths({vertex.layer / 255.0F, vertex.gloss, vertex.glow, 0.0F})} {}

PackedSkin::PackedSkin(const Vertex& vertex)
    : joints{vertex.joints}, weights{in_255ths(vertex.weights)} {
    // Bones carry a vertex into the world, so any error in the sum grows with the level's size.
    int heaviest = 0;
    int sum = 0;
    for (int slot = 0; slot < 4; ++slot) {
        heaviest = weights[slot] > weights[heaviest] ? slot : heaviest;
        sum += weights[slot];
    }
    weights[heaviest] = static_cast<std::uint8_t>(weights[heaviest] + 255 - sum);
}

PackedLight::PackedLight(const BakedLight& light)
    : lamps_and_sky{halves_of(light.lamps, light.sky)},
      nightly_lamps_and_ambient{halves_of(light.nightly_lamps, light.ambient)},
      slant_and_flicker{in_127ths({light.slant, light.flicker})},
      open_air{in_255ths({light.outdoors, light.goes_out, 0.0F, 0.0F})}, path{light.path},
      path_slant{light.path_slant} {}

} // namespace blobber::render
