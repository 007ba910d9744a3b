// All of it goes a frame at a time, so the result does not depend on how the mix is cut up.
#include "audio/mix/shaping.h"

#include <algorithm>
#include <utility>

namespace blobber {
namespace {

constexpr float LIMITER_RELEASE = pace_of(0.25F);
/// The pace of a low-pass stage at full muffling, which turns down what is above 900 Hz.
constexpr float DULLEST = 0.12F;

float pass_at(float muffling) {
    return DULLEST / (DULLEST + (1.0F - DULLEST) * muffling * muffling);
}

} // namespace

void Panner::apply(std::span<float> samples, const Placement& target) {
    // Copies stay in registers, where members would be stored and fetched again at every sample.
    Placement now = now_;
    Vec2 once = once_;
    Vec2 twice = twice_;
    float pass = pass_at(now.muffling);
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        if (now != target) {
            glide(now.left, target.left, pace_);
            glide(now.right, target.right, pace_);
            glide(now.muffling, target.muffling, pace_);
            pass = pass_at(now.muffling);
        }
        once += (Vec2{samples[at], samples[at + 1]} + NOISE_FLOOR - once) * pass;
        twice += (once - twice) * pass;
        samples[at] = twice.x * now.left;
        samples[at + 1] = twice.y * now.right;
    }
    now_ = now;
    once_ = once;
    twice_ = twice;
}

void Limiter::apply(std::span<float> samples) {
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        const float peak = std::max({std::abs(samples[at]), std::abs(samples[at + 1]), CEILING});
        const float needed = 1.0F - CEILING / peak;
        // The cut stays deep enough for a frame for as long as it waits. Their mean, which is
        // smooth, is then deep enough as well.
        if (needed > cut_ * (1.0F - LOOK_AHEAD * LIMITER_RELEASE)) {
            cut_ = std::max(cut_, needed);
            frames_to_hold_ = LOOK_AHEAD;
        } else if (frames_to_hold_ > 0) {
            --frames_to_hold_;
        } else {
            glide(cut_, 0.0F, LIMITER_RELEASE);
        }

        const Waiting due = std::exchange(waiting_[oldest_], {samples[at], samples[at + 1], cut_});
        oldest_ = (oldest_ + 1) % LOOK_AHEAD;
        const auto gain = static_cast<float>(1.0 - sum_of_cuts_ / LOOK_AHEAD);
        sum_of_cuts_ += static_cast<double>(cut_) - due.cut;
        samples[at] = due.left * gain;
        samples[at + 1] = due.right * gain;
    }
}

} // namespace blobber
