// What is felt of a game through the pad.
#pragma once

#include "sim/event.h"

namespace blobber {

/// How hard the Event shakes the pad, from 0 to 1.
[[nodiscard]] inline float jolt_of(const Event& event) {
    constexpr float BLOW_GIVEN = 0.2F;
    constexpr float BLOW_TAKEN = 0.6F;
    /// In centimetres. A jump is not felt.
    constexpr int SHORTEST_FALL = 200;
    switch (event.kind) {
    case EventKind::Hit:
        if (event.target.is_member()) {
            return BLOW_TAKEN;
        }
        return event.actor.is_member() ? BLOW_GIVEN : 0.0F;
    case EventKind::Land:
        return event.amount >= SHORTEST_FALL ? BLOW_TAKEN : 0.0F;
    case EventKind::Down:
        return 1.0F;
    default:
        return 0.0F;
    }
}

} // namespace blobber
