// Finds the target, the boss and the thing to use.
#include "ui/hud/sighting.h"

#include "sim/level/fixture_use.h"
#include "sim/party/targeting.h"

namespace blobber::ui {

Sighting sighting(const World& world, const Content& content, Aim aim) {
    Sighting seen{.target = shown_target(world, content, aim)};
    for (const Monster& monster : world.here().monsters) {
        if (monster.hunting && content.monsters.at(monster.type).boss) {
            seen.boss = &monster;
            break;
        }
    }
    if (const auto fixture = use_target(world, content, aim)) {
        seen.use = use_prompt(world, content, *fixture);
    }
    return seen;
}

} // namespace blobber::ui
