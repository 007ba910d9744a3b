// Makes the version of a mesh that is drawn at a distance.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

/// As few of the `fine` triangles as keep the outline and the creases.
[[nodiscard]] Indices far_model(const Mesh& mesh);

/// Its coarse triangles, with only the vertices that they use.
[[nodiscard]] Mesh far_part_of(const Mesh& mesh);

/// Within `metres` of it, and within `share` of its size, with no regard for creases or seams.
[[nodiscard]] Indices seamless_far_model(const Mesh& mesh, float metres, float share);

} // namespace blobber::render
