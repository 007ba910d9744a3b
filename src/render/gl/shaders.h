// Every program of one Quality, and the files and switches that make it.
#pragma once

#include "render/gl/copier.h"
#include "render/renderer.h"

namespace blobber::render {

struct Shaders {
    explicit Shaders(Quality built_for) : quality{built_for} {}

    /// The error names the file.
    [[nodiscard]] Result<> build(const std::filesystem::path& folder);

    Quality quality;
    Program scenery;
    /// Scenery with natural ground in it.
    Program ground;
    Program fitting;
    Program puppet;
    /// For what is far away: scenery with no relief, and those two with no grain at all.
    Program flat_scenery;
    Program plain_scenery;
    Program plain_puppet;
    Program water;
    Program water_in_rain;
    Program day_sky;
    Program night_sky;
    Program stretched_sky;
    Program sprite;
    Program blob;
    Program tone;
    /// For night, and a stopped clock.
    Program moody_tone;
    Copier copier;

    // Only High has the rest.
    Program caster;
    Program skinned_caster;
    Program nooks;
    Program nooks_laid;
    Program bloom_bright;
    Program bloom_halve;
    Program bloom_spread;
};

} // namespace blobber::render
