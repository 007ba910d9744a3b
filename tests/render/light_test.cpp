// Baked light, and what the eye may see.
#include "render/light/bake.h"
#include "render/numbers.h"
#include "render/samples.h"
#include "render/stage/sight.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

constexpr std::string_view TWO_ROOMS = R"("....#...", "....#...", "....#...")";
constexpr std::string_view LAMP = R"(, "atmosphere": {"ambient": [0, 0, 0]},
    "lights": [{"at": [1.5, 1.5, 2.25], "colour": [6, 6, 6], "range": 20}])";

BakedLight on_floor(const Content& content, Vec2 point) {
    const Level& level = content.levels.at(test::SAMPLE);
    const Baker baker{level, find_lamps(level, content, test::art()).lamps};
    return baker.bake({.vertices = {{.position = at_height(point, 0.0F), .normal = UP}}}).front();
}

TEST(Bake, LightFallsOffAndNoneComesThroughAWall) {
    const Content content = test::with_sample(TWO_ROOMS, LAMP);
    EXPECT_GT(on_floor(content, {2, 2}).lamps.r, 3 * on_floor(content, {5, 2}).lamps.r);
    EXPECT_GT(on_floor(content, {5.9F, 2}).lamps.r, 0.0F);
    EXPECT_EQ(on_floor(content, {7.5F, 2}).lamps.r, 0.0F);
}

TEST(Bake, APropCastsAShadowWithASoftEdge) {
    const Content bare = test::with_sample(TWO_ROOMS, LAMP);
    const Content furnished = test::with_sample(
        TWO_ROOMS, std::string{LAMP} + R"(, "props": [{"type": "statue", "at": [3, 0, 2.25]}])");
    std::vector<float> kept;
    for (const float z : {2.25F, 3.3F, 3.45F, 3.6F, 4.1F}) {
        kept.push_back(on_floor(furnished, {4.3F, z}).lamps.r / on_floor(bare, {4.3F, z}).lamps.r);
    }
    EXPECT_LT(kept.front(), 0.6F);
    EXPECT_GT(kept.back(), 0.95F);
    EXPECT_THAT(kept, testing::Contains(testing::AllOf(testing::Gt(0.65F), testing::Lt(0.9F))));
}

TEST(Bake, ACornerGetsLessAmbientLight) {
    const Content content = test::with_sample(TWO_ROOMS);
    EXPECT_LT(on_floor(content, {0, 0}).lamps.b, 0.6F * on_floor(content, {3, 2.25F}).lamps.b);
}

TEST(Bake, SkyIsKeptApartFromLampsAndStaysOutOfDoors) {
    const Content content =
        test::with_sample(R"("..#ooooo", "..#ooooo", "..#ooooo", "..#ooooo")",
                          R"(, "atmosphere": {"ambient": [0, 0, 0], "sky": [1, 1, 1]})");
    const BakedLight outside = on_floor(content, {10, 1.5F});
    EXPECT_GT(outside.sky, 0.3F);
    EXPECT_GT(outside.path.at(STATIONS / 2.0F), 0.9F);
    EXPECT_EQ(outside.lamps, Colour{});
    const BakedLight inside = on_floor(content, {2.9F, 2});
    EXPECT_EQ(inside.sky, 0.0F);
    EXPECT_EQ(inside.path, PathView{});
}

TEST(Sight, WhatIsBehindTheEyeBeyondRockOrTooFarIsNotSeen) {
    const Content content = test::with_sample(TWO_ROOMS);
    const Layout& layout = content.levels.at(test::SAMPLE).layout;
    const View east{.eye = {2, 1.6F, 2}, .aim = {.yaw = -90}};
    const auto sees = [&](float x, float range) {
        return Sight{layout, east, range}.sees(Bounds::around({x, 1.5F, 2}, 0.3F));
    };
    EXPECT_TRUE(sees(5, 30));
    EXPECT_FALSE(sees(0.5F, 30));
    EXPECT_FALSE(sees(9, 30));
    EXPECT_FALSE(sees(5, 2));
}

TEST(View, APointFallsOnThePictureFromItsTopLeft) {
    const View north;
    EXPECT_EQ(north.project({0, 0, -5}), Vec2(0.5F, 0.5F));
    EXPECT_GT(north.project({1, 1, -5})->x, 0.5F);
    EXPECT_LT(north.project({1, 1, -5})->y, 0.5F);
    EXPECT_FALSE(north.project({0, 0, 5}));
}

} // namespace
} // namespace blobber::render
