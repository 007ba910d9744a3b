// The one way into the World for player, bot and scripts. Commands apply between ticks.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber {

namespace command {

/// Where the party looks and how it wants to move, until the next Steer.
struct Steer {
    static constexpr std::string_view KIND = "steer";
    /// In hundredths of a degree.
    int yaw{};
    int pitch{};
    Stride stride;

    [[nodiscard]] static Steer of(Aim aim, Stride stride = {});
    [[nodiscard]] Aim aim() const;
    bool operator==(const Steer&) const = default;
};
struct Jump {
    static constexpr std::string_view KIND = "jump";
    bool operator==(const Jump&) const = default;
};
/// A chest or shop that is already open can be used again, to look inside.
struct Use {
    static constexpr std::string_view KIND = "use";
    FixtureId fixture;
    bool operator==(const Use&) const = default;
};
struct Disarm {
    static constexpr std::string_view KIND = "disarm";
    std::string trap;
    bool operator==(const Disarm&) const = default;
};

// These take the turn of `member`, who must be ready.

struct Attack {
    static constexpr std::string_view KIND = "attack";
    Slot member{};
    bool operator==(const Attack&) const = default;
};
/// A spell or an ability; Guard is one.
struct Cast {
    static constexpr std::string_view KIND = "cast";
    Slot member{};
    SpellId spell;
    /// For a spell on an ally.
    Slot patient{};
    bool operator==(const Cast&) const = default;
};
struct Drink {
    static constexpr std::string_view KIND = "drink";
    Slot member{};
    ItemId potion;
    Slot patient{};
    bool operator==(const Drink&) const = default;
};
/// Anyone can read a scroll, for no mana.
struct Read {
    static constexpr std::string_view KIND = "read";
    Slot member{};
    ItemId scroll;
    Slot patient{};
    bool operator==(const Read&) const = default;
};
struct Wait {
    static constexpr std::string_view KIND = "wait";
    Slot member{};
    bool operator==(const Wait&) const = default;
};

/// The member learns all about the type of the monster in the party's sights.
struct StudyFoe {
    static constexpr std::string_view KIND = "study-foe";
    Slot member{};
    bool operator==(const StudyFoe&) const = default;
};
struct ChangeRank {
    static constexpr std::string_view KIND = "change-rank";
    Slot member{};
    bool operator==(const ChangeRank&) const = default;
};
/// From the pack. What it displaces, from one hand or both, goes there.
struct Equip {
    static constexpr std::string_view KIND = "equip";
    Slot member{};
    StackId item;
    GearPlace place{};
    bool operator==(const Equip&) const = default;
};
struct Unequip {
    static constexpr std::string_view KIND = "unequip";
    Slot member{};
    GearPlace place{};
    bool operator==(const Unequip&) const = default;
};

// These take no time. Those that spend experience, study or craft are refused while hunted.

struct RaiseAttribute {
    static constexpr std::string_view KIND = "raise-attribute";
    Slot hero{};
    AttributeId attribute;
    bool operator==(const RaiseAttribute&) const = default;
};
struct RaiseSkill {
    static constexpr std::string_view KIND = "raise-skill";
    Slot hero{};
    SkillId skill;
    bool operator==(const RaiseSkill&) const = default;
};
struct Promote {
    static constexpr std::string_view KIND = "promote";
    Slot hero{};
    bool operator==(const Promote&) const = default;
};
/// Learns and readies the book's spell, and uses the book up.
struct Study {
    static constexpr std::string_view KIND = "study";
    Slot hero{};
    ItemId book;
    bool operator==(const Study&) const = default;
};
struct Ready {
    static constexpr std::string_view KIND = "ready";
    Slot hero{};
    SpellId spell;
    bool readied = true;
    bool operator==(const Ready&) const = default;
};
struct Craft {
    static constexpr std::string_view KIND = "craft";
    RecipeId recipe;
    bool operator==(const Craft&) const = default;
};
/// Takes everything from the bodies and piles nearby.
struct LootNearby {
    static constexpr std::string_view KIND = "loot-nearby";
    bool operator==(const LootNearby&) const = default;
};
/// From an open chest in reach: one stack, or with none named, all.
struct Take {
    static constexpr std::string_view KIND = "take";
    FixtureId chest;
    std::optional<StackId> item;
    bool operator==(const Take&) const = default;
};
/// Onto a pile at the party's feet.
struct Drop {
    static constexpr std::string_view KIND = "drop";
    StackId item;
    int count = 1;
    bool operator==(const Drop&) const = default;
};
struct Buy {
    static constexpr std::string_view KIND = "buy";
    FixtureId shop;
    StackId item;
    int count = 1;
    bool operator==(const Buy&) const = default;
};
struct Sell {
    static constexpr std::string_view KIND = "sell";
    FixtureId shop;
    StackId item;
    int count = 1;
    bool operator==(const Sell&) const = default;
};
/// What was sold to the shop, for what it fetched: as many as the shop still has.
struct BuyBack {
    static constexpr std::string_view KIND = "buy-back";
    FixtureId shop;
    StackId item;
    bool operator==(const BuyBack&) const = default;
};

/// A topic of the person who is that fixture, by its own id.
struct Ask {
    static constexpr std::string_view KIND = "ask";
    FixtureId person;
    std::string topic;
    bool operator==(const Ask&) const = default;
};

/// From a waystone in reach to another that has been used.
struct Journey {
    static constexpr std::string_view KIND = "journey";
    FixtureId from;
    PlaceId to;
    bool operator==(const Journey&) const = default;
};

/// From the head of a descent in reach, to a floor no deeper than the party has been.
struct Descend {
    static constexpr std::string_view KIND = "descend";
    FixtureId from;
    /// As it was typed.
    std::string seed;
    int depth = 1;
    bool operator==(const Descend&) const = default;
};

/// Writes on the present level's map, over any note close by. No text rubs that out.
struct Annotate {
    static constexpr std::string_view KIND = "annotate";
    Vec2 at{};
    std::string text;
    bool operator==(const Annotate&) const = default;
};

struct Pay {
    static constexpr std::string_view KIND = "pay";
    FixtureId shop;
    CostId service;
    Slot hero{};
    bool operator==(const Pay&) const = default;
};

// The party stays where it is while the ticks go by, until it is time or something wakes it.

/// For the rules' `rest_hours`. It costs food, and heals.
struct Rest {
    static constexpr std::string_view KIND = "rest";
    bool operator==(const Rest&) const = default;
};
/// For at most a day. It does neither.
struct WaitUntil {
    static constexpr std::string_view KIND = "wait-until";
    Ticks until;
    bool operator==(const WaitUntil&) const = default;
};
/// Ends either early.
struct Rise {
    static constexpr std::string_view KIND = "rise";
    bool operator==(const Rise&) const = default;
};

/// The only Command after a defeat: the party wakes at its shrine.
struct Wake {
    static constexpr std::string_view KIND = "wake";
    bool operator==(const Wake&) const = default;
};
struct SetDifficulty {
    static constexpr std::string_view KIND = "set-difficulty";
    Difficulty difficulty = Difficulty::Normal;
    bool operator==(const SetDifficulty&) const = default;
};

// Cheats.

/// Stands the party on the floor nearest in height to `y`, or else to where it is.
struct Place {
    static constexpr std::string_view KIND = "place";
    Vec2 at{};
    std::optional<float> yaw;
    std::optional<float> y;
    bool operator==(const Place&) const = default;
};
struct GoTo {
    static constexpr std::string_view KIND = "go-to";
    LevelId level;
    bool operator==(const GoTo&) const = default;
};
/// To any floor of a descent, from anywhere.
struct Plunge {
    static constexpr std::string_view KIND = "plunge";
    DescentId descent;
    std::string seed;
    int depth = 1;
    bool operator==(const Plunge&) const = default;
};
/// The monster stands on the nearest free floor, hunts at once and never gives up.
struct Spawn {
    static constexpr std::string_view KIND = "spawn";
    MonsterTypeId type;
    Vec2 at{};
    bool operator==(const Spawn&) const = default;
};
struct Give {
    static constexpr std::string_view KIND = "give";
    ItemId item;
    int count = 1;
    bool operator==(const Give&) const = default;
};
struct God {
    static constexpr std::string_view KIND = "god";
    bool on = false;
    bool operator==(const God&) const = default;
};
struct Hurt {
    static constexpr std::string_view KIND = "hurt";
    Slot hero{};
    int amount{};
    bool operator==(const Hurt&) const = default;
};
/// Experience for every member.
struct Reward {
    static constexpr std::string_view KIND = "reward";
    int experience{};
    bool operator==(const Reward&) const = default;
};
/// The hero knows and readies the spell, whatever their skill, and their mana is filled.
struct Teach {
    static constexpr std::string_view KIND = "teach";
    Slot hero{};
    SpellId spell;
    bool operator==(const Teach&) const = default;
};

} // namespace command

using Command =
    std::variant<command::Steer, command::Jump, command::Use, command::Disarm, command::Attack,
                 command::Cast, command::Drink, command::Read, command::Wait, command::StudyFoe,
                 command::ChangeRank, command::Equip, command::Unequip, command::RaiseAttribute,
                 command::RaiseSkill, command::Promote, command::Study, command::Ready,
                 command::Craft, command::LootNearby, command::Take, command::Drop, command::Buy,
                 command::Sell, command::BuyBack, command::Ask, command::Journey, command::Annotate,
                 command::Pay, command::Rest, command::WaitUntil, command::Rise, command::Wake,
                 command::SetDifficulty, command::Place, command::GoTo, command::Spawn,
                 command::Give, command::God, command::Hurt, command::Reward, command::Teach,
                 command::Descend, command::Plunge>;

/// Whose turn it takes, if anyone's: just those Commands have a `member`.
[[nodiscard]] std::optional<Slot> turn_taken_by(const Command& command);

/// Why a Command cannot be carried out, in words for the player.
struct Refusal {
    std::string why;
    SoundId sound;
};

[[nodiscard]] std::optional<Refusal> check(const World& world, const Content& content,
                                           const Command& command);

/// Carries the Command out, or changes nothing and says why not.
std::optional<Refusal> execute(World& world, const Content& content, const Command& command,
                               Events& events);

} // namespace blobber
