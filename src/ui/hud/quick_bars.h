// The small icons above the belt: the caster's readied spells, and what the acting member can do.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Whether a member could use a spell or ability once they are ready, and if not, what is lacking.
struct Availability {
    Slot user{};
    SpellId spell;
    int mana{};
    bool affordable = true;
    Ticks cooling;

    Availability(const HudFrame& frame, Slot slot, const SpellId& id);
    [[nodiscard]] bool usable() const { return affordable && cooling == Ticks{}; }
};

/// Its icon, dimmed if it cannot be used, under a shade that sinks as its cooldown passes.
/// The freed pointer gets its tooltip.
void show_spell_icon(const HudFrame& frame, Rect rect, const Availability& availability, bool lit);

/// What Ability1, Ability2 or Guard would use. Nothing for any other action.
[[nodiscard]] std::optional<SpellId> ability_for(const Content& content, const Member& member,
                                                 Action action);

/// Whether there is more to learn of the monster in the sights.
[[nodiscard]] bool worth_studying(const HudFrame& frame);

/// Nothing for a caster who has only one.
void show_readied(const HudFrame& frame);

/// The two abilities, Guard, Study and the change of rank, with their keys.
void show_abilities(const HudFrame& frame);

} // namespace blobber::ui
