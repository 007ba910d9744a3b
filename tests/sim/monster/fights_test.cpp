// Monsters charge, lead, cast, mend, summon and change phase.
#include "scenario.h"
#include "sim/combat/effects.h"
#include "sim/monster/danger.h"

namespace blobber {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Fights : public test::Scenario {};
INSTANTIATE_TEST_SUITE_P(Both, Fights, testing::Bool(), test::mode_name);

/// From C a monster sees the party, and is ready to charge before it has walked too near for that.
const std::vector<std::string> HALL{"..............", "..............", "..............",
                                    "..@....A.CB...", "..............", "..............",
                                    ".............."};

std::string lone(const std::string& type, char place = 'A') {
    return R"("monsters": {"it": {"yaw": 90, "type": ")" + type + R"(", "at": $)" + place + "}}";
}

TEST_P(Fights, AChargeIsToldFirstAndLandsOnAPartyThatStays) {
    stage(HALL, lone("boar", 'C'));
    run_until_heard(EventKind::WindUp, "it");
    const Vec3 start = place_of("it");
    EXPECT_TRUE(danger_of(content(), monster("it"))->covers(world().party.body));
    run(1);
    EXPECT_EQ(place_of("it"), start);
    run_until([&] { return !monster("it").committed(); }, 2);
    EXPECT_EQ(wounds(), 1);
}

TEST_P(Fights, AChargeThatIsSteppedOutOfEndsStunnedAgainstTheWall) {
    stage(HALL, lone("boar", 'C'));
    run_until_heard(EventKind::WindUp, "it");
    steer(-90, {.right = 100});
    run(0.7);
    steer(-90);
    run_until_heard(EventKind::Crash, "it", 3);
    EXPECT_EQ(wounds(), 0);
    EXPECT_FALSE(monster("it").actor.up());
}

TEST_P(Fights, BackingAwayFromABruteIsSlowAndItLunges) {
    stage({std::string(30, '.') + "@.A"}, lone("barrow-knight"));
    steer(-90, {.forward = -100, .run = true});
    run(10);
    EXPECT_NEAR(mark('@').x - party().x, content().rules.back_speed * 10, 0.3);
    EXPECT_LT(content().rules.back_speed, content().rules.walk_speed);
    EXPECT_THAT(heard(EventKind::WindUp, "it"), Not(IsEmpty()));
    EXPECT_GT(wounds(), 0);
}

TEST_P(Fights, RunningSlowsThePartysRecovery) {
    stage({"@" + std::string(30, '.')}, R"("monsters": {})");
    const auto ticks_to_recover = [&](bool running) {
        run_until([&] { return world().party.members[0].actor.ready(); });
        give(command::Steer::of({-90}, {.forward = 100, .run = running}));
        steer(-90, {.forward = 100, .run = running});
        give(command::Attack{0});
        const Ticks start = world().now;
        run_until([&] { return world().party.members[0].actor.ready(); });
        return static_cast<double>((world().now - start).count);
    };
    const double walking = ticks_to_recover(false);
    EXPECT_NEAR(ticks_to_recover(true), walking * 100 / content().rules.run_recovery, 2);
}

TEST_P(Fights, AWolfOutrunsARunningParty) {
    stage({"A...@" + std::string(150, '.')},
          R"("monsters": {"it": {"type": "wolf", "at": $A, "yaw": -90}})");
    steer(-90, {.forward = 100, .run = true});
    run_until_heard(EventKind::Attack, "it", 25);
    EXPECT_GT(party().x, 20);
}

TEST_P(Fights, AMarksmanLeadsAPartyThatAPlainArcherMisses) {
    for (const std::string type : {"bone-archer", "bone-marksman"}) {
        const std::string row(24, '.');
        stage({"......A" + row.substr(7), row, row, row, row, row, row, "@" + row.substr(1)},
              R"("monsters": {"it": {"at": $A, "yaw": 180, "type": ")" + type + R"("}})");
        steer(-90, {.forward = 100});
        run_until_heard(EventKind::Attack, "it");
        run_until([&] { return world().here().shots.empty(); });
        const Events impacts = heard(EventKind::Impact);
        const bool met =
            !impacts.empty() && glm::distance(flat(impacts[0].position), flat(party())) < 1;
        EXPECT_EQ(met, type == "bone-marksman");
    }
}

TEST_P(Fights, EnoughDamageBreaksACastersWindUp) {
    stage({"@A"}, lone("cultist"));
    run_until_heard(EventKind::WindUp, "it");
    face("it");
    arrange([](World& world) {
        for (Member& member : world.party.members) {
            member.actor.recovery = {};
        }
    });
    deed = [](Slot slot) -> Command {
        return slot == 3 ? Command{command::Cast{slot, {"fire-bolt"}}} : command::Attack{slot};
    };
    run(1.3);
    ASSERT_THAT(heard(EventKind::Staggered), SizeIs(1));
    EXPECT_EQ(heard(EventKind::Staggered)[0].id, "shadow-bolt");
    EXPECT_THAT(heard(EventKind::Attack, "it"),
                Not(testing::Contains(testing::Field(&Event::id, "shadow-bolt"))));
}

/// One that cannot fail, from nowhere.
void stagger(World& world, const Content& content, MonsterId id) {
    Events unheard;
    Scene scene{world, content, unheard};
    apply_effects(scene, {effect::Stagger{ONE_SECOND}}, {}, ActorId::of(id));
}

TEST_P(Fights, AStaggerBreaksAWindUpUnlessItIsSteady) {
    for (const std::string type : {"boar", "zealot"}) {
        stage(HALL, lone(type, 'C'));
        run_until_heard(EventKind::WindUp, "it");
        arrange([&](World& world) { stagger(world, content(), monster("it").id); });
        EXPECT_EQ(monster("it").wind_up.has_value(), type == "zealot");
    }
}

TEST_P(Fights, StaggersCannotHoldABossDown) {
    stage(HALL, lone("sexton"));
    for (int second = 0; second < 20; ++second) {
        arrange([&](World& world) { stagger(world, content(), monster("it").id); });
        run(1);
    }
    EXPECT_GE(heard(EventKind::WindUp, "it").size(), 3);
}

TEST_P(Fights, ASlowHunterCatchesAPartyThatTurnsAndWalksAway) {
    stage({"A..@" + std::string(80, '.')},
          R"("monsters": {"it": {"type": "ghoul", "at": $A, "yaw": -90}})");
    ASSERT_LT(content().monsters.at({"ghoul"}).speed, content().rules.walk_speed);
    steer(-90, {.forward = 100});
    run_until_heard(EventKind::Attack, "it", 25);
}

TEST_P(Fights, WhatIsSummonedBesideAPitRisesOnTheLevel) {
    stage({"@.......vvv", "........Avv", "vvvvvvvvvvv"}, lone("bell-caller"));
    run_until([&] { return heard(EventKind::Summoned).size() == 2; }, 40);
    EXPECT_THAT(heard(EventKind::Summoned),
                testing::Each(testing::Field(&Event::position, testing::Field(&Vec3::y, 0))));
}

TEST_P(Fights, WhatAPhaseMustersComesHuntingAndAWipeUndoesIt) {
    stage({"@.....A.#.", "........D.", "........#B"},
          R"("fixtures": {"gate": {"type": "door", "at": $D, "yaw": 90, "by_hand": false}},
             "monsters": {"help": {"type": "ghoul", "at": $B, "group": "help", "absent": true},
               "it": {"type": "sexton", "at": $A, "yaw": 90, "on_phase": [[
                 {"kind": "move", "fixture": "gate"}, {"kind": "muster", "group": "help"}]]}})");
    set_health("it", 40);
    run_until([&] { return !heard(EventKind::Phase).empty(); });
    EXPECT_TRUE(world().here().monsters.back().hunting() &&
                world().here().fixtures.at("gate").open);
    for (const Slot slot : {0, 1, 2, 3}) {
        give(command::Hurt{slot, 1000});
    }
    give(command::Wake{});
    EXPECT_THAT(world().here().monsters, SizeIs(1));
    EXPECT_FALSE(world().here().fixtures.at("gate").open);
    EXPECT_EQ(monster("it").phase, 0);
}

TEST_P(Fights, AHealerMendsTheAllyWithMostNeedAndNobodyWhoIsWhole) {
    stage({"......C...", "@.....A..B"},
          R"("monsters": {"healer": {"type": "mender", "at": $B, "yaw": 90, "band": "cell"},
                          "worse": {"type": "zealot", "at": $A, "yaw": 90, "band": "cell"},
                          "better": {"type": "zealot", "at": $C, "yaw": 90, "band": "cell"}})");
    run(8);
    EXPECT_THAT(heard(EventKind::WindUp, "healer"),
                Not(testing::Contains(testing::Field(&Event::id, "stitch"))));
    set_health("worse", 20);
    set_health("better", 60);
    run_until_heard(EventKind::Heal, "healer");
    EXPECT_EQ(heard(EventKind::Heal)[0].target, ActorId::of(monster("worse").id));
    EXPECT_GT(distance_to("healer"), 6);
}

TEST_P(Fights, ASummonerKeepsToItsLimitAndTheSummonedFallWithIt) {
    stage(HALL, lone("bell-caller", 'B'));
    run(90);
    const int limit = content().spells.at({"call-by-name"}).most_summoned;
    EXPECT_THAT(world().here().monsters, SizeIs(1 + limit));
    set_health("it", 0);
    run(0.1);
    EXPECT_THAT(world().here().monsters, IsEmpty());
    EXPECT_THAT(heard(EventKind::Experience), SizeIs(1));
}

TEST_P(Fights, AnOozeSplitsAndATickGoesOff) {
    stage(HALL, R"("monsters": {"ooze": {"type": "sump-ooze", "at": $B},
                                "tick": {"type": "tick", "at": $A, "yaw": 90}})");
    run_until([&] { return !alive("tick"); });
    EXPECT_EQ(wounds(), PARTY_SIZE);
    set_health("ooze", 0);
    run(0.1);
    EXPECT_THAT(heard(EventKind::Summoned), SizeIs(3));
}

TEST_P(Fights, WaterQuenchesTheCrucible) {
    stage({"....~~~...", "@...~~~.A.", "....~~~..."}, lone("crucible"));
    give(command::Attack{0});
    run_until([&] { return monster("it").actor.suffers({"quenched"}); });
    EXPECT_LT(place_of("it").x, 10.5F);
}

TEST_P(Fights, ABossesPhasesComeOnceInOrderAndChangeItsSpellsAndItsArena) {
    stage(HALL, R"("monsters": {"it": {"type": "horologist", "at": $A, "yaw": 90, "on_phase": [
                       [{"kind": "set-flag", "flag": "first"}], [{"kind": "set-flag", "flag": "second"}]]}})");
    const auto has_begun = [&](const std::string& spell) {
        return std::ranges::count(heard(EventKind::WindUp), spell, &Event::id) > 0;
    };
    run(25);
    EXPECT_FALSE(has_begun("midnight") || has_begun("set-alarms"));
    set_health("it", 20);
    run_until([&] { return has_begun("midnight"); });
    set_health("it", 100);
    run(5);
    set_health("it", 20);
    run(5);
    EXPECT_THAT(heard(EventKind::Phase), testing::ElementsAre(testing::Field(&Event::amount, 1),
                                                              testing::Field(&Event::amount, 2)));
    EXPECT_THAT(world().flags, testing::ElementsAre("first", "second"));
}

TEST_P(Fights, OnlyStoneKeepsOffASpellThatFillsTheRoom) {
    for (const bool shelters : {false, true}) {
        stage({"..........", "@.........", "..........", "Z#......A.", ".........."},
              lone("abbess"));
        run_until([&] {
            return monster("it").wind_up && monster("it").wind_up->spell.text == "great-silence";
        });
        if (shelters) {
            teleport(mark('Z'));
        }
        const int before = wounds();
        run_until([&] { return !monster("it").wind_up; });
        EXPECT_EQ(wounds() - before, shelters ? 0 : PARTY_SIZE);
    }
}

TEST_P(Fights, AGroupsFirstBlowsAreOutOfStep) {
    std::string ghouls;
    for (const char place : std::string{"ABCDEFGH"}) {
        ghouls += std::string{"\""} + place + R"(": {"type": "ghoul", "at": $)" + place + "},";
    }
    stage({"ABC", "D@E", "FGH"}, R"("monsters": {)" + ghouls + "}");
    run(3);
    std::vector<Ticks> times;
    std::ranges::transform(heard(EventKind::Attack), std::back_inserter(times), &Event::tick);
    ASSERT_THAT(times, SizeIs(8));
    EXPECT_GT(times.back() - times.front(), Ticks{15});
}

} // namespace
} // namespace blobber
