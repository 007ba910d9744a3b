#include "sim/cheats.h"

#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/combat/harm.h"
#include "sim/items/stacks.h"
#include "sim/level/travel.h"
#include "sim/monster/senses.h"
#include "sim/monster/spawning.h"
#include "sim/party/growth.h"
#include "sim/party/readiness.h"
#include "sim/party/repertoire.h"
#include "sim/space/free_floor.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// Gear does not stack, so each piece takes memory.
constexpr int MOST_GEAR_GIVEN = 1000;

/// Where `body` would stand, on the floor at a point of the plan or beside what is in the way.
std::optional<Body> stood(const World& world, const Content& content, Body body, Vec2 at,
                          std::optional<float> y, const Body* party) {
    const Space space{world, content};
    const Vec2 extent = space.layout().corner(space.layout().size);
    if (glm::clamp(at, Vec2{}, extent) != at) {
        return std::nullopt;
    }
    const auto floor = floor_near(space.layout(), at, y.value_or(world.party.body.position.y));
    if (!floor) {
        return std::nullopt;
    }
    body.position = at_height(at, std::max(floor->y, y.value_or(floor->y)));
    return free_floor(space, body, world.here().monsters, party);
}

std::optional<Body> stood(const World& world, const Content& content, const command::Place& place) {
    return stood(world, content, world.party.body, place.at, place.y, nullptr);
}

Refusal no_floor(Vec2 at) {
    return {fmt::format("There is no free floor at {}, {}.", at.x, at.y)};
}

} // namespace

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Place& place) {
    return stood(world, content, place) ? std::nullopt : std::optional{no_floor(place.at)};
}

void carry_out(Scene& scene, const command::Place& place) {
    Party& party = scene.world.party;
    party.body = *stood(scene.world, scene.content, place);
    if (place.yaw) {
        party.aim = command::Steer::of({.yaw = *place.yaw}).aim();
    }
}

std::optional<Refusal> refusal(const World& /*world*/, const Content& content,
                               const command::GoTo& go_to) {
    return no_such_entry(content.levels, go_to.level);
}

void carry_out(Scene& scene, const command::GoTo& go_to) {
    travel(scene.world, scene.content, go_to.level);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Spawn& order) {
    if (auto missing = no_such_entry(content.monsters, order.type)) {
        return missing;
    }
    if (world.here().monsters.size() >= MAX_LEVEL_MONSTERS) {
        return Refusal{
            fmt::format("This level has {} monsters, which is the limit.", MAX_LEVEL_MONSTERS)};
    }
    const MonsterType& type = content.monsters.at(order.type);
    const Body largest{.radius = type.height.y * type.girth, .height = type.height.y};
    return stood(world, content, largest, order.at, {}, &world.party.body)
               ? std::nullopt
               : std::optional{no_floor(order.at)};
}

void carry_out(Scene& scene, const command::Spawn& order) {
    World& world = scene.world;
    const Vec3 place = *floor_near(scene.level.layout, order.at, world.party.body.position.y);
    const bool in_a_group = hunted(world);
    if (Monster* monster = spawn(world, scene.content, world.level, order.type, place)) {
        if (in_a_group) {
            put_out_of_step(world, *monster);
        }
        monster->mood = Mood::Hunting;
        monster->last_seen = world.party.body.position;
        monster->relentless = true;
        monster->last_contact = world.now;
        monster->facing = direction_of(flat(world.party.body.position - monster->body.position));
    }
}

std::optional<Refusal> refusal(const World& /*world*/, const Content& content,
                               const command::Give& give) {
    if (auto missing = no_such_entry(content.items, give.item)) {
        return missing;
    }
    const int most = content.items.at(give.item).gear() ? MOST_GEAR_GIVEN : LARGEST_STACK;
    if (give.count < 1 || give.count > most) {
        return Refusal{fmt::format("The count must be from 1 to {}.", most)};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Give& give) {
    gain(scene, give.item, give.count);
}

void carry_out(Scene& scene, const command::God& god) {
    scene.world.party.unharmable = god.on;
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Hurt& hurt) {
    return hurt.amount < 0 ? Refusal{"The amount cannot be below 0."}
                           : no_such_member(world, hurt.hero);
}

void carry_out(Scene& scene, const command::Hurt& hurt) {
    // It is no blow, so it gets past the other cheat.
    const bool unharmable = std::exchange(scene.world.party.unharmable, false);
    damage(scene, {.cause = "A wound", .position = scene.world.party.eye()}, ActorId::of(hurt.hero),
           hurt.amount);
    scene.world.party.unharmable = unharmable;
}

std::optional<Refusal> refusal(const World& /*world*/, const Content& /*content*/,
                               const command::Reward& reward) {
    return reward.experience < 1 ? std::optional{Refusal{"The amount must be at least 1."}}
                                 : std::nullopt;
}

void carry_out(Scene& scene, const command::Reward& reward) {
    earn(scene, reward.experience);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Teach& teach) {
    const std::optional<Refusal> missing = no_such_entry(content.spells, teach.spell);
    return missing ? missing : no_such_member(world, teach.hero);
}

void carry_out(Scene& scene, const command::Teach& teach) {
    Member& member = scene.world.party.members[teach.hero];
    if (!knows(scene.content, member, teach.spell)) {
        member.spells.push_back(teach.spell);
    }
    make_ready(member, teach.spell);
    member.mana = member.max_mana;
}

} // namespace blobber
