// Monsters fly, climb, open doors, shun traps, give way, surround and flank.
#include "scenario.h"

namespace blobber {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Paths : public test::Scenario {};
INSTANTIATE_TEST_SUITE_P(Both, Paths, testing::Bool(), test::mode_name);

TEST_P(Paths, AFlierCrossesAPitThatStopsAWalkerAndStaysOutOfIt) {
    stage({"@..vvvv.A", "...vvvv..", "...vvvvB."},
          R"("monsters": {"flier": {"type": "wraith", "at": $A, "yaw": 90},
                          "walker": {"type": "ghoul", "at": $B, "yaw": 90}})");
    float lowest = 0;
    run_until([&] {
        lowest = std::min({lowest, place_of("flier").y, place_of("walker").y});
        return distance_to("flier") < 3;
    });
    EXPECT_EQ(lowest, 0);
    EXPECT_TRUE(monster("walker").hunting());
    EXPECT_GT(place_of("walker").x, 10);
}

TEST_P(Paths, AFlierRisesToALedgeAndItsBodyFallsToTheFloor) {
    stage({"^^....A", "^^..@.."},
          R"("monsters": {"bat": {"type": "cave-bat", "at": $A, "yaw": 90}})");
    run_until_heard(EventKind::Notice, "bat");
    teleport({0.75F, 3, 0.75F});
    run_until([&] { return place_of("bat").y > 3 && distance_to("bat") < 2.5F; }, 10);
    teleport(mark('A'));
    run_until([&] { return place_of("bat").x > 5; }, 10);
    EXPECT_GT(place_of("bat").y, 0.5F);
    set_health("bat", 0);
    run(0.1);
    EXPECT_EQ(world().here().corpses.at(0).position.y, 0);
}

TEST_P(Paths, APartyOnTheVeryEdgeOfAPitCanStillBeReached) {
    stage({"vv@..#A", "vv...#.", "vv....."}, R"("monsters": {})");
    steer(90, {.forward = 30});
    run_until([&] { return party().x < 2.85F; });
    steer(90);
    give(command::Spawn{{"ghoul"}, flat(mark('A'))});
    run(10);
    EXPECT_EQ(party().y, 0);
    EXPECT_THAT(heard(EventKind::Attack), Not(IsEmpty()));
}

TEST_P(Paths, AWalkerTakesTheStairs) {
    stage({".>>>>^^", "......^", "A.@...^"},
          R"("monsters": {"it": {"type": "wolf", "at": $A, "yaw": -90}})");
    run_until_heard(EventKind::Notice, "it");
    teleport({9.75F, 3, 3.75F});
    run_until([&] { return place_of("it").y == 3 && distance_to("it") < 3; }, 10);
    EXPECT_EQ(monster("it").mood, Mood::Hunting);
}

TEST_P(Paths, ABigOneDoesNotFitUnderALowRoof) {
    stage({"@..==.....", "###==..A..", "###==B...."},
          R"("monsters": {"big": {"type": "troll", "at": $A, "yaw": 90},
                          "small": {"type": "ghoul", "at": $B, "yaw": 90}})");
    give(command::Attack{0});
    run_until_heard(EventKind::Attack, "small");
    run(10);
    EXPECT_GT(place_of("big").x, 7.5F);
    EXPECT_GT(monster("big").body.height, 2.6F);
}

class Doors : public test::Scenario {
protected:
    /// Whether a hunter behind the door comes through it.
    bool comes_through(const std::string& type, const std::string& door) {
        stage({"...#...", "@.ZD..A", "...#..."},
              R"("fixtures": {"door": {"type": "door", "at": $D, "yaw": 90)" + door + "}}");
        give(command::Spawn{{type}, flat(mark('A'))});
        run(12);
        return world().here().fixtures.at("door").open && !heard(EventKind::Attack).empty();
    }
};
INSTANTIATE_TEST_SUITE_P(Both, Doors, testing::Bool(), test::mode_name);

TEST_P(Doors, OnlyHandsOpenThemAndOnlyPlainOnes) {
    EXPECT_FALSE(comes_through("wolf", ""));
    EXPECT_FALSE(comes_through("barrow-knight", R"(, "by_hand": false)"));
    EXPECT_FALSE(comes_through(
        "barrow-knight", R"(, "needs": [{"kind": "flag", "flag": "key"}], "refusal": "No.")"));
    EXPECT_TRUE(comes_through("barrow-knight", ""));
}

TEST_P(Paths, TheWaryGoRoundATrapAndTheHeedlessSetItOff) {
    for (const std::string type : {"wolf", "ghoul"}) {
        stage({".........", "@...T..A.", "........."},
              R"("traps": {"spikes": {"type": "spikes", "at": $T}},
                 "monsters": {"it": {"at": $A, "yaw": 90, "type": ")" +
                  type + R"("}})");
        run_until([&] { return distance_to("it") < 3; }, 15);
        EXPECT_EQ(heard(EventKind::TrapFired).empty(), type == "wolf");
    }
}

TEST_P(Paths, ATrapInTheOnlyWayDoesNotStopIt) {
    stage({"@...T...A"}, R"("traps": {"spikes": {"type": "spikes", "at": $T}},
                            "monsters": {"it": {"type": "wolf", "at": $A, "yaw": 90}})");
    run_until_heard(EventKind::Attack, "it", 10);
    EXPECT_THAT(heard(EventKind::TrapFired), Not(IsEmpty()));
}

TEST_P(Paths, AnArcherInACorridorGivesWayToTheBruteBehindIt) {
    stage({".......#######", "@.......A...B.", ".......#######"},
          R"("monsters": {"archer": {"type": "bone-archer", "at": $A, "yaw": 90, "band": "pair"},
                          "brute": {"type": "drowned", "at": $B, "yaw": 90, "band": "pair"}})");
    run_until([&] { return distance_to("brute") < 3.5F; }, 20);
    EXPECT_GT(distance_to("archer"), distance_to("brute"));
}

TEST_P(Paths, TwoPatrolsThatMeetInACorridorBothGetThrough) {
    stage({"...######...#@", ".A........B.##", "...######...##"},
          R"("monsters": {"east": {"type": "barrow-knight", "at": $A, "patrol": [$B]},
                          "west": {"type": "barrow-knight", "at": $B, "patrol": [$A]}})");
    run_until([&] { return place_of("east").x > 14 && place_of("west").x < 4; }, 90);
    EXPECT_THAT(heard(EventKind::Notice), IsEmpty());
}

TEST_P(Paths, ABandSpreadsOutToSurroundTheParty) {
    stage({"............", "............", "...........A", "....@......B", "...........C",
           "............", "............"},
          R"("monsters": {"a": {"type": "ghoul", "at": $A, "yaw": 90, "band": "pack"},
                          "b": {"type": "ghoul", "at": $B, "yaw": 90, "band": "pack"},
                          "c": {"type": "ghoul", "at": $C, "yaw": 90, "band": "pack"}})");
    run(15);
    const auto bearing = [&](const std::string& name) {
        return yaw_of(flat(place_of(name) - party()));
    };
    for (const auto& [one, other] : {std::pair{"a", "b"}, {"b", "c"}, {"c", "a"}}) {
        EXPECT_GT(std::abs(wrap_degrees(bearing(one) - bearing(other))), 60) << one << other;
        EXPECT_THAT(heard(EventKind::Attack, one), Not(IsEmpty()));
    }
}

TEST_P(Paths, ABandSendsOneRoundByASecondRouteWhileAnotherHoldsTheFront) {
    stage({".....@......AB", ".############.", ".############.", ".............."},
          R"("monsters": {"a": {"type": "wolf", "at": $A, "yaw": 90, "band": "pack"},
                          "b": {"type": "wolf", "at": $B, "yaw": 90, "band": "pack"}})");
    run(20);
    EXPECT_LT((place_of("a").x - party().x) * (place_of("b").x - party().x), 0);
    EXPECT_THAT(heard(EventKind::Attack, "a"), Not(IsEmpty()));
    EXPECT_THAT(heard(EventKind::Attack, "b"), Not(IsEmpty()));
}

TEST_P(Paths, AnArcherKeepsItsDistanceAndWalksToAClearLine) {
    stage({"...............", "@.........#A...", "..............."}, R"("monsters": {})");
    give(command::Spawn{{"bone-marksman"}, flat(mark('A'))});
    const auto archer = [&]() -> const Monster& { return world().here().monsters.at(0); };
    run(0.3);
    EXPECT_FALSE(archer().sees_party);
    run(12);
    EXPECT_GT(wounds(), 0);
    teleport(archer().body.position + Vec3{2, 0, 0});
    run(5);
    EXPECT_GT(glm::distance(archer().body.position, party()), 6);
}

} // namespace
} // namespace blobber
