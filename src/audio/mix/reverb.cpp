// A feedback delay network, stirred by a Hadamard matrix.
#include "audio/mix/reverb.h"

#include "audio/mix/shaping.h"

namespace blobber {
namespace {

/// In frames, 19 to 61 ms. They are primes, so that no two share a resonance.
constexpr std::array<std::size_t, 8> LINE_LENGTHS{839, 1051, 1277, 1523, 1789, 2069, 2371, 2699};
/// The pace of the low-pass stage in each line: air and stone swallow the treble.
constexpr float LINE_BRIGHTNESS = 0.62F;
constexpr float FEED_PACE = pace_of(0.3F);
/// So long after a sound last came in it has nothing left, and is not run.
constexpr int LONGEST_RING_FRAMES = 4 * SAMPLE_RATE;
constexpr float SIXTY_DECIBELS_DOWN = 1e-3F;

/// Shares each value among all, keeping their energy.
void stir(std::array<float, 8>& values) {
    for (std::size_t stride = 1; stride < values.size(); stride *= 2) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if ((index & stride) == 0) {
                const float other = values[index + stride];
                values[index + stride] = (values[index] - other) / std::numbers::sqrt2_v<float>;
                values[index] = (values[index] + other) / std::numbers::sqrt2_v<float>;
            }
        }
    }
}

} // namespace

Reverb::Reverb() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        lines_[index].delayed.resize(LINE_LENGTHS[index]);
    }
}

void Reverb::set(const Echo& echo) {
    float lost = 0.0F;
    for (Line& line : lines_) {
        const float trip = static_cast<float>(line.delayed.size()) / SAMPLE_RATE;
        line.kept = std::pow(SIXTY_DECIBELS_DOWN, trip / echo.seconds);
        lost += 1.0F - line.kept * line.kept;
    }
    // A room that loses less is fed less, so that `wet` means the same in all. Each ear has half
    // of the lines.
    const auto count = static_cast<float>(lines_.size());
    wanted_feed_ = echo.wet * std::sqrt(lost / count) / std::sqrt(count / 2);
}

void Reverb::apply(std::span<float> samples) {
    std::array<float, 8> returning{};
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        glide(feed_, wanted_feed_, FEED_PACE);
        const float sound = (samples[at] + samples[at + 1]) / 2 * feed_;
        frames_to_ring_ = sound != 0.0F ? LONGEST_RING_FRAMES : std::max(frames_to_ring_ - 1, 0);
        if (frames_to_ring_ == 0) {
            continue;
        }
        const float fed = sound + NOISE_FLOOR;
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            Line& line = lines_[index];
            samples[at + index % 2] += line.delayed[line.at];
            line.dulled += (line.delayed[line.at] - line.dulled) * LINE_BRIGHTNESS;
            returning[index] = line.dulled * line.kept;
        }
        stir(returning);
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            Line& line = lines_[index];
            line.delayed[line.at] = returning[index] + fed;
            line.at = line.at + 1 < line.delayed.size() ? line.at + 1 : 0;
        }
    }
}

} // namespace blobber
