// Sampling and blending clips, and carrying a pose down the tree of nodes.
#include "render/art/model.h"

#include "render/numbers.h"

#include <glm/ext/matrix_transform.hpp>

namespace blobber::render {
namespace {

/// By the short way round. Keys lie close together, so a straight blend is as good as an arc.
glm::quat blend(glm::quat from, glm::quat to, float part) {
    return glm::normalize(from * (1.0F - part) + to * (glm::dot(from, to) < 0.0F ? -part : part));
}

glm::quat as_rotation(glm::vec4 value) {
    return {value.w, value.x, value.y, value.z};
}

void follow(Stance& stance, const Track& track, float time, float weight) {
    const auto passed = std::ranges::upper_bound(track.times, time) - track.times.begin();
    const auto before = std::max<std::ptrdiff_t>(passed - 1, 0);
    const auto after = std::min(passed, std::ssize(track.times) - 1);
    const float gap = track.times[after] - track.times[before];
    const float part = gap > 0.0F ? (time - track.times[before]) / gap : 0.0F;
    const glm::vec4 from = track.values[before];
    const glm::vec4 to = track.values[after];
    if (track.moves == Track::Moves::Rotation) {
        stance.rotation =
            blend(stance.rotation, blend(as_rotation(from), as_rotation(to), part), weight);
    } else {
        Vec3& moved = track.moves == Track::Moves::Scale ? stance.scale : stance.translation;
        moved = glm::mix(moved, Vec3{glm::mix(from, to, part)}, weight);
    }
}

} // namespace

void blend_toward(Pose& pose, const Pose& other, float weight) {
    for (std::size_t node = 0; node < pose.size(); ++node) {
        pose[node].translation = glm::mix(pose[node].translation, other[node].translation, weight);
        pose[node].rotation = blend(pose[node].rotation, other[node].rotation, weight);
        pose[node].scale = glm::mix(pose[node].scale, other[node].scale, weight);
    }
}

float Model::seconds_of(std::string_view clip) const {
    const auto found = clips.find(clip);
    return found == clips.end() ? 0.0F : found->second.seconds;
}

void Model::play(Pose& pose, std::string_view clip, float part, float weight) const {
    const auto found = clips.find(clip);
    if (found == clips.end() || weight <= 0.0F) {
        return;
    }
    for (const Track& track : found->second.tracks) {
        follow(pose[track.node], track, saturate(part) * found->second.seconds, saturate(weight));
    }
}

Posed::Posed(const Model& model, const Pose& pose, const glm::mat4& placement)
    : model_{model}, placement_{placement}, nodes_(model.nodes.size()) {
    for (const int node : model.order) {
        glm::mat4 local = glm::scale(glm::mat4_cast(pose[node].rotation), pose[node].scale);
        local[3] = glm::vec4{pose[node].translation, 1.0F};
        const int parent = model.nodes[node].parent;
        nodes_[node] = (parent < 0 ? placement : nodes_[parent]) * local;
    }
}

std::vector<glm::mat4> Posed::skin() const {
    if (model_.bones.empty()) {
        return {placement_};
    }
    std::vector<glm::mat4> matrices;
    matrices.reserve(model_.bones.size());
    for (const Bone& bone : model_.bones) {
        matrices.push_back(nodes_[bone.node] * bone.inverse_bind);
    }
    return matrices;
}

std::vector<Vec3> Posed::sockets(std::string_view prefix) const {
    std::vector<Vec3> points;
    for (const int node : model_.order) {
        if (model_.nodes[node].socket && model_.nodes[node].name.starts_with(prefix)) {
            points.emplace_back(nodes_[node][3]);
        }
    }
    return points;
}

} // namespace blobber::render
