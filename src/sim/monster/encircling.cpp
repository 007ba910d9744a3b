#include "sim/monster/encircling.h"

#include "sim/monster/bands.h"
#include "sim/monster/pursuit.h"
#include "sim/monster/routes.h"
#include "sim/monster/stepping.h"

namespace blobber {
namespace {

/// Those this near the party make up the ring. In degrees: the gap that each wants on either
/// side, the crowding that it puts up with, and how far round it goes at a time.
constexpr float RING_RANGE = 6.0F;
constexpr float WANTED_GAP = 100.0F;
constexpr float EASY_WITH = 25.0F;
constexpr float SHIFT = 35.0F;
/// On each shift it also closes by this much.
constexpr float SPIRAL = 1.2F;
/// A flanker sets out within the first distance on foot, and goes the second further at most.
constexpr float FLANKS_WITHIN = 22.0F;
constexpr float FLANK_DETOUR = 50.0F;
/// It keeps this far from the party's front, and ends this near its back.
constexpr float BERTH = 3.2F;
constexpr float AT_ITS_BACK = 4.6F;

bool in_the_ring(const Agent& agent, const Monster& monster) {
    return monster.mood == Mood::Hunting && monster.sees_party && monster.route.empty() &&
           glm::distance(monster.body.position, agent.party().position) <= RING_RANGE &&
           agent.scene.content.monsters.at(monster.type).stand_off == 0;
}

/// The side from which the field brings a hunter on `span` to the party: a unit vector.
Vec2 front_of_party(const Agent& agent, const DistanceField& field, int span) {
    while (static_cast<float>(*field.distance(field.next(span))) >= BERTH * 100) {
        span = field.next(span);
    }
    return direction_of(
        flat(agent.layout().middle(agent.layout().spans[span]) - agent.party().position));
}

} // namespace

std::optional<Vec2> place_in_the_ring(const Agent& agent) {
    if (agent.self.band.empty() || !in_the_ring(agent, agent.self)) {
        return std::nullopt;
    }
    const Vec2 party = flat(agent.party().position);
    const float bearing = yaw_of(agent.place() - party);
    float push = 0;
    for_each_mate(agent.scene, agent.self, [&](const Monster& mate) {
        const float gap = wrap_degrees(bearing - yaw_of(flat(mate.body.position) - party));
        if (std::abs(gap) < WANTED_GAP && in_the_ring(agent, mate)) {
            const bool leftward = gap != 0 ? gap > 0 : agent.self.id > mate.id;
            push += (WANTED_GAP - std::abs(gap)) * (leftward ? 1.0F : -1.0F);
        }
    });
    const float radius =
        std::max(striking_distance(agent.type), glm::distance(agent.place(), party) - SPIRAL);
    const Vec2 place = party + heading(bearing + std::copysign(SHIFT, push)) * radius;
    return std::abs(push) > EASY_WITH && has_room_at(agent, place) ? std::optional{place}
                                                                   : std::nullopt;
}

bool flank(const Agent& agent, int span) {
    Monster& self = agent.self;
    if (!agent.type.habits.flanks || self.flanked || self.band.empty()) {
        return false;
    }
    const DistanceField& field = agent.trails.field_for(agent.gait());
    const float way = static_cast<float>(*field.distance(span)) / 100;
    if (way > FLANKS_WITHIN || way < BERTH) {
        return false;
    }
    self.flanked = true;
    int holding = 0;
    int flanking = 0;
    for_each_mate(agent.scene, self, [&](const Monster& mate) {
        (mate.route.empty() ? holding : flanking) += mate.mood == Mood::Hunting ? 1 : 0;
    });
    if (holding <= flanking) {
        return false;
    }
    const Vec2 front = front_of_party(agent, field, span);
    const Vec3 party = agent.party().position;
    const auto behind = [&](Vec3 place) {
        return glm::dot(direction_of(flat(place - party)), front) < -0.5F;
    };
    const auto at_its_back = [&](int end, Vec3 middle) {
        return behind(middle) &&
               static_cast<float>(field.distance(end).value_or(1'000'000)) <= AT_ITS_BACK * 100;
    };
    const auto under_its_nose = [&](Vec3 middle) {
        const float distance = glm::distance(middle, party);
        return distance < agent.layout().cell_size || (distance < BERTH && !behind(middle));
    };
    return plan_route(agent, Destination{at_its_back, under_its_nose, way + FLANK_DETOUR});
}

bool keeps_to_its_route(const Agent& agent) {
    const Monster& self = agent.self;
    if (self.route.empty()) {
        return false;
    }
    const float from_its_end = glm::distance(self.route.front(), flat(agent.party().position));
    return !near_enough(agent) && (!self.flanked || from_its_end <= 2 * AT_ITS_BACK);
}

} // namespace blobber
