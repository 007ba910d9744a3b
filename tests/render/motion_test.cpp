// Nothing jerks, slides or floats: the eye on stairs, and monsters from clip to clip.
#include "render/stage/figurine.h"
#include "render/staging.h"

namespace blobber::render {
namespace {

/// Its stairs climb north by a metre, from z = 6 to z = 4.5.
struct StairsTest : testing::Test {
    Content content =
        test::with_sample(R"(".^^", "^^^", "^^^", "sss", "...", "...", "...", "...")");
    test::Arena arena{test::SAMPLE.text, content};
    Scene scene{content};

    void step() {
        arena.run(1);
        scene.observe(arena.world, {});
    }
    /// The most that the eye's rise in a step differs from that in the step before.
    float worst_jerk_running(float yaw) {
        scene.set_head_bob(false);
        arena.world.party.aim.yaw = yaw;
        arena.world.party.stride = {.forward = 100, .run = true};
        step();
        float rise = 0.0F;
        float worst = 0.0F;
        for (int tick = 0; tick < 75; ++tick) {
            step();
            const float next = scene.eye(arena.world, 1).y - scene.eye(arena.world, 0).y;
            worst = std::max(worst, std::abs(next - std::exchange(rise, next)));
        }
        return worst;
    }
    /// The height over the slope of each node whose name begins with "foot".
    [[nodiscard]] std::vector<float> feet_of(const Monster& monster) const {
        const Level& level = content.levels.at(test::SAMPLE);
        const View view;
        const Sight sight{level.layout, view, 60.0F};
        const Probes probes{level, {}};
        const Figurine figure{
            {arena.world, content, level, test::art(), scene, view, sight, probes}, monster};
        const Posed posed = figure.posed();
        std::vector<float> heights;
        for (std::size_t node = 0; node < posed.nodes().size(); ++node) {
            if (figure.costume.model.nodes[node].name.starts_with("foot")) {
                const Vec3 foot{posed.nodes()[node][3]};
                heights.push_back(foot.y - figure.body.position.y -
                                  glm::dot(flat(foot - figure.body.position), figure.slope));
            }
        }
        return heights;
    }
};

TEST_F(StairsTest, TheEyeEasesOnToStairsAndOffThemBothWays) {
    arena.place(2.25F, 8.0F);
    EXPECT_LT(worst_jerk_running(0), 0.02F);
    EXPECT_EQ(arena.position().y, 1.0F);
    EXPECT_LT(worst_jerk_running(180), 0.02F);
    EXPECT_EQ(arena.position().y, 0.0F);
}

TEST_F(StairsTest, AMonsterThatStandsAcrossStairsHasEachFootOnThem) {
    Monster& ghoul = arena.monster(arena.spawn("ghoul", 2.25F, 9.0F));
    ghoul.facing = {1.0F, 0.0F};
    const std::vector<float> on_the_level = feet_of(ghoul);
    ghoul.body.position = {2.25F, 0.5F, 5.25F};
    for (int count = 0; count < 60; ++count) {
        scene.observe(arena.world, {});
    }
    EXPECT_NEAR(scene.tracks().of(ghoul).slope.y, -1.0F / 1.5F, 0.01F);
    ASSERT_EQ(on_the_level.size(), 2);
    EXPECT_THAT(feet_of(ghoul), testing::Pointwise(testing::FloatNear(0.01F), on_the_level));
}

struct BlendTest : Staging {
    [[nodiscard]] std::vector<glm::mat4> bones() const {
        const Stage stage = frame([](Stage& /*stage*/) {});
        const LevelState& state = world.here();
        return (state.monsters.empty() ? Figurine{stage, state.corpses.front()}
                                       : Figurine{stage, state.monsters.front()})
            .posed()
            .nodes();
    }
    void pass(int steps) {
        for (int step = 0; step < steps; ++step) {
            scene.observe(world, {});
            scene.advance(world, TICK_SECONDS);
        }
    }
    /// How far any joint moves in the step that brings a change, with no time for clips to play.
    float snap_at(const std::function<Events()>& change) {
        const std::vector<glm::mat4> before = bones();
        scene.observe(world, change());
        const std::vector<glm::mat4> after = bones();
        float farthest = 0.0F;
        for (std::size_t node = 0; node < before.size(); ++node) {
            farthest = std::max(farthest, glm::distance(before[node][3], after[node][3]));
        }
        return farthest;
    }
};

TEST_F(BlendTest, NeitherASecondHitNorABrokenSpellNorDeathMakesAMonsterSnap) {
    constexpr float UNSEEN = 0.03F;
    Monster& cultist = arena.monster(arena.spawn("cultist", ahead.x, ahead.z));
    const Event hit{.kind = EventKind::Hit, .target = ActorId::of(cultist.id)};
    scene.observe(world, {hit});
    pass(6);
    EXPECT_LT(snap_at([&] { return Events{hit}; }), UNSEEN);

    cultist.wind_up = WindUp{{"shadow-bolt"}, world.now - ONE_SECOND, world.now + ONE_TICK};
    pass(60);
    EXPECT_LT(snap_at([&] {
                  cultist.wind_up.reset();
                  return Events{};
              }),
              UNSEEN);

    EXPECT_LT(snap_at([&] {
                  world.here().corpses = {{.id = cultist.id,
                                           .type = cultist.type,
                                           .position = cultist.body.position,
                                           .facing = right_of(cultist.facing),
                                           .height = cultist.body.height}};
                  world.here().monsters.clear();
                  return Events{{.kind = EventKind::Death, .actor = hit.target}};
              }),
              UNSEEN);
}

TEST_F(BlendTest, AMonsterThatBacksAwayStepsBackward) {
    Monster& ghoul = arena.monster(arena.spawn("ghoul", ahead.x, ahead.z));
    pass(1);
    ghoul.body.position -= at_height(ghoul.facing * 0.05F, 0.0F);
    pass(1);
    EXPECT_NEAR(scene.tracks().of(ghoul).walked.now, -0.05F, 1e-4F);
}

TEST_F(BlendTest, EveryBodyComesToRestOnTheFloor) {
    const Stage stage = frame([](Stage& /*stage*/) {});
    for (const auto& [id, type] : content.monsters) {
        const Figurine body{stage, Corpse{.type = id, .facing = {0, 1}, .height = 1.0F}};
        const std::vector<glm::mat4> skin = body.posed().skin();
        Bounds bounds;
        for (const Vertex& vertex : body.costume.model.mesh.vertices) {
            bounds.include(test::skinned(vertex, skin));
        }
        EXPECT_LT(bounds.low.y, 0.03F) << id.text;
        EXPECT_GT(bounds.high.y, 0.05F) << id.text;
    }
}

struct Stooping : Staging {
    float after_meeting(const std::string& type) {
        const Vec2 near = flat(arena.position()) + heading(world.party.aim.yaw) * 1.4F;
        arena.spawn(type, near.x, near.y);
        scene.advance(world, 3.0F);
        return scene.stoop(0.0F);
    }
};

TEST_F(Stooping, TheViewDipsToARatButNotWhenAGhoulIsThereToo) {
    EXPECT_GT(after_meeting("crypt-rat"), 15.0F);
    EXPECT_EQ(scene.stoop(-60.0F), 0.0F);
    world.here().monsters.back().body.position.x += 0.9F;
    EXPECT_LT(after_meeting("ghoul"), 2.0F);
}

TEST_F(Stooping, ItCanBeSwitchedOff) {
    scene.set_shake(false);
    EXPECT_EQ(after_meeting("crypt-rat"), 0.0F);
}

} // namespace
} // namespace blobber::render
