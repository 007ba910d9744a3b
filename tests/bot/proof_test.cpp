// A small sample of what `blobber prove` does, and that its search can fail.
#include "bot/proof.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Proof, AllThatIsInAGeneratedDungeonCanBeGotTo) {
    Proof proof{test::content(), test::seed()};
    for (int number = 0; number < 20; ++number) {
        const Result<Level> level =
            generate_dungeon(proof.brief_to_search(number), test::content());
        ASSERT_TRUE(level) << level.error();
        EXPECT_THAT(proof.search(*level), IsEmpty()) << number;
    }
}

TEST(Proof, NoLoopLeadsRoundALock) {
    Proof proof{test::content(), test::seed()};
    int locks = 0;
    for (const int number : {0, 6, 12, 16}) {
        const Level level =
            generate_dungeon(proof.brief_to_search(number), test::content()).value();
        for (const auto& [name, fixture] : level.fixtures) {
            if (name.starts_with("key-") ||
                (name.starts_with("gate-") && name.ends_with("lever"))) {
                Level spoilt = level;
                spoilt.fixtures.at(name).effects.clear();
                EXPECT_THAT(proof.search(spoilt), Contains(HasSubstr(generate::WAY_ON))) << name;
                ++locks;
            }
        }
    }
    EXPECT_EQ(locks, 9);
}

TEST(Proof, TheBotFinishesAGeneratedDungeonInEitherMode) {
    Proof proof{test::content(), test::seed()};
    for (const int number : {0, 1}) {
        const Level level = generate_dungeon(proof.brief_to_play(number), test::content()).value();
        EXPECT_EQ(proof.play(level, number == 1).trouble, "");
    }
}

} // namespace
} // namespace blobber
