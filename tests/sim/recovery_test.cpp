// Recovery, and the order that follows from it.
#include "sim/actor/order.h"
#include "sim/combat/prepared.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using test::Arena;
using testing::ElementsAre;

int ticks_until_ready(Recovery& recovery, Speed speed) {
    int ticks = 0;
    while (!recovery.ready() && ticks < 1000) {
        recovery.pay(speed, Ticks{++ticks});
    }
    return ticks;
}

TEST(Recovery, RemainingRoundsUpAndIsExact) {
    for (const Speed speed : {Speed{30}, Speed{100}, Speed{170}}) {
        Recovery recovery;
        recovery.charge(Ticks{100});
        const Ticks promised = recovery.remaining(speed);
        EXPECT_EQ(ticks_until_ready(recovery, speed), promised.count);
        EXPECT_EQ(recovery.ready_since, promised);
    }
}

TEST(Recovery, ASurplusCountsAtOnceButIdlingBanksNothing) {
    Recovery prompt;
    prompt.charge(Ticks{2});
    EXPECT_EQ(ticks_until_ready(prompt, {150}), 2);
    Recovery idle = prompt;
    idle.pay({150}, Ticks{3});
    prompt.charge(Ticks{4});
    idle.charge(Ticks{4});
    EXPECT_EQ(prompt.remaining({150}), Ticks{2});
    EXPECT_EQ(idle.remaining({150}), Ticks{3});
}

TEST(Recovery, ASlowWorksMidRecovery) {
    Recovery recovery;
    recovery.charge(Ticks{10});
    for (int tick = 0; tick < 5; ++tick) {
        recovery.pay(NORMAL_SPEED, {});
    }
    EXPECT_EQ(ticks_until_ready(recovery, {50}), 10);
}

TEST(Order, TheLongestReadyComesFirstAndTiesGoToTheLowerSlot) {
    Arena arena;
    EXPECT_THAT(ready_members(arena.world), ElementsAre(0, 1, 2, 3));
    arena.must(command::Attack{0});
    arena.must(command::Attack{3});
    arena.run(300);
    EXPECT_THAT(ready_members(arena.world), ElementsAre(1, 2, 3, 0));
}

TEST(Order, ItListsThoseUpAndThoseHuntingSoonestFirst) {
    Arena arena;
    const MonsterId ghoul = arena.spawn("ghoul", 40, 20);
    arena.monster(ghoul).actor.recovery.charge(Ticks{30});
    arena.monster(arena.spawn("ghoul", 100, 100)).mood = Mood::Idle;
    arena.must(command::Attack{0});
    arena.must(command::Hurt{2, 999});
    const Ticks swing =
        prepare_attack(arena.content, arena.member(0), GearPlace::MainHand).recovery;
    std::vector<std::pair<std::string, std::int64_t>> turns;
    for (const Turn& turn : order(arena.world, arena.content)) {
        turns.emplace_back(turn.actor.text(), turn.ready_in.count);
    }
    EXPECT_THAT(turns, ElementsAre(std::pair{"member:1", 0}, std::pair{"member:3", 0},
                                   std::pair{"monster:1", 30}, std::pair{"member:0", swing.count}));
}

TEST(Order, ARevivedMemberJoinsAtOnce) {
    Arena arena;
    arena.must(command::Hurt{1, arena.member(1).actor.health});
    EXPECT_EQ(check(arena.world, arena.content, command::Attack{1})->why, "Dorran cannot act.");
    arena.must(command::Cast{3, {"mend"}, 1});
    EXPECT_THAT(ready_members(arena.world), ElementsAre(0, 1, 2));
}

TEST(Order, NextEventIsTheSmallestRunningTimer) {
    Arena arena;
    EXPECT_EQ(next_event_in(arena.world), std::nullopt);
    arena.must(command::Attack{1});
    EXPECT_EQ(next_event_in(arena.world), arena.content.rules.second_hit_delay);
    Actor& ghoul = arena.monster(arena.spawn("ghoul", 40, 20)).actor;
    ghoul.recovery.charge(Ticks{5});
    EXPECT_EQ(next_event_in(arena.world), Ticks{5});
    ghoul.speed = {0};
    EXPECT_EQ(next_event_in(arena.world), arena.content.rules.second_hit_delay);
}

TEST(Wait, EndsThreeTicksAfterTheNextActor) {
    Arena arena;
    arena.must(command::Attack{0});
    arena.must(command::Wait{1});
    const int first = arena.run_until([&] { return arena.member(0).actor.ready(); });
    EXPECT_GT(first, 60);
    EXPECT_EQ(arena.run_until([&] { return arena.member(1).actor.ready(); }), 3);
}

TEST(Wait, LastsASecondWhenNobodyElseIsRecovering) {
    Arena arena;
    arena.must(command::Wait{2});
    EXPECT_EQ(arena.run_until([&] { return arena.member(2).actor.ready(); }), 60);
}

} // namespace
} // namespace blobber
