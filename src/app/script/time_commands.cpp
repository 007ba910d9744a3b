// Script commands that let time pass, on a pretend wall clock.
#include "app/script/interpreter.h"

#include <fmt/format.h>

namespace blobber::script {
namespace {

constexpr int HIGHEST_FRAME_RATE = 1000;
/// Frames or ticks in one command: two days of play.
constexpr int LONGEST_RUN = 10'000'000;
/// Ten minutes of play. The window does not answer while ticks run.
constexpr int LONGEST_RUN_IN_CONSOLE = 36'000;
constexpr int MOST_FRAMES_WITHOUT_A_TICK = 600;
constexpr Ticks LONGEST_WAIT_FOR_A_HOLD{36'000};

std::string why_no_tick(const MainLoop& loop) {
    if (loop.interface().screen_open()) {
        return fmt::format("the {} screen is open", loop.interface().screen());
    }
    if (loop.stopped() && loop.captures_pointer()) {
        return "the wheel is open";
    }
    return loop.stopped() ? "the window has lost focus" : "the clock is held for a member's turn";
}

} // namespace

bool Interpreter::run_frame(const StopAt& stop) {
    const bool reached = loop_.frame(clock_.next_frame(), stop);
    serve_console();
    finish_saving();
    if (limiter_) {
        or_fail(display_->show(loop_));
        loop_.set_viewport(display_->viewport());
        limiter_->finish_frame(clock_.frames_a_second());
    }
    return reached;
}

void Interpreter::fps(Words& words) {
    const int rate = words.integer("N", 1, HIGHEST_FRAME_RATE);
    words.end();
    clock_ = PretendClock{rate};
}

void Interpreter::frames(Words& words) {
    const int count = words.integer("N", 0, LONGEST_RUN);
    words.end();
    for (int frame = 0; frame < count && !loop_.quitting(); ++frame) {
        run_frame();
    }
}

void Interpreter::ticks(Words& words) {
    const int count = words.integer("N", 0, in_console_ ? LONGEST_RUN_IN_CONSOLE : LONGEST_RUN);
    words.end();
    std::ignore = playthrough();
    loop_.run_ticks({count});
}

void Interpreter::until(Words& words) {
    StopAt stop{.held = words.one_of({"tick", "held"}) == "held"};
    if (!stop.held) {
        stop.tick = Ticks{words.integer("N", 0, LONGEST_RUN)};
    }
    words.end();
    const auto now = [&] { return playthrough().world().now; };
    const auto stuck = [&](std::string_view why) {
        return Failure{fmt::format("stuck at tick {}: {}", now().count, why)};
    };
    if (stop.tick && stop.tick < now()) {
        throw Failure{fmt::format("tick {} has passed: it is {}", stop.tick->count, now().count)};
    }
    const Ticks deadline = now() + LONGEST_WAIT_FOR_A_HOLD;
    // A hold counts only after a step, which may first act on a press that is waiting.
    bool reached = stop.tick == now() || (stop.held && loop_.stopped() && playthrough().held());
    for (int idle_frames = 0; !reached;) {
        const Ticks before = now();
        reached = run_frame(stop);
        idle_frames = now() == before ? idle_frames + 1 : 0;
        if (playthrough().world().outcome == Outcome::Defeat) {
            throw stuck("the party is defeated");
        }
        if (!reached && idle_frames >= MOST_FRAMES_WITHOUT_A_TICK) {
            throw stuck(
                fmt::format("no tick in {} frames, as {}", idle_frames, why_no_tick(loop_)));
        }
        if (!reached && stop.held && now() >= deadline) {
            throw stuck(
                fmt::format("the clock was not held in {} ticks", LONGEST_WAIT_FOR_A_HOLD.count));
        }
    }
}

} // namespace blobber::script
