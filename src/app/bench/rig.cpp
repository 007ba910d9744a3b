// Sets the game up as a window does, but for the player's devices.
#include "app/bench/rig.h"

#include "app/stopwatch.h"
#include "render/gl/census.h"

namespace blobber::benches {
namespace {

/// Rounded up, so that no frame goes without a step.
constexpr std::int64_t STEP_NANOSECONDS = FixedStep::NANOSECONDS_PER_SECOND / TICKS_PER_SECOND + 1;

template <class Made>
Made made_or_hitch(Result<Made> made) {
    if (!made) {
        throw Hitch{made.error()};
    }
    return std::move(*made);
}

} // namespace

Rig::Rig(Order& order) {
    Launch launch = order.launch;
    launch.user_folder = user_.path();
    launch.record.clear();
    launch.seed = order.seed();
    const bool shown = order.options.show;
    display_ =
        made_or_hitch(Display::open(launch, shown ? Visibility::OnScreen : Visibility::Unseen));
    loop_ = made_or_hitch(MainLoop::create(std::move(order.content), launch, Hands::Pretend,
                                           shown ? Sound::On : Sound::Off, order.console.err));
    Settings unpaced = loop_->settings();
    unpaced.video.vsync = false;
    require(loop_->settings_file().replace(unpaced));
}

Result<Value> Rig::run(Order& order, const std::function<Value(Rig&)>& measure) {
    try {
        Rig rig{order};
        Value report = measure(rig);
        if (order.options.picture) {
            require(rig.display().screenshot(rig.loop(), *order.options.picture));
        }
        require(rig.loop().end({}));
        return report;
    } catch (const Hitch& hitch) {
        return failure(hitch.why);
    }
}

void Rig::require(const Result<>& done) {
    if (!done) {
        throw Hitch{done.error()};
    }
}

void Rig::cheat(const Command& command) {
    require(loop_->host().cheat(command).map_error(
        [](const std::string& why) { return "cannot set the scene: " + why; }));
}

void Rig::pass_unseen(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        loop_->frame(STEP_NANOSECONDS);
    }
}

double Rig::frame() {
    Stopwatch stopwatch;
    require(display_->run_frame(*loop_, STEP_NANOSECONDS));
    render::await_drawing();
    return stopwatch.lap();
}

double Rig::finish_loading() {
    double taken = frame();
    while (loop_->loading()) {
        taken += frame();
    }
    return taken;
}

} // namespace blobber::benches
