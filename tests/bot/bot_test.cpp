// The first dungeon can be won by fair play, and lost by doing nothing.
#include "bot/recruits.h"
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
        const BotResult result =
            run_bot(table, {.turn_based = turn_based, .goal = leaving({"undercroft"})});
        EXPECT_TRUE(result.won) << "seed " << seed << ": " << result.trouble;
        EXPECT_EQ(table.game().turn_based(), turn_based);
        EXPECT_THAT(table.world().flags, testing::Contains("sexton-slain"));
        EXPECT_FALSE(table.world().party.unharmable);
    }
}
INSTANTIATE_TEST_SUITE_P(OneToTen, BotSeeds, testing::Range(1, 11));

TEST(Bot, ItLootsDressesStudiesAndGrowsOnTheWay) {
    test::Table table{false, "undercroft"};
    Events log;
    const auto keep = [&](const Game& /*game*/, const Events& events) {
        log.insert(log.end(), events.begin(), events.end());
    };
    ASSERT_TRUE(run_bot(table, {.goal = leaving({"undercroft"}), .watch = keep}).won);
    for (Slot slot = 0; slot < std::ssize(table.world().party.members); ++slot) {
        EXPECT_GE(test::of_kind(log, EventKind::Improved, ActorId::of(slot)).size(), 4) << slot;
    }
    EXPECT_GE(test::of_kind(log, EventKind::Dressed).size(), 8);
    EXPECT_THAT(test::of_kind(log, EventKind::Learned), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(test::of_kind(log, EventKind::Refused), testing::IsEmpty());
}

TEST(Bot, AfterAWipeItWakesWinsBackItsRemainsAndGoesOn) {
    test::Table table{true, "undercroft"};
    table.cheat(command::Place{{40.5F, 93}});
    table.cheat(command::Reward{30});
    for (Slot slot = 0; slot < std::ssize(table.world().party.members); ++slot) {
        table.cheat(command::Hurt{slot, 1000});
    }
    int recovered = 0;
    const auto count = [&](const Game& /*game*/, const Events& events) {
        recovered += static_cast<int>(test::of_kind(events, EventKind::Recovered).size());
    };
    const BotResult result =
        run_bot(table, {.turn_based = true, .goal = leaving({"undercroft"}), .watch = count});
    EXPECT_TRUE(result.won) << result.trouble;
    EXPECT_GE(result.wipes, 1);
    EXPECT_GE(recovered, 1);
}

TEST(Bot, ItWinsWithClassesThatTheReadyMadePartyLacks) {
    const std::vector<std::string> classes{"rogue", "cleric", "rogue", "archer"};
    const std::vector<Hero> heroes = recruit(test::content(), classes).value();
    test::Table table{new_game(test::content(), {"undercroft"}, test::seed(), heroes)};
    const BotResult result = run_bot(table, {.goal = leaving({"undercroft"})});
    EXPECT_TRUE(result.won) << result.trouble;
    EXPECT_EQ(table.world().party.members[1].calling.text, "cleric");
}

TEST(Bot, AWrongPartyIsToldWhy) {
    using Classes = std::vector<std::string>;
    EXPECT_EQ(recruit(test::content(), Classes{"mage"}).error(), "expected 4 classes, not 1");
    EXPECT_THAT(recruit(test::content(), Classes{"mage", "mage", "mage", "rouge"}).error(),
                testing::HasSubstr("did you mean \"rogue\""));
}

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
