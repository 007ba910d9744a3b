// What the interface makes of the shipped story.
#include "sim/story/quests.h"
#include "ui/rig.h"
#include "ui/story/following.h"
#include "ui/story/teachers.h"
#include "ui/story/threads.h"

namespace blobber::ui {
namespace {

class Telling : public Rig {
protected:
    Telling() { start(); }

    void must(const Command& command) {
        Events events;
        ASSERT_EQ(execute(game->world, content, command, events), std::nullopt);
    }
    void stand_by(const std::string& person) {
        must(command::GoTo{{"underbell"}});
        const Fixture& fixture = content.levels.at({"underbell"}).fixtures.at(person);
        must(command::Place{.at = flat(fixture.at) + heading(fixture.yaw) * 1.5F,
                            .y = fixture.at.y});
    }

    const Content& content = test::content();
};

TEST_F(Telling, OfThreeErrandsGivenTogetherTheEasiestIsFollowed) {
    stand_by("linnet");
    must(command::Ask{{"linnet"}, "minute"});
    must(command::Ask{{"linnet"}, "parts"});
    EXPECT_EQ(followed_quest(game->world, content, {}).text, "the-weight");
}

TEST_F(Telling, AHandInComesFirstAndNotBehindTheQuestionThatBeganItsQuest) {
    stand_by("trainer");
    must(command::Ask{{"trainer"}, "troll"});
    game->world.flags = {"troll-slain"};
    const Offered offered(game->world, content, {"trainer"});
    const std::vector<const Topic*> opening = offered.after("");
    EXPECT_EQ(opening.front()->id, "troll-done");
    EXPECT_FALSE(offered.is_fresh(**std::ranges::find(opening, "troll", &Topic::id)));
}

TEST_F(Telling, WhatTheStoryWithholdsNamesWhoGivesIt) {
    EXPECT_EQ(whom_to_ask(content, {condition::Flag{"masters-taught"}}, "?"),
              "Ask Captain Stroud, in Underbell.");
    EXPECT_EQ(whom_to_ask(content, {condition::Flag{"sexton-slain"}}, "?"), "?");
}

TEST_F(Telling, NotesThatComeWithTheEndingAreItsLaterPages) {
    game->world.outcome = Outcome::Victory;
    const Events events{{.kind = EventKind::Say, .text = "Osk retires.", .voice = Voice::Note},
                        {.kind = EventKind::Victory, .text = "Dawn."}};
    interface.hear(*game, events);
    pass(2);
    EXPECT_THAT(labels(), testing::Contains("Dawn."));
    press(Action::MenuAccept);
    EXPECT_THAT(labels(), testing::Contains("Osk retires."));
    press(Action::MenuAccept);
    EXPECT_EQ(interface.screen(), "credits");
}

TEST_F(Telling, TheCreditsBillThePartyWhomItMetAndWhomItBeatBeforeTheMakers) {
    using testing::Contains;
    stand_by("linnet");
    must(command::Ask{{"linnet"}, "minute"});
    game->world.lore[{"sexton"}].slain = 1;
    game->world.outcome = Outcome::Victory;
    pass(2);
    press(Action::MenuAccept);
    EXPECT_THAT(labels(), Contains("Asha"));
    pass(8);
    EXPECT_THAT(labels(), Contains("Linnet Verge"));
    EXPECT_THAT(labels(), testing::Not(Contains("Osk")));
    pass(7);
    EXPECT_THAT(labels(), Contains(content.monsters.at({"sexton"}).name));
    pass(7);
    EXPECT_THAT(labels(), Contains(testing::HasSubstr("Frank Wen")));
}

} // namespace
} // namespace blobber::ui
