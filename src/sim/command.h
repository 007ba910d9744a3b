// The one way into the World for player, bot and scripts. Commands apply between ticks.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber {

namespace command {

/// Where the party looks and how it wants to move, until the next Steer.
struct Steer {
    /// In hundredths of a degree.
    int yaw{};
    int pitch{};
    Stride stride;

    [[nodiscard]] static Steer of(Aim aim, Stride stride = {});
    [[nodiscard]] Aim aim() const;
};
struct Jump {};
struct Attack {
    Slot member{};
};
struct Cast {
    Slot member{};
    SpellId spell;
    /// For a spell on an ally.
    Slot patient{};
};
struct Drink {
    /// Spends the time.
    Slot member{};
    ItemId potion;
    Slot patient{};
};
struct Wait {
    Slot member{};
};
struct Use {
    FixtureId fixture;
};

struct SetDifficulty {
    Difficulty difficulty = Difficulty::Normal;
};

// Cheats.

/// Stands the party on the floor nearest in height to `y`, or else to where it is.
struct Place {
    Vec2 at{};
    std::optional<float> yaw;
    std::optional<float> y;
};
struct GoTo {
    LevelId level;
};
/// The monster stands on the nearest free floor, hunts at once and never gives up.
struct Spawn {
    MonsterTypeId type;
    Vec2 at{};
};
struct Give {
    ItemId item;
    int count = 1;
};
struct God {
    bool on = false;
};
struct Hurt {
    Slot member{};
    int amount{};
};

} // namespace command

using Command =
    std::variant<command::Steer, command::Jump, command::Attack, command::Cast, command::Drink,
                 command::Wait, command::Use, command::SetDifficulty, command::Place, command::GoTo,
                 command::Spawn, command::Give, command::God, command::Hurt>;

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
