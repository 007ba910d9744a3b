// The parts of a mesh that hang together, and what can be told of each.
#pragma once

#include "render/art/mesh.h"

namespace blobber::render {

struct LoosePiece {
    /// It has only `fine` triangles.
    Mesh mesh;
    /// The number that each of its vertices has in the whole.
    Indices origins;

    /// In square metres.
    [[nodiscard]] float area() const;
    /// The mean over its surface.
    [[nodiscard]] Colour colour() const;
    /// It is all but closed and faces outward, so from afar its inside is never seen.
    [[nodiscard]] bool hides_its_back() const;
};

/// Of those triangles. Pieces of different textures are apart, even where they touch.
[[nodiscard]] std::vector<LoosePiece> loose_pieces(const Mesh& mesh, const Indices& triangles);

} // namespace blobber::render
