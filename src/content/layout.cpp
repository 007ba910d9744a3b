#include "content/layout.h"

#include "content/cell_walk.h"

namespace blobber {

const Span* Layout::span_at(Vec3 point) const {
    for (const Span& span : spans_in(cell_at(flat(point)))) {
        if (point.y < span.ceiling && point.y >= floor_at(span, flat(point)) - STEP_HEIGHT) {
            return &span;
        }
    }
    return nullptr;
}

std::optional<float> Layout::first_rock(Vec3 from, Vec3 to) const {
    const auto look = [&](Cell cell, float enter, float leave) -> std::optional<float> {
        const Vec3 first = glm::mix(from, to, enter);
        const Vec3 last = glm::mix(from, to, leave);
        for (const Span& span : spans_in(cell)) {
            // Room over the floor and under the ceiling, as the line enters and as it leaves.
            const Vec2 before{first.y - floor_at(span, flat(first)), span.ceiling - first.y};
            if (before.x < 0 || before.y < 0) {
                continue;
            }
            const Vec2 after{last.y - floor_at(span, flat(last)), span.ceiling - last.y};
            for (const int side : {0, 1}) {
                if (after[side] < 0) {
                    return enter + (leave - enter) * before[side] / (before[side] - after[side]);
                }
            }
            return std::nullopt;
        }
        return enter;
    };
    return walk_cells(*this, flat(from), flat(to), look);
}

} // namespace blobber
