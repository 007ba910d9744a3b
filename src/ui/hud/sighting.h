// Asks the rules what the live camera is on, and what would come of acting on it.
#pragma once

#include "sim/combat/prepared.h"

namespace blobber::ui {

struct Sighting {
    const Monster* target{};
    /// One that is hunting the party, in sight or not.
    const Monster* boss{};
    /// What the use key would do, such as "Open the oak door".
    std::optional<std::string> use;
    /// Why that would fail, where the party can tell beforehand.
    std::string obstacle;
};

[[nodiscard]] Sighting sighting(const World& world, const Content& content, Aim aim);

/// What a member's attack would be, for this aim.
struct Prospect {
    ItemId weapon;
    Prepared attack;
    /// Null for a swing at the air.
    const Monster* target{};
    /// It is a blow, which the member's rank keeps from landing.
    bool too_far_back = false;
};

[[nodiscard]] Prospect prospect(const World& world, const Content& content, Slot slot, Aim aim);

} // namespace blobber::ui
