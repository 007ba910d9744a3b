#include "sim/monster/retreat.h"

#include "sim/monster/bands.h"
#include "sim/monster/pursuit.h"
#include "sim/monster/routes.h"
#include "sim/monster/senses.h"
#include "sim/monster/spawning.h"

namespace blobber {
namespace {

/// A coward cries out this near to help, and is heard this far.
constexpr float HAILS_AT = 4.0F;
constexpr float HEARD_WITHIN = 9.0F;
/// It runs no nearer to the party than this, or than it is already.
constexpr float SHIES_AT = 2.5F;

/// Whether the party could see, and so shoot, any of its body standing there.
bool exposed_at(const Agent& agent, Vec3 feet) {
    const Vec3 eye = agent.scene.world.party.eye();
    const Body& body = agent.self.body;
    const Vec3 side = at_height(right_of(direction_of(flat(feet - eye))) * body.radius, 0);
    const Vec3 chest = raised(feet, body.height * 0.75F);
    return glm::distance(feet, eye) <= AWARENESS_RANGE &&
           std::ranges::any_of(std::array{chest, chest + side, chest - side},
                               [&](Vec3 part) { return agent.scene.space.clear(eye, part); });
}

bool plan_cover(const Agent& agent) {
    return plan_route(agent, {.arrives = [&](int /*span*/, Vec3 middle) {
                          return !exposed_at(agent, raised(middle, agent.type.habits.hover));
                      }});
}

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
           plan_route(agent,
                      {[&](int span, Vec3) { return std::ranges::binary_search(helpers, span); },
                       [&](Vec3 middle) {
                           return glm::distance(middle, agent.party().position) < berth;
                       }});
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

bool take_cover(const Agent& agent) {
    if (!exposed_at(agent, agent.self.body.position)) {
        set_mood(agent.self, Mood::Covering);
    } else if (plan_cover(agent)) {
        agent.self.mood = Mood::Covering;
    }
    return agent.self.mood == Mood::Covering;
}

void keep_cover(const Agent& agent) {
    Monster& self = agent.self;
    const bool spotted = !follow_route(agent) && exposed_at(agent, self.body.position);
    if (way_to_party(agent) || (spotted && may_plan(agent) && !plan_cover(agent))) {
        set_mood(self, Mood::Hunting);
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

void lick_wounds(const Agent& agent) {
    Actor& actor = agent.self.actor;
    const Mood mood = agent.self.mood;
    if ((mood == Mood::Covering || mood == Mood::Returning) && actor.health < actor.max_health &&
        !exposed_at(agent, agent.self.body.position)) {
        const int share = (actor.max_health * agent.scene.content.rules.monster_mending + 99) / 100;
        actor.health = std::min(actor.health + share, actor.max_health);
    }
}

} // namespace blobber
