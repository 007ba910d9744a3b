// The talk screen, and speeches on the HUD.
#include "ui/story/landing_rig.h"

namespace blobber::ui {
namespace {

class Talking : public LandingRig {
protected:
    Talking() { use("osk"); }
};

TEST_F(Talking, AGreetingShowsWhoItIsAndTheirOpeningTopics) {
    EXPECT_EQ(interface.screen(), "talk");
    EXPECT_THAT(labels(), testing::IsSupersetOf({"Osk", "Ferryman", "Going over?", "How much?"}));
    EXPECT_EQ(focused(), "Is it deep?");
}

TEST_F(Talking, AnAnswerReplacesTheGreeting) {
    tap("Is it deep?");
    EXPECT_TRUE(shows("Deep enough."));
    EXPECT_FALSE(shows("Going over?"));
}

TEST_F(Talking, ATopicThatLeadsOnShowsOnlyItsFollowUpsUntilGoingBack) {
    tap("How much?");
    EXPECT_TRUE(shows("We died last week."));
    EXPECT_FALSE(shows("Is it deep?"));
    press(Action::MenuBack);
    EXPECT_EQ(focused(), "How much?");
    EXPECT_FALSE(shows("We died last week."));
    press(Action::MenuBack);
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Talking, ATopicWhoseNeedsFailShowsItsRefusalAndCannotBePressed) {
    tap("How much?");
    EXPECT_FALSE(widget("Here is a fortune.").enabled);
    EXPECT_EQ(widget("Here is a fortune.").value, "You have none.");
    EXPECT_THAT(click("Here is a fortune."), testing::IsEmpty());
}

TEST_F(Talking, GainsAndQuestNewsShowUntilTheNextAnswer) {
    tap("How much?");
    EXPECT_TRUE(shows("New quest: The Ferry. Settle with Osk."));
    tap("We died last week.");
    EXPECT_TRUE(shows("Gained: Dirk."));
    EXPECT_TRUE(shows("Gained: 5 experience."));
    EXPECT_FALSE(shows("New quest"));
}

TEST_F(Talking, AFollowUpOfATopicThatHasGoneIsOfferedAtTheNextGreeting) {
    press(Action::MenuBack);
    ask_about({"fare", "tell"});
    use("osk");
    EXPECT_TRUE(shows("Whose dirk was it?"));
}

TEST_F(Talking, TradeOpensTheShopAndLeadsBackToTheTalk) {
    tap("Trade");
    EXPECT_EQ(interface.screen(), "shop");
    press(Action::MenuBack);
    EXPECT_EQ(interface.screen(), "talk");
}

TEST_F(Talking, AnAnswerThatMovesThePartyIsReadInTheWorld) {
    tap("Take us over.");
    EXPECT_EQ(interface.screen(), "world");
    pass(1);
    EXPECT_THAT(labels(), testing::Contains("Mind the seat."));
}

TEST_F(Talking, ItEndsWhenThePersonGoes) {
    tap("Go away.");
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Talking, ItEndsWhenThePartyIsHunted) {
    must(command::Spawn{{"ghoul"}, {5, 8}});
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Talking, AnAnswerTooLongForThePictureIsReadInPages) {
    hear({.kind = EventKind::Answered, .text = std::string(4000, 'a')});
    EXPECT_TRUE(shows("Page 1 of"));
    tap("More");
    EXPECT_TRUE(shows("Page 2 of"));
}

TEST_F(Talking, QuestNewsThatItHasShownGetsNoBannerAfterwards) {
    tap("Is it deep?");
    press(Action::MenuBack);
    pass(1);
    EXPECT_THAT(labels(), testing::Not(testing::Contains("Look in the reeds.")));
}

TEST_F(LandingRig, ARemarkThatIsStillWaitingIsLeftBehindWithItsPlace) {
    const auto remark = [this](const char* words) {
        hear({.kind = EventKind::Say,
              .actor = ActorId::of(Slot{1}),
              .text = words,
              .voice = Voice::Remark});
    };
    remark("Damp.");
    pass(1);
    remark("Off we go.");
    hear({.kind = EventKind::Arrived, .id = "landing"});
    pass(1);
    EXPECT_THAT(labels(), testing::Contains("Off we go."));
}

TEST_F(LandingRig, RemarksShowOneAtATimeAndAreLoggedUnderTheMembersName) {
    for (const char* words : {"Damp.", "Very {jump} damp."}) {
        hear({.kind = EventKind::Say,
              .actor = ActorId::of(Slot{1}),
              .text = words,
              .voice = Voice::Remark});
    }
    pass(1);
    EXPECT_TRUE(shows(world().party.members.at(1).name + ": “Damp.”"));
    EXPECT_THAT(labels(), testing::Contains("Damp."));
    EXPECT_THAT(labels(), testing::Not(testing::Contains("Very {jump} damp.")));
    pass(4);
    EXPECT_THAT(labels(), testing::Contains("Very {jump} damp."));
}

} // namespace
} // namespace blobber::ui
