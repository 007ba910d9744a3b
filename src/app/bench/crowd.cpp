// `bench crowd`: whole ticks, while a crowd hunts the party.
#include "app/bench/benches.h"
#include "sim/new_world.h"
#include "sim/tick.h"

#include <algorithm>

namespace blobber::benches {
namespace {

const MonsterTypeId HUNTER{"ghoul"};
/// The middle of the proving ground, which leaves room for the largest crowd.
constexpr Vec2 CENTRE{80.0F, 80.0F};
constexpr float SPACING = 1.5F;
constexpr int USUAL_CROWD = 1000;
constexpr std::size_t TIMED_TICKS = 240;

} // namespace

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

Result<> execute_all(World& world, const Content& content, const std::vector<Command>& commands) {
    Events events;
    for (const Command& command : commands) {
        if (const std::optional<Refusal> refusal = execute(world, content, command, events)) {
            return failure("cannot set the scene: " + refusal->why);
        }
    }
    return {};
}

Result<Value> crowd(Order& order) {
    World world = new_world(order.content, PROVING_GROUND, order.seed());
    return execute_all(world, order.content, muster(order.options.count.value_or(USUAL_CROWD)))
        .map([&] {
            Caches caches;
            Events events;
            const Times times = time_runs(TIMED_TICKS, [&] {
                tick(world, order.content, caches, events);
                events.clear();
            });
            const std::int64_t hunters =
                std::ranges::count(world.here().monsters, true, &Monster::hunting);
            return with_times(object_of({{"hunters", hunters}, {"ticks", world.now}}), times);
        });
}

} // namespace blobber::benches
