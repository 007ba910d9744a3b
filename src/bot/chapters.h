// The figures of a bot's game, for each level in the order first reached.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber {

struct Chapter {
    LevelId level;
    /// As the party first came: experience earned by each, its health and gold.
    int experience{};
    int health{};
    int gold{};
    /// Over all its visits.
    Ticks spent;
    int harm{};
    int wipes{};
};

class Chronicle {
public:
    void watch(const World& world, const Content& content, const Events& events);
    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }

private:
    std::vector<Chapter> chapters_;
    int experience_{};
    Ticks last_;
};

} // namespace blobber
