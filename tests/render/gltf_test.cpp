// Models from other people's exporters: what is read, and what is said of what cannot be.
#include "render/art/gltf.h"
#include "render/glb.h"
#include "render/samples.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <stb_image_write.h>

namespace blobber::render {
namespace {

using test::Glb;
using testing::HasSubstr;

struct Gltf : testing::Test {
    Glb glb;
    std::vector<Image> pictures;
    Palette palette{[](const std::string& /*name*/) { return std::nullopt; },
                    [this](const Image& picture) {
                        pictures.push_back(picture);
                        return static_cast<float>(pictures.size());
                    }};

    [[nodiscard]] std::string fault_in(std::string_view bytes) const {
        const Result<Model> model = read_model(bytes, palette);
        return model ? "none" : model.error();
    }
    [[nodiscard]] std::string fault() const { return fault_in(glb.file()); }
    [[nodiscard]] Model read() const { return read_model(glb.file(), palette).value(); }

    /// Nodes 1 and on are joints, each followed by one vertex. Node 0 holds the mesh.
    void skin(int joints) {
        std::vector<float> places;
        std::vector<std::uint16_t> followed;
        std::vector<std::uint8_t> weights;
        std::vector<int> listed;
        std::string nodes = R"([{"mesh": 0, "skin": 0})";
        for (int joint = 0; joint < joints; ++joint) {
            places.insert(places.end(),
                          {static_cast<float>(joint), joint % 3 == 2 ? 1.0F : 0.0F, 0});
            followed.insert(followed.end(), {static_cast<std::uint16_t>(joint), 0, 0, 0});
            weights.insert(weights.end(), {250, 0, 0, 0});
            listed.push_back(joint + 1);
            nodes += R"(, {"name": "joint"})";
        }
        glb.keys["nodes"] = nodes + "]";
        glb.keys["skins"] = fmt::format(R"([{{"joints": [{}]}}])", fmt::join(listed, ","));
        glb.primitive(
            fmt::format(R"("attributes": {{"POSITION": {}, "JOINTS_0": {}, "WEIGHTS_0": {}}})",
                        glb.floats("VEC3", places), glb.shorts("VEC4", followed, false),
                        glb.bytes("VEC4", weights, true)));
    }
    /// A clip "Go" of a second.
    void animate(int node, const char* path, const char* interpolation,
                 const std::vector<float>& values) {
        glb.keys["animations"] = fmt::format(
            R"([{{"name": "Go", "samplers": [{{"input": {}, "output": {}, "interpolation": "{}"}}],
                 "channels": [{{"sampler": 0, "target": {{"node": {}, "path": "{}"}}}}]}}])",
            glb.floats("SCALAR", {0, 1}), glb.floats("VEC3", values), interpolation, node, path);
    }
    [[nodiscard]] Vec3 last_vertex_at(float part) const {
        const Model model = read();
        Pose pose = model.rest;
        model.play(pose, "Go", part);
        return test::skinned(model.mesh.vertices.back(),
                             Posed{model, pose, glm::mat4{1.0F}}.skin());
    }
    void paint_with(const std::string& picture) {
        glb.keys["images"] =
            fmt::format(R"([{{"bufferView": {}, "mimeType": "image/png"}}])", glb.view(picture));
        glb.keys["textures"] = R"([{"source": 0}])";
        glb.keys["materials"] = R"([{"pbrMetallicRoughness":
            {"baseColorTexture": {"index": 0}, "baseColorFactor": [1, 0.5, 0, 1]}}])";
        glb.primitive(
            fmt::format(R"("material": 0, "attributes": {{"POSITION": 0, "TEXCOORD_0": {}}})",
                        glb.floats("VEC2", {0, 0, 1, 0, 0, 1})));
    }
};

MATCHER_P(IsAt, place, "") {
    return glm::distance(arg, place) < 0.02F;
}

TEST_F(Gltf, PositionsAloneAreEnough) {
    const Model model = read();
    EXPECT_EQ(model.mesh.fine.size(), 3);
    EXPECT_THAT(model.mesh.vertices[0].normal, IsAt(Vec3{0, 0, 1}));
}

TEST_F(Gltf, EveryMeshOfTheSceneIsPlacedByItsNodesAndNoOther) {
    glb.keys["nodes"] = R"([{"children": [1], "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,5,0,1]},
        {"mesh": 0}, {"mesh": 0, "translation": [-3, 0, 0]}, {"mesh": 0, "scale": [99, 99, 99]}])";
    glb.keys["scenes"] = R"([{"nodes": [0, 2]}])";
    EXPECT_THAT(read().bounds.low, IsAt(Vec3{-3, 0, 0}));
    EXPECT_THAT(read().bounds.high, IsAt(Vec3{2, 7, 0}));
}

TEST_F(Gltf, ANodeAboveTheSkeletonTurnsAndScalesItsClipsToo) {
    skin(3);
    glb.keys["nodes"] = R"([{"mesh": 0, "skin": 0}, {}, {}, {},
        {"children": [1, 2, 3], "scale": [10, 10, 10], "rotation": [0.7071, 0, 0, 0.7071]}])";
    animate(3, "translation", "LINEAR", {0, 0, 0, 0, 1, 0});
    EXPECT_THAT(read().bounds.high, IsAt(Vec3{20, 0, 10}));
    EXPECT_THAT(last_vertex_at(1.0F), IsAt(Vec3{20, 0, 20}));
}

TEST_F(Gltf, EachKindOfSamplerKeepsItsShapeOnAMeshWithNoSkin) {
    animate(0, "translation", "STEP", {0, 0, 0, 9, 0, 0});
    EXPECT_THAT(last_vertex_at(0.9F), IsAt(Vec3{0, 1, 0}));
    animate(0, "translation", "CUBICSPLINE",
            {0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0});
    EXPECT_THAT(last_vertex_at(0.5F), IsAt(Vec3{2, 1, 0}));
    animate(0, "scale", "LINEAR", {1, 1, 1, 3, 3, 3});
    EXPECT_THAT(last_vertex_at(0.5F), IsAt(Vec3{0, 2, 0}));
}

TEST_F(Gltf, ASkinMayHaveManyJointsButNotTooMany) {
    skin(126);
    animate(126, "translation", "LINEAR", {0, 0, 0, 0, 0, 4});
    EXPECT_THAT(last_vertex_at(1.0F), IsAt(Vec3{125, 1, 4}));
    skin(300);
    EXPECT_THAT(fault(), HasSubstr("follow 300 joints, and 128 is the most"));
}

TEST_F(Gltf, APngOrJpegInsideItIsItsTextureTimesItsColour) {
    const std::vector<std::uint8_t> grey(std::size_t{3} * 2 * 3, 100);
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    std::array<std::string, 2> files;
    stbi_write_png_to_func(append, &files.front(), 3, 2, 3, grey.data(), 0);
    stbi_write_jpg_to_func(append, &files.back(), 3, 2, 3, grey.data(), 95);
    for (const std::string& file : files) {
        paint_with(file);
        const Vertex vertex = read().mesh.vertices[1];
        EXPECT_EQ(vertex.layer, pictures.size());
        EXPECT_EQ(vertex.uv, (Vec2{1, 0}));
        EXPECT_THAT(vertex.colour / vertex.colour.r, IsAt(Colour{1.0F, 0.5F, 0.0F}));
        EXPECT_NEAR(resized(pictures.back(), {8, 8}).pixels[20].g, 100, 2);
    }
    paint_with("words");
    EXPECT_THAT(fault(), HasSubstr("image 0 is damaged, or neither PNG nor JPEG"));
}

TEST_F(Gltf, WhatIsNotAWholeBinaryFileIsSaidToBe) {
    EXPECT_THAT(fault_in(""), HasSubstr("not binary glTF"));
    EXPECT_THAT(fault_in(R"({"asset": {}})"), HasSubstr("glTF as text"));
    const std::string whole = glb.file();
    for (std::size_t length = 4; length < whole.size(); ++length) {
        ASSERT_THAT(fault_in(whole.substr(0, length)), HasSubstr("cut short"));
    }
}

TEST_F(Gltf, EachFaultInItsTablesGivesItsCause) {
    const auto fault_with = [&](const std::string& key, const std::string& json) {
        Glb changed = glb;
        changed.keys[key] = json;
        return fault_in(changed.file());
    };
    EXPECT_THAT(fault_with("extensionsRequired", R"(["KHR_draco_mesh_compression"])"),
                HasSubstr("needs KHR_draco_mesh_compression"));
    EXPECT_THAT(fault_with("images", R"([{"uri": "fur.png"}])"), HasSubstr("file \"fur.png\""));
    EXPECT_THAT(fault_with("buffers", R"([{"uri": "fox.bin", "byteLength": 36}])"),
                HasSubstr("file \"fox.bin\""));
    EXPECT_THAT(fault_with("bufferViews", R"([{"buffer": 0, "byteLength": 999}])"),
                HasSubstr("past the end"));
    EXPECT_THAT(fault_with("nodes", "[{}]"), HasSubstr("no triangles"));
    EXPECT_THAT(fault_with("nodes", R"([{"mesh": 7}])"), HasSubstr("mesh 7"));
    EXPECT_THAT(fault_with("nodes", R"([{"children": [0]}])"), HasSubstr("loop"));
    EXPECT_THAT(fault_with("nodes", R"([{"mesh": 0, "scale": [1e99, 1, 1]}])"),
                HasSubstr("nowhere"));
    EXPECT_THAT(fault_with("extras", std::string(9999, '[') + std::string(9999, ']')),
                HasSubstr("nested"));
}

TEST_F(Gltf, EachFaultInItsNumbersGivesItsCause) {
    glb.primitive(fmt::format(R"("attributes": {{"POSITION": 0}}, "indices": {})",
                              glb.bytes("SCALAR", {0, 1, 3}, false)));
    EXPECT_THAT(fault(), HasSubstr("uses vertex 3, and there are only 3"));
    glb.primitive(fmt::format(R"("attributes": {{"POSITION": {}}})",
                              glb.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, std::nanf(""), 0})));
    EXPECT_THAT(fault(), HasSubstr("POSITION holds a number that is not finite"));
    skin(3);
    glb.keys["skins"] = R"([{"joints": [1, 2]}])";
    EXPECT_THAT(fault(), HasSubstr("follows joint 2, and its skin has only 2"));
}

TEST_F(Gltf, NoOneChangedByteCrashesTheReader) {
    skin(3);
    animate(3, "translation", "LINEAR", {0, 0, 0, 0, 1, 0});
    const std::string whole = glb.file();
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const char with : {'0', '9', '-', '\x7f'}) {
            EXPECT_NE(fault_in(std::string{whole}.replace(at, 1, 1, with)), "");
        }
    }
}

} // namespace
} // namespace blobber::render
