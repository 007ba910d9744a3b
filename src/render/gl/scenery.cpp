// Lights a level's chunks on every core, then its fittings.
#include "render/gl/scenery.h"

#include "render/open_space.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace blobber::render {
namespace {

std::vector<std::optional<BakedChunk>> bake_chunks(const Baker& baker, std::vector<Chunk> chunks) {
    std::vector<std::optional<BakedChunk>> lights(chunks.size());
    std::atomic<std::size_t> taken{0};
    const auto work = [&] {
        for (std::size_t index = taken++; index < chunks.size(); index = taken++) {
            lights[index].emplace(std::move(chunks[index]),
                                  [&](const Mesh& mesh) { return baker.bake(mesh); });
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
    if (is_vast(level.layout)) {
        landscape_.emplace(level, content, art, baker_);
    } else {
        for (const std::optional<BakedChunk>& baked :
             bake_chunks(baker_, build_architecture(level, content, art))) {
            chunks_.emplace_back(*baked);
        }
    }
    for (const Fitting& fitting : fittings_) {
        // A lift is lit as it stands half way up.
        Mesh placed;
        placed.append(fitting.model->mesh,
                      placement(raised(fitting.at, fitting.rise() / 2), fitting.yaw));
        fitting_buffers_.emplace_back(fitting.model->mesh, baker_.bake(placed));
    }
}

std::vector<Scenery::SeenChunk> Scenery::look(const Sight& sight, Vec3 eye) {
    std::vector<SeenChunk> seen;
    const auto consider = [&](const LitChunk& chunk) {
        if (sight.sees(chunk.bounds)) {
            seen.push_back({&chunk, chunk.bounds.distance(eye)});
        }
    };
    std::ranges::for_each(chunks_, consider);
    if (landscape_) {
        for (const LitChunk* chunk : landscape_->around(eye)) {
            consider(*chunk);
        }
    }
    std::ranges::stable_sort(seen, {}, &SeenChunk::distance);
    return seen;
}

} // namespace blobber::render
