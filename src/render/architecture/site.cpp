// Look-ups for the trades, and the order in which they work.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr int CHUNK_CELLS = 2;

} // namespace

bool Chunk::measure() {
    for (const Mesh* mesh : {&masonry, &props, &liquid}) {
        for (const Vertex& vertex : mesh->vertices) {
            bounds.include(vertex.position);
        }
    }
    return !bounds.empty();
}

bool stands_on(const Layout& layout, const Plot& plot, Vec3 place) {
    return plot.contains(glm::clamp(layout.cell_at(flat(place)), Cell{}, layout.size - 1));
}

void build_fittings(Site& site, const Plot& plot) {
    for (const Vault& vault : site.level.vaults) {
        if (plot.contains(vault.from)) {
            (vault.kind == VaultKind::Beams ? build_beams : build_vault)(site, vault);
        }
    }
    for (const Pillar& pillar : site.layout.pillars) {
        if (stands_on(site.layout, plot, pillar.base)) {
            build_pillar(site, pillar);
        }
    }
    for (const auto& [name, trap] : site.level.traps) {
        const ModelId& model = site.content.traps.at(trap.type).muzzle_model;
        if (trap.muzzle && !model.empty() && stands_on(site.layout, plot, *trap.muzzle)) {
            site.chunk_at(flat(*trap.muzzle))
                .props.append(site.art.model(model).mesh,
                              placement(*trap.muzzle, yaw_of(flat(trap.at - *trap.muzzle))));
        }
    }
}

std::vector<Chunk> Site::take_chunks() {
    std::vector<Chunk> taken;
    for (auto& [place, chunk] : std::exchange(chunks, {})) {
        if (chunk.measure()) {
            chunk.masonry.reverse(); // What was built last stands in front, and so hides the rest.
            taken.push_back(std::move(chunk));
        }
    }
    return taken;
}

Chunk& Site::chunk_at(Vec2 point) {
    const Cell place = distant() ? Cell{} : layout.cell_at(point) / CHUNK_CELLS;
    return chunks[{place.y, place.x}];
}

const Tile& Site::tile(const Span& span) const {
    return level.tile_of(span);
}

const Material& Site::material(const MaterialId& id) const {
    static const Material unnamed;
    return id.empty() ? unnamed : content.materials.at(id);
}

Surface Site::surface(const MaterialId& id) const {
    const Material& found = material(id);
    return {id.empty() ? 0.0F : art.layer(found.texture.text), found.tint, found.glow};
}

std::optional<Surface> Site::trim(const MaterialId& wall) const {
    const MaterialId& id = material(wall).trim;
    return id.empty() ? std::nullopt : std::optional{surface(id)};
}

const Vault* Site::vault_over(const Span& span) const {
    for (const Vault& vault : level.vaults) {
        const bool inside =
            glm::clamp(span.cell, vault.from, vault.from + vault.size - 1) == span.cell;
        if (inside && vault.kind != VaultKind::Beams &&
            std::abs(span.ceiling - vault.crown) < 0.05F) {
            return &vault;
        }
    }
    return nullptr;
}

Edge Edge::of(const Layout& layout, const Span& span, Cell out) {
    const Vec2 reach = Vec2{out} * layout.cell_size / 2.0F;
    const Vec2 middle = layout.middle(span.cell) + reach;
    return {span, out, middle - right_of(reach), middle + right_of(reach)};
}

Corner wall_corner(Vec3 point, Vec2 inward) {
    return {point, at_height(inward, 0.0F), {glm::dot(flat(point), right_of(-inward)), -point.y}};
}

std::vector<Plot> plots_of(const Layout& layout, int side) {
    std::vector<Plot> plots;
    for (Cell from{}; from.y < layout.size.y; from.y += side) {
        for (from.x = 0; from.x < layout.size.x; from.x += side) {
            plots.push_back({from, Cell{side}});
        }
    }
    return plots;
}

std::vector<Chunk> build_architecture(const Level& level, const Content& content, const Art& art) {
    return build_architecture(level, content, art, {{}, level.layout.size});
}

std::vector<Chunk> build_architecture(const Level& level, const Content& content, const Art& art,
                                      const Plot& plot) {
    Site site{level, level.layout, content, art};
    for_each_span(site.layout, plot, [&](const Span& span) {
        build_floor(site, span);
        for (const Cell out : CELL_SIDES) {
            const Edge edge = Edge::of(site.layout, span, out);
            build_walls(site, edge);
            build_opening(site, edge);
        }
    });
    build_fittings(site, plot);
    for (const Prop& prop : level.props) {
        if (stands_on(level.layout, plot, prop.at)) {
            add_prop(site, prop, art.model(content.props.at(prop.type).model).mesh);
        }
    }
    return site.take_chunks();
}

} // namespace blobber::render
