#include "sim/combat/strikes.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/combat/harm.h"
#include "sim/combat/prepared.h"
#include "sim/combat/shots.h"
#include "sim/monster/lore.h"
#include "sim/monster/senses.h"
#include "sim/party/deeds.h"

#include <algorithm>

namespace blobber {
namespace {

/// A patch strikes from this far above its floor, so that a step does not shield a foe.
constexpr float PATCH_HEIGHT = 0.6F;
/// A ray ends this far short of a wall, in the open.
constexpr float SHORT_OF_WALL = 0.2F;

void show(Scene& scene, EventKind kind, const Strike& strike, ActorId actor, Vec3 from, Vec3 to,
          float amount = 0) {
    scene.emit({.kind = kind,
                .actor = actor,
                .position = from,
                .amount = static_cast<int>(amount),
                .colour = strike.colour,
                .look = strike.look,
                .to = to});
}

void fail(Scene& scene, EventKind kind, const Instigator& source, ActorId target) {
    scene.emit({.kind = kind,
                .actor = source.actor,
                .target = target,
                .position = target == ActorId{} ? source.position : place_of(scene.world, target),
                .text = source.cause,
                .sound = kind == EventKind::Block ? scene.content.rules.block_sound : SoundId{}});
}

void strike_all(Scene& scene, const Strike& strike, const Instigator& source, float radius) {
    for (const Foe& foe : foes_in_reach(scene, source.actor, source.position, radius)) {
        land(scene, strike, source, foe.id);
    }
}

void burst(Scene& scene, const Strike& strike, const Instigator& source, float radius) {
    show(scene, EventKind::Burst, strike, source.actor, source.position, source.position,
         radius * 100);
    strike_all(scene, strike, source, radius);
}

void sweep(Scene& scene, const Strike& strike, const Instigator& source, Vec3 direction) {
    const Vec3 from = source.position;
    show(scene, EventKind::Cone, strike, source.actor, from, from + direction * strike.reach,
         strike.arc);
    for (const Foe& foe : foes_in_reach(scene, source.actor, from, strike.reach)) {
        if (in_arc(from, direction, strike.arc, *foe.body)) {
            land(scene, strike, source, foe.id);
        }
    }
}

void cast_ray(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
              Vec3 direction) {
    const Vec3 from = source.position;
    const float open = scene.space.first_hit(from, from + direction * strike.reach).value_or(1);
    const Vec3 end = target != ActorId{}
                         ? place_of(scene.world, target)
                         : from + direction * std::max(open * strike.reach - SHORT_OF_WALL, 0.0F);
    show_ray(scene, strike, source, end);
    arrive(scene, strike, source, end, target);
}

void blast(Scene& scene, const Strike& strike, Instigator source, Vec3 place) {
    source.position = place;
    const Layout& layout = scene.level.layout;
    if (const Span* span = layout.span_at(place); span != nullptr && strike.lingers > Ticks{}) {
        const Vec3 floor = at_height(flat(place), layout.floor_at(*span, flat(place)));
        scene.here.patches.push_back({++scene.world.last_id, source.actor, source.cause, floor,
                                      scene.world.now, strike, source.force});
        source.position = raised(floor, PATCH_HEIGHT);
    }
    burst(scene, strike, source, strike.blast);
}

} // namespace

void announce(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
              const std::string& id) {
    scene.emit({.kind = EventKind::Attack,
                .actor = source.actor,
                .target = target,
                .position = source.position,
                .id = id,
                .colour = strike.colour,
                .look = strike.look,
                .sound = strike.sound});
}

void show_ray(Scene& scene, const Strike& strike, const Instigator& source, Vec3 to) {
    show(scene, EventKind::Ray, strike, source.actor, source.position, to);
}

void deliver(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
             Vec3 direction) {
    switch (strike.delivery) {
    case Delivery::Blow:
        target == ActorId{} ? fail(scene, EventKind::Miss, source, target)
                            : arrive(scene, strike, source, place_of(scene.world, target), target);
        break;
    case Delivery::Shot:
        launch(scene, strike, source, direction);
        break;
    case Delivery::Burst:
        burst(scene, strike, source, strike.reach);
        break;
    case Delivery::Cone:
        sweep(scene, strike, source, direction);
        break;
    case Delivery::Ray:
        cast_ray(scene, strike, source, target, direction);
        break;
    case Delivery::Ally:
        apply_effects(scene, strike.effects, source, target);
        break;
    case Delivery::Self:
        apply_effects(scene, strike.effects, source, source.actor);
        break;
    case Delivery::Party:
        apply_effects(scene, strike.effects, source,
                      source.actor.is_monster() ? source.actor : ActorId{});
        break;
    }
}

void arrive(Scene& scene, const Strike& strike, const Instigator& source, Vec3 place,
            ActorId target) {
    if (strike.blast > 0) {
        blast(scene, strike, source, place);
        return;
    }
    std::vector<ActorId> struck;
    while (target != ActorId{}) {
        const Vec3 from = place_of(scene.world, target);
        land(scene, strike, source, target);
        struck.push_back(target);
        if (std::ssize(struck) > strike.jumps) {
            return;
        }
        target = nearest_foe(scene, source.actor, from, scene.content.rules.jump_reach, struck);
        if (target != ActorId{}) {
            show(scene, EventKind::Ray, strike, source.actor, from, place_of(scene.world, target));
        }
    }
}

void land(Scene& scene, const Strike& strike, const Instigator& source, ActorId target) {
    World& world = scene.world;
    Monster* monster = target.is_monster() ? world.creature(target) : nullptr;
    const bool unawares =
        monster != nullptr && (monster->mood == Mood::Asleep || monster->in_ambush());
    if (monster != nullptr && source.actor.of_the_party()) {
        note_meeting(world, *monster);
        rouse(scene, *monster);
    }
    // One who cannot act, or is taken unawares, can neither dodge nor block.
    if (!strike.accuracy || !world.find(target)->up() || unawares) {
        apply_effects(scene, strike.effects, source, target);
        return;
    }
    const Traits traits = traits_of(world, scene.content, target);
    const auto happens = [&](int chance) {
        return chance > 0 && world.dice.weapons.percent(chance);
    };
    const bool hits = happens(chance_to_hit(strike, traits));
    if (hits && !happens(traits.stats.block)) {
        apply_effects(scene, strike.effects, source, target);
        return;
    }
    fail(scene, hits ? EventKind::Block : EventKind::Miss, source, target);
    if (strike.delivery == Delivery::Blow && target.is_member() && source.actor.is_monster() &&
        happens(traits.stats.riposte)) {
        riposte(scene, target.number, source.actor);
    }
}

void run_patches(Scene& scene) {
    const Ticks now = scene.world.now;
    std::erase_if(scene.here.patches, [&](const Patch& patch) { return patch.until() <= now; });
    for (const Patch& patch : std::vector{scene.here.patches}) {
        if ((now - patch.since).count % TICKS_PER_SECOND == 0) {
            strike_all(
                scene, patch.strike,
                {patch.source, patch.cause, raised(patch.position, PATCH_HEIGHT), patch.force},
                patch.strike.blast);
        }
    }
}

} // namespace blobber
