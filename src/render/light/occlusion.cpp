// Shadow rays, and ambient occlusion from distances, which has none of the noise of rays.
#include "render/light/occlusion.h"

#include "render/numbers.h"
#include "render/open_space.h"

#include <algorithm>

namespace blobber::render {
namespace {

constexpr float PATCH_RADIUS = 0.19F;
constexpr float LIFT = 0.06F;
constexpr int SKY_RAYS = 12;
/// Doors are baked half open, so that neither state looks wrong.
constexpr float THROUGH_DOOR = 0.4F;

bool reaches_sky(const Layout& layout, Vec3 from, Vec3 way) {
    const float part = layout.first_rock(from, from + way * SKY_RAY).value_or(1.0F);
    const Vec3 end = from + way * (SKY_RAY * part - 0.01F);
    const Span* span = nearest_span(layout, end).span;
    if (span == nullptr || !span->under_sky()) {
        return false;
    }
    // The rules raise a cliff to any height, but it shades only as high as it is drawn.
    const bool at_cliff = layout.spans_in(layout.cell_at(flat(end + way * 0.03F))).empty();
    return part == 1.0F || (at_cliff && end.y > layout.floor_at(*span, flat(end)) + CLIFF_HEIGHT);
}

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 line = to - from;
    const float part = saturate(glm::dot(point - from, line) / (glm::dot(line, line) + 1e-6F));
    return glm::distance(point, from + line * part);
}

bool may_shade(const Solid& solid, Vec2 middle, float radius, Vec2 light) {
    return distance_to_line(solid.centre, middle, light) <
           solid.radius + solid.half.x + solid.half.y + PATCH_RADIUS + LIFT + radius;
}

/// Spread evenly over the sky.
const std::array<Vec3, SKY_RAYS> TOWARD_SKY = [] {
    std::array<Vec3, SKY_RAYS> ways{};
    for (int ray = 0; ray < SKY_RAYS; ++ray) {
        const float height = 0.15F + 0.85F * share(2 * ray + 1, 2 * SKY_RAYS);
        const Vec2 around = on_circle(2.4F * static_cast<float>(ray));
        ways.at(ray) = at_height(around * std::sqrt(1 - height * height), height);
    }
    return ways;
}();

} // namespace

Patch::Patch(const Layout& layout, Vec3 position, Vec3 normal, std::size_t samples)
    : layout_{layout}, position_{position}, normal_{normal} {
    // Round a hexagon, with the first three spread evenly: `sees_toward` may stop after those.
    constexpr std::array<Vec2, MOST_SAMPLES> RING{{{0.97F, 0.26F},
                                                   {-0.71F, 0.71F},
                                                   {-0.26F, -0.97F},
                                                   {0.16F, 0.58F},
                                                   {-0.58F, -0.16F},
                                                   {0.42F, -0.42F}}};
    const Vec3 side = beside(normal);
    const Vec3 up = glm::cross(normal, side);
    for (const Vec2 offset : RING) {
        if (sample_count_ == samples) {
            break;
        }
        Vec3 point = position + normal * LIFT + (side * offset.x + up * offset.y) * PATCH_RADIUS;
        if (const NearSpan nearest = nearest_span(layout, point); nearest.gap < STEP_HEIGHT) {
            point.y =
                std::min(std::max(point.y, layout.floor_at(*nearest.span, flat(point)) + LIFT),
                         nearest.span->ceiling - 0.02F);
            samples_[sample_count_++] = point;
        }
    }
}

bool Patch::belongs_to(const Solid& solid) const {
    return position_.y > solid.bottom + 0.03F && position_.y < solid.top + 0.25F &&
           solid.distance(flat(position_)) < 0.24F;
}

template <class Clear>
float Patch::sees_toward(Vec3 lamp, const Blockers& blockers, Clear clear_of_rock) const {
    std::array<const Obstacle*, 8> in_the_way{};
    std::size_t count = 0;
    for (const Obstacle* blocker : blockers) {
        const Solid& solid = blocker->solid;
        if (count < in_the_way.size() && may_shade(solid, flat(position_), 0.0F, flat(lamp)) &&
            !belongs_to(solid)) {
            in_the_way[count++] = blocker;
        }
    }
    float seen = 0.0F;
    for (std::size_t index = 0; index < sample_count_; ++index) {
        float passes = clear_of_rock(samples_[index]) ? 1.0F : 0.0F;
        for (const Obstacle* blocker : std::span{in_the_way}.first(count)) {
            if (passes > 0.0F && blocker->solid.first_touch(samples_[index], lamp)) {
                passes *= blocker->gives_way ? THROUGH_DOOR : 0.0F;
            }
        }
        seen += passes;
        if (index == 2 && (seen == 0.0F || seen == 3.0F)) {
            return seen / 3;
        }
    }
    return seen / static_cast<float>(std::max<std::size_t>(sample_count_, 1));
}

float Patch::sees(Vec3 lamp, const Clearing& clearing, const Blockers& blockers) const {
    return sees_toward(lamp, blockers, [&](Vec3 from) { return clearing.reaches(from); });
}

PathView Patch::sees_path(const PathBlockers& blockers) const {
    // Rays through rock are the cost, so each station first gets one, from each of three samples
    // in turn. Only one that differs from a neighbour can be at a shadow's edge, and gets more.
    std::array<std::optional<bool>, STATIONS> clear{};
    for (int station = 0; station < STATIONS && sample_count_ > 0; ++station) {
        if (const Vec3 way = toward_station(station); glm::dot(way, normal_) > 0.0F) {
            clear[station] = reaches_sky(layout_, samples_[station % 3 % sample_count_], way);
        }
    }
    PathView view;
    for (int station = 0; station < STATIONS; ++station) {
        const std::optional<bool> own = clear[station];
        if (!own) {
            continue;
        }
        const bool at_edge = clear[std::max(station - 1, 0)].value_or(*own) != *own ||
                             clear[std::min(station + 1, STATIONS - 1)].value_or(*own) != *own;
        if (*own || at_edge) {
            const Vec3 way = toward_station(station);
            view.set(station,
                     sees_toward(position_ + way * SKY_RAY, blockers[station], [&](Vec3 from) {
                         return !at_edge || reaches_sky(layout_, from, way);
                     }));
        }
    }
    return view;
}

float Patch::sees_sky() const {
    float seen = 0.0F;
    for (int ray = 0; ray < SKY_RAYS && sample_count_ > 0; ++ray) {
        const Vec3 way = TOWARD_SKY[ray];
        const float weight = glm::dot(way, normal_) + 0.4F;
        if (weight > 0.0F && reaches_sky(layout_, samples_[ray % sample_count_], way)) {
            seen += weight;
        }
    }
    return seen / SKY_RAYS;
}

float Patch::room_at(Vec3 point) const {
    const NearSpan here = nearest_span(layout_, point);
    if (here.gap > 0.0F) {
        return 0.0F;
    }
    float room =
        std::min(point.y - layout_.floor_at(*here.span, flat(point)), here.span->ceiling - point.y);
    const Cell toward{glm::sign(flat(point) - layout_.middle(here.span->cell))};
    for (const Cell step : {Cell{}, Cell{toward.x, 0}, Cell{0, toward.y}, toward}) {
        const Cell cell = here.span->cell + step;
        const Vec2 nearest =
            glm::clamp(flat(point), layout_.corner(cell), layout_.corner(cell + 1));
        if (nearest_span(layout_, cell, point).gap > 0.0F) {
            room = std::min(room, glm::distance(flat(point), nearest));
        }
        for (const int index : layout_.obstacles_in(cell)) {
            const Obstacle& obstacle = layout_.obstacles[index];
            const Solid& solid = obstacle.solid;
            if (obstacle.fixture.empty() && !belongs_to(solid)) {
                const Vec2 apart{solid.distance(flat(point)),
                                 std::max(point.y - solid.top, solid.bottom - point.y)};
                room = std::min(room, glm::length(glm::max(apart, 0.0F)));
            }
        }
    }
    return room;
}

float Patch::openness() const {
    float open = 0.0F;
    for (const float reach : {0.3F, 0.7F}) {
        open += saturate(room_at(position_ + normal_ * reach) / reach) / 2;
    }
    return open;
}

PathView whole_path() {
    PathView view;
    for (int station = 0; station < STATIONS; ++station) {
        view.set(station, 1.0F);
    }
    return view;
}

Blockers blockers_between(const Blockers& all, Vec2 middle, float radius, Vec2 light) {
    Blockers between;
    std::ranges::copy_if(all, std::back_inserter(between), [&](const Obstacle* blocker) {
        return may_shade(blocker->solid, middle, radius, light);
    });
    return between;
}

Blockers blockers_near(const Layout& layout, Vec3 lamp, float range) {
    Blockers blockers;
    for (const Obstacle& obstacle : layout.obstacles) {
        const float distance = obstacle.solid.distance(flat(lamp));
        const bool holds_it = distance <= 0.02F && lamp.y < obstacle.solid.top + 1.0F;
        if (distance < range && !holds_it && obstacle.rise == 0.0F) {
            blockers.push_back(&obstacle);
        }
    }
    return blockers;
}

} // namespace blobber::render
