// Turn-based play: no rules of its own, only the choice of how fast the one clock goes.
#pragma once

#include "play/game_clock.h"

namespace blobber {

inline constexpr Rate MOVE_RATE{Rate::WHOLE};
inline constexpr Rate DEFAULT_PLAYBACK_RATE{3 * Rate::WHOLE};
inline constexpr double MIN_PLAYBACK_RATE = 0.5;
inline constexpr double MAX_PLAYBACK_RATE = 10.0;

/// Shots flying on while the clock is held.
struct Flush {
    int steps{};
    int carry{};
    bool operator==(const Flush&) const = default;
};

/// In force whenever the GameClock is not running.
struct TurnMode {
    std::optional<Flush> flush;

    /// `moving` is whether a movement input is held.
    [[nodiscard]] Rate rate(const World& world, bool moving, Rate playback_rate) const;
    /// Flush ticks a step: the playback rate, and faster once half a second has passed.
    [[nodiscard]] Rate flush_rate(Rate playback_rate) const;

    bool operator==(const TurnMode&) const = default;
};

} // namespace blobber
