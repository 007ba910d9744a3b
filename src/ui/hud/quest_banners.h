// A banner for each quest that begins, goes on or ends.
#pragma once

#include "ui/hud/hud_frame.h"

#include <deque>

namespace blobber::ui {

/// They show one at a time, in order. Later news of a quest replaces what has not been shown.
class QuestBanners {
public:
    void hear(const Event& event);
    void advance(float seconds);
    /// It takes its room from the top.
    void show(const HudFrame& frame, Rect& column) const;

private:
    [[nodiscard]] float seconds_left() const;

    std::deque<Event> waiting_;
    /// Of the first.
    float age_{};
};

} // namespace blobber::ui
