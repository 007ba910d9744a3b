// Monsters patrol, sleep, search, go home, flee, take cover and lie in ambush.
#include "scenario.h"
#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/party/targeting.h"

namespace blobber {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Moods : public test::Scenario {};
INSTANTIATE_TEST_SUITE_P(Both, Moods, testing::Bool(), test::mode_name);

TEST_P(Moods, APatrolWalksItsRoundsPastCorners) {
    stage(
        {"A.....B#@", ".#####.##", "D.....C##"},
        R"("monsters": {"guard": {"type": "barrow-knight", "at": $A, "patrol": [$B, $C, $D, $A]}})");
    for (const char corner : std::string{"BCDAB"}) {
        run_until([&] { return glm::distance(place_of("guard"), mark(corner)) < 0.5F; }, 20);
        EXPECT_EQ(monster("guard").mood, Mood::Idle);
    }
}

TEST_P(Moods, AWandererStaysNearItsPost) {
    stage({".......#@", "...A...##", ".......##"},
          R"("monsters": {"it": {"type": "ghoul", "at": $A}})");
    float furthest = 0;
    for (int second = 0; second < 60; ++second) {
        run(1);
        furthest = std::max(furthest, glm::distance(place_of("it"), mark('A')));
    }
    EXPECT_GT(furthest, 0.5F);
    EXPECT_LE(furthest, content().monsters.at({"ghoul"}).wander);
}

TEST_P(Moods, ASleeperLetsThePartyWalkPastButWakesToRunning) {
    stage({".....A......", "............", "@..........."},
          R"("monsters": {"it": {"type": "zealot", "at": $A, "yaw": 180, "vigil": "asleep"}})");
    steer(-90, {.forward = 100});
    run(4);
    EXPECT_GT(party().x, mark('A').x + 3);
    EXPECT_EQ(monster("it").mood, Mood::Asleep);
    steer(90, {.forward = 100, .run = true});
    run(2.5);
    EXPECT_TRUE(monster("it").hunting());
}

TEST_P(Moods, OneThatLosesThePartySearchesWhereItWasAndThenGoesHomeAndMends) {
    stage({"A......@.....#Z"}, R"("monsters": {"it": {"type": "ghoul", "at": $A, "yaw": -90}})");
    run_until_heard(EventKind::Notice, "it");
    set_health("it", 40);
    arrange([](World& world) { world.here().monsters[0].last_contact = Ticks{-200}; });
    teleport(mark('Z'));
    arrange([&](World& world) { world.here().monsters[0].last_seen = mark('@'); });
    run_until([&] { return monster("it").mood == Mood::Searching; }, 1);
    run_until([&] { return glm::distance(place_of("it"), mark('@')) < 0.5F; }, 8);
    run_until([&] { return monster("it").mood == Mood::Returning; });
    run_until([&] { return monster("it").mood == Mood::Idle; });
    EXPECT_LT(glm::distance(place_of("it"), mark('A')), 2);
    EXPECT_GT(monster("it").actor.health, monster("it").actor.max_health / 2);
}

TEST_P(Moods, ASearcherGoesToWhereThePartyWasAndNotToWhereItIs) {
    stage({"A..@......B.........", "###################.", "###################.",
           "Z..................."},
          R"("monsters": {"it": {"type": "drowned", "at": $A, "yaw": -90}})");
    run_until_heard(EventKind::Notice, "it");
    teleport(mark('Z') + Vec3{15, 0, 0});
    run_until([&] { return monster("it").mood == Mood::Searching; }, 5);
    const Vec3 known = party();
    teleport(mark('Z'));
    run(1);
    EXPECT_EQ(monster("it").last_seen, known);
    EXPECT_EQ(monster("it").route.front(), flat(known));
}

TEST_P(Moods, AHurtCowardFetchesHelpThatComesToWhereItSawTheParty) {
    stage({"@....A......", "###########.", "###########.", "......B.C..."},
          R"("monsters": {"coward": {"type": "grave-robber", "at": $A, "yaw": 90},
              "far": {"type": "zealot", "at": $B, "vigil": "asleep"},
              "near": {"type": "barrow-knight", "at": $C, "vigil": "asleep"}})");
    run(3);
    EXPECT_THAT(heard(EventKind::Fled), IsEmpty());
    set_health("coward", 50);
    run_until_heard(EventKind::Alarm, "coward");
    EXPECT_EQ(heard(EventKind::Alarm)[0].amount, 2);
    EXPECT_EQ(monster("far").mood, Mood::Searching);
    run_until_heard(EventKind::Attack, "near");
    EXPECT_THAT(heard(EventKind::Fled), SizeIs(1));
}

TEST_P(Moods, OneThatCannotReachThePartyTakesCoverMendsAndComesBackWhenItCan) {
    stage({"@.vv........", "..vv..A.#...", "..vv....#..B"},
          R"("monsters": {"it": {"type": "ghoul", "at": $A, "yaw": 90}})");
    set_health("it", 30);
    run_until([&] { return monster("it").mood == Mood::Covering; });
    run(8);
    face("it");
    EXPECT_EQ(shot_target(world(), content(), world().party.aim), nullptr);
    EXPECT_GT(monster("it").actor.health, monster("it").actor.max_health / 2);
    teleport(mark('A'));
    give(command::Steer::of({90}));
    deed = [](Slot slot) { return command::Attack{slot}; };
    run_until_heard(EventKind::Attack, "it", 10);
}

TEST_P(Moods, AnArcherAcrossAPitIsNoFreeKillEither) {
    stage({"@.vv...#A", "..vv...#.", "..vv....."},
          R"("monsters": {"it": {"type": "bone-archer", "at": $A}})");
    give(command::Attack{0});
    arrange([](World& world) {
        world.here().monsters[0].mood = Mood::Hunting;
        world.here().monsters[0].last_contact = world.now;
    });
    run_until_heard(EventKind::Attack, "it", 10);
    EXPECT_EQ(place_of("it").y, 0);
}

TEST_P(Moods, CorneredAndShotAtItGoesToGroundAndABossMendsWhereItStands) {
    for (const std::string type : {"ghoul", "mender", "zealot"}) {
        stage({"@vvvvv..", ".vvvvv.A", ".vvvvv.."},
              R"("monsters": {"it": {"at": $A, "yaw": 90, "type": ")" + type + R"("}})");
        set_health("it", 50);
        run_until_heard(EventKind::Hid, "it", 10);
        run(8);
        EXPECT_EQ(monster("it").actor.health, monster("it").actor.max_health) << type;
    }
    stage({"@" + std::string(22, 'v') + "A.", "." + std::string(22, 'v') + ".."},
          R"("monsters": {"it": {"type": "sexton", "at": $A, "yaw": 90}})");
    deed = [](Slot slot) { return command::Cast{slot, {"fire-bolt"}}; };
    for (int second = 0; second < 40; ++second) {
        face("it");
        run(1);
    }
    EXPECT_GT(heard(EventKind::Hit).size(), 4);
    EXPECT_GT(monster("it").actor.health, monster("it").actor.max_health * 9 / 10);
}

TEST_P(Moods, ThoseInCoverOrAmbushAreNotInTheOrderAndOnlyTheFirstForbidRest) {
    stage({"@....A#B"},
          R"("monsters": {"hidden": {"type": "ghast", "at": $A, "vigil": "hidden"}})");
    EXPECT_FALSE(check(world(), content(), command::Rest{}));
    give(command::Spawn{{"ghoul"}, flat(mark('B'))});
    run(1);
    EXPECT_THAT(order(world(), content()), SizeIs(PARTY_SIZE));
    EXPECT_TRUE(check(world(), content(), command::Rest{}));
}

TEST_P(Moods, WithNoCoverAtAllItLeaves) {
    const std::string field(34, '.');
    stage({"@vv" + field, ".vv.A" + field.substr(2), ".vv" + field},
          R"("monsters": {"it": {"type": "wolf", "at": $A, "yaw": 90}})");
    run_until([&] { return distance_to("it") > 41; }, 12);
    EXPECT_THAT(heard(EventKind::Attack), IsEmpty());
}

const char* const AMBUSH = R"("monsters": {
    "first": {"type": "cave-spider", "at": $A, "vigil": "hidden", "band": "nest"},
    "second": {"type": "cave-spider", "at": $B, "vigil": "hidden", "band": "nest"}})";

TEST_P(Moods, AmbushersStayHiddenFromEyeAndEarAndThenLeapOutTogether) {
    stage({".........B", "@.......A.", ".........."}, AMBUSH);
    face("first");
    give(command::Attack{0});
    run(2);
    EXPECT_TRUE(monster("first").hidden());
    EXPECT_EQ(shot_target(world(), content(), world().party.aim), nullptr);
    EXPECT_FALSE(aim_at_next(world(), content(), world().party.aim));
    teleport(mark('A') - Vec3{4.6F, 0, 0});
    run(1.5);
    EXPECT_THAT(heard(EventKind::Ambush), SizeIs(2));
    EXPECT_GE(wounds(), 1);
    EXPECT_LT(distance_to("first"), 2.5F);
}

TEST_P(Moods, PerceptionSpotsAnAmbusherFirstAndItLosesItsSurprise) {
    stage({".........B", "@.......A.", ".........."}, AMBUSH);
    arrange([&](World& world) {
        world.party.members[2].skills[{"perception"}] = 5;
        refresh(content(), world.party.members[2]);
    });
    steer(-90, {.forward = 100});
    run_until([&] { return heard(EventKind::Spotted).size() == 2; }, 5);
    steer(-90);
    EXPECT_EQ(monster("first").mood, Mood::Lurking);
    face("first");
    EXPECT_EQ(shot_target(world(), content(), world().party.aim), &monster("first"));
    teleport(mark('A') - Vec3{4, 0, 0});
    run(0.3);
    EXPECT_TRUE(monster("second").hunting());
    EXPECT_THAT(heard(EventKind::Ambush), IsEmpty());
}

TEST_P(Moods, ABandRovesTogetherAndSharesAnAlarm) {
    stage(
        {"ABC...........D#.", "...............#@", "#################", "Z...#############"},
        R"("monsters": {"leader": {"type": "barrow-knight", "at": $C, "band": "watch", "patrol": [$D, $C]},
              "first": {"type": "ghoul", "at": $B, "band": "watch"},
              "second": {"type": "drowned", "at": $A, "band": "watch"},
              "sleeper": {"type": "ghoul", "at": $Z, "band": "watch", "vigil": "asleep"}})");
    run_until([&] { return glm::distance(place_of("leader"), mark('D')) < 1; }, 60);
    EXPECT_LT(glm::distance(place_of("first"), place_of("leader")), 7);
    EXPECT_LT(glm::distance(place_of("second"), place_of("leader")), 7);
    teleport(mark('D') + Vec3{0, 0, 1.5F});
    run(0.3);
    EXPECT_THAT(heard(EventKind::Notice), SizeIs(4));
    EXPECT_THAT(heard(EventKind::Notice, "sleeper"), Not(IsEmpty()));
}

} // namespace
} // namespace blobber
