// The calendar. It keeps no time of its own: a game second is a world minute.
#pragma once

#include "base/ticks.h"

namespace blobber {

inline constexpr int MINUTES_AN_HOUR = 60;
inline constexpr int HOURS_A_DAY = 24;
inline constexpr int DAYS_A_WEEK = 7;
inline constexpr float SUNRISE_HOUR = 6.0F;
inline constexpr float SUNSET_HOUR = 20.0F;

inline constexpr Ticks WORLD_MINUTE = ONE_SECOND;
inline constexpr Ticks WORLD_HOUR{WORLD_MINUTE.count * MINUTES_AN_HOUR};
inline constexpr Ticks WORLD_DAY{WORLD_HOUR.count * HOURS_A_DAY};
/// A game begins this long after the midnight that opens day 1.
inline constexpr Ticks FIRST_MORNING{WORLD_HOUR.count * 8};

[[nodiscard]] constexpr Ticks since_midnight(Ticks now) {
    return {(now + FIRST_MORNING).count % WORLD_DAY.count};
}

/// From 0 up to 24, with its fraction.
[[nodiscard]] constexpr float hour_of_day(Ticks now) {
    return static_cast<float>(since_midnight(now).count) / static_cast<float>(WORLD_HOUR.count);
}

/// The first moment after `now` at which the hour strikes.
[[nodiscard]] constexpr Ticks next_strike_of(int hour, Ticks now) {
    const Ticks ahead = Ticks{WORLD_HOUR.count * hour} - since_midnight(now);
    return now + (ahead > Ticks{} ? ahead : ahead + WORLD_DAY);
}

struct Date {
    std::int64_t day = 1;
    int hour{};
    int minute{};

    [[nodiscard]] static constexpr Date of(Ticks now) {
        const auto minutes = static_cast<int>(since_midnight(now).count / WORLD_MINUTE.count);
        return {1 + (now + FIRST_MORNING).count / WORLD_DAY.count, minutes / MINUTES_AN_HOUR,
                minutes % MINUTES_AN_HOUR};
    }
    /// Negative before the game begins.
    [[nodiscard]] constexpr Ticks moment() const {
        return Ticks{(day - 1) * WORLD_DAY.count + hour * WORLD_HOUR.count +
                     minute * WORLD_MINUTE.count} -
               FIRST_MORNING;
    }
    /// From 0.
    [[nodiscard]] constexpr int weekday() const {
        return static_cast<int>((day - 1) % DAYS_A_WEEK);
    }

    bool operator==(const Date&) const = default;
};

} // namespace blobber
