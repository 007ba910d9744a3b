// `bench save` and `bench load`, in a temporary folder.
#include "app/bench/benches.h"
#include "app/save_cards.h"
#include "app/temporary_folder.h"
#include "save/save_file.h"

namespace blobber::benches {
namespace {

constexpr std::size_t TIMED_SAVES = 40;
constexpr int LISTED_SAVES = 300;
constexpr std::string_view SLOT = "bench";

/// One that has been to every level, and is back in the proving ground.
Result<Game> well_travelled(const Order& order) {
    std::vector<Command> commands;
    for (const auto& [id, level] : order.content.levels) {
        commands.emplace_back(command::GoTo{id});
    }
    commands.emplace_back(command::GoTo{PROVING_GROUND});
    std::ranges::move(muster(order.options.count.value_or(0)), std::back_inserter(commands));
    Game game = new_game(order.content, PROVING_GROUND, order.seed());
    return execute_all(game.world, order.content, commands).map([&] { return std::move(game); });
}

/// The game to measure with, which is also left saved in `user`.
Result<Game> stored_game(const Order& order, const TemporaryFolder& user) {
    const std::optional<std::string>& slot = order.options.slot;
    return (slot ? load_game(order.content, order.launch.user_folder, *slot)
                 : well_travelled(order))
        .and_then([&](Game game) {
            return save_game(game, order.content, user.path(), SLOT).map([&] {
                return std::move(game);
            });
        });
}

std::int64_t bytes_saved(const TemporaryFolder& user) {
    return static_cast<std::int64_t>(file_size(files_of(user.path(), SLOT)->save));
}

} // namespace

/// All of a save over an earlier one. The main thread does only the copy.
Result<Value> saving(Order& order) {
    const TemporaryFolder user;
    return stored_game(order, user).and_then([&](const Game& game) {
        Result<> saved;
        const Times times = time_runs(TIMED_SAVES, [&] {
            saved =
                saved.and_then([&] { return save_game(game, order.content, user.path(), SLOT); });
        });
        std::shared_ptr<Game> copy;
        const double copying =
            median(time_runs(TIMED_SAVES, [&] { copy = std::make_shared<Game>(game); }));
        return saved.map([&] {
            return with_times(object_of({{"bytes", bytes_saved(user)}, {"copy_ms", copying}}),
                              times);
        });
    });
}

Result<Value> loading(Order& order) {
    const TemporaryFolder user;
    Result<Game> loaded = stored_game(order, user);
    if (!loaded) {
        return failure(loaded.error());
    }
    const Times times =
        time_runs(TIMED_SAVES, [&] { loaded = load_game(order.content, user.path(), SLOT); });
    for (int number = 1; number < LISTED_SAVES; ++number) {
        std::error_code ignored; // The report says how many there were.
        create_hard_link(files_of(user.path(), SLOT)->save,
                         files_of(user.path(), MENU_SAVES.slot(number))->save, ignored);
    }
    std::int64_t listed = 0;
    const double listing =
        median(time_runs(5, [&] { listed = std::ssize(save_cards(order.content, user.path())); }));
    return loaded.map([&](const Game& /*game*/) {
        return with_times(
            object_of({{"bytes", bytes_saved(user)}, {"listed", listed}, {"list_ms", listing}}),
            times);
    });
}

} // namespace blobber::benches
