// Caves and cliffs: walls that bulge, round off their corners and lean in overhead.
// A point moves by its place alone, never by its wall, so walls that meet stay joined.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr std::array<Vec2, 4> QUARTERS{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
/// Walls lean in over this height under a ceiling, but not below the party's head.
constexpr float COVE_HEIGHT = 1.7F;

/// How much of the plan around a point is open: a half along a wall, less in a corner.
float openness_around(const Layout& layout, Vec3 point) {
    const Vec2 place = flat(point) / layout.cell_size - 0.5F;
    float open = 0.0F;
    for (const Vec2 quarter : QUARTERS) {
        const Vec2 corner = glm::max(quarter, 0.0F);
        const Vec2 weight = 1.0F - glm::abs(glm::fract(place) - corner);
        const float gap = nearest_span(layout, Cell{glm::floor(place) + corner}, point).gap;
        open += weight.x * weight.y * saturate(1.0F - gap);
    }
    return open;
}

/// Whether the point borders on something that will not move with it: other walling, or a ledge.
bool is_pinned(const Site& site, const MaterialId& material, Vec3 point) {
    if (site.holds_still(point)) {
        return true;
    }
    bool at_edge = false;
    bool in_open = false;
    for (const Vec2 quarter : QUARTERS) {
        const Vec3 there = point + at_height(quarter * 0.02F, 0.0F);
        const NearSpan nearest = nearest_span(site.layout, there);
        if (nearest.gap < 0.05F && site.tile(*nearest.span).wall_material != material) {
            return true;
        }
        const bool above = is_open(site.layout, raised(there, 0.05F));
        const bool below = is_open(site.layout, raised(there, -0.05F));
        at_edge = at_edge || above != below;
        in_open = in_open || (above && below);
    }
    return at_edge && in_open;
}

} // namespace

float crag(Vec3 point) {
    const float rough =
        0.6F * noise(point * Vec3{0.8F, 1.1F, 0.8F}) + 0.4F * noise(point * 1.9F + 3.7F);
    return glm::smoothstep(0.15F, 0.85F, rough);
}

void roughen(const Site& site, const Face& face, Corner& corner) {
    const float roughness = site.material(face.material).roughness;
    if (roughness <= 0.0F) {
        return;
    }
    const Vec3 at = corner.position;
    const auto gradient = [&](auto field, float reach) {
        Vec3 change{};
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 step{};
            step[axis] = reach;
            change[axis] = (field(at + step) - field(at - step)) / (2 * reach);
        }
        return change;
    };
    const auto open = [&](Vec3 point) { return openness_around(site.layout, point); };
    const Vec3 outward =
        at_height(direction_of(flat(gradient(open, site.layout.cell_size / 2))), 0.0F);
    if (outward == Vec3{}) {
        return;
    }
    const Span& span = face.edge.span;
    const float cove = saturate(1.0F - (span.ceiling - at.y) / COVE_HEIGHT) *
                       saturate(span.ceiling - site.layout.middle(span).y - 2.6F);
    const float nook = 4 * (0.5F - open(raised(at, cove > 0.0F ? -0.1F : 0.1F)));
    if (!is_pinned(site, face.material, at)) {
        corner.position +=
            outward * roughness * (saturate(crag(at) + 0.6F * nook) + 3.2F * cove * cove);
    }
    const Vec3 slope = gradient(crag, 0.2F) * roughness * 1.6F;
    corner.normal =
        direction_of(outward - UP * cove - (slope - outward * glm::dot(slope, outward)));
    corner.shade *= 0.55F + 0.9F * crag(at);
}

} // namespace blobber::render
