// What the party's afflictions would do to it while it rests or waits.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

struct Peril {
    Slot member{};
    /// What the log would call it: "Poison".
    std::string cause;
    /// They would die, and not only fall unconscious.
    bool fatal = false;
};

/// Who would fall in that camp, in order. It plays the afflictions out on a copy of the World, by
/// the real rules and dice.
[[nodiscard]] std::vector<Peril> perils_of(const World& world, const Content& content,
                                           const Camp& camp);

} // namespace blobber
