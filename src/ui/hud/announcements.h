// Words that stand in the view for a while: hints, the names of places, and refusals.
#pragma once

#include "sim/event.h"
#include "ui/kit/canvas.h"

#include <deque>

namespace blobber::ui {

/// Texts shown one at a time, each for long enough to be read.
class ReadingQueue {
public:
    /// A text stays `linger` seconds longer while no other is waiting.
    explicit ReadingQueue(float linger) : linger_(linger) {}

    /// A text that is already showing or waiting is not added again.
    void add(const std::string& text);
    void advance(float seconds);

    /// Null when there is none.
    [[nodiscard]] const std::string* showing() const;
    [[nodiscard]] float opacity() const;

private:
    std::deque<std::string> texts_;
    float linger_;
    /// Seconds that the first text has been showing, and has left.
    float age_{};
    float left_{};
};

class Announcements {
public:
    void hear(const Event& event);
    void advance(float seconds);

    /// A title keeps below the top of `column`. A hint stands at the bottom of `hint_room`.
    void show(Canvas& canvas, Rect column, Rect hint_room) const;

private:
    void show_hint(Canvas& canvas, Rect column) const;
    void show_title(Canvas& canvas, Rect column) const;
    void show_refusal(Canvas& canvas) const;

    ReadingQueue hints_{4};
    ReadingQueue titles_{0};
    std::string refusal_;
    /// In seconds.
    float refusal_left_{};
};

} // namespace blobber::ui
