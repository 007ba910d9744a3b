// The one language of effects, for weapons, spells, items, traps, levers, triggers, timed events,
// talk and quests.
#pragma once

#include "base/dice.h"
#include "base/ticks.h"
#include "content/condition.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace blobber {

/// How words reach the player.
enum class Voice : std::uint8_t {
    /// A line in the message log.
    Log,
    /// A lesson, shown prominently for a while. Its text is a template: `[{jump}] Jump`.
    Hint,
    /// The name of a place.
    Title,
    /// Something written, shown on parchment until dismissed.
    Note,
    /// Said by a member of the party.
    Remark,
};
std::span<const std::string_view> names_of(Voice);

namespace effect {

// These act on the effect's target: whoever was hit or chose to drink, or else the whole party.

struct Damage {
    static constexpr std::string_view KIND = "damage";
    Roll amount;
    /// Empty for the rules' `plain_element`.
    ElementId element;
    /// The percent of it that heals whoever dealt it.
    int leech{};
    bool operator==(const Damage&) const = default;
};
struct Heal {
    static constexpr std::string_view KIND = "heal";
    Roll amount;
    bool operator==(const Heal&) const = default;
};
struct RestoreMana {
    static constexpr std::string_view KIND = "restore-mana";
    Roll amount;
    bool operator==(const RestoreMana&) const = default;
};
struct Afflict {
    static constexpr std::string_view KIND = "afflict";
    AfflictionId affliction;
    /// Without one, until it is cured.
    std::optional<Ticks> duration;
    int chance = 100;
    bool operator==(const Afflict&) const = default;
};
struct Cure {
    static constexpr std::string_view KIND = "cure";
    /// Empty for all that do harm.
    std::vector<AfflictionId> afflictions;
    bool operator==(const Cure&) const = default;
};
struct Revive {
    static constexpr std::string_view KIND = "revive";
    /// Of full health, in percent.
    int health = 1;
    bool operator==(const Revive&) const = default;
};
struct Stagger {
    static constexpr std::string_view KIND = "stagger";
    Ticks delay;
    int chance = 100;
    bool operator==(const Stagger&) const = default;
};
struct Push {
    static constexpr std::string_view KIND = "push";
    float distance{};
    bool operator==(const Push&) const = default;
};
struct GiveExperience {
    static constexpr std::string_view KIND = "give-experience";
    int amount{};
    bool operator==(const GiveExperience&) const = default;
};

// These act on the world, once.

struct Give {
    static constexpr std::string_view KIND = "give";
    ItemId item;
    int count = 1;
    bool operator==(const Give&) const = default;
};
struct Take {
    static constexpr std::string_view KIND = "take";
    ItemId item;
    int count = 1;
    bool operator==(const Take&) const = default;
};
struct Leap {
    static constexpr std::string_view KIND = "leap";
    float height{};
    bool operator==(const Leap&) const = default;
};
/// The party will wake here after a wipe, and `recall` leads here.
struct Shrine {
    static constexpr std::string_view KIND = "shrine";
    bool operator==(const Shrine&) const = default;
};
struct Recall {
    static constexpr std::string_view KIND = "recall";
    bool operator==(const Recall&) const = default;
};
/// Raises a creature that fights for the party.
struct Conjure {
    static constexpr std::string_view KIND = "conjure";
    MonsterTypeId monster;
    int count = 1;
    Ticks duration;
    bool operator==(const Conjure&) const = default;
};
struct Move {
    static constexpr std::string_view KIND = "move";
    enum class To : std::uint8_t { Open, Shut, Other };
    FixtureId fixture;
    To to = To::Open;
    /// With one, it goes back after this long.
    std::optional<Ticks> lasts;
    bool operator==(const Move&) const = default;
};
struct Summon {
    static constexpr std::string_view KIND = "summon";
    MonsterTypeId monster;
    int count = 1;
    bool operator==(const Summon&) const = default;
};
struct SetFlag {
    static constexpr std::string_view KIND = "set-flag";
    std::string flag;
    bool operator==(const SetFlag&) const = default;
};
struct ClearFlag {
    static constexpr std::string_view KIND = "clear-flag";
    std::string flag;
    bool operator==(const ClearFlag&) const = default;
};
/// Makes a fixture as if it had never been used.
struct Refill {
    static constexpr std::string_view KIND = "refill";
    FixtureId fixture;
    bool operator==(const Refill&) const = default;
};
struct Muster {
    static constexpr std::string_view KIND = "muster";
    GroupId group;
    bool operator==(const Muster&) const = default;
};
struct Dismiss {
    static constexpr std::string_view KIND = "dismiss";
    GroupId group;
    bool operator==(const Dismiss&) const = default;
};
struct Schedule {
    static constexpr std::string_view KIND = "schedule";
    EventId event;
    bool operator==(const Schedule&) const = default;
};
struct Cancel {
    static constexpr std::string_view KIND = "cancel";
    EventId event;
    bool operator==(const Cancel&) const = default;
};
struct Say {
    static constexpr std::string_view KIND = "say";
    std::string text;
    Voice voice = Voice::Log;
    SoundId sound;
    /// Whose remark it is, if the party has one of that class.
    ClassId by;
    bool operator==(const Say&) const = default;
};
struct Travel {
    static constexpr std::string_view KIND = "travel";
    PlaceId to;
    bool operator==(const Travel&) const = default;
};
/// From a floor of a descent to the next.
struct Descend {
    static constexpr std::string_view KIND = "descend";
    bool operator==(const Descend&) const = default;
};
/// The party waits, as in a camp.
struct WaitFor {
    static constexpr std::string_view KIND = "wait-for";
    int hour{};
    bool operator==(const WaitFor&) const = default;
};
struct Checkpoint {
    static constexpr std::string_view KIND = "checkpoint";
    bool operator==(const Checkpoint&) const = default;
};
struct Win {
    static constexpr std::string_view KIND = "win";
    std::string text;
    bool operator==(const Win&) const = default;
};

std::span<const std::string_view> names_of(Move::To);
void describe(Fields& fields, Damage& effect);
void describe(Fields& fields, Heal& effect);
void describe(Fields& fields, RestoreMana& effect);
void describe(Fields& fields, Afflict& effect);
void describe(Fields& fields, Cure& effect);
void describe(Fields& fields, Revive& effect);
void describe(Fields& fields, Stagger& effect);
void describe(Fields& fields, Push& effect);
void describe(Fields& fields, GiveExperience& effect);
void describe(Fields& fields, Give& effect);
void describe(Fields& fields, Take& effect);
void describe(Fields& fields, Leap& effect);
void describe(Fields& fields, Shrine& effect);
void describe(Fields& fields, Recall& effect);
void describe(Fields& fields, Conjure& effect);
void describe(Fields& fields, Move& effect);
void describe(Fields& fields, Summon& effect);
void describe(Fields& fields, SetFlag& effect);
void describe(Fields& fields, ClearFlag& effect);
void describe(Fields& fields, Refill& effect);
void describe(Fields& fields, Muster& effect);
void describe(Fields& fields, Dismiss& effect);
void describe(Fields& fields, Schedule& effect);
void describe(Fields& fields, Cancel& effect);
void describe(Fields& fields, Say& effect);
void describe(Fields& fields, Travel& effect);
void describe(Fields& fields, Descend& effect);
void describe(Fields& fields, WaitFor& effect);
void describe(Fields& fields, Checkpoint& effect);
void describe(Fields& fields, Win& effect);

} // namespace effect

using Effect =
    std::variant<effect::Damage, effect::Heal, effect::RestoreMana, effect::Afflict, effect::Cure,
                 effect::Revive, effect::Stagger, effect::Push, effect::GiveExperience,
                 effect::Give, effect::Take, effect::Leap, effect::Shrine, effect::Recall,
                 effect::Conjure, effect::Move, effect::Summon, effect::SetFlag, effect::ClearFlag,
                 effect::Refill, effect::Muster, effect::Dismiss, effect::Schedule, effect::Cancel,
                 effect::Say, effect::Checkpoint, effect::Win, effect::Travel, effect::WaitFor,
                 effect::Descend>;
using Effects = std::vector<Effect>;

/// Whether a list has an effect of any of these kinds.
template <class... Kinds>
[[nodiscard]] bool has_effect(const Effects& effects) {
    return std::ranges::any_of(
        effects, [](const Effect& each) { return (std::holds_alternative<Kinds>(each) || ...); });
}

/// The mean amount of all effects of one kind (Damage, Heal or RestoreMana) in a list.
template <class Kind>
[[nodiscard]] int mean_amount(const Effects& effects) {
    int total = 0;
    for (const Effect& each : effects) {
        if (const auto* found = std::get_if<Kind>(&each)) {
            total += found->amount.mean();
        }
    }
    return total;
}

} // namespace blobber
