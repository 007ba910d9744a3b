// Finds the target, the boss and the thing to use.
#include "ui/hud/sighting.h"

#include "play/orders.h"
#include "sim/actor/order.h"
#include "sim/items/looting.h"
#include "sim/level/fixture_use.h"
#include "sim/party/ranks.h"
#include "sim/party/targeting.h"

namespace blobber::ui {
namespace {

bool is_open_door(const World& world, const Content& content, const FixtureId& id) {
    const Fixture& fixture = level_of(world, content).fixtures.at(id.text);
    return content.props.at(fixture.type).role == Role::Door &&
           world.here().fixtures.at(id.text).open;
}

void offer_use(Sighting& seen, const World& world, const Content& content, const Command& command) {
    if (const auto* use = std::get_if<command::Use>(&command)) {
        // In a fight, the door that the party came through is only in the way of the view.
        if (!hunted(world) || !is_open_door(world, content, use->fixture)) {
            seen.use = use_prompt(world, content, use->fixture);
        }
    } else if (std::holds_alternative<command::Disarm>(command)) {
        seen.use = "Disarm the trap";
        seen.obstacle = check(world, content, command).value_or(Refusal{}).why;
    } else if (const int things = loot_nearby(world, content); things > 0) {
        seen.use = things > 1 ? "Loot " + std::to_string(things) + " things" : "Loot";
    }
}

} // namespace

Sighting sighting(const World& world, const Content& content, Aim aim) {
    Sighting seen{.target = shown_target(world, content, aim)};
    for (const Monster& monster : world.here().monsters) {
        if (monster.hunting() && content.monsters.at(monster.type).boss) {
            seen.boss = &monster;
            break;
        }
    }
    if (const std::optional<Command> command = interaction(world, content, aim)) {
        offer_use(seen, world, content, *command);
    }
    return seen;
}

Prospect prospect(const World& world, const Content& content, Slot slot, Aim aim) {
    const Member& member = world.party.members.at(slot);
    const GearPlace hand = hand_for(world, content, slot, aim);
    Prospect next{*weapon_in(content, member, hand), prepare_attack(content, member, hand)};
    next.too_far_back =
        next.attack.strike.delivery == Delivery::Blow && !reaches_foes(content, world.party, slot);
    next.target = next.too_far_back ? nullptr : target_of(world, content, next.attack.strike, aim);
    return next;
}

} // namespace blobber::ui
