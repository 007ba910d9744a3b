// The journal, quests' banners, and the quest that is followed.
#include "ui/story/following.h"
#include "ui/story/landing_rig.h"

namespace blobber::ui {
namespace {

using Questing = LandingRig;

TEST_F(Questing, TheJournalOpensAtTheMainQuestWithWhatToDoWhereAndWhatIsBehind) {
    ask_about({"fare", "tell", "river"});
    press(Action::Journal);
    EXPECT_EQ(interface.screen(), "journal");
    EXPECT_EQ(focused(), "The Ferry");
    EXPECT_THAT(labels(), testing::IsSupersetOf(
                              {"Cross the river.", "Where: The Far Bank", "✓ Settle with Osk."}));
}

TEST_F(Questing, AQuestThatIsDoneComesLastAndShowsItsEnding) {
    ask_about({"river", "fare", "tell", "cross"});
    must(command::Steer{}); // Quests hear of an arrival with the next Command or tick.
    press(Action::Journal);
    press(Action::MenuDown);
    EXPECT_EQ(focused(), "The Ferry");
    EXPECT_TRUE(shows("You are over."));
}

TEST_F(Questing, NewsOfAQuestGetsABannerAndALineInTheLog) {
    ask_about({"fare"});
    pass(1);
    EXPECT_THAT(labels(),
                testing::IsSupersetOf({"New quest", "Settle with Osk.", "New quest: The Ferry."}));
    pass(5);
    EXPECT_FALSE(shows("Settle with Osk."));
}

TEST_F(Questing, ThePickedQuestIsFollowedUntilItIsDone) {
    ask_about({"fare", "river"});
    EXPECT_FALSE(shows("On to The Far Bank"));
    press(Action::Journal);
    tap("Soundings");
    press(Action::Journal);
    EXPECT_TRUE(shows("On to The Far Bank"));
    EXPECT_TRUE(shows("m south"));
    ask_about({"go"});
    EXPECT_EQ(followed_quest(world(), content(), {"soundings"}).text, "the-ferry");
}

TEST_F(Questing, AGoalInAnotherLevelIsTheWayOutTowardIt) {
    ask_about({"river"});
    EXPECT_GT(goal_of(world(), content(), {}).value().point.y, 8);
    ask_about({"cross"});
    EXPECT_EQ(goal_of(world(), content(), {}).value().point, Vec2(7, 5));
}

} // namespace
} // namespace blobber::ui
