// A vast level's scenery: built in full only around the eye, with a backdrop beyond.
#pragma once

#include "render/gl/lit_chunk.h"

#include <future>

namespace blobber::render {

class Landscape {
public:
    /// All four must outlive it.
    Landscape(const Level& level, const Content& content, const Art& art, const Baker& baker);

    /// What to draw from there, in or out of view. It depends on the eye alone: plots are made
    /// ahead on other threads, and waited for if they are late.
    [[nodiscard]] std::vector<const LitChunk*> around(Vec3 eye);

private:
    struct Part {
        Plot plot;
        std::optional<LitChunk> far;
        std::future<std::vector<BakedChunk>> coming;
        std::optional<std::vector<LitChunk>> near;
    };

    [[nodiscard]] float distance(const Part& part, Vec3 eye) const;
    void order(Part& part) const;

    const Level& level_;
    const Content& content_;
    const Art& art_;
    const Baker& baker_;
    std::vector<Part> parts_;
};

} // namespace blobber::render
