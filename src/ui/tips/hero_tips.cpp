// Tells of attributes, skills, promotions and classes.
#include "ui/tips/hero_tips.h"

#include "sim/actor/sheet.h"
#include "sim/party/growth.h"
#include "ui/tips/figures.h"
#include "ui/tips/rank_tip.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {
namespace {

TipLine heading(std::string text) {
    return {std::move(text), "", TipLine::Kind::Heading};
}

/// When a skill's gifts count, by SkillKind.
constexpr std::array<std::string_view, 5> OCCASIONS{"With such a weapon in hand",
                                                    "While it is worn", "For its spells", "", ""};

void add_ability(Tip& tip, const Spell& ability) {
    tip.add({ability.name});
    tip.add({ability.description, "", TipLine::Kind::Detail});
}

void add_perk(Tip& tip, const Content& content, const Perk& perk, int rank, int most) {
    const bool next = perk.rank == rank + 1 && perk.rank <= most;
    tip.add({perk.name, perk.rank <= rank ? "✓" : fmt::format("rank {}", perk.rank),
             next || perk.rank <= rank ? TipLine::Kind::Good : TipLine::Kind::Plain});
    const bool teaches = !perk.ability.empty();
    tip.add({teaches ? "Ability: " + content.spells.at(perk.ability).description : perk.description,
             "", TipLine::Kind::Detail});
    if (next) {
        tip.add(trait_lines(content, perk.traits));
    }
}

/// The names of a school's spells that need exactly this rank.
std::vector<std::string> spells_at(const Content& content, const SkillId& skill, int rank) {
    std::vector<std::string> names;
    for (const Spell& spell : std::views::values(content.spells)) {
        if (!spell.school.empty() && content.schools.at(spell.school).skill == skill &&
            spell.rank == rank) {
            names.push_back(spell.name);
        }
    }
    return names;
}

template <class Ids, class Table>
std::vector<std::string> names_in(const Table& table, const Ids& ids) {
    std::vector<std::string> names;
    for (const auto& id : ids) {
        names.push_back(table.at(id).name);
    }
    return names;
}

void add_list(Tip& tip, std::string title, const std::vector<std::string>& names) {
    if (!names.empty()) {
        tip.add({heading(std::move(title)), {list_text(names)}});
    }
}

} // namespace

std::vector<AttributeId> attributes_of(const Content& content, const Class& calling) {
    const auto keys = std::views::keys(calling.attributes);
    std::vector<AttributeId> ids(keys.begin(), keys.end());
    std::ranges::stable_sort(
        ids, {}, [&](const AttributeId& id) { return content.attributes.at(id).order; });
    return ids;
}

std::vector<SkillId> skills_of(const Content& content, const Class& calling) {
    const auto keys = std::views::keys(calling.skills);
    std::vector<SkillId> ids(keys.begin(), keys.end());
    std::ranges::sort(ids, {}, [&](const SkillId& id) {
        return std::tie(content.skills.at(id).kind, content.skills.at(id).name);
    });
    return ids;
}

Tip attribute_tip(const Content& content, const Member& member, const AttributeId& attribute) {
    const Attribute& type = content.attributes.at(attribute);
    const Aptitude& aptitude = content.classes.at(member.calling).attributes.at(attribute);
    const int own = Member{member}.attributes[attribute];
    Tip tip{type.name, fmt::format("{} of {}", own, most_of(content, member, aptitude)), type.icon};
    if (const int lent = traits_of(content, member).attributes[attribute] - own; lent != 0) {
        tip.add({"From gear and afflictions", signed_text(lent),
                 lent > 0 ? TipLine::Kind::Good : TipLine::Kind::Bad});
    }
    tip.add({{type.description}, heading("Each point")});
    tip.add(trait_lines(content, type.per_point));
    return tip;
}

Tip skill_tip(const Content& content, const Member& member, const SkillId& skill) {
    const Skill& type = content.skills.at(skill);
    const Class& calling = content.classes.at(member.calling);
    const int rank = rank_in(member, skill);
    const int most = most_of(content, member, calling.skills.at(skill));
    const int highest =
        calling.skills.at(skill).most + (calling.promotion ? calling.promotion->headroom : 0);
    Tip tip{type.name, fmt::format("Rank {} of {}", rank, most), type.icon};
    if (highest > most) {
        tip.subtitle += fmt::format(", {} once promoted", highest);
    }
    tip.add({{type.description}, heading(rank < most ? "The next rank" : "Each rank")});
    if (const auto occasion = OCCASIONS.at(static_cast<std::size_t>(type.kind));
        !occasion.empty()) {
        tip.add({std::string(occasion) + ':'});
    }
    tip.add(trait_lines(content, type.per_rank));
    if (const auto spells = spells_at(content, skill, rank + 1); rank < most && !spells.empty()) {
        tip.add({"Can study " + list_text(spells) + '.', "", TipLine::Kind::Good});
    }
    auto perks = type.perks |
                 std::views::filter([highest](const Perk& perk) { return perk.rank <= highest; });
    if (!perks.empty()) {
        tip.add(heading("Perks"));
    }
    for (const Perk& perk : perks) {
        add_perk(tip, content, perk, rank, most);
    }
    return tip;
}

Tip promotion_tip(const Content& content, const Member& member) {
    const Class& calling = content.classes.at(member.calling);
    const Promotion& promotion = calling.promotion.value();
    Tip tip{promotion.name, calling.name + "'s promotion", calling.icon};
    tip.add({{promotion.description}, heading("It gives")});
    tip.add(trait_lines(content, promotion.traits));
    if (promotion.headroom > 0) {
        tip.add({"Every limit", signed_text(promotion.headroom), TipLine::Kind::Good});
    }
    if (!promotion.ability.empty()) {
        tip.add(heading("Ability"));
        add_ability(tip, content.spells.at(promotion.ability));
    }
    return tip;
}

Tip class_tip(const Content& content, const Class& calling) {
    Tip tip{calling.name, rank_text(calling.rank), calling.icon};
    if (calling.promotion) {
        tip.subtitle += ". Promotion: " + calling.promotion->name;
    }
    tip.add({{calling.description}, heading("Abilities")});
    for (const SpellId& ability : calling.abilities) {
        add_ability(tip, content.spells.at(ability));
    }
    std::vector<SkillId> known;
    std::vector<SkillId> learnable;
    for (const SkillId& skill : skills_of(content, calling)) {
        (calling.skills.at(skill).start > 0 ? known : learnable).push_back(skill);
    }
    add_list(tip, "Spells", names_in(content.spells, calling.spells));
    add_list(tip, "Skills", names_in(content.skills, known));
    add_list(tip, "Can learn", names_in(content.skills, learnable));
    add_list(tip, "Gear", names_in(content.items, calling.gear));
    return tip;
}

} // namespace blobber::ui
