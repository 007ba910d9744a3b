// The face of a cliff between two posts: blocks of rock, or falling water.
#include "render/country/wilds.h"

// For the name of the grime texture.
#include "render/art/gltf.h"

namespace blobber::render {
namespace {

/// In full detail a cliff is cut so much finer, and stands out up to so many metres more.
constexpr int FINE_CUTS = 4;
constexpr float FINE_RELIEF = 0.6F;
/// The shaders lay turf on rock whose normal rises more than this, as only a cliff's rim should.
constexpr float BARE_FACE = 0.2F;
constexpr Colour MOSS{0.62F, 0.78F, 0.42F};

/// From 0 to 1: blocks that stand proud of the joints between them.
float blocks_at(Vec3 point) {
    const float ledge = glm::fract(point.y * 0.55F + 2.2F * noise(point * 0.16F));
    const float block = noise(point * Vec3{0.85F, 0.4F, 0.85F} + 1.7F);
    return 0.6F * glm::smoothstep(0.3F, 0.7F, block) +
           0.4F * std::min(ledge * 1.4F, 3.5F - 3.5F * ledge);
}

/// One end of a cliff's face.
struct CliffEnd {
    Cell place{};
    float low{};
    float high{};

    CliffEnd(const Terrain& terrain, Cell post, Cell cell, Cell out)
        : place{post}, low{terrain.height(cell, post)},
          high{std::max(low, terrain.height(cell + out, post))} {}

    [[nodiscard]] Spot at(const Terrain& terrain, float row, Vec2 facing) const {
        const float height = glm::clamp(row, low, high);
        const Post& post = terrain.post(place);
        const Vec2 outward = post.outward == Vec2{} ? facing : post.outward;
        const auto relief = [&](float rise) {
            return glm::dot(flat(terrain.on_post(place, height + rise)), outward);
        };
        const float rim = saturate(1.0F - (post.top - height) / CLIFF_ROW);
        return {terrain.on_post(place, height),
                at_height(outward, (relief(-1.0F) - relief(1.0F)) / 2 + 0.15F + 0.45F * rim)};
    }

    /// From 0 where it meets any ground, to 1 well away from it and over the party's heads.
    [[nodiscard]] float freedom(const Terrain& terrain, float row) const {
        const Post& post = terrain.post(place);
        float gap = post.pinned ? 0.0F
                                : glm::clamp((glm::clamp(row, low, high) - post.foot - 1.4F) / 1.5F,
                                             0.3F, 1.0F);
        for (const float ground : post.heights) {
            // Where three levels meet, the faces have their rows at different heights.
            gap = ground == post.foot || ground == post.top ? gap : 0.0F;
            gap = std::min(gap, std::abs(glm::clamp(row, low, high) - ground));
        }
        return gap;
    }

    [[nodiscard]] bool on_plot_edge() const {
        return place.x % PLOT_CELLS == 0 || place.y % PLOT_CELLS == 0;
    }
};

/// Tilts the normal as the blocks would, and answers how far they stand out there.
float chisel(Spot& spot) {
    constexpr float REACH = 0.3F;
    const float here = blocks_at(spot.position);
    const Vec3 side = beside(spot.normal);
    const Vec3 slope = side * (blocks_at(spot.position + side * REACH) - here) +
                       UP * (blocks_at(raised(spot.position, REACH)) - here);
    spot.normal = direction_of(spot.normal - slope * (FINE_RELIEF / REACH));
    return here;
}

/// Turns rock into white water.
void foam(const Art& art, Vertex& vertex) {
    constexpr Colour CLEAR{0.25F, 0.55F, 0.7F};
    constexpr Colour WHITE{2.0F, 2.35F, 2.55F};
    constexpr Vec2 STREAKS{3.0F, 0.3F};
    const float white = noise(vertex.position * Vec3{1.3F, 0.13F, 1.3F});
    vertex.colour = glm::mix(CLEAR, WHITE, glm::smoothstep(0.1F, 0.8F, white));
    vertex.layer = art.layer(GRIME);
    vertex.uv *= STREAKS;
    vertex.normal = direction_of(at_height(flat(vertex.normal), 0.6F));
}

struct CliffFace {
    const Terrain& terrain;
    CliffEnd left;
    CliffEnd right;
    Vec2 inward;

    /// Moves a vertex from the rules' flat wall on to the rock, `part` of the way along it.
    void carve(Vertex& vertex, float part, float row, bool finely) const {
        const Spot from = left.at(terrain, row, inward);
        const Spot to = right.at(terrain, row, inward);
        Spot spot{glm::mix(from.position, to.position, part),
                  direction_of(glm::mix(from.normal, to.normal, part))};
        const Vec3 outward = at_height(flat(spot.normal), 0.0F);
        const float proud = chisel(spot);
        const Vec2 facing = terrain.post(left.place).outward + terrain.post(right.place).outward;
        vertex.uv = upright_uv(spot.position, facing) / METRES_PER_REPEAT;
        vertex.colour *= rock_tint(spot.position) * (0.42F + 0.85F * proud) *
                         glm::mix(Colour{1.0F}, MOSS, glm::smoothstep(0.35F, 0.8F, spot.normal.y));
        const bool held =
            (part == 0.0F && left.on_plot_edge()) || (part == 1.0F && right.on_plot_edge());
        const float freedom =
            glm::mix(left.freedom(terrain, row), right.freedom(terrain, row), part);
        vertex.position =
            spot.position + outward * (finely && !held ? FINE_RELIEF * proud * freedom : 0.0F);
        const bool bare = spot.normal.y > BARE_FACE && row < glm::mix(left.high, right.high, part);
        vertex.normal = bare ? direction_of(at_height(direction_of(flat(spot.normal)), BARE_FACE))
                             : spot.normal;
    }
};

} // namespace

void build_cliff(const Site& site, const Terrain& terrain, Cell cell, Cell out, Mesh& mesh) {
    const auto posts = ends_of(cell, out);
    const CliffEnd left{terrain, posts[0], cell, out};
    const CliffEnd right{terrain, posts[1], cell, out};
    if (left.high == left.low && right.high == right.low) {
        return;
    }
    const int cuts = site.distant() ? 1 : FINE_CUTS;
    const float spacing = CLIFF_ROW / static_cast<float>(cuts);
    const float lowest = std::floor(std::min(left.low, right.low) / spacing) * spacing;
    const int rows = pieces(std::max(left.high, right.high) - lowest + spacing / 50, spacing);
    const auto row_at = [&](int row) { return lowest + spacing * static_cast<float>(row); };
    const Wild& above = *terrain.wild(cell + out);
    const std::size_t first = mesh.vertices.size();
    // It is laid flat first, so that its triangles face outward however they are then bent.
    add_clean_grid(mesh, site.surface(above.tile->wall_material), {cuts, rows}, [&](glm::ivec2 at) {
        const auto on = [&](const CliffEnd& end) {
            return at_height(site.layout.corner(end.place - cell),
                             glm::clamp(row_at(at.y), end.low, end.high));
        };
        return wall_corner(glm::mix(on(left), on(right), share(at.x, cuts)), -Vec2{out});
    });
    const CliffFace face{terrain, left, right, -Vec2{out}};
    for (int index = 0; Vertex & vertex : std::span{mesh.vertices}.subspan(first)) {
        face.carve(vertex, share(index % (cuts + 1), cuts), row_at(index / (cuts + 1)), cuts > 1);
        if (above.spills()) {
            foam(site.art, vertex);
        }
        ++index;
    }
}

} // namespace blobber::render
