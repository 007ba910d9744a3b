// Meshes of few triangles that stand in for scenery at a distance.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

/// Makes its `coarse` and `remote` triangles, and orders all of them for the graphics card.
void add_far_models(Mesh& mesh, bool is_creature);

/// Gives up a far model that has lost much of the whole, as that of one made very small will have.
void keep_outline(Mesh& mesh);

/// It keeps within about `error` metres of the mesh, in the same colours. Pieces too small to
/// matter at that scale are left out, so it may be empty.
[[nodiscard]] Mesh likeness_of(const Mesh& mesh, float error);

/// Its fine triangles on shared vertices, merged wherever that moves the surface by less than
/// `error` metres. Its open edges stay as they are, and it has no coarser version.
[[nodiscard]] Mesh welded(const Mesh& mesh, float error);

} // namespace blobber::render
