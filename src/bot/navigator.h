// Finds the bot's way to the nearest of some places, by the level's own links.
#pragma once

#include "content/content.h"
#include "sim/space/distance_field.h"
#include "sim/world.h"

#include <set>

namespace blobber {

/// The next stretch of a way.
struct Leg {
    Vec2 toward{};
    /// A door across it that is not yet bound open.
    std::optional<FixtureId> shut_door;
    /// It goes up a ledge that takes a jump.
    bool jump = false;
    /// Of the whole way, in metres.
    float left{};
};

class Navigator {
public:
    /// `goals` are indexes of spans. The way goes through doors that the party could open, shuns
    /// traps, takes no harmful fall, and jumps up low ledges.
    void plan(const World& world, const Content& content, std::span<const int> goals);

    /// Nothing if no goal can be reached from where the party stands.
    [[nodiscard]] std::optional<Leg> leg(const World& world, const Content& content) const;

    /// The way that it planned has proved too narrow where the party stands, so it will go round.
    void note_snag(const World& world, const Content& content);

private:
    /// Spans of any level.
    std::set<const Span*> snags_;
    DistanceField field_;
};

} // namespace blobber
