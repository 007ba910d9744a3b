// Parallel projections along a light.
#include "render/light/shadow_boxes.h"

#include "render/numbers.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace blobber::render {
namespace {

/// In radii: how far ahead of the eye a cascade's middle is.
constexpr float CASCADE_LEAD = 0.6F;
/// In texels: the spacing of the points that the grid is pinned to. The sun turns it about the
/// nearest, so that it slides no faster than the shadows do.
constexpr float PIN_SPACING = 2048.0F;
/// In metres: how far a creature's shadow reaches beyond it.
constexpr float FIGURE_REACH = 3.0F;
/// Lamps are taken to be higher than they are, which keeps a shadow by its caster's feet.
constexpr float LAMP_LIFT = 0.55F;
constexpr float DARKEST_FIGURE = 0.85F;
/// Lamps this bright cast half as dark a shadow as the brightest.
constexpr float DIM_LAMPS = 0.07F;

glm::mat4 seen_along(Vec3 to_light, Vec3 middle) {
    const Vec3 side = beside(to_light);
    const glm::mat3 turn = glm::transpose(glm::mat3{side, glm::cross(to_light, side), to_light});
    return glm::translate(glm::mat4{turn}, -middle);
}

} // namespace

bool ShadowBox::shaded_by(const Bounds& bounds) const {
    const Vec3 middle = carry(to_clip, (bounds.low + bounds.high) / 2.0F);
    const Vec3 half = (bounds.high - bounds.low) / 2.0F;
    Vec3 reach{1.0F};
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(Vec3{to_clip[axis]}) * half[axis];
    }
    return std::abs(middle.x) <= reach.x && std::abs(middle.y) <= reach.y && middle.z <= reach.z;
}

glm::mat4 ShadowBox::to_map() const {
    return glm::scale(glm::translate(glm::mat4{1.0F}, Vec3{0.5F}), Vec3{0.5F}) * to_clip;
}

ShadowBox cascade_for(const View& view, Vec3 to_light, float radius) {
    const float texel = 2 * radius / CASCADE_TEXELS;
    const float spacing = texel * PIN_SPACING;
    const glm::mat4 along = seen_along(to_light, glm::round(view.eye / spacing) * spacing);
    const Vec3 wanted = carry(along, view.eye + view.aim.direction() * radius * CASCADE_LEAD);
    const Vec3 middle = glm::round(wanted / texel) * texel;
    return {glm::ortho(middle.x - radius, middle.x + radius, middle.y - radius, middle.y + radius,
                       -middle.z - radius, -middle.z + radius) *
            along};
}

FigureShadow figure_shadow(const Probe& light, Vec3 middle, float radius) {
    Vec3 toward{};
    float total = DIM_LAMPS;
    for (int axis = 0; axis < 3; ++axis) {
        const float ahead = brightness(light.faces.at(axis));
        const float behind = brightness(light.faces.at(axis + 3));
        toward[axis] = ahead - behind;
        total += std::max(ahead, behind) * 0.6F;
    }
    const float strength = glm::length(toward);
    toward.y = std::max(toward.y, 0.0F) + strength * LAMP_LIFT + 1e-4F;
    const Vec3 to_light = glm::normalize(toward);
    return {{glm::ortho(-radius, radius, -radius, radius, -radius, radius + FIGURE_REACH) *
             seen_along(to_light, middle)},
            to_light,
            DARKEST_FIGURE * saturate(strength / total)};
}

} // namespace blobber::render
