// Joins the meshes of a glTF scene into one, as it stands at rest, with one set of bones.
#include "render/art/gltf_parts.h"
#include "render/art/likeness.h"
#include "render/numbers.h"

#include <set>

namespace blobber::render {
namespace gltf {
namespace {

constexpr std::size_t MOST_TRIANGLES = 200'000;
/// In the model's own units.
constexpr float LARGEST_MODEL = 1e9F;

/// A node that vertices follow, and what carries them from the file to where it rests.
struct Joint {
    int node{};
    glm::mat4 to_rest{1.0F};
};

class Assembly {
public:
    Assembly(const File& file, const Palette& palette, Model& model)
        : file_{file}, surfaces_{file, palette}, model_{model},
          at_rest_{Posed{model, model.rest, glm::mat4{1.0F}}.nodes()} {}

    void add_mesh_of(int node) {
        const tinygltf::Node& holder = file_.nodes[node];
        for (const auto& primitive : entry(file_.meshes, holder.mesh, "mesh").primitives) {
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES) { // Points and lines.
                continue;
            }
            const bool skinned = holder.skin >= 0 && primitive.attributes.contains("JOINTS_0");
            Piece piece = read_piece(file_, primitive, surfaces_.of(primitive), skinned);
            const std::vector<Joint> joints =
                skinned ? joints_of(holder.skin) : std::vector{Joint{node, at_rest_[node]}};
            for (std::size_t index = 0; index < piece.joints.size(); ++index) {
                bind(piece.mesh.vertices[index], piece.joints[index], joints);
            }
            require((model_.mesh.fine.size() + piece.mesh.fine.size()) / 3 <= MOST_TRIANGLES,
                    "it has more than {} triangles", MOST_TRIANGLES);
            if (!piece.mesh.fine.empty()) {
                add_far_models(piece.mesh, skinned);
                model_.mesh.append(piece.mesh);
            }
        }
    }

private:
    [[nodiscard]] std::vector<Joint> joints_of(int index) const {
        const tinygltf::Skin& skin = entry(file_.skins, index, "skin");
        std::vector<Joint> joints;
        for (const int node : skin.joints) {
            joints.push_back({node, at_rest_[node]});
        }
        if (skin.inverseBindMatrices >= 0) {
            const Rows binds = rows_of(file_, skin.inverseBindMatrices, "a skin");
            require(binds.size() >= joints.size() * 4, "a skin has fewer matrices than joints");
            for (std::size_t row = 0; row < joints.size() * 4; row += 4) {
                joints[row / 4].to_rest *=
                    glm::mat4{binds[row], binds[row + 1], binds[row + 2], binds[row + 3]};
            }
        }
        return joints;
    }

    /// Only a node that some vertex follows becomes a bone, and none does in a model of no clips.
    std::uint8_t bone_for(int node) {
        if (file_.skins.empty() && file_.animations.empty()) {
            return 0;
        }
        std::vector<Bone>& bones = model_.bones;
        const auto index = std::ranges::find(bones, node, &Bone::node) - bones.begin();
        if (index == std::ssize(bones)) {
            require(std::isnormal(glm::determinant(at_rest_[node])), "the node \"{}\" has no size",
                    model_.nodes[node].name);
            bones.push_back({node, glm::inverse(at_rest_[node])});
        }
        return static_cast<std::uint8_t>(index);
    }

    void bind(Vertex& vertex, glm::vec4 followed, const std::vector<Joint>& joints) {
        glm::mat4 to_rest{0.0F};
        for (int slot = 0; slot < 4; ++slot) {
            if (vertex.weights[slot] > 0.0F) {
                require(followed[slot] >= 0 && followed[slot] < static_cast<float>(joints.size()),
                        "a vertex follows joint {}, and its skin has only {}", followed[slot],
                        joints.size());
                const Joint& joint = joints[static_cast<std::size_t>(followed[slot])];
                vertex.joints[slot] = bone_for(joint.node);
                to_rest += joint.to_rest * vertex.weights[slot];
            }
        }
        vertex.position = carry(to_rest, vertex.position);
        require(glm::length(vertex.position) < LARGEST_MODEL, "a vertex is placed nowhere");
        const Vec3 normal = glm::transpose(glm::inverse(glm::mat3{to_rest})) * vertex.normal;
        vertex.normal = std::isnormal(glm::length(normal)) ? glm::normalize(normal) : UP;
    }

    const File& file_;
    Surfaces surfaces_;
    Model& model_;
    std::vector<glm::mat4> at_rest_;
};

/// Those of the scene that it opens with, parents first; all, if it has no scene.
std::vector<int> nodes_shown(const File& file, const Model& model) {
    if (file.scenes.empty()) {
        return model.order;
    }
    const std::vector<int>& roots =
        entry(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
    std::set<int> in_scene{roots.begin(), roots.end()};
    std::vector<int> shown;
    for (const int node : model.order) {
        if (in_scene.contains(node) || in_scene.contains(model.nodes[node].parent)) {
            in_scene.insert(node);
            shown.push_back(node);
        }
    }
    return shown;
}

Colour eye_colour_of(const Model& model) {
    const std::vector<Vec3> eyes = Posed{model, model.rest, glm::mat4{1.0F}}.sockets("eye");
    if (eyes.empty()) {
        return {};
    }
    const Vertex nearest = std::ranges::min(model.mesh.vertices, {}, [&](const Vertex& vertex) {
        return vertex.glow > 0.0F ? glm::distance(vertex.position, eyes.front()) : LARGEST_MODEL;
    });
    return nearest.colour * nearest.glow;
}

Model convert(const File& file, const Palette& palette) {
    Model model;
    read_nodes(file, model);
    Assembly assembly{file, palette, model};
    for (const int node : nodes_shown(file, model)) {
        if (file.nodes[node].mesh >= 0) {
            assembly.add_mesh_of(node);
        }
    }
    require(model.bones.size() <= MAX_BONES, "its vertices follow {} joints, and {} is the most",
            model.bones.size(), MAX_BONES);
    model.mesh.vertices.shrink_to_fit();
    model.bounds = model.mesh.bounds();
    require(!model.mesh.fine.empty() && model.bounds.low != model.bounds.high,
            "it has no triangles");
    if (!model.bones.empty()) {
        keep_outline(model.mesh);
    }
    model.eye_colour = eye_colour_of(model);
    read_clips(file, model);
    return model;
}

} // namespace
} // namespace gltf

Result<Model> read_model(std::string_view bytes, const Palette& palette) {
    try {
        return gltf::convert(gltf::parse(bytes), palette);
    } catch (const std::exception& fault) {
        return failure(fault.what());
    }
}

} // namespace blobber::render
