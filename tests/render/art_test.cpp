// Reading the art and pictures, and posing models.
#include "render/samples.h"
#include "render/stage/poses.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Model& model(const std::string& name) {
    return test::art().model({name});
}

Costume costume(const std::string& monster) {
    return {test::art(), test::content().monsters.at({monster})};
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
        const Model& body = test::art().model(type.model);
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
        return monster_pose(costume("ghoul"), {.walked = cycles * costume("ghoul").walking_stride(),
                                               .gait = 1.0F,
                                               .seconds = seconds});
    };
    EXPECT_LT(difference(ghoul, walking(0.25F, 0.0F), walking(3.25F, 0.7F)), 1e-3F);
    EXPECT_GT(difference(ghoul, walking(0.25F, 0.0F), walking(0.75F, 0.0F)), 0.1F);
}

TEST(Clips, WingsFollowTimeAndNotDistance) {
    const Costume bat = costume("cave-bat");
    const auto flying = [&](float walked, float seconds) {
        return monster_pose(bat, {.walked = walked, .gait = 1.0F, .seconds = seconds});
    };
    EXPECT_EQ(difference(bat.model, flying(0.0F, 0.0F), flying(0.4F, 0.0F)), 0.0F);
    EXPECT_GT(difference(bat.model, flying(0.0F, 0.0F), flying(0.0F, 0.3F)), 0.1F);
}

TEST(Clips, AChargeRepeatsWithItsOwnStride) {
    for (const auto& [id, stride] :
         {std::pair{"zealot", 1.25F}, {"troll", 0.75F}, {"boar", 2.0F}}) {
        const Costume runner = costume(id);
        const auto after = [&](float walked, float haste) {
            return monster_pose(runner, {.walked = walked, .gait = 1.0F, .haste = haste});
        };
        EXPECT_LT(difference(runner.model, after(0.2F, 1), after(0.2F + stride, 1)), 1e-3F) << id;
        EXPECT_GT(difference(runner.model, after(0.2F, 1), after(0.2F, 0)), 0.1F) << id;
    }
}

TEST(Clips, NoClipCarriesAMonsterOutOfTheBoundsThatItIsCulledBy) {
    for (const auto& [id, type] : test::content().monsters) {
        const Costume worn = costume(id.text);
        const Bounds bounds = worn.bounds({}, 1.0F);
        float farthest = 0.0F;
        for (const auto& [name, clip] : worn.model.clips) {
            for (const float part : {0.15F, 0.3F, 0.5F, 1.0F}) {
                Pose pose = worn.model.rest;
                worn.model.play(pose, name, part);
                const auto skin = Posed{worn.model, pose, worn.fit()}.skin();
                for (std::size_t index = 0; index < worn.model.mesh.vertices.size(); index += 7) {
                    const Vertex& vertex = worn.model.mesh.vertices[index];
                    farthest = std::max(farthest, bounds.distance(test::skinned(vertex, skin)));
                }
            }
        }
        EXPECT_EQ(farthest, 0.0F) << id.text;
    }
}

TEST(Clips, AnAttackPlaysOnceAndGivesThePoseBack) {
    const Model& ghoul = model("ghoul");
    const auto after = [&](float age) {
        return monster_pose(costume("ghoul"), {.since = {.attacked = age}});
    };
    EXPECT_GT(difference(ghoul, after(LONG_AGO), after(0.15F)), 0.1F);
    EXPECT_EQ(difference(ghoul, after(LONG_AGO), after(ghoul.seconds_of("attack"))), 0.0F);
}

} // namespace
} // namespace blobber::render
