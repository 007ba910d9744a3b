#include "content/checks.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// How far out from its wall or up from its floor a thing must be in the open.
constexpr float PROBE = 0.1F;
constexpr std::string_view IN_ROCK = "this place is inside rock or outside the level";

void check_place(const Level& level, const std::string& path, Vec3 place, Flaws& flaws) {
    if (level.layout.span_at(raised(place, PROBE)) == nullptr) {
        flaws.push_back({path + "/at", std::string{IN_ROCK}});
    }
}

void check_duties(const Content& content, const Level& level, const PlacedMonster& monster,
                  const std::string& path, Flaws& flaws) {
    for (std::size_t index = 0; index < monster.patrol.size(); ++index) {
        if (level.layout.span_at(raised(monster.patrol[index], PROBE)) == nullptr) {
            flaws.push_back({fmt::format("{}/patrol/{}", path, index), std::string{IN_ROCK}});
        }
    }
    const MonsterType& type = content.monsters.at(monster.type);
    if (monster.on_phase.size() > type.phases.size()) {
        flaws.push_back({path + "/on_phase", fmt::format("\"{}\" has only {} phases",
                                                         monster.type.text, type.phases.size())});
    }
    if (monster.vigil == Vigil::Hidden && !type.fights()) {
        flaws.push_back(
            {path + "/vigil", "a monster that never fights would stay hidden for ever"});
    }
}

void check_wares(const Content& content, const Fixture& fixture, const std::string& path,
                 Flaws& flaws) {
    check_holdings(content, fixture.holds, path + "/holds", flaws);
    if (!fixture.is_chest() && fixture.stock.empty()) {
        return;
    }
    if (fixture.is_chest() && !fixture.stock.empty()) {
        flaws.push_back({path + "/stock", "a shop cannot be a chest too"});
    }
    if (const Role role = content.props.at(fixture.type).role;
        role != Role::Once && role != Role::Fixture) {
        flaws.push_back({path + "/type", "a chest or shop needs a prop whose role is \"once\" or "
                                         "\"fixture\""});
    }
    if (!fixture.by_hand) {
        flaws.push_back({path + "/by_hand", "nobody could look into this chest or shop"});
    }
}

} // namespace

Flaws flaws_of(const Rules& rules, const Content& content) {
    Flaws flaws;
    const auto check_kind = [&](const std::string& key, const ItemId& item, ItemKind kind) {
        if (content.items.at(item).kind != kind) {
            flaws.push_back({key, fmt::format("\"{}\" is not of the kind \"{}\"", item.text,
                                              names_of(kind)[static_cast<std::size_t>(kind)])});
        }
    };
    check_kind("gold", rules.gold, ItemKind::Gold);
    check_kind("food", rules.food, ItemKind::Food);
    check_kind("fists", rules.fists, ItemKind::Weapon);
    check_holdings(content, rules.pack, "pack", flaws);
    check_ability(content, rules.guard, "guard", flaws);
    if (rules.dead == rules.unconscious) {
        flaws.push_back({"dead", "\"dead\" and \"unconscious\" must be two afflictions"});
    }
    return flaws;
}

Flaws flaws_of(const MonsterType& monster, const Content& content) {
    Flaws flaws;
    const auto check_spell = [&](const std::string& path, const SpellId& spell) {
        if (!spell.empty() && content.spells.at(spell).weapon) {
            flaws.push_back({path, fmt::format("\"{}\" needs a hero's weapon", spell.text)});
        }
    };
    const auto check_spells = [&](const std::string& path, const std::vector<SpellId>& spells) {
        for (std::size_t index = 0; index < spells.size(); ++index) {
            check_spell(fmt::format("{}/{}", path, index), spells[index]);
        }
    };
    check_spells("spells", monster.spells);
    check_spell("habits/pounce", monster.habits.pounce);
    for (std::size_t index = 0; index < monster.phases.size(); ++index) {
        check_spells(fmt::format("phases/{}/spells", index), monster.phases[index].spells);
    }
    return flaws;
}

Flaws flaws_of(const Level& level, const Content& content) {
    Flaws flaws;
    check_place(level, "start", level.start.at, flaws);
    for (const auto& [name, place] : level.places) {
        check_place(level, "places/" + name, place.at, flaws);
    }
    for (const auto& [name, monster] : level.monsters) {
        check_place(level, "monsters/" + name, monster.at, flaws);
        check_duties(content, level, monster, "monsters/" + name, flaws);
        if (name.empty() || name.starts_with('#')) {
            flaws.push_back(
                {"monsters/" + name, "a monster's name cannot be empty or begin with #"});
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        const Vec3 front = fixture.at + at_height(heading(fixture.yaw) * PROBE, 0);
        check_place(level, "fixtures/" + name, front, flaws);
        check_wares(content, fixture, "fixtures/" + name, flaws);
        if (!fixture.when.empty() && content.props.at(fixture.type).blocks != Blocks::Never) {
            flaws.push_back(
                {"fixtures/" + name + "/when", "a fixture that comes and goes must block nothing"});
        }
        if (name.empty()) {
            flaws.push_back({"fixtures", "a fixture's name cannot be empty"});
        }
    }
    for (const auto& [name, trap] : level.traps) {
        check_place(level, "traps/" + name, trap.at, flaws);
        if (content.traps.at(trap.type).strike.delivery == Delivery::Shot && !trap.muzzle) {
            flaws.push_back({"traps/" + name, "a trap that shoots needs a \"muzzle\""});
        }
    }
    return flaws;
}

} // namespace blobber
