#include "sim/actor/sheet.h"

#include "sim/actor/afflictions.h"

#include <algorithm>

namespace blobber {
namespace {

void leave_out(Traits& traits, StatScope scope) {
    for (const StatRow& row : stat_table()) {
        if (row.scope == scope) {
            traits.stats.*row.stat = 0;
        }
    }
    if (scope == StatScope::Weapon) {
        traits.on_hit.clear();
    }
}

/// The definitions of what a member wears, looked up once; null for an empty place.
class Outfit {
public:
    Outfit(const Content& content, const Gear& gear) {
        std::ranges::transform(gear.worn, items_.begin(), [&](const std::optional<Stack>& worn) {
            return worn ? &content.items.at(worn->type) : nullptr;
        });
    }

    [[nodiscard]] std::span<const Item* const> items() const { return items_; }
    [[nodiscard]] const Item* operator[](GearPlace place) const {
        return items_.at(static_cast<std::size_t>(place));
    }

private:
    std::array<const Item*, GEAR_PLACES.size()> items_{};
};

Traits enchanted(const Content& content, Traits total, const Stack& stack) {
    for (const Enchanting& enchanting : stack.enchantments) {
        total.add(content.enchantments.at(enchanting.type).traits, enchanting.grade);
    }
    return total;
}

void add_skill(Traits& total, const Content& content, const Outfit& outfit, const SkillId& id,
               int rank, const Occasion& occasion) {
    const Skill& skill = content.skills.at(id);
    const auto is_of_skill = [&](const Item* item) { return item != nullptr && item->skill == id; };
    const bool needs_gear = skill.kind == SkillKind::Weapon || skill.kind == SkillKind::Armour;
    if (needs_gear && std::ranges::none_of(outfit.items(), is_of_skill)) {
        return;
    }
    Traits traits;
    traits.add(skill.per_rank, rank);
    for (const Perk& perk : skill.perks) {
        if (perk.rank <= rank) {
            traits.add(perk.traits);
        }
    }
    if (skill.kind == SkillKind::Weapon &&
        !(occasion.hand && is_of_skill(outfit[*occasion.hand]))) {
        leave_out(traits, StatScope::Weapon);
    }
    if (skill.kind == SkillKind::School &&
        (occasion.school.empty() || content.schools.at(occasion.school).skill != id)) {
        leave_out(traits, StatScope::Magic);
    }
    total.add(traits);
}

/// The last two sources, which members and monsters share.
void add_afflictions_and_attributes(Traits& total, const Content& content, const Actor& actor) {
    for (const Affliction& affliction : actor.afflictions) {
        total.add(content.afflictions.at(affliction.type).traits);
    }
    for (const auto& [attribute, points] : total.attributes) {
        total.add(content.attributes.at(attribute).per_point, points);
    }
}

} // namespace

Traits traits_of(const Content& content, const Member& member, const Occasion& occasion) {
    const Class& calling = content.classes.at(member.calling);
    Traits total{.attributes = member.attributes};
    total.add(calling.traits);
    if (member.promoted && calling.promotion) {
        total.add(calling.promotion->traits);
    }
    const Outfit outfit{content, member.gear};
    for (const auto& [skill, rank] : member.skills) {
        add_skill(total, content, outfit, skill, rank, occasion);
    }
    for (const GearPlace place : GEAR_PLACES) {
        if (const std::optional<Stack>& worn = member.gear[place]) {
            Traits traits = enchanted(content, outfit[place]->traits, *worn);
            if (outfit[place]->strike && place != occasion.hand) {
                leave_out(traits, StatScope::Weapon);
            }
            total.add(traits);
        }
    }
    add_afflictions_and_attributes(total, content, member.actor);
    return total;
}

Traits traits_of(const Content& content, const Monster& monster) {
    const MonsterType& type = content.monsters.at(monster.type);
    Traits total = type.traits;
    for (int phase = 0; phase < monster.phase; ++phase) {
        total.add(type.phases.at(phase).traits);
    }
    add_afflictions_and_attributes(total, content, monster.actor);
    return total;
}

Traits traits_of(const World& world, const Content& content, ActorId actor) {
    if (!actor.is_member()) {
        return traits_of(content, *world.creature(actor));
    }
    Traits traits = traits_of(content, world.party.members.at(actor.number));
    for (auto& [element, percent] : traits.resistances) {
        percent = std::min(percent, content.rules.most_resistance);
    }
    return traits;
}

Traits traits_of(const Content& content, const Stack& stack) {
    return enchanted(content, content.items.at(stack.type).traits, stack);
}

void refresh(const Content& content, Member& member) {
    constexpr int MOST = 1'000'000;
    Actor& actor = member.actor;
    member.stats = traits_of(content, member).stats;
    actor.max_health = std::clamp(member.stats.health, 1, MOST);
    actor.health = std::min(actor.health, actor.max_health);
    member.max_mana = std::clamp(member.stats.mana, 0, MOST);
    member.mana = std::min(member.mana, member.max_mana);
    update_speed(content, actor);
}

int party_stat(const Party& party, int Stats::*stat) {
    int best = 0;
    for (const Member& member : party.members) {
        best = std::max(best, member.actor.health > 0 ? member.stats.*stat : 0);
    }
    return best;
}

ActorId best_at(const Party& party, int Stats::*stat) {
    const auto best = std::ranges::max_element(party.members, {}, [&](const Member& member) {
        return std::pair{member.actor.health > 0, member.stats.*stat};
    });
    return ActorId::of(static_cast<Slot>(best - party.members.begin()));
}

int rank_in(const Member& member, const SkillId& skill) {
    const auto found = member.skills.find(skill);
    return found != member.skills.end() ? found->second : 0;
}

std::vector<SpellId> abilities_of(const Content& content, const Member& member) {
    const Class& calling = content.classes.at(member.calling);
    std::vector<SpellId> abilities = calling.abilities;
    const auto add = [&](const SpellId& ability) {
        if (!ability.empty() && std::ranges::count(abilities, ability) == 0) {
            abilities.push_back(ability);
        }
    };
    if (member.promoted && calling.promotion) {
        add(calling.promotion->ability);
    }
    for (const auto& [skill, rank] : member.skills) {
        for (const Perk& perk : content.skills.at(skill).perks) {
            if (perk.rank <= rank) {
                add(perk.ability);
            }
        }
    }
    add(content.rules.guard);
    return abilities;
}

bool knows(const Content& content, const Member& member, const SpellId& spell) {
    return std::ranges::count(member.spells, spell) > 0 ||
           std::ranges::count(abilities_of(content, member), spell) > 0;
}

const std::string& title_of(const Content& content, const Member& member) {
    const Class& calling = content.classes.at(member.calling);
    return member.promoted && calling.promotion ? calling.promotion->name : calling.name;
}

} // namespace blobber
