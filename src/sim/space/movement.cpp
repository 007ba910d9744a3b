#include "sim/space/movement.h"

namespace blobber {
namespace {

/// Absorbs rounding, so that a body resting against something does not count as inside it.
constexpr float SKIN = 0.001F;
constexpr int PUSHES = 4;

/// The floor's highest point under the body's circle.
float floor_under(const Layout& layout, const Span& span, const Body& body) {
    const auto& corners = span.floor;
    if (corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3]) {
        return corners[0];
    }
    const Vec2 uphill{corners[1] + corners[3] - corners[0] - corners[2],
                      corners[2] + corners[3] - corners[0] - corners[1]};
    const float rim =
        layout.floor_at(span, flat(body.position) + direction_of(uphill) * body.radius);
    // In a twisted cell, what is uphill on the whole can be downhill from here.
    const bool twisted = corners[0] + corners[3] != corners[1] + corners[2];
    return twisted ? std::max(rim, layout.floor_at(span, flat(body.position))) : rim;
}

void block(Room& room, const Body& body, Vec2 nearest, float depth) {
    if (depth > room.depth) {
        room.depth = depth;
        room.way_out = direction_of(flat(body.position) - nearest);
    }
}

void meet_rock(Room& room, const Layout& layout, const Body& body, Cell cell, Vec2 nearest) {
    const Span* holder = nullptr;
    float floor = 0;
    for (const Span& span : layout.spans_in(cell)) {
        if (const float height = floor_under(layout, span, body);
            height <= body.position.y + STEP_HEIGHT) {
            holder = &span;
            floor = height;
        }
    }
    if (holder == nullptr ||
        holder->ceiling + SKIN < std::max(floor, body.position.y) + body.height) {
        block(room, body, nearest, body.radius - glm::distance(flat(body.position), nearest));
        return;
    }
    room.floor = std::max(room.floor, floor);
    room.lowest_floor = std::min(room.lowest_floor, floor);
    room.ceiling = std::min(room.ceiling, holder->ceiling);
}

void meet_solid(Room& room, const Body& body, const Solid& solid) {
    const Vec2 centre = flat(body.position);
    const float depth = body.radius - solid.distance(centre);
    if (depth <= 0) {
        return;
    }
    if (solid.top <= body.position.y + STEP_HEIGHT) {
        room.floor = std::max(room.floor, solid.top);
    } else if (solid.bottom + SKIN >= body.position.y + body.height) {
        room.ceiling = std::min(room.ceiling, solid.bottom);
    } else {
        block(room, body, solid.nearest_core(centre), depth);
    }
}

std::optional<Body> pushed_clear(const Space& space, const Body& body, Vec2 step,
                                 std::span<const Solid> others) {
    Body moved = body;
    moved.position += at_height(step, 0);
    Room room = room_for(space, moved, others);
    for (int push = 0; push < PUSHES && room.depth > 0; ++push) {
        moved.position += at_height(room.way_out * (room.depth + SKIN), 0);
        room = room_for(space, moved, others);
    }
    const bool flung = glm::distance(moved.position, body.position) > glm::length(step) + 4 * SKIN;
    if (flung || !room.fits(moved)) {
        return std::nullopt;
    }
    moved.grounded = body.grounded && room.floor >= body.position.y - STEP_HEIGHT;
    if (moved.grounded || room.floor > body.position.y) {
        moved.position.y = room.floor;
        // From higher up, a new ledge may be within a stride and leave no headroom.
        if (room.floor > body.position.y && !room_for(space, moved).fits(moved)) {
            return std::nullopt;
        }
    }
    return moved;
}

} // namespace

bool Room::fits(const Body& body) const {
    return depth <= 0 && ceiling + SKIN >= floor + body.height;
}

Room room_for(const Space& space, const Body& body, std::span<const Solid> others) {
    const Layout& layout = space.layout();
    const Vec2 centre = flat(body.position);
    const Cell low = layout.cell_at(centre - body.radius);
    const Cell high = layout.cell_at(centre + body.radius);
    Room room;
    for (Cell cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            const Vec2 nearest = glm::clamp(centre, layout.corner(cell), layout.corner(cell + 1));
            if (glm::distance(centre, nearest) >= body.radius) {
                continue;
            }
            meet_rock(room, layout, body, cell, nearest);
            for (const int obstacle : layout.obstacles_in(cell)) {
                if (const std::optional<Solid> solid = space.solid(obstacle)) {
                    meet_solid(room, body, *solid);
                }
            }
        }
    }
    for (const Solid& other : others) {
        block(room, body, other.centre, body.radius - other.distance(centre));
    }
    return room;
}

std::optional<Body> slide(const Space& space, const Body& body, Vec2 step,
                          std::span<const Solid> others) {
    for (const Vec2 attempt : {step, Vec2{step.x, 0}, Vec2{0, step.y}}) {
        if (attempt == Vec2{}) {
            continue;
        }
        if (std::optional<Body> moved = pushed_clear(space, body, attempt, others)) {
            return moved;
        }
    }
    return std::nullopt;
}

std::optional<float> fall(const Space& space, Body& body, float gravity) {
    const Room room = room_for(space, body);
    float& feet = body.position.y;
    if (room.floor <= -SKY) {
        // Only an edited level can leave a body wholly inside rock; it must not sink for ever.
        body.grounded = true;
        return std::nullopt;
    }
    if (body.grounded && room.floor >= feet - STEP_HEIGHT) {
        feet = room.floor;
        return std::nullopt;
    }
    body.grounded = false;
    const float speed_before = body.vertical_speed;
    body.vertical_speed -= gravity * TICK_SECONDS;
    feet += (speed_before + body.vertical_speed) / 2 * TICK_SECONDS;
    if (feet + body.height > room.ceiling) {
        feet = room.ceiling - body.height;
        body.vertical_speed = std::min(body.vertical_speed, 0.0F);
    }
    feet = std::max(feet, room.floor);
    if (feet > room.floor || body.vertical_speed > 0) {
        return std::nullopt;
    }
    body.grounded = true;
    const float impact = std::exchange(body.vertical_speed, 0.0F);
    return impact * impact / (2 * gravity);
}

} // namespace blobber
