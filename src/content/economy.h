// Definitions of how items are come by: loot, recipes, and what shops sell and charge.
#pragma once

#include "content/effect.h"

#include <map>

namespace blobber {

/// One throw of a loot table. It picks by weight among its items and tables together.
struct LootRoll {
    int chance = 100;
    std::map<ItemId, int> items;
    std::map<LootId, int> tables;
    /// How many of the item, or how many times the table is rolled.
    Roll count{.bonus = 1};
    /// The chance that gear has an enchantment, and again that it has a second.
    int enchanted{};
    Roll grade{.bonus = 1};
};

struct Loot {
    std::vector<LootRoll> rolls;
};

struct Recipe {
    ItemId makes;
    int count = 1;
    std::map<ItemId, int> needs;
    /// Some member who is up must have this rank.
    SkillId skill;
    int rank{};
};

/// A service, bought for one member.
struct Cost {
    std::string name;
    std::string description;
    IconId icon;
    int gold{};
    Effects effects;
};

struct Stock {
    std::string name;
    std::string greeting;
    std::map<ItemId, int> items;
    /// Rolled once, for more.
    LootId loot;
    std::vector<CostId> services;
    /// Of an item's value, in percent.
    int sells_at = 100;
    int buys_at = 30;
};

void describe(Fields& fields, LootRoll& roll);
void describe(Fields& fields, Loot& loot);
void describe(Fields& fields, Recipe& recipe);
void describe(Fields& fields, Cost& cost);
void describe(Fields& fields, Stock& stock);

} // namespace blobber
