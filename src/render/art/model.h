// A model as the game uses it: a mesh, a tree of nodes, clips, and the poses they give.
#pragma once

#include "render/art/mesh.h"

#include <glm/gtc/quaternion.hpp>

#include <map>
#include <string>
#include <string_view>

namespace blobber::render {

/// As in pose.glsl.
inline constexpr std::size_t MAX_BONES = 128;

/// Where a node is, relative to its parent.
struct Stance {
    Vec3 translation{};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    Vec3 scale{1.0F};
};

/// One Stance for each node.
using Pose = std::vector<Stance>;

/// Moves each Stance of `pose` by `weight` toward that of `other`.
void blend_toward(Pose& pose, const Pose& other, float weight);

struct Node {
    std::string name;
    int parent = -1;
    /// It only marks a place: it is no joint, and holds no mesh.
    bool socket = false;
};

struct Bone {
    int node{};
    glm::mat4 inverse_bind{1.0F};
};

struct Track {
    /// A rotation's values are quaternions: x, y, z, w.
    enum class Moves : std::uint8_t { Translation, Rotation, Scale };
    int node{};
    Moves moves{};
    std::vector<float> times;
    std::vector<glm::vec4> values;
};

struct Clip {
    float seconds{};
    std::vector<Track> tracks;
};

struct Model {
    Mesh mesh;
    /// At rest.
    Bounds bounds;
    /// Of the glowing vertex nearest to its first `eye` socket.
    Colour eye_colour{};
    std::vector<Node> nodes;
    /// The indexes of `nodes`, parents first.
    std::vector<int> order;
    Pose rest;
    std::vector<Bone> bones;
    std::map<std::string, Clip, std::less<>> clips;

    /// The length of a clip; zero if there is none of that name.
    [[nodiscard]] float seconds_of(std::string_view clip) const;
    /// Moves `pose` by `weight` toward the moment `part` (0 to 1) of a clip, if there is one.
    void play(Pose& pose, std::string_view clip, float part, float weight = 1.0F) const;
};

/// A model in a pose, somewhere in the world.
class Posed {
public:
    Posed(const Model& model, const Pose& pose, const glm::mat4& placement);

    /// What carries a vertex from rest into the world. A model with no bones has one.
    [[nodiscard]] std::vector<glm::mat4> skin() const;
    /// Where the sockets whose names begin with `prefix` are.
    [[nodiscard]] std::vector<Vec3> sockets(std::string_view prefix) const;
    /// What carries each node into the world.
    [[nodiscard]] const std::vector<glm::mat4>& nodes() const { return nodes_; }

private:
    const Model& model_;
    glm::mat4 placement_;
    std::vector<glm::mat4> nodes_;
};

} // namespace blobber::render
