// Reaches each foot to the slope by turning the two bones above it.
#include "render/stage/footing.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

/// Its thigh, shin and foot.
using Leg = std::array<std::size_t, 3>;

std::vector<Leg> legs_of(const Model& model) {
    std::vector<Leg> legs;
    for (std::size_t foot = 0; foot < model.nodes.size(); ++foot) {
        const int shin = model.nodes[foot].parent;
        if (model.nodes[foot].name.starts_with("foot") && shin >= 0 &&
            model.nodes[shin].name.starts_with("shin") && model.nodes[shin].parent >= 0) {
            legs.push_back({static_cast<std::size_t>(model.nodes[shin].parent),
                            static_cast<std::size_t>(shin), foot});
        }
    }
    return legs;
}

/// Turns a node by a rotation that is given in the world's axes.
void turn_node(Stance& stance, const glm::mat4& node, glm::quat by) {
    const glm::quat facing = glm::quat_cast(glm::mat3{
        direction_of(Vec3{node[0]}), direction_of(Vec3{node[1]}), direction_of(Vec3{node[2]})});
    stance.rotation = glm::normalize(stance.rotation * glm::inverse(facing) * by * facing);
}

void lift_foot(Pose& pose, const std::vector<glm::mat4>& nodes, const Leg& leg, float by) {
    const Vec3 hip{nodes[leg[0]][3]};
    const Vec3 knee{nodes[leg[1]][3]};
    const Vec3 ankle{nodes[leg[2]][3]};
    const Vec3 goal = raised(ankle, by);
    const float thigh = glm::distance(hip, knee);
    const float shin = glm::distance(knee, ankle);
    const float reach = glm::distance(hip, goal);
    const Vec3 along = direction_of(goal - hip);
    const Vec3 bend = direction_of(glm::cross(glm::cross(ankle - hip, knee - hip), along));
    if (bend == Vec3{} || reach <= std::abs(thigh - shin)) {
        return;
    }
    const float down = std::min((thigh * thigh - shin * shin + reach * reach) / (2 * reach), thigh);
    const Vec3 bent = hip + along * down + bend * std::sqrt(thigh * thigh - down * down);
    const glm::quat upper{knee - hip, bent - hip};
    const glm::quat lower{upper * (ankle - knee), goal - bent};
    turn_node(pose[leg[0]], nodes[leg[0]], upper);
    turn_node(pose[leg[1]], nodes[leg[1]], glm::inverse(upper) * lower * upper);
    turn_node(pose[leg[2]], nodes[leg[2]], glm::inverse(lower * upper));
}

} // namespace

glm::mat4 tilted_to(Vec2 slope) {
    return glm::mat4_cast(glm::quat{UP, direction_of(at_height(-slope, 1.0F))});
}

Posed planted(const Model& model, Pose pose, glm::mat4 place, Vec3 feet, Vec2 slope) {
    constexpr float LEVEL_ENOUGH = 0.01F;
    if (glm::length(slope) < LEVEL_ENOUGH) {
        return {model, pose, place};
    }
    const Posed level{model, pose, place};
    const std::vector<Leg> legs = legs_of(model);
    const auto rise_under = [&](const Leg& leg) {
        return glm::dot(flat(Vec3{level.nodes()[leg[2]][3]} - feet), slope);
    };
    float lowest = 0.0F;
    for (const Leg& leg : legs) {
        lowest = std::min(lowest, rise_under(leg));
    }
    for (const Leg& leg : legs) {
        lift_foot(pose, level.nodes(), leg, rise_under(leg) - lowest);
    }
    place[3].y += lowest;
    return {model, pose, place};
}

} // namespace blobber::render
