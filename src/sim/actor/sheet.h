// Adds up an actor's traits from class, attributes, skills, gear and afflictions.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// What the traits are wanted for. With neither, whatever belongs to one weapon or school is left
/// out.
struct Occasion {
    std::optional<GearPlace> hand;
    SchoolId school;
};

/// Its `attributes` are whole values, whose worth is already in the rest.
[[nodiscard]] Traits traits_of(const Content& content, const Member& member,
                               const Occasion& occasion = {});
[[nodiscard]] Traits traits_of(const Content& content, const Monster& monster);
/// As a strike finds them: a member's resistances are cut down to the rules' most.
[[nodiscard]] Traits traits_of(const World& world, const Content& content, ActorId actor);
/// An item's own, with its enchantments'.
[[nodiscard]] Traits traits_of(const Content& content, const Stack& stack);

/// Works out a member's stats, speed, and full health and mana, and cuts health and mana down to
/// those. Call it after any change to what they follow from.
void refresh(const Content& content, Member& member);

/// The best among conscious members, and at least zero.
[[nodiscard]] int party_stat(const Party& party, int Stats::*stat);
/// Whose that is.
[[nodiscard]] ActorId best_at(const Party& party, int Stats::*stat);

[[nodiscard]] int rank_in(const Member& member, const SkillId& skill);

/// Their class's, their promotion's, their skills', and last Guard.
[[nodiscard]] std::vector<SpellId> abilities_of(const Content& content, const Member& member);
/// As a spell or as an ability.
[[nodiscard]] bool knows(const Content& content, const Member& member, const SpellId& spell);

/// "Knight", or after promotion "Paladin".
[[nodiscard]] const std::string& title_of(const Content& content, const Member& member);

} // namespace blobber
