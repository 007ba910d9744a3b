// What the tests of sound share: a small level with a wall in it, and ways to measure a mix.
#pragma once

#include "audio/audio.h"
#include "support/places.h"

#include <filesystem>
#include <span>
#include <vector>

namespace blobber {

inline const std::filesystem::path SOUND_ASSETS = test::in_source("assets");

/// The party stands in a long hall, looking along -Z. A wall on its right hides a second hall.
struct TwoHalls {
    TwoHalls();

    /// A point at the height of the party's eye.
    [[nodiscard]] Vec3 from_party(float right, float ahead) const {
        return world.party.eye() + Vec3{right, 0.0F, -ahead};
    }

    [[nodiscard]] Level& level() { return content.levels.at(world.level); }
    /// After a change to the level's cells or props.
    void rebuild();

    static constexpr float WALL_TO_THE_RIGHT = 5.0F;
    Content content;
    World world;
};

/// Measures of stereo samples.
struct Heard {
    explicit Heard(std::span<const float> samples);

    [[nodiscard]] double energy() const { return left + right; }

    /// The energy on each side.
    double left{};
    double right{};
    /// The energy of the steps between samples, against that of the samples.
    double brightness{};
    float peak{};
};

/// The next of a captured mix.
std::vector<float> listen(Audio& audio, float seconds);

/// A stereo sine.
[[nodiscard]] std::vector<float> test_tone(float hertz, float level, float seconds);

} // namespace blobber
