#include "app/soak/checks/clock_watch.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

/// In seconds of wall time. The slowest rate buys thirty ticks in one.
constexpr double LONGEST_WITHOUT_A_TICK = 1;
constexpr double LONGEST_FLUSH = 20;
/// One for each member, and many more for the flushes between.
constexpr int MOST_WAITS = 100;

} // namespace

Result<> ClockWatch::read(const ClockReading& reading) {
    if (reading.stopped && !reading.must_stop && !reading.may_stop) {
        return failure("a Hold has outlived its owner");
    }
    if (reading.must_stop && !reading.stopped) {
        return failure("a screen or lost focus does not hold the game");
    }
    const bool stopped_throughout =
        std::exchange(had_to_stop_, reading.must_stop) && reading.must_stop;
    if (reading.game == nullptr) {
        return {};
    }
    const Game& game = *reading.game;
    const std::optional<Ticks> before = std::exchange(now_, game.world.now);
    if (stopped_throughout && before && *before < game.world.now) {
        return failure("ticks passed while the game was stopped");
    }
    // A game that is loaded when it is over gets its screen with the next frame.
    if (game.world.outcome != Outcome::Playing && !reading.stopped && reading.seconds > 0) {
        return failure("the game is over, and no screen offers a way on");
    }
    const bool still = before == game.world.now;
    const double free = reading.stopped ? 0 : reading.seconds;
    running_ = still && game.clock.rate() > Rate{} ? running_ + free : 0;
    flushing_ = still && game.turns.flush ? flushing_ + free : 0;
    if (running_ > LONGEST_WITHOUT_A_TICK) {
        return failure(fmt::format("the rate is {}, yet no tick has passed in {} s",
                                   game.clock.rate().factor(), LONGEST_WITHOUT_A_TICK));
    }
    if (flushing_ > LONGEST_FLUSH) {
        return failure(fmt::format("a flush has not ended in {} s", LONGEST_FLUSH));
    }
    return {};
}

Result<> check_clock_moves_on(const Game& game, const std::function<void()>& wait) {
    const Ticks before = game.world.now;
    for (int waits = 0; game.world.now == before && game.world.outcome == Outcome::Playing;
         ++waits) {
        if (waits == MOST_WAITS) {
            return failure(fmt::format("Wait, tapped {} times, does not move the clock on", waits));
        }
        wait();
    }
    return {};
}

} // namespace blobber::soak
