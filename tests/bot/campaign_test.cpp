// The whole story can be won by fair play.
#include "bot/chapters.h"
#include "bot/run.h"
#include "support/table.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

TEST(Campaign, TheBotPlaysItFromTheCellToTheLastStrokeAndGrowsAllTheWay) {
    constexpr Ticks LIMIT{std::int64_t{6} * 60 * 60 * TICKS_PER_SECOND};
    const Content& content = test::content();
    test::Table table{new_game(content, content.rules.first_level, test::seed())};
    Chronicle chronicle;
    const auto watch = [&](const Game& game, const Events& events) {
        chronicle.watch(game.world, content, events);
    };
    const BotResult result = run_bot(table, {.time_limit = LIMIT, .watch = watch});
    ASSERT_TRUE(result.won) << result.trouble;
    EXPECT_FALSE(table.world().party.unharmable);
    EXPECT_THAT(table.world().flags,
                testing::IsSupersetOf({"sexton-slain", "weight-found", "clapper-found",
                                       "escapement-found", "horologist-slain", "hour-chosen"}));
    const std::vector<Chapter>& chapters = chronicle.chapters();
    ASSERT_GE(chapters.size(), 10);
    EXPECT_EQ(chapters.back().level.text, "clock-face");
    for (std::size_t next = 1; next < chapters.size(); ++next) {
        EXPECT_GT(chapters[next].experience, chapters[next - 1].experience)
            << chapters[next].level.text;
    }
}

} // namespace
} // namespace blobber
