#include "sim/monster/cover.h"

#include "sim/monster/pursuit.h"
#include "sim/monster/routes.h"

namespace blobber {
namespace {

/// The party is not so near that this is still a fight.
bool out_of_the_fray(const Agent& agent) {
    return agent.party_distance() > agent.type.habits.springs_at + agent.self.body.radius;
}

void go_to_ground(const Agent& agent) {
    Monster& self = agent.self;
    set_mood(self, Mood::Hidden);
    self.sees_party = false;
    agent.scene.emit(
        {.kind = EventKind::Hid, .actor = ActorId::of(self.id), .position = self.body.position});
}

} // namespace

bool exposed_at(const Agent& agent, Vec3 feet) {
    const Vec3 eye = agent.scene.world.party.eye();
    const Body& body = agent.self.body;
    const Vec3 side = at_height(right_of(direction_of(flat(feet - eye))) * body.radius, 0);
    const Vec3 chest = raised(feet, body.height * 0.75F);
    return glm::distance(feet, eye) <= OUT_OF_RANGE &&
           std::ranges::any_of(std::array{chest, chest + side, chest - side},
                               [&](Vec3 part) { return agent.scene.space.clear(eye, part); });
}

bool plan_cover(const Agent& agent) {
    return plan_route(agent, {.arrives = [&](int /*span*/, Vec3 middle) {
                          return !exposed_at(agent, raised(middle, agent.type.habits.hover));
                      }});
}

void take_cover(const Agent& agent) {
    Monster& self = agent.self;
    const bool shot_at = self.actor.health < self.actor.max_health && out_of_the_fray(agent);
    if (!exposed_at(agent, self.body.position)) {
        set_mood(self, Mood::Covering);
    } else if (plan_cover(agent) || (shot_at && agent.type.boss)) {
        self.mood = Mood::Covering;
    } else if (shot_at && !self.relentless) {
        go_to_ground(agent);
    } else {
        self.mood = Mood::Hunting;
    }
}

void keep_cover(const Agent& agent) {
    if (way_to_party(agent)) {
        set_mood(agent.self, Mood::Hunting);
    } else if (!follow_route(agent) && may_plan(agent)) {
        take_cover(agent);
    }
}

void lick_wounds(const Agent& agent) {
    Actor& actor = agent.self.actor;
    const Mood mood = agent.self.mood;
    if (actor.health == actor.max_health) {
        return;
    }
    const bool away = mood == Mood::Covering || mood == Mood::Returning;
    const bool defiant = mood == Mood::Covering && agent.type.boss && out_of_the_fray(agent);
    if (mood == Mood::Hidden || defiant || (away && !exposed_at(agent, agent.self.body.position))) {
        const int share = (actor.max_health * agent.scene.content.rules.monster_mending + 99) / 100;
        actor.health = std::min(actor.health + share, actor.max_health);
    }
}

} // namespace blobber
