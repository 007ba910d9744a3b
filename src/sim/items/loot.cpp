#include "sim/items/loot.h"

#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"

#include <algorithm>

namespace blobber {
namespace {

/// Choices with their weights.
template <class Choice>
using Urn = std::vector<std::pair<Choice, int>>;

template <class Choice>
std::optional<Choice> draw(const Urn<Choice>& urn, Dice& dice) {
    int total = 0;
    for (const auto& [choice, weight] : urn) {
        total += weight;
    }
    int drawn = total > 0 ? dice.below(total) : 0;
    for (const auto& [choice, weight] : urn) {
        drawn -= weight;
        if (drawn < 0) {
            return choice;
        }
    }
    return std::nullopt;
}

bool already_found(const World& world, const ItemId& item) {
    return std::ranges::binary_search(world.artefacts, item);
}

struct Roller {
    World& world;
    const Content& content;
    Stacks& into;

    /// `magic` is the roll, of those that led here, most likely to enchant.
    void roll(const LootId& table, const LootRoll* magic) const {
        for (const LootRoll& each : content.loot.at(table).rolls) {
            if (world.dice.loot.percent(each.chance)) {
                roll(each, magic != nullptr && magic->enchanted >= each.enchanted ? *magic : each);
            }
        }
    }

    void roll(const LootRoll& each, const LootRoll& magic) const {
        Urn<std::variant<ItemId, LootId>> urn{each.tables.begin(), each.tables.end()};
        for (const auto& [item, weight] : each.items) {
            if (!already_found(world, item)) {
                urn.emplace_back(item, weight);
            }
        }
        const auto drawn = draw(urn, world.dice.loot);
        if (!drawn) {
            return;
        }
        const int count = world.dice.loot.roll(each.count);
        if (const auto* item = std::get_if<ItemId>(&*drawn)) {
            give(*item, count, magic);
            return;
        }
        for (int time = 0; time < count; ++time) {
            roll(std::get<LootId>(*drawn), &magic);
        }
    }

    void give(const ItemId& type, int count, const LootRoll& magic) const {
        const Item& item = content.items.at(type);
        if (item.artefact) {
            count = std::min(count, 1);
        } else if (type == content.rules.gold) {
            const std::int64_t percent = 100 + party_stat(world.party, &Stats::gold_finding);
            count = static_cast<int>(
                std::min<std::int64_t>((count * percent + 50) / 100, LARGEST_STACK));
        }
        Stacks made;
        put_new(world, content, made, type, count);
        for (Stack& stack : made) {
            if (item.gear() && !item.artefact && enchant(stack, magic)) {
                enchant(stack, magic);
            }
            put(content, into, std::move(stack));
        }
    }

    /// An item has at most one prefix and one suffix.
    bool enchant(Stack& stack, const LootRoll& magic) const {
        Dice& dice = world.dice.loot;
        if (!dice.percent(magic.enchanted)) {
            return false;
        }
        const int grade = std::max(dice.roll(magic.grade), 1);
        const ItemKind kind = content.items.at(stack.type).kind;
        Urn<EnchantmentId> urn;
        for (const auto& entry : content.enchantments) {
            const Enchantment& candidate = entry.second;
            const bool taken = std::ranges::any_of(stack.enchantments, [&](const Enchanting& has) {
                return content.enchantments.at(has.type).prefix.empty() == candidate.prefix.empty();
            });
            if (!taken && candidate.least_grade <= grade &&
                std::ranges::count(candidate.kinds, kind) > 0) {
                urn.emplace_back(entry.first, candidate.weight);
            }
        }
        const std::optional<EnchantmentId> drawn = draw(urn, dice);
        if (drawn) {
            stack.enchantments.push_back({*drawn, grade});
        }
        return drawn.has_value();
    }
};

} // namespace

void roll_loot(World& world, const Content& content, const LootId& table, Stacks& into) {
    if (!table.empty()) {
        Roller{world, content, into}.roll(table, nullptr);
    }
}

void fill(World& world, const Content& content, const std::map<ItemId, int>& items,
          const LootId& table, Stacks& into) {
    for (const auto& [item, count] : items) {
        if (!already_found(world, item)) {
            put_new(world, content, into, item, count);
        }
    }
    roll_loot(world, content, table, into);
}

} // namespace blobber
