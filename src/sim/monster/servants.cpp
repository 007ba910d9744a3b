#include "sim/monster/servants.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"
#include "sim/combat/harm.h"
#include "sim/combat/prepared.h"
#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"
#include "sim/monster/stepping.h"
#include "sim/space/free_floor.h"
#include "sim/space/movement.h"

#include <algorithm>

namespace blobber {
namespace {

/// It rises this far from the party, and to one side, so that it does not hide the foe.
constexpr float RISES_AT = 2.6F;
constexpr float RISES_ASIDE = 32.0F;
constexpr float FOLLOWS_AT = 3.5F;
/// It takes on foes this near to the party.
constexpr float WATCHES = 16.0F;
/// Left this far behind, or out of the party's sight beyond a third of it, it rises again.
constexpr float LEASH = 21.0F;

/// Free floor for the `index`th servant. The dead ends of a level may have none but the party's
/// own.
Body place_for(const Scene& scene, Body body, int index) {
    const Party& party = scene.world.party;
    const int tier = 1 + index / 2 % 2;
    const float aside = RISES_ASIDE * static_cast<float>(index % 2 == 0 ? tier : -tier);
    const Vec3 wanted =
        party.body.position + at_height(heading(party.aim.yaw + aside) * RISES_AT, 0);
    body.position =
        scene.space.clear(party.eye(), raised(wanted, 1)) ? wanted : party.body.position;
    return free_floor(scene.space, body, scene.here.monsters, &party.body).value_or(body);
}

/// It blocks nothing, so no fixture waits for it: it rides a lift, and gives way to a door.
void keep_clear(const Scene& scene, Servant& servant) {
    Body& body = servant.body;
    if (const Room room = room_for(scene.space, body); room.fits(body)) {
        body.position.y = room.floor;
    } else {
        body = place_for(scene, body, servant.id.number);
    }
}

const Monster* quarry(const Scene& scene, const Servant& servant) {
    const Monster* nearest = nullptr;
    float least = SKY;
    for (const Monster& monster : scene.here.monsters) {
        const float distance = glm::distance(monster.body.position, servant.body.position);
        // It lets sleepers lie, so that it does not undo its master's spell.
        if (monster.hunting() && monster.actor.up() && distance < least &&
            glm::distance(monster.body.position, scene.world.party.body.position) <= WATCHES &&
            scene.space.clear(eye_of(servant), eye_of(monster))) {
            nearest = &monster;
            least = distance;
        }
    }
    return nearest;
}

void step_toward(Scene& scene, Servant& servant, const MonsterType& type, Vec3 goal) {
    servant.goal = flat(goal);
    const Vec2 step =
        direction_of(flat(goal - servant.body.position)) * step_length(servant, type.speed);
    if (const std::optional<Body> moved = slide(scene.space, servant.body, step);
        moved && moved->grounded) {
        servant.body = *moved;
    }
}

void attack(Scene& scene, Servant& servant, const MonsterType& type, const Monster& foe) {
    const Prepared deed =
        prepare_attack(*type.attack, type.recovery, traits_of(scene.content, servant));
    Instigator source{
        .actor = servant.actor_id(), .position = eye_of(servant), .force = deed.force};
    source.force.power *= servant.power;
    servant.actor.recovery.charge(deed.recovery);
    const ActorId target = friendly(deed.strike.delivery) ? source.actor : ActorId::of(foe.id);
    announce(scene, deed.strike, source, target, {});
    deliver(scene, deed.strike, source, target, direction_of(foe.body.middle() - source.position));
}

void serve(Scene& scene, Servant& servant) {
    const MonsterType& type = scene.content.monsters.at(servant.type);
    const Party& party = scene.world.party;
    const Monster* foe =
        type.attack && !servant.actor.frightened ? quarry(scene, servant) : nullptr;
    const Vec3 goal = (foe != nullptr ? foe->body : party.body).position;
    const float distance = glm::distance(servant.body.position, party.body.position);
    servant.mood = foe != nullptr ? Mood::Hunting : Mood::Idle;
    if (foe != nullptr || distance > FOLLOWS_AT) {
        turn_toward(servant, direction_of(flat(goal - servant.body.position)));
    }
    if (foe != nullptr && can_strike(scene.space, eye_of(servant), type.attack->reach, foe->body)) {
        if (servant.actor.ready()) {
            attack(scene, servant, type, *foe);
        }
    } else if (foe == nullptr && party.body.grounded && distance > LEASH / 3 &&
               (distance > LEASH || !scene.space.clear(eye_of(servant), party.eye()))) {
        servant.body = place_for(scene, servant.body, servant.id.number);
    } else if (foe != nullptr || distance > FOLLOWS_AT) {
        step_toward(scene, servant, type, goal);
    }
}

} // namespace

void conjure(Scene& scene, const Instigator& source, const effect::Conjure& effect) {
    World& world = scene.world;
    const MonsterType& type = scene.content.monsters.at(effect.monster);
    const Slot master = source.actor.is_member() ? source.actor.number : 0;
    for (Servant& earlier : scene.here.servants) {
        earlier.until = earlier.master == master ? world.now : earlier.until;
    }
    for (int index = 0; index < effect.count; ++index) {
        const float height = world.dice.monster_size.between(type.height.x, type.height.y);
        const int health = std::max(source.force.scaled(type.health), 1);
        const Body body =
            place_for(scene, {.radius = height * type.girth, .height = height}, index);
        scene.conjured.push_back({{.type = effect.monster,
                                   .actor = {.health = health, .max_health = health},
                                   .body = body,
                                   .facing = heading(world.party.aim.yaw)},
                                  master,
                                  source.force.power,
                                  world.now + effect.duration});
    }
}

void run_servants(Scene& scene) {
    for (Servant& servant : scene.here.servants) {
        servant.actor.recovery.pay(servant.actor.speed, scene.world.now);
        suffer(scene, servant.actor_id(), servant.actor);
        servant.goal.reset();
        keep_clear(scene, servant);
        if (servant.actor.up()) {
            serve(scene, servant);
        }
    }
}

void settle_servants(Scene& scene) {
    World& world = scene.world;
    const auto spent = [&](const Servant& servant) { return servant.until <= world.now; };
    for (const Servant& servant : scene.here.servants) {
        if (spent(servant) && servant.actor.health > 0) {
            scene.emit({.kind = EventKind::Death,
                        .actor = servant.actor_id(),
                        .position = place_of(world, servant.actor_id()),
                        .text = scene.content.monsters.at(servant.type).name});
        }
    }
    std::erase_if(scene.here.servants, [&](const Servant& servant) {
        return spent(servant) || servant.actor.health <= 0;
    });
    for (Servant& servant : std::exchange(scene.conjured, {})) {
        servant.id = {++world.last_id};
        scene.emit({.kind = EventKind::Summoned,
                    .actor = servant.actor_id(),
                    .position = servant.body.position});
        scene.here.servants.push_back(std::move(servant));
    }
}

} // namespace blobber
