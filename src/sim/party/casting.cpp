#include "sim/party/casting.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/items/stacks.h"
#include "sim/party/care.h"
#include "sim/party/deeds.h"
#include "sim/party/ranks.h"
#include "sim/party/readiness.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// Refuses a strike that could do nothing as things stand, before it costs anything.
std::optional<Refusal> wasted(const World& world, const Content& content, const Strike& strike,
                              Slot actor, Slot patient) {
    if (has_effect<effect::Leap>(strike.effects) && !world.party.body.grounded) {
        return Refusal{"You cannot leap in the air."};
    }
    if (auto hunted =
            has_effect<effect::Recall>(strike.effects) ? not_at_peace(world) : std::nullopt) {
        return hunted;
    }
    if (!friendly(strike.delivery)) {
        return std::nullopt;
    }
    if (strike.delivery == Delivery::Party) {
        return best_patient(content, world.party, strike.effects)
                   ? std::nullopt
                   : std::optional{Refusal{"Nobody has need of it."}};
    }
    const Slot slot = strike.delivery == Delivery::Self ? actor : patient;
    if (auto unknown = no_such_member(world, slot)) {
        return unknown;
    }
    const Member& member = world.party.members[slot];
    if (would_help(content, member, strike.effects)) {
        return std::nullopt;
    }
    return Refusal{member.name + (member.actor.suffers(content.rules.dead)
                                      ? " is dead, and beyond its help."
                                      : " has no need of it.")};
}

bool carries(const World& world, const Content& content, const ItemId& item, ItemKind kind) {
    return count_of(world.party.pack, item) > 0 && content.items.at(item).kind == kind;
}

} // namespace

Ticks cooldown_left(const World& world, const Member& member, const SpellId& spell) {
    const auto found = member.cooldowns.find(spell);
    return found != member.cooldowns.end() ? std::max(found->second - world.now, Ticks{}) : Ticks{};
}

std::optional<Refusal> uncastable(const World& world, const Content& content,
                                  const command::Cast& cast) {
    if (auto down = not_up(world, cast.member)) {
        return down;
    }
    const Member& member = world.party.members[cast.member];
    if (!knows(content, member, cast.spell)) {
        return Refusal{member.name + " does not know that spell."};
    }
    const Spell& spell = content.spells.at(cast.spell);
    const Prepared deed = prepare_spell(content, member, cast.spell);
    if (member.mana < deed.mana) {
        return Refusal{member.name + " lacks the mana for " + spell.name + "."};
    }
    if (const Ticks left = cooldown_left(world, member, cast.spell); left > Ticks{}) {
        return Refusal{fmt::format("{} can use {} again in {} s.", member.name, spell.name,
                                   std::ceil(left.seconds()))};
    }
    if (spell.weapon && spell.weapon->bow && !member.gear[GearPlace::Bow]) {
        return Refusal{member.name + " needs a bow for " + spell.name + "."};
    }
    if (spell.weapon && !spell.weapon->bow && !reaches_foes(content, world.party, cast.member)) {
        return out_of_reach(member);
    }
    return wasted(world, content, deed.strike, cast.member, cast.patient);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Cast& cast) {
    const std::optional<Refusal> refused = uncastable(world, content, cast);
    return refused ? refused : not_ready(world, cast.member);
}

void carry_out(Scene& scene, const command::Cast& cast) {
    Member& member = scene.world.party.members[cast.member];
    const Prepared deed = prepare_spell(scene.content, member, cast.spell);
    member.mana -= deed.mana;
    member.actor.recovery.charge(deed.recovery);
    if (const Ticks cooldown = scene.content.spells.at(cast.spell).cooldown; cooldown > Ticks{}) {
        member.cooldowns[cast.spell] = scene.world.now + cooldown;
    }
    perform(scene, cast.member, deed, cast.spell.text, cast.patient);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Read& read) {
    if (!carries(world, content, read.scroll, ItemKind::Scroll)) {
        return Refusal{"You have no such scroll."};
    }
    if (auto unready = not_ready(world, read.member)) {
        return unready;
    }
    const Prepared deed = prepare_scroll(content, world.party.members[read.member], read.scroll);
    return wasted(world, content, deed.strike, read.member, read.patient);
}

void carry_out(Scene& scene, const command::Read& read) {
    World& world = scene.world;
    Member& member = world.party.members[read.member];
    const Prepared deed = prepare_scroll(scene.content, member, read.scroll);
    if (world.dice.remedies.percent(member.stats.scroll_keeping)) {
        scene.emit({.kind = EventKind::Say,
                    .position = world.party.eye(),
                    .text = member.name + " reads so lightly that the scroll is spared."});
    } else {
        use_up(world.party.pack, read.scroll);
    }
    member.actor.recovery.charge(deed.recovery);
    perform(scene, read.member, deed, scene.content.items.at(read.scroll).spell.text, read.patient);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Drink& drink) {
    if (!carries(world, content, drink.potion, ItemKind::Potion)) {
        return Refusal{"You have no such potion."};
    }
    if (auto unready = not_ready(world, drink.member)) {
        return unready;
    }
    return wasted(world, content, prepare_potion(content, world.party, drink.potion).strike,
                  drink.member, drink.patient);
}

void carry_out(Scene& scene, const command::Drink& drink) {
    Party& party = scene.world.party;
    const Prepared deed = prepare_potion(scene.content, party, drink.potion);
    const Instigator source{
        .actor = ActorId::of(drink.member), .position = party.eye(), .force = deed.force};
    use_up(party.pack, drink.potion);
    party.members[drink.member].actor.recovery.charge(deed.recovery);
    scene.emit({.kind = EventKind::Drink,
                .actor = source.actor,
                .target = ActorId::of(drink.patient),
                .position = party.eye(),
                .id = drink.potion.text,
                .sound = scene.content.rules.drink_sound});
    apply_effects(scene, deed.strike.effects, source, ActorId::of(drink.patient));
}

void recuperate(Scene& scene, Member& member, bool is_hunted) {
    const Ticks now = scene.world.now;
    const Rules& rules = scene.content.rules;
    std::erase_if(member.cooldowns, [&](const auto& entry) { return entry.second <= now; });
    const int speed = 100 + member.stats.mana_return;
    if (speed <= 0 || member.actor.health <= 0) {
        return;
    }
    const Ticks every = is_hunted ? rules.mana_every : rules.calm_mana_every;
    if (now.count % std::max<std::int64_t>(every.count * 100 / speed, 1) == 0) {
        member.mana = std::min(member.mana + 1, member.max_mana);
    }
}

} // namespace blobber
