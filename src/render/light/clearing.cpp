// Each cell's rectangle is its own cell, and those of its two neighbours toward the lamp.
#include "render/light/clearing.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// In cells. A lamp that reaches farther has its rays traced from there on.
constexpr float WIDEST_CLEARING = 24.0F;

/// The highest floor and the ceiling of the cell's span at that height. With none, nothing fits.
Vec2 room_at_height(const Layout& layout, Cell cell, float height) {
    for (const Span& span : layout.spans_in(cell)) {
        if (const float floor = std::ranges::max(span.floor);
            floor <= height && height <= span.ceiling) {
            return {floor, span.ceiling};
        }
    }
    return {SKY, -SKY};
}

} // namespace

Clearing::Clearing(const Layout& layout, Vec3 lamp, float range)
    : layout_{&layout}, lamp_{lamp}, middle_{layout.cell_at(flat(lamp))},
      radius_{static_cast<int>(std::min(range / layout.cell_size, WIDEST_CLEARING)) + 1} {
    const int side = 2 * radius_ + 1;
    room_.resize(static_cast<std::size_t>(side) * side);
    const auto room = [&](Cell offset) -> Vec2& {
        return room_[(offset.y + radius_) * side + offset.x + radius_];
    };
    for (const Cell quarter : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
        for (Cell away{}; away.y <= radius_; ++away.y) {
            for (away.x = 0; away.x <= radius_; ++away.x) {
                Vec2& least = room(away * quarter);
                least = room_at_height(layout, middle_ + away * quarter, lamp.y);
                for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
                    const Vec2 nearer = room(glm::max(away - step, 0) * quarter);
                    least = {std::max(least.x, nearer.x), std::min(least.y, nearer.y)};
                }
            }
        }
    }
}

bool Clearing::reaches(Vec3 point) const {
    const Cell offset = layout_->cell_at(flat(point)) - middle_;
    if (std::max(std::abs(offset.x), std::abs(offset.y)) <= radius_) {
        const Vec2 room = room_[(offset.y + radius_) * (2 * radius_ + 1) + offset.x + radius_];
        if (room.x <= point.y && point.y <= room.y) {
            return true;
        }
    }
    return !layout_->first_rock(point, lamp_);
}

} // namespace blobber::render
