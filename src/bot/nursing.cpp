#include "bot/nursing.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"
#include "sim/party/care.h"

#include <algorithm>

namespace blobber {
namespace {

/// In percent of full health.
constexpr int MEND_AT_PEACE_BELOW = 75;
constexpr int MEND_BELOW = 55;
constexpr int DRINK_BELOW = 30;
/// A caster with less, in a fight, drinks.
constexpr int LITTLE_MANA = 5;
/// What ends sooner is not worth a cure.
constexpr Ticks LASTING{std::int64_t{15} * TICKS_PER_SECOND};

bool below(const Actor& actor, int percent) {
    return actor.health * 100 < actor.max_health * percent;
}

bool lasts(const World& world, const Content& content, const Affliction& affliction) {
    return !content.afflictions.at(affliction.type).helpful &&
           (!affliction.until || *affliction.until - world.now > LASTING);
}

/// Whether the effects answer a real need: death, a lasting ill, or health below a percent.
bool called_for(const World& world, const Content& content, const Member& patient,
                const Effects& effects, int percent) {
    const bool dead = patient.actor.suffers(content.rules.dead);
    return std::ranges::any_of(effects, [&](const Effect& each) {
        if (const auto* cure = std::get_if<effect::Cure>(&each)) {
            return std::ranges::any_of(patient.actor.afflictions, [&](const Affliction& ill) {
                return lasts(world, content, ill) && cures(content, *cure, ill.type);
            });
        }
        return dead ? std::holds_alternative<effect::Revive>(each)
                    : std::holds_alternative<effect::Heal>(each) && below(patient.actor, percent);
    });
}

std::optional<Command> care_for(const World& world, const Content& content, Slot slot, Slot patient,
                                int mend_below) {
    const Party& party = world.party;
    const Member& sick = party.members[patient];
    std::vector<SpellId> spells = abilities_of(content, party.members[slot]);
    std::ranges::copy(party.members[slot].spells, std::back_inserter(spells));
    std::vector<Command> remedies;
    for (const SpellId& id : spells) {
        const Strike& strike = content.spells.at(id).strike;
        if (friendly(strike.delivery) && (strike.delivery != Delivery::Self || patient == slot) &&
            called_for(world, content, sick, strike.effects, mend_below)) {
            remedies.emplace_back(command::Cast{slot, id, patient});
        }
    }
    if (const auto potion = best_potion(party, content, patient, Need::Health);
        potion && below(sick.actor, DRINK_BELOW)) {
        remedies.emplace_back(command::Drink{slot, *potion, patient});
    }
    for (const Stack& stack : party.pack) {
        const Item& item = content.items.at(stack.type);
        if (called_for(world, content, sick, item.drink, 0)) {
            remedies.emplace_back(command::Drink{slot, stack.type, patient});
        } else if (item.kind == ItemKind::Scroll &&
                   called_for(world, content, sick, content.spells.at(item.spell).strike.effects,
                              DRINK_BELOW)) {
            remedies.emplace_back(command::Read{slot, stack.type, patient});
        }
    }
    const auto remedy = std::ranges::find_if(
        remedies, [&](const Command& each) { return !check(world, content, each); });
    return remedy != remedies.end() ? std::optional{*remedy} : std::nullopt;
}

} // namespace

std::optional<Command> choose_care(const World& world, const Content& content, Slot slot,
                                   bool fighting) {
    const Party& party = world.party;
    const int mend_below = fighting ? MEND_BELOW : MEND_AT_PEACE_BELOW;
    const Slot first = neediest(content, party, Need::Health).value_or(0);
    for (Slot step = 0; step < std::ssize(party.members); ++step) {
        const Slot patient = (first + step) % static_cast<Slot>(party.members.size());
        const Actor& actor = party.members[patient].actor;
        const bool ill = std::ranges::any_of(
            actor.afflictions, [&](const Affliction& each) { return lasts(world, content, each); });
        if (!ill && !below(actor, mend_below)) {
            continue;
        }
        if (std::optional<Command> care = care_for(world, content, slot, patient, mend_below)) {
            return care;
        }
    }
    if (const Member& member = party.members[slot];
        fighting && !member.spells.empty() &&
        member.mana < std::min(LITTLE_MANA, member.max_mana)) {
        if (const auto potion = best_potion(party, content, slot, Need::Mana)) {
            return command::Drink{slot, *potion, slot};
        }
    }
    return std::nullopt;
}

bool is_healer(const Content& content, const Member& member) {
    return std::ranges::any_of(member.spells, [&](const SpellId& id) {
        const Spell& spell = content.spells.at(id);
        return spell.mana <= member.max_mana && spell.strike.delivery != Delivery::Self &&
               mean_amount<effect::Heal>(spell.strike.effects) > 0;
    });
}

bool needs_a_breather(const World& world, const Content& content) {
    const std::vector<Member>& members = world.party.members;
    const std::optional<Slot> worst = neediest(content, world.party, Need::Health);
    return worst && below(members[*worst].actor, MEND_BELOW) &&
           std::ranges::any_of(members, [&](const Member& member) {
               return member.actor.up() && is_healer(content, member);
           });
}

} // namespace blobber
