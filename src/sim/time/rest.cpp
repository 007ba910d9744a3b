#include "sim/time/rest.h"

#include "sim/actor/afflictions.h"
#include "sim/items/stacks.h"
#include "sim/monster/senses.h"
#include "sim/monster/trails.h"
#include "sim/party/readiness.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// In metres, if it could see the party from where it is or walk up to it within the clearance.
std::optional<float> menace_of(const World& world, const Content& content, const Monster& monster,
                               Trails& trails) {
    const MonsterType& type = content.monsters.at(monster.type);
    const float clearance = content.rules.rest_clearance;
    const float distance = glm::distance(monster.body.position, world.party.body.position);
    if (!type.fights() || monster.hidden() || distance > clearance) {
        return std::nullopt;
    }
    const Space space{world, content};
    if (space.clear(eye_of(monster), heart_of(world.party))) {
        return distance;
    }
    trails.follow(world, content);
    Gait gait = Gait::of(monster, type);
    gait.opens_doors = false; // It has no reason to, until it knows of the party.
    const DistanceField& field = trails.field_for(gait);
    const std::optional<int> span = field.entry(space.layout(), monster.body.position);
    const bool near = span && static_cast<float>(field.distance(*span).value()) <= clearance * 100;
    return near ? std::optional{distance} : std::nullopt;
}

void pitch(Scene& scene, const Camp& camp) {
    Party& party = scene.world.party;
    party.camp = camp;
    party.stride = {};
    scene.emit({.kind = EventKind::Camped,
                .position = party.eye(),
                .sound = camp.sleeping ? scene.content.rules.rest_sound : SoundId{}});
}

/// An hour's share of full health and mana. The last hour makes up for whatever was lost since.
void sleep_an_hour(Scene& scene, bool last) {
    const Rules& rules = scene.content.rules;
    const auto restore = [&](int& amount, int full) {
        const int share = (full + rules.rest_hours - 1) / rules.rest_hours;
        amount = last ? full : std::min(amount + share, full);
    };
    for (Slot slot = 0; slot < std::ssize(scene.world.party.members); ++slot) {
        Member& member = scene.world.party.members[slot];
        if (!member.actor.suffers(rules.dead)) {
            restore(member.actor.health, member.actor.max_health);
            restore(member.mana, member.max_mana);
            lift(scene, ActorId::of(slot),
                 [&](const Affliction& each) { return each.type == rules.unconscious; });
        }
    }
}

} // namespace

std::optional<Refusal> unsafe_to_camp(const World& world, const Content& content) {
    if (auto hunted = not_at_peace(world)) {
        return hunted;
    }
    if (world.party.camp) {
        return Refusal{"The party has already made camp."};
    }
    if (!world.party.body.grounded) {
        return Refusal{"Not in mid-air."};
    }
    Trails trails;
    std::optional<std::pair<float, const Monster*>> nearest;
    for (const Monster& monster : world.here().monsters) {
        const std::optional<float> distance = menace_of(world, content, monster, trails);
        if (distance && (!nearest || *distance < nearest->first)) {
            nearest = {*distance, &monster};
        }
    }
    if (nearest) {
        return Refusal{fmt::format("An enemy is too near: {}, {:.0f} m away.",
                                   content.monsters.at(nearest->second->type).name,
                                   nearest->first)};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Rest& /*rest*/) {
    if (auto unsafe = unsafe_to_camp(world, content)) {
        return unsafe;
    }
    const Rules& rules = content.rules;
    if (const int food = count_of(world.party.pack, rules.food); food < rules.rest_food) {
        return Refusal{
            fmt::format("A rest takes {} food, and you have {}.", rules.rest_food, food)};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::WaitUntil& wait) {
    if (wait.until <= world.now || wait.until > world.now + WORLD_DAY) {
        return Refusal{"You can wait only for a time within the next day."};
    }
    return unsafe_to_camp(world, content);
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Rise& /*rise*/) {
    if (!world.party.camp) {
        return Refusal{"The party is already on its feet."};
    }
    return std::nullopt;
}

Camp night_of(const World& world, const Content& content) {
    return {world.now, world.now + Ticks{WORLD_HOUR.count * content.rules.rest_hours}, true};
}

void carry_out(Scene& scene, const command::Rest& /*rest*/) {
    pitch(scene, night_of(scene.world, scene.content));
}

void carry_out(Scene& scene, const command::WaitUntil& wait) {
    pitch(scene, {scene.world.now, wait.until});
}

void carry_out(Scene& scene, const command::Rise& /*rise*/) {
    break_camp(scene, "The party gets up early.");
}

void break_camp(Scene& scene, std::string why) {
    if (std::exchange(scene.world.party.camp, std::nullopt)) {
        scene.emit(
            {.kind = EventKind::Rose, .position = scene.world.party.eye(), .text = std::move(why)});
    }
}

void keep_camp(Scene& scene) {
    World& world = scene.world;
    if (!world.party.camp) {
        return;
    }
    const Camp camp = *world.party.camp;
    const bool over = world.now >= camp.until;
    // The food goes with the first hour, so that a rest given up at once costs nothing.
    if (const Rules& rules = scene.content.rules;
        camp.sleeping && world.now == camp.since + WORLD_HOUR) {
        if (count_of(world.party.pack, rules.food) < rules.rest_food) {
            break_camp(scene, "The party is too hungry to sleep.");
            return;
        }
        use_up(world.party.pack, rules.food, rules.rest_food);
    }
    if (camp.sleeping && (over || (world.now - camp.since).count % WORLD_HOUR.count == 0)) {
        sleep_an_hour(scene, over);
    }
    const auto hunter = std::ranges::find_if(scene.here.monsters, &Monster::hunting);
    if (over && camp.sleeping) {
        world.party.camp.reset();
        scene.emit({.kind = EventKind::Rested,
                    .position = world.party.eye(),
                    .sound = scene.content.rules.wake_sound});
    } else if (over) {
        break_camp(scene, "The wait is over.");
    } else if (hunter != scene.here.monsters.end()) {
        break_camp(scene, scene.content.monsters.at(hunter->type).name + " falls upon your camp!");
    } else if (world.party.stride.moving()) {
        carry_out(scene, command::Rise{});
    }
}

} // namespace blobber
