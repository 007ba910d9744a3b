// The only clock: it turns steps of the main loop into ticks of the World.
#pragma once

#include "sim/world.h"

namespace blobber {

/// Ticks a step, held exactly.
struct Rate {
    static constexpr int WHOLE = 1000;
    int thousandths{};

    [[nodiscard]] static Rate of(double factor) {
        return {static_cast<int>(std::lround(factor * WHOLE))};
    }
    [[nodiscard]] double factor() const { return static_cast<double>(thousandths) / WHOLE; }

    /// The whole ticks that one step buys. `carry` keeps the fraction for the next.
    [[nodiscard]] int buy(int& carry) const {
        const int total = carry + thousandths;
        carry = total % WHOLE;
        return total / WHOLE;
    }
    auto operator<=>(const Rate&) const = default;
};

/// In either mode, while the party rests or waits: eight hours in two seconds.
inline constexpr Rate REST_RATE{240 * Rate::WHOLE};

struct GameClock {
    /// False while TurnMode steps it.
    bool running = true;
    Rate time_scale{Rate::WHOLE};
    Rate stepped_rate;
    /// Thousandths of a tick, bought and not yet spent.
    int carry{};

    [[nodiscard]] Rate rate() const { return running ? time_scale : stepped_rate; }
    /// One step: the ticks that are now due.
    [[nodiscard]] int advance() { return rate().buy(carry); }
    /// The count itself is in the World, since the rules' deadlines are written in it.
    [[nodiscard]] static double play_seconds(const World& world) { return world.now.seconds(); }

    bool operator==(const GameClock&) const = default;
};

} // namespace blobber
