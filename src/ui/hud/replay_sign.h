// The plaque that says a replay is being shown, how far it has got and how to work it.
#pragma once

namespace blobber::ui {

class Canvas;

struct ReplayState {
    /// From 0 to 1.
    float progress{};
    /// Ticks a step.
    int speed = 1;
};

void show_replay_sign(Canvas& canvas, const ReplayState& state);

} // namespace blobber::ui
