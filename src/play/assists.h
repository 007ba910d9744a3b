// Optional help that presses keys or eases the rate for the player. The rules never learn of it.
#pragma once

#include "play/game.h"

namespace blobber {

struct AssistOptions {
    /// Switches to turns when a fight starts, and back when it ends.
    bool auto_turns = false;
    /// In a fight, a member who is left idle this long waits. Zero is never.
    double turn_timer_seconds{};
    /// Playback goes no faster than real time while a monster warns that it will strike ground.
    bool ease_tells = true;
};

class Assists {
public:
    explicit Assists(const World& world);

    AssistOptions options;

    /// Once a step: what to press for the player, if anything. `held` is whether the game waits.
    [[nodiscard]] std::optional<Press> advise(const Game& game, bool held);
    /// How long the turn timer has been counting, in steps; nothing while it is not.
    [[nodiscard]] std::optional<int> idle_steps() const {
        return idle_steps_ > 0 ? std::optional{idle_steps_} : std::nullopt;
    }

private:
    bool was_hunted_;
    int idle_steps_{};
};

} // namespace blobber
