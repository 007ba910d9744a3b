#include "render/country/wilds.h"

namespace blobber::render {
namespace {

/// Bare rock repeats this much less often than other textures, as it is seen from so far.
constexpr float ROCK_SCALE = 2.3F;
/// Ground whose normal is lower than this takes its texture from the side.
constexpr float STEEP = 0.72F;
constexpr Colour WET{0.55F, 0.56F, 0.55F};

void build_wild_liquid(const Site& site, const Terrain& terrain, Cell cell, Mesh& mesh) {
    const Wild& wild = *terrain.wild(cell);
    add_grid(mesh, site.surface(wild.tile->liquid), {1, 1}, [&](glm::ivec2 at) {
        const float bed = site.layout.floor_at(*wild.span, site.layout.corner(cell + at));
        const Vec3 position = terrain.on_post(cell + at, bed + wild.tile->liquid_depth);
        return Corner{position, UP, flat(position)};
    });
}

} // namespace

Colour rock_tint(Vec3 point) {
    const float bed = noise(point * Vec3{0.03F, 0.42F, 0.03F});
    const float streak = noise(point * Vec3{0.33F, 0.04F, 0.33F} + 11.0F);
    return glm::mix(Colour{0.78F, 0.82F, 0.9F}, Colour{1.14F, 1.02F, 0.86F}, bed) *
           (0.55F + 0.7F * streak);
}

Vec2 upright_uv(Vec3 point, Vec2 facing) {
    const bool along_x = std::abs(facing.y) * 1.25F > std::abs(facing.x);
    return Vec2{along_x ? point.x : point.z, -point.y} / ROCK_SCALE;
}

Colour ground_tint(Vec3 point) {
    constexpr Colour LUSH{0.72F, 0.82F, 0.8F};
    constexpr Colour PARCHED{1.14F, 1.0F, 0.9F};
    const Vec3 plan{point.x, 0.0F, point.z};
    const float broad = noise(plan * 0.031F + 4.0F);
    const float close = noise(plan * 0.13F);
    return glm::mix(LUSH, PARCHED, glm::smoothstep(0.25F, 0.8F, 0.6F * broad + 0.4F * close));
}

void build_wild_floor(const Site& site, const Terrain& terrain, Cell cell, Chunk& chunk) {
    const Wild& wild = *terrain.wild(cell);
    const std::array<Spot, 4> corners = terrain.corners(cell);
    const Vec3 facing = across_cell(corners, Vec2{0.5F}).normal;
    const bool rocky = wild.floor->roughness >= ROCKY;
    std::array<Colour, 4> tints{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec3 point = corners[corner].position;
        tints[corner] = (rocky ? rock_tint(point) : ground_tint(point)) *
                        glm::mix(Colour{1.0F}, WET, terrain.post(cell + CELL_CORNERS[corner]).wet);
    }
    const int quads = site.detail == Detail::Full ? 2 : 1;
    add_clean_grid(chunk.masonry, site.surface(wild.tile->floor_material), {quads, quads},
                   [&](glm::ivec2 at) {
                       const Vec2 part = Vec2{at} / static_cast<float>(quads);
                       const auto [position, normal] = across_cell(corners, part);
                       const Vec2 uv = rocky && facing.y < STEEP
                                           ? upright_uv(position, flat(facing))
                                           : flat(position) / (rocky ? ROCK_SCALE : 1.0F);
                       return Corner{position, normal, uv, 1.0F, across_cell(tints, part)};
                   });
    if (wild.wet()) {
        build_wild_liquid(site, terrain, cell, chunk.liquid);
    }
}

} // namespace blobber::render
