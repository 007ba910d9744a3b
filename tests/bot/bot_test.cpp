// The first dungeon can be won by fair play, and lost by doing nothing.
#include "bot/run.h"
#include "support/table.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

class BotSeeds : public testing::TestWithParam<int> {};

TEST_P(BotSeeds, ItWinsTheUndercroftInBothModes) {
    for (const bool turn_based : {false, true}) {
        const std::uint64_t seed = (test::seed() - 1) * 10 + GetParam();
        test::Table table{new_game(test::content(), {"undercroft"}, seed)};
        const BotResult result = run_bot(table, {.turn_based = turn_based});
        EXPECT_TRUE(result.won) << "seed " << seed << ": " << result.trouble;
        EXPECT_EQ(table.game().turn_based(), turn_based);
        EXPECT_THAT(table.world().flags, testing::Contains("sexton-slain"));
        EXPECT_FALSE(table.world().party.unharmable);
    }
}
INSTANTIATE_TEST_SUITE_P(OneToTen, BotSeeds, testing::Range(1, 11));

TEST(Bot, ARunThatCannotEndSaysWhereItStuck) {
    test::Table table{false};
    const BotResult result = run_bot(table, {});
    EXPECT_FALSE(result.won);
    EXPECT_THAT(result.trouble, testing::HasSubstr("no progress at 40.0, 0.0, 40.0"));
}

TEST(Undercroft, APartyThatNeverActsLosesInAnyRoomWithFoes) {
    for (const Vec2 room : {Vec2{42, 93}, Vec2{40.5F, 69}, Vec2{40.5F, 33}, Vec2{81, 34}}) {
        test::Table table{false, "undercroft"};
        table.cheat(command::Place{room});
        table.run_ticks(Ticks::from_seconds(600));
        EXPECT_EQ(table.world().outcome, Outcome::Defeat) << room.x << ", " << room.y;
    }
}

} // namespace
} // namespace blobber
