// Puts effects, traits and afflictions into words.
#include "ui/hud/wording.h"
#include "ui/tips/figures.h"
#include "ui/tips/tip.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

std::string chance_text(int chance, const std::string& of) {
    return chance < 100 ? fmt::format("{}% chance, {}", chance, of) : of;
}

std::string counted(int count, const std::string& name) {
    return count > 1 ? fmt::format("{} × {}", count, name) : name;
}

std::string affliction_names(const Content& content, const std::vector<AfflictionId>& ids) {
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const AfflictionId& id : ids) {
        names.push_back(content.afflictions.at(id).name);
    }
    return list_text(names, "or");
}

/// One line for an effect, and none for what only the story notices.
struct Wording {
    using Line = std::optional<TipLine>;

    const Content& content;
    const Force& force;

    Line operator()(const effect::Damage& damage) const {
        const ElementId& element =
            damage.element.empty() ? content.rules.plain_element : damage.element;
        std::string value =
            range_text(damage.amount, force) + ' ' + content.elements.at(element).name;
        if (damage.leech > 0) {
            value += fmt::format(", draining {}%", damage.leech);
        }
        return TipLine{"Damage", value};
    }
    Line operator()(const effect::Heal& heal) const {
        return TipLine{"Healing", range_text(heal.amount, force)};
    }
    Line operator()(const effect::RestoreMana& mana) const {
        return TipLine{"Mana restored", range_text(mana.amount, force)};
    }
    Line operator()(const effect::Afflict& afflict) const {
        return TipLine{capitalised(content.afflictions.at(afflict.affliction).name),
                       chance_text(afflict.chance, afflict.duration ? time_text(*afflict.duration)
                                                                    : "until cured")};
    }
    Line operator()(const effect::Cure& cure) const {
        return TipLine{cure.afflictions.empty()
                           ? "Cures all ills, but raises nobody"
                           : "Cures anyone " + affliction_names(content, cure.afflictions)};
    }
    Line operator()(const effect::Revive& revive) const {
        return TipLine{"Raises the fallen", fmt::format("{}% health", revive.health)};
    }
    Line operator()(const effect::Stagger& stagger) const {
        return TipLine{"Staggers", chance_text(stagger.chance, time_text(stagger.delay))};
    }
    Line operator()(const effect::Push& push) const {
        return TipLine{"Throws back", metres_text(push.distance)};
    }
    Line operator()(const effect::GiveExperience& experience) const {
        return TipLine{"Experience", std::to_string(experience.amount)};
    }
    Line operator()(const effect::Give& give) const {
        return TipLine{"Gives", counted(give.count, content.items.at(give.item).name)};
    }
    Line operator()(const effect::Take& take) const {
        return TipLine{"Uses up", content.items.at(take.item).name};
    }
    Line operator()(const effect::Leap& leap) const {
        return TipLine{"Leap", metres_text(leap.height) + " high"};
    }
    Line operator()(const effect::Shrine& /*shrine*/) const {
        return TipLine{"Makes this place the party's shrine"};
    }
    Line operator()(const effect::Recall& /*recall*/) const {
        return TipLine{"Returns the party to its shrine"};
    }
    Line operator()(const effect::Conjure& conjure) const {
        return TipLine{"Conjures",
                       counted(conjure.count, content.monsters.at(conjure.monster).name) + ", " +
                           time_text(conjure.duration)};
    }
    Line operator()(const effect::Summon& summon) const {
        return TipLine{"Raises a foe",
                       counted(summon.count, content.monsters.at(summon.monster).name),
                       TipLine::Kind::Bad};
    }
    Line operator()(const effect::Move& /*move*/) const { return TipLine{"Works a mechanism"}; }
    Line operator()(const effect::Win& /*win*/) const { return TipLine{"Ends the quest"}; }
    Line operator()(const effect::Travel& /*travel*/) const {
        return TipLine{"Takes the party elsewhere"};
    }
    Line operator()(const effect::Descend& /*down*/) const { return TipLine{"Leads a floor down"}; }
    Line operator()(const effect::WaitFor& /*wait*/) const { return TipLine{"Lets time pass"}; }
    Line operator()(const effect::SetFlag& /*flag*/) const { return {}; }
    Line operator()(const effect::ClearFlag& /*flag*/) const { return {}; }
    Line operator()(const effect::Refill& /*refill*/) const { return {}; }
    Line operator()(const effect::Muster& /*muster*/) const { return {}; }
    Line operator()(const effect::Dismiss& /*dismiss*/) const { return {}; }
    Line operator()(const effect::Schedule& /*schedule*/) const { return {}; }
    Line operator()(const effect::Cancel& /*cancel*/) const { return {}; }
    Line operator()(const effect::Say& /*say*/) const { return {}; }
    Line operator()(const effect::Checkpoint& /*checkpoint*/) const { return {}; }
};

/// An affliction among these is named but not explained, since it may lead back to itself.
void add_timed(TipLines& lines, const Content& content, const Effects& effects,
               const std::string& when) {
    for (const Effect& effect : effects) {
        if (auto line = std::visit(Wording{content, Force{}}, effect)) {
            line->text += ' ' + when;
            lines.push_back(std::move(*line));
        }
    }
}

TipLines affliction_lines(const Content& content, const AfflictionType& type) {
    TipLines lines;
    if (type.speed == 0) {
        lines.push_back({"Cannot act"});
    } else if (type.speed != NORMAL_SPEED.percent) {
        lines.push_back({"Speed", signed_text(type.speed - NORMAL_SPEED.percent) + '%'});
    }
    if (type.frightens) {
        lines.push_back({"Dares strike no blow; a foe flees"});
    }
    add_timed(lines, content, type.effects,
              type.every == ONE_SECOND ? "each second" : "every " + time_text(type.every));
    std::ranges::copy(trait_lines(content, type.traits), std::back_inserter(lines));
    if (type.ends_when_hurt) {
        lines.push_back({"Ends when hurt"});
    }
    add_timed(lines, content, type.afterwards, "afterwards");
    return lines;
}

} // namespace

TipLines trait_lines(const Content& content, const Traits& traits) {
    TipLines lines;
    const auto add = [&lines](std::string_view label, int amount, std::string_view unit) {
        if (amount != 0) {
            lines.push_back({std::string(label), signed_text(amount) + std::string(unit),
                             amount > 0 ? TipLine::Kind::Good : TipLine::Kind::Bad});
        }
    };
    for (const auto& [element, amount] : traits.resistances) {
        add(content.elements.at(element).resistance, amount, "%");
    }
    for (const auto& [attribute, amount] : traits.attributes) {
        add(content.attributes.at(attribute).name, amount, "");
    }
    for (const StatRow& row : stat_table()) {
        const int amount = traits.stats.*row.stat;
        add(row.label, amount, row.unit);
        // Whether it is good to draw blows depends on who does.
        if (amount != 0 && row.stat == &Stats::exposure) {
            lines.back().kind = TipLine::Kind::Plain;
        }
    }
    if (!traits.immunities.empty()) {
        lines.push_back(
            {"Cannot be " + affliction_names(content, traits.immunities), "", TipLine::Kind::Good});
    }
    add_timed(lines, content, traits.on_hit, "on a hit");
    return lines;
}

TipLines effect_lines(const Content& content, const Effects& effects, const Force& force) {
    TipLines lines;
    for (const Effect& effect : effects) {
        if (auto line = std::visit(Wording{content, force}, effect)) {
            lines.push_back(std::move(*line));
        }
        if (const auto* afflict = std::get_if<effect::Afflict>(&effect)) {
            for (TipLine& line :
                 affliction_lines(content, content.afflictions.at(afflict->affliction))) {
                lines.push_back(
                    {std::move(line.text), std::move(line.value), TipLine::Kind::Detail});
            }
        }
    }
    return lines;
}

Tip affliction_tip(const Content& content, const AfflictionId& affliction) {
    const AfflictionType& type = content.afflictions.at(affliction);
    return {.title = capitalised(type.name),
            .subtitle = type.helpful ? "Blessing" : "Affliction",
            .icon = type.icon,
            .lines = affliction_lines(content, type)};
}

std::string text_of(const TipLines& lines) {
    std::string text;
    for (const TipLine& line : lines) {
        text += line.text + (line.value.empty() ? "" : ": ") + line.value + '\n';
    }
    return text;
}

} // namespace blobber::ui
