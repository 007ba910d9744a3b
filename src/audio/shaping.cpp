// Panning, muffling and limiting, sample by sample. All of it runs on the audio thread.
#include "audio/shaping.h"

#include <algorithm>

namespace blobber {
namespace {

/// The part of the way that a value goes in one frame.
constexpr float GLIDE = 1.0F / (0.03F * SAMPLE_RATE);
constexpr float LIMITER_RELEASE = 1.0F / (0.25F * SAMPLE_RATE);
/// The same for a low-pass stage at full muffling, which turns down what is above 900 Hz.
constexpr float DULLEST = 0.12F;

} // namespace

void Panner::apply(std::span<float> samples, const Placement& target) {
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        now_.left += (target.left - now_.left) * GLIDE;
        now_.right += (target.right - now_.right) * GLIDE;
        now_.muffling += (target.muffling - now_.muffling) * GLIDE;

        const float pass = DULLEST / std::lerp(DULLEST, 1.0F, now_.muffling * now_.muffling);
        once_ += (samples[at] - once_) * pass;
        twice_ += (once_ - twice_) * pass;
        samples[at] = twice_ * now_.left;
        samples[at + 1] = twice_ * now_.right;
    }
}

void Limiter::apply(std::span<float> samples) {
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        const float peak = std::max({std::abs(samples[at]), std::abs(samples[at + 1]), CEILING});
        gain_ = std::min(gain_ + (1.0F - gain_) * LIMITER_RELEASE, CEILING / peak);
        samples[at] *= gain_;
        samples[at + 1] *= gain_;
    }
}

} // namespace blobber
