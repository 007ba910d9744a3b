// Finds the target, the boss and the thing to use.
#include "ui/hud/sighting.h"

#include "sim/actor/order.h"
#include "sim/level/fixture_use.h"
#include "sim/party/targeting.h"

namespace blobber::ui {
namespace {

bool is_open_door(const World& world, const Content& content, const FixtureId& id) {
    const Fixture& fixture = content.levels.at(world.level).fixtures.at(id.text);
    return content.props.at(fixture.type).role == Role::Door &&
           world.here().fixtures.at(id.text).open;
}

} // namespace

Sighting sighting(const World& world, const Content& content, Aim aim) {
    Sighting seen{.target = shown_target(world, content, aim)};
    for (const Monster& monster : world.here().monsters) {
        if (monster.hunting && content.monsters.at(monster.type).boss) {
            seen.boss = &monster;
            break;
        }
    }
    if (const auto fixture = use_target(world, content, aim)) {
        // In a fight, the door that the party came through is only in the way of the view.
        if (!hunted(world) || !is_open_door(world, content, *fixture)) {
            seen.use = use_prompt(world, content, *fixture);
        }
    }
    return seen;
}

} // namespace blobber::ui
