// Rain, mist and wind, from the tick count alone. They are seen and heard, and no rule reads them.
#pragma once

#include "content/level.h"

namespace blobber {

/// Each from 0 to 1. None jumps, so a rest plays as a time-lapse.
struct Weather {
    /// Under open sky. Cloud gathers before the rain, and clears after it.
    float cloud{};
    float rain{};
    float wind{};
    /// Under open sky it comes at dawn and with rain; elsewhere it is the atmosphere's.
    float mist{};
};

[[nodiscard]] Weather weather_at(const Atmosphere& atmosphere, Ticks now);

} // namespace blobber
