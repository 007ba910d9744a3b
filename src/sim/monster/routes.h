// A monster's own way to somewhere other than the party. It is found once, and kept in the World.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

struct Destination {
    /// Whether the middle of a span will do. The nearest on foot is taken.
    std::function<bool(int span, Vec3 middle)> arrives;
    /// Ground that it will not cross. May be empty.
    std::function<bool(Vec3 middle)> shuns;
    /// In metres on foot.
    float bound = 60.0F;
};

/// Sets it on its way, and says whether there is one. Either way it plans nothing else for a while.
bool plan_route(const Agent& agent, const Destination& destination);
bool plan_route(const Agent& agent, Vec3 place);

/// It has no route, and has rested from the last.
[[nodiscard]] bool may_plan(const Agent& agent);

/// At a thought: makes the route's next place its goal, and says whether it has one. A route on
/// which it has got nowhere for a while is dropped.
bool follow_route(const Agent& agent);

/// At each step: goes on to the route's next place, once this one is reached.
void advance_route(const Agent& agent);

/// Near enough to count as being there.
[[nodiscard]] bool arrived_at(const Agent& agent, Vec3 place);

} // namespace blobber
