// Makes the version of a mesh that is drawn at a distance.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

/// As few of the `fine` triangles as keep the outline. What comes in crowds `must_halve`, even
/// at the cost of its creases.
[[nodiscard]] Indices far_model(const Mesh& mesh, bool must_halve);

/// Its coarse triangles, with only the vertices that they use.
[[nodiscard]] Mesh far_part_of(const Mesh& mesh);

/// About so many triangles that keep its bulk, with only the vertices that they use.
[[nodiscard]] Mesh outline_of(const Mesh& mesh, std::size_t triangles);

} // namespace blobber::render
