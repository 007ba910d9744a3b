// What members and monsters have in common, and how either is named.
#pragma once

#include "content/ids.h"
#include "sim/actor/recovery.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace blobber {

struct Affliction {
    AfflictionId type;
    Ticks since;
    /// Without one, until it is cured.
    std::optional<Ticks> until;
    bool operator==(const Affliction&) const = default;
};

struct Actor {
    int health{};
    int max_health{};
    Recovery recovery;
    std::vector<Affliction> afflictions;
    /// These two follow from the afflictions, so they are not saved.
    Speed speed;
    bool frightened = false;

    [[nodiscard]] bool suffers(const AfflictionId& type) const {
        return std::ranges::find(afflictions, type, &Affliction::type) != afflictions.end();
    }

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

/// A member, a monster, a servant, or nobody (a trap, a fall).
struct ActorId {
    enum class Side : std::uint8_t { Nobody, Member, Monster, Servant };
    Side side = Side::Nobody;
    /// A Slot, or a MonsterId's number.
    int number{};

    [[nodiscard]] static ActorId of(Slot slot) { return {Side::Member, slot}; }
    [[nodiscard]] static ActorId of(MonsterId id) { return {Side::Monster, id.number}; }
    [[nodiscard]] bool is_member() const { return side == Side::Member; }
    [[nodiscard]] bool is_monster() const { return side == Side::Monster; }
    [[nodiscard]] bool is_servant() const { return side == Side::Servant; }
    /// A monster or a servant: it has a body of its own.
    [[nodiscard]] bool is_creature() const { return is_monster() || is_servant(); }
    [[nodiscard]] bool of_the_party() const { return is_member() || is_servant(); }
    /// "member:0", "monster:7", "servant:9", or empty.
    [[nodiscard]] std::string text() const {
        if (side == Side::Nobody) {
            return {};
        }
        return (is_member()    ? "member:"
                : is_monster() ? "monster:"
                               : "servant:") +
               std::to_string(number);
    }
    auto operator<=>(const ActorId&) const = default;
};

} // namespace blobber
