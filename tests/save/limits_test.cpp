// A level holds only so many monsters, however they come.
#include "save/invariants.h"
#include "sim/monster/spawning.h"
#include "support/table.h"

#include <gmock/gmock.h>

namespace blobber::test {
namespace {

TEST(MonsterLimit, AFullLevelTakesNoMoreAndASaveWithMoreIsRefused) {
    Table table{false};
    table.spawn("ghoul", 40, 30);
    Game game = table.game();
    World& world = game.world;
    std::vector<Monster>& monsters = world.here().monsters;
    const auto add_one = [&] {
        monsters.push_back(monsters.front());
        monsters.back().id = {++world.last_id};
    };
    while (monsters.size() < MAX_LEVEL_MONSTERS - 1) {
        add_one();
    }
    EXPECT_NE(spawn(world, content(), world.level, {"ghoul"}, {20, 0, 20}), nullptr);
    EXPECT_EQ(spawn(world, content(), world.level, {"ghoul"}, {60, 0, 60}), nullptr);
    EXPECT_EQ(check(world, content(), command::Spawn{{"ghoul"}, {60, 60}}).value_or(Refusal{}).why,
              "This level has 20000 monsters, which is the limit.");
    EXPECT_TRUE(check_invariants(game, content()));
    add_one();
    const Result<> verdict = check_invariants(game, content());
    ASSERT_FALSE(verdict);
    EXPECT_EQ(verdict.error(), "a level has 20001 monsters, and the limit is 20000");
}

} // namespace
} // namespace blobber::test
