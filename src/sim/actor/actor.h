// What members and monsters have in common, and how either is named.
#pragma once

#include "content/ids.h"
#include "sim/actor/recovery.h"

#include <vector>

namespace blobber {

struct Affliction {
    AfflictionId type;
    Ticks since;
    Ticks until;
    bool operator==(const Affliction&) const = default;
};

struct Actor {
    int health{};
    int max_health{};
    Recovery recovery;
    std::vector<Affliction> afflictions;
    /// Follows from the afflictions, so it is not saved.
    Speed speed;

    /// Able to act.
    [[nodiscard]] bool up() const { return health > 0 && speed.percent > 0; }
    [[nodiscard]] bool ready() const { return up() && recovery.ready(); }
    bool operator==(const Actor&) const = default;
};

/// A member's place in the party, from 0.
using Slot = int;

/// From a counter that is saved, so never used twice in a game.
struct MonsterId {
    int number{};
    auto operator<=>(const MonsterId&) const = default;
};

/// A member, a monster, or nobody (a trap, a fall).
struct ActorId {
    enum class Side : std::uint8_t { Nobody, Member, Monster };
    Side side = Side::Nobody;
    /// A Slot, or a MonsterId's number.
    int number{};

    [[nodiscard]] static ActorId of(Slot slot) { return {Side::Member, slot}; }
    [[nodiscard]] static ActorId of(MonsterId id) { return {Side::Monster, id.number}; }
    [[nodiscard]] bool is_member() const { return side == Side::Member; }
    [[nodiscard]] bool is_monster() const { return side == Side::Monster; }
    /// "member:0", "monster:7", or empty.
    [[nodiscard]] std::string text() const {
        if (side == Side::Nobody) {
            return {};
        }
        return (is_member() ? "member:" : "monster:") + std::to_string(number);
    }
    auto operator<=>(const ActorId&) const = default;
};

} // namespace blobber
