// A card for each member: portrait, name, health, mana, recovery and afflictions.
#pragma once

#include "sim/event.h"
#include "ui/hud/faces.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

class PartyCards {
public:
    void hear(const Event& event);
    void advance(const Party& party, float seconds);
    void show(const HudFrame& frame) const;

private:
    /// What a card remembers that the World does not.
    struct Memory {
        /// From 1 down to 0.
        float flash{};
        Tint flash_tint;
        /// Seconds left of a wince, and of the look that goes with an attack.
        float wince{};
        float fierce{};
        /// The part of full health that the gauge showed a moment ago.
        float health_was{};
        /// The debt at the start of the present recovery.
        std::int64_t full_debt{};
    };

    [[nodiscard]] Expression expression(const HudFrame& frame, Slot slot) const;
    /// Empty if the portrait lacks it.
    [[nodiscard]] std::string picture_for(const HudFrame& frame, const PortraitId& portrait,
                                          Expression expression) const;
    void show_portrait(const HudFrame& frame, Rect rect, Slot slot, bool lit) const;
    void show_gauges(const HudFrame& frame, Rect room, Slot slot) const;

    std::map<Slot, Memory> memories_;
    /// Wall time, for the blinks.
    double seconds_{};
    /// Kept so that the mods' folders are searched once for a portrait, not once a frame.
    mutable std::map<PortraitId, Repertoire> repertoires_;
};

} // namespace blobber::ui
