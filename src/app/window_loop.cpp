// The pace of a window's frames.
#include "app/window_loop.h"

#include "base/system/usage.h"

namespace blobber {
namespace {

/// Of one core.
constexpr double IDLE_SHARE = 0.2;
/// Few enough to cost nothing, and enough for a game that goes on to keep its pace.
constexpr int HIDDEN_FRAMES_A_SECOND = 10;

} // namespace

double idle_frame_seconds(double processor_seconds) {
    return std::min(processor_seconds / IDLE_SHARE, double{MainLoop::LONGEST_IDLE_SECONDS});
}

bool WindowLoop::doze(double seconds) {
    const auto due = limiter_.begun() + std::chrono::duration<double>{seconds};
    while (loop_.idle()) {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(due - FrameLimiter::Clock::now());
        if (left.count() <= 0) {
            return false;
        }
        loop_.await_input(static_cast<int>(left.count()));
    }
    return true;
}

Result<> WindowLoop::turn() {
    const bool woken =
        loop_.idle() && doze(idle_frame_seconds(processor_seconds() - processor_seconds_));
    const int rate =
        display_.hidden() ? HIDDEN_FRAMES_A_SECOND : display_.frame_limit(loop_.settings().video);
    const std::int64_t passed = limiter_.finish_frame(rate);
    processor_seconds_ = processor_seconds();
    // The time before a press is not the game's, or a walk would begin with a jump.
    return display_.run_frame(loop_, woken ? FixedStep::NANOSECONDS_PER_SECOND / rate : passed);
}

} // namespace blobber
