// Frustum planes, and a fan of rays across the plan.
#include "render/stage/sight.h"

#include "content/cell_walk.h"
#include "render/numbers.h"
#include "render/open_space.h"

#include <glm/gtc/matrix_access.hpp>

namespace blobber::render {
namespace {

/// Metres between neighbouring rays at the end of the range.
constexpr float RAY_SPACING = 0.5F;

} // namespace

Sight::Sight(const Layout& layout, const View& view, float range)
    : layout_{layout}, eye_{view.eye}, range_{range}, seen_(layout.cells.size()) {
    const glm::mat4 matrix = view.matrix();
    const glm::vec4 depth = glm::row(matrix, 3);
    planes_ = {depth + glm::row(matrix, 0), depth - glm::row(matrix, 0),
               depth + glm::row(matrix, 1), depth - glm::row(matrix, 1)};
    // An eye in rock has no cell to start from, and in a vast level rays would hide next to
    // nothing.
    sees_sky_ = is_vast(layout);
    if (sees_sky_ || layout.spans_in(layout.cell_at(flat(eye_))).empty()) {
        std::ranges::fill(seen_, 1);
    } else {
        mark_cells();
    }
}

void Sight::mark_cells() {
    const auto mark = [&](Cell cell, float /*enter*/, float leave) -> std::optional<float> {
        if (layout_.spans_in(cell).empty()) {
            return leave;
        }
        seen_[cell.y * layout_.size.x + cell.x] = 1;
        sees_sky_ = sees_sky_ || under_sky(layout_.spans_in(cell).back());
        return std::nullopt;
    };
    const int rays = static_cast<int>(2 * PI * range_ / RAY_SPACING) + 1;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 end = flat(eye_) + on_circle(2 * PI * share(ray, rays)) * range_;
        walk_cells(layout_, flat(eye_), end, mark);
    }
}

bool Sight::sees(const Bounds& bounds) const {
    const auto outside = [&](glm::vec4 plane) {
        const Vec3 farthest = glm::mix(bounds.low, bounds.high, glm::step(0.0F, Vec3{plane}));
        return glm::dot(plane, glm::vec4{farthest, 1.0F}) < 0.0F;
    };
    if (bounds.distance(eye_) > range_ || std::ranges::any_of(planes_, outside)) {
        return false;
    }
    const Cell low = glm::max(layout_.cell_at(flat(bounds.low) - 0.05F), Cell{});
    const Cell high = glm::min(layout_.cell_at(flat(bounds.high) + 0.05F), layout_.size - 1);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            if (seen_[row * layout_.size.x + column] != 0) {
                return true;
            }
        }
    }
    return false;
}

} // namespace blobber::render
