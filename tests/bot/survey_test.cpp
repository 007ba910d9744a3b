// `check` finds what no party could get to, and the bot does what one could.
#include "bot/run.h"
#include "bot/survey/survey.h"
#include "support/level_text.h"
#include "support/parish.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const auto IS_PIT = HasSubstr("and never out");

/// A corridor 15 m long, with a door at 6.75 m that takes a keycard and the way out at its end.
std::vector<std::string> dead_ends_with(const std::string& row, const std::string& fixtures) {
    const Level vault = test::level_from(R"({
        "name": "Vault", "start": {"at": [0.75, 0, 0.75]},
        "legend": {".": {"ceiling": 2.6, "floor_material": "rock", "wall_material": "rock"},
                   "^": {"floor": 2.5, "ceiling": 6, "floor_material": "rock", "wall_material": "rock"},
                   "1": {"floor": -1, "ceiling": 2.6, "floor_material": "rock", "wall_material": "rock"},
                   "2": {"floor": -2, "ceiling": 2.6, "floor_material": "rock", "wall_material": "rock"},
                   "_": {"floor": 0.4, "ceiling": 2.1, "floor_material": "rock", "wall_material": "rock"},
                   "v": {"floor": -3, "ceiling": 2.6, "floor_material": "rock", "wall_material": "rock"}},
        "layers": [[")" + row + R"("]],
        "triggers": {"out": {"zone": {"from": [13.5, -1, 0], "to": [15, 1, 1.5]},
                             "effects": [{"kind": "win", "text": "Out."}]}},
        "fixtures": {)" + fixtures + "}}");
    Content alone = test::content();
    alone.levels = {{{"vault"}, vault}};
    alone.rules.first_level = {"vault"};
    alone.people.clear();
    alone.quests.clear();
    return survey::dead_ends(alone);
}

std::string door_at(const std::string& x) {
    return R"("door-)" + x + R"(": {"type": "door", "at": [)" + x + R"(, 0, 0.75], "yaw": 90,
        "needs": [{"kind": "carrying", "item": "sextons-keycard"}],
        "effects": [{"kind": "take", "item": "sextons-keycard"}]},)";
}

std::string key_at(const std::string& x) {
    return R"("key": {"type": "sack", "at": [)" + x +
           R"(, 0, 0.75], "holds": {"sextons-keycard": 1}},)";
}

TEST(Survey, TheGameAndASoundStoryHaveNoDeadEnds) {
    EXPECT_THAT(survey::dead_ends(test::parish_content()), IsEmpty());
    EXPECT_THAT(dead_ends_with("..........", door_at("6.75") + key_at("2")), IsEmpty());
}

TEST(Survey, AKeyBehindItsOwnDoorIsOne) {
    EXPECT_THAT(
        dead_ends_with("..........", door_at("6.75") + key_at("7.6")),
        ElementsAre(
            R"(levels/vault/fixtures/key: no party could get to the item "sextons-keycard")",
            "levels/vault/triggers/out: no party could get to the ending"));
}

TEST(Survey, SoIsOneKeyForTwoDoors) {
    EXPECT_THAT(dead_ends_with("..........", door_at("6.75") + door_at("11.25") + key_at("2")),
                ElementsAre(HasSubstr("triggers/out")));
}

TEST(Survey, ANarrowPitIsJumpedButNotAWideOneOrAWall) {
    EXPECT_THAT(dead_ends_with("...vv.....", ""), ElementsAre(IS_PIT));
    EXPECT_THAT(dead_ends_with("...vvv....", ""), ElementsAre(HasSubstr("the ending"), IS_PIT));
    EXPECT_THAT(dead_ends_with("...^......", ""), ElementsAre(HasSubstr("the ending")));
}

TEST(Survey, ABookOfTheLeapGetsOutOfAPit) {
    EXPECT_THAT(dead_ends_with("...vvv....", R"("book": {"type": "sack", "at": [2, 0, 0.75],
                                                         "holds": {"book-great-leap": 1}})"),
                ElementsAre(IS_PIT)); // For a party that has not read it.
}

TEST(Survey, APitWithNoWayOutIsNamedOnceAndOneWithAStepIsNot) {
    EXPECT_THAT(dead_ends_with("...vv.....", ""),
                ElementsAre("levels/vault: a party could get into the place at [5.25, -3, 0.75], "
                            "and never out"));
    EXPECT_THAT(dead_ends_with("..v21.....", ""), IsEmpty());
}

TEST(Survey, NoJumpEndsWhereThePartyCouldNotStand) {
    EXPECT_THAT(dead_ends_with("...___....", ""), ElementsAre(HasSubstr("the ending")));
}

TEST(Survey, ItNamesTheStageThatWaitsOnAFlagThatNothingSets) {
    Content content = test::parish_content();
    content.quests.at({"relic"}).stages[1].until = {condition::Flag{"misspelt"}};
    EXPECT_THAT(survey::dead_ends(content),
                ElementsAre("quests/relic/stages/fetch: no party could get past it"));
}

TEST(Bot, ItTalksSolvesBellsRunsATimedGateAndComesBackToFinishAQuest) {
    for (const bool turn_based : {false, true}) {
        const Content& content = test::parish_content();
        Playthrough playthrough{content, new_game(content, {"green"}, test::seed())};
        const BotResult result = run_bot(playthrough, {.turn_based = turn_based});
        EXPECT_TRUE(result.won) << result.trouble;
        EXPECT_TRUE(playthrough.world().quests.at({"relic"}).done());
    }
}

} // namespace
} // namespace blobber
