// The lines of a strike, and the tips of spells and abilities.
#include "ui/tips/deed_lines.h"

#include "sim/actor/sheet.h"
#include "sim/party/growth.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

std::string target_text(const Strike& strike) {
    const bool blast = strike.blast > 0;
    switch (strike.delivery) {
    case Delivery::Blow:
        return "One foe";
    case Delivery::Shot:
        return blast ? "Where the shot lands" : "One foe, by a shot";
    case Delivery::Ray:
        return blast ? "Where you aim" : "One foe, at once";
    case Delivery::Burst:
        return "All foes around";
    case Delivery::Cone:
        return fmt::format("All foes in a {:.0f}° cone", strike.arc);
    case Delivery::Ally:
        return "One member";
    case Delivery::Self:
        return "Self";
    case Delivery::Party:
        break;
    }
    return "The whole party";
}

void add_hostile_lines(TipLines& lines, const Content& content, const Prepared& deed) {
    const Strike& strike = deed.strike;
    lines.push_back({"Reach", metres_text(strike.reach)});
    if (strike.blast > 0) {
        lines.push_back({"Blast", "All foes within " + metres_text(strike.blast)});
    }
    if (strike.lingers > Ticks{}) {
        lines.push_back({"Lingers", time_text(strike.lingers) + ", striking each second"});
    }
    if (strike.jumps > 0) {
        lines.push_back({"Jumps", fmt::format("To {} more, {} apart", strike.jumps,
                                              metres_text(content.rules.jump_reach))});
    }
    lines.push_back(
        {"Accuracy", strike.accuracy ? std::to_string(*strike.accuracy) : "Cannot be evaded"});
    for (const auto& [label, percent] : {std::pair{"Critical chance", deed.force.critical},
                                         {"Piercing", deed.force.pierce},
                                         {"Life drain", deed.force.leech},
                                         {"Cleave", deed.cleave}}) {
        if (percent > 0) {
            lines.push_back({label, fmt::format("{}%", percent)});
        }
    }
}

} // namespace

TipLines deed_lines(const Content& content, const Prepared& deed) {
    TipLines lines = effect_lines(content, deed.strike.effects, deed.force);
    lines.push_back({"Target", target_text(deed.strike)});
    if (!friendly(deed.strike.delivery)) {
        add_hostile_lines(lines, content, deed);
    }
    if (deed.mana > 0) {
        lines.push_back({"Mana cost", std::to_string(deed.mana)});
    }
    lines.push_back({"Recovery", time_text(deed.recovery)});
    return lines;
}

Tip spell_tip(const Holder& holder, const SpellId& id) {
    const Content& content = holder.content;
    const Member& member = holder.member();
    const Spell& spell = content.spells.at(id);
    Tip tip{.title = spell.name, .subtitle = "Ability", .icon = spell.icon};
    if (!spell.school.empty()) {
        const School& school = content.schools.at(spell.school);
        tip.subtitle = fmt::format("{} spell, rank {}", school.name, spell.rank);
        const auto refusal = unskilled(content, member, school.skill, spell.rank);
        if (refusal && !knows(content, member, id)) {
            tip.add({refusal->why, "", TipLine::Kind::Bad});
        }
    } else if (spell.weapon) {
        tip.subtitle = spell.weapon->bow ? "Ability, with a bow" : "Ability, with the main hand";
        if (spell.weapon->bow && !member.gear[GearPlace::Bow]) {
            tip.add({member.name + " has no bow.", "", TipLine::Kind::Bad});
        }
    }
    tip.add(deed_lines(content, prepare_spell(content, member, id)));
    if (spell.cooldown > Ticks{}) {
        tip.add({"Cooldown", time_text(spell.cooldown)});
    }
    tip.tell(spell.description);
    return tip;
}

} // namespace blobber::ui
