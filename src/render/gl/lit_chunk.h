// A chunk of scenery with its light, in the graphics card's memory.
#pragma once

#include "render/gl/buffers.h"
#include "render/survey.h"

namespace blobber::render {

struct LitChunk {
    static constexpr MeshBuffers::Moves STILL = MeshBuffers::Moves::WithTheWind;

    MeshBuffers masonry;
    MeshBuffers props;
    MeshBuffers liquid;
    Bounds bounds;
    Detail detail;

    explicit LitChunk(const BakedChunk& baked)
        : masonry{baked.chunk.masonry, STILL, baked.masonry},
          props{baked.chunk.props, STILL, baked.props},
          liquid{baked.chunk.liquid, STILL, baked.liquid}, bounds{baked.chunk.bounds},
          detail{baked.chunk.detail} {}
};

} // namespace blobber::render
