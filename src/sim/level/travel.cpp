#include "sim/level/travel.h"

#include "sim/monster/spawning.h"
#include "sim/space/free_floor.h"

#include <set>

namespace blobber {
namespace {

template <class State, class Definition, class Make>
void match(std::map<std::string, State>& states,
           const std::map<std::string, Definition>& definitions, Make make) {
    std::erase_if(states, [&](const auto& entry) { return !definitions.contains(entry.first); });
    for (const auto& [name, definition] : definitions) {
        states.try_emplace(name, make(definition));
    }
}

} // namespace

void furnish(World& world, const Content& content, const LevelId& level) {
    const Level& plan = content.levels.at(level);
    LevelState& state = world.levels[level];
    match(state.traps, plan.traps, [](const PlacedTrap&) { return TrapState{}; });
    match(state.triggers, plan.triggers, [](const Trigger&) { return false; });
    match(state.fixtures, plan.fixtures, [&](const Fixture& fixture) {
        return FixtureState{fixture.starts_open,
                            fixture.starts_open ? content.props.at(fixture.type).travel : Ticks{}};
    });
    for (auto& [name, fixture] : state.fixtures) {
        const Ticks travel_time = content.props.at(plan.fixtures.at(name).type).travel;
        fixture.progress = std::min(fixture.progress, travel_time);
    }

    std::erase_if(state.monsters, [&](const Monster& monster) {
        return !monster.name.empty() && !plan.monsters.contains(monster.name);
    });
    std::set<std::string> known;
    for (const Monster& monster : state.monsters) {
        known.insert(monster.name);
    }
    for (const Corpse& corpse : state.corpses) {
        known.insert(corpse.name);
    }
    for (const auto& [name, placed] : plan.monsters) {
        Monster* monster =
            known.contains(name) ? nullptr : spawn(world, content, level, placed.type, placed.at);
        if (monster != nullptr) {
            monster->name = name;
            monster->facing = heading(placed.yaw);
        }
    }
}

void travel(World& world, const Content& content, const LevelId& level) {
    const Level& plan = content.levels.at(level);
    Party& party = world.party;
    if (const auto left = world.levels.find(world.level); left != world.levels.end()) {
        left->second.shots.clear();
    }
    world.level = level;
    party.body = {.position = plan.start.at, .radius = PARTY_RADIUS, .height = PARTY_HEIGHT};
    party.aim = {.yaw = wrap_degrees(plan.start.yaw)};
    furnish(world, content, level);
    party.body = free_floor(Space{world, content}, party.body, world.here().monsters, nullptr)
                     .value_or(party.body);
}

} // namespace blobber
