// `bench launch` and `bench levels`: the wait for a first picture, and what levels leave behind.
#include "app/bench/rig.h"
#include "app/stopwatch.h"
#include "base/system/usage.h"
#include "render/gl/census.h"

namespace blobber::benches {
namespace {

/// As near to the start of the process as a program can tell.
Stopwatch since_launch; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

struct Held {
    std::int64_t bytes{};
    int objects{};
};

Value report_on_held(const Held& held) {
    return object_of({{"resident_mb", megabytes(held.bytes)}, {"gl_objects", held.objects}});
}

std::vector<LevelId> levels_to_enter(const Order& order) {
    if (order.options.level) {
        return {{*order.options.level}};
    }
    std::vector<LevelId> levels;
    for (const auto& [id, level] : order.content.levels) {
        levels.push_back(id);
    }
    return levels;
}

} // namespace

Result<Value> launching(Order& order) {
    return Rig::run(order, [](Rig& rig) {
        rig.frame();
        const double menu = since_launch.lap();
        const double hall = menu + (rig.loop().loading() ? rig.finish_loading() : 0.0);
        return with_times(object_of({{"backdrop_ms", hall}}), {menu});
    });
}

Result<Value> entering(Order& order) {
    const std::vector<LevelId> levels = levels_to_enter(order);
    const std::size_t changes = order.options.count.value_or(std::ssize(levels));
    return Rig::run(order, [&](Rig& rig) {
        rig.finish_loading();
        const LevelId& first = rig.content().rules.first_level;
        rig.loop().host().start(first);
        rig.cheat(command::God{true});
        Times times;
        std::vector<Held> laps;
        while (times.size() < changes) {
            const LevelId& level = levels[times.size() % levels.size()];
            if (level == rig.loop().host().world().level) { // It would be built already.
                rig.cheat(command::GoTo{level == PROVING_GROUND ? first : PROVING_GROUND});
                rig.finish_loading();
            }
            Stopwatch stopwatch;
            rig.cheat(command::GoTo{level});
            rig.finish_loading();
            times.push_back(stopwatch.lap());
            const Held held{resident_memory_bytes(), render::count_gl_objects()};
            Held& most = level == levels.front() ? laps.emplace_back() : laps.back();
            most = {std::max(most.bytes, held.bytes), std::max(most.objects, held.objects)};
            print(order.console.out,
                  object_of(
                      {{"level", level}, {"ms", times.back()}, {"held", report_on_held(held)}}));
        }
        return with_times(
            object_of({{"changes", std::ssize(times)}, {"laps", list_of(laps, report_on_held)}}),
            times);
    });
}

} // namespace blobber::benches
