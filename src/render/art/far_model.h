// Makes the version of a mesh that is drawn at a distance.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

/// Welding vertices that share a place lets more triangles go, but would smear a mapped texture.
enum class Seams : std::uint8_t { Keep, Weld };

/// As few of the `fine` triangles as keep the outline.
[[nodiscard]] Indices far_model(const Mesh& mesh, Seams seams);

} // namespace blobber::render
