// Makes the version of a mesh that is drawn at a distance.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

/// As few of the `fine` triangles as keep the outline.
[[nodiscard]] Indices far_model(const Mesh& mesh);

} // namespace blobber::render
