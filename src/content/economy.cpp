#include "content/economy.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr Limits CHANCE{0, 100, Unit::Percent};
constexpr Limits WEIGHT{1, 10000};
constexpr Limits AMOUNT{1, 9999};

} // namespace

void describe(Fields& fields, LootRoll& roll) {
    fields.optional("chance", roll.chance, "How often it gives anything.", CHANCE);
    fields.optional("items", roll.items, "One item or table is picked, by these weights.", WEIGHT);
    fields.optional("tables", roll.tables, "Other loot tables, likewise.", WEIGHT);
    fields.optional("count", roll.count, "How many of the item, or rolls of the table.");
    fields.optional("enchanted", roll.enchanted,
                    "How often gear has an enchantment, and again a second. It holds for the "
                    "tables picked too, unless their own is higher.",
                    CHANCE);
    fields.optional("grade", roll.grade, "Of each enchantment, as a roll, from 1 to 10.");
    if (roll.items.empty() && roll.tables.empty()) {
        fields.fault("a roll needs \"items\" or \"tables\"");
    }
}

void describe(Fields& fields, Loot& loot) {
    fields.required("rolls", loot.rolls, "Each is thrown once.");
}

void describe(Fields& fields, Recipe& recipe) {
    fields.required("makes", recipe.makes, "The item.");
    fields.optional("count", recipe.count, "How many.", {1, 99});
    fields.required("needs", recipe.needs, "What is used up. Enchanted gear never is.", AMOUNT);
    fields.optional("skill", recipe.skill, "A skill that someone who is up must have.");
    fields.optional("rank", recipe.rank, "At least this rank of it.", {0, 100});
    if (recipe.needs.empty()) {
        fields.fault("a recipe \"needs\" something");
    }
    if (recipe.rank > 0 && recipe.skill.empty()) {
        fields.fault("\"rank\" needs a \"skill\"");
    }
}

void describe(Fields& fields, Cost& cost) {
    fields.required("name", cost.name, "Of the service.");
    fields.optional("description", cost.description, "A line on it.");
    fields.required("icon", cost.icon, "Its picture.");
    fields.required("gold", cost.gold, "Before haggling.", {0, 1e6});
    fields.required("effects", cost.effects, "What happens to the member it is bought for.");
}

void describe(Fields& fields, Stock& stock) {
    fields.required("name", stock.name, "Of the shop.");
    fields.optional("greeting", stock.greeting, "Shown above its wares.");
    fields.optional("items", stock.items, "What it has to sell, with counts.", AMOUNT);
    fields.optional("loot", stock.loot, "Rolled once, for more.");
    fields.optional("services", stock.services, "What else it offers.");
    fields.optional("sells_at", stock.sells_at, "Of an item's value.", {1, 1000, Unit::Percent});
    fields.optional("buys_at", stock.buys_at, "Of an item's value; never more than it sells at.",
                    CHANCE);
}

} // namespace blobber
