// A model's tree of nodes, and the clips that move them.
#include "render/art/gltf_parts.h"
#include "render/numbers.h"

#include <glm/gtc/type_ptr.hpp>

namespace blobber::render::gltf {
namespace {

/// A cubic spline is kept as this many straight pieces between two keys.
constexpr int SPLINE_PIECES = 6;
/// The length of a clip that is a single pose.
constexpr float SHORTEST_CLIP = 1.0F / 30;

Stance stance_in(const glm::mat4& matrix) {
    Vec3 scale{glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])};
    scale.x *= glm::determinant(matrix) < 0.0F ? -1.0F : 1.0F;
    const glm::mat3 turn{matrix[0] / scale.x, matrix[1] / scale.y, matrix[2] / scale.z};
    const bool flattened = scale.x * scale.y * scale.z == 0.0F;
    return {matrix[3], flattened ? Stance{}.rotation : glm::quat_cast(turn), scale};
}

Stance stance_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return stance_in(glm::make_mat4(node.matrix.data()));
    }
    Stance stance;
    if (const auto& shift = node.translation; shift.size() == 3) {
        stance.translation = glm::dvec3{shift[0], shift[1], shift[2]};
    }
    if (const auto& turn = node.rotation; turn.size() == 4) {
        stance.rotation = glm::normalize(glm::quat{glm::dquat{turn[3], turn[0], turn[1], turn[2]}});
    }
    if (const auto& scale = node.scale; scale.size() == 3) {
        stance.scale = glm::dvec3{scale[0], scale[1], scale[2]};
    }
    return stance;
}

/// Hermite's curve. Each key has three values: the tangent in, its own, and the tangent out.
glm::vec4 on_spline(const Rows& values, std::size_t key, float gap, float part) {
    const float left = 1.0F - part;
    return glm::mix(values[3 * key + 1], values[3 * key + 4], part * part * (3 - 2 * part)) +
           (values[3 * key + 2] * left - values[3 * key + 3] * part) * gap * part * left;
}

/// Whatever the sampler's interpolation, the keys that it adds are to be joined by straight lines.
void add_keys(Track& track, const File& file, const tinygltf::AnimationSampler& sampler,
              const std::string& what) {
    const Rows times = rows_of(file, sampler.input, what);
    const Rows values = rows_of(file, sampler.output, what);
    const bool spline = sampler.interpolation == "CUBICSPLINE";
    require(values.size() == times.size() * (spline ? 3 : 1) &&
                std::ranges::is_sorted(times, {}, [](glm::vec4 time) { return time.x; }),
            "{} needs one value for each time, in order", what);
    const auto add = [&](float time, glm::vec4 value) {
        track.times.push_back(time);
        track.values.push_back(value);
    };
    for (std::size_t key = 0; key < times.size(); ++key) {
        add(times[key].x, values[spline ? 3 * key + 1 : key]);
        if (key + 1 == times.size()) {
            break;
        }
        const float gap = times[key + 1].x - times[key].x;
        for (int piece = 1; spline && piece < SPLINE_PIECES; ++piece) {
            const float part = share(piece, SPLINE_PIECES);
            add(times[key].x + gap * part, on_spline(values, key, gap, part));
        }
        if (sampler.interpolation == "STEP") {
            add(times[key + 1].x, values[key]);
        }
    }
}

Clip read_clip(const File& file, const tinygltf::Animation& animation, const std::string& name) {
    // In the order of Track::Moves.
    constexpr std::array<std::string_view, 3> PATHS{"translation", "rotation", "scale"};
    Clip clip{SHORTEST_CLIP};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        const auto* const path = std::ranges::find(PATHS, channel.target_path);
        if (path == PATHS.end()) {
            continue;
        }
        entry(file.nodes, channel.target_node, "node");
        Track track{channel.target_node, static_cast<Track::Moves>(path - PATHS.begin())};
        add_keys(track, file, entry(animation.samplers, channel.sampler, "sampler"),
                 fmt::format("the clip \"{}\"", name));
        clip.seconds = std::max(clip.seconds, track.times.back());
        clip.tracks.push_back(std::move(track));
    }
    return clip;
}

} // namespace

void read_nodes(const File& file, Model& model) {
    model.nodes.resize(file.nodes.size());
    for (int index = 0; index < std::ssize(file.nodes); ++index) {
        const tinygltf::Node& node = file.nodes[index];
        model.nodes[index].name = node.name;
        model.nodes[index].socket = node.mesh < 0;
        model.rest.push_back(stance_of(node));
        for (const int child : node.children) {
            require(entry(model.nodes, child, "node").parent < 0, "a node has two parents");
            model.nodes[child].parent = index;
        }
    }
    for (const tinygltf::Skin& skin : file.skins) {
        for (const int joint : skin.joints) {
            entry(model.nodes, joint, "node");
            model.nodes[joint].socket = false;
        }
    }
    for (int index = 0; index < std::ssize(file.nodes); ++index) {
        if (model.nodes[index].parent < 0) {
            model.order.push_back(index);
        }
    }
    for (std::size_t done = 0; done < model.order.size(); ++done) {
        const std::vector<int>& children = file.nodes[model.order[done]].children;
        model.order.insert(model.order.end(), children.begin(), children.end());
    }
    require(model.order.size() == model.nodes.size(), "its nodes form a loop");
}

void read_clips(const File& file, Model& model) {
    for (std::size_t index = 0; index < file.animations.size(); ++index) {
        const tinygltf::Animation& animation = file.animations[index];
        const std::string name = animation.name.empty() ? std::to_string(index) : animation.name;
        model.clips[name] = read_clip(file, animation, name);
    }
}

} // namespace blobber::render::gltf
