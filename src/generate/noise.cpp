#include "generate/noise.h"

#include "generate/grid.h"

namespace blobber::generate {
namespace {

/// Odd numbers that spread a lattice point's column and row over all of a seed's bits.
constexpr std::uint64_t COLUMN_SPREAD = 0xC2B2AE3D27D4EB4FULL;
constexpr std::uint64_t ROW_SPREAD = 0x165667B19E3779F9ULL;
constexpr float OCTAVE_GAIN = 0.45F;
/// Brings gradient noise, which seldom passes a third, to about one.
constexpr float NOISE_GAIN = 3.0F;
/// The cosine and sine of the turn between octaves, which hides the lattice.
constexpr Vec2 OCTAVE_TURN{0.8F, 0.6F};
constexpr Vec2 FAR_AWAY{7919.0F, 3571.0F};

float gradient_noise(std::uint64_t seed, Vec2 point) {
    const Cell base{glm::floor(point)};
    const Vec2 part = point - Vec2{base};
    const Vec2 eased = glm::smoothstep(Vec2{0}, Vec2{1}, part);
    float sum = 0;
    for (const Cell corner : CELL_CORNERS) {
        Dice dice{seed + static_cast<std::uint64_t>(base.x + corner.x) * COLUMN_SPREAD +
                  static_cast<std::uint64_t>(base.y + corner.y) * ROW_SPREAD};
        const Vec2 gradient{dice.between(-1, 1), dice.between(-1, 1)}; // Braces keep the order.
        const Vec2 weight = 1.0F - glm::abs(eased - Vec2{corner});
        sum += weight.x * weight.y * glm::dot(gradient, part - Vec2{corner});
    }
    return sum;
}

} // namespace

Noise::Noise(int seed, std::string_view name, float wavelength, int octaves)
    : dice_{Dice::seeded(seed, name)}, wavelength_{wavelength}, octaves_{octaves} {}

float Noise::at(Vec2 point) const {
    Dice dice = dice_;
    float sum = 0;
    float gain = NOISE_GAIN;
    point /= wavelength_;
    for (int octave = 0; octave < octaves_; ++octave) {
        point = point * OCTAVE_TURN.x + right_of(point) * OCTAVE_TURN.y;
        sum += gain * gradient_noise(dice.next(), point);
        point *= 2.0F;
        gain *= OCTAVE_GAIN;
    }
    return sum;
}

Vec2 Noise::drift(Vec2 point) const {
    return {at(point), at(point + FAR_AWAY)};
}

} // namespace blobber::generate
