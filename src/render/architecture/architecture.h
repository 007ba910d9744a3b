// A level's fixed scenery as triangles, in chunks that are lit and culled apart.
#pragma once

#include "render/art/art.h"

namespace blobber::render {

struct Chunk {
    /// Seen from the front only.
    Mesh masonry;
    /// Seen from both sides.
    Mesh props;
    /// Seen through.
    Mesh liquid;
    Bounds bounds;
};

/// None of them is empty.
[[nodiscard]] std::vector<Chunk> build_architecture(const Level& level, const Content& content,
                                                    const Art& art);

} // namespace blobber::render
