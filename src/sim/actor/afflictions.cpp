#include "sim/actor/afflictions.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/combat/harm.h"
#include "sim/monster/lore.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr int TOP_SPEED = 400;

void follow_afflictions(Scene& scene, ActorId id) {
    if (id.is_member()) {
        refresh(scene.content, scene.world.party.members[id.number]);
    } else {
        update_speed(scene.content, *scene.world.find(id));
    }
}

void report(Scene& scene, EventKind kind, ActorId target, const AfflictionId& type) {
    scene.emit({.kind = kind,
                .target = target,
                .position = place_of(scene.world, target),
                .id = type.text});
}

} // namespace

void update_speed(const Content& content, Actor& actor) {
    int percent = NORMAL_SPEED.percent;
    actor.frightened = false;
    for (const Affliction& affliction : actor.afflictions) {
        const AfflictionType& type = content.afflictions.at(affliction.type);
        percent = std::min(percent * type.speed / NORMAL_SPEED.percent, TOP_SPEED);
        actor.frightened |= type.frightens;
    }
    actor.speed = {percent};
}

void inflict(Scene& scene, ActorId source, ActorId target, const effect::Afflict& effect) {
    World& world = scene.world;
    const AfflictionType& type = scene.content.afflictions.at(effect.affliction);
    const bool spared = target.is_member() && world.party.unharmable && !type.helpful;
    if (world.find(target)->health <= 0 || spared) {
        return;
    }
    const Traits traits = traits_of(world, scene.content, target);
    if (source.of_the_party() && target.is_monster() && traits.immune_to(effect.affliction)) {
        note_immunity(world, *world.creature(target), effect.affliction);
    }
    const int resistance = traits.immune_to(effect.affliction) ? 100
                           : type.helpful || source == target  ? 0
                                                               : traits.resistance(type.element);
    if (world.dice.afflictions.percent(effect.chance * (100 - resistance) / 100)) {
        const Rules& rules = scene.content.rules;
        // These two go with having no health, so they come as a wound would bring them.
        if (effect.affliction == rules.dead || effect.affliction == rules.unconscious) {
            const Actor& actor = *world.find(target);
            const int beyond =
                effect.affliction == rules.dead ? actor.max_health * rules.death_blow / 100 + 1 : 0;
            damage(scene, {.actor = source, .cause = type.cause}, target, actor.health + beyond,
                   rules.plain_element);
            return;
        }
        afflict(scene, target, effect.affliction, effect.duration);
        report(scene, EventKind::Afflicted, target, effect.affliction);
    } else if (effect.chance == 100) {
        // One that was only a chance fails unremarked.
        report(scene, EventKind::Resisted, target, effect.affliction);
    }
}

void afflict(Scene& scene, ActorId target, const AfflictionId& type,
             std::optional<Ticks> duration) {
    const Ticks now = scene.world.now;
    const std::optional<Ticks> until = duration ? std::optional{now + *duration} : std::nullopt;
    std::vector<Affliction>& afflictions = scene.world.find(target)->afflictions;
    if (const auto known = std::ranges::find(afflictions, type, &Affliction::type);
        known != afflictions.end()) {
        known->until = known->until && until ? std::max(known->until, until) : std::nullopt;
        return;
    }
    afflictions.push_back({type, now, until});
    follow_afflictions(scene, target);
}

void suffer(Scene& scene, ActorId id, Actor& actor) {
    if (actor.afflictions.empty()) {
        return;
    }
    const Ticks now = scene.world.now;
    // A copy, since an affliction's effects may add another or end them all.
    for (const Affliction& affliction : std::vector{actor.afflictions}) {
        const AfflictionType& type = scene.content.afflictions.at(affliction.type);
        const auto happen = [&](const Effects& effects) {
            apply_effects(scene, effects,
                          {.cause = type.cause, .position = place_of(scene.world, id)}, id);
        };
        const Ticks until = affliction.until.value_or(now + ONE_TICK);
        if (now <= until && (now - affliction.since).count % type.every.count == 0 &&
            actor.suffers(affliction.type)) {
            happen(type.effects);
        }
        if (now >= until && std::ranges::count(actor.afflictions, affliction) > 0) {
            lift(scene, id, [&](const Affliction& each) { return each == affliction; });
            happen(type.afterwards);
        }
    }
}

bool cures(const Content& content, const effect::Cure& cure, const AfflictionId& type) {
    if (type == content.rules.dead || type == content.rules.unconscious) {
        return false;
    }
    return cure.afflictions.empty() ? !content.afflictions.at(type).helpful
                                    : std::ranges::count(cure.afflictions, type) > 0;
}

void cure(Scene& scene, ActorId target, const effect::Cure& effect) {
    const auto ends = [&](const Affliction& each) {
        return cures(scene.content, effect, each.type);
    };
    for (const Affliction& affliction : scene.world.find(target)->afflictions) {
        if (ends(affliction)) {
            report(scene, EventKind::Cured, target, affliction.type);
        }
    }
    lift(scene, target, ends);
}

void lift(Scene& scene, ActorId target, const std::function<bool(const Affliction&)>& chosen) {
    if (std::erase_if(scene.world.find(target)->afflictions, chosen) > 0) {
        follow_afflictions(scene, target);
    }
}

} // namespace blobber
