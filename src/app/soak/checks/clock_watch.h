// Time is never stuck, and never passes while the game should be stopped.
#pragma once

#include "base/result.h"
#include "play/game.h"

#include <functional>

namespace blobber::soak {

/// How things stand after some input or a frame.
struct ClockReading {
    /// Null at the main menu.
    const Game* game{};
    /// Of wall time since the last reading.
    double seconds{};
    /// Something owns a Hold.
    bool stopped = false;
    /// A screen is open, or the window has lost the focus.
    bool must_stop = false;
    /// A control is down, and so the wheel may be open.
    bool may_stop = false;
};

/// One serves one game.
class ClockWatch {
public:
    [[nodiscard]] Result<> read(const ClockReading& reading);

private:
    std::optional<Ticks> now_;
    bool had_to_stop_ = false;
    /// In seconds since the last tick: how long the rate has been above zero, and shots have flown.
    double running_{};
    double flushing_{};
};

/// A held clock can be moved on. `wait` taps Wait and lets a moment pass, in this very game.
[[nodiscard]] Result<> check_clock_moves_on(const Game& game, const std::function<void()>& wait);

} // namespace blobber::soak
