// The party's part of the World: its members, what it carries, and its one body.
#pragma once

#include "content/heroes.h"
#include "sim/actor/actor.h"
#include "sim/items/stack.h"
#include "sim/space/body.h"

namespace blobber {

inline constexpr float EYE_HEIGHT = 1.6F;
inline constexpr float PARTY_HEIGHT = 1.8F;
inline constexpr float PARTY_RADIUS = 0.4F;

struct Member {
    std::string name;
    PortraitId portrait;
    ClassId calling;
    bool promoted = false;
    Rank rank = Rank::Front;
    Actor actor;
    int mana{};
    int max_mana{};
    /// Not yet spent.
    int experience{};
    /// Their own, without what gear and afflictions add. A skill at rank 0 has no entry.
    std::map<AttributeId, int> attributes;
    std::map<SkillId, int> skills;
    Gear gear;
    /// In the order learned. Abilities are not listed: they follow from class and skills.
    std::vector<SpellId> spells;
    /// The spells and abilities that the cast key steps through.
    std::vector<SpellId> readied;
    /// When each can be used again. An entry goes when its time comes.
    std::map<SpellId, Ticks> cooldowns;
    /// When the off hand strikes.
    std::optional<Ticks> second_hit;
    /// When they last changed gear. All changes at one moment are one action.
    std::optional<Ticks> dressed_at;
    /// Follows from the rest, by `refresh`, so it is not saved.
    Stats stats;

    bool operator==(const Member&) const = default;
};

/// The movement wanted, in hundredths of full speed.
struct Stride {
    int forward{};
    int right{};
    bool run = false;

    [[nodiscard]] bool moving() const { return forward != 0 || right != 0; }
    /// Nobody runs backward.
    [[nodiscard]] bool running() const { return run && moving() && forward >= 0; }
    bool operator==(const Stride&) const = default;
};

/// Somewhere that the party has stood.
struct Spot {
    LevelId level;
    Vec3 position{};
    float yaw{};
    bool operator==(const Spot&) const = default;
};

/// What the last wipe dropped.
struct Remains {
    Spot spot;
    /// By slot.
    std::vector<int> experience;
    int gold{};
    bool operator==(const Remains&) const = default;
};

/// A rest, or a wait for some hour, that is under way.
struct Camp {
    Ticks since;
    Ticks until;
    /// Only sleep heals.
    bool sleeping = false;
    bool operator==(const Camp&) const = default;
};

struct Party {
    std::vector<Member> members;
    /// Gold, food and keycards too.
    Stacks pack;
    Body body{.radius = PARTY_RADIUS, .height = PARTY_HEIGHT};
    Aim aim;
    Stride stride;
    /// Along the ground in its last tick, in metres a second.
    Vec2 velocity{};
    /// Metres walked since the last footstep.
    float since_step{};
    /// The height of the magic leap that it is in, which its landing is spared.
    float leap{};
    /// How far along the floor the party's last noise carries, until `noise_until`.
    float noise{};
    Ticks noise_until;
    /// Where it wakes after a wipe: the last shrine, or where the game began.
    Spot shrine;
    std::optional<Remains> remains;
    std::optional<Camp> camp;
    int wipes{};
    /// A cheat: blows land but do no harm.
    bool unharmable = false;

    [[nodiscard]] Vec3 eye() const { return raised(body.position, EYE_HEIGHT); }
    bool operator==(const Party&) const = default;
};

} // namespace blobber
