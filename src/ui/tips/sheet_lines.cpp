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
    for (const StatRow& row : stat_table()) {
        const int amount = stats.*row.stat;
        const bool idle = row.scope == StatScope::Magic && member.max_mana == 0;
        if (amount != 0 && !idle && !COUNTED.contains(row.key) && !has(lines, row.label)) {
            lines.push_back({std::string(row.label),
                             (amount < 0 ? signed_text(amount) : std::to_string(amount)) +
                                 std::string(row.unit)});
        }
    }
    return lines;
}

TipLines sheet_lines(const Content& content, const Member& member, const Member& changed) {
    TipLines lines = sheet_lines(content, member);
    for (const TipLine& after : sheet_lines(content, changed)) {
        const auto before = std::ranges::find(lines, after.text, &TipLine::text);
        if (before == lines.end()) {
            lines.push_back({after.text, "0 → " + after.value, TipLine::Kind::Good});
        } else if (before->value != after.value) {
            *before = {after.text, before->value + " → " + after.value, TipLine::Kind::Good};
        }
    }
    return lines;
}

} // namespace blobber::ui
