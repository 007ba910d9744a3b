// Sums of sines, each of which fits the picture a whole number of times.
#include "render/art/noise_picture.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

constexpr int NOISE_SIZE = 256;
constexpr int SINES = 28;

struct Sine {
    /// Periods across the picture.
    glm::ivec2 periods;
    int phase;
    /// What it adds to each channel.
    glm::vec4 weights;
};

/// From `fewest` periods to `most`, and the finer the fainter.
template <class Weights>
void add_sines(std::vector<Sine>& sines, float fewest, float most, Weights weights_of) {
    for (int index = 0; index < SINES; ++index) {
        const int seed = static_cast<int>(sines.size());
        const float periods = fewest * std::pow(most / fewest, share(index, SINES - 1));
        sines.push_back({glm::round(sunflower(seed) * periods),
                         static_cast<int>(chance(seed) * NOISE_SIZE),
                         weights_of(sunflower(seed), fewest / periods)});
    }
}

} // namespace

Image noise_picture() {
    std::vector<Sine> sines;
    add_sines(sines, 4.0F, 26.0F, [](Vec2 way, float length) {
        return glm::vec4{way * std::sqrt(length) * 22.0F, 0.0F, 0.0F};
    });
    for (const glm::vec4 channel : {glm::vec4{0, 0, 1, 0}, glm::vec4{0, 0, 0, 1}}) {
        add_sines(sines, 2.0F, 20.0F,
                  [&](Vec2 /*way*/, float length) { return channel * length * 20.0F; });
    }
    std::array<float, NOISE_SIZE> table{};
    for (int step = 0; step < NOISE_SIZE; ++step) {
        table.at(step) = std::sin(2 * PI * share(step, NOISE_SIZE));
    }
    Image picture{glm::ivec2{NOISE_SIZE}, {}};
    for (int y = 0; y < NOISE_SIZE; ++y) {
        for (int x = 0; x < NOISE_SIZE; ++x) {
            glm::vec4 sum{128.5F};
            for (const Sine& sine : sines) {
                const int step = x * sine.periods.x + y * sine.periods.y + sine.phase;
                sum += sine.weights * table[step & (NOISE_SIZE - 1)];
            }
            picture.pixels.emplace_back(glm::clamp(sum, 0.0F, 255.0F));
        }
    }
    return picture;
}

} // namespace blobber::render
