#include "sim/monster/cowardice.h"

#include "sim/monster/bands.h"
#include "sim/monster/cover.h"
#include "sim/monster/routes.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

/// It runs this far for help at most, cries out this near to it, and is heard this far.
constexpr float RUNS_UP_TO = 45.0F;
constexpr float HAILS_AT = 4.0F;
constexpr float HEARD_WITHIN = 9.0F;
/// It runs no nearer to the party than this, or than it is already.
constexpr float SHIES_AT = 2.5F;

bool could_help(const Agent& agent, const Monster& other) {
    const MonsterType& type = agent.scene.content.monsters.at(other.type);
    return !other.hunting() && !other.in_ambush() && other.actor.up() && type.fights() &&
           !type.boss;
}

bool plan_help(const Agent& agent) {
    std::vector<int> helpers;
    for (const Monster& other : agent.scene.here.monsters) {
        if (could_help(agent, other)) {
            std::ranges::copy(spans_under(agent.layout(), footing(agent.layout(), other.body)),
                              std::back_inserter(helpers));
        }
    }
    std::ranges::sort(helpers);
    const float berth = std::min(SHIES_AT, agent.party_distance());
    return !helpers.empty() &&
           plan_route(agent, Destination{[&](int span, Vec3) {
                                             return std::ranges::binary_search(helpers, span);
                                         },
                                         [&](Vec3 middle) {
                                             return glm::distance(middle, agent.party().position) <
                                                    berth;
                                         },
                                         RUNS_UP_TO});
}

bool within_hail(const Agent& agent, const Monster& other, float range) {
    return glm::distance(other.body.position, agent.self.body.position) <= range &&
           could_help(agent, other) && agent.scene.space.clear(eye_of(agent.self), eye_of(other));
}

/// They learn only where the coward last saw the party.
void raise_alarm(const Agent& agent) {
    Scene& scene = agent.scene;
    int roused = 0;
    const auto tell = [&](Monster& other) {
        if (could_help(agent, other)) {
            send_searching(scene, other, agent.self.last_seen);
            ++roused;
        }
    };
    for (Monster& other : scene.here.monsters) {
        if (within_hail(agent, other, HEARD_WITHIN)) {
            tell(other);
            for_each_mate(scene, other, tell);
        }
    }
    scene.emit({.kind = EventKind::Alarm,
                .actor = ActorId::of(agent.self.id),
                .position = eye_of(agent.self),
                .amount = roused,
                .sound = scene.content.rules.alarm_sound});
}

} // namespace

bool run_for_help(const Agent& agent) {
    Monster& self = agent.self;
    const std::int64_t threshold = std::int64_t{self.actor.max_health} * agent.type.habits.flees_at;
    if (self.fled || std::int64_t{self.actor.health} * 100 > threshold) {
        return false;
    }
    self.fled = true;
    if (!plan_help(agent) && !plan_cover(agent)) {
        return false;
    }
    self.mood = Mood::Fleeing;
    agent.scene.emit({.kind = EventKind::Fled,
                      .actor = ActorId::of(self.id),
                      .position = eye_of(self),
                      .sound = agent.type.sounds.hurt});
    return true;
}

void flee(const Agent& agent) {
    const bool found = std::ranges::any_of(agent.scene.here.monsters, [&](const Monster& other) {
        return within_hail(agent, other, HAILS_AT);
    });
    if (found) {
        raise_alarm(agent);
    }
    if (found || !follow_route(agent)) {
        send_searching(agent.scene, agent.self, agent.self.last_seen);
    }
}

} // namespace blobber
