// The cells that a line crosses, in order.
#pragma once

#include "content/layout.h"

#include <algorithm>
#include <limits>

namespace blobber {

/// Calls `look(cell, enter, leave)` for each cell, with the parts of the way, from 0 to 1, that lie
/// in it. It ends with the first answer that is not empty, and returns that.
template <class Look>
std::optional<float> walk_cells(const Layout& layout, Vec2 from, Vec2 to, Look look) {
    const Vec2 change = to - from;
    Cell cell = layout.cell_at(from);
    const auto crossing = [&](int axis) {
        const int line = cell[axis] + (change[axis] > 0 ? 1 : 0);
        return change[axis] == 0
                   ? std::numeric_limits<float>::infinity()
                   : (static_cast<float>(line) * layout.cell_size - from[axis]) / change[axis];
    };
    for (float enter = 0.0F;;) {
        const Vec2 next{crossing(0), crossing(1)};
        const int axis = next.x < next.y ? 0 : 1;
        const float leave = std::clamp(next[axis], enter, 1.0F);
        if (const std::optional<float> answer = look(cell, enter, leave); answer || leave >= 1.0F) {
            return answer;
        }
        cell[axis] += change[axis] > 0 ? 1 : -1;
        enter = leave;
    }
}

} // namespace blobber
