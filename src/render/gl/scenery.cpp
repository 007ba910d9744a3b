// Decides which chunks to light, and when.
#include "render/gl/scenery.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace blobber::render {
namespace {

/// How far beyond the range of sight chunks are lit ahead of need, in metres.
constexpr float AHEAD = 10.0F;

} // namespace

Scenery::Scenery(const Level& level, const Content& content, const Art& art)
    : level_{level}, lamps_{find_lamps(level, content, art)}, baker_{level, lamps_.lamps},
      fittings_{find_fittings(level, content, art)} {
    for (Chunk& chunk : build_architecture(level, content, art)) {
        slots_.push_back({std::move(chunk)});
    }
}

void Scenery::start_baking(Slot& slot) const {
    if (!slot.lit && !slot.baking.valid()) {
        slot.baking = std::async(std::launch::async, [this, &chunk = slot.chunk] {
            return ChunkLight{baker_.bake(chunk.masonry), baker_.bake(chunk.props),
                              baker_.bake(chunk.liquid)};
        });
    }
}

void Scenery::finish_baking(Slot& slot) {
    if (slot.baking.valid()) {
        const ChunkLight light = slot.baking.get();
        slot.lit = {MeshBuffers{slot.chunk.masonry, light[0]},
                    MeshBuffers{slot.chunk.props, light[1]},
                    MeshBuffers{slot.chunk.liquid, light[2]}};
        slot.chunk = {.bounds = slot.chunk.bounds};
    }
}

void Scenery::work_ahead(Vec3 eye, float range) {
    Slot* next = nullptr;
    float nearest = range + AHEAD;
    for (Slot& slot : slots_) {
        if (slot.baking.valid() &&
            slot.baking.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return;
        }
        finish_baking(slot);
        if (const float distance = slot.chunk.bounds.distance(eye);
            !slot.lit && distance < nearest) {
            next = &slot;
            nearest = distance;
        }
    }
    if (next != nullptr) {
        start_baking(*next);
    }
}

std::vector<Scenery::SeenChunk> Scenery::look(const Sight& sight, Vec3 eye, float range) {
    std::vector<Slot*> wanted;
    for (Slot& slot : slots_) {
        if (sight.sees(slot.chunk.bounds)) {
            wanted.push_back(&slot);
        }
    }
    const std::size_t at_once = std::max(std::thread::hardware_concurrency(), 1U) * 2;
    std::vector<SeenChunk> seen;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        for (std::size_t next = index; next < std::min(index + at_once, wanted.size()); ++next) {
            start_baking(*wanted[next]);
        }
        Slot& slot = *wanted[index];
        finish_baking(slot);
        seen.push_back({&*slot.lit, slot.chunk.bounds.distance(eye)});
    }
    std::ranges::stable_sort(seen, {}, &SeenChunk::distance);
    work_ahead(eye, range);
    return seen;
}

const MeshBuffers& Scenery::buffers_of_fitting(std::size_t index) {
    if (!fitting_buffers_.contains(index)) {
        const Fitting& fitting = fittings_[index];
        // A lift is lit as it stands half way up.
        const float rise = fitting.fixture != nullptr ? fitting.fixture->rise : 0.0F;
        Mesh placed;
        placed.append(fitting.model->mesh, placement(raised(fitting.at, rise / 2), fitting.yaw));
        fitting_buffers_.try_emplace(index, fitting.model->mesh, baker_.bake(placed));
    }
    return fitting_buffers_.at(index);
}

} // namespace blobber::render
