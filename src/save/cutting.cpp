// Cuts a Game into the sections of a save, and joins them again.
#include "save/sections.h"

#include <algorithm>

namespace blobber {
namespace {

/// What a level keeps in a list by id, and the section that it goes to.
template <class Action>
void for_each_list(Sections& sections, Action action) {
    action(sections.monsters, &LevelState::monsters);
    action(sections.corpses, &LevelState::corpses);
    action(sections.shots, &LevelState::shots);
    action(sections.servants, &LevelState::servants);
    action(sections.patches, &LevelState::patches);
    action(sections.piles, &LevelState::piles);
}

std::string numbered(int number) {
    return "#" + std::to_string(number);
}

/// A placed thing goes by its name, and any other by its number.
template <class Thing>
std::string key_of(const Thing& thing) {
    if constexpr (requires { thing.name; }) {
        return thing.name.empty() ? numbered(thing.id.number) : thing.name;
    } else {
        return numbered(thing.id);
    }
}

void cut_pack(Sections& sections, const Content& content) {
    int order = 0;
    for (Stack& stack : std::exchange(sections.game.world.party.pack, {})) {
        const bool keycard = content.items.at(stack.type).kind == ItemKind::Keycard;
        Carried& carried = (keycard ? sections.keycards : sections.pack)[numbered(stack.id.number)];
        carried = {std::move(stack), order++};
    }
}

void cut_fixtures(Sections& sections, const Content& content, const LevelId& level,
                  ByName<FixtureState>& fixtures) {
    auto& doors = sections.doors[level];
    auto& chests = sections.chests[level];
    auto& others = sections.fixtures[level];
    for (auto& [name, fixture] : fixtures) {
        const Fixture& placed = level_of(sections.game.world, content, level).fixtures.at(name);
        const PropType& type = content.props.at(placed.type);
        auto& not_a_door = placed.is_chest() || type.role == Role::Once ? chests : others;
        (type.blocks == Blocks::UntilOpen ? doors : not_a_door)[name] = std::move(fixture);
    }
}

Stacks joined_pack(Sections& sections) {
    std::vector<Carried> carried;
    for (ByName<Carried>* section : {&sections.pack, &sections.keycards}) {
        for (auto& [key, each] : *section) {
            carried.push_back(std::move(each));
        }
    }
    std::ranges::stable_sort(carried, {}, &Carried::order);
    Stacks pack;
    std::ranges::transform(carried, std::back_inserter(pack), &Carried::stack);
    return pack;
}

std::string placed_name(const Aliases& aliases, const LevelId& level, const std::string& name) {
    const auto renames = aliases.things.find(level);
    return renames != aliases.things.end() ? present_name(renames->second, name) : name;
}

} // namespace

Sections cut_into_sections(const Game& game, const Content& content) {
    Sections sections{game};
    cut_pack(sections, content);
    for (auto& visited : std::exchange(sections.game.world.levels, {})) {
        const LevelId& level = visited.first;
        LevelState& state = visited.second;
        for_each_list(sections, [&](auto& section, auto list) {
            auto& things = section[level];
            for (auto& thing : state.*list) {
                std::string key = key_of(thing);
                things.emplace(std::move(key), std::move(thing));
            }
        });
        cut_fixtures(sections, content, level, state.fixtures);
        sections.traps[level] = std::move(state.traps);
        sections.triggers[level] = std::move(state.triggers);
        sections.explored[level] = std::move(state.explored);
        sections.notes[level] = std::move(state.notes);
        sections.tended[level] = state.tended;
    }
    return sections;
}

Game join(Sections sections, const Aliases& aliases) {
    World& world = sections.game.world;
    world.party.pack = joined_pack(sections);
    for_each_list(sections, [&]<class Thing>(ByLevel<Thing>& section, auto list) {
        for (auto& [level, things] : section) {
            std::vector<Thing>& gathered = world.levels[level].*list;
            for (auto& [key, thing] : things) {
                if constexpr (requires { thing.name; }) {
                    thing.name = key.starts_with('#') ? "" : placed_name(aliases, level, key);
                }
                gathered.push_back(std::move(thing));
            }
            std::ranges::stable_sort(gathered, {}, &Thing::id);
        }
    });
    const auto gather = [&](auto& section, auto table) {
        for (auto& [level, states] : section) {
            auto& gathered = world.levels[level].*table;
            for (auto& [name, state] : states) {
                gathered.emplace(placed_name(aliases, level, name), std::move(state));
            }
        }
    };
    gather(sections.doors, &LevelState::fixtures);
    gather(sections.chests, &LevelState::fixtures);
    gather(sections.fixtures, &LevelState::fixtures);
    gather(sections.traps, &LevelState::traps);
    gather(sections.triggers, &LevelState::triggers);
    for (auto& [level, explored] : sections.explored) {
        world.levels[level].explored = std::move(explored);
    }
    for (auto& [level, notes] : sections.notes) {
        world.levels[level].notes = std::move(notes);
    }
    for (const auto& [level, tended] : sections.tended) {
        world.levels[level].tended = tended;
    }
    if (const auto renames = aliases.ids.find(std::string{EventId::KIND});
        renames != aliases.ids.end()) {
        for (const auto& [id, timer] : std::exchange(world.timers, {})) {
            world.timers[present_name(renames->second, id)] = timer;
        }
    }
    world.levels.try_emplace(world.level);
    std::ranges::sort(world.flags);
    std::ranges::sort(world.said);
    std::ranges::sort(world.artefacts);
    return std::move(sections.game);
}

} // namespace blobber
