#include "app/soak/checks/bodies.h"

#include "sim/space/movement.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

/// In metres, for rounding.
constexpr float SLACK = 0.005F;

/// Empty if it is in the open.
std::string_view plight_of(const Space& space, const Body& body) {
    const Layout& layout = space.layout();
    const Vec2 point = flat(body.position);
    const Vec2 extent = layout.corner(layout.size);
    // Put so that what is not a number is outside too.
    const bool inside = point.x >= 0 && point.y >= 0 && point.x < extent.x && point.y < extent.y &&
                        std::abs(body.position.y) < SKY;
    if (!inside) {
        return "outside the level";
    }
    const std::span<const Span> spans = layout.spans_in(layout.cell_at(point));
    if (spans.empty()) {
        return "in a wall";
    }
    const Room room = room_for(space, body);
    if (body.position.y + SLACK < std::max(room.floor, layout.floor_at(spans.front(), point))) {
        return "under the floor";
    }
    if (room.depth > SLACK) {
        return "in a wall";
    }
    return body.position.y + body.height > room.ceiling + SLACK ? "in the ceiling" : "";
}

tl::unexpected<std::string> misplaced(std::string_view who, std::string_view plight, Vec3 place) {
    return failure(
        fmt::format("{} is {}, at {:.3f}, {:.3f}, {:.3f}", who, plight, place.x, place.y, place.z));
}

template <class Creature>
Result<> check_each(const Space& space, std::string_view kind, const std::vector<Creature>& all) {
    for (const Creature& each : all) {
        if (const std::string_view plight = plight_of(space, each.body); !plight.empty()) {
            return misplaced(fmt::format("{} {} ({})", kind, each.id.number, each.type.text),
                             plight, each.body.position);
        }
    }
    return {};
}

} // namespace

Result<> check_party_body(const World& world, const Content& content) {
    const Body& body = world.party.body;
    const std::string_view plight = plight_of({world, content}, body);
    return plight.empty() ? Result<>{} : misplaced("the party", plight, body.position);
}

Result<> check_bodies(const World& world, const Content& content) {
    const Space space{world, content};
    return check_party_body(world, content)
        .and_then([&] { return check_each(space, "monster", world.here().monsters); })
        .and_then([&] { return check_each(space, "servant", world.here().servants); });
}

} // namespace blobber::soak
