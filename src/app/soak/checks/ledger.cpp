#include "app/soak/checks/ledger.h"

#include "sim/items/holdings.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

using Census = std::map<std::string, std::int64_t>;

bool hold_the_same(const LevelState& one, const LevelState& other) {
    const auto items = [](const auto& entry) -> const Stacks& { return entry.second.items; };
    return one.corpses == other.corpses && one.piles == other.piles &&
           std::ranges::equal(one.fixtures, other.fixtures, {}, items, items);
}

/// Adds `sign` times all that `world` holds, but for levels that hold the same in `other`.
void count_in(Census& census, const World& world, const World& other, const Rules& rules,
              int sign) {
    const auto count = [&](const Stack& stack) {
        census[kind_of(stack)] += std::int64_t{sign} * stack.count;
    };
    for_each_stack(world.party, count);
    if (const std::optional<Remains>& remains = world.party.remains) {
        count({.type = rules.gold, .count = remains->gold});
    }
    for (const auto& [id, level] : world.levels) {
        const auto same = other.levels.find(id);
        if (same == other.levels.end() || !hold_the_same(level, same->second)) {
            for_each_stack(level, count);
        }
    }
}

} // namespace

void Allowances::must(const std::string& kind, std::int64_t change) {
    ranges_[kind].least += change;
    ranges_[kind].most += change;
}

void Allowances::may(const std::string& kind, std::int64_t change) {
    Range& range = ranges_[kind];
    (change < 0 ? range.least : range.most) += change;
}

std::string kind_of(const Stack& stack) {
    std::string kind = stack.type.text;
    for (const Enchanting& each : stack.enchantments) {
        kind += fmt::format(" +{}:{}", each.type.text, each.grade);
    }
    return kind;
}

Result<> check_ledger(const Passage& passage) {
    Census changes;
    count_in(changes, passage.after, passage.before, passage.content.rules, 1);
    count_in(changes, passage.before, passage.after, passage.content.rules, -1);
    const Allowances allowed = account_for(passage);
    for (const auto& [kind, range] : allowed.ranges()) {
        changes.try_emplace(kind);
    }
    for (const auto& [kind, change] : changes) {
        const auto found = allowed.ranges().find(kind);
        const auto [least, most] =
            found != allowed.ranges().end() ? found->second : Allowances::Range{};
        if (change < least || change > most) {
            return failure(fmt::format(
                "{} of \"{}\" {}: the count changed by {:+} since tick {}, where {:+} to {:+} is "
                "accounted for",
                change < least ? least - change : change - most, kind,
                change < least ? "lost" : "made", change, passage.before.now.count, least, most));
        }
    }
    return {};
}

} // namespace blobber::soak
