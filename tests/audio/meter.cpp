// Tests are hardly optimised and this one reads half an hour of sound, so its inner loop calls
// nothing.
#include "meter.h"

#include "audio/mix/format.h"

#include <algorithm>
#include <cmath>

namespace blobber {
namespace {

constexpr std::size_t TENTH = SAMPLE_RATE / 10;
constexpr std::size_t TENTHS_HEARD_AS_ONE = 4;

double lufs(double power) {
    return 10 * std::log10(power) - 0.691;
}

} // namespace

Meter::Meter(std::span<const float> stereo) {
    const std::size_t tenths = stereo.size() / 2 / TENTH;
    powers_.resize(tenths + TENTHS_HEARD_AS_ONE);
    for (const float* sample : {stereo.data(), stereo.data() + 1}) {
        // The states of the two filters of the K weighting: a shelf, then a high-pass.
        double shelf_near = 0;
        double shelf_far = 0;
        double pass_near = 0;
        double pass_far = 0;
        for (std::size_t tenth = 0; tenth < tenths; ++tenth) {
            double energy = 0;
            for (std::size_t frame = 0; frame < TENTH; ++frame, sample += 2) {
                const double shelved = 1.53084123 * *sample + shelf_near;
                shelf_near = -2.65097999 * *sample + 1.66365511 * shelved + shelf_far;
                shelf_far = 1.16907908 * *sample - 0.71259543 * shelved;
                const double weighted = shelved + pass_near;
                pass_near = -2 * shelved + 1.98916967 * weighted + pass_far;
                pass_far = shelved - 0.98919904 * weighted;
                energy += weighted * weighted;
                const float size = *sample < 0 ? -*sample : *sample;
                peak_ = size > peak_ ? size : peak_;
            }
            for (std::size_t window = 0; window < TENTHS_HEARD_AS_ONE; ++window) {
                powers_[tenth + window] += energy / (TENTH * TENTHS_HEARD_AS_ONE);
            }
        }
    }
}

double Meter::integrated() const {
    const auto mean_above = [&](double gate) {
        double sum = 0;
        int count = 0;
        for (const double power : powers_) {
            if (lufs(power) > gate) {
                sum += power;
                ++count;
            }
        }
        return lufs(sum / std::max(count, 1));
    };
    return mean_above(mean_above(-70) - 10);
}

double Meter::loudest() const {
    return lufs(std::ranges::max(powers_));
}

double Meter::peak() const {
    return 20 * std::log10(peak_);
}

} // namespace blobber
