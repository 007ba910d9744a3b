// What a class, attribute, skill, item, enchantment or affliction adds to whoever has it.
#pragma once

#include "base/geometry.h"
#include "content/effect.h"

#include <map>

namespace blobber {

/// A kind of harm, which can be resisted.
struct Element {
    /// As in "12 fire damage".
    std::string name;
    /// Such as "Armour" or "Fire resistance".
    std::string resistance;
    Colour colour{};
};

/// Numbers that add up. `stat_table()` says what each does.
struct Stats {
    int accuracy{};
    int damage{};
    int quickness{};
    int critical{};
    int pierce{};
    int leech{};
    int cleave{};

    int spell_power{};
    int spell_quickness{};
    int mana_saving{};

    int health{};
    int mana{};
    int mana_return{};
    int mending{};
    int evasion{};
    int block{};
    int riposte{};
    int exposure{};
    int two_weapons{};
    int potency{};
    int scroll_keeping{};
    int learning{};

    int disarming{};
    int perception{};
    int trade{};
    int gold_finding{};
    int light{};
    int pace{};
    int leap{};
    int slow_fall{};
    int water_walking{};
    int flight{};

    bool operator==(const Stats&) const = default;
};

/// What a stat bears on.
enum class StatScope : std::uint8_t {
    /// Attacks with a weapon, and abilities that use one.
    Weapon,
    /// Spells of a school.
    Magic,
    Self,
    /// The whole party, which takes the best among its conscious members.
    Party,
};

struct StatRow {
    int Stats::*stat{};
    std::string_view key;
    /// For players: "Accuracy".
    std::string_view label;
    /// Follows the number: "%", " m" or nothing.
    std::string_view unit;
    StatScope scope{};
    /// For players and for the manual.
    std::string_view help;
};
[[nodiscard]] std::span<const StatRow> stat_table();

struct Traits {
    Stats stats;
    std::map<AttributeId, int> attributes;
    /// The percent of harm turned; below zero, a weakness.
    std::map<ElementId, int> resistances;
    std::vector<AfflictionId> immunities;
    /// Added to what a weapon does.
    Effects on_hit;

    /// Numbers are added `times` over, and lists once.
    void add(const Traits& other, int times = 1);
    [[nodiscard]] int resistance(const ElementId& element) const;
    [[nodiscard]] bool immune_to(const AfflictionId& affliction) const;
    bool operator==(const Traits&) const = default;
};

void describe(Fields& fields, Element& element);
void describe(Fields& fields, Traits& traits);

} // namespace blobber
