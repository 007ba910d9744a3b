// The checks of items, and of the ways to come by them.
#include "content/checks.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// Gear never stacks, so each piece is a row in some list.
constexpr int MOST_PIECES = 99;
/// Of throws and pieces of gear together, from one roll of a table.
constexpr double LARGEST_LOOT = 1000;
/// That one table leads to, with itself.
constexpr std::size_t MOST_LOOT_TABLES = 1000;
constexpr int HIGHEST_GRADE = 10;

double highest(const Roll& roll) {
    return (static_cast<double>(roll.count) * roll.sides) + roll.bonus;
}

/// Walks the tables that one table leads to, each once.
class LootSurvey {
public:
    LootSurvey(const Content& content, const Loot& root) : content_{content}, root_{root} {}

    /// The most throws and pieces of gear that it can come to.
    double size_of(const Loot& loot) {
        if (too_many()) {
            return 0;
        }
        // A table that is still being measured counts as nothing, so a loop ends.
        if (const auto [known, added] = sizes_.try_emplace(&loot, 0); !added) {
            loops_ = loops_ || &loot == &root_;
            return known->second;
        }
        double size = 0;
        for (const LootRoll& roll : loot.rolls) {
            double largest = 0;
            for (const auto& [item, weight] : roll.items) {
                largest = std::max(largest, content_.items.at(item).gear() ? 1.0 : 0.0);
            }
            for (const auto& [table, weight] : roll.tables) {
                largest = std::max({largest, 1.0, size_of(content_.loot.at(table))});
            }
            size += 1 + (largest * std::max(highest(roll.count), 0.0));
        }
        return sizes_[&loot] = std::min(size, LARGEST_LOOT + 1);
    }

    [[nodiscard]] bool loops() const { return loops_; }
    [[nodiscard]] bool too_many() const { return sizes_.size() > MOST_LOOT_TABLES; }

private:
    const Content& content_;
    const Loot& root_;
    std::map<const Loot*, double> sizes_;
    bool loops_ = false;
};

} // namespace

void check_holdings(const Content& content, const std::map<ItemId, int>& items,
                    const std::string& path, Flaws& flaws) {
    for (const auto& [id, count] : items) {
        const Item& item = content.items.at(id);
        if (item.artefact && count > 1) {
            flaws.push_back({path + "/" + id.text, "there is only one of an artefact"});
        } else if (item.gear() && count > MOST_PIECES) {
            flaws.push_back({path + "/" + id.text,
                             fmt::format("gear does not stack, so {} is the most", MOST_PIECES)});
        }
    }
}

Flaws flaws_of(const Item& item, const Content& content) {
    Flaws flaws;
    if (item.kind == ItemKind::Book && content.spells.at(item.spell).school.empty()) {
        flaws.push_back({"spell", fmt::format("\"{}\" has no school, so no book can teach it",
                                              item.spell.text)});
    }
    if (item.kind == ItemKind::Scroll && content.spells.at(item.spell).weapon) {
        flaws.push_back({"spell", fmt::format("\"{}\" uses a weapon, so no scroll can cast it",
                                              item.spell.text)});
    }
    if (item.kind == ItemKind::Gold && &item != &content.items.at(content.rules.gold)) {
        flaws.push_back({"kind", fmt::format("only \"{}\" is money; try \"treasure\"",
                                             content.rules.gold.text)});
    }
    if (item.kind != ItemKind::Weapon && item.kind != ItemKind::Bow && item.grip != Grip::One) {
        flaws.push_back({"grip", "only a weapon has a \"grip\""});
    }
    if (!item.gear() && !item.skill.empty()) {
        flaws.push_back({"skill", "only what is worn or held has a \"skill\""});
    }
    return flaws;
}

Flaws flaws_of(const Enchantment& enchantment, const Content& /*content*/) {
    const auto is_gear = [](ItemKind kind) { return Item{.kind = kind}.gear(); };
    if (enchantment.kinds.empty() || !std::ranges::all_of(enchantment.kinds, is_gear)) {
        return {{"kinds", "expected one or more kinds of what is worn or held"}};
    }
    return {};
}

Flaws flaws_of(const Loot& loot, const Content& content) {
    Flaws flaws;
    LootSurvey survey{content, loot};
    const double size = survey.size_of(loot);
    if (survey.loops()) {
        flaws.push_back({"rolls", "this table leads back to itself"});
    } else if (survey.too_many()) {
        flaws.push_back(
            {"rolls", fmt::format("this table leads to more than {} tables", MOST_LOOT_TABLES)});
    } else if (size > LARGEST_LOOT) {
        flaws.push_back({"rolls", fmt::format("one roll of this table can come to more than {} "
                                              "throws and pieces of gear",
                                              LARGEST_LOOT)});
    }
    for (std::size_t index = 0; index < loot.rolls.size(); ++index) {
        const LootRoll& roll = loot.rolls[index];
        if (highest(roll.count) < 1) {
            flaws.push_back({fmt::format("rolls/{}/count", index), "this never comes to 1"});
        }
        if (roll.grade.count + roll.grade.bonus < 1 || highest(roll.grade) > HIGHEST_GRADE) {
            flaws.push_back({fmt::format("rolls/{}/grade", index),
                             fmt::format("a grade is from 1 to {}", HIGHEST_GRADE)});
        }
    }
    return flaws;
}

Flaws flaws_of(const Recipe& recipe, const Content& content) {
    Flaws flaws;
    if (content.items.at(recipe.makes).artefact) {
        flaws.push_back({"makes", "an artefact cannot be made"});
    }
    for (const auto& [item, count] : recipe.needs) {
        if (item == recipe.makes) {
            flaws.push_back({"needs/" + item.text, "a recipe cannot use up what it makes"});
        } else if (content.items.at(item).kind == ItemKind::Keycard) {
            flaws.push_back({"needs/" + item.text, "a recipe cannot use up a keycard"});
        }
    }
    return flaws;
}

Flaws flaws_of(const Stock& stock, const Content& content) {
    Flaws flaws;
    check_holdings(content, stock.items, "items", flaws);
    if (stock.items.contains(content.rules.gold)) {
        flaws.push_back({"items/" + content.rules.gold.text, "a shop cannot sell money"});
    }
    if (stock.buys_at > stock.sells_at) {
        flaws.push_back({"buys_at", "\"buys_at\" is above \"sells_at\""});
    }
    return flaws;
}

} // namespace blobber
