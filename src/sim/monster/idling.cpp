#include "sim/monster/idling.h"

#include "sim/monster/bands.h"
#include "sim/monster/cover.h"
#include "sim/monster/routes.h"
#include "sim/monster/spawning.h"

namespace blobber {
namespace {

/// In percent, at each thought.
constexpr int STROLL_CHANCE = 3;
/// A follower keeps within the first distance. Its leader waits for it beyond the second, and
/// gives it up beyond the third.
constexpr float AT_HEEL = 3.2F;
constexpr float LAGGING = 6.0F;
constexpr float LOST = 12.0F;

void follow(const Agent& agent, const Monster& leader) {
    Monster& self = agent.self;
    if (glm::distance(self.body.position, leader.body.position) <= AT_HEEL) {
        self.route.clear();
        self.goal.reset();
    } else if (follow_route(agent)) {
        return;
    } else if (!self.balked && agent.scene.space.clear(self.body.middle(), leader.body.middle())) {
        self.goal = flat(leader.body.position);
    } else if (may_plan(agent)) {
        plan_route(agent, footing(agent.layout(), leader.body));
    }
}

bool waits_for_a_straggler(const Agent& agent) {
    bool waits = false;
    for_each_mate(agent.scene, agent.self, [&](const Monster& mate) {
        const float distance = glm::distance(mate.body.position, agent.self.body.position);
        waits |= mate.mood == Mood::Idle && mate.goal && distance > LAGGING && distance < LOST;
    });
    return waits;
}

void patrol(const Agent& agent, const std::vector<Vec3>& places) {
    Monster& self = agent.self;
    if (waits_for_a_straggler(agent)) {
        self.goal.reset();
        return;
    }
    if (follow_route(agent) || !may_plan(agent)) {
        return;
    }
    const auto count = static_cast<int>(places.size());
    self.leg %= count;
    // One that it cannot get to is passed over.
    if (arrived_at(agent, places[self.leg]) || !plan_route(agent, places[self.leg])) {
        self.leg = (self.leg + 1) % count;
    }
}

} // namespace

void stroll(const Agent& agent, Vec2 centre, float radius, int chance) {
    Monster& self = agent.self;
    Dice& dice = agent.scene.world.dice.minds;
    if (self.goal && self.balked) {
        self.goal.reset();
    } else if (!self.goal && radius > 0 && dice.percent(chance)) {
        const float yaw = dice.between(0, 360);
        self.goal = centre + heading(yaw) * dice.between(0, radius);
    }
}

void go_home(const Agent& agent) {
    Monster& self = agent.self;
    if (follow_route(agent) || !may_plan(agent)) {
        return;
    }
    if (!arrived_at(agent, self.post) && plan_route(agent, self.post)) {
        return;
    }
    const PlacedMonster* placed = placement_of(agent.scene, self);
    if (!arrived_at(agent, self.post)) {
        // With no way back, it makes its home here.
        self.post = raised(self.body.position, -agent.type.habits.hover);
    }
    set_mood(self, placed != nullptr ? mood_of(placed->vigil) : Mood::Idle);
    if (self.hidden() && exposed_at(agent, self.body.position)) {
        self.mood = Mood::Lurking;
    }
    self.facing = placed != nullptr ? heading(placed->yaw) : self.facing;
    self.fled = self.flanked = false;
}

void idle(const Agent& agent) {
    const PlacedMonster* placed = placement_of(agent.scene, agent.self);
    const Monster* leader = leader_of(agent);
    const PlacedMonster* leaders = leader != nullptr ? placement_of(agent.scene, *leader) : nullptr;
    if (placed != nullptr && !placed->patrol.empty()) {
        patrol(agent, placed->patrol);
    } else if (leaders != nullptr && !leaders->patrol.empty()) {
        follow(agent, *leader);
    } else {
        agent.self.route.clear();
        stroll(agent, flat(agent.self.post), agent.type.wander, STROLL_CHANCE);
    }
}

} // namespace blobber
