// Reads back what has been drawn in the bound framebuffer. Call these before swapping buffers.
#pragma once

#include "render/art/image.h"

namespace blobber::render {

[[nodiscard]] Image capture(glm::ivec2 drawable);

/// The middle of the picture, cut to the shape of `size` and scaled to it by the graphics card.
[[nodiscard]] Image capture_scaled(glm::ivec2 drawable, glm::ivec2 size);

} // namespace blobber::render
