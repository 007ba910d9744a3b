// How monsters notice, hunt, crowd and cast.
#include "sim/actor/afflictions.h"
#include "sim/space/movement.h"
#include "support/arena.h"

#include <gmock/gmock.h>

#include <set>

namespace blobber {
namespace {

using test::Arena;
using testing::IsEmpty;
using testing::SizeIs;

/// Standing at its post, looking along a heading.
MonsterId idle_archer(Arena& arena, float x, float z, float yaw) {
    Monster& monster = arena.monster(arena.spawn("bone-archer", x, z));
    monster.mood = Mood::Idle;
    monster.relentless = false;
    monster.facing = heading(yaw);
    return monster.id;
}

TEST(Monsters, HeightsAreRolledInRangeAndTheHitVolumeMatches) {
    Arena arena;
    const MonsterType& type = arena.content.monsters.at({"ghoul"});
    std::set<float> heights;
    for (int count = 0; count < 20; ++count) {
        const Body& body = arena.monster(arena.spawn("ghoul", 80, 80)).body;
        EXPECT_THAT(body.height,
                    testing::AllOf(testing::Ge(type.height.x), testing::Le(type.height.y)));
        EXPECT_FLOAT_EQ(body.radius, body.height * type.girth);
        heights.insert(body.height);
    }
    EXPECT_THAT(heights, SizeIs(20));
}

TEST(Monsters, TheyNoticeBySightOnlyWhatIsBeforeThem) {
    Arena arena;
    const MonsterId facing = idle_archer(arena, 40, 30, 180);
    const MonsterId turned = idle_archer(arena, 40, 50, 180);
    arena.run(8);
    EXPECT_TRUE(arena.monster(facing).hunting());
    EXPECT_FALSE(arena.monster(turned).hunting());
}

TEST(Monsters, TheyHearAFightButNotThroughAShutDoor) {
    Arena open;
    const MonsterId listener = idle_archer(open, 40, 46, 180);
    open.must(command::Attack{0});
    open.run(10);
    EXPECT_TRUE(open.monster(listener).hunting());

    Arena cell{"undercroft"};
    cell.keep_only();
    cell.place(15.75F, 97);
    const MonsterId outside = idle_archer(cell, 17.5F, 93, 90);
    cell.must(command::Attack{0});
    cell.run(10);
    EXPECT_FALSE(cell.monster(outside).hunting());
}

TEST(Monsters, IdleOnesWanderNearTheirPosts) {
    Arena arena;
    Monster& ghoul = arena.monster(arena.spawn("ghoul", 40, 15));
    ghoul.mood = Mood::Idle;
    ghoul.relentless = false;
    float furthest = 0;
    for (int second = 0; second < 120; ++second) {
        arena.run(60);
        furthest = std::max(furthest, glm::distance(ghoul.body.position, ghoul.post));
    }
    EXPECT_GT(furthest, 0.5);
    EXPECT_LE(furthest, arena.content.monsters.at({"ghoul"}).wander);
}

TEST(Monsters, TheyHuntRoundCornersAndUpStairs) {
    Arena arena{"hillside"};
    arena.place(15, 43, 0, 0);
    const MonsterId ghoul = arena.spawn("ghoul", 15, 40);
    arena.place(15, 36, 0, 3.5F);
    arena.run_until([&] { return !arena.heard(EventKind::Attack).empty(); }, 40);
    EXPECT_EQ(arena.monster(ghoul).body.position.y, 3.5F);
}

TEST(Monsters, AShutDoorHoldsThemUntilItOpens) {
    Arena arena{"undercroft"};
    arena.keep_only();
    arena.spawn("ghoul", 30, 93);
    arena.place(15.75F, 97);
    arena.run(900);
    EXPECT_THAT(arena.heard(EventKind::Attack), IsEmpty());
    arena.must(command::Use{{"cell-door"}});
    arena.run(900);
    EXPECT_THAT(arena.heard(EventKind::Attack), Not(IsEmpty()));
}

TEST(Monsters, TheyGiveUpOnAPartyLongLost) {
    Arena arena;
    const MonsterId archer = idle_archer(arena, 40, 30, 180);
    arena.run(8);
    arena.place(150, 150);
    const int ticks = arena.run_until([&] { return !arena.monster(archer).hunting(); }, 60);
    EXPECT_NEAR(ticks, static_cast<double>(arena.content.rules.monster_patience.count), 16);
}

TEST(Monsters, ACrowdNeverOverlapsOrEntersAWall) {
    Arena arena{"undercroft"};
    arena.keep_only();
    arena.must(command::God{true});
    arena.place(40.5F, 69);
    for (int count = 0; count < 45; ++count) {
        arena.spawn(count % 3 == 0 ? "crypt-rat" : "ghoul", 37.5F, 63);
    }
    for (int tick = 0; tick < 600; ++tick) {
        arena.must(command::Steer::of({static_cast<float>(tick)}, {.forward = 100}));
        arena.run(1);
        const std::vector<Monster>& monsters = arena.world.here().monsters;
        for (const Monster& one : monsters) {
            ASSERT_LE(room_for(Space{arena.world, arena.content}, one.body).depth, 0);
            ASSERT_FALSE(overlap(one.body, arena.world.party.body)) << tick;
            ASSERT_EQ(
                std::ranges::count_if(
                    monsters, [&](const Monster& other) { return overlap(one.body, other.body); }),
                1);
        }
    }
    EXPECT_THAT(arena.heard(EventKind::Attack), Not(IsEmpty()));
}

TEST(Monsters, TheDeadDoNotBlockASpawn) {
    Arena arena;
    arena.monster(arena.spawn("ghoul", 40, 30)).actor.health = 0;
    arena.run(1);
    EXPECT_EQ(arena.monster(arena.spawn("ghoul", 40, 30)).body.position, Vec3(40, 0, 30));
}

TEST(Monsters, AGhoulStrikesEveryFourSeconds) {
    Arena arena;
    arena.must(command::God{true});
    arena.spawn("ghoul", 40, 36);
    arena.run(900);
    const Events attacks = arena.heard(EventKind::Attack);
    ASSERT_THAT(attacks, SizeIs(4));
    EXPECT_EQ(attacks[3].tick - attacks[0].tick, Ticks{720});
}

TEST(Monsters, ASpellComesOnlyAfterItsWindUpAndAStunBreaksIt) {
    Arena arena;
    const MonsterId cultist = arena.spawn("cultist", 40, 31);
    arena.run_until([&] { return !arena.heard(EventKind::WindUp).empty(); });
    Arena stunned = arena;
    const Ticks wind_up = arena.content.spells.at({"shadow-bolt"}).wind_up;
    EXPECT_EQ(arena.run_until([&] { return !arena.world.here().shots.empty(); }), wind_up.count);
    stunned.monster(cultist).actor.afflictions = {{{"stunned"}, {}, stunned.world.now + wind_up}};
    update_speed(stunned.content, stunned.monster(cultist).actor);
    stunned.run(static_cast<int>(wind_up.count) + 10);
    EXPECT_THAT(stunned.heard(EventKind::Attack), IsEmpty());
}

TEST(Monsters, ACasterPassesOverASpellThatWouldNotReach) {
    Arena arena;
    arena.spawn("sexton", 40, 20);
    arena.run(10);
    EXPECT_EQ(arena.heard(EventKind::WindUp).at(0).id, "molten-bronze");
}

TEST(Monsters, TheSextonsTollCanBeSteppedOutOfAndHeRaisesHelp) {
    Arena near;
    near.must(command::God{true});
    near.spawn("sexton", 40, 37.5F);
    near.run_until([&] { return !near.heard(EventKind::WindUp).empty(); });
    Arena away = near;
    away.walk(180, 60);
    for (Arena* arena : {&near, &away}) {
        arena->run_until([&] { return !arena->heard(EventKind::Burst).empty(); });
        EXPECT_THAT(arena->heard(EventKind::Hit), SizeIs(arena == &near ? 4 : 0));
    }
    near.run_until([&] { return near.world.here().monsters.size() == 2; });
    EXPECT_TRUE(near.world.here().monsters.back().hunting());
}

} // namespace
} // namespace blobber
