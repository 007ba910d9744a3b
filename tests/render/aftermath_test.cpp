// Wounds, the stains that they leave, and what is in the air.
#include "render/staging.h"

namespace blobber::render {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

struct AftermathTest : Staging {
    Event hit_on(const std::string& type, float x = 40) {
        return {.kind = EventKind::Hit,
                .actor = ActorId::of(0),
                .target = ActorId::of(arena.spawn(type, x, ahead.z))};
    }
};

TEST_F(AftermathTest, WhatFliesFromAWoundFitsTheCreature) {
    scene.observe(world, {hit_on("wolf", 34), hit_on("bone-archer", 37), hit_on("sentinel", 40),
                          hit_on("wraith", 43)});
    EXPECT_THAT(scene.flourishes(), ElementsAre(Field(&Flourish::matter, Matter::Liquid),
                                                Field(&Flourish::matter, Matter::Chips),
                                                Field(&Flourish::matter, Matter::Sparks),
                                                Field(&Flourish::matter, Matter::Magic)));
}

TEST_F(AftermathTest, BloodLiesOnTheFloorLongAfterTheBlowAndThenGoes) {
    scene.observe(world, {hit_on("wolf")});
    scene.advance(world, STAIN_SECONDS / 2);
    EXPECT_THAT(scene.stains(), ElementsAre(Field(&Stain::kind, StainKind::Splash)));
    EXPECT_THAT(frame(stage_stains).sprites.vertices(), Not(IsEmpty()));
    scene.advance(world, STAIN_SECONDS);
    EXPECT_THAT(scene.stains(), IsEmpty());
}

TEST_F(AftermathTest, StainsStayFew) {
    scene.observe(world, Events(2000, hit_on("bone-archer")));
    EXPECT_EQ(scene.stains().size(), MOST_STAINS);
}

/// It has a ledge one cell in from its north-west corner, and its east side is open to the sky.
struct SampleYard : testing::Test {
    Content content = test::with_sample(R"("...oo", ".^.oo", "...oo", "...oo")");
    Level& level = content.levels.at(test::SAMPLE);
    World world = test::Arena{test::SAMPLE.text, content}.world;
    Scene scene{content};

    void bolt_ends_at(Vec3 point, Look look) {
        scene.observe(
            world,
            {{.kind = EventKind::Impact, .position = point, .id = "fire-bolt", .look = look}});
    }
    [[nodiscard]] std::vector<Vec3> corners() const {
        std::vector<Vec3> all;
        for (const Stain& stain : scene.stains()) {
            for (const Scrap& scrap : stain.scraps) {
                all.insert(all.end(), scrap.begin(), scrap.end());
            }
        }
        return all;
    }
    /// The middle of each sprite.
    [[nodiscard]] std::vector<Vec3> in_the_air() const {
        const View view{.eye = {1.0F, 1.6F, 3.5F}, .aim = {-90.0F}};
        const Sight sight{level.layout, view, 60.0F};
        const Probes probes{level, {}};
        Stage stage{world, content, level, test::art(), scene, view, sight, probes};
        stage_air(stage);
        const std::vector<SpriteVertex>& vertices = stage.sprites.vertices();
        std::vector<Vec3> middles;
        for (std::size_t quad = 0; quad < vertices.size(); quad += 6) {
            middles.push_back((vertices[quad].position + vertices[quad + 2].position) / 2.0F);
        }
        return middles;
    }
};

TEST_F(SampleYard, AStainStopsAtTheEdgeOfALedge) {
    bolt_ends_at({2.9F, 1.0F, 2.8F}, Look::Flame);
    ASSERT_THAT(corners(), Not(IsEmpty()));
    for (const Vec3 corner : corners()) {
        EXPECT_EQ(corner.y, 1.0F);
        EXPECT_LE(std::max(corner.x, corner.z), 3.0F);
    }
}

TEST_F(SampleYard, AStainOnALedgesSideReachesNeitherOverItNorRoundItsCorner) {
    bolt_ends_at({3.0F, 0.8F, 2.8F}, Look::Frost);
    EXPECT_THAT(scene.stains(), ElementsAre(Field(&Stain::kind, StainKind::Rime)));
    for (const Vec3 corner : corners()) {
        EXPECT_NEAR(corner.x, 3.0F, 1e-3F);
        EXPECT_LE(corner.y, 1.0F);
        EXPECT_LE(corner.z, 3.0F);
    }
}

TEST_F(SampleYard, RainFallsOnlyInAWetSpellAndOnlyUnderTheSky) {
    world.now = Ticks{1'000'000};
    EXPECT_THAT(in_the_air(), IsEmpty());
    level.atmosphere.rain = 1.0F;
    EXPECT_THAT(in_the_air(), Not(IsEmpty()));
    EXPECT_THAT(in_the_air(), Each(testing::Truly([](Vec3 at) { return at.x > 4.3F; })));
}

TEST_F(SampleYard, FirefliesAreOutOnlyByNight) {
    level.atmosphere.motes = Motes::Fireflies;
    level.atmosphere.sky = Colour{0.6F};
    EXPECT_THAT(in_the_air(), IsEmpty());
    world.now = Ticks{16 * 3600};
    // So small a yard has few, and they wink.
    std::size_t seen = 0;
    for (int second = 0; second < 30; ++second) {
        scene.advance(world, 1.0F);
        seen += in_the_air().size();
    }
    EXPECT_GT(seen, 0U);
}

} // namespace
} // namespace blobber::render
