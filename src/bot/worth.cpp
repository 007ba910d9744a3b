#include "bot/worth.h"

#include "sim/actor/sheet.h"

namespace blobber {
namespace {

/// Of the foes that it has in mind.
constexpr int USUAL_ACCURACY = 85;
constexpr int USUAL_EVASION = 10;
constexpr double PLAIN_SHARE_OF_HARM = 0.75;
/// The part of a fight that a member spends at close quarters, and how much it matters there that
/// they last.
constexpr double FRONT_SHARE = 0.8;
constexpr double BACK_SHARE = 0.5;
/// The mana that a caster could use in one fight.
constexpr double MANA_A_FIGHT = 80;

double harm_a_second(const Content& content, const Prepared& deed, Ticks recovery) {
    return harm_of(content, deed, {.stats = {.evasion = USUAL_EVASION}}) /
           std::max(recovery, ONE_TICK).seconds();
}

double weapon_rate(const Content& content, const Member& member) {
    const Prepared main = prepare_attack(content, member, GearPlace::MainHand);
    double close = harm_a_second(content, main, main.recovery);
    if (weapon_in(content, member, GearPlace::OffHand) != nullptr) {
        close += harm_a_second(content, prepare_attack(content, member, GearPlace::OffHand),
                               main.recovery);
    }
    double far = 0;
    if (weapon_in(content, member, GearPlace::Bow) != nullptr) {
        const Prepared bow = prepare_attack(content, member, GearPlace::Bow);
        far = harm_a_second(content, bow, bow.recovery);
    }
    return member.rank == Rank::Front ? std::lerp(far, close, FRONT_SHARE)
                                      : std::lerp(close, far, FRONT_SHARE);
}

double spell_rate(const Content& content, const Member& member) {
    // Adding up a sheet is dear, and the spells of a school share one.
    std::map<SchoolId, Traits> sheets;
    const auto prepare = [&](const SpellId& id) {
        const Spell& spell = content.spells.at(id);
        if (spell.weapon || spell.school.empty()) {
            return prepare_spell(content, member, id);
        }
        const auto [sheet, first] = sheets.try_emplace(spell.school);
        if (first) {
            sheet->second = traits_of(content, member, {.school = spell.school});
        }
        return prepare_spell(content, spell, sheet->second);
    };
    double best = 0;
    for (const SpellId& id : member.spells) {
        const Prepared spell = prepare(id);
        const int healing = spell.force.scaled(mean_amount<effect::Heal>(spell.strike.effects));
        best = std::max({best, harm_a_second(content, spell, spell.recovery),
                         healing / std::max(spell.recovery, ONE_SECOND).seconds()});
    }
    return best * std::min(member.max_mana / MANA_A_FIGHT, 1.0);
}

double toughness(const Content& content, const Member& member) {
    const Traits traits = traits_of(content, member);
    const Rules& rules = content.rules;
    double turned = 0;
    for (const auto& [element, percent] : traits.resistances) {
        const double share =
            element == rules.plain_element
                ? PLAIN_SHARE_OF_HARM
                : (1 - PLAIN_SHARE_OF_HARM) / static_cast<double>(content.elements.size());
        turned += share * std::min(percent, rules.most_resistance);
    }
    const double struck = chance_to_hit({.accuracy = USUAL_ACCURACY}, traits) *
                          std::max(100 - traits.stats.block, 1) * std::max(100 - turned, 1.0);
    return member.actor.max_health / std::max(struck, 1.0);
}

} // namespace

double harm_of(const Content& content, const Prepared& deed, const Traits& foe) {
    double total = 0;
    for (const Effect& each : deed.strike.effects) {
        if (const auto* damage = std::get_if<effect::Damage>(&each)) {
            const ElementId& element =
                damage->element.empty() ? content.rules.plain_element : damage->element;
            const Roll& roll = damage->amount;
            total += ((roll.count * (roll.sides + 1) / 2.0) + roll.bonus) *
                     (100 - foe.resistance(element)) / 100;
        }
    }
    const double criticals =
        1 + (deed.force.critical * (content.rules.critical_damage - 100) / 100.0 / 100);
    return total * deed.force.power * criticals * chance_to_hit(deed.strike, foe) / 100;
}

double prowess(const Content& content, const Member& member) {
    const double offence = 1 + weapon_rate(content, member) + spell_rate(content, member);
    return std::log(std::max(offence, 1.0)) +
           (std::log(toughness(content, member)) *
            (member.rank == Rank::Front ? FRONT_SHARE : BACK_SHARE));
}

} // namespace blobber
