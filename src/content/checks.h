// What must be true of definitions taken together, once every id in them is known to exist.
#pragma once

#include "content/content.h"
#include "content/flaw.h"

namespace blobber {

// In checks.cpp.

[[nodiscard]] Flaws flaws_of(const Rules& rules, const Content& content);
[[nodiscard]] Flaws flaws_of(const MonsterType& monster, const Content& content);
/// The level's layout must have been built.
[[nodiscard]] Flaws flaws_of(const Level& level, const Content& content);

// In hero_checks.cpp.

[[nodiscard]] Flaws flaws_of(const Hero& hero, const Content& content);
[[nodiscard]] Flaws flaws_of(const Class& calling, const Content& content);
[[nodiscard]] Flaws flaws_of(const Skill& skill, const Content& content);
[[nodiscard]] Flaws flaws_of(const School& school, const Content& content);
[[nodiscard]] Flaws flaws_of(const Spell& spell, const Content& content);

/// For what a hero has by class, skill or rule, and not from a book.
void check_ability(const Content& content, const SpellId& id, const std::string& path,
                   Flaws& flaws);

// In item_checks.cpp.

[[nodiscard]] Flaws flaws_of(const Item& item, const Content& content);
[[nodiscard]] Flaws flaws_of(const Enchantment& enchantment, const Content& content);
/// It must be one of the content's own tables.
[[nodiscard]] Flaws flaws_of(const Loot& loot, const Content& content);
[[nodiscard]] Flaws flaws_of(const Recipe& recipe, const Content& content);
[[nodiscard]] Flaws flaws_of(const Stock& stock, const Content& content);

/// For what a chest, a shop or the first pack is given.
void check_holdings(const Content& content, const std::map<ItemId, int>& items,
                    const std::string& path, Flaws& flaws);

} // namespace blobber
