#include "sim/monster/pursuit.h"

#include "sim/combat/reach.h"
#include "sim/monster/senses.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

constexpr float STROLL_PACE = 0.35F;
/// In percent, at each thought.
constexpr int STROLL_CHANCE = 3;
/// It walks this far inside its reach, so that a small step back does not escape it.
constexpr float CLOSE_IN = 0.15F;
/// A trail longer than this many times the straight line goes round something.
constexpr float DETOUR = 1.15F;
/// A step that gains less than this part of its length has been refused.
constexpr float LEAST_PROGRESS = 0.3F;
constexpr float TURN_RATE = 0.2F;
/// A frightened monster makes for a point this far on, away from the party.
constexpr float FLIGHT = 3.0F;
/// The cosines and sines of the turns tried in order when the way ahead is blocked.
constexpr std::array<Vec2, 5> SIDESTEPS{{{1, 0}, {0.64F, 0.77F}, {0.64F, -0.77F}, {0, 1}, {0, -1}}};

bool near_enough(const Scene& scene, const Monster& monster, const MonsterType& type) {
    if (monster.actor.frightened) {
        return false;
    }
    const bool blows = type.attack && type.attack->delivery == Delivery::Blow;
    const float wanted = std::max(type.stand_off, blows ? type.attack->reach - CLOSE_IN : 0.0F);
    const Body& party = scene.world.party.body;
    if (type.stand_off > 0) {
        return monster.sees_party && glm::distance(monster.body.position, party.position) <= wanted;
    }
    return monster.sees_party && in_reach(eye_of(monster), wanted, party);
}

Vec2 next_leg(const Scene& scene, const Monster& monster, Trails& trails) {
    const Layout& layout = scene.level.layout;
    const Vec2 party = flat(scene.world.party.body.position);
    const DistanceField& field = trails.field_for(monster.body);
    const std::optional<int> span = field.entry(layout, monster.body.position);
    if (!span || field.next(*span) == *span) {
        return party;
    }
    const float straight = glm::distance(layout.middle(layout.spans[*span].cell),
                                         layout.middle(layout.cell_at(party)));
    const bool direct = static_cast<float>(*field.distance(*span)) <= straight * 100 * DETOUR;
    if (monster.sees_party && direct && !monster.balked) {
        return party;
    }
    return layout.middle(layout.spans[field.next(*span)].cell);
}

/// Monsters keep their middle over a floor: they never fall.
bool over_an_edge(const Space& space, const Body& body) {
    constexpr float FOOT = 0.05F;
    constexpr float SLOPE_ALLOWANCE = 2 * STEP_HEIGHT;
    Body foot = body;
    foot.radius = FOOT;
    return !body.grounded || room_for(space, foot).floor < body.position.y - SLOPE_ALLOWANCE;
}

bool crowded(const Scene& scene, const Monster& monster, const Body& moved, const Crowd& crowd) {
    // The party may have dropped onto it; then only a step away is allowed.
    const Body& party = scene.world.party.body;
    return (overlap(moved, party) && glm::distance(moved.position, party.position) <=
                                         glm::distance(monster.body.position, party.position)) ||
           crowd.in_the_way(moved, monster.id) != nullptr;
}

bool try_step(const Scene& scene, Monster& monster, Vec2 step, const Crowd& crowd) {
    Body ahead = monster.body;
    ahead.position += at_height(step, 0);
    if (crowded(scene, monster, ahead, crowd)) {
        return false;
    }
    const std::optional<Body> moved = slide(scene.space, monster.body, step);
    if (!moved ||
        glm::dot(flat(moved->position - monster.body.position), step) <
            LEAST_PROGRESS * glm::dot(step, step) ||
        (moved->position != ahead.position && crowded(scene, monster, *moved, crowd)) ||
        over_an_edge(scene.space, *moved)) {
        return false;
    }
    monster.body = *moved;
    return true;
}

} // namespace

void be_thrown(Scene& scene, Monster& monster, const Crowd& crowd) {
    const float left = glm::length(monster.shove);
    const Vec2 step = direction_of(monster.shove) * std::min(left, LONGEST_STEP);
    const bool goes_on = try_step(scene, monster, step, crowd) && left > LONGEST_STEP;
    monster.shove = goes_on ? monster.shove - step : Vec2{};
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

void choose_goal(Scene& scene, Monster& monster, const MonsterType& type, Trails& trails) {
    Dice& dice = scene.world.dice.minds;
    if (type.speed <= 0) {
        return;
    }
    if (monster.actor.frightened) {
        const Vec2 position = flat(monster.body.position);
        monster.goal =
            position + direction_of(position - flat(scene.world.party.body.position)) * FLIGHT;
    } else if (monster.hunting) {
        monster.goal = near_enough(scene, monster, type)
                           ? std::nullopt
                           : std::optional{next_leg(scene, monster, trails)};
    } else if (monster.goal && monster.balked) {
        monster.goal.reset();
    } else if (!monster.goal && type.wander > 0 && dice.percent(STROLL_CHANCE)) {
        const float yaw = dice.between(0, 360);
        monster.goal = monster.post + heading(yaw) * dice.between(0, type.wander);
    }
    monster.balked = false;
}

void walk(Scene& scene, Monster& monster, const MonsterType& type, const Crowd& crowd) {
    const Vec2 position = flat(monster.body.position);
    const float length = step_length(monster, type.speed * (monster.hunting ? 1.0F : STROLL_PACE));
    if (monster.goal && (monster.wind_up || glm::distance(*monster.goal, position) < length ||
                         (monster.hunting && near_enough(scene, monster, type)))) {
        monster.goal.reset();
    }
    if (!monster.goal) {
        if (monster.hunting && type.speed > 0) {
            turn_toward(monster, direction_of(flat(scene.world.party.body.position) - position));
        }
        return;
    }
    const Vec2 ahead = direction_of(*monster.goal - position);
    // Each keeps to a side of its own, so that two who meet do not mirror each other.
    const Vec2 aside = right_of(ahead) * (monster.id.number % 2 == 0 ? 1.0F : -1.0F);
    turn_toward(monster, ahead);
    for (const Vec2 turn : SIDESTEPS) {
        if (try_step(scene, monster, (ahead * turn.x + aside * turn.y) * length, crowd)) {
            return;
        }
        monster.balked = true;
    }
    monster.goal.reset();
}

} // namespace blobber
