#include "sim/combat/strikes.h"

#include "sim/combat/effects.h"
#include "sim/combat/harm.h"
#include "sim/combat/shots.h"
#include "sim/monster/senses.h"

#include <algorithm>

namespace blobber {
namespace {

/// No blow goes further than this above or below whoever strikes it.
constexpr float VERTICAL_REACH = 1.9F;
/// In percent.
constexpr int LEAST_CHANCE = 5;
constexpr int BEST_CHANCE = 95;

int evasion_of(const Scene& scene, ActorId target) {
    if (target.is_member()) {
        return scene.content.heroes.at(scene.world.party.members[target.number].hero).evasion;
    }
    return scene.content.monsters.at(scene.world.find(MonsterId{target.number})->type).evasion;
}

void miss(Scene& scene, const Instigator& source, ActorId target) {
    scene.emit({.kind = EventKind::Miss,
                .actor = source.actor,
                .target = target,
                .position = target == ActorId{} ? source.position : place_of(scene.world, target),
                .text = source.cause});
}

void burst(Scene& scene, const Strike& strike, const Instigator& source) {
    scene.emit({.kind = EventKind::Burst,
                .actor = source.actor,
                .position = source.position,
                .amount = static_cast<int>(strike.reach * 100),
                .colour = strike.colour});
    const auto caught = [&](const Body& body) {
        return can_strike(scene.space, source.position, strike.reach, body);
    };
    const Party& party = scene.world.party;
    if (!source.actor.is_member() && caught(party.body)) {
        for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
            if (party.members[slot].actor.health > 0) {
                land(scene, strike.effects, strike.accuracy, source, ActorId::of(slot));
            }
        }
    }
    for (const Monster& monster : scene.here.monsters) {
        if (!source.actor.is_monster() && monster.actor.health > 0 && caught(monster.body)) {
            land(scene, strike.effects, strike.accuracy, source, ActorId::of(monster.id));
        }
    }
}

} // namespace

bool in_reach(Vec3 origin, float reach, const Body& body) {
    const float vertical_gap = std::abs(origin.y - body.middle().y) - body.height / 2;
    return glm::distance(flat(origin), flat(body.position)) - body.radius <= reach &&
           vertical_gap <= std::min(reach, VERTICAL_REACH);
}

bool can_strike(const Space& space, Vec3 origin, float reach, const Body& body) {
    return in_reach(origin, reach, body) &&
           (space.clear(origin, body.middle()) ||
            space.clear(origin, raised(body.position, body.height * 0.9F)));
}

ActorId pick_victim(Scene& scene) {
    std::vector<Slot> lots;
    const std::vector<Member>& members = scene.world.party.members;
    for (Slot slot = 0; slot < std::ssize(members); ++slot) {
        if (members[slot].actor.health > 0) {
            lots.insert(lots.end(), scene.content.heroes.at(members[slot].hero).exposure, slot);
        }
    }
    if (lots.empty()) {
        return {};
    }
    return ActorId::of(lots[scene.world.dice.weapons.below(static_cast<int>(lots.size()))]);
}

void announce(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
              const std::string& id) {
    scene.emit({.kind = EventKind::Attack,
                .actor = source.actor,
                .target = target,
                .position = source.position,
                .id = id,
                .colour = strike.colour,
                .sound = strike.sound});
}

void deliver(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
             Vec3 direction) {
    switch (strike.delivery) {
    case Delivery::Blow:
        land(scene, strike.effects, strike.accuracy, source, target);
        break;
    case Delivery::Shot:
        launch(scene, strike, source, direction);
        break;
    case Delivery::Burst:
        burst(scene, strike, source);
        break;
    case Delivery::Ally:
        apply_effects(scene, strike.effects, source, target);
        break;
    }
}

void land(Scene& scene, const Effects& effects, std::optional<int> accuracy,
          const Instigator& source, ActorId target) {
    if (target == ActorId{}) {
        miss(scene, source, target);
        return;
    }
    if (source.actor.is_member() && target.is_monster()) {
        rouse(scene, *scene.world.find(MonsterId{target.number}));
    }
    if (accuracy && !scene.world.dice.weapons.percent(std::clamp(
                        *accuracy - evasion_of(scene, target), LEAST_CHANCE, BEST_CHANCE))) {
        miss(scene, source, target);
    } else {
        apply_effects(scene, effects, source, target);
    }
}

} // namespace blobber
