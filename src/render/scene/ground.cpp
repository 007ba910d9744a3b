// Finds floors and walls, and cuts a square to fit them cell by cell.
#include "render/scene/ground.h"

#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

/// Treads stand on the slope that the rules walk, and so this far over it on average.
constexpr float HALF_A_STAIR = 0.09F;
/// Floors that meet within this height are one, and so is a point this near to a surface.
constexpr float FLUSH = 0.04F;

bool has_treads(const Tile& tile, const Span& span) {
    return tile.stairs && !tile.on_terrain && span.floor[0] != span.floor[3];
}

/// The part of a square on the plan that lies in one cell.
struct Cutting {
    Cell cell{};
    Vec2 low{};
    Vec2 high{};
};

std::vector<Cutting> cuttings(const Layout& layout, Vec2 middle, Vec2 half) {
    std::vector<Cutting> parts;
    const Cell first = layout.cell_at(middle - half);
    const Cell last = layout.cell_at(middle + half);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const Cell cell{column, row};
            parts.push_back({cell, glm::max(middle - half, layout.corner(cell)),
                             glm::min(middle + half, layout.corner(cell + 1))});
        }
    }
    return parts;
}

std::optional<Scrap> floor_scrap(const Level& level, Vec3 at, const Cutting& part) {
    const Layout& layout = level.layout;
    const Span* own = nearest_span(layout, at).span;
    const Span* span = nearest_span(layout, part.cell, at).span;
    if (own == nullptr || span == nullptr) {
        return std::nullopt;
    }
    const Tile& tile = level.tile_of(*span);
    const Vec2 seam = glm::clamp(flat(at), part.low, part.high);
    if (std::abs(layout.floor_at(*span, seam) - layout.floor_at(*own, seam)) > FLUSH ||
        has_treads(tile, *span) || !tile.liquid.empty()) {
        return std::nullopt;
    }
    const auto on_floor = [&](Vec2 point) {
        return at_height(point, layout.floor_at(*span, point));
    };
    return Scrap{on_floor(part.low), on_floor({part.high.x, part.low.y}), on_floor(part.high),
                 on_floor({part.low.x, part.high.y})};
}

/// `part` is a line, just in front of the wall.
std::optional<Scrap> wall_scrap(const Level& level, const Content& content, const Landing& landing,
                                float radius, const Cutting& part) {
    const Layout& layout = level.layout;
    const float height = landing.at.y;
    const NearSpan front = nearest_span(layout, part.cell, landing.at);
    if (front.gap > 0.0F) {
        return std::nullopt;
    }
    const float floor = layout.middle(*front.span).y;
    float low = std::max(height - radius, floor);
    float top = front.span->under_sky() ? floor + CLIFF_HEIGHT : front.span->ceiling;
    const Span* walled = front.span;
    for (const Span& behind : layout.spans_in(part.cell - Cell{flat(landing.outward)})) {
        if (behind.ceiling < height) {
            low = std::max(low, behind.ceiling);
            continue;
        }
        top = std::min(front.span->ceiling, std::ranges::min(behind.floor));
        walled = &behind;
        break;
    }
    const auto material = content.materials.find(level.tile_of(*walled).wall_material);
    if (top <= height || material == content.materials.end() || material->second.roughness > 0.0F) {
        return std::nullopt;
    }
    const float high = std::min(height + radius, top);
    const Vec2 back = flat(landing.outward) * FLUSH;
    return Scrap{at_height(part.low - back, low), at_height(part.high - back, low),
                 at_height(part.high - back, high), at_height(part.low - back, high)};
}

} // namespace

Foothold foothold_at(const Level& level, const Body& body) {
    const Vec3 feet = body.position;
    const auto slopes = [&](Cell side) {
        const Vec3 edge = feet + at_height(Vec2{side} * body.radius, 0.0F);
        const Span* there = nearest_span(level.layout, edge).span;
        return there != nullptr && std::ranges::min(there->floor) != std::ranges::max(there->floor);
    };
    const Span* span = nearest_span(level.layout, feet).span;
    if (span == nullptr || std::ranges::none_of(CELL_SIDES, slopes)) {
        return {};
    }
    const float over = feet.y - level.layout.floor_at(*span, flat(feet));
    if (std::abs(over) > body.radius + FLUSH) {
        return {};
    }
    const auto& [north_west, north_east, south_west, south_east] = span->floor;
    const Vec2 rise{north_east + south_east - north_west - south_west,
                    south_west + south_east - north_west - north_east};
    return {(has_treads(level.tile_of(*span), *span) ? HALF_A_STAIR : 0.0F) - over,
            rise / (2 * level.layout.cell_size)};
}

std::optional<Landing> landing_from(const Layout& layout, Vec3 point, Vec3 way, float reach) {
    const Vec3 from = raised(point - way * FLUSH, FLUSH);
    const Vec3 to = from + way * (reach + 2 * FLUSH);
    const std::optional<float> part =
        is_open(layout, from) ? layout.first_rock(from, to) : std::nullopt;
    if (!part) {
        return std::nullopt;
    }
    const Vec3 at = glm::mix(from, to, *part);
    // A level line may also end in a slope, which is no wall.
    const bool upright = std::abs(std::remainder(glm::dot(at, way), layout.cell_size)) < FLUSH / 2;
    return way.y < 0.0F || upright ? std::optional{Landing{at, -way}} : std::nullopt;
}

std::vector<Scrap> scraps_round(const Landing& landing, float radius, const Level& level,
                                const Content& content) {
    const bool on_floor = landing.outward == UP;
    const Vec2 out = flat(landing.outward);
    std::vector<Scrap> scraps;
    for (const Cutting& part :
         cuttings(level.layout, flat(landing.at) + out * FLUSH, (1.0F - glm::abs(out)) * radius)) {
        if (const auto scrap = on_floor ? floor_scrap(level, landing.at, part)
                                        : wall_scrap(level, content, landing, radius, part)) {
            scraps.push_back(*scrap);
        }
    }
    return scraps;
}

} // namespace blobber::render
