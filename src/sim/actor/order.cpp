#include "sim/actor/order.h"

#include "sim/monster/assault.h"

#include <algorithm>
#include <tuple>

namespace blobber {
namespace {

/// A Wait ends this long after the next actor is ready.
constexpr Ticks WAIT_MARGIN{3};

/// One that is searching or in cover threatens nobody yet.
bool in_the_fight(const Monster& monster) {
    return (monster.mood == Mood::Hunting || monster.mood == Mood::Fleeing ||
            monster.committed()) &&
           monster.actor.up();
}

} // namespace

std::vector<Turn> order(const World& world, const Content& content) {
    std::vector<Turn> turns;
    const std::vector<Member>& members = world.party.members;
    for (Slot slot = 0; slot < std::ssize(members); ++slot) {
        if (const Actor& actor = members[slot].actor; actor.up()) {
            turns.push_back({ActorId::of(slot), actor.recovery.remaining(actor.speed)});
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (in_the_fight(monster)) {
            turns.push_back({ActorId::of(monster.id),
                             ready_in(world, monster, content.monsters.at(monster.type))});
        }
    }
    std::ranges::sort(turns, {}, [&](const Turn& turn) {
        const bool waiting = turn.actor.is_member() && turn.ready_in == Ticks{};
        const Ticks since =
            waiting ? members[turn.actor.number].actor.recovery.ready_since : Ticks{};
        return std::tuple{turn.ready_in, turn.actor.side, since, turn.actor.number};
    });
    return turns;
}

std::vector<Slot> ready_members(const World& world) {
    std::vector<Slot> slots;
    const std::vector<Member>& members = world.party.members;
    for (Slot slot = 0; slot < std::ssize(members); ++slot) {
        if (members[slot].actor.ready()) {
            slots.push_back(slot);
        }
    }
    std::ranges::sort(slots, {}, [&](Slot slot) {
        return std::pair{members[slot].actor.recovery.ready_since, slot};
    });
    return slots;
}

std::optional<Ticks> next_event_in(const World& world) {
    std::optional<Ticks> soonest;
    const auto consider = [&](Ticks left) {
        if (left > Ticks{} && (!soonest || left < *soonest)) {
            soonest = left;
        }
    };
    for (const Member& member : world.party.members) {
        if (member.actor.up()) {
            consider(member.actor.recovery.remaining(member.actor.speed));
            consider(member.second_hit.value_or(world.now) - world.now);
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (in_the_fight(monster)) {
            consider(monster.actor.recovery.remaining(monster.actor.speed));
            consider(monster.spell_recovery.remaining(monster.actor.speed));
            consider(monster.wind_up ? monster.wind_up->until - world.now : Ticks{});
        }
    }
    return soonest;
}

Ticks wait_length(const World& world, const Content& content, Slot member) {
    for (const Turn& turn : order(world, content)) {
        if (turn.ready_in > Ticks{} && turn.actor != ActorId::of(member)) {
            return turn.ready_in + WAIT_MARGIN;
        }
    }
    return ONE_SECOND;
}

bool hunted(const World& world) {
    return std::ranges::any_of(world.here().monsters, &Monster::hunting);
}

std::string name_of(const World& world, const Content& content, ActorId actor) {
    if (actor.is_member()) {
        return world.party.members.at(actor.number).name;
    }
    if (!actor.is_creature()) {
        return {};
    }
    const MonsterId id{actor.number};
    if (const Monster* monster = world.creature(actor)) {
        return content.monsters.at(monster->type).name;
    }
    const std::vector<Corpse>& corpses = world.here().corpses;
    const auto corpse = std::ranges::find(corpses, id, &Corpse::id);
    return corpse != corpses.end() ? content.monsters.at(corpse->type).name : std::string{};
}

} // namespace blobber
