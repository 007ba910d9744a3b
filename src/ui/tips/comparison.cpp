// Sums up a member's attacks and defences, and sets two of those side by side.
#include "ui/tips/comparison.h"

#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

/// Of all its elements together.
struct DamageRange {
    explicit DamageRange(const Prepared& attack) {
        for (const Effect& effect : attack.strike.effects) {
            if (const auto* damage = std::get_if<effect::Damage>(&effect)) {
                least += attack.force.least(damage->amount);
                most += attack.force.most(damage->amount);
            }
        }
    }
    [[nodiscard]] double middle() const { return (least + most) / 2.0; }

    int least{};
    int most{};
};

TipLine marked(std::string text, const std::string& value, bool better) {
    return {std::move(text), value + (better ? " ▲" : " ▼"),
            better ? TipLine::Kind::Good : TipLine::Kind::Bad};
}

void add_attack_differences(TipLines& lines, const Prepared& before, const Prepared& after) {
    const auto add = [&lines](const char* label, double by, const char* unit, int better = 1) {
        const std::string size = decimal_text(std::abs(by));
        if (size != "0") {
            lines.push_back(marked(label, (by > 0 ? "+" : "−") + size + unit, by * better > 0));
        }
    };
    add("Average damage", DamageRange(after).middle() - DamageRange(before).middle(), "");
    add("Recovery", (after.recovery - before.recovery).seconds(), " s", -1);
    add("Reach", static_cast<double>(after.strike.reach - before.strike.reach), " m");
    add("Accuracy", after.strike.accuracy.value_or(100) - before.strike.accuracy.value_or(100), "");
    add("Critical chance", after.force.critical - before.force.critical, "%");
    add("Piercing", after.force.pierce - before.force.pierce, "%");
    add("Life drain", after.force.leech - before.force.leech, "%");
    add("Cleave", after.cleave - before.cleave, "%");
}

} // namespace

TipLines main_figures(const Content& content, const Member& member) {
    TipLines lines;
    for (const GearPlace hand : {GearPlace::MainHand, GearPlace::OffHand, GearPlace::Bow}) {
        if (weapon_in(content, member, hand) == nullptr) {
            continue;
        }
        const Prepared attack = prepare_attack(content, member, hand);
        const DamageRange damage(attack);
        const bool both = hand == GearPlace::MainHand && in_both_hands(content, member);
        lines.push_back(
            {both ? "Both hands" : std::string(place_text(hand)),
             fmt::format("{}–{} in {}", damage.least, damage.most, time_text(attack.recovery))});
    }
    const Traits traits = traits_of(content, member);
    const auto add_resistance = [&](const ElementId& element) {
        lines.push_back({content.elements.at(element).resistance,
                         fmt::format("{}%", std::min(traits.resistance(element),
                                                     content.rules.most_resistance))});
    };
    add_resistance(content.rules.plain_element);
    lines.push_back({"Evasion", std::to_string(traits.stats.evasion)});
    if (traits.stats.block > 0) {
        lines.push_back({"Block chance", fmt::format("{}%", traits.stats.block)});
    }
    if (member.max_mana > 0 && traits.stats.spell_power != 0) {
        lines.push_back({"Spell power", signed_text(traits.stats.spell_power) + '%'});
    }
    for (const auto& [element, amount] : traits.resistances) {
        if (element != content.rules.plain_element && amount != 0) {
            add_resistance(element);
        }
    }
    return lines;
}

TipLines differences(const Content& content, const Member& before, const Member& after,
                     GearPlace place) {
    const auto armed = [&](GearPlace hand) {
        return weapon_in(content, before, hand) != nullptr &&
               weapon_in(content, after, hand) != nullptr;
    };
    const bool own_hand = place == GearPlace::Bow || (place == GearPlace::OffHand && armed(place));
    TipLines lines;
    if (const GearPlace hand = own_hand ? place : GearPlace::MainHand; armed(hand)) {
        add_attack_differences(lines, prepare_attack(content, before, hand),
                               prepare_attack(content, after, hand));
    }

    const Traits had = traits_of(content, before);
    Traits change = traits_of(content, after);
    for (const AfflictionId& affliction : had.immunities) {
        if (!change.immune_to(affliction)) {
            lines.push_back(
                marked("Can be " + content.afflictions.at(affliction).name, "again", false));
        }
    }
    change.add(had, -1);
    change.immunities.clear();
    change.on_hit.clear();
    for (const StatRow& row : stat_table()) {
        if (row.scope == StatScope::Weapon) { // The attack's own figures have told of it.
            change.stats.*row.stat = 0;
        }
    }
    for (const TipLine& line : trait_lines(content, change)) {
        lines.push_back(line.kind == TipLine::Kind::Plain
                            ? line
                            : marked(line.text, line.value, line.kind == TipLine::Kind::Good));
    }
    return lines;
}

} // namespace blobber::ui
