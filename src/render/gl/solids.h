// The passes of what is solid: creatures, fittings, masonry and props, each from the nearest.
#pragma once

#include "render/gl/frame.h"

namespace blobber::render {

// Each leaves culling off.

void paint_solids(const Frame& frame);
/// Puppets that are seen through. They come after all else.
void paint_spectres(const Frame& frame);

} // namespace blobber::render
