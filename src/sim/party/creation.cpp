#include "sim/party/creation.h"

#include "content/checks.h"
#include "sim/actor/sheet.h"
#include "sim/items/gear.h"

#include <algorithm>

namespace blobber {
namespace {

std::optional<Refusal> unfit_name(const std::string& name) {
    if (name.find_first_not_of(' ') == std::string::npos) {
        return Refusal{"A hero needs a name."};
    }
    if (name.size() > LONGEST_NAME_BYTES) {
        return Refusal{"That name is too long."};
    }
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        return Refusal{"A name must be one line of plain text."};
    }
    return std::nullopt;
}

} // namespace

bool is_offered(const Content& content, const PortraitId& portrait) {
    return std::ranges::count(content.rules.portraits, portrait) > 0 ||
           std::ranges::any_of(content.heroes, [&](const auto& entry) {
               return entry.second.portrait == portrait;
           });
}

int points_left(const Content& content, const Hero& hero) {
    int left = content.rules.creation_points;
    for (const auto& [attribute, points] : hero.attributes) {
        left -= points;
    }
    return left;
}

std::optional<Refusal> unfit(const Content& content, const Hero& hero) {
    if (auto nameless = unfit_name(hero.name)) {
        return nameless;
    }
    if (!content.classes.contains(hero.calling)) {
        return Refusal{"There is no class called \"" + hero.calling.text + "\"."};
    }
    if (!is_offered(content, hero.portrait)) {
        return Refusal{"There is no portrait called \"" + hero.portrait.text + "\"."};
    }
    for (const SpellId& spell : hero.spells) {
        if (!content.spells.contains(spell)) {
            return Refusal{"There is no spell called \"" + spell.text + "\"."};
        }
    }
    if (const Flaws flaws = flaws_of(hero, content); !flaws.empty()) {
        return Refusal{hero.name + ": " + flaws.front().cause + "."};
    }
    return std::nullopt;
}

Member make_member(const Content& content, const Hero& hero, int& last_item) {
    const Class& calling = content.classes.at(hero.calling);
    Member member{.name = hero.name,
                  .portrait = hero.portrait,
                  .calling = hero.calling,
                  .rank = calling.rank,
                  .attributes = hero.attributes,
                  .spells = calling.spells};
    for (const auto& [attribute, aptitude] : calling.attributes) {
        member.attributes[attribute] += aptitude.start;
    }
    for (const auto& [skill, aptitude] : calling.skills) {
        if (aptitude.start > 0) {
            member.skills[skill] = aptitude.start;
        }
    }
    for (const SpellId& spell : hero.spells) {
        if (std::ranges::count(member.spells, spell) == 0) {
            member.spells.push_back(spell);
        }
    }
    member.readied = member.spells;
    refresh(content, member);
    for (const ItemId& item : calling.gear) {
        const auto* place = std::ranges::find_if(GEAR_PLACES, [&](GearPlace each) {
            return !member.gear[each] && !unwearable(content, member, item, each);
        });
        if (place != GEAR_PLACES.end()) {
            wear(content, member, {.id = {++last_item}, .type = item}, *place);
        }
    }
    member.actor.health = member.actor.max_health;
    member.mana = member.max_mana;
    return member;
}

std::vector<Hero> ready_made_party(const Content& content) {
    std::vector<Hero> heroes;
    for (const HeroId& id : content.rules.party) {
        heroes.push_back(content.heroes.at(id));
    }
    return heroes;
}

} // namespace blobber
