// Turns tinygltf's tables into a Model. Every index in the file is checked before it is followed.
#include "render/art/gltf.h"

#include "render/art/far_model.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace blobber::render {
namespace {

using File = tinygltf::Model;
using Rows = std::vector<glm::vec4>;

/// Undoes the mean of the grime texture, which is mid grey.
constexpr float GRIME_GAIN = 4.5F;
constexpr float GRIME_REPEATS_PER_METRE = 0.55F;

/// Throws what `read_model` catches.
void require(bool holds, std::string_view otherwise) {
    if (!holds) {
        throw std::runtime_error{std::string{otherwise}};
    }
}

template <class Entry>
const Entry& entry(const std::vector<Entry>& table, int index, std::string_view what) {
    require(index >= 0 && index < std::ssize(table),
            fmt::format("it refers to {} {}, which it lacks", what, index));
    return table[index];
}

template <class Number>
float number_at(const unsigned char* bytes, bool normalised) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto most = static_cast<float>(std::numeric_limits<Number>::max());
    return static_cast<float>(number) / (normalised ? most : 1.0F);
}

float component_at(const unsigned char* bytes, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return number_at<std::uint8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return number_at<std::uint16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return number_at<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return number_at<float>(bytes, false);
    default:
        throw std::runtime_error{"an accessor holds neither floats nor unsigned integers"};
    }
}

/// An accessor's elements, padded to four numbers. A matrix takes four rows.
Rows rows_of(const File& file, int index) {
    const tinygltf::Accessor& accessor = entry(file.accessors, index, "accessor");
    const tinygltf::BufferView& view = entry(file.bufferViews, accessor.bufferView, "buffer view");
    const std::vector<unsigned char>& data = entry(file.buffers, view.buffer, "buffer").data;
    const int stride = accessor.ByteStride(view);
    require(stride > 0 && accessor.count > 0, "an accessor is empty or has no valid stride");
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    const auto size = std::size_t(tinygltf::GetComponentSizeInBytes(accessor.componentType));
    const std::size_t start = view.byteOffset + accessor.byteOffset;
    require(std::max({view.byteOffset, accessor.byteOffset, accessor.count}) <= data.size() &&
                start + (accessor.count - 1) * stride + width * size <= data.size(),
            "an accessor runs past the end of its buffer");
    Rows rows;
    for (std::size_t element = 0; element < accessor.count; ++element) {
        for (int column = 0; column < width; ++column) {
            if (column % 4 == 0) {
                rows.emplace_back(0.0F);
            }
            const float value =
                component_at(&data[start + element * stride + column * size], accessor);
            require(std::isfinite(value), "an accessor holds a number that is not finite");
            rows.back()[column % 4] = value;
        }
    }
    return rows;
}

Mesh read_primitive(const File& file, const tinygltf::Primitive& primitive, std::size_t bones,
                    const LayerOf& layer_of) {
    require(primitive.mode == TINYGLTF_MODE_TRIANGLES, "a primitive is not made of triangles");
    const std::string& material = entry(file.materials, primitive.material, "material").name;
    const bool plain = material == "matte" || material == "metal" || material == "glow";
    Mesh mesh;
    const auto read = [&](const std::string& name, auto store) {
        require(primitive.attributes.contains(name), "a primitive has no " + name);
        const Rows rows = rows_of(file, primitive.attributes.at(name));
        require(mesh.vertices.empty() || mesh.vertices.size() == rows.size(),
                name + " and POSITION differ in length");
        mesh.vertices.resize(rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            store(mesh.vertices[index], rows[index]);
        }
    };
    const float layer = layer_of(plain ? GRIME : material);
    read("POSITION", [&](Vertex& vertex, Vec3 at) {
        // Projected askew, so that no face that is square to an axis gets streaks.
        vertex = {.position = at,
                  .uv = Vec2{at.x + 0.6F * at.z, at.y + 0.45F * at.z} * GRIME_REPEATS_PER_METRE,
                  .layer = layer,
                  .gloss = material == "metal" ? 1.0F : 0.0F,
                  .glow = material == "glow" ? 1.0F : 0.0F};
    });
    read("NORMAL", [](Vertex& vertex, Vec3 normal) { vertex.normal = normal; });
    read("COLOR_0", [&](Vertex& vertex, Colour colour) {
        vertex.colour = colour * (plain ? GRIME_GAIN : 1.0F);
    });
    if (!plain) {
        read("TEXCOORD_0", [](Vertex& vertex, Vec2 uv) { vertex.uv = uv; });
    }
    if (bones > 0) {
        read("WEIGHTS_0", [](Vertex& vertex, glm::vec4 weights) { vertex.weights = weights; });
        read("JOINTS_0", [&](Vertex& vertex, glm::vec4 joints) {
            require(glm::clamp(joints, 0.0F, static_cast<float>(bones - 1)) == joints,
                    "a vertex follows a bone that the skin lacks");
            vertex.joints = joints;
        });
    }
    for (const glm::vec4 row : rows_of(file, primitive.indices)) {
        require(row.x >= 0.0F && row.x < static_cast<float>(mesh.vertices.size()),
                "a triangle uses a vertex that it lacks");
        mesh.fine.push_back(static_cast<std::uint32_t>(row.x));
    }
    require(mesh.fine.size() % 3 == 0, "its indices do not make whole triangles");
    mesh.coarse = far_model(mesh);
    return mesh;
}

void read_nodes(const File& file, Model& model) {
    model.nodes.resize(file.nodes.size());
    model.rest.resize(file.nodes.size());
    for (int index = 0; index < std::ssize(file.nodes); ++index) {
        const tinygltf::Node& node = file.nodes[index];
        model.nodes[index].name = node.name;
        if (const auto& shift = node.translation; shift.size() == 3) {
            model.rest[index].translation = glm::dvec3{shift[0], shift[1], shift[2]};
        }
        if (const auto& turn = node.rotation; turn.size() == 4) {
            model.rest[index].rotation = glm::quat{glm::dquat{turn[3], turn[0], turn[1], turn[2]}};
        }
        for (const int child : node.children) {
            require(entry(model.nodes, child, "node").parent < 0, "a node has two parents");
            model.nodes[child].parent = index;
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

std::vector<Bone> read_bones(const File& file, const tinygltf::Skin& skin) {
    require(skin.joints.size() <= MAX_BONES,
            fmt::format("it has {} bones, and {} is the most", skin.joints.size(), MAX_BONES));
    const Rows binds = rows_of(file, skin.inverseBindMatrices);
    require(binds.size() == skin.joints.size() * 4, "its bones and bind matrices differ in number");
    std::vector<Bone> bones;
    for (const int joint : skin.joints) {
        entry(file.nodes, joint, "node");
        const std::size_t row = bones.size() * 4;
        bones.push_back({joint, {binds[row], binds[row + 1], binds[row + 2], binds[row + 3]}});
    }
    return bones;
}

Clip read_clip(const File& file, const tinygltf::Animation& animation) {
    Clip clip;
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        if (channel.target_path != "rotation" && channel.target_path != "translation") {
            continue;
        }
        entry(file.nodes, channel.target_node, "node");
        const auto& sampler = entry(animation.samplers, channel.sampler, "sampler");
        Track track{.node = channel.target_node,
                    .turns = channel.target_path == "rotation",
                    .values = rows_of(file, sampler.output)};
        for (const glm::vec4 row : rows_of(file, sampler.input)) {
            track.times.push_back(row.x);
        }
        require(track.times.size() == track.values.size() && std::ranges::is_sorted(track.times),
                fmt::format("clip '{}' needs one value for each time, in order", animation.name));
        clip.seconds = std::max(clip.seconds, track.times.back());
        clip.tracks.push_back(std::move(track));
    }
    return clip;
}

Model convert(const File& file, const LayerOf& layer_of) {
    require(file.meshes.size() == 1 && file.skins.size() <= 1,
            "it must have one mesh, and one skin at most");
    Model model;
    read_nodes(file, model);
    if (!file.skins.empty()) {
        model.bones = read_bones(file, file.skins.front());
    }
    for (const tinygltf::Primitive& primitive : file.meshes.front().primitives) {
        model.mesh.append(read_primitive(file, primitive, model.bones.size(), layer_of));
    }
    require(!model.mesh.fine.empty(), "it has no triangles");
    model.bounds = model.mesh.bounds();
    for (const tinygltf::Animation& animation : file.animations) {
        model.clips[animation.name] = read_clip(file, animation);
    }
    return model;
}

} // namespace

Result<Model> read_model(std::string_view bytes, const LayerOf& layer_of) {
    try {
        File file;
        std::string error;
        std::string warning;
        if (!tinygltf::TinyGLTF{}.LoadBinaryFromMemory(
                &file, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                static_cast<unsigned>(bytes.size()))) {
            return failure("it is not binary glTF: " + error.substr(0, error.find('\n')));
        }
        return convert(file, layer_of);
    } catch (const std::exception& fault) {
        return failure(fault.what());
    }
}

} // namespace blobber::render
