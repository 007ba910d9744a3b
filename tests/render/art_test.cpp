// Reading models and pictures, and posing models.
#include "base/files.h"
#include "render/art/gltf.h"
#include "render/samples.h"
#include "render/stage/stage.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Model& model(const std::string& name) {
    return test::art().models.at({name});
}

std::string ghoul_file() {
    return read_file(test::assets_folder() / "models/ghoul.glb").value();
}

std::string fault_in(const std::string& bytes) {
    const Result<Model> read = read_model(bytes, [](std::string_view) { return 0.0F; });
    return read ? "none" : read.error();
}

/// `with` must be as long as `text`, to keep the file's own lengths right.
std::string fault_with(const std::string& text, const std::string& with) {
    std::string bytes = ghoul_file();
    return fault_in(bytes.replace(bytes.find(text), text.size(), with));
}

/// The farthest that any bone carries a point a metre up, between two poses.
float difference(const Model& of, const Pose& one, const Pose& other) {
    const auto first = Posed{of, one, glm::mat4{1.0F}}.skin();
    const auto second = Posed{of, other, glm::mat4{1.0F}}.skin();
    float most = 0.0F;
    for (std::size_t bone = 0; bone < first.size(); ++bone) {
        most = std::max(
            most, glm::distance(carry(first[bone], {0, 1, 0}), carry(second[bone], {0, 1, 0})));
    }
    return most;
}

TEST(Art, EveryMonsterThatFightsHasItsClipsAndAFarModel) {
    for (const auto& [id, type] : test::content().monsters) {
        const Model& body = test::art().models.at(type.model);
        EXPECT_LT(body.mesh.coarse.size(), body.mesh.fine.size() / 2) << id.text;
        for (const char* clip : {"idle", "walk", "attack", "flinch", "death"}) {
            EXPECT_TRUE(type.immortal || body.seconds_of(clip) > 0) << id.text << " " << clip;
        }
    }
}

TEST(Art, AMissingModelIsNamed) {
    const test::Folder empty;
    EXPECT_THAT(load_art(test::content(), empty.path()).error(),
                AllOf(HasSubstr("Cannot read the model"), HasSubstr(empty.path().string())));
}

TEST(Art, ATextureOfTheWrongSizeIsRefused) {
    const test::Folder assets;
    ASSERT_TRUE(write_png(assets.path() / "textures/grime.png", {{2, 1}, {{}, {}}}));
    EXPECT_THAT(load_art(Content{}, assets.path()).error(),
                HasSubstr("grime.png is 2 x 1; it must be 512 x 512"));
}

TEST(Art, APictureComesBackAsItWasWrittenAndADamagedOneIsNamed) {
    const test::Folder folder;
    const Image image{{1, 2}, {{1, 2, 3, 4}, {250, 0, 9, 255}}};
    ASSERT_TRUE(write_png(folder.path() / "good.png", image));
    EXPECT_EQ(read_png(folder.path() / "good.png").value().pixels, image.pixels);
    folder.write("bad.png", "words");
    EXPECT_THAT(read_png(folder.path() / "bad.png").error(), HasSubstr("bad.png: it is damaged"));
}

TEST(Gltf, ABadFileGivesItsCause) {
    EXPECT_EQ(fault_in(ghoul_file()), "none");
    EXPECT_THAT(fault_in(""), HasSubstr("not binary glTF"));
    EXPECT_THAT(fault_in(ghoul_file().substr(0, 5000)), HasSubstr("not binary glTF"));
    EXPECT_THAT(fault_with("NORMAL", "_SPARE"), HasSubstr("has no NORMAL"));
    EXPECT_THAT(fault_with(R"("material":0)", R"("material":9)"), HasSubstr("material 9"));
    EXPECT_THAT(fault_with(R"("children":[1)", R"("children":[0)"), HasSubstr("loop"));
}

TEST(Clips, AtRestTheSkinLeavesTheMeshWhereItIsPlaced) {
    const Model& ghoul = model("ghoul");
    for (const glm::mat4& bone :
         Posed{ghoul, ghoul.rest, placement({5, 0, 5}, 90.0F, 2.0F)}.skin()) {
        EXPECT_LT(glm::distance(carry(bone, {0, 1, 1}), Vec3{3, 2, 5}), 1e-4F);
    }
}

TEST(Clips, ASocketIsNeverABoneOfALikeName) {
    const Model& cultist = model("cultist");
    const Posed posed{cultist, cultist.rest, glm::mat4{1.0F}};
    EXPECT_EQ(posed.sockets("hand").size(), 1);
    EXPECT_EQ(posed.sockets("eye").size(), 2);
}

TEST(Clips, HalfTheWeightGoesPartOfTheWayAndAMissingClipNowhere) {
    const Model& door = model("door");
    const auto moved = [&](std::string_view clip, float weight) {
        Pose pose = door.rest;
        door.play(pose, clip, 1.0F, weight);
        return difference(door, door.rest, pose);
    };
    EXPECT_GT(moved("open", 0.5F), 0.1F);
    EXPECT_GT(moved("open", 1.0F), moved("open", 0.5F) + 0.1F);
    EXPECT_EQ(moved("dance", 1.0F), 0.0F);
}

TEST(Clips, AWalkFollowsDistanceAndNotTime) {
    const Model& ghoul = model("ghoul");
    const auto walking = [&](float cycles, float seconds) {
        return monster_pose(ghoul, cycles, 1.0F, {}, {}, seconds);
    };
    EXPECT_LT(difference(ghoul, walking(0.25F, 0.0F), walking(3.25F, 0.7F)), 1e-3F);
    EXPECT_GT(difference(ghoul, walking(0.25F, 0.0F), walking(0.75F, 0.0F)), 0.1F);
}

TEST(Clips, AnAttackPlaysOnceAndGivesThePoseBack) {
    const Model& ghoul = model("ghoul");
    const auto after = [&](float age) {
        return monster_pose(ghoul, 0, 0, {.attacked = age}, {}, 0);
    };
    EXPECT_GT(difference(ghoul, after(LONG_AGO), after(0.15F)), 0.1F);
    EXPECT_EQ(difference(ghoul, after(LONG_AGO), after(ghoul.seconds_of("attack"))), 0.0F);
}

} // namespace
} // namespace blobber::render
