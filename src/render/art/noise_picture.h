// The noise that shaders sample, for waves, mist and stains.
#pragma once

#include "render/art/image.h"

namespace blobber::render {

/// It tiles. Red and green are the slopes of waves, and blue and alpha two unrelated fields of
/// blotches. Each has its mean at 128.
[[nodiscard]] Image noise_picture();

} // namespace blobber::render
