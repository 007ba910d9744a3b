// Which level the bot makes for, once it has done what it can in this one.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

class Itinerary {
public:
    /// The ways out of the present level that are worth taking, the best first. Asking says that
    /// nothing is left to do here until the story moves.
    [[nodiscard]] std::vector<PlaceId> ways_on(const World& world, const Content& content);

    /// No way to that exit could be found, so the levels behind it can wait too.
    void give_up(const World& world, const Content& content, const PlaceId& way);

private:
    /// How far the story had got when each level was last found to have nothing more.
    std::map<LevelId, int> spent_;
};

} // namespace blobber
