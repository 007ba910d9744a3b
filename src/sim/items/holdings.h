// Every place in a World where a stack can be.
#pragma once

#include "sim/world.h"

#include <algorithm>

namespace blobber {

/// The pack, and what is worn.
template <class Action>
void for_each_stack(const Party& party, Action action) {
    std::ranges::for_each(party.pack, action);
    for (const Member& member : party.members) {
        for (const std::optional<Stack>& worn : member.gear.worn) {
            if (worn) {
                action(*worn);
            }
        }
    }
}

/// Bodies, piles, chests and shops.
template <class Action>
void for_each_stack(const LevelState& level, Action action) {
    for (const Corpse& corpse : level.corpses) {
        std::ranges::for_each(corpse.items, action);
    }
    for (const Pile& pile : level.piles) {
        std::ranges::for_each(pile.items, action);
    }
    for (const auto& [name, fixture] : level.fixtures) {
        std::ranges::for_each(fixture.items, action);
    }
}

} // namespace blobber
