// Lights a level's chunks on every core, then its fittings.
#include "render/gl/scenery.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace blobber::render {
namespace {

struct ChunkLight {
    std::vector<BakedLight> masonry;
    std::vector<BakedLight> props;
    std::vector<BakedLight> liquid;
};

std::vector<ChunkLight> bake_chunks(const Baker& baker, const std::vector<Chunk>& chunks) {
    std::vector<ChunkLight> lights(chunks.size());
    std::atomic<std::size_t> taken{0};
    const auto work = [&] {
        for (std::size_t index = taken++; index < chunks.size(); index = taken++) {
            const Chunk& chunk = chunks[index];
            lights[index] = {baker.bake(chunk.masonry), baker.bake(chunk.props),
                             baker.bake(chunk.liquid)};
        }
    };
    std::vector<std::jthread> threads;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
        threads.emplace_back(work);
    }
    work();
    threads.clear();
    return lights;
}

} // namespace

Scenery::Scenery(const Level& level, const Content& content, const Art& art)
    : level_{level}, lamps_{find_lamps(level, content, art)}, baker_{level, lamps_.lamps},
      fittings_{find_fittings(level, content, art)} {
    const std::vector<Chunk> chunks = build_architecture(level, content, art);
    const std::vector<ChunkLight> lights = bake_chunks(baker_, chunks);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        const Chunk& chunk = chunks[index];
        chunks_.push_back({MeshBuffers{chunk.masonry, lights[index].masonry},
                           MeshBuffers{chunk.props, lights[index].props},
                           MeshBuffers{chunk.liquid, lights[index].liquid}, chunk.bounds});
    }
    for (const Fitting& fitting : fittings_) {
        // A lift is lit as it stands half way up.
        Mesh placed;
        placed.append(fitting.model->mesh,
                      placement(raised(fitting.at, fitting.rise() / 2), fitting.yaw));
        fitting_buffers_.emplace_back(fitting.model->mesh, baker_.bake(placed));
    }
}

std::vector<Scenery::SeenChunk> Scenery::look(const Sight& sight, Vec3 eye) const {
    std::vector<SeenChunk> seen;
    for (const LitChunk& chunk : chunks_) {
        if (sight.sees(chunk.bounds)) {
            seen.push_back({&chunk, chunk.bounds.distance(eye)});
        }
    }
    std::ranges::stable_sort(seen, {}, &SeenChunk::distance);
    return seen;
}

} // namespace blobber::render
