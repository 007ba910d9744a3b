// Where members would come in the order of turns, after what they can do now.
#pragma once

#include "sim/actor/order.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

struct Landing {
    Slot member{};
    /// Of the weapon or the spell.
    IconId icon;
    /// "attacking", or the spell's name.
    std::string deed;
    Ticks ready_in;
    /// How many of the turns would come before it.
    std::size_t place{};
};

/// For the acting member's attack, and for the chosen spell if it can be cast now; soonest first.
[[nodiscard]] std::vector<Landing> landings(const HudFrame& frame, std::span<const Turn> turns);

} // namespace blobber::ui
