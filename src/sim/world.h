// All that the rules know, as one copyable value.
#pragma once

#include "content/combat.h"
#include "sim/combat/force.h"
#include "sim/level/explored.h"
#include "sim/level/floor.h"
#include "sim/monster/monster.h"
#include "sim/party/party.h"

#include <map>
#include <optional>
#include <utility>

namespace blobber {

struct Content;
struct Level;

/// A creature conjured to fight for the party. It blocks nothing, and leaves no body.
struct Servant : Monster {
    Slot master{};
    /// Its master's, when it was conjured.
    float power = 1.0F;
    Ticks until;
    [[nodiscard]] ActorId actor_id() const { return {ActorId::Side::Servant, id.number}; }
    bool operator==(const Servant&) const = default;
};

/// What is left of a monster. It blocks nothing.
struct Corpse {
    MonsterId id;
    std::string name;
    MonsterTypeId type;
    Vec3 position{};
    Vec2 facing{};
    float height{};
    Stacks items;
    bool operator==(const Corpse&) const = default;
};

/// Things that the party has dropped. It goes when it is empty.
struct Pile {
    int id{};
    Vec3 position{};
    Stacks items;
    bool operator==(const Pile&) const = default;
};

/// A blast that lingers on the ground, and strikes once a second.
struct Patch {
    int id{};
    ActorId source;
    /// What the log calls a source that is no actor.
    std::string cause;
    /// Its middle, on the floor. Its radius is the strike's `blast`.
    Vec3 position{};
    Ticks since;
    Strike strike;
    Force force;

    [[nodiscard]] Ticks until() const { return since + strike.lingers; }
    bool operator==(const Patch&) const = default;
};

struct Shot {
    int id{};
    ActorId source;
    /// What the log calls a source that is no actor.
    std::string cause;
    Vec3 position{};
    /// A unit vector.
    Vec3 direction{};
    /// Counted by the shot itself, since it can fly while the tick count stands still.
    Ticks life;
    /// Its `shot` is what flies.
    Strike strike;
    Force force;
    bool operator==(const Shot&) const = default;
};

/// Something sold to a shop, which can be bought back for what it fetched.
struct Sale {
    /// Among the shop's items.
    StackId item;
    int count{};
    int price{};
    bool operator==(const Sale&) const = default;
};

struct FixtureState {
    /// Where it is going.
    bool open = false;
    /// From zero (shut) to its type's `travel` (open).
    Ticks progress;
    bool used = false;
    /// A hidden one that perception has found.
    bool spotted = false;
    /// What a chest holds, or a shop has for sale, once it has been used.
    Stacks items;
    /// The latest last.
    std::vector<Sale> sales;
    /// When it goes back to its other position.
    std::optional<Ticks> reverts_at;
    bool operator==(const FixtureState&) const = default;
};

struct TrapState {
    /// Set from the warning until it goes off.
    std::optional<Ticks> fires_at;
    std::optional<Ticks> fired_at;
    bool spotted = false;
    bool disarmed = false;
    bool operator==(const TrapState&) const = default;
};

/// The player's own words on the map.
struct MapNote {
    Vec2 at{};
    std::string text;
    bool operator==(const MapNote&) const = default;
};

/// A visited level. The maps have an entry for each such thing in the level's file.
struct LevelState {
    /// By id. One that dies stays, with no health, until the end of the tick or Command.
    std::vector<Monster> monsters;
    std::vector<Corpse> corpses;
    std::vector<Shot> shots;
    /// These three are by id too.
    std::vector<Servant> servants;
    std::vector<Patch> patches;
    std::vector<Pile> piles;
    Explored explored;
    std::vector<MapNote> notes;
    std::map<std::string, FixtureState> fixtures;
    std::map<std::string, TrapState> traps;
    /// Whether each has fired; for one that repeats, since it last did not hold.
    std::map<std::string, bool> triggers;
    /// Its routines have answered every timed event up to then.
    Ticks tended;
    bool operator==(const LevelState&) const = default;
};

/// Named streams, so that one kind of roll never shifts another.
struct DiceStreams {
    /// The game's own, never rolled. Streams, and whatever else is generated, start from it.
    Dice seed;
    Dice monster_size;
    Dice weapons;
    Dice remedies;
    Dice afflictions;
    Dice minds;
    Dice loot;
    Dice routines;
    bool operator==(const DiceStreams&) const = default;
};

/// How a timed event stands.
struct Timer {
    std::optional<Ticks> due;
    /// The latest time that it came.
    std::optional<Ticks> triggered;
    bool operator==(const Timer&) const = default;
};

enum class Outcome : std::uint8_t { Playing, Victory, Defeat };
std::span<const std::string_view> names_of(Outcome outcome);

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
std::span<const std::string_view> names_of(Difficulty difficulty);

/// What the party has found out about a type of monster. The lists are sorted.
struct Lore {
    int slain{};
    bool studied = false;
    /// Those that it has been struck with, those that it has shrugged off, and those that it has
    /// begun.
    std::vector<ElementId> elements;
    std::vector<AfflictionId> immunities;
    std::vector<SpellId> spells;
    /// Its plain blow or shot has been seen.
    bool attack = false;
    bool operator==(const Lore&) const = default;
};

/// A quest that has begun.
struct QuestState {
    /// The id of the stage that it is at; empty once it is done.
    std::string stage;
    /// Those before it, in order, without any that were left out.
    std::vector<std::string> passed;
    /// When it last changed.
    Ticks since;
    [[nodiscard]] bool done() const { return stage.empty(); }
    bool operator==(const QuestState&) const = default;
};

struct World {
    Ticks now;
    DiceStreams dice;
    /// The last number given to a monster, servant, shot, patch or pile; and to a stack.
    int last_id{};
    int last_item{};
    Outcome outcome = Outcome::Playing;
    Difficulty difficulty = Difficulty::Normal;
    Party party;
    /// The story so far; sorted.
    std::vector<std::string> flags;
    /// Each topic asked about, as `person/topic`; sorted.
    std::vector<std::string> said;
    std::map<QuestId, QuestState> quests;
    /// Those that have come into the world, and so are never rolled again; sorted.
    std::vector<ItemId> artefacts;
    /// One for each of the content's events, by its id.
    std::map<std::string, Timer> timers;
    /// Monsters so far. Their bodies do not all stay.
    int slain{};
    /// Each type that the party has met.
    std::map<MonsterTypeId, Lore> lore;
    LevelId level;
    std::map<LevelId, LevelState> levels;
    /// The latest that the party went down to. No other is kept, so a World does not grow with
    /// depth.
    std::optional<Floor> floor;
    /// How far down it has been.
    std::map<DescentId, int> deepest;

    [[nodiscard]] bool on_the_floor() const { return floor && floor->id == level; }
    [[nodiscard]] LevelState& here() { return levels.at(level); }
    [[nodiscard]] const LevelState& here() const { return levels.at(level); }

    /// A monster of the present level, or null.
    [[nodiscard]] Monster* find(MonsterId id);
    [[nodiscard]] const Monster* find(MonsterId id) const;
    /// A monster or servant of the present level, or null.
    [[nodiscard]] Monster* creature(ActorId id);
    [[nodiscard]] const Monster* creature(ActorId id) const;
    [[nodiscard]] Actor* find(ActorId id);
    [[nodiscard]] const Actor* find(ActorId id) const;

    bool operator==(const World&) const = default;
};

/// The definition of the present level, or of any that the World names. `Content::levels` lacks a
/// generated floor.
[[nodiscard]] const Level& level_of(const World& world, const Content& content);
[[nodiscard]] const Level& level_of(const World& world, const Content& content, const LevelId& id);

/// Covers all of the World, as 16 hexadecimal digits. Its value belongs to one build.
[[nodiscard]] std::string hash(const World& world);

} // namespace blobber
