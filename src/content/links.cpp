#include "content/links.h"

#include <algorithm>
#include <utility>

namespace blobber {
namespace {

constexpr std::array<Cell, 8> NEIGHBOURS{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
/// The points along a link at which its room is measured.
constexpr int SAMPLES = 6;
/// Nothing that walks is thinner or shorter than this.
constexpr float LEAST_ROOM = 0.15F;
constexpr float SHOULDER = 0.7F;

/// The span of `cell` that a walker on `from` steps or falls into at `point`.
const Span* entered(const Layout& layout, const Span& from, Cell cell, Vec2 point) {
    const float feet = layout.floor_at(from, point);
    for (const Span& span : layout.spans_in(cell)) {
        const float floor = layout.floor_at(span, point);
        if (floor <= feet + STEP_HEIGHT && span.ceiling > std::max(feet, floor) + LEAST_ROOM) {
            return &span;
        }
    }
    return nullptr;
}

/// Narrows a link by the obstacles beside it, and notes a door across it.
void measure_obstacles(const Layout& layout, const Span& from, const Span& to, Link& link) {
    const Vec3 start = layout.middle(from);
    const Vec3 end = layout.middle(to);
    const Cell low = glm::min(from.cell, to.cell);
    const Cell high = glm::max(from.cell, to.cell);
    for (const Cell cell : {low, high, Cell{low.x, high.y}, Cell{high.x, low.y}}) {
        for (const int index : layout.obstacles_in(cell)) {
            const Obstacle& obstacle = layout.obstacles[index];
            for (int sample = 0; sample <= SAMPLES; ++sample) {
                const Vec3 feet = glm::mix(start, end, static_cast<float>(sample) / SAMPLES);
                const float distance = obstacle.solid.distance(flat(feet));
                if (obstacle.solid.top <= feet.y + STEP_HEIGHT) {
                    continue;
                }
                if (obstacle.solid.bottom > feet.y + STEP_HEIGHT) {
                    const float under =
                        distance < LEAST_ROOM ? obstacle.solid.bottom - feet.y : SKY;
                    link.headroom = std::min(link.headroom, under);
                } else if (!obstacle.gives_way) {
                    link.clearance = std::min(link.clearance, distance);
                } else if (distance < LEAST_ROOM) {
                    link.door = index;
                }
            }
        }
    }
}

void add_link(const Layout& layout, const Span& from, Cell step,
              std::vector<std::vector<Link>>& links) {
    const Vec2 border = layout.middle(from.cell) + Vec2{step} * (layout.cell_size / 2);
    const float feet = layout.floor_at(from, border);
    const Span* to = entered(layout, from, from.cell + step, border);
    if (to == nullptr) {
        return;
    }
    // A body is as wide as the way, so beside a slope the worse of its two shoulders counts.
    const Vec2 shoulder = right_of(direction_of(Vec2{step})) * SHOULDER;
    const auto fall_at = [&](Vec2 point) {
        return layout.floor_at(from, point) - layout.floor_at(*to, point);
    };
    const float left = fall_at(border - shoulder);
    const float right = fall_at(border + shoulder);
    if (std::min(left, right) < -STEP_HEIGHT) {
        return;
    }
    const float fall = std::max(left, right);
    Link link{.from = layout.index_of(from),
              .length = static_cast<int>(glm::length(Vec2{step}) * layout.cell_size * 100),
              .headroom = std::min(from.ceiling, to->ceiling) - std::max(feet, feet - fall),
              .clearance = layout.cell_size / 2,
              .drop = fall > STEP_HEIGHT ? fall : 0.0F};
    if (step.x != 0 && step.y != 0) {
        // A diagonal never cuts the corner of a wall or a pit.
        for (const Cell beside : {Cell{step.x, 0}, Cell{0, step.y}}) {
            const Span* side = entered(layout, from, from.cell + beside, border);
            if (side == nullptr || link.drop > 0 ||
                layout.floor_at(*side, border) < feet - STEP_HEIGHT) {
                return;
            }
            link.headroom = std::min(link.headroom, side->ceiling - feet);
        }
    }
    measure_obstacles(layout, from, *to, link);
    if (link.clearance >= LEAST_ROOM) {
        links[layout.index_of(*to)].push_back(link);
    }
}

} // namespace

std::vector<std::vector<Link>> find_links(const Layout& layout) {
    std::vector<std::vector<Link>> links(layout.spans.size());
    for (const Span& from : layout.spans) {
        for (const Cell step : NEIGHBOURS) {
            add_link(layout, from, step, links);
        }
    }
    return links;
}

std::vector<std::vector<Link>> find_climbs(const Layout& layout) {
    std::vector<std::vector<Link>> climbs(layout.spans.size());
    for (int below = 0; below < std::ssize(layout.links); ++below) {
        for (Link link : layout.links[below]) {
            if (link.drop > 0) {
                const int above = std::exchange(link.from, below);
                climbs[above].push_back(link);
            }
        }
    }
    return climbs;
}

} // namespace blobber
