#include "sim/monster/passage.h"

#include "sim/level/fixture_motion.h"
#include "sim/monster/assault.h"
#include "sim/monster/stepping.h"

namespace blobber {
namespace {

/// How far beyond its skin it reaches for a door, and minds who is in its way.
constexpr float ARMS_LENGTH = 0.7F;
constexpr float ELBOW_ROOM = 0.3F;
constexpr Ticks YIELDS_FOR{40};
/// With no room beside it, one that gives way goes this far on ahead.
constexpr float GOES_AHEAD = 2.0F;
/// The cosine past which two are going against each other.
constexpr float HEAD_ON = -0.3F;

void open_door(const Agent& agent, Vec2 ahead) {
    const Layout& layout = agent.layout();
    const Body& body = agent.self.body;
    for (const float part : {0.5F, 1.0F}) {
        const Vec2 hand = agent.place() + ahead * ((body.radius + ARMS_LENGTH) * part);
        for (const int index : layout.obstacles_in(layout.cell_at(hand))) {
            const Obstacle& door = layout.obstacles[index];
            if (door.gives_way && door.solid.distance(hand) < ELBOW_ROOM &&
                door.solid.bottom < body.middle().y && door.solid.top > body.middle().y &&
                is_plain_door(agent.scene.content,
                              agent.scene.level.fixtures.at(door.fixture.text))) {
                send_fixture(agent.scene, door.fixture, true);
            }
        }
    }
}

/// Who goes first in a narrow place.
int precedence(const Agent& agent) {
    const Monster& self = agent.self;
    if (agent.now() < self.yields_until || self.mood == Mood::Fleeing) {
        return 3;
    }
    return !self.hunting() ? 0 : agent.type.stand_off > 0 ? 1 : 2;
}

bool would_yield(const Agent& other, const Agent& to, Vec2 ahead) {
    const Monster& self = other.self;
    if (!self.actor.up() || other.type.speed <= 0 || self.committed() || self.in_ambush() ||
        self.mood == Mood::Asleep || other.now() < self.yields_until ||
        has_party_in_reach(other.scene.world, self, other.type)) {
        return false;
    }
    const bool standing = !self.goal && !self.balked;
    const bool head_on = glm::dot(self.facing, ahead) < HEAD_ON;
    return standing || precedence(other) < precedence(to) ||
           (precedence(other) == precedence(to) && head_on && self.id > to.self.id);
}

void yield(const Agent& other, const Agent& to, Vec2 ahead) {
    const Vec2 right = right_of(ahead);
    const float off_line = glm::dot(other.place() - to.place(), right);
    const float berth = other.self.body.radius + to.self.body.radius + ELBOW_ROOM;
    other.self.yields_until = other.now() + YIELDS_FOR;
    other.self.goal = other.place() + ahead * GOES_AHEAD;
    // The nearer side is tried last, and so wins.
    for (const float side : {-std::copysign(berth, off_line), std::copysign(berth, off_line)}) {
        if (const Vec2 aside = other.place() + right * (side - off_line);
            has_room_at(other, aside)) {
            other.self.goal = aside;
        }
    }
}

void ask_for_way(const Agent& agent, Vec2 ahead) {
    Body probe = agent.self.body;
    probe.position += at_height(ahead * ELBOW_ROOM, 0);
    const Monster* blocker = agent.crowd.in_the_way(probe, agent.self.id);
    // In a press of like hunters, all going one way, nobody has anything to gain.
    if (blocker == nullptr ||
        (blocker->type == agent.self.type && blocker->balked &&
         glm::dot(blocker->facing, ahead) >= HEAD_ON && agent.now() >= agent.self.yields_until)) {
        return;
    }
    Scene& scene = agent.scene;
    const Agent other{scene, *scene.world.find(blocker->id),
                      scene.content.monsters.at(blocker->type), agent.crowd, agent.trails};
    if (would_yield(other, agent, ahead)) {
        yield(other, agent, ahead);
    }
}

} // namespace

void clear_the_way(const Agent& agent) {
    const Monster& self = agent.self;
    if (!self.goal) {
        return;
    }
    const Vec2 ahead = direction_of(*self.goal - agent.place());
    if (agent.type.habits.opens_doors && (self.hunting() || !self.route.empty())) {
        open_door(agent, ahead);
    }
    if (self.balked) {
        ask_for_way(agent, ahead);
    }
}

} // namespace blobber
