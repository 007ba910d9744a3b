// Covers the world while its level is being made ready to draw, and then lifts.
#pragma once

#include "content/level.h"
#include "ui/kit/canvas.h"

namespace blobber::ui {

class Curtain {
public:
    void advance(bool loading, float seconds);
    /// Over the world, and under the HUD or the main menu.
    void show(Canvas& canvas) const;
    /// In place of everything else: where the party is going, and how far the work has come.
    void show_loading(Canvas& canvas, const Level& level, float progress) const;

private:
    /// From 0, lifted, to 1.
    float drawn_{};
    float seconds_loading_{};
};

} // namespace blobber::ui
