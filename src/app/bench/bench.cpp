// `blobber bench`: times whole ticks while a crowd hunts the party, and saving and loading.
#include "app/commands.h"
#include "app/report.h"
#include "app/save_cards.h"
#include "app/temporary_folder.h"
#include "save/save_file.h"
#include "sim/command.h"
#include "sim/tick.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace blobber {
namespace {

const LevelId HALL{"proving-ground"};
const MonsterTypeId HUNTER{"ghoul"};
/// The middle of the hall, which leaves room for the largest crowd.
constexpr Vec2 CENTRE{80.0F, 80.0F};
constexpr float SPACING = 1.5F;
constexpr int USUAL_CROWD = 1000;
constexpr std::size_t TIMED_TICKS = 240;
constexpr std::size_t TIMED_SAVES = 40;
constexpr int LISTED_SAVES = 300;
constexpr std::string_view SLOT = "bench";

/// Stands the party in the hall, with square rings of hunters around it.
std::vector<Command> muster(int count) {
    std::vector<Command> commands{command::God{true}, command::Place{CENTRE}};
    for (int ring = 1; count > 0; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring && count > 0; ++x) {
                if (std::max(std::abs(x), std::abs(z)) == ring) {
                    commands.emplace_back(command::Spawn{HUNTER, CENTRE + Vec2{x, z} * SPACING});
                    --count;
                }
            }
        }
    }
    return commands;
}

/// To every level, and back to the hall.
std::vector<Command> tour(const Content& content) {
    std::vector<Command> commands;
    for (const auto& [id, level] : content.levels) {
        commands.emplace_back(command::GoTo{id});
    }
    commands.emplace_back(command::GoTo{HALL});
    return commands;
}

Result<> execute_all(World& world, const Content& content, const std::vector<Command>& commands) {
    Events events;
    for (const Command& command : commands) {
        if (const std::optional<Refusal> refusal = execute(world, content, command, events)) {
            return failure(fmt::format("cannot set the scene: {}", refusal->why));
        }
    }
    return {};
}

/// In milliseconds, the shortest first.
std::vector<double> time_runs(std::size_t runs, const std::function<void()>& work) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    while (times.size() < runs) {
        const Clock::time_point start = Clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
    }
    std::ranges::sort(times);
    return times;
}

double median(const std::vector<double>& times) {
    return times[times.size() / 2];
}

Value with_times(Value report, const std::vector<double>& times) {
    report["median_ms"] = {median(times)};
    report["p95_ms"] = {times[times.size() * 95 / 100]};
    report["max_ms"] = {times.back()};
    return report;
}

Result<Value> time_crowd(World& world, const Content& content) {
    Caches caches;
    Events events;
    const std::vector<double> times = time_runs(TIMED_TICKS, [&] {
        tick(world, content, caches, events);
        events.clear();
    });
    const std::int64_t hunters = std::ranges::count(world.here().monsters, true, &Monster::hunting);
    return with_times(object_of({{"name", "crowd"}, {"hunters", hunters}, {"ticks", world.now}}),
                      times);
}

/// All of a save over an earlier one. The main thread does only the copy.
Result<Value> time_saving(const Game& game, const Content& content, const TemporaryFolder& user) {
    Result<> saved;
    const std::vector<double> times = time_runs(TIMED_SAVES, [&] {
        saved = saved.and_then([&] { return save_game(game, content, user.path(), SLOT); });
    });
    std::shared_ptr<Game> copy;
    const double copying =
        median(time_runs(TIMED_SAVES, [&] { copy = std::make_shared<Game>(game); }));
    return saved.map([&] {
        const auto bytes = static_cast<std::int64_t>(file_size(files_of(user.path(), SLOT)->save));
        return with_times(object_of({{"name", "save"}, {"bytes", bytes}, {"copy_ms", copying}}),
                          times);
    });
}

Result<Value> time_loading(const Content& content, const TemporaryFolder& user) {
    Result<Game> loaded;
    const std::vector<double> times =
        time_runs(TIMED_SAVES, [&] { loaded = load_game(content, user.path(), SLOT); });
    for (int number = 1; number < LISTED_SAVES; ++number) {
        std::error_code ignored; // The report says how many there were.
        create_hard_link(files_of(user.path(), SLOT)->save,
                         files_of(user.path(), MENU_SAVES.slot(number))->save, ignored);
    }
    std::int64_t listed = 0;
    const double listing =
        median(time_runs(5, [&] { listed = std::ssize(save_cards(content, user.path())); }));
    return loaded.map([&](const Game& /*game*/) {
        return with_times(object_of({{"name", "load"}, {"listed", listed}, {"list_ms", listing}}),
                          times);
    });
}

Result<Value> measure(const Content& content, Game game, const BenchOptions& options) {
    World& world = game.world;
    if (options.name == "crowd") {
        return execute_all(world, content, muster(options.crowd.value_or(USUAL_CROWD)))
            .and_then([&] { return time_crowd(world, content); });
    }
    const TemporaryFolder user;
    return execute_all(world, content, tour(content))
        .and_then([&] { return execute_all(world, content, muster(options.crowd.value_or(0))); })
        .and_then([&] { return save_game(game, content, user.path(), SLOT); })
        .and_then([&] {
            return options.name == "save" ? time_saving(game, content, user)
                                          : time_loading(content, user);
        });
}

} // namespace

Exit bench(const Content& content, const Launch& launch, const BenchOptions& options,
           const Console& console) {
    const Result<Value> report = measure(
        content, new_game(content, HALL, launch.seed.value_or(Launch::DEFAULT_SEED)), options);
    if (!report) {
        return fail(console, report.error());
    }
    print(console.out, *report);
    return Exit::Done;
}

} // namespace blobber
