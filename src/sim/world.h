// All that the rules know, as one copyable value.
#pragma once

#include "content/effect.h"
#include "sim/actor/actor.h"
#include "sim/space/body.h"

#include <map>
#include <optional>
#include <utility>

namespace blobber {

inline constexpr float EYE_HEIGHT = 1.6F;
inline constexpr float PARTY_HEIGHT = 1.8F;
inline constexpr float PARTY_RADIUS = 0.4F;

struct Member {
    HeroId hero;
    std::string name;
    Actor actor;
    int mana{};
    int max_mana{};
    ItemId weapon;
    ItemId off_hand;
    ItemId bow;
    std::vector<SpellId> spells;
    /// When the off hand strikes.
    std::optional<Ticks> second_hit;
    bool operator==(const Member&) const = default;
};

/// The movement wanted, in hundredths of full speed.
struct Stride {
    int forward{};
    int right{};
    bool run = false;

    [[nodiscard]] bool moving() const { return forward != 0 || right != 0; }
    bool operator==(const Stride&) const = default;
};

struct Party {
    std::vector<Member> members;
    std::map<ItemId, int> pack;
    Body body{.radius = PARTY_RADIUS, .height = PARTY_HEIGHT};
    Aim aim;
    Stride stride;
    /// Metres walked since the last footstep.
    float since_step{};
    /// How far along the floor the party's last noise carries, until `noise_until`.
    float noise{};
    Ticks noise_until;
    /// A cheat: blows land but do no harm.
    bool unharmable = false;

    [[nodiscard]] Vec3 eye() const { return raised(body.position, EYE_HEIGHT); }
    bool operator==(const Party&) const = default;
};

struct WindUp {
    SpellId spell;
    Ticks since;
    Ticks until;
    bool operator==(const WindUp&) const = default;
};

struct Monster {
    MonsterId id;
    /// Its key in the level's file; empty for one that was spawned.
    std::string name;
    MonsterTypeId type;
    /// Its recovery is for blows and shots.
    Actor actor;
    Recovery spell_recovery;
    std::optional<WindUp> wind_up;
    /// An index of its type's spells, going round.
    int next_spell{};
    Body body;
    /// A unit vector.
    Vec2 facing{0.0F, -1.0F};
    Vec2 post{};
    /// Where it is walking to, if anywhere.
    std::optional<Vec2> goal;
    /// Its last step was refused.
    bool balked = false;
    bool hunting = false;
    /// Never gives up the hunt.
    bool relentless = false;
    /// As of its last thought.
    bool sees_party = false;
    Ticks last_contact;
    bool operator==(const Monster&) const = default;
};

/// What is left of a monster. It blocks nothing.
struct Corpse {
    MonsterId id;
    std::string name;
    MonsterTypeId type;
    Vec3 position{};
    Vec2 facing{};
    float height{};
    bool operator==(const Corpse&) const = default;
};

struct Shot {
    int id{};
    ShotTypeId type;
    ActorId source;
    /// What the log calls a source that is no actor.
    std::string cause;
    Vec3 position{};
    /// A unit vector.
    Vec3 direction{};
    /// Counted by the shot itself, since it can fly while the tick count stands still.
    Ticks life;
    std::optional<int> accuracy;
    Effects effects;
    bool operator==(const Shot&) const = default;
};

struct FixtureState {
    /// Where it is going.
    bool open = false;
    /// From zero (shut) to its type's `travel` (open).
    Ticks progress;
    bool used = false;
    bool operator==(const FixtureState&) const = default;
};

struct TrapState {
    /// Set from the warning until it goes off.
    std::optional<Ticks> fires_at;
    std::optional<Ticks> fired_at;
    bool operator==(const TrapState&) const = default;
};

/// A visited level. The maps have an entry for each such thing in the level's file.
struct LevelState {
    /// By id. One that dies stays, with no health, until the end of the tick or Command.
    std::vector<Monster> monsters;
    std::vector<Corpse> corpses;
    std::vector<Shot> shots;
    std::map<std::string, FixtureState> fixtures;
    std::map<std::string, TrapState> traps;
    /// Whether each has fired.
    std::map<std::string, bool> triggers;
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
    bool operator==(const DiceStreams&) const = default;
};

enum class Outcome : std::uint8_t { Playing, Victory, Defeat };
std::span<const std::string_view> names_of(Outcome outcome);

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
std::span<const std::string_view> names_of(Difficulty difficulty);

struct World {
    Ticks now;
    DiceStreams dice;
    /// The last number given to a monster or a shot.
    int last_id{};
    Outcome outcome = Outcome::Playing;
    Difficulty difficulty = Difficulty::Normal;
    Party party;
    /// The story so far; sorted.
    std::vector<std::string> flags;
    LevelId level;
    std::map<LevelId, LevelState> levels;

    [[nodiscard]] LevelState& here() { return levels.at(level); }
    [[nodiscard]] const LevelState& here() const { return levels.at(level); }

    /// A monster of the present level, or null.
    [[nodiscard]] Monster* find(MonsterId id);
    [[nodiscard]] const Monster* find(MonsterId id) const;
    [[nodiscard]] Actor* find(ActorId id);

    bool operator==(const World&) const = default;
};

/// Covers all of the World, as 16 hexadecimal digits. Its value belongs to one build.
[[nodiscard]] std::string hash(const World& world);

} // namespace blobber
