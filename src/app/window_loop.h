// Runs a MainLoop in a Display on the wall clock, and spares the processor while nothing happens.
#pragma once

#include "app/display.h"
#include "app/frame_limiter.h"

namespace blobber {

/// How long a frame lasts at least, in seconds, if the one before took that much processor time
/// and nothing has happened since.
[[nodiscard]] double idle_frame_seconds(double processor_seconds);

class WindowLoop {
public:
    /// Both must outlive it.
    WindowLoop(MainLoop& loop, Display& display) : loop_{loop}, display_{display} {}

    /// Waits until a frame is due, runs it, and shows it unless the window is hidden.
    [[nodiscard]] Result<> turn();

private:
    /// Answers whether input cut it short.
    bool doze(double seconds);

    MainLoop& loop_;
    Display& display_;
    FrameLimiter limiter_;
    /// The process's total as the last frame began.
    double processor_seconds_{};
};

} // namespace blobber
