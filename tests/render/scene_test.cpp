// Cosmetic state: what Events start, how it ages, and motion between steps.
#include "render/scene/scene.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

struct SceneTest : testing::Test {
    test::Arena arena;
    World& world = arena.world;
    Scene scene{arena.content};
    MonsterId ghoul = arena.spawn("ghoul", 40, 38);
    Event hit{.kind = EventKind::Hit, .actor = ActorId::of(0), .target = ActorId::of(ghoul)};

    void step(const Events& events = {}) { scene.observe(world, events); }
};

TEST_F(SceneTest, AHitThrowsBloodAndPlaysOutWhileNoTickPasses) {
    step({hit});
    const Colour blood = arena.content.monsters.at({"ghoul"}).blood;
    EXPECT_THAT(scene.flourishes(), ElementsAre(Field(&Flourish::colour, blood)));
    scene.advance(world, 0.25F);
    EXPECT_EQ(scene.reactions(ghoul).hit, 0.25F);
    scene.advance(world, LONG_AGO);
    EXPECT_THAT(scene.flourishes(), IsEmpty());
    EXPECT_EQ(scene.reactions(ghoul), Reactions{});
}

TEST_F(SceneTest, OnlyATechniqueThatIsABlowLeavesASlash) {
    const auto attack = [](const char* id) {
        return Event{.kind = EventKind::Attack, .actor = ActorId::of(0), .id = id};
    };
    step({attack("hunting-bow"), attack("arming-sword"), attack("pinning-shot"), attack("bash")});
    EXPECT_THAT(scene.flourishes(), ElementsAre(Field(&Flourish::kind, FlourishKind::Slash)));
}

TEST_F(SceneTest, ACriticalHitAndABlockEachHaveTheirOwnFlourish) {
    hit.critical = true;
    step({hit, {.kind = EventKind::Block, .actor = hit.target, .target = hit.actor}});
    EXPECT_THAT(scene.flourishes(), ElementsAre(Field(&Flourish::kind, FlourishKind::Sparks),
                                                Field(&Flourish::kind, FlourishKind::Critical),
                                                Field(&Flourish::kind, FlourishKind::Block)));
}

TEST_F(SceneTest, ThePictureFadesInAfterAReturnFromAnotherLevel) {
    step();
    EXPECT_EQ(scene.waking(), 1.0F);
    const World elsewhere = test::Arena{"hillside"}.world;
    scene.observe(elsewhere, {{.kind = EventKind::Returned}});
    EXPECT_EQ(scene.waking(), 0.0F);
    scene.advance(elsewhere, LONG_AGO);
    EXPECT_EQ(scene.waking(), 1.0F);
}

TEST_F(SceneTest, TheLanternGrowsToThePartysLight) {
    arena.member(3).stats.light = 12;
    scene.advance(world, 0.1F);
    EXPECT_THAT(scene.lantern(), testing::AllOf(testing::Gt(0.0F), testing::Lt(12.0F)));
    scene.advance(world, LONG_AGO);
    EXPECT_EQ(scene.lantern(), 12.0F);
}

TEST_F(SceneTest, NothingPlaysOnIntoAnotherGameOrLevel) {
    step({hit});
    scene.forget();
    EXPECT_THAT(scene.flourishes(), IsEmpty());
    step({hit});
    scene.observe(test::Arena{"hillside"}.world, {});
    EXPECT_THAT(scene.flourishes(), IsEmpty());
}

TEST_F(SceneTest, EffectsThatNobodyAgesStayFew) {
    step(Events(5000, hit));
    EXPECT_LT(scene.flourishes().size(), 100);
}

TEST_F(SceneTest, AMonsterGlidesAStepButNotALeap) {
    Monster& monster = arena.monster(ghoul);
    const float start = monster.body.position.x;
    step();
    monster.body.position.x += 0.2F;
    step();
    EXPECT_NEAR(scene.tracks().of(monster).feet.at(0.5F).x, start + 0.1F, 1e-4F);
    EXPECT_NEAR(scene.tracks().of(monster).walked.now, 0.2F, 1e-4F);
    monster.body.position.x += 20;
    step();
    EXPECT_EQ(scene.tracks().of(monster).feet.at(0.0F), monster.body.position);
}

TEST_F(SceneTest, TheEyeEasesUpALedgeAndSettlesOnTheBody) {
    step();
    world.party.body.position.y += 0.4F;
    step();
    EXPECT_LT(scene.eye(world, 1).y, world.party.eye().y - 0.25F);
    for (int count = 0; count < 60; ++count) {
        step();
    }
    EXPECT_NEAR(scene.eye(world, 1).y, world.party.eye().y, 1e-3F);
}

TEST_F(SceneTest, TheEyeDipsOnLandingUnlessShakeIsOff) {
    step({{.kind = EventKind::Land, .amount = 300}});
    step();
    EXPECT_LT(scene.eye(world, 1).y, world.party.eye().y - 0.05F);
    scene.set_shake(false);
    EXPECT_EQ(scene.eye(world, 1), world.party.eye());
}

TEST_F(SceneTest, TheEyeIsAtOnceWhereThePartyWasPut) {
    step();
    arena.place(60, 60);
    EXPECT_EQ(scene.eye(world, 0), world.party.eye());
}

} // namespace
} // namespace blobber::render
