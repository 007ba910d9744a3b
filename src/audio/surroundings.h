// What the place round the listener does to sound: its sky, its roof and its walls.
#pragma once

#include "audio/mix/reverb.h"
#include "sim/space/space.h"

namespace blobber {

/// How much of the open air reaches a point; each from 0 to 1.
struct Exposure {
    /// All under the sky, and some by an open door.
    float direct{};
    /// Through the roof or walls: much in a cottage, and none deep in the rock.
    float through{};
};

[[nodiscard]] Exposure exposure_at(const Space& space, Vec3 eye);

/// None under the sky. A larger room rings longer, and a stone vault longer and louder.
[[nodiscard]] Echo echo_at(const Level& level, Vec3 eye);

/// From 0 by day to 1 by night, passing through a half at sunrise and sunset.
[[nodiscard]] float darkness_at(Ticks now);

/// Calls `visit` with each span in the square of cells within `radius` metres of `point`.
template <class Visit>
void for_each_span_near(const Layout& layout, Vec3 point, float radius, Visit visit) {
    const Cell low = layout.cell_at(flat(point) - radius);
    const Cell high = layout.cell_at(flat(point) + radius);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            for (const Span& span : layout.spans_in({column, row})) {
                visit(span);
            }
        }
    }
}

} // namespace blobber
