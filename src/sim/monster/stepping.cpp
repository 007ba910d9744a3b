#include "sim/monster/stepping.h"

#include "sim/monster/pursuit.h"
#include "sim/monster/routes.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

/// Parts of its speed: at ease, going home, and moving sideways or back with its face to the party.
constexpr float STROLL_PACE = 0.35F;
constexpr float HOMEWARD_PACE = 0.7F;
constexpr float WARY_PACE = 0.7F;
/// A party leaving faster than this many times its backing speed spurs a hunter to at most this
/// many times its own.
constexpr float SPUR_MARGIN = 1.1F;
constexpr float MOST_SPURRED = 1.7F;
/// A step, or a dash, that gains less than this part of its length has been refused.
constexpr float LEAST_PROGRESS = 0.3F;
constexpr float LEAST_DASH = 0.8F;
/// The cosine within which a step counts as one toward the party.
constexpr float CLOSING = 0.6F;
constexpr float TURN_RATE = 0.2F;
constexpr float SLOPE_ALLOWANCE = 2 * STEP_HEIGHT;
/// The cosines and sines of the turns tried in order when the way ahead is blocked.
constexpr std::array<Vec2, 5> SIDESTEPS{{{1, 0}, {0.64F, 0.77F}, {0.64F, -0.77F}, {0, 1}, {0, -1}}};

/// Walkers keep their middle over a floor: they never fall.
bool over_an_edge(const Space& space, const Body& body) {
    constexpr float FOOT = 0.05F;
    Body foot = body;
    foot.radius = FOOT;
    return !body.grounded || room_for(space, foot).floor < body.position.y - SLOPE_ALLOWANCE;
}

bool crowded(const Agent& agent, const Body& moved) {
    // The party may have dropped onto it; then only a step away is allowed.
    const Body& party = agent.party();
    return (overlap(moved, party) &&
            glm::distance(moved.position, party.position) <= agent.party_distance()) ||
           agent.crowd.in_the_way(moved, agent.self.id) != nullptr;
}

Step try_step(const Agent& agent, Vec2 step, float least_progress) {
    Body& body = agent.self.body;
    Body ahead = body;
    ahead.position += at_height(step, 0);
    if (crowded(agent, ahead)) {
        return Step::MetABody;
    }
    const std::optional<Body> moved = slide(agent.scene.space, body, step);
    if (!moved || glm::dot(flat(moved->position - body.position), step) <
                      least_progress * glm::dot(step, step)) {
        return Step::MetAWall;
    }
    if (moved->position != ahead.position && crowded(agent, *moved)) {
        return Step::MetABody;
    }
    if (!agent.type.flies() && over_an_edge(agent.scene.space, *moved)) {
        return Step::MetAnEdge;
    }
    body = *moved;
    return Step::Taken;
}

/// It steps onto a trap only when its path leads there.
bool onto_a_trap(const Agent& agent, Vec2 step) {
    const Vec3 feet = agent.self.body.position;
    const auto entered = [&](const Hazard& hazard) {
        return glm::distance(feet + at_height(step, 0), hazard.place) <= hazard.radius &&
               glm::distance(feet, hazard.place) > hazard.radius &&
               glm::distance(*agent.self.goal, flat(hazard.place)) > hazard.radius;
    };
    return std::ranges::any_of(agent.trails.hazards(), entered) && agent.gait().shuns_traps;
}

float pace_of(const Agent& agent) {
    const Monster& self = agent.self;
    if (agent.now() < self.yields_until || self.actor.frightened) {
        return 1;
    }
    if (self.mood == Mood::Returning) {
        return HOMEWARD_PACE;
    }
    const bool looking_about = self.mood == Mood::Searching && self.route.empty();
    return self.hunting() && !looking_about ? 1 : STROLL_PACE;
}

/// To turn and walk away is no better than backing off, since a turned back spurs it on.
float speed_of(const Agent& agent, bool squares_up) {
    const Rules& rules = agent.scene.content.rules;
    const float speed = agent.type.speed;
    const Vec2 velocity = agent.scene.world.party.velocity;
    const bool spurred = squares_up && velocity != Vec2{} &&
                         glm::dot(velocity, agent.toward_party()) > rules.back_speed * SPUR_MARGIN;
    return spurred ? std::clamp(rules.chase_speed, speed, speed * MOST_SPURRED)
                   : speed * pace_of(agent);
}

/// It has its eyes on the party, and no other errand.
bool squaring_up(const Agent& agent) {
    const Monster& self = agent.self;
    return self.mood == Mood::Hunting && self.sees_party && self.route.empty() &&
           !self.actor.frightened && agent.now() >= self.yields_until;
}

} // namespace

void walk(const Agent& agent) {
    Monster& self = agent.self;
    advance_route(agent);
    if (!self.goal) {
        if (self.sees_party && self.hunting() && agent.type.speed > 0) {
            turn_toward(self, agent.toward_party());
        }
        return;
    }
    const Vec2 ahead = direction_of(*self.goal - agent.place());
    const bool squares_up = squaring_up(agent);
    const bool wary =
        squares_up && glm::dot(ahead, agent.toward_party()) < CLOSING && near_enough(agent);
    const float length =
        step_length(self, wary ? agent.type.speed * WARY_PACE : speed_of(agent, squares_up));
    if (glm::distance(*self.goal, agent.place()) < length ||
        (squares_up && !wary && near_enough(agent))) {
        self.goal.reset();
        return;
    }
    // Each keeps to a side of its own, so that two who meet do not mirror each other.
    const Vec2 aside = right_of(ahead) * (self.id.number % 2 == 0 ? 1.0F : -1.0F);
    turn_toward(self, wary ? agent.toward_party() : ahead);
    for (const Vec2 turn : SIDESTEPS) {
        const Vec2 step = (ahead * turn.x + aside * turn.y) * length;
        if (!onto_a_trap(agent, step) && try_step(agent, step, LEAST_PROGRESS) == Step::Taken) {
            return;
        }
        self.balked = true;
    }
    self.goal.reset();
}

void be_thrown(const Agent& agent) {
    Vec2& shove = agent.self.shove;
    const float left = glm::length(shove);
    const Vec2 step = direction_of(shove) * std::min(left, LONGEST_STEP);
    const bool goes_on =
        try_step(agent, step, LEAST_PROGRESS) == Step::Taken && left > LONGEST_STEP;
    shove = goes_on ? shove - step : Vec2{};
}

Step dash(const Agent& agent, Vec2 step) {
    return try_step(agent, step, LEAST_DASH);
}

bool has_room_at(const Agent& agent, Vec2 place) {
    const Space& space = agent.scene.space;
    Body there = agent.self.body;
    there.position = at_height(place, there.position.y);
    const Room room = room_for(space, there);
    return room.fits(there) &&
           (agent.type.flies() || room.lowest_floor >= there.position.y - SLOPE_ALLOWANCE) &&
           space.clear(agent.self.body.middle(), there.middle());
}

float step_length(const Monster& monster, float speed) {
    const float pace =
        speed * static_cast<float>(monster.actor.speed.percent) / NORMAL_SPEED.percent;
    return std::min(pace * TICK_SECONDS, LONGEST_STEP);
}

void turn_toward(Monster& monster, Vec2 wanted) {
    if (wanted == Vec2{}) {
        return;
    }
    // Facing right away, it needs a nudge to choose a side.
    const Vec2 pull = glm::dot(wanted, monster.facing) < -0.9F ? right_of(monster.facing) : wanted;
    monster.facing = direction_of(monster.facing + pull * TURN_RATE);
}

} // namespace blobber
