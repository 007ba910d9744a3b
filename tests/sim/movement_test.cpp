// Walking, jumping and falling, mostly on the hillside: terraces 3.5 m high at x 4.5-10.5 and
// 19.5-25.5, z 33-39, with a bridge between them, stairs, a ramp and a lift; a house on the hill.
#include "sim/space/movement.h"
#include "support/arena.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace blobber {
namespace {

using test::Arena;

constexpr float NORTH = 0;
constexpr float WEST = 90;
constexpr float SOUTH = 180;
constexpr float EAST = -90;
constexpr float TERRACE = 3.5F;

TEST(Walking, SpeedIsTheSameStraightAndDiagonally) {
    Arena arena;
    arena.walk(NORTH, 60);
    EXPECT_NEAR(arena.position().z, 40 - arena.content.rules.walk_speed, 0.01);
    const Vec3 start = arena.position();
    arena.must(command::Steer::of({}, {100, 100, true}));
    arena.run(60);
    EXPECT_NEAR(glm::distance(arena.position(), start), arena.content.rules.run_speed, 0.01);
    EXPECT_GT(arena.position().x, start.x);
}

TEST(Walking, ThePartySlidesAlongAWall) {
    Arena arena;
    arena.place(40, 2.5F);
    arena.walk(45, 120);
    EXPECT_NEAR(arena.position().z, 2 + PARTY_RADIUS, 0.01);
    EXPECT_NEAR(arena.position().x, 40 - 2 * arena.content.rules.walk_speed * 0.707, 0.05);
}

TEST(Walking, StairsClimbAtEveryAngleAndGoDownWithoutFalling) {
    for (const float slant : {-10.0F, -4.0F, 0.0F, 4.0F, 10.0F}) {
        Arena arena{"hillside"};
        arena.place(7.5F + slant / 10, 24.5F);
        arena.walk(SOUTH - slant, 180);
        EXPECT_EQ(arena.position().y, TERRACE) << slant;
        arena.walk(NORTH - slant, 110, true);
        EXPECT_EQ(arena.position().y, 0) << slant;
        EXPECT_THAT(arena.heard(EventKind::Land), testing::IsEmpty()) << slant;
    }
}

TEST(Walking, ABridgeIsWalkedOverAndUnder) {
    Arena arena{"hillside"};
    arena.place(15, 42);
    arena.walk(NORTH, 200);
    EXPECT_LT(arena.position().z, 32);
    EXPECT_NEAR(arena.position().y, 0, 0.01);
    arena.place(22.5F, 48.5F);
    arena.walk(NORTH, 220);
    arena.walk(WEST, 260);
    EXPECT_LT(arena.position().x, 9);
    EXPECT_EQ(arena.position().y, TERRACE);
}

TEST(Walking, AGapTooLowBlocksLikeAWall) {
    Arena arena{"hillside"};
    arena.place(8, 19);
    arena.walk(NORTH, 120);
    EXPECT_NEAR(arena.position().z, 16.5F + PARTY_RADIUS, 0.01);
    arena.walk(SOUTH, 30);
    EXPECT_GT(arena.position().z, 18);
}

TEST(Walking, TheHouseOnTheHillIsEnteredByItsDoorAndItsRoofCarries) {
    Arena arena{"hillside"};
    arena.place(32.25F, 33);
    arena.walk(NORTH, 300);
    EXPECT_GT(arena.position().z, 19);
    EXPECT_NEAR(arena.position().y, 3, 0.05);
    arena.must(command::Use{{"house-door"}});
    arena.walk(NORTH, 100);
    EXPECT_LT(arena.position().z, 17);
    arena.place(31, 15, NORTH, 7.5F);
    arena.run(30);
    EXPECT_GT(arena.position().y, 6.2);
}

TEST(Jumping, ItPeaksAtItsHeightAndClimbsTheSlab) {
    Arena arena;
    arena.must(command::Jump{});
    EXPECT_TRUE(check(arena.world, arena.content, command::Jump{}));
    float peak = 0;
    arena.run_until([&] {
        peak = std::max(peak, arena.position().y);
        return arena.world.party.body.grounded;
    });
    EXPECT_NEAR(peak, arena.content.rules.jump_height, 0.01);

    Arena cell{"undercroft"};
    EXPECT_FLOAT_EQ(cell.position().y, 0.8F);
    cell.walk(NORTH, 60);
    cell.walk(SOUTH, 60);
    EXPECT_EQ(cell.position().y, 0);
    cell.must(command::Jump{});
    cell.walk(SOUTH, 45);
    EXPECT_FLOAT_EQ(cell.position().y, 0.8F);
}

TEST(Falling, OnlyALongFallHurtsAndTravelEndsIt) {
    Arena arena{"hillside"};
    const int whole = arena.party_health();
    arena.must(command::Jump{});
    arena.run(60);
    EXPECT_EQ(arena.party_health(), whole);
    arena.place(15, 36, SOUTH, TERRACE);
    arena.walk(SOUTH, 65);
    ASSERT_FALSE(arena.world.party.body.grounded);
    Arena traveller = arena;
    traveller.must(command::GoTo{{"proving-ground"}});
    traveller.run(60);
    EXPECT_EQ(traveller.party_health(), whole);
    arena.run(60);
    EXPECT_EQ(arena.heard(EventKind::Hit).size(), PARTY_SIZE);
    EXPECT_LT(arena.party_health(), whole);
}

TEST(Falling, WaterBreaksAFall) {
    Arena arena{"undercroft"};
    arena.keep_only();
    arena.place(13.5F, 48.75F, WEST, -3);
    arena.walk(WEST, 90);
    EXPECT_GT(arena.heard(EventKind::Land).at(0).amount, arena.content.rules.safe_fall * 100);
    EXPECT_THAT(arena.heard(EventKind::Hit), testing::IsEmpty());
}

TEST(Lift, ItCarriesThePartyUpAndDown) {
    Arena arena{"hillside"};
    arena.place(27, 36);
    for (const float end : {TERRACE, 0.1F}) {
        arena.must(command::Use{{"lift"}});
        for (int tick = 0; tick < 150; ++tick) {
            arena.run(1);
            ASSERT_TRUE(arena.world.party.body.grounded);
        }
        EXPECT_NEAR(arena.position().y, end, 0.001);
    }
}

TEST(Lift, ItWaitsRatherThanCrush) {
    Arena arena{"hillside"};
    arena.place(26.2F, 38.2F);
    arena.must(command::Use{{"lift-call"}});
    arena.run(150);
    arena.walk(NORTH, 20);
    arena.must(command::Use{{"lift-call"}});
    arena.run(300);
    EXPECT_EQ(arena.position().y, 0);
    EXPECT_GT(arena.world.here().fixtures.at("lift").progress, Ticks{});
    arena.walk(SOUTH, 200);
    EXPECT_EQ(arena.world.here().fixtures.at("lift").progress, Ticks{});
}

RC_GTEST_PROP(Walking, RandomMovesNeverEndInAWallOrOutsideTheLevel, (std::uint64_t roll)) {
    Dice dice = Dice::seeded(roll, "walk");
    Arena arena{dice.percent(50) ? "hillside" : "undercroft"};
    const Layout& layout = arena.content.levels.at(arena.world.level).layout;
    arena.must(command::God{true});
    for (auto& [name, fired] : arena.world.here().triggers) {
        fired = true;
    }
    const Vec3 start =
        layout.middle(layout.spans[dice.below(static_cast<int>(layout.spans.size()))]);
    arena.place(start.x, start.z, 0, start.y);
    for (int tick = 0; tick < 900; ++tick) {
        if (dice.percent(4)) {
            const float yaw = dice.between(-180, 180);
            arena.must(command::Steer::of({yaw}, {100, dice.below(3) * 100 - 100, true}));
        }
        if (dice.percent(5) && arena.world.party.body.grounded) {
            arena.must(command::Jump{});
        }
        for (const auto& [name, state] : arena.world.here().fixtures) {
            if (tick % 50 == 0) {
                execute(arena.world, arena.content, command::Use{{name}}, arena.events);
            }
        }
        arena.run(1);
        const Body& body = arena.world.party.body;
        const Room room = room_for(Space{arena.world, arena.content}, body);
        RC_ASSERT(layout.span_at(body.middle()) != nullptr);
        RC_ASSERT(room.depth <= 0.0F);
        RC_ASSERT(body.position.y >= room.floor - 0.001F);
        RC_ASSERT(body.position.y + body.height <= room.ceiling + 0.002F);
    }
}

} // namespace
} // namespace blobber
