// A level while it is being built, and the trades that work on it.
#pragma once

#include "render/architecture/architecture.h"
#include "render/architecture/masonry.h"
#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {

/// Ceilings and vaults are kept dim, so that the eye stays on what walks below.
inline constexpr float OVERHEAD_SHADE = 0.42F;

struct Site {
    const Level& level;
    const Layout& layout;
    const Content& content;
    const Art& art;
    /// At less than full detail it makes one chunk, with as few vertices as will do.
    Detail detail = Detail::Full;
    /// Whether rough rock must stay put at a point, to meet a cliff that is not built here.
    std::function<bool(Vec3)> holds_still = [](Vec3) { return false; };
    /// By row, then column.
    std::map<std::pair<int, int>, Chunk> chunks;

    [[nodiscard]] bool distant() const { return detail != Detail::Full; }
    /// Whether a span gets its mouldings and frames.
    [[nodiscard]] bool has_trim(const Span& span) const {
        return detail == Detail::Full || (detail == Detail::Middle && span.under_sky());
    }
    /// Those that are not empty.
    [[nodiscard]] std::vector<Chunk> take_chunks();
    [[nodiscard]] Chunk& chunk_at(Vec2 point);
    [[nodiscard]] Mesh& masonry_at(Vec2 point) { return chunk_at(point).masonry; }

    [[nodiscard]] const Tile& tile(const Span& span) const;
    [[nodiscard]] const Material& material(const MaterialId& id) const;
    [[nodiscard]] Surface surface(const MaterialId& id) const;
    /// What mouldings on a wall of that material are made of, if it has any.
    [[nodiscard]] std::optional<Surface> trim(const MaterialId& wall) const;
    /// The groin or barrel vault that takes the place of a span's ceiling, or null.
    [[nodiscard]] const Vault* vault_over(const Span& span) const;
};

template <class Action>
void for_each_span(const Layout& layout, const Plot& plot, Action action) {
    for (Cell cell = plot.from; cell.y < plot.from.y + plot.size.y; ++cell.y) {
        for (cell.x = plot.from.x; cell.x < plot.from.x + plot.size.x; ++cell.x) {
            std::ranges::for_each(layout.spans_in(cell), action);
        }
    }
}

/// One side of a span's cell, as seen from inside it.
struct Edge {
    const Span& span;
    /// The step to the cell beyond.
    Cell out{};
    /// From left to right.
    Vec2 from{};
    Vec2 to{};

    [[nodiscard]] static Edge of(const Layout& layout, const Span& span, Cell out);
    [[nodiscard]] Vec2 along() const { return right_of(Vec2{out}); }
    [[nodiscard]] Vec2 inward() const { return -Vec2{out}; }
    [[nodiscard]] Vec2 middle() const { return (from + to) / 2.0F; }
};

/// A piece of wall on an Edge. Its heights are pairs: at the left end and at the right.
struct Face {
    Edge edge;
    Vec2 bottom{};
    Vec2 top{};
    MaterialId material;
    /// Whether it rises from the span's floor.
    bool grounded = false;
    /// The span whose floor is its top, if it is a ledge.
    const Span* ledge{};
};

/// The corner of a wall's grid: `inward` is the way it faces.
[[nodiscard]] Corner wall_corner(Vec3 point, Vec2 inward);
/// How far a rough surface stands out at a point, from 0 to 1.
[[nodiscard]] float crag(Vec3 point);
/// Moves a corner of a face, if its material is rough.
void roughen(const Site& site, const Face& face, Corner& corner);

/// Terrain takes its slope from the cells around, so that hills show no facets.
[[nodiscard]] Vec3 terrain_normal(const Site& site, Vec3 point);

/// A span's floor, ceiling and liquid.
void build_floor(Site& site, const Span& span);
void build_walls(Site& site, const Edge& edge);
/// A face's plinth, cornice and ledge.
void build_mouldings(Site& site, const Face& face);
/// The frame of the opening whose left end is at this edge, if there is one.
void build_opening(Site& site, const Edge& edge);
/// Whether a place is on a plot. One outside the level belongs to the nearest.
[[nodiscard]] bool stands_on(const Layout& layout, const Plot& plot, Vec3 place);
/// `model` is the prop's own mesh, or a likeness of it.
void add_prop(Site& site, const Prop& prop, const Mesh& model);
/// A plot's vaults, pillars and the muzzles of its traps.
void build_fittings(Site& site, const Plot& plot);
void build_vault(Site& site, const Vault& vault);
void build_beams(Site& site, const Vault& vault);
void build_pillar(Site& site, const Pillar& pillar);
/// Whatever carries a vault at a corner of its bays where no pillar does.
void build_bracket(Site& site, const Vault& vault, Vec2 point);

} // namespace blobber::render
