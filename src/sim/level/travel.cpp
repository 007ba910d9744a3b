#include "sim/level/travel.h"

#include "sim/monster/groups.h"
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
    const Level& plan = level_of(world, content, level);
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
        const auto placed = plan.monsters.find(monster.name);
        return !monster.name.empty() &&
               (placed == plan.monsters.end() || placed->second.type != monster.type);
    });
    std::set<std::string> known;
    for (const Monster& monster : state.monsters) {
        known.insert(monster.name);
    }
    for (const Corpse& corpse : state.corpses) {
        known.insert(corpse.name);
    }
    for (const auto& [name, placed] : plan.monsters) {
        if (!placed.absent && !known.contains(name)) {
            post_monster(world, content, level, name);
        }
    }
}

void travel(World& world, const Content& content, const Spot& spot) {
    Party& party = world.party;
    std::vector<Servant> servants;
    if (const auto left = world.levels.find(world.level); left != world.levels.end()) {
        left->second.shots.clear();
        left->second.patches.clear();
        servants = std::exchange(left->second.servants, {});
    }
    world.level = spot.level;
    party.body = {.position = spot.position, .radius = PARTY_RADIUS, .height = PARTY_HEIGHT};
    party.aim = {.yaw = wrap_degrees(spot.yaw)};
    party.leap = 0;
    party.camp.reset();
    furnish(world, content, spot.level);
    const Space space{world, content};
    LevelState& here = world.here();
    party.body = free_floor(space, party.body, here.monsters, nullptr).value_or(party.body);
    for (Servant& servant : servants) {
        servant.body.position = party.body.position;
        if (const auto body = free_floor(space, servant.body, here.monsters, &party.body)) {
            servant.body = *body;
            servant.post = body->position;
            servant.goal.reset();
            servant.wind_up.reset();
            here.servants.push_back(std::move(servant));
        }
    }
}

void travel(World& world, const Content& content, const LevelId& level) {
    const Viewpoint& start = level_of(world, content, level).start;
    travel(world, content, Spot{level, start.at, start.yaw});
}

} // namespace blobber
