// Faults that players of such games meet: stalled turns, the restless dead, and getting stuck.
#include "scenario.h"
#include "sim/actor/afflictions.h"
#include "sim/actor/order.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class Turns : public test::Scenario {};
INSTANTIATE_TEST_SUITE_P(Both, Turns, testing::Bool(), test::mode_name);

TEST_P(Turns, WithNobodyReadyTimeGoesOnWhateverStateAMonsterIsIn) {
    stage({"@.A.B.C#D"}, R"("monsters": {"held": {"type": "ghoul", "at": $A, "band": "all"},
        "dying": {"type": "boar", "at": $B, "yaw": 90, "band": "all"},
        "hidden": {"type": "ghast", "at": $C, "vigil": "hidden"},
        "walled": {"type": "zealot", "at": $D, "band": "all"}})");
    run_until_heard(EventKind::WindUp, "dying");
    arrange([&](World& world) {
        Actor& held = world.find(monster("held").id)->actor;
        held.afflictions = {{{"paralysed"}, world.now, {}}};
        update_speed(content(), held);
        for (Member& member : world.party.members) {
            member.actor.recovery.end_in(Ticks{200}, NORMAL_SPEED);
        }
    });
    set_health("dying", 0);
    const Ticks start = world().now;
    run_until([&] { return !ready_members(world()).empty(); });
    EXPECT_EQ(world().now - start, Ticks{200});
    EXPECT_EQ(monster("walled").mood, Mood::Covering);
}

TEST_P(Turns, ARevivedMemberJoinsTheOrderAtOnce) {
    stage({"@..A"}, R"("monsters": {"it": {"type": "ghoul", "at": $A, "yaw": 90}})");
    give(command::Hurt{0, 1000});
    give(command::Teach{3, {"revive"}});
    const auto in_order = [&] {
        return std::ranges::count(order(world(), content()), ActorId::of(0), &Turn::actor) == 1;
    };
    EXPECT_FALSE(in_order());
    give(command::Cast{3, {"revive"}, 0});
    EXPECT_TRUE(in_order());
    run(0.1);
    EXPECT_EQ(test::of_kind(heard(EventKind::Wait), EventKind::Wait, ActorId::of(0)).size(), 1);
}

TEST_P(Turns, DeathByATrapALiquidOrItsOwnHandIsFinalAndRewardedOnce) {
    stage({"@..T..A", "#######", "Z..~~.B", "...~~.."},
          R"("traps": {"spikes": {"type": "spikes", "at": $T}},
             "monsters": {"ghoul": {"type": "ghoul", "at": $A, "yaw": 90},
                          "slag": {"type": "slag", "at": $B, "yaw": 90}})");
    set_health("ghoul", 2);
    set_health("slag", 2);
    run_until([&] { return !alive("ghoul"); });
    teleport(mark('Z'));
    run_until([&] { return !alive("slag"); });
    give(command::Spawn{{"tick"}, flat(mark('B'))});
    run(10);
    EXPECT_THAT(world().here().monsters, IsEmpty());
    EXPECT_THAT(heard(EventKind::Death), SizeIs(3));
    EXPECT_THAT(heard(EventKind::Experience), SizeIs(3));
}

TEST_P(Turns, TheLastMemberFallingToAChargeIsAnOrdinaryDefeat) {
    stage({"@....A"}, R"("monsters": {"it": {"type": "boar", "at": $A, "yaw": 90}})");
    give(command::God{false});
    for (const Slot slot : {0, 1, 2}) {
        give(command::Hurt{slot, 1000});
    }
    give(command::Hurt{3, world().party.members[3].actor.health - 1});
    run_until([&] { return world().outcome == Outcome::Defeat; });
    EXPECT_THAT(heard(EventKind::Defeat), SizeIs(1));
    give(command::Wake{});
    EXPECT_FALSE(monster("it").committed() || monster("it").hunting());
}

TEST_P(Turns, AWindUpAndARushGoOnAfterAChangeOfLevel) {
    stage({"@......A"}, R"("monsters": {"it": {"type": "zealot", "at": $A, "yaw": 90}})");
    const auto leave_and_return = [&] {
        const Monster before = monster("it");
        give(command::GoTo{{"proving-ground"}});
        run(0.2);
        give(command::GoTo{{"stage"}});
        EXPECT_EQ(monster("it"), before);
    };
    run_until_heard(EventKind::WindUp, "it");
    leave_and_return();
    run_until([&] { return monster("it").rush.has_value(); }, 2);
    leave_and_return();
    run_until([&] { return wounds() == 1; }, 2);
}

TEST_P(Turns, EveryShotOfEveryShooterHitsOrExpires) {
    const std::string row(12, '.');
    stage({row, "@..#.......A", row}, R"("monsters": {})");
    for (const auto& [id, type] : content().monsters) {
        if (type.attack && type.attack->delivery == Delivery::Shot) {
            give(command::Spawn{id, flat(mark('A'))});
        }
    }
    std::map<int, int> steps_in_the_air;
    const Ticks end = Ticks::from_seconds(20);
    run_until([&] {
        steer(-90, {.right = world().now.count % 240 < 50   ? 100
                             : world().now.count % 120 < 50 ? -100
                                                            : 0});
        for (const Shot& shot : world().here().shots) {
            EXPECT_LT(++steps_in_the_air[shot.id], 150);
        }
        return world().now >= end;
    });
    EXPECT_GT(steps_in_the_air.size(), 15);
}

class Floors : public test::Scenario {};
INSTANTIATE_TEST_SUITE_P(Both, Floors, testing::Bool(), test::mode_name);

TEST_P(Floors, NobodyIsWedgedOverlappedOrOutsideInABrawlAmongStairsPitsAndLowRoofs) {
    stage({"..>>>^^..==.", "..>>>^^..==.", ".....vv....A", ".@...vv..#..", "~~.........."},
          R"("monsters": {})");
    for (const auto& [id, type] : content().monsters) {
        if (!type.family.empty() && !type.boss && type.height.y < 2) {
            give(command::Spawn{id, flat(mark('A'))});
        }
    }
    Dice dice{test::seed()};
    for (int turn = 0; turn < 120; ++turn) {
        const float yaw = dice.between(0, 360);
        steer(yaw, {.forward = 100, .run = true});
        if (dice.percent(30) && world().party.body.grounded && world().here().shots.empty()) {
            give(command::Jump{});
        }
        run(0.25);
        const Space space{world(), content()};
        ASSERT_TRUE(room_for(space, world().party.body).fits(world().party.body));
        ASSERT_NE(space.layout().span_at(party()), nullptr);
        const std::vector<Monster>& monsters = world().here().monsters;
        for (const Monster& one : monsters) {
            ASSERT_TRUE(room_for(space, one.body).fits(one.body)) << one.type.text;
            ASSERT_TRUE(one.body.position.y >= 0 || content().monsters.at(one.type).flies());
            const auto touches = [&](const Monster& other) {
                return overlap(one.body, other.body);
            };
            ASSERT_EQ(std::ranges::count_if(monsters, touches), 1) << one.type.text;
        }
    }
}

TEST_P(Floors, ThePartyCannotJumpOutOfALevelThatHasNoWalls) {
    stage({"...", ".@.", "..."}, R"("monsters": {})");
    for (int yaw = 0; yaw < 360; yaw += 45) {
        steer(static_cast<float>(yaw), {.forward = 100, .run = true});
        run(0.4);
        give(command::Jump{});
        run_until([&] { return world().party.body.grounded; }, 2);
        EXPECT_EQ(party(), glm::clamp(party(), Vec3{0.39F, 0, 0.39F}, Vec3{4.11F, 0, 4.11F}));
    }
}

TEST_P(Floors, WhatRisesWhereAnotherHasJustDiedStandsOnFreeFloor) {
    stage({"@.A.."}, R"("monsters": {"it": {"type": "sump-ooze", "at": $A}})");
    set_health("it", 0);
    run_until([&] { return !alive("it"); });
    const std::vector<Monster>& risen = world().here().monsters;
    ASSERT_THAT(risen, SizeIs(3));
    EXPECT_EQ(risen[0].body.position, mark('A'));
    for (const Monster& each : risen) {
        EXPECT_EQ(each.body.position.y, 0);
        EXPECT_FALSE(each.id != risen[0].id && overlap(each.body, risen[0].body));
    }
}

} // namespace
} // namespace blobber
