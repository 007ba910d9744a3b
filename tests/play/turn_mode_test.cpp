// Holding and stepping the one clock.
#include "play/holds.h"
#include "sim/actor/order.h"
#include "support/table.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace blobber {
namespace {

using test::Table;
using testing::IsEmpty;
using testing::SizeIs;

constexpr bool TURNS = true;

/// A turn-based game in which the members are ready after so many ticks.
Table recovering(std::array<int, PARTY_SIZE> ticks) {
    Game game = Table{TURNS}.game();
    for (std::size_t slot = 0; slot < PARTY_SIZE; ++slot) {
        game.world.party.members[slot].actor.recovery.charge({ticks.at(slot)});
    }
    return Table{game};
}

TEST(TurnMode, OnceShotsHaveLandedAHeldClockChangesNothing) {
    Table table{TURNS};
    table.spawn("ghoul", 40, 30);
    table.tap(Press::Cast);
    table.step_until_held();
    const World before = table.world();
    for (int frame = 0; frame < 10'000; ++frame) {
        table.steer({static_cast<float>(frame)}, {});
        table.step();
    }
    EXPECT_TRUE(table.world() == before);
    EXPECT_THAT(table.heard(EventKind::Hit), SizeIs(1));
}

TEST(TurnMode, PlaybackStopsOnExactlyTheTickAMemberIsReady) {
    for (const double rate : {0.5, 1.0, 2.7, 3.0, 10.0}) {
        Table table = recovering({200, 97, 131, 300});
        table.set_playback_rate(Rate::of(rate));
        table.steps(1000);
        EXPECT_EQ(table.now(), 97) << rate;
        EXPECT_EQ(table.game().acting(), 1) << rate;
    }
}

TEST(TurnMode, FourSecondsPassInEightyStepsAtThreeTimes) {
    Table table = recovering({240, 240, 240, 240});
    EXPECT_EQ(table.step_until([&] { return table.game().acting().has_value(); }), 80);
    EXPECT_EQ(table.now(), 240);
}

TEST(TurnMode, PlaybackEasesToRealTimeDuringATellAndChangesNothingElse) {
    std::vector<World> worlds;
    for (const bool eases : {true, false}) {
        Table table{true};
        table.set_assists({.ease_tells = eases});
        const MonsterId boss = table.spawn("sexton", 40, 37);
        table.press(Press::Attack);
        table.step_until([&] { return table.world().find(boss)->wind_up.has_value(); });
        const WindUp toll = *table.world().find(boss)->wind_up;
        const int steps = table.step_until([&] { return table.now() >= toll.until.count; });
        EXPECT_NEAR(steps, static_cast<double>((toll.until - toll.since).count) / (eases ? 1 : 3),
                    4);
        table.step_until_tick(400);
        worlds.push_back(table.world());
    }
    EXPECT_TRUE(worlds[0] == worlds[1]);
}

TEST(TurnMode, MovingOrJumpingRunsTheClockAtOne) {
    Table table{TURNS};
    table.steer({}, {.forward = 100});
    table.steps(30);
    table.steer({}, {});
    table.steps(30);
    EXPECT_EQ(table.now(), 30);
    table.tap(Press::Jump);
    const int airborne = table.step_until_held();
    EXPECT_GT(airborne, 30);
    EXPECT_EQ(table.now(), 31 + airborne);
}

TEST(TurnMode, ATapOfMovementBetweenStepsStillCounts) {
    Table table{TURNS};
    table.steer({}, {.forward = 100});
    table.steer({}, {});
    table.steps(10);
    EXPECT_EQ(table.now(), 1);
}

TEST(TurnMode, ATapActsForOneMemberAndHoldingForAll) {
    Table table{TURNS};
    table.press(Press::Attack);
    table.steps(Repeat::TAP_STEPS - 1);
    EXPECT_EQ(table.game().acting(), 1);
    table.step_until_tick(1);
    EXPECT_THAT(table.heard(EventKind::Attack), SizeIs(4));
    EXPECT_EQ(table.heard(EventKind::Attack).back().tick, Ticks{});
}

TEST(TurnMode, PickingAMemberWithSpellsAlsoPicksTheCaster) {
    Game game = Table{TURNS}.game();
    game.world.party.members[0].readied.clear();
    game.world.party.members[2].readied = game.world.party.members[3].readied;
    Table table{game};
    table.tap(Press::Member4);
    EXPECT_EQ(table.game().caster(), 3);
    table.tap(Press::Member3);
    EXPECT_EQ(table.game().caster(), 2);
    table.tap(Press::Member1);
    EXPECT_EQ(table.game().caster(), 2);
}

TEST(TurnMode, ThePlayerCanPickWhoActs) {
    Table table = recovering({0, 50, 0, 0});
    table.tap(Press::Member2);
    EXPECT_EQ(table.heard(EventKind::Refused).at(0).text, "Dorran is not ready.");
    table.tap(Press::Member4);
    table.tap(Press::Attack);
    EXPECT_EQ(table.heard(EventKind::Attack).at(0).actor, ActorId::of(3));
    EXPECT_EQ(table.game().acting(), 0);
}

TEST(TurnMode, NobodyReadyIsToldSo) {
    Table table = recovering({50, 50, 50, 50});
    table.tap(Press::Attack);
    EXPECT_EQ(table.heard(EventKind::Refused).at(0).text, "Nobody is ready.");
}

TEST(Everybody, AttacksOnceWithEachAsTheyRecoverAndSkipsTheFallen) {
    Table table = recovering({0, 30, 40, 50});
    table.tap(Press::Everybody);
    table.cheat(command::Hurt{2, 999});
    table.steps(500);
    const Events attacks = table.heard(EventKind::Attack, ActorId::of(3));
    ASSERT_THAT(attacks, SizeIs(1));
    EXPECT_EQ(attacks[0].tick, Ticks{50});
    EXPECT_THAT(table.heard(EventKind::Attack, ActorId::of(2)), IsEmpty());
    EXPECT_EQ(table.game().acting(), 0);
    EXPECT_THAT(table.game().choices.everybody, IsEmpty());
}

TEST(Everybody, OneWhoIsReadyAgainHoldsTheClock) {
    Table table = recovering({0, 0, 0, 1000});
    table.tap(Press::Everybody);
    table.steps(1000);
    EXPECT_LT(table.now(), 200);
    EXPECT_THAT(table.game().choices.everybody, testing::ElementsAre(3));
}

TEST(Ability, ForOneFoeIsRefusedForFreeOutOfReachButAnAttackStillSwings) {
    Table table{TURNS};
    table.spawn("straw-dummy", 40, 30);
    const Party before = table.world().party;
    table.tap(Press::Ability1);
    EXPECT_THAT(table.heard(EventKind::Refused), SizeIs(1));
    EXPECT_TRUE(table.world().party.members == before.members);
    table.tap(Press::Attack);
    EXPECT_FALSE(table.world().party.members[0].actor.ready());

    Table near{TURNS};
    near.spawn("straw-dummy", 40, 38.5F);
    near.tap(Press::Ability1);
    EXPECT_THAT(near.world().party.members[0].cooldowns, SizeIs(1));
}

TEST(Wait, HeldItRepeatsUntilSomethingHappens) {
    for (const char* type : {"ghoul", "cultist"}) {
        Table table{TURNS};
        table.spawn(type, 40, 15);
        table.press(Press::Wait);
        table.steps(2000);
        EXPECT_TRUE(table.game().held()) << type;
        EXPECT_GT(table.now(), 120) << type;
        EXPECT_THAT(table.heard(EventKind::Attack), SizeIs(testing::Le(1))) << type;
    }
}

TEST(Flush, ShotsLandWithoutATickAndWhatWaitedIsNotLost) {
    Table table{TURNS};
    table.spawn("straw-dummy", 40, 20);
    table.tap(Press::Cast);
    table.press(Press::ToggleTurns);
    table.press(Press::Jump);
    table.steer({}, {.forward = 100});
    table.step_until([&] { return table.world().here().shots.empty(); });
    EXPECT_EQ(table.now(), 0);
    EXPECT_TRUE(table.game().turn_based());
    EXPECT_THAT(table.heard(EventKind::Hit), SizeIs(1));
    table.step();
    EXPECT_FALSE(table.game().turn_based());
    EXPECT_GT(table.world().party.body.position.y, 0);
    EXPECT_LT(table.world().party.body.position.z, 40);
}

TEST(Flush, ItHurriesAfterHalfASecond) {
    Table table{TURNS};
    table.set_playback_rate(Rate::of(0.5));
    table.tap(Press::Cast);
    const std::int64_t flight = table.world().here().shots.at(0).life.count;
    EXPECT_NEAR(table.step_until_held(), 30 + static_cast<double>(flight - 15) / 2, 1);
}

TEST(Flush, ItBeginsOnTheTickThatHoldsTheClockSoThatNobodyCanDodgeAfterwards) {
    Table table = recovering({10, 100, 100, 100});
    table.spawn("bone-archer", 40, 28);
    table.step_until([&] { return table.game().acting().has_value(); });
    ASSERT_THAT(table.world().here().shots, SizeIs(1));
    table.steer({}, {.right = 100});
    table.step_until([&] { return table.world().here().shots.empty(); });
    EXPECT_EQ(table.now(), 10);
}

TEST(Flush, MovingWhileATapIsWaitedOutDoesNotGetAheadOfIt) {
    Table table{TURNS};
    table.tap(Press::Member3);
    table.press(Press::Attack);
    table.steps(3);
    table.steer({}, {.right = 100});
    table.step_until([&] { return table.world().here().shots.empty(); });
    EXPECT_EQ(table.now(), 0);
}

TEST(Repeat, ATapOfWaitDoesNotEndAHeldAttack) {
    Table table{!TURNS};
    table.press(Press::Attack);
    table.steps(10);
    table.tap(Press::Wait);
    table.steps(300);
    EXPECT_THAT(table.heard(EventKind::Attack, ActorId::of(0)), SizeIs(3));
}

TEST(Assists, AutoTurnsFollowAFightAndLeaveThePlayersOwnChoiceAlone) {
    Table table{!TURNS};
    table.set_assists({.auto_turns = true});
    table.spawn("crypt-rat", 40, 38);
    table.step();
    EXPECT_TRUE(table.game().turn_based());
    table.press(Press::Attack);
    table.step_until([&] { return !table.game().turn_based(); });
    EXPECT_THAT(table.world().here().monsters, IsEmpty());
    table.tap(Press::ToggleTurns);
    table.steps(10);
    EXPECT_TRUE(table.game().turn_based());
}

TEST(Assists, TheTurnTimerMakesAnIdleMemberWaitOnlyInAFight) {
    Table table{TURNS};
    table.set_assists({.turn_timer_seconds = 2});
    table.steps(500);
    table.spawn("ghoul", 40, 20);
    table.steps(119);
    EXPECT_THAT(table.heard(EventKind::Wait), IsEmpty());
    table.step();
    EXPECT_THAT(table.heard(EventKind::Wait), SizeIs(1));
}

TEST(Orders, NextTargetTurnsToEachMonsterInSight) {
    Table table{TURNS};
    table.spawn("ghoul", 30, 40);
    table.spawn("ghoul", 50, 40);
    for (const float yaw : {90.0F, -90.0F, 90.0F}) {
        table.tap(Press::NextTarget);
        EXPECT_NEAR(table.aim().yaw, yaw, 0.01);
    }
}

RC_GTEST_PROP(TurnMode, OnceHeldNothingChangesWithoutInput, (std::uint64_t roll)) {
    Dice dice = Dice::seeded(roll, "play");
    Table table{TURNS};
    table.spawn("cultist", 40, 30);
    table.spawn("bone-archer", 44, 30);
    for (int step = 0; step < 600; ++step) {
        test::play_at_random(table, dice);
        table.step();
        if (table.held()) {
            Table idle{table.game()};
            idle.steps(3);
            RC_ASSERT(idle.world() == table.world());
        }
    }
}

TEST(Traps, TheyNeverSenseOnAHeldClock) {
    Table table{TURNS, "undercroft"};
    const Vec3 spikes = table.content().levels.at({"undercroft"}).traps.at("walk-spikes-1").at;
    table.cheat(command::Place{flat(spikes), 0, spikes.y});
    table.steps(300);
    EXPECT_THAT(table.heard(EventKind::TrapWarning), IsEmpty());
    table.tap(Press::ToggleTurns);
    EXPECT_THAT(table.heard(EventKind::TrapWarning), SizeIs(1));
}

TEST(Orders, ASpellOrPotionAskedForTooSoonComesBeforeAHeldAttack) {
    Table table{!TURNS};
    table.cheat(command::Hurt{0, 10});
    table.cheat(command::Hurt{1, 30});
    table.press(Press::Attack);
    table.step();
    for (const Press press : {Press::NextPatient, Press::Cast, Press::DrinkHealing}) {
        table.tap(press);
    }
    EXPECT_EQ(table.game().patient(table.content()), 0);
    table.steps(130);
    EXPECT_EQ(table.heard(EventKind::Attack, ActorId::of(3)).at(1).id, "fire-bolt");
    EXPECT_EQ(table.heard(EventKind::Drink).at(0).target, ActorId::of(0));
    EXPECT_EQ(table.game().patient(table.content()), 1);
}

TEST(Holds, TheFirstOwnerToFinishDoesNotFreeTheGame) {
    const Holds holds;
    Hold menu = holds.acquire();
    Hold focus = holds.acquire();
    menu.reset();
    EXPECT_TRUE(holds.any());
    focus.reset();
    EXPECT_FALSE(holds.any());
}

RC_GTEST_PROP(TurnMode, RandomPlayNeverLeavesTimeStuck, (std::uint64_t roll)) {
    Dice dice = Dice::seeded(roll, "play");
    Table table{TURNS};
    table.set_playback_rate(Rate::of(dice.between(0.5F, 10)));
    for (const char* type : {"ghoul", "cultist", "bone-archer", "sexton", "straw-dummy"}) {
        table.spawn(type, dice.between(30, 50), 30);
    }
    int idle = 0;
    for (int step = 0; step < 1500 && table.world().outcome == Outcome::Playing; ++step) {
        const std::int64_t before = table.now();
        test::play_at_random(table, dice);
        table.step();
        // Only a ready member may hold the clock for longer than a flush takes.
        const bool awaited = table.game().held() && table.game().acting();
        idle = table.now() > before || awaited ? 0 : idle + 1;
        RC_ASSERT(idle < 400);
    }
}

} // namespace
} // namespace blobber
