#include "sim/space/space.h"

#include "content/cell_walk.h"

namespace blobber {
namespace {

/// A door lets bodies through once it is this many tenths open.
constexpr std::int64_t PASSABLE_TENTHS = 6;

} // namespace

std::optional<Solid> Space::solid(int obstacle) const {
    const Obstacle& found = layout_.obstacles[obstacle];
    if (found.fixture.empty()) {
        return found.solid;
    }
    const std::int64_t progress = state_.fixtures.at(found.fixture.text).progress.count;
    if (found.gives_way && progress * 10 >= found.travel * PASSABLE_TENTHS) {
        return std::nullopt;
    }
    const float lifted =
        found.rise * static_cast<float>(progress) / static_cast<float>(found.travel);
    Solid moved = found.solid;
    moved.bottom += lifted;
    moved.top += lifted;
    return moved;
}

std::optional<float> Space::first_hit(Vec3 from, Vec3 to) const {
    std::optional<float> first = layout_.first_rock(from, to);
    const auto look = [&](Cell cell, float /*enter*/, float leave) -> std::optional<float> {
        for (const int obstacle : layout_.obstacles_in(cell)) {
            const std::optional<Solid> in_the_way = solid(obstacle);
            const std::optional<float> touch =
                in_the_way ? in_the_way->first_touch(from, to) : std::nullopt;
            if (touch && (!first || *touch < *first)) {
                first = touch;
            }
        }
        return first && *first <= leave ? first : std::nullopt;
    };
    return walk_cells(layout_, flat(from), flat(to), look);
}

} // namespace blobber
