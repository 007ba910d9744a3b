// A timber ceiling: a beam across the room at each bay, knee braces, and joists between.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

constexpr float BEAM_DEPTH = 0.42F;
constexpr float JOIST_SPACING = 1.0F;

/// A squared timber whose top face runs from one point to another, with the grain along it.
void add_timber(Site& site, const Surface& wood, Vec3 from, Vec3 to, float half_width,
                float depth) {
    const Vec3 along = direction_of(to - from);
    const Vec3 side = beside(along);
    const Vec3 up = glm::cross(along, side);
    Mesh& mesh = site.masonry_at(flat(from + to) / 2.0F);
    const std::size_t first = mesh.vertices.size();
    add_bar(mesh, wood, {from, side, up}, {to, side, up},
            {{-half_width, 0.0F}, {-half_width, -depth}, {half_width, -depth}, {half_width, 0.0F}});
    for (Vertex& vertex : std::span{mesh.vertices}.subspan(first)) {
        std::swap(vertex.uv.x, vertex.uv.y);
    }
}

} // namespace

void build_beams(Site& site, const Vault& vault) {
    const int length = vault.size.x > vault.size.y ? 0 : 1;
    const int width = 1 - length;
    const Surface wood = site.surface(vault.trim).shaded(0.7F);
    const float cell = site.layout.cell_size;
    const auto point = [&](float along, float across, float y) {
        Vec2 offset{};
        offset[length] = along;
        offset[width] = across;
        return at_height(site.layout.corner(vault.from) + offset, y);
    };
    const float bay = static_cast<float>(vault.bay[length]) * cell;
    const float breadth = static_cast<float>(vault.size[width]) * cell;
    const int bays = vault.size[length] / vault.bay[length];
    const int joists = pieces(breadth, JOIST_SPACING);
    const float knee = glm::clamp(vault.crown - BEAM_DEPTH - vault.spring, 0.4F, 1.0F);
    for (int index = 0; index <= bays; ++index) {
        const float along = bay * static_cast<float>(index);
        add_timber(site, wood, point(along, 0.0F, vault.crown), point(along, breadth, vault.crown),
                   0.16F, BEAM_DEPTH);
        for (const float wall : {0.0F, breadth}) {
            const float inward = wall > 0.0F ? -1.0F : 1.0F;
            const float top = vault.crown - BEAM_DEPTH + 0.15F;
            if (!is_open(site.layout, point(along, wall - inward * 0.1F, top - knee))) {
                add_timber(site, wood, point(along, wall - inward * 0.15F, top - knee - 0.15F),
                           point(along, wall + inward * knee, top), 0.09F, 0.18F);
            }
        }
        for (int joist = 1; joist < joists && index < bays; ++joist) {
            const float across = breadth * share(joist, joists);
            add_timber(site, wood, point(along, across, vault.crown),
                       point(along + bay, across, vault.crown), 0.07F, 0.18F);
        }
    }
}

} // namespace blobber::render
