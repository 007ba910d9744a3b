// Every program, and the files and switches that make it.
#pragma once

#include "render/gl/program.h"
#include "render/renderer.h"

#include <array>

namespace blobber::render {

/// Those that differ from one Quality to the next.
struct Brushes {
    Program scenery;
    /// Scenery with natural ground in it.
    Program ground;
    Program fitting;
    Program puppet;
    Program water;
    Program water_in_rain;
    Program tone;
};

struct Shaders {
    [[nodiscard]] Result<> load(const std::filesystem::path& folder);
    [[nodiscard]] const Brushes& of(Quality quality) const {
        return brushes.at(static_cast<std::size_t>(quality));
    }

    std::array<Brushes, 3> brushes;
    Program sky;
    Program sprite;

    // Only High uses the rest.
    Program caster;
    Program skinned_caster;
    Program nooks;
    Program nooks_laid;
    Program bloom_bright;
    Program bloom_halve;
    Program bloom_spread;
};

} // namespace blobber::render
