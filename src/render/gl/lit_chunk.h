// A chunk of scenery with its light, in the graphics card's memory.
#pragma once

#include "render/gl/buffers.h"
#include "render/survey.h"

namespace blobber::render {

struct LitChunk {
    MeshBuffers masonry;
    MeshBuffers props;
    MeshBuffers liquid;
    Bounds bounds;

    explicit LitChunk(const BakedChunk& baked)
        : masonry{baked.chunk.masonry, baked.masonry}, props{baked.chunk.props, baked.props},
          liquid{baked.chunk.liquid, baked.liquid}, bounds{baked.chunk.bounds} {}
};

} // namespace blobber::render
