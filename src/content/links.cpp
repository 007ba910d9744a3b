#include "content/links.h"

#include <algorithm>
#include <cassert>
#include <mutex>
#include <utility>

namespace blobber {

struct LinkCache {
    std::once_flag filled;
    LinksBySpan links;
    LinksBySpan climbs;
};

namespace {

constexpr std::array<Cell, 8> NEIGHBOURS{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
/// The points along a link at which its room is measured.
constexpr int SAMPLES = 6;
/// Nothing that walks is thinner or shorter than this.
constexpr float LEAST_ROOM = 0.15F;
constexpr float SHOULDER = 0.7F;

/// One of the eight ways out of a cell, in metres.
struct Outlet {
    Cell step{};
    /// From the cell's middle to its border, and from there to a walker's right shoulder.
    Vec2 to_border{};
    Vec2 to_shoulder{};
    /// In centimetres.
    int length{};

    [[nodiscard]] bool diagonal() const { return step.x != 0 && step.y != 0; }
};

struct Landing {
    /// Null where there is none.
    const Span* span{};
    float floor{};
};

/// Where in `cell` a walker steps or falls to, at a point that is measured in cells.
Landing landing_in(const Layout& layout, Cell cell, Vec2 point, float feet) {
    for (const Span& span : layout.spans_in(cell)) {
        const float floor = span.floor_at(point);
        if (floor <= feet + STEP_HEIGHT && span.ceiling > std::max(feet, floor) + LEAST_ROOM) {
            return {&span, floor};
        }
    }
    return {};
}

using Footsteps = std::array<Vec3, SAMPLES + 1>;

Footsteps footsteps_between(Vec3 start, Vec3 end) {
    Footsteps footsteps;
    for (int sample = 0; sample <= SAMPLES; ++sample) {
        footsteps[sample] = glm::mix(start, end, static_cast<float>(sample) / SAMPLES);
    }
    return footsteps;
}

/// Narrows a link by an obstacle beside it, or notes that it is a door across it.
void measure_obstacle(const Layout& layout, int index, const Footsteps& footsteps, Link& link) {
    const Obstacle& obstacle = layout.obstacles[index];
    for (const Vec3 feet : footsteps) {
        if (obstacle.solid.top <= feet.y + STEP_HEIGHT) {
            continue;
        }
        const float distance = obstacle.solid.distance(flat(feet));
        if (obstacle.solid.bottom > feet.y + STEP_HEIGHT) {
            const float under = distance < LEAST_ROOM ? obstacle.solid.bottom - feet.y : SKY;
            link.headroom = std::min(link.headroom, under);
        } else if (!obstacle.gives_way) {
            link.clearance = std::min(link.clearance, distance);
        } else if (distance < LEAST_ROOM) {
            link.door = index;
        }
    }
}

/// Answers whether they leave any room.
bool measure_obstacles(const Layout& layout, const Span& from, const Span& to, Link& link) {
    const Cell low = glm::min(from.cell, to.cell);
    const Cell high = glm::max(from.cell, to.cell);
    const std::array<Cell, 4> cells{low, high, Cell{low.x, high.y}, Cell{high.x, low.y}};
    std::optional<Footsteps> footsteps;
    // Unless the link is a diagonal, the last two are the first two.
    for (const Cell cell : std::span{cells}.last(low.x != high.x && low.y != high.y ? 4 : 2)) {
        for (const int index : layout.obstacles_in(cell)) {
            if (!footsteps) {
                footsteps = footsteps_between(layout.middle(from), layout.middle(to));
            }
            measure_obstacle(layout, index, *footsteps, link);
            if (link.clearance < LEAST_ROOM) {
                return false;
            }
        }
    }
    return true;
}

void add_link(const Layout& layout, const Span& from, const Outlet& way, LinksBySpan& links) {
    const Vec2 in_metres = layout.middle(from.cell) + way.to_border;
    const Vec2 border = in_metres / layout.cell_size;
    const float feet = from.floor_at(border);
    const Span* to = landing_in(layout, from.cell + way.step, border, feet).span;
    if (to == nullptr) {
        return;
    }
    // A body is as wide as the way, so beside a slope the worse of its two shoulders counts.
    const Vec2 left_shoulder = (in_metres - way.to_shoulder) / layout.cell_size;
    const Vec2 right_shoulder = (in_metres + way.to_shoulder) / layout.cell_size;
    const float left = from.floor_at(left_shoulder) - to->floor_at(left_shoulder);
    const float right = from.floor_at(right_shoulder) - to->floor_at(right_shoulder);
    if (std::min(left, right) < -STEP_HEIGHT) {
        return;
    }
    const float fall = std::max(left, right);
    Link link{.from = layout.index_of(from),
              .length = way.length,
              .headroom = std::min(from.ceiling, to->ceiling) - std::max(feet, feet - fall),
              .clearance = layout.cell_size / 2,
              .drop = fall > STEP_HEIGHT ? fall : 0.0F};
    if (way.diagonal()) {
        // A diagonal never cuts the corner of a wall or a pit.
        for (const Cell beside : {Cell{way.step.x, 0}, Cell{0, way.step.y}}) {
            const Landing side = landing_in(layout, from.cell + beside, border, feet);
            if (side.span == nullptr || link.drop > 0 || side.floor < feet - STEP_HEIGHT) {
                return;
            }
            link.headroom = std::min(link.headroom, side.span->ceiling - feet);
        }
    }
    if (measure_obstacles(layout, from, *to, link)) {
        std::vector<Link>& arrivals = links[layout.index_of(*to)];
        arrivals.reserve(NEIGHBOURS.size());
        arrivals.push_back(link);
    }
}

LinksBySpan find_links(const Layout& layout) {
    std::array<Outlet, NEIGHBOURS.size()> ways;
    std::ranges::transform(NEIGHBOURS, ways.begin(), [&](Cell step) {
        return Outlet{step, Vec2{step} * (layout.cell_size / 2),
                      right_of(direction_of(Vec2{step})) * SHOULDER,
                      static_cast<int>(glm::length(Vec2{step}) * layout.cell_size * 100)};
    });
    LinksBySpan links(layout.spans.size());
    for (const Span& from : layout.spans) {
        for (const Outlet& way : ways) {
            add_link(layout, from, way, links);
        }
    }
    return links;
}

LinksBySpan find_climbs(const LinksBySpan& links) {
    LinksBySpan climbs(links.size());
    for (int below = 0; below < std::ssize(links); ++below) {
        for (Link link : links[below]) {
            if (link.drop > 0) {
                const int above = std::exchange(link.from, below);
                climbs[above].push_back(link);
            }
        }
    }
    return climbs;
}

const LinkCache& filled_cache(const Layout& layout) {
    assert(layout.link_cache != nullptr && "only build_layout makes a layout with links");
    LinkCache& cache = *layout.link_cache;
    std::call_once(cache.filled, [&] {
        cache.links = find_links(layout);
        cache.climbs = find_climbs(cache.links);
    });
    return cache;
}

} // namespace

std::shared_ptr<LinkCache> empty_link_cache() {
    return std::make_shared<LinkCache>();
}

const LinksBySpan& Layout::links() const {
    return filled_cache(*this).links;
}

const LinksBySpan& Layout::climbs() const {
    return filled_cache(*this).climbs;
}

} // namespace blobber
