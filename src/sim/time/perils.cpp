#include "sim/time/perils.h"

#include "sim/actor/afflictions.h"
#include "sim/time/rest.h"

#include <algorithm>

namespace blobber {
namespace {

/// The next tick on which an affliction or the camp does anything.
Ticks next_beat(const World& world, const Content& content, const Camp& camp) {
    Ticks next = std::min(camp.until, recurrence_after(world.now, camp.since, WORLD_HOUR));
    for (const Member& member : world.party.members) {
        for (const Affliction& affliction : member.actor.afflictions) {
            const Ticks every = content.afflictions.at(affliction.type).every;
            next = std::min({next, recurrence_after(world.now, affliction.since, every),
                             affliction.until.value_or(next)});
        }
    }
    return std::max(next, world.now + ONE_TICK);
}

} // namespace

std::vector<Peril> perils_of(const World& world, const Content& content, const Camp& camp) {
    World later = world;
    later.party.stride = {};
    std::vector<Peril> perils;
    while (later.now < camp.until) {
        later.now = next_beat(later, content, camp);
        later.party.camp = camp;
        for (Slot slot = 0; slot < std::ssize(later.party.members); ++slot) {
            Events events;
            Scene scene{later, content, events};
            Actor& actor = later.party.members[slot].actor;
            const bool standing = actor.health > 0;
            suffer(scene, ActorId::of(slot), actor);
            const auto blow = std::ranges::find(events, EventKind::Hit, &Event::kind);
            if (standing && actor.health <= 0 && blow != events.end() &&
                std::ranges::count(perils, slot, &Peril::member) == 0) {
                perils.push_back({slot, blow->text, actor.suffers(content.rules.dead)});
            }
        }
        Events unheard;
        Scene scene{later, content, unheard};
        keep_camp(scene);
    }
    return perils;
}

} // namespace blobber
