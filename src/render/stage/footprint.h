// The floor that a Danger covers, less what walls and pillars shelter, as squares to draw.
#pragma once

#include "render/art/mesh.h"
#include "sim/monster/danger.h"
#include "sim/space/space.h"

namespace blobber::render {

struct Footprint {
    struct Corner {
        Vec3 at{};
        /// Metres from the edge; below zero where it is safe.
        float inside{};
        /// From 0 where the fill begins, to 1 where it ends.
        float along{};
    };
    /// North-west, north-east, south-east and south-west.
    using Square = std::array<Corner, 4>;

    std::vector<Square> squares;
    /// The pieces of its edge.
    std::vector<std::array<Vec3, 2>> outline;
};

/// The strike's lines run from `source`. A lane's run from the same height over its middle line.
[[nodiscard]] Footprint footprint_of(const Danger& danger, Vec3 source, const Space& space);

/// Keeps each Footprint for as long as it holds true, since a wide one casts thousands of lines.
class Footprints {
public:
    [[nodiscard]] const Footprint& of(MonsterId caster, const Danger& danger, Vec3 source,
                                      const Space& space);
    /// Once a frame, before `of`. It drops what is over, and everything once a door has moved.
    void review(const World& world);

private:
    struct Kept {
        Danger danger;
        Vec3 source{};
        Footprint footprint;
    };

    std::map<MonsterId, Kept> kept_;
    LevelId level_;
    decltype(LevelState::fixtures) fixtures_;
};

} // namespace blobber::render
