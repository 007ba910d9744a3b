#include "sim/combat/harm.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"
#include "sim/monster/lore.h"
#include "sim/monster/spellcraft.h"
#include "sim/time/rest.h"

namespace blobber {
namespace {

/// Rounds to the nearest.
int part_of(std::int64_t amount, std::int64_t percent) {
    return static_cast<int>(std::clamp<std::int64_t>((amount * percent + 50) / 100, 0, 1'000'000));
}

int difficulty_percent(const Scene& scene, ActorId victim) {
    const Rules& rules = scene.content.rules;
    const std::array percents{rules.easy_harm, 100, rules.hard_harm};
    const int chosen = percents.at(static_cast<std::size_t>(scene.world.difficulty));
    return victim.is_member() ? menaced(scene.level, chosen) : 100;
}

void lift_all(Scene& scene, ActorId target) {
    lift(scene, target, [](const Affliction&) { return true; });
}

/// `beyond` is the damage that was left over when their health ran out.
void fall(Scene& scene, ActorId target, int beyond) {
    const Rules& rules = scene.content.rules;
    const Vec3 place = place_of(scene.world, target);
    if (const Monster* creature = scene.world.creature(target)) {
        const MonsterType& type = scene.content.monsters.at(creature->type);
        lift_all(scene, target);
        scene.emit({.kind = EventKind::Death,
                    .actor = target,
                    .position = place,
                    .text = type.name,
                    .sound = type.sounds.death});
        return;
    }
    const bool dies = beyond >= part_of(scene.world.find(target)->max_health, rules.death_blow);
    lift_all(scene, target);
    afflict(scene, target, dies ? rules.dead : rules.unconscious,
            dies ? std::nullopt : std::optional{rules.unconscious_for});
    scene.emit({.kind = dies ? EventKind::Death : EventKind::Down,
                .actor = target,
                .position = place,
                .sound = rules.down_sound});
    break_camp(scene, scene.world.party.members.at(target.number).name + " needs help at once.");
}

void add_health(Scene& scene, ActorId source, ActorId target, int amount) {
    Actor& actor = *scene.world.find(target);
    const int gained = std::min(amount, actor.max_health - actor.health);
    if (gained <= 0) {
        return;
    }
    actor.health += gained;
    lift(scene, target,
         [&](const Affliction& each) { return each.type == scene.content.rules.unconscious; });
    scene.emit({.kind = EventKind::Heal,
                .actor = source,
                .target = target,
                .position = place_of(scene.world, target),
                .amount = gained});
}

} // namespace

Vec3 place_of(const World& world, ActorId actor) {
    const Monster* creature = world.creature(actor);
    return creature != nullptr ? raised(creature->body.position, creature->body.height * 0.65F)
                               : world.party.eye();
}

void hurt(Scene& scene, const Instigator& source, ActorId target, const effect::Damage& effect) {
    World& world = scene.world;
    const Rules& rules = scene.content.rules;
    const Force& force = source.force;
    const int health = world.find(target)->health;
    if (health <= 0) {
        return;
    }
    const ElementId& element = effect.element.empty() ? rules.plain_element : effect.element;
    const int rolled = force.scaled(world.dice.weapons.roll(effect.amount));
    const bool critical = force.critical > 0 && world.dice.weapons.percent(force.critical);
    int resistance = std::min(traits_of(world, scene.content, target).resistance(element), 100);
    resistance -= part_of(std::max(resistance, 0), std::min(force.pierce, 100));

    int amount = part_of(rolled, critical ? rules.critical_damage : 100);
    amount = part_of(part_of(amount, difficulty_percent(scene, target)), 100 - resistance);
    // Only immunity turns a hit altogether.
    amount = std::max(amount, rolled > 0 && resistance < 100 ? 1 : 0);
    damage(scene, source, target, amount, element, critical);
    if (source.actor.of_the_party() && target.is_monster()) {
        note_element(scene, *world.creature(target), element);
    }

    const Actor* dealer = world.find(source.actor);
    const int drained = part_of(std::min(amount, health), force.leech + effect.leech);
    if (drained > 0 && dealer != nullptr && dealer->health > 0) {
        add_health(scene, source.actor, source.actor, drained); // Whatever their mending.
    }
}

void damage(Scene& scene, const Instigator& source, ActorId target, int amount,
            const ElementId& element, bool critical) {
    World& world = scene.world;
    Actor& actor = *world.find(target);
    if (actor.health <= 0) {
        return;
    }
    Monster* creature = world.creature(target);
    const MonsterType* type =
        creature != nullptr ? &scene.content.monsters.at(creature->type) : nullptr;
    const int beyond = amount - actor.health;
    if (!(type != nullptr ? type->immortal : world.party.unharmable)) {
        actor.health = std::max(-beyond, 0);
    }
    const Vec3 place = place_of(world, target);
    scene.emit({.kind = EventKind::Hit,
                .actor = source.actor,
                .target = target,
                .position = place,
                .amount = amount,
                .id = element.text,
                .text = source.cause,
                .critical = critical,
                .sound = type != nullptr ? type->sounds.struck : scene.content.rules.hurt_sound});
    if (actor.health <= 0) {
        fall(scene, target, beyond);
    } else if (amount > 0) {
        scene.sound(type != nullptr ? type->sounds.hurt : SoundId{}, place);
        lift(scene, target, [&](const Affliction& each) {
            return scene.content.afflictions.at(each.type).ends_when_hurt;
        });
        if (creature != nullptr) {
            shake(scene, *creature, amount);
        }
    }
}

void heal(Scene& scene, const Instigator& source, ActorId target, int amount) {
    const Actor& actor = *scene.world.find(target);
    const Rules& rules = scene.content.rules;
    if (amount <= 0 || (target.is_member() ? actor.suffers(rules.dead) : actor.health <= 0)) {
        return;
    }
    const int mending = traits_of(scene.world, scene.content, target).stats.mending;
    // At least a point, so that nothing can keep the unconscious from coming round.
    add_health(scene, source.actor, target, std::max(part_of(amount, 100 + mending), 1));
}

void revive(Scene& scene, const Instigator& source, ActorId target, int percent) {
    Actor& actor = *scene.world.find(target);
    if (!target.is_member() || actor.health > 0) {
        return;
    }
    lift_all(scene, target);
    actor.health = std::max(part_of(actor.max_health, percent), 1);
    scene.emit({.kind = EventKind::Revived,
                .actor = source.actor,
                .target = target,
                .position = scene.world.party.eye(),
                .amount = actor.health});
}

void restore_mana(Scene& scene, ActorId target, int amount) {
    if (!target.is_member()) {
        return;
    }
    Member& member = scene.world.party.members[target.number];
    const int gained = std::min(amount, member.max_mana - member.mana);
    if (gained > 0 && !member.actor.suffers(scene.content.rules.dead)) {
        member.mana += gained;
        scene.emit({.kind = EventKind::Mana,
                    .target = target,
                    .position = scene.world.party.eye(),
                    .amount = gained});
    }
}

} // namespace blobber
