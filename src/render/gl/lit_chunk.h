// A chunk of scenery with its light: baked on any thread, and then uploaded.
#pragma once

#include "render/architecture/architecture.h"
#include "render/gl/buffers.h"

namespace blobber::render {

struct BakedChunk {
    Chunk chunk;
    std::vector<BakedLight> masonry;
    std::vector<BakedLight> props;
    std::vector<BakedLight> liquid;

    template <class Light>
    BakedChunk(Chunk built, Light light_of)
        : chunk{std::move(built)}, masonry{light_of(chunk.masonry)}, props{light_of(chunk.props)},
          liquid{light_of(chunk.liquid)} {}
};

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
