// Finds the bot's way to the nearest of some places, by the level's own links.
#pragma once

#include "content/content.h"
#include "sim/space/distance_field.h"
#include "sim/world.h"

namespace blobber {

/// The next stretch of a way.
struct Leg {
    Vec2 toward{};
    /// A door across it that is not yet bound open.
    std::optional<FixtureId> shut_door;
};

class Navigator {
public:
    /// `goals` are indexes of spans. The way goes through doors that the party could open, shuns
    /// traps, and takes no harmful fall.
    void plan(const World& world, const Content& content, std::span<const int> goals);

    /// Nothing if no goal can be reached from where the party stands.
    [[nodiscard]] std::optional<Leg> leg(const World& world, const Content& content) const;

private:
    DistanceField field_;
};

} // namespace blobber
