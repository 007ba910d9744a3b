// `blobber bench crowd`: times whole ticks while a crowd hunts the party.
#include "app/commands.h"
#include "app/report.h"
#include "play/game.h"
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
constexpr std::size_t TIMED_TICKS = 240;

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

/// In milliseconds, the shortest first.
std::vector<double> time_ticks(World& world, const Content& content) {
    using Clock = std::chrono::steady_clock;
    Caches caches;
    Events events;
    std::vector<double> times;
    while (times.size() < TIMED_TICKS) {
        const Clock::time_point start = Clock::now();
        tick(world, content, caches, events);
        events.clear();
        times.push_back(std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

Exit bench_crowd(const Content& content, const Launch& launch, int count, const Console& console) {
    World world = new_game(content, HALL, launch.seed.value_or(Launch::DEFAULT_SEED)).world;
    Events events;
    for (const Command& command : muster(count)) {
        if (const std::optional<Refusal> refusal = execute(world, content, command, events)) {
            return fail(console, fmt::format("cannot muster the crowd: {}", refusal->why));
        }
    }
    const std::vector<double> times = time_ticks(world, content);
    const std::int64_t hunters = std::ranges::count(world.here().monsters, true, &Monster::hunting);
    print(console.out, object_of({{"name", "crowd"},
                                  {"hunters", hunters},
                                  {"ticks", world.now},
                                  {"median_ms", times[TIMED_TICKS / 2]},
                                  {"p95_ms", times[TIMED_TICKS * 95 / 100]},
                                  {"max_ms", times.back()}}));
    return Exit::Done;
}

} // namespace blobber
