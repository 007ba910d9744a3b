// No item is made or lost: the count of each kind changes only as something accounts for it.
#pragma once

#include "base/result.h"
#include "sim/command.h"

namespace blobber::soak {

/// What lies between two Worlds.
struct Passage {
    const World& before;
    const World& after;
    const Content& content;
    /// The one Command that made the difference. Without it, ticks did, and Commands that
    /// handle no item; and nothing died before the last of them, since a body must be seen before
    /// it is looted.
    const Command* command{};
};

/// Counts the pack, gear and remains, and the bodies, piles, chests and shops of every level.
[[nodiscard]] Result<> check_ledger(const Passage& passage);

/// By how much the count of each kind of thing may change. Enchantments make another kind.
class Allowances {
public:
    struct Range {
        std::int64_t least{};
        std::int64_t most{};
    };

    void must(const std::string& kind, std::int64_t change);
    /// By anything from nothing up to that.
    void may(const std::string& kind, std::int64_t change);
    [[nodiscard]] const std::map<std::string, Range>& ranges() const { return ranges_; }

private:
    std::map<std::string, Range> ranges_;
};

[[nodiscard]] std::string kind_of(const Stack& stack);

// In accounts.cpp.

/// From all that makes or uses up items: prices, recipes, loot, stock, food and effects.
[[nodiscard]] Allowances account_for(const Passage& passage);

} // namespace blobber::soak
