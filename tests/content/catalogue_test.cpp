// The shipped items, loot and recipes, taken together.
#include "support/fixtures.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace blobber {
namespace {

/// The items that some level's chests, shops, monsters and triggers can give.
class Finds {
public:
    explicit Finds(const Content& content) : content_{content} {
        for (const auto& [id, level] : content.levels) {
            for (const auto& [name, fixture] : level.fixtures) {
                add(fixture);
            }
            for (const auto& [name, monster] : level.monsters) {
                add(content.monsters.at(monster.type).loot);
                add(monster.on_death);
            }
            for (const auto& [name, trigger] : level.triggers) {
                add(trigger.effects);
            }
        }
        for (const auto& [id, descent] : content.descents) {
            for (const ThemeId& theme : descent.themes) {
                const DungeonKit& kit = content.kits.at(content.themes.at(theme).kit);
                items_.insert(kit.keys.begin(), kit.keys.end());
                items_.insert(kit.guardians_key);
            }
        }
    }

    [[nodiscard]] bool include(const ItemId& item) const { return items_.contains(item); }

private:
    void add(const std::map<ItemId, int>& items) {
        for (const auto& [item, count] : items) {
            items_.insert(item);
        }
    }

    void add(const LootId& table) {
        if (table.empty() || !tables_.insert(table).second) {
            return;
        }
        for (const LootRoll& roll : content_.loot.at(table).rolls) {
            add(roll.items);
            for (const auto& [next, weight] : roll.tables) {
                add(next);
            }
        }
    }

    void add(const Fixture& fixture) {
        add(fixture.holds);
        add(fixture.loot);
        if (!fixture.stock.empty()) {
            add(content_.stocks.at(fixture.stock).items);
            add(content_.stocks.at(fixture.stock).loot);
        }
        add(fixture.effects);
    }

    void add(const Effects& effects) {
        for (const Effect& each : effects) {
            if (const auto* give = std::get_if<effect::Give>(&each)) {
                items_.insert(give->item);
            }
        }
    }

    const Content& content_;
    std::set<ItemId> items_;
    std::set<LootId> tables_;
};

/// The value of the least that has to be bought to have one, by crafting or by buying it outright.
double least_outlay(const Content& content, const ItemId& item) {
    double least = content.items.at(item).value;
    for (const auto& [id, recipe] : content.recipes) {
        if (recipe.makes == item) {
            double total = 0;
            for (const auto& [part, count] : recipe.needs) {
                total += count * least_outlay(content, part);
            }
            least = std::min(least, total / recipe.count);
        }
    }
    return least;
}

TEST(Catalogue, EveryItemCanBeComeBy) {
    const Content& content = test::content();
    const Finds finds{content};
    for (const auto& [id, item] : content.items) {
        EXPECT_EQ(finds.include(id), id != content.rules.fists) << id.text;
    }
}

TEST(Catalogue, EverySpellOfASchoolHasOneBook) {
    std::map<SpellId, int> books;
    for (const auto& [id, item] : test::content().items) {
        books[item.spell] += item.kind == ItemKind::Book ? 1 : 0;
    }
    for (const auto& [id, spell] : test::content().spells) {
        EXPECT_EQ(books[id], spell.school.empty() ? 0 : 1) << id.text;
    }
}

TEST(Catalogue, OnlyBooksAndScrollsShareAPicture) {
    std::set<IconId> taken;
    for (const auto& [id, item] : test::content().items) {
        EXPECT_TRUE(taken.insert(item.icon).second || !item.spell.empty()) << id.text;
    }
}

TEST(Catalogue, EveryItemIsDescribedWithoutFiguresThatCouldGoStale) {
    for (const auto& [id, item] : test::content().items) {
        EXPECT_FALSE(item.description.empty()) << id.text;
        EXPECT_EQ(item.description.find_first_of("0123456789%"), std::string::npos) << id.text;
    }
}

TEST(Catalogue, BuyingCraftingAndSellingMakesNoGold) {
    // In percent: more than the Trade skill and gear can come to.
    constexpr double HAGGLING = 150;
    const Content& content = test::content();
    double cheapest = 1000;
    double most_offered = 0;
    for (const auto& [id, stock] : content.stocks) {
        cheapest = std::min(cheapest, stock.sells_at / HAGGLING);
        most_offered = std::max(most_offered, stock.buys_at / 100.0 * HAGGLING / 100);
    }
    for (const auto& [id, recipe] : content.recipes) {
        EXPECT_LE(content.items.at(recipe.makes).value * most_offered,
                  least_outlay(content, recipe.makes) * cheapest)
            << id.text;
    }
}

} // namespace
} // namespace blobber
