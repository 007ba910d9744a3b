// The message log: recent lines fade away, and scrolling brings the older ones back.
#pragma once

#include "ui/hud/wording.h"
#include "ui/kit/canvas.h"

#include <deque>

namespace blobber::ui {

class MessageLog {
public:
    struct Entry {
        Message message;
        int times = 1;
        /// In seconds.
        float age{};
        /// The things of the messages that have joined it.
        std::vector<std::string> others;

        /// With its count, if it was repeated.
        [[nodiscard]] std::string text() const;
    };

    /// A repeat of the last line is counted on it. One that floods is counted on its like among
    /// all the lines that still show, so that a held key cannot push a fight out of sight.
    void add(Message message);
    void advance(float seconds);
    /// Toward older lines, or newer if `lines` is below zero.
    void scroll(int lines);

    /// The newest at the bottom of `room`.
    void show(Canvas& canvas, Rect room) const;

    /// The newest first.
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

private:
    /// Answers whether the newest line took the message into its list.
    bool join_newest(const Message& message);
    std::deque<Entry> entries_;
    /// How many of the newest lines are scrolled out of sight.
    int scrolled_{};
    /// Seconds for which old lines still show after a scroll.
    float browsing_{};
};

} // namespace blobber::ui
