#include "sim/monster/lore.h"

#include "base/sorted.h"
#include "sim/combat/harm.h"
#include "sim/party/readiness.h"
#include "sim/party/targeting.h"

#include <algorithm>

namespace blobber {
namespace {

void tell_of_lore(Scene& scene, const Monster& monster, const ElementId& element = {},
                  int resistance = 0) {
    scene.emit({.kind = EventKind::Lore,
                .target = ActorId::of(monster.id),
                .position = scene.world.party.eye(),
                .amount = resistance,
                .id = monster.type.text,
                .text = element.text,
                .sound = scene.content.rules.lore_sound});
}

} // namespace

Knowledge::Knowledge(const World& world, const Content& content, const MonsterTypeId& type) {
    if (const auto found = world.lore.find(type); found != world.lore.end()) {
        lore_ = &found->second;
        complete_ =
            lore_->studied || lore_->slain >= kills_to_know(content, content.monsters.at(type));
    }
}

bool Knowledge::resistance(const ElementId& element) const {
    return complete_ || (met() && std::ranges::binary_search(lore_->elements, element));
}

bool Knowledge::immunity(const AfflictionId& affliction) const {
    return complete_ || (met() && std::ranges::binary_search(lore_->immunities, affliction));
}

bool Knowledge::spell(const SpellId& id) const {
    return complete_ || (met() && std::ranges::binary_search(lore_->spells, id));
}

int kills_to_know(const Content& content, const MonsterType& type) {
    return type.boss ? 1 : content.rules.kills_to_know;
}

void note_meeting(World& world, const Monster& monster) {
    world.lore.try_emplace(monster.type);
}

void note_attack(World& world, const Monster& monster) {
    world.lore[monster.type].attack = true;
}

void note_spell(World& world, const Monster& monster, const SpellId& spell) {
    add_sorted(world.lore[monster.type].spells, spell);
}

void note_immunity(World& world, const Monster& monster, const AfflictionId& affliction) {
    add_sorted(world.lore[monster.type].immunities, affliction);
}

void note_element(Scene& scene, const Monster& monster, const ElementId& element) {
    const bool news = !Knowledge{scene.world, scene.content, monster.type}.resistance(element);
    add_sorted(scene.world.lore[monster.type].elements, element);
    const int resistance = scene.content.monsters.at(monster.type).traits.resistance(element);
    if (news && resistance != 0) {
        tell_of_lore(scene, monster, element, resistance);
    }
}

void note_kill(Scene& scene, const Monster& monster) {
    const auto complete = [&] {
        return Knowledge{scene.world, scene.content, monster.type}.complete();
    };
    const bool before = complete();
    ++scene.world.lore[monster.type].slain;
    if (!before && complete()) {
        tell_of_lore(scene, monster);
    }
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::StudyFoe& study) {
    if (auto unready = not_ready(world, study.member)) {
        return unready;
    }
    const Monster* subject = shown_target(world, content, world.party.aim);
    if (subject == nullptr) {
        return Refusal{"Look at a monster to study it."};
    }
    if (Knowledge{world, content, subject->type}.complete()) {
        return Refusal{"There is nothing more to learn about it."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::StudyFoe& study) {
    World& world = scene.world;
    const Monster& subject = *shown_target(world, scene.content, world.party.aim);
    world.party.members[study.member].actor.recovery.charge(scene.content.rules.study_recovery);
    world.lore[subject.type].studied = true;
    scene.emit({.kind = EventKind::Studied,
                .actor = ActorId::of(study.member),
                .target = ActorId::of(subject.id),
                .position = place_of(world, ActorId::of(subject.id)),
                .id = subject.type.text});
    tell_of_lore(scene, subject);
}

} // namespace blobber
