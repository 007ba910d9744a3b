// What happened, as plain data for the picture, the sound and the message log.
#pragma once

#include "base/geometry.h"
#include "content/effect.h"
#include "sim/actor/actor.h"

namespace blobber {

/// Each says which of an Event's fields it fills, beside `position` and perhaps `sound`.
enum class EventKind : std::uint8_t {
    /// `actor` began a blow, shot or spell. `id`: the weapon or spell, if any. `target`, if known.
    Attack,
    /// Monster `actor` began to wind up spell `id`; its Attack follows at the release. `colour`.
    WindUp,
    /// `actor` (or the cause in `text`) did `amount` damage to `target`.
    Hit,
    /// `actor` (or the cause in `text`) failed to hit `target`; no target is a swing at the air.
    Miss,
    /// Monster `actor` died.
    Death,
    /// Member `actor` fell unconscious.
    Down,
    /// `target` regained `amount` health.
    Heal,
    /// `target` regained `amount` mana.
    Mana,
    /// `target` came under affliction `id`.
    Afflicted,
    /// Member `actor` gave potion `id` to `target`.
    Drink,
    /// Member `actor` let their turn pass.
    Wait,
    /// Monster `actor` began to hunt the party.
    Notice,
    /// Monster `actor` was summoned.
    Summoned,
    /// A shot of type `id` ended on something.
    Impact,
    /// A burst of radius `amount` centimetres and `colour` went off around `position`.
    Burst,
    /// Trap `id` (its key in the level) gave its warning.
    TrapWarning,
    /// Trap `id` went off.
    TrapFired,
    /// Fixture `id` (its key in the level) began to move, or was used.
    Fixture,
    /// The party gained `amount` of item `id`; `target` if a member took it in hand.
    Gain,
    /// The party landed from a fall of `amount` centimetres.
    Land,
    /// Only a sound: a step, a jump, a cry.
    Noise,
    /// `text`, in `voice`.
    Say,
    /// The player asked for something that cannot be done; `text` says why.
    Refused,
    /// A good moment for an automatic save.
    Checkpoint,
    /// `text` is the ending.
    Victory,
    Defeat,
};

/// As scripts print it: "attack", "wind-up", ...
[[nodiscard]] std::string_view name_of(EventKind kind);

struct Event {
    EventKind kind{};
    ActorId actor;
    ActorId target;
    /// Where it is seen and heard. What happens to the party is at its eye.
    Vec3 position{};
    int amount{};
    std::string id;
    std::string text;
    Voice voice{};
    Colour colour{};
    SoundId sound;
    Ticks tick;
};

using Events = std::vector<Event>;

} // namespace blobber
