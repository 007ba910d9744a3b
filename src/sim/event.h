// What happened, as plain data for the picture, the sound and the message log.
#pragma once

#include "base/geometry.h"
#include "content/combat.h"
#include "sim/actor/actor.h"

namespace blobber {

/// Each says which of an Event's fields it fills, beside `position` and perhaps `sound`.
enum class EventKind : std::uint8_t {
    /// `actor` began a blow, shot or spell. `id`: the weapon or spell, if any. `target`, if known.
    /// `colour` and `look`.
    Attack,
    /// Monster `actor` began to wind up spell `id`; its Attack follows at the release. `colour`.
    WindUp,
    /// `actor` (or the cause in `text`) did `amount` damage of element `id` to `target`; perhaps
    /// `critical`.
    Hit,
    /// `actor` (or the cause in `text`) failed to hit `target`; no target is a swing at the air.
    Miss,
    /// `target` blocked a hit by `actor` (or the cause in `text`).
    Block,
    /// `target` shrugged off affliction `id`.
    Resisted,
    /// `target` lost time to a stagger or to harm. `id`: the spell whose wind-up that broke, if
    /// any.
    Staggered,
    /// `actor` died: a monster or a member; a servant died or faded.
    Death,
    /// Member `actor` fell unconscious.
    Down,
    /// `target` regained `amount` health.
    Heal,
    /// `target` regained `amount` mana.
    Mana,
    /// `target` came under affliction `id`.
    Afflicted,
    /// `target` was cured of affliction `id`.
    Cured,
    /// Member `target` was raised.
    Revived,
    /// Member `actor` changed rank.
    RankChanged,
    /// Member `actor` gave potion `id` to `target`.
    Drink,
    /// Member `actor` let their turn pass.
    Wait,
    /// Monster `actor` began to hunt the party.
    Notice,
    /// Monster `actor` sprang from hiding.
    Ambush,
    /// Monster `actor` turned to run for help.
    Fled,
    /// Monster `actor`, with no way to the party and no cover, went to ground.
    Hid,
    /// Monster `actor` roused `amount` others.
    Alarm,
    /// Monster `actor`'s rush, spell `id`, met a wall.
    Crash,
    /// Monster `actor` began its phase number `amount`, counted from 1; `text` says what changes.
    Phase,
    /// Member `actor` studied monster `target`, of type `id`.
    Studied,
    /// The party now knows all about monster type `id`; or, with an element's id in `text`, that
    /// it resists that by `amount` percent, which is below zero for a weakness.
    Lore,
    /// Monster or servant `actor` was summoned.
    Summoned,
    /// A shot of type `id` ended on something. `colour` and `look`.
    Impact,
    /// A burst or blast of radius `amount` centimetres, `colour` and `look` went off.
    Burst,
    /// A cone `amount` degrees wide swept from `position` to `to`. `colour` and `look`.
    Cone,
    /// A ray, or a jump from foe to foe, went from `position` to `to`. `colour` and `look`.
    Ray,
    /// Trap `id` (its key in the level) gave its warning.
    TrapWarning,
    /// Trap `id` went off.
    TrapFired,
    /// Member `actor` spotted trap `id`, hidden fixture `id`, or monster `target` in ambush; `text`
    /// is its type's name.
    Spotted,
    /// Member `actor` disarmed trap `id`.
    Disarmed,
    /// The party looks into chest or shop `id`.
    Opened,
    /// The party greets the person who is fixture `id`.
    Greeted,
    /// It asked about topic `id`, and `text` is the answer.
    Answered,
    /// Quest `id` began, or came to a later stage; `text` says what to do now.
    QuestBegun,
    QuestAdvanced,
    /// It is done; `text` is its ending.
    QuestDone,
    /// The party touched the waystone that is fixture `id`; `amount` is 1 the first time.
    Waystone,
    /// It stands at the head of a descent, which is fixture `id`.
    Brink,
    /// It came to place `id`, by a way out, a waystone or a descent.
    Arrived,
    /// Fixture `id` (its key in the level) began to move, or was used.
    Fixture,
    /// The party gained `amount` of item `id`, whose full name is `text`.
    Gain,
    /// It dropped or sold them.
    Parted,
    /// Member `actor` put on item `id`, or with no `id` took something off.
    Dressed,
    /// Member `target`, or with none each who lives, earned `amount` experience.
    Experience,
    /// Member `actor` bought `text`: an attribute or skill, now at `amount`, or a promotion.
    Improved,
    /// Member `actor` learned spell or ability `id`.
    Learned,
    /// The party has a new shrine.
    Shrine,
    /// The party came to its shrine, by magic or by waking after a wipe.
    Returned,
    /// The party won back its remains, with `amount` experience in all.
    Recovered,
    /// The party landed from a fall of `amount` centimetres.
    Land,
    /// Only a sound: a step, a jump, a cry.
    Noise,
    /// `text`, in `voice`. A remark is by member `actor`.
    Say,
    /// The player asked for something that cannot be done; `text` says why.
    Refused,
    /// Timed event `id` came.
    TimedEvent,
    /// The party lay down to rest, or began to wait.
    Camped,
    /// It slept its whole rest.
    Rested,
    /// Its wait was over, or it got up early; `text` says why.
    Rose,
    /// Member `actor`'s action was taken back, which leaves `amount` more. No rule emits this.
    Rewound,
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
    Look look{};
    Vec3 to{};
    bool critical = false;
    SoundId sound;
    Ticks tick;
};

using Events = std::vector<Event>;

} // namespace blobber
