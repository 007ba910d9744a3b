#include "render/architecture/backdrop.h"

#include "render/architecture/site.h"
#include "render/art/far_model.h"

namespace blobber::render {
namespace {

/// Open ground of one kind gets a vertex every so many cells.
constexpr int GROUND_STRIDE = 2;
/// A lower prop is left out.
constexpr float LEAST_PROP_HEIGHT = 1.9F;
/// Of a prop that stands in the level more than so many times, such as a tree, only so many
/// triangles are kept for each metre of its height.
constexpr int MANY = 60;
constexpr float TRIANGLES_A_METRE = 11.0F;

/// It is all one tile of bare terrain.
bool is_plain(const Site& site, const Plot& plot) {
    int spans = 0;
    int alike = 0;
    const std::span<const Span> first = site.layout.spans_in(plot.from);
    for_each_span(site.layout, plot, [&](const Span& span) {
        ++spans;
        alike += !first.empty() && span.tile == first.front().tile ? 1 : 0;
    });
    return alike == PLOT_CELLS * PLOT_CELLS && spans == alike && under_sky(first.front()) &&
           site.tile(first.front()).on_terrain && site.tile(first.front()).liquid.empty();
}

void build_plain(Site& site, const Plot& plot) {
    const Layout& layout = site.layout;
    const Surface surface =
        site.surface(site.tile(layout.spans_in(plot.from).front()).floor_material);
    add_grid(site.masonry_at({}), surface, plot.size / GROUND_STRIDE, [&](glm::ivec2 at) {
        const Cell corner = plot.from + at * GROUND_STRIDE;
        const Vec2 point = layout.corner(corner);
        const Span& span = layout.spans_in(glm::min(corner, plot.from + plot.size - 1)).front();
        const Vec3 position = at_height(point, layout.floor_at(span, point));
        return Corner{position, terrain_normal(site, position), point};
    });
}

Chunk build_far_ground(Site& site, const Plot& plot) {
    const bool plain = is_plain(site, plot);
    if (plain) {
        build_plain(site, plot);
    }
    for_each_span(site.layout, plot, [&](const Span& span) {
        if (!plain) {
            build_floor(site, span);
        }
        for (const Cell out : SIDES) {
            if (!plain || !plot.contains(span.cell + out)) {
                build_walls(site, Edge::of(site.layout, span, out));
            }
        }
    });
    return std::exchange(site.chunk_at({}), {});
}

} // namespace

std::vector<FarPlot> build_backdrop(const Level& level, const Content& content, const Art& art) {
    const Layout& layout = level.layout;
    const Cell count = (layout.size + PLOT_CELLS - 1) / PLOT_CELLS;
    Site site{level, layout, content, art, true};
    std::vector<FarPlot> plots;
    for (int index = 0; index < count.x * count.y; ++index) {
        const Plot plot{Cell{index % count.x, index / count.x} * PLOT_CELLS, Cell{PLOT_CELLS}};
        plots.push_back({plot, build_far_ground(site, plot)});
    }
    std::map<const Model*, Mesh> outlines;
    for (const Prop& prop : level.props) {
        const Model& model = art.models.at(content.props.at(prop.type).model);
        const Vec3 size = model.bounds.high - model.bounds.low;
        if (size.y < LEAST_PROP_HEIGHT) {
            continue;
        }
        if (!outlines.contains(&model)) {
            const bool common = std::ranges::count(level.props, prop.type, &Prop::type) > MANY;
            outlines[&model] =
                common
                    ? outline_of(model.mesh, static_cast<std::size_t>(size.y * TRIANGLES_A_METRE))
                    : far_part_of(model.mesh);
        }
        const Cell place =
            glm::clamp(layout.cell_at(flat(prop.at)), Cell{}, layout.size - 1) / PLOT_CELLS;
        plots[place.y * count.x + place.x].chunk.props.append(outlines.at(&model),
                                                              placement(prop.at, prop.yaw));
    }
    for (auto& [plot, chunk] : plots) {
        for (Mesh* mesh : {&chunk.masonry, &chunk.props, &chunk.liquid}) {
            mesh->coarse = mesh->fine;
            std::ranges::for_each(mesh->vertices, [&bounds = chunk.bounds](const Vertex& vertex) {
                bounds.include(vertex.position);
            });
        }
    }
    return plots;
}

} // namespace blobber::render
