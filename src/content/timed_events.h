// Definitions of what happens by the calendar, and of what levels do then.
#pragma once

#include "base/calendar.h"
#include "content/effect.h"

namespace blobber {

/// A length of time as the calendar tells it.
struct WorldTime {
    int days{};
    int hours{};
    int minutes{};

    [[nodiscard]] Ticks ticks() const {
        return {days * WORLD_DAY.count + hours * WORLD_HOUR.count + minutes * WORLD_MINUTE.count};
    }
};

struct SetTime {
    /// Without one, whichever day comes next.
    std::optional<int> day;
    int hour{};
    int minute{};
};

struct TimedEvent {
    /// Empty for one that the player is not told is coming.
    std::string name;
    std::string description;
    IconId icon;
    /// It is foretold only once the party has been to a level that has a routine for it.
    bool local = false;

    std::optional<SetTime> at;
    WorldTime after;
    WorldTime every;
    /// It waits for a `schedule` effect, where others are set going as the game begins.
    bool cued = false;

    Conditions when;
    Effects effects;

    /// When it first comes, if it is set going at `now`. That is always later than `now`.
    [[nodiscard]] Ticks first_due(Ticks now) const;
};

/// What a level does when an event comes, whether or not the party is there.
struct Routine {
    EventId on;
    Conditions when;
    int chance = 100;
    Effects effects;
};

/// The first of `first`, `first + period`, ... that is later than `now`.
[[nodiscard]] Ticks recurrence_after(Ticks now, Ticks first, Ticks period);

void describe(Fields& fields, TimedEvent& event);
void describe(Fields& fields, Routine& routine);

} // namespace blobber
