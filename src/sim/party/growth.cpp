#include "sim/party/growth.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/party/readiness.h"
#include "sim/party/repertoire.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

int points_in(const Member& member, const AttributeId& attribute) {
    const auto found = member.attributes.find(attribute);
    return found != member.attributes.end() ? found->second : 0;
}

std::optional<Refusal> too_dear(const Member& member, int price) {
    if (member.experience < price) {
        return Refusal{fmt::format("It costs {} experience, and {} has {}.", price, member.name,
                                   member.experience)};
    }
    return std::nullopt;
}

/// For an attribute or a skill. `aptitudes` is the class's table of that kind.
template <class Key, class Definition>
std::optional<Refusal> cannot_raise(const World& world, const Content& content, Slot slot,
                                    const Key& id, const std::map<Key, Definition>& table,
                                    std::map<Key, Aptitude> Class::*aptitudes) {
    if (auto busy = not_at_leisure(world, slot)) {
        return busy;
    }
    if (auto unknown = no_such_entry(table, id)) {
        return unknown;
    }
    const Member& member = world.party.members[slot];
    const Class& calling = content.classes.at(member.calling);
    const std::string& name = table.at(id).name;
    if (!(calling.*aptitudes).contains(id)) {
        return Refusal{fmt::format("{} cannot learn {}.", member.name, name)};
    }
    if (const std::optional<int> price = price_of(content, member, id)) {
        return too_dear(member, *price);
    }
    const bool later = !member.promoted && calling.promotion && calling.promotion->headroom > 0;
    return Refusal{fmt::format("{} can take {} no further{}.", member.name, name,
                               later ? " before promotion" : "")};
}

/// Pays for `change(member)`, which answers the new points or rank. The health and mana that it
/// adds are there at once, and the abilities that it unlocks are readied.
template <class Change>
void improve(Scene& scene, Slot slot, int price, const std::string& name, Change change) {
    const Content& content = scene.content;
    Member& member = scene.world.party.members[slot];
    const Member before = member;
    member.experience -= price;
    const int reached = change(member);
    refresh(content, member);
    member.actor.health += std::max(member.actor.max_health - before.actor.max_health, 0);
    member.mana += std::max(member.max_mana - before.max_mana, 0);
    scene.emit({.kind = EventKind::Improved,
                .actor = ActorId::of(slot),
                .position = scene.world.party.eye(),
                .amount = reached,
                .text = name,
                .sound = content.rules.growth_sound});
    for (const SpellId& ability : abilities_of(content, member)) {
        if (!knows(content, before, ability)) {
            learn(scene, slot, ability, {});
        }
    }
}

} // namespace

void add_experience(Member& member, std::int64_t amount) {
    member.experience =
        static_cast<int>(std::clamp<std::int64_t>(member.experience + amount, 0, MOST_EXPERIENCE));
}

void earn(Scene& scene, int experience, std::optional<Slot> slot) {
    Party& party = scene.world.party;
    bool earned = false;
    for (Slot each = 0; each < std::ssize(party.members) && experience > 0; ++each) {
        Member& member = party.members[each];
        if (slot.value_or(each) == each && !member.actor.suffers(scene.content.rules.dead)) {
            const std::int64_t percent = std::max(100 + member.stats.learning, 0);
            add_experience(member, (experience * percent + 50) / 100);
            earned = true;
        }
    }
    if (earned) {
        scene.emit({.kind = EventKind::Experience,
                    .target = slot ? ActorId::of(*slot) : ActorId{},
                    .position = party.eye(),
                    .amount = experience});
    }
}

int most_of(const Content& content, const Member& member, const Aptitude& aptitude) {
    const std::optional<Promotion>& promotion = content.classes.at(member.calling).promotion;
    return aptitude.most + (member.promoted && promotion ? promotion->headroom : 0);
}

std::optional<int> price_of(const Content& content, const Member& member,
                            const AttributeId& attribute) {
    const auto& aptitudes = content.classes.at(member.calling).attributes;
    const auto found = aptitudes.find(attribute);
    const int points = points_in(member, attribute);
    if (found == aptitudes.end() || points >= most_of(content, member, found->second)) {
        return std::nullopt;
    }
    return found->second.cost.cost(points - found->second.start);
}

std::optional<int> price_of(const Content& content, const Member& member, const SkillId& skill) {
    const auto& aptitudes = content.classes.at(member.calling).skills;
    const auto found = aptitudes.find(skill);
    const int rank = rank_in(member, skill);
    if (found == aptitudes.end() || rank >= most_of(content, member, found->second)) {
        return std::nullopt;
    }
    return found->second.cost.cost(rank);
}

bool needs_a_master(const World& world, const Content& content, const Member& member,
                    const SkillId& id) {
    const Skill& skill = content.skills.at(id);
    return skill.master_rank > 0 && rank_in(member, id) + 1 >= skill.master_rank &&
           !all_hold(world, skill.master_needs);
}

bool can_improve(const Content& content, const Member& member) {
    const Class& calling = content.classes.at(member.calling);
    const auto affordable = [&](const auto& entry) {
        const std::optional<int> price = price_of(content, member, entry.first);
        return price && *price <= member.experience;
    };
    return std::ranges::any_of(calling.attributes, affordable) ||
           std::ranges::any_of(calling.skills, affordable) ||
           (!member.promoted && calling.promotion && calling.promotion->cost <= member.experience);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::RaiseAttribute& raise) {
    return cannot_raise(world, content, raise.hero, raise.attribute, content.attributes,
                        &Class::attributes);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::RaiseSkill& raise) {
    if (auto refused =
            cannot_raise(world, content, raise.hero, raise.skill, content.skills, &Class::skills)) {
        return refused;
    }
    if (needs_a_master(world, content, world.party.members[raise.hero], raise.skill)) {
        const Skill& skill = content.skills.at(raise.skill);
        return Refusal{fmt::format("Only a master can teach {} from rank {} on.", skill.name,
                                   skill.master_rank)};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Promote& promote) {
    if (auto busy = not_at_leisure(world, promote.hero)) {
        return busy;
    }
    const Member& member = world.party.members[promote.hero];
    const std::optional<Promotion>& promotion = content.classes.at(member.calling).promotion;
    if (!promotion || member.promoted) {
        return Refusal{member.name + " can rise no higher."};
    }
    if (!all_hold(world, promotion->needs)) {
        return Refusal{member.name + " has yet to earn that title."};
    }
    return too_dear(member, promotion->cost);
}

std::optional<Refusal> unskilled(const Content& content, const Member& member, const SkillId& skill,
                                 int rank) {
    if (rank_in(member, skill) >= rank) {
        return std::nullopt;
    }
    const std::string& name = content.skills.at(skill).name;
    return Refusal{content.classes.at(member.calling).skills.contains(skill)
                       ? fmt::format("{} needs {} at rank {}.", member.name, name, rank)
                       : fmt::format("It needs {}, which {} cannot learn.", name, member.name)};
}

void carry_out(Scene& scene, const command::RaiseAttribute& raise) {
    improve(scene, raise.hero,
            *price_of(scene.content, scene.world.party.members[raise.hero], raise.attribute),
            scene.content.attributes.at(raise.attribute).name,
            [&](Member& member) { return ++member.attributes[raise.attribute]; });
}

void carry_out(Scene& scene, const command::RaiseSkill& raise) {
    improve(scene, raise.hero,
            *price_of(scene.content, scene.world.party.members[raise.hero], raise.skill),
            scene.content.skills.at(raise.skill).name,
            [&](Member& member) { return ++member.skills[raise.skill]; });
}

void carry_out(Scene& scene, const command::Promote& promote) {
    const Promotion& promotion =
        *scene.content.classes.at(scene.world.party.members[promote.hero].calling).promotion;
    improve(scene, promote.hero, promotion.cost, promotion.name, [](Member& member) {
        member.promoted = true;
        return 0;
    });
}

} // namespace blobber
