// Walls: wherever a span's side meets rock, whole or in part.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

/// Over this height below a ceiling, a wall fades to OVERHEAD_SHADE.
constexpr float FADE_HEIGHT = 1.6F;

Vec2 floor_along(const Site& site, const Span& span, const Edge& edge) {
    return {site.layout.floor_at(span, edge.from), site.layout.floor_at(span, edge.to)};
}

/// Rows lie at the same heights on every wall, so that neighbours share their light.
void build_face(Site& site, const Face& face) {
    const Edge& edge = face.edge;
    const float lowest = std::floor(std::min(face.bottom.x, face.bottom.y) / VERTEX_SPACING);
    const int rows = pieces(std::max(face.top.x, face.top.y) - lowest * VERTEX_SPACING);
    const glm::ivec2 quads = site.distant() ? glm::ivec2{1} : glm::ivec2{4, rows};
    add_grid(site.masonry_at(site.layout.middle(edge.span.cell)), site.surface(face.material),
             quads, [&](glm::ivec2 at) {
                 const float part = share(at.x, quads.x);
                 const float bottom = glm::mix(face.bottom.x, face.bottom.y, part);
                 const float top = std::max(bottom, glm::mix(face.top.x, face.top.y, part));
                 const float row = (lowest + static_cast<float>(at.y)) * VERTEX_SPACING;
                 const float y = at.y == quads.y ? top : glm::clamp(row, bottom, top);
                 Corner corner =
                     wall_corner(at_height(glm::mix(edge.from, edge.to, part), y), edge.inward());
                 corner.shade = glm::mix(OVERHEAD_SHADE, 1.0F,
                                         saturate((edge.span.ceiling - y) / FADE_HEIGHT));
                 if (!site.distant()) {
                     roughen(site, face, corner);
                 }
                 return corner;
             });
    if (site.has_trim(edge.span)) {
        build_mouldings(site, face);
    }
}

/// Masonry ends level, and rough rock in a ragged line.
Vec2 cliff_top(const Site& site, const Edge& edge, Vec2 floor) {
    const float roughness = site.material(site.tile(edge.span).wall_material).roughness;
    const auto height = [&](Vec2 point) {
        return CLIFF_HEIGHT + 10 * roughness * crag(at_height(point * 0.25F, 0.0F));
    };
    return floor + Vec2{height(edge.from), height(edge.to)};
}

} // namespace

void build_walls(Site& site, const Edge& edge) {
    const Vec2 floor = floor_along(site, edge.span, edge);
    const Vec2 ceiling{edge.span.ceiling};
    const auto build = [&](Vec2 low, Vec2 high, const Span* above) {
        const bool is_ledge = above != nullptr && std::max(high.x, high.y) < ceiling.x;
        const bool theirs = is_ledge || (above != nullptr && above->under_sky());
        const Face face{.edge = edge,
                        .bottom = glm::max(low, floor),
                        .top = glm::min(high, ceiling),
                        .material = site.tile(theirs ? *above : edge.span).wall_material,
                        .grounded = low.x <= floor.x,
                        .ledge = is_ledge ? above : nullptr};
        const Vec2 height = face.top - face.bottom;
        if (std::max(height.x, height.y) > 0.005F) {
            build_face(site, face);
        }
    };
    // The rock of the next cell lies under each of its spans, and over the last.
    Vec2 low{-SKY};
    for (const Span& other : site.layout.spans_in(edge.span.cell + edge.out)) {
        build(low, floor_along(site, other, edge), &other);
        low = Vec2{other.ceiling};
    }
    build(low, edge.span.under_sky() ? cliff_top(site, edge, floor) : ceiling, nullptr);
}

} // namespace blobber::render
