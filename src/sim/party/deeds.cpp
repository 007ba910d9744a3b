#include "sim/party/deeds.h"

#include "sim/actor/order.h"
#include "sim/combat/effects.h"
#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"
#include "sim/party/care.h"
#include "sim/party/pack.h"
#include "sim/party/targeting.h"

#include <algorithm>

namespace blobber {
namespace {

std::optional<Refusal> not_ready(const World& world, Slot slot) {
    if (auto unknown = no_such_member(world, slot)) {
        return unknown;
    }
    const Member& member = world.party.members[slot];
    if (!member.actor.up()) {
        return Refusal{member.name + " cannot act."};
    }
    if (!member.actor.ready()) {
        return Refusal{member.name + " is not ready."};
    }
    return std::nullopt;
}

/// Refuses effects that would only restore what the patient already has in full.
std::optional<Refusal> wasted(const World& world, const Effects& effects, Slot patient) {
    if (auto unknown = no_such_member(world, patient)) {
        return unknown;
    }
    const Member& member = world.party.members[patient];
    const auto useless = [&](const Effect& effect) {
        return (std::holds_alternative<effect::Heal>(effect) && lack(member, Need::Health) == 0) ||
               (std::holds_alternative<effect::RestoreMana>(effect) &&
                lack(member, Need::Mana) == 0);
    };
    if (std::ranges::all_of(effects, useless)) {
        return Refusal{member.name + " has no need of it."};
    }
    return std::nullopt;
}

Instigator source_of(const World& world, Slot slot) {
    return {.actor = ActorId::of(slot), .position = world.party.eye()};
}

/// `ally` is the target of a strike that is meant for one.
void strike_with(Scene& scene, Slot slot, const Strike& strike, const std::string& id, Slot ally) {
    const World& world = scene.world;
    const Aim aim = world.party.aim;
    ActorId target;
    if (strike.delivery == Delivery::Ally) {
        target = ActorId::of(ally);
    } else {
        const Monster* foe = strike.delivery == Delivery::Shot
                                 ? shot_target(world, scene.content, aim)
                                 : blow_target(world, scene.content, aim, strike.reach);
        target = foe != nullptr ? ActorId::of(foe->id) : ActorId{};
        make_noise(scene.world, scene.content.rules.fight_noise);
    }
    announce(scene, strike, source_of(world, slot), target, id);
    deliver(scene, strike, source_of(world, slot), target,
            shot_direction(world, scene.content, aim));
}

} // namespace

std::optional<Refusal> no_such_member(const World& world, Slot slot) {
    if (slot < 0 || slot >= std::ssize(world.party.members)) {
        return Refusal{"There is no member in slot " + std::to_string(slot) + "."};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Attack& attack) {
    return not_ready(world, attack.member);
}

void carry_out(Scene& scene, const command::Attack& attack) {
    Member& member = scene.world.party.members[attack.member];
    const ItemId id = weapon_for(scene.world, scene.content, attack.member, scene.world.party.aim);
    const Item& weapon = scene.content.items.at(id);
    member.actor.recovery.charge(weapon.recovery);
    if (!member.off_hand.empty() && weapon.strike->delivery == Delivery::Blow) {
        member.second_hit = scene.world.now + scene.content.rules.second_hit_delay;
    }
    strike_with(scene, attack.member, *weapon.strike, id.text, attack.member);
}

void follow_up(Scene& scene, Slot slot) {
    Member& member = scene.world.party.members[slot];
    if (!member.second_hit || scene.world.now < *member.second_hit) {
        return;
    }
    member.second_hit.reset();
    if (member.actor.up() && !member.off_hand.empty()) {
        strike_with(scene, slot, *scene.content.items.at(member.off_hand).strike,
                    member.off_hand.text, slot);
    }
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Cast& cast) {
    if (auto unknown = no_such_member(world, cast.member)) {
        return unknown;
    }
    const Member& member = world.party.members[cast.member];
    if (std::ranges::find(member.spells, cast.spell) == member.spells.end()) {
        return Refusal{member.name + " does not know that spell."};
    }
    const Spell& spell = content.spells.at(cast.spell);
    if (member.actor.up() && member.mana < spell.mana) {
        return Refusal{member.name + " lacks the mana for " + spell.name + "."};
    }
    if (auto unready = not_ready(world, cast.member)) {
        return unready;
    }
    return spell.strike.delivery == Delivery::Ally
               ? wasted(world, spell.strike.effects, cast.patient)
               : std::nullopt;
}

void carry_out(Scene& scene, const command::Cast& cast) {
    Member& member = scene.world.party.members[cast.member];
    const Spell& spell = scene.content.spells.at(cast.spell);
    member.mana -= spell.mana;
    member.actor.recovery.charge(spell.recovery);
    strike_with(scene, cast.member, spell.strike, cast.spell.text, cast.patient);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Drink& drink) {
    if (!world.party.pack.contains(drink.potion) || content.items.at(drink.potion).drink.empty()) {
        return Refusal{"You have no such potion."};
    }
    if (auto unready = not_ready(world, drink.member)) {
        return unready;
    }
    return wasted(world, content.items.at(drink.potion).drink, drink.patient);
}

void carry_out(Scene& scene, const command::Drink& drink) {
    Party& party = scene.world.party;
    const Item& potion = scene.content.items.at(drink.potion);
    use_up(party, drink.potion);
    party.members[drink.member].actor.recovery.charge(potion.recovery);
    scene.emit({.kind = EventKind::Drink,
                .actor = ActorId::of(drink.member),
                .target = ActorId::of(drink.patient),
                .position = party.eye(),
                .id = drink.potion.text,
                .sound = scene.content.rules.drink_sound});
    apply_effects(scene, potion.drink, source_of(scene.world, drink.member),
                  ActorId::of(drink.patient));
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Wait& wait) {
    return not_ready(world, wait.member);
}

void carry_out(Scene& scene, const command::Wait& wait) {
    Actor& actor = scene.world.party.members[wait.member].actor;
    actor.recovery.end_in(wait_length(scene.world, scene.content, wait.member), actor.speed);
    scene.emit({.kind = EventKind::Wait,
                .actor = ActorId::of(wait.member),
                .position = scene.world.party.eye()});
}

} // namespace blobber
