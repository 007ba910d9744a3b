#include "sim/party/wipe.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/items/looting.h"
#include "sim/items/stacks.h"
#include "sim/level/travel.h"
#include "sim/level/ways.h"
#include "sim/monster/phases.h"
#include "sim/monster/senses.h"
#include "sim/monster/spawning.h"
#include "sim/party/growth.h"
#include "sim/space/free_floor.h"

#include <algorithm>

namespace blobber {
namespace {

/// Where the party would come into the present level from its shrine.
Vec3 way_in(const Scene& scene) {
    const Spot& shrine = scene.world.party.shrine;
    return shrine.level == scene.world.level ? shrine.position : scene.level.start.at;
}

/// The level's own monsters are whole and idle at their posts, and all others are gone.
void send_monsters_home(Scene& scene) {
    std::vector<Monster>& monsters = scene.here.monsters;
    for (const Monster& monster : std::exchange(monsters, {})) {
        if (monster.name.empty()) {
            continue;
        }
        const PlacedMonster& placed = scene.level.monsters.at(monster.name);
        Body body = monster.body;
        body.position = placed.at;
        body = free_floor(scene.space, body, monsters, nullptr).value_or(monster.body);
        const int full = monster.actor.max_health;
        monsters.push_back(
            {.id = monster.id,
             .type = monster.type,
             .actor = {.health = full, .max_health = full},
             .body = body,
             .post = at_height(flat(body.position), std::max(body.position.y, placed.at.y))});
        take_up_post(monsters.back(), monster.name, placed);
    }
}

/// Whether a monster that fights could come to see a party standing there.
bool watched(const World& world, const Content& content, Vec3 feet) {
    const Space space{world, content};
    const Vec3 eye = raised(feet, EYE_HEIGHT);
    return std::ranges::any_of(world.here().monsters, [&](const Monster& monster) {
        const MonsterType& type = content.monsters.at(monster.type);
        return type.fights() && glm::distance(eye_of(monster), eye) <= type.sight + type.wander &&
               space.clear(eye_of(monster), eye);
    });
}

/// A shrine that a monster overlooks gives way to the nearest ground that none does.
void step_out_of_sight(World& world, const Content& content) {
    const Vec3 feet = world.party.body.position;
    if (!watched(world, content, feet)) {
        return;
    }
    const Layout& layout = level_of(world, content).layout;
    for (const int span : safe_ground(world, content, feet)) {
        if (const Vec3 place = layout.middle(layout.spans[span]); !watched(world, content, place)) {
            travel(world, content, Spot{world.level, place, world.party.aim.yaw});
            return;
        }
    }
}

void raise(const Content& content, Member& member, Ticks now) {
    member.actor = {.health = 1, .recovery = {.ready_since = now}};
    member.second_hit.reset();
    refresh(content, member);
    member.actor.health = std::max(member.actor.max_health * content.rules.waking_health / 100, 1);
    member.mana = member.max_mana * content.rules.waking_health / 100;
}

} // namespace

void keep_shrine(Scene& scene) {
    Party& party = scene.world.party;
    party.shrine = {scene.world.level, party.body.position, party.aim.yaw};
    scene.emit({.kind = EventKind::Shrine,
                .position = party.eye(),
                .sound = scene.content.rules.shrine_sound});
}

void return_to_shrine(Scene& scene) {
    World& world = scene.world;
    reopen_ways(scene, way_in(scene));
    undo_phases(scene);
    send_monsters_home(scene);
    travel(world, scene.content, Spot{world.party.shrine});
    step_out_of_sight(world, scene.content);
    world.party.noise_until = world.now;
    scene.emit({.kind = EventKind::Returned,
                .position = world.party.eye(),
                .sound = scene.content.rules.shrine_sound});
}

void recover_remains(Scene& scene) {
    Party& party = scene.world.party;
    const Rules& rules = scene.content.rules;
    if (!party.remains || party.remains->spot.level != scene.world.level ||
        !at_hand(scene.space, party, party.remains->spot.position, rules.use_reach)) {
        return;
    }
    const Remains remains = *std::exchange(party.remains, std::nullopt);
    std::int64_t total = 0;
    for (std::size_t slot = 0; slot < std::min(party.members.size(), remains.experience.size());
         ++slot) {
        add_experience(party.members[slot], remains.experience[slot]);
        total += remains.experience[slot];
    }
    scene.emit({.kind = EventKind::Recovered,
                .position = party.eye(),
                .amount = static_cast<int>(std::min<std::int64_t>(total, MOST_EXPERIENCE)),
                .sound = rules.growth_sound});
    gain(scene, rules.gold, remains.gold);
}

Remains at_stake(const World& world, const Content& content) {
    const std::int64_t gold = count_of(world.party.pack, content.rules.gold);
    Remains remains{.gold = static_cast<int>(gold * content.rules.wipe_tithe / 100)};
    for (const Member& member : world.party.members) {
        remains.experience.push_back(member.experience);
    }
    return remains;
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Wake& /*wake*/) {
    if (world.outcome != Outcome::Defeat) {
        return Refusal{"The party has not fallen."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Wake& /*wake*/) {
    World& world = scene.world;
    Party& party = world.party;
    Remains remains = at_stake(world, scene.content);
    reopen_ways(scene, way_in(scene));
    remains.spot = {world.level, safe_ground_near_party(world, scene.content, way_in(scene))};
    use_up(party.pack, scene.content.rules.gold, remains.gold);
    const bool dropped = remains.gold > 0 ||
                         std::ranges::any_of(remains.experience, [](int each) { return each > 0; });
    party.remains = dropped ? std::optional{std::move(remains)} : std::nullopt;
    for (Member& member : party.members) {
        member.experience = 0;
        raise(scene.content, member, world.now);
    }
    ++party.wipes;
    party.stride = {};
    scene.here.servants.clear();
    world.outcome = Outcome::Playing;
    apply_effects(scene, scene.content.rules.waking_effects, {.position = party.eye()});
    return_to_shrine(scene);
}

} // namespace blobber
