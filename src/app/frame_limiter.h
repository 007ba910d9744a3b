// The wall clock, for windows: it measures frames and keeps them from coming too fast.
#pragma once

#include <chrono>
#include <cstdint>
#include <thread>
#include <utility>

namespace blobber {

class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// Sleeps out the rest of a frame at this rate, and answers how many nanoseconds it took in
    /// all.
    std::int64_t finish_frame(int frames_a_second) {
        std::this_thread::sleep_until(last_ + std::chrono::nanoseconds{std::chrono::seconds{1}} /
                                                  frames_a_second);
        const Clock::time_point before = std::exchange(last_, Clock::now());
        return std::chrono::nanoseconds{last_ - before}.count();
    }

    /// When the present frame began.
    [[nodiscard]] Clock::time_point begun() const { return last_; }

private:
    Clock::time_point last_ = Clock::now();
};

} // namespace blobber
