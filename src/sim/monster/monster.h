// A living monster's part of the World.
#pragma once

#include "sim/actor/actor.h"
#include "sim/space/body.h"

#include <span>

namespace blobber {

enum class Mood : std::uint8_t {
    /// At its post, strolling or on patrol.
    Idle,
    Asleep,
    /// In ambush: not drawn, and no target.
    Hidden,
    /// In ambush still, but spotted.
    Lurking,
    /// On its way home.
    Returning,
    /// From here on it is in the fight.
    Hunting,
    /// It looks about where it last knew the party to be.
    Searching,
    /// It runs to fetch help.
    Fleeing,
    /// It cannot get at the party, and keeps out of its sight.
    Covering,
};
std::span<const std::string_view> names_of(Mood mood);

struct WindUp {
    SpellId spell;
    Ticks since;
    Ticks until;
    /// The floor under the party as it began. What covers ground is aimed there.
    Vec3 mark{};
    /// Whom a friendly spell is for.
    MonsterId ally;
    /// The damage taken since it began.
    int harm{};
    bool operator==(const WindUp&) const = default;
};

/// A charge, lunge or leap that is under way.
struct Rush {
    SpellId spell;
    /// A unit vector.
    Vec2 direction{};
    /// In metres: all of it, and how much is done.
    float length{};
    float run{};
    bool operator==(const Rush&) const = default;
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
    std::optional<Rush> rush;
    /// An index of its spells, going round.
    int next_spell{};
    /// How many of its type's phases have begun.
    int phase{};
    Body body;
    /// A unit vector.
    Vec2 facing{0.0F, -1.0F};
    Vec3 post{};
    /// Where it is walking straight to, if anywhere.
    std::optional<Vec2> goal;
    /// How far it has still to be thrown.
    Vec2 shove{};
    Mood mood = Mood::Idle;
    /// Its last step was refused.
    bool balked = false;
    /// Never gives up the hunt.
    bool relentless = false;
    /// Raised by an effect, so it gives no experience and no loot.
    bool summoned = false;
    /// As of its last thought.
    bool sees_party = false;
    /// Each of these two it does once in a fight.
    bool fled = false;
    bool flanked = false;
    /// In this search, it has set out for the party's last place.
    bool searched = false;
    /// Until then a stagger costs it no time.
    Ticks poised_until;
    /// When it last knew where the party was, and where that was.
    Ticks last_contact;
    Vec3 last_seen{};
    /// Places to walk through, the next one last.
    std::vector<Vec2> route;
    /// It looks for no new route before the first, and keeps its goal until the second.
    Ticks plans_at;
    Ticks yields_until;
    /// An index of its patrol, going round.
    int leg{};
    /// Empty for a loner.
    std::string band;
    /// The one that raised it.
    std::optional<MonsterId> summoner;

    [[nodiscard]] bool hunting() const { return mood >= Mood::Hunting; }
    [[nodiscard]] bool hidden() const { return mood == Mood::Hidden; }
    [[nodiscard]] bool in_ambush() const { return hidden() || mood == Mood::Lurking; }
    /// Winding up or rushing.
    [[nodiscard]] bool committed() const { return wind_up || rush; }
    bool operator==(const Monster&) const = default;
};

} // namespace blobber
