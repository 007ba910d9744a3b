// What an attack, spell or potion really does in one member's hands. The rules carry out exactly
// this, and tooltips show it.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

struct Prepared {
    Strike strike;
    Force force;
    /// At normal speed.
    Ticks recovery;
    int mana{};
    /// Of its force, in percent, what a blow also deals to a second foe.
    int cleave{};
};

/// The weapon in a hand or the bow's place: fists for an empty main hand, and null for a shield
/// or nothing elsewhere.
[[nodiscard]] const ItemId* weapon_in(const Content& content, const Member& member, GearPlace hand);

/// A weapon of the grip `both`, or `either` with the off hand empty.
[[nodiscard]] bool in_both_hands(const Content& content, const Member& member);

/// For anyone with these traits, a monster too.
[[nodiscard]] Prepared prepare_attack(const Strike& strike, Ticks recovery, const Traits& traits);
[[nodiscard]] Prepared prepare_spell(const Content& content, const Spell& spell,
                                     const Traits& traits);

/// There must be a `weapon_in` that hand.
[[nodiscard]] Prepared prepare_attack(const Content& content, const Member& member, GearPlace hand);

/// They need not know it. An ability that needs a bow, with none worn, is worked out for the main
/// hand.
[[nodiscard]] Prepared prepare_spell(const Content& content, const Member& member,
                                     const SpellId& spell);
[[nodiscard]] Prepared prepare_scroll(const Content& content, const Member& member,
                                      const ItemId& scroll);
[[nodiscard]] Prepared prepare_potion(const Content& content, const Party& party,
                                      const ItemId& potion);

/// A spell's strike with its school's look, colour and sound wherever it gives none.
[[nodiscard]] Strike styled_strike(const Content& content, const Spell& spell);

/// In percent. Without an accuracy it is 100.
[[nodiscard]] int chance_to_hit(const Strike& strike, const Traits& target);

} // namespace blobber
