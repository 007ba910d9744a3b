// The checks of heroes, classes, skills and what they cast.
#include "content/checks.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace blobber {
namespace {

int first_rank(const Class& calling, const SkillId& skill) {
    const auto found = calling.skills.find(skill);
    return found != calling.skills.end() ? found->second.start : 0;
}

void check_spells(const Content& content, const std::vector<SpellId>& spells, Flaws& flaws) {
    std::set<SpellId> seen;
    for (auto spell = spells.begin(); spell != spells.end(); ++spell) {
        const std::string path = fmt::format("spells/{}", spell - spells.begin());
        if (content.spells.at(*spell).school.empty()) {
            flaws.push_back({path, fmt::format("\"{}\" has no school, so it is an ability and not "
                                               "a spell",
                                               spell->text)});
        }
        if (!seen.insert(*spell).second) {
            flaws.push_back({path, fmt::format("\"{}\" is listed twice", spell->text)});
        }
    }
}

/// What a new hero of the class has before any gear, from the skills that always count.
Stats first_stats(const Content& content, const Class& calling) {
    Traits traits = calling.traits;
    for (const auto& [id, aptitude] : calling.skills) {
        const Skill& skill = content.skills.at(id);
        if (skill.kind == SkillKind::Weapon || skill.kind == SkillKind::Armour) {
            continue;
        }
        traits.add(skill.per_rank, aptitude.start);
        for (const Perk& perk : skill.perks) {
            traits.add(perk.traits, perk.rank <= aptitude.start ? 1 : 0);
        }
    }
    for (const auto& [id, aptitude] : calling.attributes) {
        traits.add(content.attributes.at(id).per_point, aptitude.start + traits.attributes[id]);
    }
    return traits.stats;
}

/// Dresses a new hero in a class's gear, piece by piece.
class Wardrobe {
public:
    explicit Wardrobe(int two_weapons) : two_weapons_{two_weapons} {}

    /// Whether there was a free place for it.
    bool put_on(const Item& item) {
        const int earlier = worn_[item.kind]++;
        if (item.kind == ItemKind::Weapon && earlier == 0) {
            return item.grip != Grip::Both || !std::exchange(off_hand_, true);
        }
        if (item.kind == ItemKind::Weapon) {
            const int needed = item.grip == Grip::Light ? 1 : 2;
            return item.grip != Grip::Both && two_weapons_ >= needed &&
                   !std::exchange(off_hand_, true);
        }
        if (item.kind == ItemKind::Shield) {
            return !std::exchange(off_hand_, true);
        }
        return earlier < (item.kind == ItemKind::Ring ? 2 : 1);
    }

private:
    int two_weapons_;
    bool off_hand_ = false;
    std::map<ItemKind, int> worn_;
};

void check_gear(const Content& content, const Class& calling, Flaws& flaws) {
    Wardrobe wardrobe{first_stats(content, calling).two_weapons};
    for (std::size_t index = 0; index < calling.gear.size(); ++index) {
        const Item& item = content.items.at(calling.gear[index]);
        const auto flaw = [&](std::string_view cause) {
            flaws.push_back({fmt::format("gear/{}", index),
                             fmt::format("\"{}\" {}", calling.gear[index].text, cause)});
        };
        if (!item.gear()) {
            flaw("cannot be worn or held");
        } else if (item.artefact) {
            flaw("is an artefact, and every hero of this class would have one");
        } else if (first_rank(calling, item.skill) < item.rank) {
            flaw(fmt::format("needs \"{}\" at rank {}, and this class starts at {}",
                             item.skill.text, item.rank, first_rank(calling, item.skill)));
        } else if (!wardrobe.put_on(item)) {
            flaw("has no free place that a new hero of this class could wear it in");
        }
    }
}

} // namespace

void check_ability(const Content& content, const SpellId& id, const std::string& path,
                   Flaws& flaws) {
    if (!id.empty() && content.spells.at(id).icon.empty()) {
        flaws.push_back(
            {path, fmt::format("\"{}\" needs an \"icon\", since heroes can use it", id.text)});
    }
}

Flaws flaws_of(const Hero& hero, const Content& content) {
    Flaws flaws;
    const Class& calling = content.classes.at(hero.calling);
    std::int64_t spent = 0;
    for (const auto& [id, points] : hero.attributes) {
        spent += points;
        const std::string path = "attributes/" + id.text;
        const auto aptitude = calling.attributes.find(id);
        if (aptitude == calling.attributes.end()) {
            flaws.push_back({path, fmt::format("the class has no attribute \"{}\"", id.text)});
        } else if (const int room = aptitude->second.most - aptitude->second.start;
                   points < 0 || points > room) {
            flaws.push_back({path, fmt::format("the class can add from 0 to {} points to {}", room,
                                               content.attributes.at(id).name)});
        }
    }
    if (spent > content.rules.creation_points) {
        flaws.push_back({"attributes", fmt::format("{} points are spent, and a new hero has {}",
                                                   spent, content.rules.creation_points)});
    }
    check_spells(content, hero.spells, flaws);
    return flaws;
}

Flaws flaws_of(const Class& calling, const Content& content) {
    Flaws flaws;
    for (const auto& [id, attribute] : content.attributes) {
        if (!calling.attributes.contains(id)) {
            flaws.push_back({"attributes", fmt::format("\"{}\" is missing", id.text)});
        }
    }
    if (first_stats(content, calling).health < 1) {
        flaws.push_back({"traits", "a new hero of this class would have no \"health\""});
    }
    check_gear(content, calling, flaws);
    check_spells(content, calling.spells, flaws);
    for (std::size_t index = 0; index < calling.abilities.size(); ++index) {
        check_ability(content, calling.abilities[index], fmt::format("abilities/{}", index), flaws);
    }
    if (calling.promotion) {
        check_ability(content, calling.promotion->ability, "promotion/ability", flaws);
    }
    return flaws;
}

Flaws flaws_of(const Skill& skill, const Content& content) {
    Flaws flaws;
    for (std::size_t index = 0; index < skill.perks.size(); ++index) {
        check_ability(content, skill.perks[index].ability, fmt::format("perks/{}/ability", index),
                      flaws);
    }
    return flaws;
}

Flaws flaws_of(const School& school, const Content& content) {
    if (content.skills.at(school.skill).kind != SkillKind::School) {
        return {{"skill", fmt::format("\"{}\" is not of the kind \"school\"", school.skill.text)}};
    }
    return {};
}

Flaws flaws_of(const Spell& spell, const Content& /*content*/) {
    if (!spell.school.empty() && spell.icon.empty()) {
        return {{"school", "a spell of a school needs an \"icon\", since heroes can ready it"}};
    }
    return {};
}

} // namespace blobber
