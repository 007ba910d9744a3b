// How a monster's mood, type and doings show in its figure.
#include "render/stage/figurine.h"
#include "render/staging.h"

namespace blobber::render {
namespace {

using testing::Each;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

struct FigureTest : Staging {
    Monster& put(const std::string& type) {
        return arena.monster(arena.spawn(type, ahead.x, ahead.z));
    }
    template <class Creature>
    [[nodiscard]] Figurine figurine(const Creature& creature) const {
        return {frame([](Stage& /*stage*/) {}), creature};
    }
    void step() {
        arena.events.clear();
        arena.run(1);
        scene.observe(world, arena.events);
        scene.advance(world, TICK_SECONDS);
    }
    void step_until(const std::function<bool()>& done) {
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND && !done(); ++tick) {
            step();
        }
        ASSERT_TRUE(done());
    }
};

TEST_F(FigureTest, AMonsterItsCorpseAndAServantAllWearTheirTypesTint) {
    const Monster& ghast = put("ghast");
    world.here().servants = {{ghast}};
    world.here().corpses = {{.type = ghast.type, .position = ahead, .facing = {0, 1}, .height = 2}};
    const Stage stage = frame(stage_monsters);
    EXPECT_EQ(stage.puppets.size(), 3);
    EXPECT_THAT(stage.puppets,
                Each(Field(&Puppet::tint, content.monsters.at(ghast.type).figure.tint)));
    EXPECT_THAT(stage.puppets, testing::Contains(Field(&Puppet::presence, 0.0F)));
}

TEST_F(FigureTest, AHiddenMonsterIsNotDrawnAndIsHintedAtOnlyCloseBy) {
    Monster& spider = put("cave-spider");
    spider.mood = Mood::Hidden;
    EXPECT_THAT(frame(stage_monsters).puppets, IsEmpty());
    EXPECT_THAT(frame(stage_monsters).sprites.vertices(), Not(IsEmpty()));
    spider.body.position.z -= 6;
    EXPECT_THAT(frame(stage_monsters).sprites.vertices(), IsEmpty());
}

TEST_F(FigureTest, ASleeperAndALurkerLieDownAndEachHasItsSign) {
    Monster& spider = put("cave-spider");
    for (const auto& [mood, sign] :
         {std::pair{Mood::Asleep, Figure::Line}, {Mood::Lurking, Figure::Shard}}) {
        spider.mood = mood;
        EXPECT_EQ(figurine(spider).acting.drowse, 1.0F);
        EXPECT_THAT(frame(stage_monsters).sprites.vertices(),
                    testing::Contains(testing::Truly([sign = sign](const SpriteVertex& vertex) {
                        return static_cast<Figure>(vertex.place.z) == sign;
                    })));
    }
}

TEST_F(FigureTest, ARushSwingsAsItEndsAndNotAsItStarts) {
    const Monster& boar = arena.monster(arena.spawn("boar", 40, 30));
    step_until([&] { return boar.rush && boar.rush->run > 3; });
    EXPECT_EQ(scene.reactions(boar.id), Reactions{});
    EXPECT_GT(figurine(boar).acting.haste, 0.9F);
    step_until([&] { return !boar.rush; });
    EXPECT_LT(scene.reactions(boar.id).attacked, 0.1F);
}

TEST_F(FigureTest, ALeapLeavesTheFloorAndComesBackToIt) {
    const Monster& ghast = put("ghast");
    step_until([&] { return ghast.rush.has_value(); });
    step_until([&] { return figurine(ghast).body.position.y > 1.0F; });
    step_until([&] { return !ghast.rush; });
    EXPECT_LT(figurine(ghast).body.position.y, 0.3F);
}

TEST_F(FigureTest, AFliersShadowIsOnTheFloorAndItsBodyFallsThere) {
    const Monster bat = put("cave-bat");
    world.here().monsters.front().body.position.y = 1.5F;
    EXPECT_LT(frame(stage_monsters).sprites.vertices().front().position.y, 0.1F);
    scene.observe(world, {});
    world.here().monsters.clear();
    world.here().corpses = {{.id = bat.id, .type = bat.type, .position = ahead, .height = 0.6F}};
    scene.observe(world, {{.kind = EventKind::Death, .actor = ActorId::of(bat.id)}});
    EXPECT_EQ(figurine(world.here().corpses.front()).body.position.y, 1.5F);
    scene.advance(world, 1.0F);
    EXPECT_EQ(figurine(world.here().corpses.front()).body.position.y, 0.0F);
}

TEST_F(FigureTest, TwoOfAKindAreOutOfStep) {
    const Acting one = figurine(put("ghoul")).acting;
    const Acting other = figurine(arena.monster(arena.spawn("ghoul", 42, 34))).acting;
    EXPECT_NE(one.walked, other.walked);
    EXPECT_NE(one.seconds, other.seconds);
}

TEST_F(FigureTest, OnlyMagicGathersALightInTheHand) {
    Monster& caster = put("zealot");
    caster.wind_up = WindUp{{"blind-charge"}, world.now, world.now + ONE_SECOND};
    EXPECT_THAT(frame(stage_monsters).lights, IsEmpty());
    caster.wind_up->spell = {"shadow-bolt"};
    EXPECT_THAT(frame(stage_monsters).lights, Not(IsEmpty()));
}

TEST_F(FigureTest, AModelWithoutTheClipsLungesRecoilsAndTopples) {
    const MonsterType type;
    const Costume bare{test::art().rock(), type};
    const auto crown = [&](const Acting& acting) { return carry(stand_in(bare, acting), UP); };
    EXPECT_EQ(crown({}), UP);
    EXPECT_GT(crown({.since = {.attacked = 0.2F}}).z, 0.3F);
    EXPECT_LT(crown({.since = {.hit = 0.06F}}).z, -0.2F);
    EXPECT_LT(crown({.dead = 1.0F}).y, 0.35F);
}

TEST_F(FigureTest, AModelOfAnySizeIsStoodOnTheFloorAndTurnedToFaceAhead) {
    MonsterType type;
    type.figure.turn = -90.0F;
    const Model long_in_x{.bounds = {{-100, -40, -10}, {100, 40, 10}}};
    const Costume worn{long_in_x, type};
    EXPECT_LT(glm::distance(carry(worn.fit(), {80, -40, 0}), Vec3{0, 0, 1}), 1e-4F);
    EXPECT_TRUE(worn.scurries());
}

} // namespace
} // namespace blobber::render
