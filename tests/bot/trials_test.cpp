// Every trial can be won by fair play, and no boss by holding one key or by running away.
#include "bot/balance.h"
#include "bot/run.h"
#include "support/table.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

class Bosses : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static Lair lair() {
        const std::vector<Lair> lairs = lairs_of(test::content());
        return lairs.at(std::ranges::find(lairs, MonsterTypeId{GetParam()}, &Lair::type) -
                        lairs.begin());
    }
};
INSTANTIATE_TEST_SUITE_P(Five, Bosses,
                         testing::Values("sexton", "brood-mother", "abbess", "crucible",
                                         "horologist"),
                         [](const testing::TestParamInfo<std::string>& boss) {
                             return boss.param.substr(0, boss.param.find('-'));
                         });

TEST_P(Bosses, ThoughtDoesClearlyBetterThanHoldingAttackOrKiting) {
    // Holding attack beats the Sexton one time in five, so three fights do not always tell.
    constexpr int FIGHTS = 3;
    constexpr int MOST_FIGHTS = 9;
    constexpr int CLEAR_LEAD = 2;
    std::array<int, STYLES.size()> wins{};
    const auto lead = [&] { return wins[0] - std::max(wins[1], wins[2]); };
    int fight = 0;
    for (; fight < FIGHTS || (lead() < CLEAR_LEAD && fight < MOST_FIGHTS); ++fight) {
        const auto bouts = try_styles(test::content(), lair(), test::seed() * FIGHTS + fight);
        ASSERT_TRUE(bouts) << bouts.error();
        for (std::size_t style = 0; style < STYLES.size(); ++style) {
            wins.at(style) += bouts->at(style).won ? 1 : 0;
        }
    }
    EXPECT_GE(wins[0], fight - 1);
    EXPECT_GE(lead(), CLEAR_LEAD) << testing::PrintToString(wins);
}

TEST_P(Bosses, TheBotWinsItsLevelInTurns) {
    test::Table table{new_game(test::content(), lair().level, test::seed())};
    const BotResult result = run_bot(table, {.turn_based = true, .goal = leaving(lair().level)});
    EXPECT_TRUE(result.won) << result.trouble;
    EXPECT_EQ(table.world().lore.at(lair().type).slain, 1);
}

} // namespace
} // namespace blobber
