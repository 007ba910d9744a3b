// However a month is passed, the same events come on the same ticks.
#include "save/samples.h"

#include <gmock/gmock.h>

namespace blobber::test {
namespace {

using Firings = std::vector<std::pair<std::int64_t, std::string>>;

void note_firings(Playthrough& playthrough, Firings& firings) {
    for (const Event& event : of_kind(playthrough.take_events(), EventKind::TimedEvent)) {
        firings.emplace_back(event.tick.count, event.id);
    }
}

std::vector<std::int64_t> ticks_of(const Firings& firings, std::string_view id) {
    std::vector<std::int64_t> ticks;
    for (const auto& [tick, fired] : firings) {
        if (fired == id) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

TEST(Month, InOneGoOrInRandomPiecesWithSavesItFiresTheSameEventsOnTheSameTicks) {
    constexpr Ticks MONTH{30 * WORLD_DAY.count};
    Table start{false, "hamlet"};
    start.cheat(command::GoTo{{"proving-ground"}});
    start.steps(2);
    const Ticks end = start.world().now + MONTH;

    Table whole{start.game()};
    whole.run_ticks(MONTH);
    Firings in_one_go;
    note_firings(whole, in_one_go);

    Dice dice = Dice::seeded(seed(), "pieces");
    Game game = start.game();
    Firings in_pieces;
    while (game.world.now < end) {
        Table piece{reloaded(game)};
        const Ticks now = game.world.now;
        // Some pieces end just before, on or just after a midnight.
        const Ticks length =
            dice.percent(30) ? next_strike_of(0, now + ONE_TICK) - now + Ticks{dice.below(3) - 1}
                             : Ticks{1 + dice.below(60'000)};
        const Ticks stop = std::min(end, now + length);
        if (dice.percent(30)) {
            piece.tap(Press::ToggleTurns);
        }
        if (const Ticks from = piece.world().now;
            dice.percent(50) && !piece.world().party.camp && from + WORLD_DAY < end) {
            piece.cheat(command::WaitUntil{from + Ticks{1 + dice.below(80'000)}});
        }
        while (piece.world().party.camp && piece.world().now < stop) {
            piece.step(stop);
        }
        piece.run_ticks(stop - piece.world().now);
        note_firings(piece, in_pieces);
        game = piece.game();
    }
    EXPECT_EQ(in_pieces, in_one_go);
    EXPECT_TRUE(game.world == whole.world());

    std::vector<std::int64_t> midnights;
    for (int day = 2; day <= 31; ++day) {
        midnights.push_back(Date{day}.moment().count);
    }
    EXPECT_EQ(ticks_of(in_one_go, "new-day"), midnights);
    EXPECT_THAT(ticks_of(in_one_go, "new-week"),
                testing::ElementsAre(midnights[6], midnights[13], midnights[20], midnights[27]));
}

TEST(Month, NightsSleptInTheHamletAreTheSameWithASaveEveryFewHours) {
    const auto sleep = [](bool saving, Firings& firings) {
        Game game = new_game(content(), {"hamlet"}, seed());
        for (int night = 0; night < 3; ++night) {
            Table table{game};
            table.cheat(command::Rest{});
            while (table.world().party.camp) {
                table.step_until([&, until = table.now() + 7000] {
                    return table.now() >= until || !table.world().party.camp;
                });
                note_firings(table, firings);
                table = saving ? Table{reloaded(table.game())} : table;
            }
            game = table.game();
        }
        return game;
    };
    Firings steady;
    Firings saved;
    EXPECT_TRUE(sleep(false, steady) == sleep(true, saved));
    EXPECT_EQ(saved, steady);
    EXPECT_THAT(ticks_of(saved, "new-day"), testing::ElementsAre(Date{2}.moment().count));
    EXPECT_EQ(ticks_of(saved, "new-hour").size(), 24);
}

TEST(Month, ASaveFromBeforeTimedEventsMeetsTheNextMidnightAndHasAFullHourglass) {
    Table table{loaded(read_json(test::in_source("saves/v2/at-rest.json")).value())};
    EXPECT_EQ(table.game().hourglass.charges, 3);
    EXPECT_EQ(table.world().timers.at("new-day").due, Date{2}.moment());
    EXPECT_EQ(table.world().timers.at("miller-meets").due, std::nullopt);
}

TEST(Month, AModsEventIsDroppedWithTheModAndARenamedOneKeepsItsTime) {
    Game game = new_game(content(), {"proving-ground"}, seed());
    game.world.timers["of-a-mod"] = {Ticks{5}};
    game.world.timers["old-meeting"] = {Ticks{7}};
    game.world.timers.erase("miller-meets");
    const World world = reloaded(game, content_with("aliases.json", R"(
        {"ids": {"events": {"old-meeting": "miller-meets"}}})"))
                            .world;
    EXPECT_FALSE(world.timers.contains("of-a-mod"));
    EXPECT_EQ(world.timers.at("miller-meets").due, Ticks{7});
}

} // namespace
} // namespace blobber::test
