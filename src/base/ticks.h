// Game time, counted in whole ticks of 1/60 s.
#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace blobber {

inline constexpr int TICKS_PER_SECOND = 60;
inline constexpr float TICK_SECONDS = 1.0F / TICKS_PER_SECOND;

/// A length of game time, or a moment counted from the start of the game.
struct Ticks {
    std::int64_t count{};

    /// Rounds to the nearest tick.
    [[nodiscard]] static Ticks from_seconds(double seconds) {
        return {std::llround(seconds * TICKS_PER_SECOND)};
    }
    [[nodiscard]] constexpr double seconds() const {
        return static_cast<double>(count) / TICKS_PER_SECOND;
    }

    constexpr Ticks& operator+=(Ticks other) {
        count += other.count;
        return *this;
    }
    friend constexpr Ticks operator+(Ticks a, Ticks b) { return {a.count + b.count}; }
    friend constexpr Ticks operator-(Ticks a, Ticks b) { return {a.count - b.count}; }
    constexpr auto operator<=>(const Ticks&) const = default;
};

inline constexpr Ticks ONE_TICK{1};
inline constexpr Ticks ONE_SECOND{TICKS_PER_SECOND};

} // namespace blobber
