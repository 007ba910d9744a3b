// Words that stand in the view for a while: hints, places, turns of a fight, and refusals.
#pragma once

#include "sim/event.h"
#include "ui/kit/canvas.h"

#include <deque>

namespace blobber::ui {

class Announcements {
public:
    /// A title, an alarm or a refusal replaces the last. Hints queue, and two show at once.
    void hear(const Event& event);
    void advance(float seconds);
    [[nodiscard]] bool shows_title() const { return title_.left > 0; }

    /// A title keeps below the top of `column`, and a refusal takes its room from the bottom.
    void show(Canvas& canvas, Rect& column) const;
    /// They take their room from the bottom.
    void show_hints(Canvas& canvas, Rect& room) const;

private:
    struct Timed {
        std::string text;
        /// In seconds.
        float left{};
        float age{};

        void advance(float seconds);
        [[nodiscard]] float opacity() const;
    };

    void show_title(Canvas& canvas, Rect& column) const;
    void show_alarm(Canvas& canvas, Rect& column) const;
    void show_refusal(Canvas& canvas, Rect row) const;

    std::deque<Timed> hints_;
    Timed title_;
    /// An ambush, or a new phase.
    Timed alarm_;
    Timed refusal_;
};

} // namespace blobber::ui
