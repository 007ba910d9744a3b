// What turn-based play adds to the HUD: the order of turns, and the row of controls.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

class TurnDisplay {
public:
    void hear(const Event& event);
    void advance(const Game& game, float seconds);

    /// Takes its room from the top and the bottom of `column`. Answers the monster whose entry the
    /// freed pointer is on, if any.
    const Monster* show(const HudFrame& frame, Rect& column, const Monster* target) const;

private:
    /// A monster that has just acted. It goes to the back of the order in that very tick, so it is
    /// kept in the strip for a moment to be seen.
    struct Deed {
        ActorId actor;
        float seconds_left{};
    };

    void show_controls(const HudFrame& frame, Rect row) const;

    std::optional<Deed> deed_;
    /// From 0 while the game waits for the player to 1 while the clock plays.
    float dimness_{};
};

} // namespace blobber::ui
