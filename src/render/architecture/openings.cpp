// Frames round the places where a passage leaves a room: jambs, and an arch or a lintel.
#include "render/architecture/arch.h"
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr float WIDEST = 6.1F;
/// An arch begins no lower than this above the floor, to clear the party's head.
constexpr float LOWEST_SPRING = 1.85F;
constexpr float JAMB = 0.17F;

/// The span beyond an edge, if it has a lower ceiling and about the same floor.
const Span* passage_beyond(const Site& site, const Span& room, Cell out) {
    const Vec2 middle = Edge::of(site.layout, room, out).middle();
    const Vec3 head = at_height(middle, site.layout.floor_at(room, middle) + 1.0F);
    const NearSpan beyond = nearest_span(site.layout, room.cell + out, head);
    return beyond.gap <= 0.0F && beyond.span->ceiling < room.ceiling - 0.05F ? beyond.span
                                                                             : nullptr;
}

bool holds_door(const Site& site, const Span& span) {
    return std::ranges::any_of(site.layout.obstacles_in(span.cell), [&](int index) {
        const Obstacle& obstacle = site.layout.obstacles[index];
        return obstacle.gives_way &&
               obstacle.solid.distance(site.layout.middle(span.cell)) < site.layout.cell_size / 2;
    });
}

/// A door that fills the face of the wall is meant to pass for it, and gets no frame.
bool hides_door(const Site& site, const Edge& edge) {
    const Vec2 just_inside = edge.middle() - edge.inward() * 0.05F;
    return std::ranges::any_of(site.layout.obstacles_in(edge.span.cell + edge.out), [&](int index) {
        const Obstacle& obstacle = site.layout.obstacles[index];
        return obstacle.gives_way && obstacle.solid.distance(just_inside) <= 0.0F;
    });
}

void build_jambs(Mesh& mesh, const Surface& trim, const Arch& arch, float floor) {
    const float height = arch.spring - floor;
    const float wide = JAMB + 0.05F;
    for (const Vec2 side : {arch.from, arch.to}) {
        add_square(mesh, trim, at_height(side, floor),
                   {{wide, 0.0F},
                    {wide, 0.36F},
                    {JAMB - 0.02F, 0.44F},
                    {JAMB - 0.02F, height - 0.2F},
                    {wide, height - 0.12F},
                    {wide, height},
                    {0.0F, height}});
    }
}

void build_lintel(Mesh& mesh, const Surface& trim, const Edge& edge, const Arch& arch) {
    const Vec2 overhang = edge.along() * (JAMB + 0.12F);
    const Vec3 inward = at_height(edge.inward(), 0.0F);
    add_bar(mesh, trim, {at_height(arch.from - overhang, arch.crown), inward, UP},
            {at_height(arch.to + overhang, arch.crown), inward, UP},
            {{-0.2F, -0.02F},
             {0.14F, -0.02F},
             {0.14F, 0.22F},
             {0.22F, 0.3F},
             {0.22F, 0.36F},
             {-0.2F, 0.36F}});
}

} // namespace

void build_opening(Site& site, const Edge& edge) {
    const Span* passage = passage_beyond(site, edge.span, edge.out);
    if (passage == nullptr) {
        return;
    }
    const MaterialId& wall = site.tile(edge.span.under_sky() ? *passage : edge.span).wall_material;
    const std::optional<Surface> trim = site.trim(wall);
    const float floor = site.layout.floor_at(edge.span, edge.from);
    const Cell step{edge.along()};
    const auto rock_at = [&](Cell cell) {
        return nearest_span(site.layout, cell, at_height(edge.from, floor + 1.0F)).gap > 0.0F;
    };
    if (!trim || !rock_at(passage->cell - step) || hides_door(site, edge)) {
        return;
    }
    Arch arch{edge.from, edge.to, passage->ceiling, passage->ceiling};
    for (Cell cell = passage->cell + step; !rock_at(cell); cell += step) {
        arch.to += edge.along() * site.layout.cell_size;
        if (rock_at(cell - edge.out) || glm::distance(arch.from, arch.to) > WIDEST) {
            return;
        }
    }

    Mesh& mesh = site.masonry_at(edge.middle());
    if (const Vault* vault = site.vault_over(*passage)) {
        // The vault's own last rib is the arch.
        arch.spring = vault->spring;
    } else if (holds_door(site, *passage) || arch.crown < floor + LOWEST_SPRING + 0.3F) {
        build_lintel(mesh, *trim, edge, arch);
    } else {
        const float half_width = glm::distance(arch.from, arch.to) / 2;
        arch.spring = std::max(arch.crown - half_width, floor + LOWEST_SPRING);
        for (const Vec2 facing : {edge.inward(), -edge.inward()}) {
            add_spandrels(mesh, site.surface(wall), arch, arch.crown, facing);
        }
        add_rib(mesh, *trim, arch, JAMB, JAMB);
    }
    build_jambs(mesh, *trim, arch, floor);
}

} // namespace blobber::render
