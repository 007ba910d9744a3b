// Frustum planes, and a fan of rays across the plan.
#include "render/stage/sight.h"

#include "content/cell_walk.h"
#include "render/numbers.h"
#include "render/open_space.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace blobber::render {
namespace {

/// Metres between neighbouring rays at their ends, unless that would take more than so many.
constexpr float RAY_SPACING = 0.5F;
constexpr float MOST_RAYS = 1400.0F;
constexpr float NEVER_SEEN = std::numeric_limits<float>::infinity();
/// In metres: simplified ground, and the treads of stairs, may lie this far under the rules'.
constexpr float SINKAGE = 0.3F;

float lowest_floor(const Layout& layout, Cell cell) {
    const std::span<const Span> spans = layout.spans_in(cell);
    return spans.empty() ? -SKY : std::ranges::min(spans.front().floor) - SINKAGE;
}

/// In radians, to either side of its yaw: all the ways across the plan that the view takes in.
float half_sweep(const View& view) {
    const glm::mat4 lens = view.projection();
    const float pitch = std::abs(view.aim.pitch) * RADIANS_PER_DEGREE;
    const float ahead = std::cos(pitch) - std::sin(pitch) / lens[1][1];
    // What stands beside the view may reach into it.
    constexpr float MARGIN = 0.1F;
    return ahead <= 0.0F ? PI : std::atan2(1.0F / lens[0][0], ahead) + MARGIN;
}

} // namespace

std::vector<float> solid_heights(const Level& level, const Content& content) {
    const Layout& layout = level.layout;
    std::array<bool, 256> rugged{};
    for (const auto& [letter, tile] : level.legend) {
        const auto wall = content.materials.find(tile.wall_material);
        rugged.at(static_cast<unsigned char>(letter.front())) = wall == content.materials.end() ||
                                                                wall->second.natural ||
                                                                wall->second.roughness > 0.0F;
    }
    std::vector<float> heights(layout.cells.size(), -SKY);
    for (const Span& span : layout.spans) {
        float height = lowest_floor(layout, span.cell);
        // A cliff's corners are drawn away from those of its cell.
        for (const Cell side : CELL_SIDES) {
            if (rugged.at(static_cast<unsigned char>(span.tile))) {
                height = std::min(height, lowest_floor(layout, span.cell + side));
            }
        }
        heights[span.cell.y * layout.size.x + span.cell.x] = height;
    }
    return heights;
}

Sight::Sight(const Layout& layout, const View& view, float range, std::span<const float> solid)
    : layout_{layout}, eye_{view.eye}, range_{range}, vast_{is_vast(layout)}, sees_sky_{vast_} {
    const glm::mat4 matrix = view.matrix();
    const glm::vec4 depth = glm::row(matrix, 3);
    planes_ = {depth + glm::row(matrix, 0), depth - glm::row(matrix, 0),
               depth + glm::row(matrix, 1), depth - glm::row(matrix, 1)};
    // An eye in rock has no cell to start from.
    const Cell cell = layout.cell_at(flat(eye_));
    const bool casts = !layout.spans_in(cell).empty() && !(vast_ && solid.empty());
    seen_from_.assign(layout.cells.size(), casts ? NEVER_SEEN : -SKY);
    if (casts) {
        const bool buried = !solid.empty() && eye_.y < solid[cell.y * layout.size.x + cell.x];
        cast_rays(view, buried ? std::span<const float>{} : solid);
    }
}

void Sight::cast_rays(const View& view, std::span<const float> solid) {
    const Vec2 to_far_corner = glm::max(flat(eye_), layout_.corner(layout_.size) - flat(eye_));
    const float reach = std::min(range_, glm::length(to_far_corner));
    const int rays = static_cast<int>(std::min(2 * PI * reach / RAY_SPACING, MOST_RAYS)) + 1;
    const float least_ahead = vast_ ? std::cos(std::min(half_sweep(view), PI)) : -1.0F;
    const Vec2 ahead = heading(view.aim.yaw);
    for (int ray = 0; ray < rays; ++ray) {
        if (const Vec2 way = on_circle(2 * PI * share(ray, rays));
            glm::dot(way, ahead) >= least_ahead - 1e-3F) {
            cast_ray(way, reach, solid);
        }
    }
}

void Sight::cast_ray(Vec2 way, float reach, std::span<const float> solid) {
    // How far a line from the eye must rise over the whole reach, to clear all so far.
    float rise = -SKY;
    const auto mark = [&](Cell cell, float enter, float leave) -> std::optional<float> {
        const std::span<const Span> spans = layout_.spans_in(cell);
        if (spans.empty()) {
            return vast_ && layout_.contains(cell) ? std::nullopt : std::optional{leave};
        }
        const int index = cell.y * layout_.size.x + cell.x;
        seen_from_[index] = std::min(seen_from_[index], eye_.y + rise * (rise > 0 ? enter : leave));
        sees_sky_ = sees_sky_ || spans.back().under_sky();
        if (!solid.empty() && enter > 0.0F) {
            const float over_eye = solid[index] - eye_.y;
            rise = std::max(rise, over_eye / (over_eye > 0 ? enter : leave));
        }
        return std::nullopt;
    };
    walk_cells(layout_, flat(eye_), flat(eye_) + way * reach, mark);
}

bool Sight::sees(const Bounds& bounds) const {
    const auto outside = [&](glm::vec4 plane) {
        const Vec3 farthest = glm::mix(bounds.low, bounds.high, glm::step(0.0F, Vec3{plane}));
        return glm::dot(plane, glm::vec4{farthest, 1.0F}) < 0.0F;
    };
    return std::ranges::none_of(planes_, outside) && could_see(bounds);
}

bool Sight::could_see(const Bounds& bounds) const {
    if (bounds.distance(eye_) > range_) {
        return false;
    }
    const Cell low = glm::max(layout_.cell_at(flat(bounds.low) - 0.05F), Cell{});
    const Cell high = glm::min(layout_.cell_at(flat(bounds.high) + 0.05F), layout_.size - 1);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            if (seen_from_[row * layout_.size.x + column] <= bounds.high.y) {
                return true;
            }
        }
    }
    return false;
}

} // namespace blobber::render
