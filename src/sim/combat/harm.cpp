#include "sim/combat/harm.h"

#include "sim/actor/afflictions.h"

namespace blobber {

Vec3 place_of(const World& world, ActorId actor) {
    const Monster* monster = actor.is_monster() ? world.find(MonsterId{actor.number}) : nullptr;
    return monster != nullptr ? raised(monster->body.position, monster->body.height * 0.65F)
                              : world.party.eye();
}

void damage(Scene& scene, const Instigator& source, ActorId target, int amount) {
    World& world = scene.world;
    Actor& actor = *world.find(target);
    if (actor.health <= 0) {
        return;
    }
    const MonsterType* type =
        target.is_monster() ? &scene.content.monsters.at(world.find(MonsterId{target.number})->type)
                            : nullptr;
    if (!(type != nullptr ? type->immortal : world.party.unharmable)) {
        actor.health = std::max(actor.health - amount, 0);
    }
    const Vec3 place = place_of(world, target);
    scene.emit({.kind = EventKind::Hit,
                .actor = source.actor,
                .target = target,
                .position = place,
                .amount = amount,
                .text = source.cause,
                .sound = type != nullptr ? type->sounds.struck : scene.content.rules.hurt_sound});
    if (actor.health > 0) {
        if (type != nullptr) {
            scene.sound(type->sounds.hurt, place);
        }
        return;
    }
    cure_all(actor);
    scene.emit({.kind = type != nullptr ? EventKind::Death : EventKind::Down,
                .actor = target,
                .position = place,
                .sound = type != nullptr ? type->sounds.death : scene.content.rules.down_sound});
}

void heal(Scene& scene, const Instigator& source, ActorId target, int amount) {
    Actor& actor = *scene.world.find(target);
    const int gained = std::min(amount, actor.max_health - actor.health);
    if (gained <= 0 || (target.is_monster() && actor.health <= 0)) {
        return;
    }
    actor.health += gained;
    scene.emit({.kind = EventKind::Heal,
                .actor = source.actor,
                .target = target,
                .position = place_of(scene.world, target),
                .amount = gained});
}

} // namespace blobber
