// Stands props in their chunks. What grows differs from its neighbours, and gives to the wind.
#include "render/architecture/site.h"

namespace blobber::render {
namespace {

/// How much a plant may differ from its model: in height, and in each colour.
constexpr float SIZE_SPREAD = 0.2F;
constexpr Colour HUE_SPREAD{0.26F, 0.1F, 0.0F};
constexpr float SHADE_SPREAD = 0.15F;
/// Light comes through leaves, so they are lit as though they faced this much more upward.
constexpr float TRANSLUCENCE = 0.35F;

} // namespace

void add_prop(Site& site, const Prop& prop, const Mesh& model) {
    const PropType& type = site.content.props.at(prop.type);
    const Bounds& bounds = site.art.model(type.model).bounds;
    Mesh& mesh = site.chunk_at(flat(prop.at)).props;
    const std::size_t first = mesh.vertices.size();
    mesh.append(model, placement(prop.at, prop.yaw));
    if (type.sway == 0.0F) {
        return;
    }
    const Vec3 rolls = scatter(static_cast<int>(prop.at.x * 8), static_cast<int>(prop.at.z * 8));
    for (Vertex& vertex : std::span{mesh.vertices}.subspan(first)) {
        const float height = vertex.position.y - prop.at.y;
        if (!is_rooted(bounds)) {
            vertex.sway = type.sway * (bounds.high.y - height) / (bounds.high.y - bounds.low.y);
            continue;
        }
        const float part = saturate(height / bounds.high.y);
        vertex.sway = type.sway * part * part;
        vertex.position.y += height * SIZE_SPREAD * (rolls.x + 0.4F);
        vertex.colour *= (1.0F + HUE_SPREAD * rolls.y) * (1.0F + SHADE_SPREAD * rolls.z);
        vertex.normal = direction_of(vertex.normal + UP * TRANSLUCENCE);
    }
}

} // namespace blobber::render
