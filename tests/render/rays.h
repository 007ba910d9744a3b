// Rays against the triangles that are built from a level.
#pragma once

#include "render/architecture/architecture.h"

namespace blobber::render {

/// How far a ray goes before it meets the front of some masonry.
[[nodiscard]] float first_face(const std::vector<Chunk>& chunks, Vec3 from, Vec3 way);

} // namespace blobber::render
