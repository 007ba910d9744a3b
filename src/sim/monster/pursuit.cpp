#include "sim/monster/pursuit.h"

#include "sim/combat/reach.h"
#include "sim/monster/assault.h"
#include "sim/monster/bands.h"
#include "sim/monster/cover.h"
#include "sim/monster/cowardice.h"
#include "sim/monster/encircling.h"
#include "sim/monster/idling.h"
#include "sim/monster/routes.h"
#include "sim/monster/senses.h"
#include "sim/monster/stepping.h"

namespace blobber {
namespace {

/// It walks this far inside its reach, so that a small step back does not escape it.
constexpr float CLOSE_IN = 0.15F;
/// A trail longer than this many times the straight line goes round something.
constexpr float DETOUR = 1.15F;
/// One that backs away makes for a point this far on, trying these turns from straight back.
constexpr float BACKING = 1.8F;
constexpr std::array BACKING_TURNS{0.0F, 15.0F, -15.0F, 40.0F, -40.0F, 75.0F, -75.0F};
/// How far round the party's last place it looks, and how often it moves on, in percent.
constexpr float SEARCH_RADIUS = 5.0F;
constexpr int SEARCH_CHANCE = 25;
/// How far it goes for a clear line.
constexpr float VANTAGE_BOUND = 30.0F;

Vec2 next_leg(const Agent& agent, int span) {
    const Layout& layout = agent.layout();
    const Vec2 party = flat(agent.party().position);
    const DistanceField& field = agent.trails.field_for(agent.gait());
    if (field.next(span) == span) {
        return party;
    }
    const float straight =
        glm::distance(layout.middle(layout.spans[span].cell), layout.middle(layout.cell_at(party)));
    const bool direct = static_cast<float>(*field.distance(span)) <= straight * 100 * DETOUR;
    if (agent.self.sees_party && direct && !agent.self.balked) {
        return party;
    }
    return layout.middle(layout.spans[field.next(span)].cell);
}

/// A place that still has a line to the party; nothing if it is cornered.
std::optional<Vec2> step_back(const Agent& agent) {
    const float away = yaw_of(-agent.toward_party());
    for (const float turn : BACKING_TURNS) {
        if (const Vec2 place = agent.place() + heading(away + turn) * BACKING;
            has_room_at(agent, place) &&
            agent.scene.space.clear(at_height(place, eye_of(agent.self).y),
                                    heart_of(agent.scene.world.party))) {
            return place;
        }
    }
    return std::nullopt;
}

bool seek_a_clear_line(const Agent& agent, float range) {
    const Vec3 heart = heart_of(agent.scene.world.party);
    const float eye = eye_of(agent.self).y - agent.self.body.position.y + agent.type.habits.hover;
    const auto overlooks = [&](int /*span*/, Vec3 middle) {
        return glm::distance(raised(middle, eye), heart) < range - CLOSE_IN &&
               agent.scene.space.clear(raised(middle, eye), heart);
    };
    return plan_route(agent, {.arrives = overlooks, .bound = VANTAGE_BOUND});
}

/// It keeps its distance, but has nothing to shoot with and nobody to tend.
bool stands_off_in_vain(const Agent& agent) {
    if (agent.type.stand_off == 0 ||
        shooting_range(agent.scene.content, agent.self, agent.type) > 0) {
        return false;
    }
    bool alone = true;
    for_each_mate(agent.scene, agent.self,
                  [&](const Monster& mate) { alone &= mate.mood != Mood::Hunting; });
    return alone && !way_to_party(agent);
}

/// No path leads to the party. It shoots if it can, and else gets out of harm's way.
void make_do(const Agent& agent) {
    Monster& self = agent.self;
    const float range = shooting_range(agent.scene.content, self, agent.type);
    if (self.sees_party && agent.party_distance() < range) {
        self.goal.reset();
        return;
    }
    // It may yet get in reach, though no path ends on the party's very span.
    self.goal = flat(agent.party().position);
    const bool thwarted = self.balked || !self.sees_party || near_enough(agent);
    if (thwarted && agent.party_distance() <= OUT_OF_RANGE && may_plan(agent) &&
        (range <= 0 || !seek_a_clear_line(agent, range))) {
        take_cover(agent);
    }
}

} // namespace

float striking_distance(const MonsterType& type) {
    const bool blows = type.attack && type.attack->delivery == Delivery::Blow;
    return blows ? type.attack->reach - CLOSE_IN : 0.0F;
}

bool near_enough(const Agent& agent) {
    if (!agent.self.sees_party) {
        return false;
    }
    const float reach = striking_distance(agent.type);
    return agent.type.stand_off > 0
               ? agent.party_distance() <= std::max(agent.type.stand_off, reach)
               : in_reach(eye_of(agent.self), reach, agent.party());
}

std::optional<int> way_to_party(const Agent& agent) {
    return agent.trails.field_for(agent.gait()).entry(agent.layout(), agent.feet());
}

void hunt(const Agent& agent) {
    Monster& self = agent.self;
    if (run_for_help(agent) || (keeps_to_its_route(agent) && follow_route(agent))) {
        return;
    }
    self.route.clear();
    if (self.sees_party && agent.party_distance() < agent.type.habits.keep_off) {
        self.goal = step_back(agent);
    } else if (near_enough(agent) && !stands_off_in_vain(agent)) {
        self.goal = place_in_the_ring(agent);
    } else if (const std::optional<int> span = way_to_party(agent); !span) {
        make_do(agent);
    } else if (!flank(agent, *span)) {
        const std::optional<Vec2> wing = place_in_the_ring(agent);
        self.goal = wing ? *wing : next_leg(agent, *span);
    }
}

void search(const Agent& agent) {
    Monster& self = agent.self;
    if (follow_route(agent)) {
        return;
    }
    const bool near = glm::distance(self.body.position, self.last_seen) < 2 * SEARCH_RADIUS;
    const bool begun = std::exchange(self.searched, true);
    if (!(begun && near) && may_plan(agent) && plan_route(agent, self.last_seen)) {
        return;
    }
    stroll(agent, flat(self.last_seen), SEARCH_RADIUS, SEARCH_CHANCE);
}

} // namespace blobber
