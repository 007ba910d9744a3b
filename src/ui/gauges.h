// The overlay of what frames cost: figures that change twice a second, and a graph of each frame.
#pragma once

#include "ui/frame_cost.h"
#include "ui/kit/canvas.h"

#include <deque>

namespace blobber::ui {

class Gauges {
public:
    void add(const FrameCost& cost);
    void show(Canvas& canvas) const;
    /// One line, which hides nothing of a screen.
    void show_briefly(Canvas& canvas) const;

private:
    /// Some frames, added up. The tally is the last one's.
    struct Spell {
        FrameCost sum;
        int frames{};
        double longest{};
    };

    [[nodiscard]] std::string pace() const;
    void show_graph(Canvas& canvas, Rect room) const;

    Spell gathering_;
    Spell shown_;
    /// In milliseconds, from the oldest.
    std::deque<float> lengths_;
};

} // namespace blobber::ui
