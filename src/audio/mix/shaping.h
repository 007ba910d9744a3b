// What is done to samples on their way out: balance, muffling and limiting.
#pragma once

#include "audio/mix/format.h"
#include "audio/placement.h"

#include <array>
#include <span>

namespace blobber {

/// Added to what a filter is fed. Left to die away, its state would become subnormal and slow.
inline constexpr float NOISE_FLOOR = 1e-18F;

/// The part of the way that a value goes in one frame, to go two thirds of it in `seconds`.
[[nodiscard]] constexpr float pace_of(float seconds) {
    return 1.0F / (seconds * SAMPLE_RATE);
}

/// Moves `value` on by one frame. It does arrive.
inline void glide(float& value, float target, float pace) {
    constexpr float ARRIVED = 1e-5F;
    const float moved = value + (target - value) * pace;
    value = moved == value || std::abs(target - moved) < ARRIVED ? target : moved;
}

/// Gives one sound its Placement, gliding there when it changes, since a jump would click.
class Panner {
public:
    static constexpr float QUICK_SECONDS = 0.03F;

    explicit Panner(const Placement& start = {}, float glide_seconds = QUICK_SECONDS)
        : now_{start}, pace_{pace_of(glide_seconds)} {}

    void apply(std::span<float> samples, const Placement& target);

private:
    Placement now_;
    float pace_;
    /// For each side, the state of two low-pass stages.
    Vec2 once_{};
    Vec2 twice_{};
};

/// Turns the whole mix down just before it would clip, and eases it back.
class Limiter {
public:
    /// 1 dB under full scale, which leaves room for a resampler or an encoder to overshoot.
    static constexpr float CEILING = 0.89F;
    /// The frames by which it holds the mix back, and over which it turns it down.
    static constexpr int LOOK_AHEAD = 64;

    void apply(std::span<float> samples);

private:
    struct Waiting {
        float left{};
        float right{};
        /// The part of the level that was being taken off as it came in.
        float cut{};
    };

    std::array<Waiting, LOOK_AHEAD> waiting_{};
    int oldest_{};
    double sum_of_cuts_{};
    float cut_{};
    int frames_to_hold_{};
};

} // namespace blobber
