// Questions about a Layout that building, lighting and culling all ask.
#pragma once

#include "content/cells.h"
#include "content/layout.h"

namespace blobber::render {

/// Rock beside open sky has no top to the rules. It is drawn this high.
inline constexpr float CLIFF_HEIGHT = 3.3F;

/// A span, and how far above or below it a point lies.
struct NearSpan {
    const Span* span{};
    float gap = SKY;
};

/// The span of `cell` that is nearest in height to `point`; none in a cell of solid rock.
[[nodiscard]] inline NearSpan nearest_span(const Layout& layout, Cell cell, Vec3 point) {
    NearSpan best;
    for (const Span& span : layout.spans_in(cell)) {
        const float gap = std::max(layout.floor_at(span, flat(point)) - point.y,
                                   std::max(point.y - span.ceiling, 0.0F));
        if (gap < best.gap) {
            best = {&span, gap};
        }
    }
    return best;
}

[[nodiscard]] inline NearSpan nearest_span(const Layout& layout, Vec3 point) {
    return nearest_span(layout, layout.cell_at(flat(point)), point);
}

[[nodiscard]] inline bool is_open(const Layout& layout, Vec3 point) {
    return nearest_span(layout, point).gap <= 0.0F;
}

/// Too large to build and light all at once, and mostly in the open.
[[nodiscard]] inline bool is_vast(const Layout& layout) {
    constexpr std::size_t MOST_SPANS = 12'000;
    constexpr std::size_t SAMPLED = 97;
    std::size_t open = 0;
    for (std::size_t index = 0; index < layout.spans.size(); index += SAMPLED) {
        open += layout.spans[index].under_sky() ? SAMPLED : 0;
    }
    return open > MOST_SPANS;
}

[[nodiscard]] inline bool is_out_of_doors(const Layout& layout, Vec3 point) {
    const NearSpan nearest = nearest_span(layout, point);
    return nearest.gap < STEP_HEIGHT && nearest.span->under_sky();
}

} // namespace blobber::render
