// What carries a vault: pillars, pilasters in the walls, and corbels where neither can stand.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr float BASE = 0.22F;
constexpr float ABACUS = 0.15F;

/// `girth` multiplies every radius; at 1 the shaft is 0.27 m.
void add_column(Mesh& mesh, const Surface& stone, Vec3 base, float height, float girth) {
    const auto scaled = [&](Profile profile) {
        for (Vec2& point : profile) {
            point.x *= girth;
        }
        return profile;
    };
    const float neck = height - ABACUS;
    add_square(mesh, stone.shaded(0.85F), base,
               scaled({{0.41F, 0.0F}, {0.41F, BASE - 0.03F}, {0.38F, BASE}, {0.2F, BASE}}));
    add_round(mesh, stone, base,
              scaled({{0.37F, BASE},
                      {0.38F, BASE + 0.09F},
                      {0.3F, BASE + 0.17F},
                      {0.275F, BASE + 0.26F},
                      {0.26F, neck - 0.35F},
                      {0.31F, neck - 0.3F},
                      {0.265F, neck - 0.24F},
                      {0.38F, neck}}));
    add_square(mesh, stone, base,
               scaled({{0.25F, neck},
                       {0.39F, neck},
                       {0.42F, neck + 0.05F},
                       {0.42F, height},
                       {0.1F, height}}));
}

/// Whether something hangs on the wall here, where a pilaster would swallow it.
bool is_taken(const Site& site, Vec2 point) {
    const auto here = [&](const Prop& prop) { return glm::distance(flat(prop.at), point) < 0.45F; };
    return std::ranges::any_of(site.level.props, here) ||
           std::ranges::any_of(site.level.fixtures,
                               [&](const auto& named) { return here(named.second); });
}

} // namespace

void build_pillar(Site& site, const Pillar& pillar) {
    const Vault& vault = site.level.vaults[pillar.vault];
    const float top = vault.kind == VaultKind::Beams ? vault.crown - 0.3F : vault.spring;
    const float height = top - pillar.base.y;
    add_column(site.masonry_at(flat(pillar.base)), site.surface(vault.trim), pillar.base, height,
               glm::clamp(0.85F + 0.07F * height, 1.0F, 1.15F));
}

void build_bracket(Site& site, const Vault& vault, Vec2 point) {
    const auto stands_here = [&](const Pillar& pillar) {
        return glm::distance(flat(pillar.base), point) < 0.1F;
    };
    if (std::ranges::any_of(site.layout.pillars, stands_here)) {
        return;
    }
    // Of the four cells that meet here, those under the vault give the floor; the rest, the wall.
    float floor = SKY;
    int walls = 0;
    bool beside_opening = false;
    for (const Vec2 quarter : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec2 there = point + quarter * 0.1F;
        const Cell cell = site.layout.cell_at(there);
        const bool inside = glm::clamp(cell, vault.from, vault.from + vault.size - 1) == cell;
        const std::span<const Span> spans = site.layout.spans_in(cell);
        if (spans.empty()) {
            ++walls;
        } else if (inside) {
            floor = std::min(floor, site.layout.floor_at(spans.front(), point));
        } else {
            beside_opening = true;
        }
    }
    if (floor > vault.spring - 0.3F || (beside_opening && walls > 0)) {
        return;
    }
    Mesh& mesh = site.masonry_at(point);
    const Surface stone = site.surface(vault.trim);
    const float height = vault.spring - floor;
    if (walls == 0 || height < 1.3F || is_taken(site, point)) {
        add_square(mesh, stone.shaded(0.85F), at_height(point, vault.spring),
                   {{0.0F, -0.36F}, {0.12F, -0.3F}, {0.25F, -0.1F}, {0.25F, 0.0F}, {0.0F, 0.0F}});
    } else if (vault.kind == VaultKind::Groin) {
        add_column(mesh, stone, at_height(point, floor), height, 0.8F);
    } else {
        add_square(mesh, stone.shaded(0.9F), at_height(point, floor),
                   {{0.2F, 0.0F},
                    {0.2F, 0.38F},
                    {0.14F, 0.46F},
                    {0.14F, height - 0.2F},
                    {0.21F, height - 0.1F},
                    {0.21F, height + 0.02F},
                    {0.0F, height + 0.02F}});
    }
}

} // namespace blobber::render
