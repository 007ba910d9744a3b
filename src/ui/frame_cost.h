// What one frame of a window took, for the gauges and for benchmarks.
#pragma once

#include "render/tally.h"

namespace blobber {

/// Times are wall time, in milliseconds.
struct FrameCost {
    /// Since the frame before, with any wait.
    double frame{};
    /// The steps: all their ticks, and the passing on of their Events.
    double steps{};
    int ticks{};
    /// Input, animation, the interface's layout and sound.
    double interface {};
    /// Until the driver has taken the picture.
    double draw{};
    render::Tally tally;
};

} // namespace blobber
