// Turns held actions and the mouse into where the party looks and how it wants to move.
#pragma once

#include "input/controls.h"
#include "play/playthrough.h"
#include "ui/settings.h"

namespace blobber {

/// Keys and sticks turn the view by the step and not by the frame, so that the frame rate cannot
/// change a game. The mouse turns it at once.
class Steering {
public:
    /// Both must outlive this.
    Steering(const Controls& controls, const Settings& settings)
        : controls_{controls}, settings_{settings} {}

    /// The run key went down.
    void press_run();
    /// Another game begins.
    void forget();
    [[nodiscard]] Stride stride() const;
    [[nodiscard]] Aim after_mouse(Aim aim, Vec2 moved) const;
    [[nodiscard]] Aim after_step(const Playthrough& playthrough);
    /// For the picture: `aim`, less the part of the last step's turn that is still to be shown.
    [[nodiscard]] Aim shown(Aim aim, float blend) const;

private:
    const Controls& controls_;
    const Settings& settings_;
    /// Degrees of yaw and of pitch.
    Vec2 last_turn_{};
    bool run_toggled_ = false;
};

} // namespace blobber
