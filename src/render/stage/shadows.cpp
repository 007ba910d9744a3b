// The light on a floor, and the soft shadow there of whatever stands, leaps or flies.
#include "render/open_space.h"
#include "render/stage/stage.h"
#include "sim/space/space.h"

namespace blobber::render {
namespace {

/// The part of its darkness that a shadow loses for each metre that its caster is off the floor.
constexpr float SHADOW_THINNING = 0.15F;
/// Feet this near to the floor stand on it, or on something that lies there.
constexpr float OFF_THE_FLOOR = 0.1F;

} // namespace

Vec3 floor_under(const Stage& stage, Vec3 point) {
    const Layout& layout = stage.level.layout;
    const Span* span = nearest_span(layout, point).span;
    if (span == nullptr) {
        return point;
    }
    const Vec3 floor = at_height(flat(point), layout.floor_at(*span, flat(point)));
    // A lift or a prop may be in between.
    const Vec3 above = raised(point, OFF_THE_FLOOR);
    const bool clear_above = point.y > floor.y + OFF_THE_FLOOR;
    const auto hit =
        clear_above ? Space{layout, stage.world.here()}.first_hit(above, floor) : std::nullopt;
    return hit ? glm::mix(above, floor, *hit) : floor;
}

Colour light_upon(const Stage& stage, Vec3 point, Vec3 normal) {
    constexpr Colour PARTY_LIGHT{0.1F, 0.09F, 0.08F};
    const Probe probe = stage.light_at(point);
    const Daylight& daylight = stage.daylight;
    Colour light = PARTY_LIGHT + probe.bounce +
                   glm::mix(stage.level.atmosphere.ambient, daylight.ambient, probe.outdoors) +
                   daylight.sky * probe.sky.x +
                   daylight.shine.colour * probe.sky.y *
                       std::max(glm::dot(normal, on_path(daylight.shine.angle)), 0.0F);
    for (int axis = 0; axis < 3; ++axis) {
        light +=
            probe.faces.at(normal[axis] < 0.0F ? axis + 3 : axis) * normal[axis] * normal[axis];
    }
    return light;
}

void add_shadow(Stage& stage, Vec3 feet, float radius, float darkness) {
    const Layout& layout = stage.level.layout;
    const Vec3 floor = floor_under(stage, feet);
    const Span* span = nearest_span(layout, floor).span;
    const auto slope = [&](Vec2 way) {
        const float climb = span == nullptr ? 0.0F
                                            : layout.floor_at(*span, flat(feet) + way * 0.05F) -
                                                  layout.floor_at(*span, flat(feet) - way * 0.05F);
        return at_height(way, climb * 10) * radius;
    };
    stage.sprites.stain(raised(floor, 0.04F), slope({1, 0}), slope({0, 1}), {},
                        darkness / (1.0F + SHADOW_THINNING * std::max(feet.y - floor.y, 0.0F)));
}

} // namespace blobber::render
