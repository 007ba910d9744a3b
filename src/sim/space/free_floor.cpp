#include "sim/space/free_floor.h"

#include "sim/monster/crowd.h"
#include "sim/space/movement.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr int RINGS = 24;
constexpr float RING_SPACING = 0.5F;
constexpr int PLACES_A_RING = 8;
constexpr float SLOPE = 0.3F;

std::optional<Body> stood_at(const Space& space, Body body, Vec3 feet) {
    body.position = feet;
    body.grounded = true;
    body.vertical_speed = 0;
    const Room room = room_for(space, body);
    if (!room.fits(body)) {
        return std::nullopt;
    }
    body.position.y = room.floor;
    return body;
}

} // namespace

std::optional<Vec3> floor_near(const Layout& layout, Vec2 point, float y) {
    std::optional<Vec3> nearest;
    for (const Span& span : layout.spans_in(layout.cell_at(point))) {
        const float floor = layout.floor_at(span, point);
        if (!nearest || std::abs(floor - y) < std::abs(nearest->y - y)) {
            nearest = at_height(point, floor);
        }
    }
    return nearest;
}

std::optional<Body> free_floor(const Space& space, const Body& body,
                               std::span<const Monster> monsters, const Body* party) {
    const auto is_free = [&](const std::optional<Body>& stood) {
        return stood && (party == nullptr || !overlap(*stood, *party)) &&
               std::ranges::none_of(monsters, [&](const Monster& other) {
                   return other.actor.health > 0 && overlap(*stood, other.body);
               });
    };
    // Its own height comes first, so that it can stand on a slab or a lift.
    if (const std::optional<Body> stood = stood_at(space, body, body.position); is_free(stood)) {
        return stood;
    }
    const Vec3 origin = raised(body.position, 1.0F);
    const bool in_the_open = space.layout().span_at(origin) != nullptr;
    const float under = room_for(space, body).floor;
    const float level = under > -SKY ? under : body.position.y;
    // Ground that is about as high comes before a nearer pit or ledge.
    std::optional<Body> off_level;
    for (int ring = 0; ring <= RINGS; ++ring) {
        const int places = std::max(1, ring * PLACES_A_RING);
        const float radius = RING_SPACING * static_cast<float>(ring);
        for (int place = 0; place < places; ++place) {
            const Vec2 offset =
                heading(360.0F * static_cast<float>(place) / static_cast<float>(places)) * radius;
            const auto feet = floor_near(space.layout(), flat(origin) + offset, body.position.y);
            if (!feet || (in_the_open && space.layout().first_rock(origin, raised(*feet, 1.0F)))) {
                continue;
            }
            const std::optional<Body> stood = stood_at(space, body, *feet);
            if (is_free(stood) &&
                std::abs(stood->position.y - level) <= 2 * STEP_HEIGHT + radius * SLOPE) {
                return stood;
            }
            off_level = !off_level && is_free(stood) ? stood : off_level;
        }
    }
    return off_level;
}

} // namespace blobber
