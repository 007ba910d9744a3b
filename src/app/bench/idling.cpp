// `bench idle`: the share of a core that a window takes while it waits for the player.
#include "app/bench/rig.h"
#include "app/stopwatch.h"
#include "app/window_loop.h"
#include "base/system/usage.h"

namespace blobber::benches {
namespace {

constexpr double WATCHED_MILLISECONDS = 3000;
constexpr int MOST_FRAMES_TO_SETTLE = 1000;

/// Lets the window run as it does for a player. Adds the length of each frame to `times`.
double cores_taken(Rig& rig, Times& times) {
    WindowLoop window{rig.loop(), rig.display()};
    for (int frame = 0; frame == 0 || !(rig.loop().idle() || rig.display().hidden()); ++frame) {
        Rig::require(frame < MOST_FRAMES_TO_SETTLE ? window.turn() : failure("it never idles"));
    }
    const double before = processor_seconds();
    double watched = 0;
    for (Stopwatch stopwatch; watched < WATCHED_MILLISECONDS; watched += times.back()) {
        Rig::require(window.turn());
        times.push_back(stopwatch.lap());
    }
    return (processor_seconds() - before) * 1000 / watched;
}

} // namespace

Result<Value> idling(Order& order) {
    const LevelId level{order.options.level.value_or(order.content.rules.first_level.text)};
    return Rig::run(order, [&](Rig& rig) {
        Times times;
        Value report = object_of({{"main_menu_cores", cores_taken(rig, times)}});
        Host& host = rig.loop().host();
        host.start(level);
        host.playthrough()->press(Press::ToggleTurns);
        rig.finish_loading();
        rig.frame();
        report["held_clock_cores"] = {cores_taken(rig, times)};
        rig.loop().interface().pause();
        report["pause_menu_cores"] = {cores_taken(rig, times)};
        host.start(level); // In real time, so that only being hidden spares the processor.
        rig.display().hide();
        report["hidden_cores"] = {cores_taken(rig, times)};
        return with_times(std::move(report), times);
    });
}

} // namespace blobber::benches
