// Each of the soak's checks passes a sound World, and fails one that is broken on purpose.
#include "app/soak/checks/bodies.h"
#include "app/soak/checks/clock_watch.h"
#include "app/soak/checks/copies.h"
#include "app/soak/checks/ledger.h"
#include "play/playthrough.h"
#include "sim/items/stacks.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber::soak {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string verdict(const Result<>& checked) {
    return checked ? "sound" : checked.error();
}

class SoakCheck : public test::Arena, public testing::Test {
protected:
    std::string bodies_with(Body& body, Vec3 place) {
        const Vec3 before = std::exchange(body.position, place);
        const Result<> checked = check_bodies(world, content);
        body.position = before;
        return verdict(checked);
    }

    /// Of the Command, if there is one, and then of some tampering.
    std::string ledger_after(const std::optional<Command>& command,
                             const std::function<void()>& tamper = {}) {
        const World before = world;
        if (command) {
            must(*command);
        }
        if (tamper) {
            tamper();
        }
        return verdict(check_ledger({before, world, content, command ? &*command : nullptr}));
    }

    Stack& carried(const ItemId& item) {
        return *std::ranges::find(world.party.pack, item, &Stack::type);
    }

    const ItemId potion{"healing-potion"};
};

TEST_F(SoakCheck, FindsThePartyInAWallUnderTheFloorOrOutsideTheLevel) {
    Body& body = world.party.body;
    EXPECT_EQ(bodies_with(body, {2.41F, 0, 40}), "sound");
    EXPECT_THAT(bodies_with(body, {2.3F, 0, 40}), StartsWith("the party is in a wall"));
    EXPECT_THAT(bodies_with(body, {0.5F, 0, 40}), StartsWith("the party is in a wall"));
    EXPECT_THAT(bodies_with(body, {40, -0.1F, 40}), StartsWith("the party is under the floor"));
    EXPECT_THAT(bodies_with(body, {40, -9, 40}), StartsWith("the party is under the floor"));
    EXPECT_THAT(bodies_with(body, {-1, 0, 40}), StartsWith("the party is outside the level"));
    EXPECT_THAT(bodies_with(body, {40, NAN, 40}), StartsWith("the party is outside the level"));
}

TEST_F(SoakCheck, FindsAMonsterOrAServantInAWall) {
    Monster& ghoul = monster(spawn("ghoul", 40, 30));
    Servant& servant = world.here().servants.emplace_back(Servant{ghoul});
    EXPECT_EQ(verdict(check_bodies(world, content)), "sound");
    EXPECT_THAT(bodies_with(ghoul.body, {2.05F, 0, 40}), HasSubstr("(ghoul) is in a wall"));
    EXPECT_THAT(bodies_with(servant.body, {2.05F, 0, 40}), StartsWith("servant"));
}

TEST_F(SoakCheck, FindsAnItemMadeOrLostByNothing) {
    EXPECT_EQ(ledger_after(command::Give{content.rules.gold, 50}), "sound");
    EXPECT_THAT(ledger_after({}, [&] { carried(content.rules.gold).count += 2; }),
                StartsWith("2 of \"gold\" made"));
    EXPECT_THAT(ledger_after({}, [&] { member(0).gear = {}; }), HasSubstr("lost"));
    EXPECT_THAT(ledger_after({}, [&] { world.party.remains = Remains{.gold = 7}; }),
                StartsWith("7 of \"gold\" made"));
}

TEST_F(SoakCheck, FindsACommandThatTakesTooLittleOrTooMuch) {
    must(command::Give{potion, 5});
    must(command::Hurt{0, 10});
    EXPECT_THAT(ledger_after(command::Drink{1, potion, 0}, [&] { ++carried(potion).count; }),
                StartsWith("1 of \"healing-potion\" made"));
    EXPECT_EQ(ledger_after(command::Drop{carried(potion).id}), "sound");
    EXPECT_THAT(ledger_after(command::Drop{carried(potion).id}, [&] { --carried(potion).count; }),
                StartsWith("1 of \"healing-potion\" lost"));
}

TEST_F(SoakCheck, FindsLootThatIsTakenAndStaysAndLootLostInAFarLevel) {
    must(command::Give{potion, 5});
    must(command::Drop{carried(potion).id, 3});
    const std::vector<Pile> piles = world.here().piles;
    EXPECT_THAT(ledger_after(command::LootNearby{}, [&] { world.here().piles = piles; }),
                StartsWith("3 of \"healing-potion\" made"));
    LevelState& left = world.here();
    EXPECT_EQ(ledger_after(command::GoTo{{"undercroft"}}), "sound");
    EXPECT_THAT(ledger_after({}, [&] { left.piles.clear(); }),
                StartsWith("3 of \"healing-potion\" lost"));
}

TEST_F(SoakCheck, OnlyADeathAccountsForABodysLoot) {
    monster(spawn("ghoul", 40, 20)).actor.health = 0;
    const Stack loot{.type = potion};
    EXPECT_EQ(ledger_after({},
                           [&] {
                               run(1);
                               world.here().corpses.at(0).items.push_back(loot);
                           }),
              "sound");
    EXPECT_THAT(ledger_after({}, [&] { world.here().corpses.at(0).items.push_back(loot); }),
                HasSubstr("made"));
    EXPECT_THAT(ledger_after({}, [&] { world.here().corpses.clear(); }), HasSubstr("lost"));
}

TEST_F(SoakCheck, ATwinFindsAWorldThatWentAnotherWay) {
    const MonsterId ghoul = spawn("ghoul", 40, 20);
    run(30);
    Twin twin{world, content};
    for (int ticks = 0; ticks < 16; ++ticks) {
        run(1);
        twin.follow(change::Tick{});
    }
    EXPECT_EQ(verdict(twin.check_against(world)), "sound");
    monster(ghoul).body.position.x += 0.001F;
    EXPECT_THAT(verdict(twin.check_against(world)), HasSubstr("/sections/monsters/"));
}

TEST_F(SoakCheck, FindsAGameThatDoesNotLoadBackEqual) {
    const MonsterId ghoul = spawn("ghoul", 40, 20);
    const auto round_trip = [&] { return verdict(check_round_trip({world}, content)); };
    EXPECT_EQ(round_trip(), "sound");
    ++member(0).stats.trade;
    EXPECT_THAT(round_trip(), HasSubstr("something that is not saved"));
    monster(ghoul).body.grounded = false;
    EXPECT_THAT(round_trip(), HasSubstr("grounded is true, not false"));
    member(0).actor.health = 0;
    EXPECT_THAT(round_trip(), HasSubstr("does not load"));
}

/// After half a minute in which the tick count goes up by `pace` a second.
std::string watched(Game game, ClockReading reading, int pace = 0) {
    ClockWatch watch;
    reading.game = &game;
    reading.seconds = 1;
    Result<> checked;
    for (int second = 0; checked && second < 30; ++second) {
        game.world.now += Ticks{pace};
        checked = watch.read(reading);
    }
    return verdict(checked);
}

TEST_F(SoakCheck, FindsAClockThatIsStuckOrRunsWhenItShouldNot) {
    const Game running{world};
    const ClockReading behind_a_screen{.stopped = true, .must_stop = true};
    EXPECT_EQ(watched(running, {}, 60), "sound");
    EXPECT_EQ(watched(running, behind_a_screen), "sound");
    EXPECT_THAT(watched(running, {}), HasSubstr("no tick has passed"));
    EXPECT_THAT(watched(running, behind_a_screen, 1), HasSubstr("ticks passed while"));
    EXPECT_THAT(watched(running, {.stopped = true}), HasSubstr("outlived"));
    EXPECT_THAT(watched(running, {.must_stop = true}), HasSubstr("does not hold"));

    Game held{world, {.running = false}};
    EXPECT_EQ(watched(held, {}), "sound");
    held.turns.flush = Flush{};
    EXPECT_THAT(watched(held, {}), HasSubstr("a flush has not ended"));
    held.world.outcome = Outcome::Defeat;
    EXPECT_THAT(watched(held, {}), HasSubstr("no screen offers a way on"));
}

TEST_F(SoakCheck, FindsAHeldClockThatWaitCannotMoveOn) {
    const auto waited_on = [&](const Game& game) {
        Playthrough playthrough{content, game};
        return verdict(check_clock_moves_on(playthrough.game(), [&] {
            playthrough.press(Press::Wait);
            playthrough.release(Press::Wait);
            playthrough.step();
        }));
    };
    EXPECT_EQ(waited_on({world, {.running = false}}), "sound");
    // A shot that goes nowhere and never grows old.
    world.here().shots.push_back({.position = {60, 1, 60},
                                  .life = {1'000'000},
                                  .strike = {.shot = content.shots.begin()->first}});
    EXPECT_THAT(waited_on({world, {.running = false}}), HasSubstr("does not move the clock on"));
}

} // namespace
} // namespace blobber::soak
