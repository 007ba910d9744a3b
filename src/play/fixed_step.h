// Turns wall time into steps, 60 a second, in exact integer arithmetic.
#pragma once

#include "base/ticks.h"

#include <algorithm>

namespace blobber {

class FixedStep {
public:
    static constexpr std::int64_t NANOSECONDS_PER_SECOND = 1'000'000'000;
    /// A machine that needs more than this in a frame plays slowly, never in jumps.
    static constexpr std::int64_t MAX_STEPS_A_FRAME = 8;

    /// The steps that fall due in a frame of this length.
    [[nodiscard]] int add(std::int64_t nanoseconds) {
        owed_ +=
            std::clamp<std::int64_t>(nanoseconds, 0, NANOSECONDS_PER_SECOND) * TICKS_PER_SECOND;
        const std::int64_t steps = owed_ / NANOSECONDS_PER_SECOND;
        owed_ %= NANOSECONDS_PER_SECOND;
        return static_cast<int>(std::min(steps, MAX_STEPS_A_FRAME));
    }

    /// How far the picture is between the last two steps, from 0 to 1.
    [[nodiscard]] float blend() const {
        return static_cast<float>(owed_) / static_cast<float>(NANOSECONDS_PER_SECOND);
    }

private:
    /// In billionths of a step.
    std::int64_t owed_{};
};

} // namespace blobber
