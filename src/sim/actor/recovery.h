// The energy account that says when an actor may act again.
#pragma once

#include "base/ticks.h"

namespace blobber {

/// The energy that an actor earns in a tick.
struct Speed {
    int percent = 100;
    auto operator<=>(const Speed&) const = default;
};
inline constexpr Speed NORMAL_SPEED{100};

/// What an actor still owes for its last action. Speed pays it off, tick by tick.
struct Recovery {
    /// Below zero for one tick, when the last payment left a surplus.
    std::int64_t debt{};
    Ticks ready_since;

    [[nodiscard]] bool ready() const { return debt <= 0; }

    /// `cost` is the time that the action takes at normal speed.
    void charge(Ticks cost) { debt += cost.count * NORMAL_SPEED.percent; }
    /// Replaces the debt with one that takes exactly `wait` at this speed.
    void end_in(Ticks wait, Speed speed) { debt = wait.count * speed.percent; }

    /// One tick. A surplus counts toward an action taken at once; idling banks nothing.
    void pay(Speed speed, Ticks now) {
        if (ready()) {
            debt = 0;
            return;
        }
        debt -= speed.percent;
        if (ready()) {
            ready_since = now;
        }
    }

    /// Rounds up: an actor is never ready early. `speed` must be more than zero.
    [[nodiscard]] Ticks remaining(Speed speed) const {
        return {ready() ? 0 : (debt + speed.percent - 1) / speed.percent};
    }

    bool operator==(const Recovery&) const = default;
};

} // namespace blobber
