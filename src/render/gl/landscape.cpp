#include "render/gl/landscape.h"

#include "render/architecture/backdrop.h"

namespace blobber::render {
namespace {

/// In metres: a plot is drawn in full within the first, made within the second, and dropped
/// beyond the third.
constexpr float IN_FULL = 27.0F;
constexpr float MADE_AHEAD = 36.0F;
constexpr float DROPPED = 50.0F;

template <class Result>
bool has_come(const std::future<Result>& coming) {
    return coming.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

} // namespace

Landscape::Landscape(const Level& level, const Content& content, const Art& art, const Baker& baker)
    : level_{level}, content_{content}, art_{art}, baker_{baker} {
    for (auto& [plot, chunk] : build_backdrop(level, content, art)) {
        Part& part = parts_.emplace_back(Part{plot});
        if (!chunk.bounds.empty()) {
            part.far.emplace(BakedChunk{std::move(chunk), open_air_light});
        }
    }
}

float Landscape::distance(const Part& part, Vec3 eye) const {
    const Layout& layout = level_.layout;
    return glm::distance(flat(eye), glm::clamp(flat(eye), layout.corner(part.plot.from),
                                               layout.corner(part.plot.from + part.plot.size)));
}

void Landscape::order(Part& part) const {
    if (part.near || part.coming.valid()) {
        return;
    }
    part.coming = std::async(std::launch::async, [this, plot = part.plot] {
        std::vector<BakedChunk> baked;
        for (Chunk& chunk : build_architecture(level_, content_, art_, plot)) {
            baked.emplace_back(std::move(chunk),
                               [&](const Mesh& mesh) { return baker_.bake(mesh); });
        }
        return baked;
    });
}

std::vector<const LitChunk*> Landscape::around(Vec3 eye) {
    // Those that are needed now are all begun before any is waited for, and others one at a time.
    bool busy = false;
    for (Part& part : parts_) {
        if (distance(part, eye) <= IN_FULL) {
            order(part);
        }
        busy = busy || part.coming.valid();
    }
    std::vector<const LitChunk*> chunks;
    for (Part& part : parts_) {
        const float away = distance(part, eye);
        if (part.coming.valid() && (away <= IN_FULL || has_come(part.coming))) {
            const std::vector<BakedChunk> baked = part.coming.get();
            part.near.emplace(baked.begin(), baked.end());
        } else if (away > DROPPED) {
            part.near.reset();
        } else if (away <= MADE_AHEAD && !part.near && !std::exchange(busy, true)) {
            order(part);
        }
        if (away <= IN_FULL) {
            std::ranges::transform(*part.near, std::back_inserter(chunks),
                                   [](const LitChunk& chunk) { return &chunk; });
        } else if (part.far) {
            chunks.push_back(&*part.far);
        }
    }
    return chunks;
}

} // namespace blobber::render
