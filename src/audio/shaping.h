// What is done to samples on their way out. They are floats, left and right in turn.
#pragma once

#include "audio/placement.h"

#include <span>

namespace blobber {

/// Frames a second, of the mix and of every piece of music.
inline constexpr int SAMPLE_RATE = 44100;

/// Gives one sound its Placement, gliding there when it changes, since a jump would click.
class Panner {
public:
    explicit Panner(const Placement& start = {}) : now_{start} {}

    /// Sounds are mono: both sides of `samples` hold the same.
    void apply(std::span<float> samples, const Placement& target);

private:
    Placement now_;
    /// The state of two low-pass stages.
    float once_{};
    float twice_{};
};

/// Turns the whole mix down while it would clip, and eases it back.
class Limiter {
public:
    static constexpr float CEILING = 0.95F;

    void apply(std::span<float> samples);

private:
    float gain_ = 1.0F;
};

} // namespace blobber
