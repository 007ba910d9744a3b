// What lies flat in a span: its floor or steps, its ceiling and its liquid.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr float STEP_RISE = 0.19F;
constexpr int QUADS_PER_CELL = 4;

/// Covers the span's cell with a grid whose corners come from their places on the plan.
template <class CornerAt>
void cover(Mesh& mesh, const Site& site, const Span& span, const MaterialId& material,
           int near_quads, CornerAt corner_at) {
    const int quads = site.distant() ? 1 : near_quads;
    add_grid(mesh, site.surface(material), {quads, quads}, [&](glm::ivec2 at) {
        return corner_at((Vec2{span.cell} + Vec2{at} / static_cast<float>(quads)) *
                         site.layout.cell_size);
    });
}

void build_ground(Site& site, const Span& span) {
    const Tile& tile = site.tile(span);
    const Vec3 plane = direction_of(
        Vec3{span.floor[0] - span.floor[1], site.layout.cell_size, span.floor[0] - span.floor[2]});
    // Shingles and the like must run down a made slope.
    const bool slopes = !tile.on_terrain && plane.y < 0.999F;
    const Vec2 down = slopes ? direction_of(flat(plane)) : Vec2{0.0F, 1.0F};
    cover(site.masonry_at(site.layout.middle(span.cell)), site, span, tile.floor_material,
          QUADS_PER_CELL, [&](Vec2 point) {
              const Vec3 position = at_height(point, site.layout.floor_at(span, point));
              return Corner{position,
                            tile.on_terrain ? terrain_normal(site, position) : plane,
                            {-glm::dot(point, right_of(down)), glm::dot(point, down)}};
          });
}

/// Steps stand on the slope that the rules walk, so that a wall cut to that slope meets them.
void build_steps(Site& site, const Span& span) {
    const Tile& tile = site.tile(span);
    const Vec2 climb{span.floor[1] - span.floor[0], span.floor[2] - span.floor[0]};
    const Vec2 forward = direction_of(climb);
    const int count = pieces(glm::length(climb), STEP_RISE);
    const float rise = glm::length(climb) / static_cast<float>(count);
    const float tread = site.layout.cell_size / static_cast<float>(count);
    const Vec2 middle = site.layout.middle(span.cell);
    const Vec3 half_width = at_height(right_of(forward), 0.0F) * site.layout.cell_size / 2.0F;
    const Vec3 back = at_height(-forward, 0.0F);
    const Surface surface =
        site.trim(tile.floor_material).value_or(site.surface(tile.floor_material));
    const float nose = std::min(0.04F, rise / 2);
    const Profile riser{{0.0F, 0.0F}, {0.0F, rise - nose}};
    const Profile top{{0.0F, rise - nose}, {-nose, rise}, {-tread, rise}};
    const Profile side{{0.0F, 0.0F}, {0.0F, rise - nose}, {-nose, rise}, {-tread, rise}};
    Mesh& mesh = site.masonry_at(middle);
    for (int step = 0; step < count; ++step) {
        const Vec2 foot = middle + forward * site.layout.cell_size * (share(step, count) - 0.5F);
        const Vec3 origin = at_height(foot, site.layout.floor_at(span, foot));
        const Path path{
            {origin - half_width, back, UP}, {origin, back, UP}, {origin + half_width, back, UP}};
        const std::size_t first = mesh.vertices.size();
        add_sweep(mesh, surface.shaded(0.45F), path, riser);
        add_sweep(mesh, surface.shaded(0.9F), path, top);
        add_cap(mesh, surface, path.front(), side, -direction_of(half_width));
        add_cap(mesh, surface, path.back(), side, direction_of(half_width));
        // Or the joints of all steps would line up.
        const float shift = chance(static_cast<int>(std::lround(origin.y * 50)));
        for (Vertex& vertex : std::span{mesh.vertices}.subspan(first)) {
            vertex.uv.x += shift;
        }
    }
}

void build_ceiling(Site& site, const Span& span) {
    const Tile& tile = site.tile(span);
    const MaterialId& material =
        tile.ceiling_material.empty() ? tile.wall_material : tile.ceiling_material;
    const float roughness = site.material(material).roughness;
    const auto hanging = [&](Vec2 point) {
        const Vec3 level = at_height(point, span.ceiling);
        // It stays level where it meets a different ceiling, or a gap would open there.
        for (const Vec2 nudge : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            const NearSpan other = nearest_span(site.layout, level + at_height(nudge, -1) * 0.01F);
            if (other.span != nullptr && other.span->tile != span.tile) {
                return level;
            }
        }
        return raised(level, -1.5F * roughness * crag(level));
    };
    cover(site.masonry_at(site.layout.middle(span.cell)), site, span, material,
          roughness > 0.0F ? QUADS_PER_CELL : QUADS_PER_CELL / 2, [&](Vec2 point) {
              if (roughness <= 0.0F) {
                  return Corner{at_height(point, span.ceiling), -UP, point, OVERHEAD_SHADE};
              }
              const Vec3 here = hanging(point);
              const Vec3 normal = glm::cross(hanging(point + Vec2{0.2F, 0.0F}) - here,
                                             hanging(point + Vec2{0.0F, 0.2F}) - here);
              return Corner{here, direction_of(normal), point, OVERHEAD_SHADE};
          });
}

} // namespace

Vec3 terrain_normal(const Site& site, Vec3 point) {
    const float reach = site.layout.cell_size / 2;
    const auto height = [&](Vec2 offset) {
        const Vec3 there = point + at_height(offset, 0.0F);
        const Span* span = nearest_span(site.layout, there).span;
        const bool rolls = span != nullptr && site.tile(*span).on_terrain;
        return rolls ? site.layout.floor_at(*span, flat(there)) : point.y;
    };
    return direction_of(Vec3{height({-reach, 0.0F}) - height({reach, 0.0F}), 2 * reach,
                             height({0.0F, -reach}) - height({0.0F, reach})});
}

void build_floor(Site& site, const Span& span) {
    const Tile& tile = site.tile(span);
    const bool climbs = span.floor[0] != span.floor[3];
    (tile.stairs && climbs && !tile.on_terrain && !site.distant() ? build_steps
                                                                  : build_ground)(site, span);
    if (!span.under_sky() && (site.distant() || site.vault_over(span) == nullptr)) {
        build_ceiling(site, span);
    }
    if (!tile.liquid.empty()) {
        // A liquid lies level in a straight run, and follows the ground on terrain.
        const float bed = std::min(tile.floor, tile.floor + tile.rise);
        cover(site.chunk_at(site.layout.middle(span.cell)).liquid, site, span, tile.liquid,
              QUADS_PER_CELL, [&](Vec2 point) {
                  const float floor = tile.on_terrain ? site.layout.floor_at(span, point) : bed;
                  return Corner{at_height(point, floor + tile.liquid_depth), UP, point};
              });
    }
}

} // namespace blobber::render
