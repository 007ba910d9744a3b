// Talk, quests, ways between levels, and the mechanisms that puzzles are made of.
#include "base/calendar.h"
#include "sim/actor/afflictions.h"
#include "sim/items/stacks.h"
#include "sim/items/trade.h"
#include "sim/level/journeys.h"
#include "sim/story/conditions.h"
#include "sim/story/quests.h"
#include "sim/story/talk.h"
#include "support/arena.h"
#include "support/parish.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Parish : public testing::Test, public test::Arena {
protected:
    Parish() : Arena{"green", test::parish_content()} {}

    void ask(const std::string& topic) { must(command::Ask{{"warden"}, topic}); }
    [[nodiscard]] std::vector<std::string> topics() const {
        std::vector<std::string> ids;
        std::ranges::transform(topics_of(world, content, {"warden"}), std::back_inserter(ids),
                               &Topic::id);
        return ids;
    }
    [[nodiscard]] std::string why_not(const Command& command) const {
        return check(world, content, command).value_or(Refusal{}).why;
    }
    void go_down() {
        ask("hatch");
        ask("promise");
        place(2.25F, 4.5F);
        must(command::Use{{"hatch"}});
    }
    void use_from(const std::string& fixture, float x, float z) {
        place(x, z);
        must(command::Use{{fixture}});
        run(2);
    }
    void bless(const std::string& affliction) {
        Scene scene{world, content, events};
        afflict(scene, ActorId::of(0), {affliction}, Ticks{600});
    }
    [[nodiscard]] bool is_open(const std::string& name) const {
        return world.here().fixtures.at(name).open;
    }
};

TEST_F(Parish, TopicsOpenOthersAChoiceIsFinalAndSmallTalkStays) {
    must(command::Use{{"warden"}});
    EXPECT_THAT(heard(EventKind::Greeted), SizeIs(1));
    EXPECT_THAT(topics(), ElementsAre("weather", "hatch"));
    EXPECT_THAT(why_not(command::Ask{{"warden"}, "promise"}), HasSubstr("nothing to be said"));
    ask("weather");
    ask("hatch");
    EXPECT_THAT(topics(), ElementsAre("weather", "hatch", "pay", "promise"));
    EXPECT_EQ(greeting_of(world, content.people.at({"warden"})), "Well?");
    EXPECT_EQ(why_not(command::Ask{{"warden"}, "pay"}), "It is ten.");
    must(command::Give{{"gold"}, 12});
    ask("pay");
    EXPECT_EQ(count_of(world.party.pack, {"gold"}), 2);
    EXPECT_THAT(topics(), ElementsAre("weather", "hatch"));
}

TEST_F(Parish, NobodyTalksFromAfarInAFightOrWhileTheyAreAway) {
    EXPECT_THAT(why_not(command::Ask{{"ghost"}, "weather"}), HasSubstr("nothing to use"));
    world.now = next_strike_of(3, world.now);
    EXPECT_EQ(why_not(command::Ask{{"ghost"}, "weather"}), "");
    world.now = next_strike_of(4, world.now);
    EXPECT_NE(why_not(command::Ask{{"ghost"}, "weather"}), "");
    spawn("ghoul", 7, 5);
    EXPECT_THAT(why_not(command::Ask{{"warden"}, "weather"}), HasSubstr("hunted"));
    place(7, 1);
    EXPECT_THAT(why_not(command::Ask{{"warden"}, "weather"}), HasSubstr("out of reach"));
}

TEST_F(Parish, AQuestBegunLateCatchesUpAndPaysOnce) {
    must(command::Give{{"relic"}});
    run(5);
    EXPECT_THAT(world.quests, IsEmpty());
    ask("hatch");
    run(5);
    EXPECT_EQ(heard(EventKind::QuestBegun).at(0).text, "Bring it back.");
    EXPECT_THAT(world.quests.at({"relic"}).passed, ElementsAre("fetch"));
    EXPECT_THAT(heard(EventKind::Experience), SizeIs(1));
    ask("relic");
    EXPECT_THAT(heard(EventKind::QuestDone), SizeIs(1));
    EXPECT_THAT(open_quests(world, content), IsEmpty());
    EXPECT_EQ(world.outcome, Outcome::Victory);
}

TEST_F(Parish, AQuestWhoseStageIsGoneGoesOnAfterTheLastThatItPassed) {
    world.quests[{"relic"}] = {.stage = "renamed", .passed = {"fetch", "dropped"}};
    fit_quests(world, content);
    EXPECT_EQ(stage_of(world, content, {"relic"})->id, "return");
}

TEST_F(Parish, WhatTheStoryNeedsIsNeitherSoldDroppedNorJunk) {
    must(command::Use{{"warden"}});
    must(command::Give{{"relic"}});
    must(command::Give{{"gold-tooth"}});
    const StackId relic = world.party.pack.front().id;
    EXPECT_NE(why_not(command::Sell{{"warden"}, relic}), "");
    EXPECT_NE(why_not(command::Drop{relic}), "");
    EXPECT_THAT(junk_in(world.party, content), ElementsAre(world.party.pack.back().id));
}

TEST_F(Parish, BuyingBackUndoesASaleOnceEvenAmongTheShopsOwnWares) {
    must(command::Use{{"warden"}});
    must(command::Give{{"healing-potion"}, 3});
    const int stocked = count_of(world.here().fixtures.at("warden").items, {"healing-potion"});
    must(command::Sell{{"warden"}, world.party.pack.front().id, 2});
    const command::BuyBack undo{{"warden"},
                                sales_of(world.here().fixtures.at("warden")).at(0).item};
    must(undo);
    EXPECT_EQ(count_of(world.party.pack, {"healing-potion"}), 3);
    EXPECT_EQ(count_of(world.party.pack, {"gold"}), 0);
    EXPECT_EQ(count_of(world.here().fixtures.at("warden").items, {"healing-potion"}), stocked);
    EXPECT_THAT(why_not(undo), HasSubstr("cannot be bought back"));
}

TEST_F(Parish, AWayOutIsNotTakenByArrivingOnItButEachTimeThatItIsEntered) {
    go_down();
    run(10);
    EXPECT_EQ(world.level.text, "cellar");
    EXPECT_EQ(world.party.aim.yaw, -90);
    for (int time = 0; time < 2; ++time) {
        walk(-90, 30);
        must(command::Steer::of({90}, {.forward = 100}));
        run_until([&] { return world.level.text == "green"; }, 2);
        EXPECT_EQ(why_not(command::Use{{"hatch"}}), "");
        must(command::Use{{"hatch"}});
    }
    EXPECT_THAT(heard(EventKind::Arrived), SizeIs(5));
    EXPECT_EQ(way_toward(World{.level = {"cellar"}}, content, {"green"}), PlaceId{"cellar/up"});
    EXPECT_EQ(way_toward(World{.level = {"cellar"}}, content, {"hillside"}), std::nullopt);
}

TEST_F(Parish, WaystonesLeadOnlyToThoseThatHaveBeenTouched) {
    go_down();
    use_from("stone", 1.5F, 3.75F);
    const command::Journey home{{"stone"}, {"green/stone"}};
    EXPECT_THAT(why_not(home), HasSubstr("that you have touched"));
    must(command::GoTo{{"green"}});
    use_from("stone", 5.25F, 1.5F);
    must(command::Journey{{"stone"}, {"cellar/stone"}});
    must(home);
    EXPECT_NEAR(position().x, 5.25F, 0.01F);
    EXPECT_THAT(known_waystones(world, content),
                ElementsAre(testing::Field(&Waystone::name, "Cellar"),
                            testing::Field(&Waystone::name, "The Green")));
}

TEST_F(Parish, BellsOpenTheGateOnlyInTheirOrder) {
    go_down();
    use_from("high", 3.75F, 3.2F);
    use_from("low", 3.75F, 1.2F);
    EXPECT_FALSE(all_hold(world, {condition::Open{{"cellar/gate"}}}));
    use_from("high", 3.75F, 3.2F);
    EXPECT_TRUE(all_hold(world, {condition::Open{{"cellar/gate"}}}));
}

TEST_F(Parish, ATimedGateShutsOnItsCountWhichBeginsAnewAtEachTurn) {
    go_down();
    use_from("wheel", 8.25F, 2.25F);
    run(200);
    must(command::Use{{"wheel"}});
    EXPECT_EQ(run_until([&] { return !is_open("sluice"); }), 300);
}

TEST_F(Parish, ATrapWithABeatKeepsItWhoeverTreadsOnIt) {
    go_down();
    must(command::God{true});
    place(11.25F, 2.25F);
    run(450);
    EXPECT_THAT(heard(EventKind::TrapWarning),
                ElementsAre(testing::Field(&Event::tick, Ticks{60}),
                            testing::Field(&Event::tick, Ticks{240}),
                            testing::Field(&Event::tick, Ticks{420})));
}

TEST_F(Parish, ANoteIsWrittenOverAndRubbedOutAndKeptAsText) {
    must(command::Annotate{{3, 3}, "first"});
    must(command::Annotate{{3.5F, 3}, "{jump} %s \"é\""});
    EXPECT_THAT(world.here().notes, ElementsAre(MapNote{{3.5F, 3}, "{jump} %s \"é\""}));
    EXPECT_THAT(why_not(command::Annotate{{-3, 3}, "x"}), HasSubstr("off the map"));
    EXPECT_THAT(why_not(command::Annotate{{3, 3}, std::string(121, 'x')}),
                HasSubstr("at most 120"));
    must(command::Annotate{{3, 3}, ""});
    EXPECT_THAT(world.here().notes, IsEmpty());
}

TEST_F(Parish, DeepWaterDrownsAPartyThatCannotWalkOnIt) {
    const int whole = party_health();
    const World dry = world;
    walk(-90, 300);
    EXPECT_LT(party_health(), whole);
    world = dry;
    bless("water-walking");
    walk(-90, 300);
    EXPECT_GT(position().x, 16);
    EXPECT_EQ(party_health(), whole);
}

TEST_F(Parish, AFlyingPartyGoesWhereItLooksHangsThereAndDriftsDownUnhurt) {
    const int whole = party_health();
    bless("flying");
    must(command::Steer::of({0, 80}, {.forward = 100, .run = true}));
    run(300);
    must(command::Steer::of({}));
    run(100);
    EXPECT_NEAR(position().y, content.afflictions.at({"flying"}).traits.stats.flight, 0.01);
    EXPECT_TRUE(world.party.body.grounded);
    run_until([&] { return position().y == 0; });
    EXPECT_EQ(party_health(), whole);
}

TEST(Quests, ThoseThatBeginTogetherAreListedByTheirOrder) {
    test::Arena arena;
    arena.world.flags = {"linnet-met"};
    arena.run(1);
    EXPECT_THAT(
        open_quests(arena.world, arena.content),
        ElementsAre(QuestId{"the-weight"}, QuestId{"the-clapper"}, QuestId{"the-escapement"}));
}

TEST(Mastery, AHighRankMustBeTaught) {
    Content content = test::content();
    Skill& sword = content.skills.at({"sword"});
    sword.master_rank = 3;
    sword.master_needs = {condition::Flag{"taught"}};
    test::Arena arena{"proving-ground", content};
    arena.must(command::Reward{5000});
    const command::RaiseSkill raise{0, {"sword"}};
    arena.must(raise);
    EXPECT_THAT(check(arena.world, content, raise)->why, HasSubstr("Only a master"));
    arena.world.flags = {"taught"};
    EXPECT_FALSE(check(arena.world, content, raise));
}

} // namespace
} // namespace blobber
