#include "render/country/country.h"

#include "render/art/likeness.h"
#include "render/country/wilds.h"
#include "render/in_parallel.h"

#include <ranges>

namespace blobber::render {
namespace {

constexpr std::ptrdiff_t LEAST_OPEN_SPANS = 1500;
/// In metres: how far a prop may stray from its true shape in middle and in far detail, and the
/// ground in far detail.
constexpr float MIDDLE_ERROR = 0.1F;
constexpr float FAR_ERROR = 0.34F;
constexpr float GROUND_ERROR = 0.16F;

} // namespace

bool is_country(const Level& level) {
    return is_vast(level.layout) ||
           (!level.terrain.empty() &&
            std::ranges::count_if(level.layout.spans, &Span::under_sky) > LEAST_OPEN_SPANS);
}

Country::Country(const Level& level, const Content& content, const Art& art)
    : level_{level}, content_{content}, art_{art}, terrain_{level, content} {
    std::vector<ModelId> models;
    for (const Prop& prop : level.props) {
        if (const ModelId& id = content.props.at(prop.type).model;
            likenesses_.try_emplace(id).second) {
            models.push_back(id);
        }
    }
    in_parallel(models.size(), [&](std::size_t index) {
        const Mesh& mesh = art.model(models[index]).mesh;
        likenesses_.at(models[index]) = {likeness_of(mesh, MIDDLE_ERROR),
                                         likeness_of(mesh, FAR_ERROR)};
    });
}

void Country::build_ground(Site& site, const Plot& plot, Chunk& wilds) const {
    for_each_span(site.layout, plot, [&](const Span& span) {
        const bool wild = terrain_.wild(span.cell) != nullptr;
        if (wild) {
            build_wild_floor(site, terrain_, span.cell, wilds);
        } else {
            build_floor(site, span);
        }
        for (const Cell out : CELL_SIDES) {
            // The level's edge is left open to the mountains, unless it is walled.
            const bool opens = wild && !site.layout.contains(span.cell + out) &&
                               site.material(site.tile(span).wall_material).natural;
            if (terrain_.carves(span.cell, out)) {
                build_cliff(site, terrain_, span.cell, out, wilds.masonry);
            } else if (!opens) {
                const Edge edge = Edge::of(site.layout, span, out);
                build_walls(site, edge);
                if (site.has_trim(span)) {
                    build_opening(site, edge);
                }
            }
        }
    });
}

Vec3 Country::on_drawn_ground(Vec3 place) const {
    const Layout& layout = level_.layout;
    const Cell cell = layout.cell_at(flat(place));
    const Wild* wild = terrain_.wild(cell);
    if (wild == nullptr) {
        return place;
    }
    const Spot spot =
        across_cell(terrain_.corners(cell), flat(place) / layout.cell_size - Vec2{cell});
    return raised(spot.position, place.y - layout.floor_at(*wild->span, flat(place)));
}

void Country::build_props(Site& site, const Plot& plot) const {
    for (Prop prop : level_.props | std::views::filter([&](const Prop& each) {
                         return stands_on(site.layout, plot, each.at);
                     })) {
        const PropType& type = content_.props.at(prop.type);
        const Model& model = art_.model(type.model);
        // What grows follows the ground. What is built must stay with its doors and lamps.
        prop.at = type.sway > 0.0F ? on_drawn_ground(prop.at) : prop.at;
        add_prop(site, prop,
                 site.detail == Detail::Full
                     ? model.mesh
                     : likenesses_.at(type.model).at(site.detail == Detail::Middle ? 0 : 1));
    }
}

std::vector<Chunk> Country::build(const Plot& plot, Detail detail) const {
    Site site{level_, level_.layout, content_, art_, detail};
    site.holds_still = [&](Vec3 point) {
        const Cell place{glm::round(flat(point) / level_.layout.cell_size)};
        return glm::distance(level_.layout.corner(place), flat(point)) < 0.01F &&
               terrain_.post(place).outward != Vec2{};
    };
    Chunk wilds{.detail = detail};
    build_ground(site, plot, wilds);
    build_props(site, plot);
    if (detail == Detail::Full) {
        build_fittings(site, plot);
    } else {
        Chunk built = std::exchange(site.chunk_at({}), {});
        built.masonry.reverse(); // As take_chunks does.
        wilds.masonry.append(built.masonry);
        wilds.liquid.append(built.liquid);
        wilds.props = std::move(built.props);
    }
    for (Mesh* mesh : {&wilds.masonry, &wilds.liquid}) {
        *mesh = welded(*mesh, detail == Detail::Far ? GROUND_ERROR : 0.0F);
    }
    std::vector<Chunk> chunks = site.take_chunks();
    if (wilds.measure()) {
        chunks.push_back(std::move(wilds));
    }
    return chunks;
}

} // namespace blobber::render
