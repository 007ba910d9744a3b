// Which fixtures the party is beside, so that the bot need not weigh them all on every step.
#pragma once

#include "content/content.h"

namespace blobber {

class Vicinity {
public:
    Vicinity() = default;
    Vicinity(const Level& level, const Content& content);

    /// In the order of their names: at least all that are in reach from there.
    [[nodiscard]] std::vector<FixtureId> fixtures_near(Vec3 place) const;

private:
    struct Site {
        FixtureId fixture;
        /// On the plan: a circle outside which it cannot be in reach.
        Vec2 centre{};
        float radius{};
    };

    std::vector<Site> sites_;
};

} // namespace blobber
