// Which places a strike gets to, asked as the rules will ask it.
#pragma once

#include "sim/monster/danger.h"
#include "sim/space/space.h"

namespace blobber::render {

class Shelter {
public:
    Shelter(const Danger& danger, Vec3 source, const Space& space);

    /// Metres inside the Danger's shape, or below zero outside it. A lane ends at the first wall.
    [[nodiscard]] float inside(Vec2 place) const;
    /// From 0 where the strike begins, to 1 at its far edge.
    [[nodiscard]] float along(Vec2 place) const;
    /// Whether nothing is between the strike and a party that stands there.
    [[nodiscard]] bool exposed(Vec2 place) const;
    /// The span of a cell that the strike passes over; null in rock.
    [[nodiscard]] const Span* span_in(Cell cell) const;

private:
    [[nodiscard]] Vec3 source_for(Vec2 place) const;

    Danger danger_;
    const Space& space_;
    /// One, or for a lane one at each pace along it.
    std::vector<Vec3> sources_;
};

} // namespace blobber::render
