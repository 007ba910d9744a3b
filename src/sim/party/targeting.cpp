#include "sim/party/targeting.h"

#include "sim/combat/prepared.h"
#include "sim/combat/reach.h"
#include "sim/party/ranks.h"

namespace blobber {
namespace {

/// A blow finds a monster up to this many degrees from the line of sight.
constexpr float BLOW_ARC = 100.0F;
/// In choosing among those, a metre of distance weighs as much as this many degrees.
constexpr float DEGREES_A_METRE = 8.0F;
/// One that is not fighting the party must be this near the line of sight, and comes second.
constexpr float BYSTANDER_ARC = 50.0F;
/// About the reach of a sword.
constexpr float CLOSE_QUARTERS = 2.7F;
constexpr float SIGHT_RANGE = 40.0F;
/// How far beside a body the crosshair may be and still count as on it.
constexpr float SIDE_MARGIN = 0.15F;
/// The most, in degrees, by which a shot is tilted to meet a body.
constexpr float HEIGHT_HELP = 14.0F;
/// A helped shot aims at least this part of a body's height inside its top and bottom.
constexpr float INSET = 0.25F;

/// The point at which a shot would meet the monster, if the crosshair is on it or nearly so.
std::optional<Vec3> mark_on(const Space& space, Vec3 eye, Aim aim, const Body& body) {
    const Vec2 forward = heading(aim.yaw);
    const Vec2 offset = flat(body.position - eye);
    const float ahead = glm::dot(offset, forward);
    if (ahead <= 0 || ahead > SIGHT_RANGE ||
        std::abs(glm::dot(offset, right_of(forward))) > body.radius + SIDE_MARGIN) {
        return std::nullopt;
    }
    const float aimed = eye.y + ahead * tangent(aim.pitch * RADIANS_PER_DEGREE);
    const float low = body.position.y + body.height * INSET;
    const float high = body.position.y + body.height * (1 - INSET);
    // The second try, at its chest, clears a tomb or a rail that hides its legs.
    for (const float height : {std::clamp(aimed, low, high), high}) {
        const Vec3 mark = at_height(flat(eye) + forward * ahead, height);
        if (std::abs(Aim::along(mark - eye).pitch - aim.pitch) <= HEIGHT_HELP &&
            space.clear(eye, mark)) {
            return mark;
        }
    }
    return std::nullopt;
}

} // namespace

const Monster* blow_target(const World& world, const Content& content, Aim aim, float reach) {
    const Space space{world, content};
    const Vec3 eye = world.party.eye();
    const Monster* best = nullptr;
    float best_cost = 0;
    for (const Monster& monster : world.here().monsters) {
        if (monster.actor.health <= 0 || monster.hidden() ||
            !can_strike(space, eye, reach, monster.body)) {
            continue;
        }
        const Vec2 offset = flat(monster.body.position - eye);
        const float angle = std::abs(wrap_degrees(yaw_of(offset) - aim.yaw));
        const float cost =
            angle + glm::length(offset) * DEGREES_A_METRE + (monster.hunting() ? 0 : BYSTANDER_ARC);
        if (angle <= (monster.hunting() ? BLOW_ARC : BYSTANDER_ARC) &&
            (best == nullptr || cost < best_cost)) {
            best = &monster;
            best_cost = cost;
        }
    }
    return best;
}

const Monster* shot_target(const World& world, const Content& content, Aim aim) {
    const Space space{world, content};
    const Vec3 eye = world.party.eye();
    const Monster* nearest = nullptr;
    float nearest_distance = SKY;
    for (const Monster& monster : world.here().monsters) {
        const float distance = glm::distance(eye, monster.body.position);
        if (distance < nearest_distance && monster.actor.health > 0 && !monster.hidden() &&
            mark_on(space, eye, aim, monster.body)) {
            nearest = &monster;
            nearest_distance = distance;
        }
    }
    return nearest;
}

const Monster* target_of(const World& world, const Content& content, const Strike& strike,
                         Aim aim) {
    if (friendly(strike.delivery)) {
        return nullptr;
    }
    if (strike.delivery != Delivery::Shot && strike.delivery != Delivery::Ray) {
        return blow_target(world, content, aim, strike.reach);
    }
    const Monster* marked = shot_target(world, content, aim);
    if (marked == nullptr) {
        const Monster* near = blow_target(world, content, aim, CLOSE_QUARTERS);
        marked = near != nullptr && near->hunting() ? near : nullptr;
    }
    const bool too_far = marked != nullptr && strike.delivery == Delivery::Ray &&
                         glm::distance(world.party.eye(), marked->body.middle()) > strike.reach;
    return too_far ? nullptr : marked;
}

Vec3 shot_direction(const World& world, const Content& content, Aim aim, const Monster* target) {
    if (target == nullptr) {
        return aim.direction();
    }
    const Vec3 eye = world.party.eye();
    const Body& body = target->body;
    return direction_of(mark_on(Space{world, content}, eye, aim, body).value_or(body.middle()) -
                        eye);
}

GearPlace hand_for(const World& world, const Content& content, Slot member, Aim aim) {
    const Member& who = world.party.members.at(member);
    const float reach =
        content.items.at(*weapon_in(content, who, GearPlace::MainHand)).strike->reach;
    const bool shoots =
        who.gear[GearPlace::Bow] && (!reaches_foes(content, world.party, member) ||
                                     blow_target(world, content, aim, reach) == nullptr);
    return shoots ? GearPlace::Bow : GearPlace::MainHand;
}

const Monster* shown_target(const World& world, const Content& content, Aim aim) {
    const Monster* near = blow_target(world, content, aim, CLOSE_QUARTERS);
    return near != nullptr ? near : shot_target(world, content, aim);
}

std::optional<Aim> aim_at_next(const World& world, const Content& content, Aim aim) {
    const Space space{world, content};
    const Vec3 eye = world.party.eye();
    const std::vector<Monster>& monsters = world.here().monsters;
    const Monster* marked = shot_target(world, content, aim);
    const std::size_t first = marked != nullptr ? marked - monsters.data() + 1 : 0;
    for (std::size_t offset = 0; offset < monsters.size(); ++offset) {
        const Monster& monster = monsters[(first + offset) % monsters.size()];
        const Body& body = monster.body;
        const Vec3 chest = raised(body.position, body.height * (1 - INSET));
        if (!monster.hidden() && glm::distance(eye, chest) <= SIGHT_RANGE &&
            space.clear(eye, chest)) {
            return Aim::along(chest - eye);
        }
    }
    return std::nullopt;
}

} // namespace blobber
