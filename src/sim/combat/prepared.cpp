#include "sim/combat/prepared.h"

#include "sim/actor/sheet.h"

#include <algorithm>

namespace blobber {
namespace {

/// In percent.
constexpr int LEAST_CHANCE = 5;
constexpr int BEST_CHANCE = 95;
constexpr int SLOWEST = -75;
constexpr int MOST_MANA_SAVED = 75;
constexpr Ticks LEAST_RECOVERY{6};

float factor(int percent) {
    return static_cast<float>(std::max(percent, 0)) / 100;
}

Ticks quickened(Ticks recovery, int quickness) {
    const int speed = 100 + std::max(quickness, SLOWEST);
    return std::max(Ticks{(recovery.count * 100 + speed / 2) / speed}, LEAST_RECOVERY);
}

/// Two tries at one affliction become one: the chance that either holds, for the longer time.
void fold(effect::Afflict& first, const effect::Afflict& second) {
    first.chance = 100 - (100 - first.chance) * (100 - second.chance) / 100;
    first.duration = first.duration && second.duration ? std::max(first.duration, second.duration)
                                                       : std::nullopt;
}

void append(Effects& effects, const Effects& more) {
    for (const Effect& added : more) {
        const auto* again = std::get_if<effect::Afflict>(&added);
        const auto earlier = std::ranges::find_if(effects, [again](const Effect& each) {
            const auto* first = std::get_if<effect::Afflict>(&each);
            return again != nullptr && first != nullptr && first->affliction == again->affliction;
        });
        if (earlier != effects.end()) {
            fold(std::get<effect::Afflict>(*earlier), *again);
        } else {
            effects.push_back(added);
        }
    }
}

Prepared prepare_technique(const Content& content, const Member& member, const Spell& spell) {
    const Technique& technique = *spell.weapon;
    const GearPlace hand =
        technique.bow && member.gear[GearPlace::Bow] ? GearPlace::Bow : GearPlace::MainHand;
    const Prepared plain = prepare_attack(content, member, hand);
    Prepared prepared{
        .strike = spell.strike,
        .force = plain.force,
        .recovery = quickened(spell.recovery, traits_of(content, member, {hand}).stats.quickness),
        .mana = spell.mana};
    prepared.force.power *= factor(technique.damage);
    Strike& strike = prepared.strike;
    if (strike.delivery == Delivery::Blow) {
        strike.delivery = plain.strike.delivery;
        strike.shot = strike.shot.empty() ? plain.strike.shot : strike.shot;
    }
    strike.reach = plain.strike.reach;
    strike.accuracy = plain.strike.accuracy;
    if (strike.accuracy) {
        *strike.accuracy += technique.accuracy;
    }
    strike.effects = plain.strike.effects;
    append(strike.effects, spell.strike.effects);
    strike.sound = strike.sound.empty() ? plain.strike.sound : strike.sound;
    return prepared;
}

} // namespace

const ItemId* weapon_in(const Content& content, const Member& member, GearPlace hand) {
    if (const std::optional<Stack>& held = member.gear[hand]) {
        return content.items.at(held->type).strike ? &held->type : nullptr;
    }
    return hand == GearPlace::MainHand ? &content.rules.fists : nullptr;
}

bool in_both_hands(const Content& content, const Member& member) {
    const std::optional<Stack>& held = member.gear[GearPlace::MainHand];
    const Grip grip = held ? content.items.at(held->type).grip : Grip::One;
    return grip == Grip::Both || (grip == Grip::Either && !member.gear[GearPlace::OffHand]);
}

Prepared prepare_attack(const Strike& strike, Ticks recovery, const Traits& traits) {
    const Stats& stats = traits.stats;
    Prepared prepared{
        .strike = strike,
        .force = {factor(100 + stats.damage), stats.critical, stats.pierce, stats.leech},
        .recovery = quickened(recovery, stats.quickness),
        .cleave = strike.delivery == Delivery::Blow ? std::max(stats.cleave, 0) : 0};
    if (strike.accuracy) {
        *prepared.strike.accuracy += stats.accuracy;
    }
    append(prepared.strike.effects, traits.on_hit);
    return prepared;
}

Prepared prepare_attack(const Content& content, const Member& member, GearPlace hand) {
    const Item& weapon = content.items.at(*weapon_in(content, member, hand));
    Prepared prepared =
        prepare_attack(*weapon.strike, weapon.recovery, traits_of(content, member, {hand}));
    if (hand == GearPlace::MainHand && weapon.grip == Grip::Either &&
        in_both_hands(content, member)) {
        prepared.force.power *= factor(content.rules.two_hand_damage);
    }
    return prepared;
}

Prepared prepare_spell(const Content& content, const Spell& spell, const Traits& traits) {
    const Stats& stats = traits.stats;
    const int saved = std::min(stats.mana_saving, MOST_MANA_SAVED);
    return {.strike = styled_strike(content, spell),
            .force = {factor(100 + stats.spell_power)},
            .recovery = quickened(spell.recovery, stats.spell_quickness),
            .mana = spell.mana > 0 ? std::max((spell.mana * (100 - saved) + 50) / 100, 1) : 0};
}

Prepared prepare_spell(const Content& content, const Member& member, const SpellId& id) {
    const Spell& spell = content.spells.at(id);
    if (spell.weapon) {
        return prepare_technique(content, member, spell);
    }
    return prepare_spell(
        content, spell,
        spell.school.empty() ? Traits{} : traits_of(content, member, {.school = spell.school}));
}

Prepared prepare_scroll(const Content& content, const Member& member, const ItemId& scroll) {
    Prepared prepared = prepare_spell(content, member, content.items.at(scroll).spell);
    prepared.mana = 0;
    prepared.recovery = content.rules.scroll_recovery;
    return prepared;
}

Prepared prepare_potion(const Content& content, const Party& party, const ItemId& potion) {
    const Item& item = content.items.at(potion);
    return {.strike = {.delivery = Delivery::Ally, .effects = item.drink},
            .force = {factor(100 + party_stat(party, &Stats::potency))},
            .recovery = item.recovery};
}

Strike styled_strike(const Content& content, const Spell& spell) {
    Strike strike = spell.strike;
    if (!spell.school.empty()) {
        const School& school = content.schools.at(spell.school);
        strike.look = strike.look == Look::Plain ? school.look : strike.look;
        strike.colour = strike.colour == Colour{} ? school.colour : strike.colour;
        strike.sound = strike.sound.empty() ? school.sound : strike.sound;
    }
    return strike;
}

int chance_to_hit(const Strike& strike, const Traits& target) {
    return strike.accuracy
               ? std::clamp(*strike.accuracy - target.stats.evasion, LEAST_CHANCE, BEST_CHANCE)
               : 100;
}

} // namespace blobber
