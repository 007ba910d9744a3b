// Measures a stretch of wall time.
#pragma once

#include <chrono>
#include <utility>

namespace blobber {

class Stopwatch {
public:
    /// The milliseconds since it was made, or since the last lap.
    double lap() {
        const Clock::time_point before = std::exchange(last_, Clock::now());
        return std::chrono::duration<double, std::milli>{last_ - before}.count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

} // namespace blobber
