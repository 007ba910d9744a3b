// Builds the level by hand, so that these tests hold whatever the game's content becomes.
#include "listening.h"

#include "audio/mix/format.h"
#include "content/layout_builder.h"

namespace blobber {

TwoHalls::TwoHalls() {
    Level level;
    level.cell_size = 1.0F;
    level.legend["."] = {.ceiling = 4.0F,
                         .floor_material = {"boards"},
                         .wall_material = {"bricks"},
                         .ceiling_material = {"plates"}};
    level.layers = {std::vector<std::string>(60, " ..........  ...... ")};
    content.materials = {{{"boards"}, {}}, {{"bricks"}, {}}, {{"plates"}, {}}};
    level.atmosphere.music = {"undercroft"};
    level.atmosphere.boss_music = {"boss"};

    world.level = {"halls"};
    world.levels[world.level] = {};
    world.party.body.position = {11.0F - WALL_TO_THE_RIGHT, 0.0F, 55.0F};
    content.levels[world.level] = level;
    rebuild();
}

void TwoHalls::rebuild() {
    level().layout = build_layout(level(), content).value();
}

Heard::Heard(std::span<const float> samples) {
    for (std::size_t at = 2; at < samples.size(); ++at) {
        const double step = samples[at] - samples[at - 2];
        (at % 2 == 0 ? left : right) += samples[at] * samples[at];
        brightness += step * step;
        peak = std::max(peak, std::abs(samples[at]));
    }
    brightness /= std::max(energy(), 1e-12);
}

std::vector<float> listen(Audio& audio, float seconds) {
    return audio.take_mix(static_cast<int>(seconds * SAMPLE_RATE));
}

std::vector<float> test_tone(float hertz, float level, float seconds) {
    std::vector<float> samples;
    for (int frame = 0; frame < static_cast<int>(seconds * SAMPLE_RATE); ++frame) {
        const double angle = 2.0 * std::numbers::pi * hertz * frame / SAMPLE_RATE;
        samples.insert(samples.end(), 2, level * static_cast<float>(std::sin(angle)));
    }
    return samples;
}

} // namespace blobber
