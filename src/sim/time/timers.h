// Counting towards timed events. Nothing here knows what any of them does.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Gives each event of the content a timer, set going unless it is cued, and drops any other.
void wind_timers(World& world, const Content& content);

void schedule(World& world, const Content& content, const EventId& event);
void cancel(World& world, const EventId& event);

/// One tick: marks each event that is due as triggered now.
void count_timers(Scene& scene);

struct Foretold {
    EventId event;
    Ticks due;
};
/// The events that the player knows to be coming, the soonest first.
[[nodiscard]] std::vector<Foretold> foretold(const World& world, const Content& content);

} // namespace blobber
