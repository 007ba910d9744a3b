#include "sim/monster/flight.h"

#include "sim/space/movement.h"

namespace blobber {
namespace {

/// In metres a second.
constexpr float CLIMB_SPEED = 3.5F;
/// It minds the floor and the ceiling this far beyond its skin.
constexpr float FORESIGHT = 0.9F;

/// The lowest span on its way that is not wholly under it.
const Span* span_ahead(const Agent& agent, Vec2 point) {
    const Layout& layout = agent.layout();
    for (const Span& span : layout.spans_in(layout.cell_at(point))) {
        if (span.ceiling > agent.self.body.position.y + STEP_HEIGHT) {
            return &span;
        }
    }
    return nullptr;
}

/// It stays level with the party, or with its home, and so does not dip into every pit.
float wanted_height(const Agent& agent, const Room& room) {
    const Monster& self = agent.self;
    float floor = std::max(room.floor, self.hunting() ? self.last_seen.y : self.post.y);
    float ceiling = room.ceiling;
    if (self.goal) {
        const Vec2 point = agent.place() + direction_of(*self.goal - agent.place()) *
                                               (self.body.radius + FORESIGHT);
        if (const Span* span = span_ahead(agent, point)) {
            floor = std::max(floor, agent.layout().floor_at(*span, point));
            ceiling = std::min(ceiling, span->ceiling);
        }
    }
    return std::min(floor + agent.type.habits.hover, ceiling - self.body.height);
}

} // namespace

void keep_aloft(const Agent& agent) {
    Body& body = agent.self.body;
    body.grounded = false;
    const Room room = room_for(agent.scene.space, body);
    if (room.floor <= -SKY) {
        return;
    }
    const float wanted =
        agent.self.actor.up() ? std::max(wanted_height(agent, room), room.floor) : room.floor;
    constexpr float MOST = CLIMB_SPEED * TICK_SECONDS;
    Body moved = body;
    moved.position.y = std::clamp(wanted, body.position.y - MOST, body.position.y + MOST);
    if (moved != body && room_for(agent.scene.space, moved).fits(moved) &&
        !overlap(moved, agent.party()) && agent.crowd.in_the_way(moved, agent.self.id) == nullptr) {
        body = moved;
    }
}

} // namespace blobber
