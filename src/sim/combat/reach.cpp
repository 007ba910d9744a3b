#include "sim/combat/reach.h"

#include <algorithm>

namespace blobber {
namespace {

/// No blow goes further than this above or below whoever strikes it.
constexpr float VERTICAL_REACH = 1.9F;

} // namespace

bool in_reach(Vec3 origin, float reach, const Body& body) {
    const float vertical_gap = std::abs(origin.y - body.middle().y) - body.height / 2;
    return glm::distance(flat(origin), flat(body.position)) - body.radius <= reach &&
           vertical_gap <= std::min(reach, VERTICAL_REACH);
}

bool can_strike(const Space& space, Vec3 origin, float reach, const Body& body) {
    return in_reach(origin, reach, body) &&
           (space.clear(origin, body.middle()) ||
            space.clear(origin, raised(body.position, body.height * 0.9F)));
}

bool in_arc(Vec3 origin, Vec3 direction, float degrees, const Body& body) {
    const Vec2 offset = flat(body.position - origin);
    const float half_width = arc_tangent(body.radius, glm::length(offset)) / RADIANS_PER_DEGREE;
    return std::abs(wrap_degrees(yaw_of(offset) - yaw_of(flat(direction)))) <=
           degrees / 2 + half_width;
}

std::vector<Foe> foes_in_reach(const Scene& scene, ActorId source, Vec3 origin, float reach) {
    std::vector<Foe> foes;
    const auto consider = [&](ActorId id, const Actor& actor, const Body& body) {
        if (actor.health > 0 && can_strike(scene.space, origin, reach, body)) {
            foes.push_back({id, &body});
        }
    };
    const Party& party = scene.world.party;
    if (!source.of_the_party()) {
        for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
            consider(ActorId::of(slot), party.members[slot].actor, party.body);
        }
        for (const Servant& servant : scene.here.servants) {
            consider(servant.actor_id(), servant.actor, servant.body);
        }
    }
    if (!source.is_monster()) {
        for (const Monster& monster : scene.here.monsters) {
            consider(ActorId::of(monster.id), monster.actor, monster.body);
        }
    }
    return foes;
}

ActorId nearest_foe(const Scene& scene, ActorId source, Vec3 origin, float reach,
                    std::span<const ActorId> spared) {
    ActorId nearest;
    float least = SKY;
    for (const Foe& foe : foes_in_reach(scene, source, origin, reach)) {
        const float distance = glm::distance(origin, foe.body->middle());
        if (distance < least && std::ranges::count(spared, foe.id) == 0) {
            nearest = foe.id;
            least = distance;
        }
    }
    return nearest;
}

} // namespace blobber
