// Lists a member's figures, and how they would change.
#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "ui/tips/comparison.h"
#include "ui/tips/figures.h"
#include "ui/tips/hero_tips.h"

#include <fmt/format.h>

#include <set>

namespace blobber::ui {
namespace {

/// These are already in other figures: full health and mana, and an attack's damage and recovery.
const std::set<std::string_view> COUNTED{"health", "mana", "damage", "quickness", "two_weapons"};

bool has(const TipLines& lines, std::string_view name) {
    return std::ranges::find(lines, name, &TipLine::text) != lines.end();
}

/// The sheet, with all resistances but armour gathered at its end.
TipLines with_resistances(const Content& content, const Member& member) {
    TipLines lines = sheet_lines(content, member);
    lines.push_back({"Resistances", "", TipLine::Kind::Heading});
    const Traits traits = traits_of(content, member);
    for (const auto& [id, element] : content.elements) {
        if (id != content.rules.plain_element) {
            std::erase_if(lines, [name = element.resistance](const TipLine& line) {
                return line.text == name;
            });
            const int percent = std::min(traits.resistance(id), content.rules.most_resistance);
            lines.push_back({element.resistance, fmt::format("{}%", percent)});
        }
    }
    return lines;
}

} // namespace

TipLines sheet_lines(const Content& content, const Member& member) {
    TipLines lines{{"Health", std::to_string(member.actor.max_health)}};
    if (member.max_mana > 0) {
        lines.push_back({"Mana", std::to_string(member.max_mana)});
    }
    const TipLines main = main_figures(content, member);
    lines.insert(lines.end(), main.begin(), main.end());
    // One who stands behind fights with their bow.
    const bool shoots =
        member.rank == Rank::Back && weapon_in(content, member, GearPlace::Bow) != nullptr;
    const GearPlace hand = shoots ? GearPlace::Bow : GearPlace::MainHand;
    Stats stats = traits_of(content, member, {hand}).stats;
    stats.accuracy = prepare_attack(content, member, hand).strike.accuracy.value_or(100);
    TipLines of_weapon{{"With " + content.items.at(*weapon_in(content, member, hand)).name, "",
                        TipLine::Kind::Heading}};
    for (const StatRow& row : stat_table()) {
        const int amount = stats.*row.stat;
        const bool idle = row.scope == StatScope::Magic && member.max_mana == 0;
        if (amount != 0 && !idle && !COUNTED.contains(row.key) && !has(lines, row.label)) {
            TipLines& part = row.scope == StatScope::Weapon ? of_weapon : lines;
            part.push_back({std::string(row.label),
                            (amount < 0 ? signed_text(amount) : std::to_string(amount)) +
                                std::string(row.unit)});
        }
    }
    lines.insert(lines.end(), of_weapon.begin(), of_weapon.end());
    return lines;
}

TipLines sheet_lines(const Content& content, const Member& member, const Member& changed) {
    /// Two longer values would not share a line with their name.
    constexpr std::size_t LONGEST_VALUE = 8;
    const TipLines now = with_resistances(content, member);
    TipLines lines;
    for (const TipLine& after : with_resistances(content, changed)) {
        const auto before = std::ranges::find(now, after.text, &TipLine::text);
        const std::string was = before != now.end() ? before->value : "0";
        if (was == after.value) {
            lines.push_back(after);
        } else if (was.size() > LONGEST_VALUE) {
            lines.push_back(*before);
            lines.push_back({"would be", after.value, TipLine::Kind::Good});
        } else {
            lines.push_back({after.text, was + " → " + after.value, TipLine::Kind::Good});
        }
    }
    return lines;
}

} // namespace blobber::ui
