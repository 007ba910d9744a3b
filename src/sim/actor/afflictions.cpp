#include "sim/actor/afflictions.h"

#include "sim/combat/effects.h"
#include "sim/combat/harm.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr int TOP_SPEED = 400;

} // namespace

void update_speed(const Content& content, Actor& actor) {
    int percent = NORMAL_SPEED.percent;
    for (const Affliction& affliction : actor.afflictions) {
        const int factor = content.afflictions.at(affliction.type).speed;
        percent = std::min(percent * factor / NORMAL_SPEED.percent, TOP_SPEED);
    }
    actor.speed = {percent};
}

void afflict(Scene& scene, ActorId target, const AfflictionId& type, Ticks duration) {
    World& world = scene.world;
    Actor& actor = *world.find(target);
    if (actor.health <= 0 || (target.is_member() && world.party.unharmable)) {
        return;
    }
    if (const auto known = std::ranges::find(actor.afflictions, type, &Affliction::type);
        known != actor.afflictions.end()) {
        known->until = std::max(known->until, world.now + duration);
        return;
    }
    actor.afflictions.push_back({type, world.now, world.now + duration});
    update_speed(scene.content, actor);
    scene.emit({.kind = EventKind::Afflicted,
                .target = target,
                .position = place_of(world, target),
                .id = type.text});
}

void suffer(Scene& scene, ActorId id, Actor& actor) {
    if (actor.afflictions.empty()) {
        return;
    }
    const Ticks now = scene.world.now;
    // A copy, since an affliction's effects may add another or end them all.
    for (const Affliction& affliction : std::vector{actor.afflictions}) {
        const AfflictionType& type = scene.content.afflictions.at(affliction.type);
        if (now <= affliction.until && (now - affliction.since).count % type.every.count == 0) {
            apply_effects(scene, type.effects,
                          {.cause = type.cause, .position = place_of(scene.world, id)}, id);
        }
    }
    std::erase_if(actor.afflictions, [&](const Affliction& each) { return each.until <= now; });
    update_speed(scene.content, actor);
}

void cure_all(Actor& actor) {
    actor.afflictions.clear();
    actor.speed = NORMAL_SPEED;
}

} // namespace blobber
