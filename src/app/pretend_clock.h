// Frames of exact lengths, for whatever runs the main loop without the wall clock.
#pragma once

#include "play/fixed_step.h"

#include <utility>

namespace blobber {

/// What falls to one frame of so much a second. It is rounded up from the start of the second, so
/// that nothing comes late and no error builds up.
[[nodiscard]] constexpr std::int64_t share_of(std::int64_t a_second, std::int64_t frame,
                                              int frames_a_second) {
    const auto until = [&](std::int64_t end) {
        return (end * a_second + frames_a_second - 1) / frames_a_second;
    };
    return until(frame + 1) - until(frame);
}

class PretendClock {
public:
    explicit PretendClock(int frames_a_second = TICKS_PER_SECOND) : rate_{frames_a_second} {}

    [[nodiscard]] int frames_a_second() const { return rate_; }
    /// Its length, in nanoseconds.
    [[nodiscard]] std::int64_t next_frame() {
        return share_of(FixedStep::NANOSECONDS_PER_SECOND,
                        std::exchange(frame_, (frame_ + 1) % rate_), rate_);
    }

private:
    int rate_;
    /// Counts the frames of each second.
    int frame_{};
};

} // namespace blobber
