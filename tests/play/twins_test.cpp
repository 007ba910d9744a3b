// The promise: the same input on the same ticks gives the same World, however it is played.
#include "play/fixed_step.h"
#include "support/table.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using test::Table;

constexpr std::int64_t SECOND = FixedStep::NANOSECONDS_PER_SECOND;

struct Pace {
    bool turn_based = false;
    double playback_rate = 3;
    int frames_a_second = 60;
    bool jitter = false;
};

/// Runs frames of a main loop until exactly that tick.
class Loop {
public:
    explicit Loop(const Pace& pace) : table{pace.turn_based}, pace_{pace} {
        table.set_playback_rate(Rate::of(pace.playback_rate));
    }

    void until(std::int64_t tick) {
        for (int frame = 0; table.now() < tick; ++frame) {
            ASSERT_LT(frame, 100'000) << "stuck on tick " << table.now();
            const std::int64_t length = SECOND / pace_.frames_a_second;
            for (int due = steps_.add(pace_.jitter ? length * jitter_.below(400) / 100 : length);
                 due > 0; --due) {
                table.step(Ticks{tick});
            }
        }
    }

    Table table;

private:
    Pace pace_;
    FixedStep steps_;
    Dice jitter_ = Dice::seeded(test::seed(), "jitter");
};

/// A running fight with shots both ways, a jump and a spell.
std::string skirmish(const Pace& pace) {
    Loop loop{pace};
    Table& table = loop.table;
    table.spawn("ghoul", 40, 30);
    table.spawn("bone-archer", 44, 28);
    table.spawn("cultist", 36, 28);
    table.press(Press::Attack);
    loop.until(100);
    table.steer({12.345F, 1}, {.forward = 60, .right = -100});
    loop.until(171);
    table.press(Press::Jump);
    table.press(Press::Cast);
    loop.until(260);
    table.steer({-8}, {});
    loop.until(900);
    EXPECT_GT(table.heard(EventKind::Impact).size(), 3);
    return hash(table.world());
}

TEST(Twins, AgreeAtAnyFrameRateAndPlaybackRateAndUnderJitter) {
    for (const bool turn_based : {false, true}) {
        const std::string expected = skirmish({turn_based});
        for (const int frames : {30, 60, 144}) {
            for (const double playback : {0.5, 1.7, 10.0}) {
                for (const bool jitter : {false, true}) {
                    EXPECT_EQ(skirmish({turn_based, playback, frames, jitter}), expected)
                        << turn_based << " " << frames << " " << playback << " " << jitter;
                }
            }
        }
    }
}

std::string brawl(bool turn_based, int toggles) {
    Table table{turn_based};
    for (const float x : {39.0F, 40.0F, 41.0F}) {
        table.spawn("ghoul", x, 38);
    }
    table.press(Press::Attack);
    for (int toggle = 1; toggle <= toggles; ++toggle) {
        table.step_until_tick(std::int64_t{toggle} * 7);
        table.press(Press::ToggleTurns);
    }
    table.step_until_tick(720);
    const Events hits = table.heard(EventKind::Hit);
    EXPECT_TRUE(std::ranges::any_of(hits, &ActorId::is_member, &Event::target));
    EXPECT_TRUE(std::ranges::any_of(hits, &ActorId::is_monster, &Event::target));
    return hash(table.world());
}

TEST(Twins, AgreeBetweenModesHandToHandAndWithEnterPressedAHundredTimes) {
    const std::string real_time = brawl(false, 0);
    EXPECT_EQ(brawl(true, 0), real_time);
    EXPECT_EQ(brawl(false, 100), real_time);
}

TEST(Twins, EachOfSixMonstersAttacksAsOftenInEitherMode) {
    std::map<bool, std::vector<std::size_t>> counts;
    for (const bool turn_based : {false, true}) {
        Table table{turn_based};
        table.cheat(command::God{true});
        for (int index = 0; index < 6; ++index) {
            const Vec2 place = Vec2{40, 40} + heading(60.0F * static_cast<float>(index)) * 4.0F;
            table.spawn("ghoul", place.x, place.y);
        }
        while (table.now() < 1500) {
            table.submit(command::Wait{table.game().acting().value_or(0)});
            table.step(Ticks{1500});
        }
        for (const Monster& ghoul : table.world().here().monsters) {
            counts[turn_based].push_back(
                table.heard(EventKind::Attack, ActorId::of(ghoul.id)).size());
        }
    }
    EXPECT_EQ(counts[true], counts[false]);
    EXPECT_THAT(counts[true], testing::Each(testing::Ge(6)));
}

TEST(Hash, ItSeesTheDiceAndTheSmallestMove) {
    const World world = Table{false}.world();
    World moved = world;
    moved.party.body.position.x = std::nextafter(moved.party.body.position.x, 0.0F);
    World rolled = world;
    rolled.dice.minds.next();
    EXPECT_NE(hash(moved), hash(world));
    EXPECT_NE(hash(rolled), hash(world));
}

TEST(FixedStep, ItLosesNoTimeAndCapsCatchUp) {
    FixedStep steps;
    int total = 0;
    for (int frame = 0; frame < 100'000; ++frame) {
        total += steps.add(7'000'000);
    }
    EXPECT_EQ(total, 700 * TICKS_PER_SECOND);
    EXPECT_EQ(steps.add(30 * SECOND), FixedStep::MAX_STEPS_A_FRAME);
    EXPECT_EQ(steps.add(0), 0);
}

} // namespace
} // namespace blobber
