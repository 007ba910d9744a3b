// How a body fits, slides along walls, climbs and falls.
//
// A body stands on the highest floor under any part of its circle, so it never overlaps anything,
// and a fall can never carry it into a wall.
#pragma once

#include "sim/space/space.h"

namespace blobber {

/// The open space around a body.
struct Room {
    /// The highest floor under it or within a step above its feet, and the lowest floor under it.
    float floor = -SKY;
    float lowest_floor = SKY;
    float ceiling = SKY;
    /// How deep it is in the worst thing that blocks it, and the way out of that.
    float depth{};
    Vec2 way_out{};

    /// A gap too low blocks like a wall.
    [[nodiscard]] bool fits(const Body& body) const;
};

/// `others` are further solids that block but never carry.
[[nodiscard]] Room room_for(const Space& space, const Body& body,
                            std::span<const Solid> others = {});

/// The body moved by up to `step`, sliding along what it meets, up any ledge within a stride and,
/// if grounded, down one. Nothing if it cannot move. One that walks off an edge is left in the air.
[[nodiscard]] std::optional<Body> slide(const Space& space, const Body& body, Vec2 step,
                                        std::span<const Solid> others = {});

/// One tick of gravity. Gives the height fallen, in metres, on the tick that the body lands.
std::optional<float> fall(const Space& space, Body& body, float gravity);

} // namespace blobber
