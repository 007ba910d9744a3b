// Taking actions back, the pace of a rest, and holds.
#include "play/holds.h"
#include "support/table.h"

#include <gmock/gmock.h>

#include <numeric>

namespace blobber::test {
namespace {

using testing::HasSubstr;

class Rewinding : public testing::Test, public Table {
protected:
    Rewinding() : Table{true} {}

    void start_fight() {
        spawn("ghoul", 40, 38);
        spawn("bone-archer", 40, 25);
        step_until_held();
    }
    void act(Press press) {
        tap(press);
        step_until_held();
    }
    /// Empty if it was taken back.
    std::string take_back() { return rewind().value_or(Refusal{}).why; }
    void rest() {
        cheat(command::Rest{});
        step_until([&] { return !world().party.camp; });
    }
};

TEST_F(Rewinding, ItRestoresTheEarlierHashThreeTimesAndThenIsEmpty) {
    start_fight();
    std::vector<std::string> hashes;
    for (int action = 0; action < 9; ++action) {
        hashes.push_back(hash(world()));
        steer({static_cast<float>(action)}, {});
        act(Press::Attack);
    }
    for (int back = 1; back <= 3; ++back) {
        ASSERT_EQ(take_back(), "");
        EXPECT_EQ(hash(world()), hashes.at(hashes.size() - back));
        EXPECT_TRUE(held());
        EXPECT_EQ(game().hourglass.charges, 3 - back);
    }
    act(Press::Attack);
    EXPECT_THAT(take_back(), HasSubstr("empty"));
}

TEST_F(Rewinding, TheSameChoiceRollsTheSameDice) {
    start_fight();
    for (int action = 0; action < 3; ++action) {
        act(Press::Attack);
    }
    const std::optional<Slot> acting = game().acting();
    act(Press::Attack);
    const World first = world();
    ASSERT_EQ(take_back(), "");
    EXPECT_EQ(game().acting(), acting);
    act(Press::Attack);
    EXPECT_TRUE(world() == first);
}

TEST_F(Rewinding, ItUndoesAWipe) {
    start_fight();
    const World before = world();
    act(Press::Wait);
    for (Slot slot = 0; slot < std::ssize(before.party.members); ++slot) {
        cheat(command::Hurt{slot, 999});
    }
    ASSERT_EQ(world().outcome, Outcome::Defeat);
    ASSERT_EQ(take_back(), "");
    EXPECT_TRUE(world() == before);
}

TEST_F(Rewinding, ItIsRefusedInRealTimeWithNothingDoneAndLongAfter) {
    EXPECT_THAT(take_back(), HasSubstr("no action"));
    act(Press::Attack);
    tap(Press::ToggleTurns);
    EXPECT_THAT(take_back(), HasSubstr("only while you take turns"));
    run_ticks(Hourglass::REACH + ONE_SECOND);
    tap(Press::ToggleTurns);
    EXPECT_THAT(take_back(), HasSubstr("no action"));
    EXPECT_EQ(game().hourglass.charges, 3);
}

TEST_F(Rewinding, OnlyAFullRestRefillsItAndNoRestCanBeTakenBack) {
    act(Press::Attack);
    act(Press::Attack);
    ASSERT_EQ(take_back(), "");
    cheat(command::Rest{});
    steps(20);
    tap(Press::Attack);
    EXPECT_FALSE(world().party.camp);
    EXPECT_THAT(heard(EventKind::Attack), testing::SizeIs(2)) << "the press only wakes the party";
    EXPECT_EQ(game().hourglass.charges, 2);
    EXPECT_THAT(take_back(), HasSubstr("no action"));
    rest();
    EXPECT_EQ(game().hourglass.charges, 3);
}

TEST_F(Rewinding, NothingDoneInACampCanBeTakenBack) {
    cheat(command::Rest{});
    steps(110);
    cheat(command::Hurt{0, 10});
    cheat(command::Drink{0, {"healing-potion"}, 0});
    step_until([&] { return !world().party.camp; });
    EXPECT_THAT(take_back(), HasSubstr("no action"));
}

TEST_F(Rewinding, OrdersAndPressesFromBeforeARestAreDropped) {
    tap(Press::Everybody);
    tap(Press::Everybody);
    press(Press::Attack);
    rest();
    EXPECT_THAT(heard(EventKind::Attack, ActorId::of(0)), testing::SizeIs(1));
    EXPECT_THAT(heard(EventKind::Rested), testing::SizeIs(1));
}

TEST(RestPace, EightHoursTakeTwoSecondsOfStepsAndGiveOneWorldInEitherMode) {
    std::vector<World> worlds;
    for (const bool turn_based : {false, true}) {
        Table table{turn_based};
        table.cheat(command::Rest{});
        EXPECT_EQ(table.step_until([&] { return !table.world().party.camp; }), 120);
        EXPECT_EQ(table.now(), 8 * WORLD_HOUR.count);
        EXPECT_EQ(table.game().clock.rate().factor(), turn_based ? 0 : 1);
        worlds.push_back(table.world());
    }
    EXPECT_TRUE(worlds[0] == worlds[1]);
}

TEST(Holds, NestedOnesReleasedInAnyOrderNeverFreeTheGameEarly) {
    std::array<std::size_t, 5> order{};
    std::iota(order.begin(), order.end(), 0);
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        const Holds holds;
        std::array<Hold, order.size()> owners;
        std::ranges::generate(owners, [&] { return holds.acquire(); });
        for (const std::size_t owner : order) {
            ASSERT_TRUE(holds.any());
            owners.at(owner).reset();
            owners.at(owner).reset();
        }
        ASSERT_FALSE(holds.any());
    }
}

} // namespace
} // namespace blobber::test
