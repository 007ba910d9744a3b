// The top left corner: gold, food and keycards, and what has just been earned.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Gold and food, which are counted here and get no card or line of their own.
[[nodiscard]] bool goes_in_purse(const Content& content, const Event& gain);

class Purse {
public:
    void hear(const Content& content, const Event& event);
    void advance(float seconds);
    /// Each takes its room from the top.
    void show(const HudFrame& frame, Rect& room) const;
    void show_experience(Canvas& canvas, Rect room) const;

private:
    /// Gains that come close together are added up.
    struct Earned {
        std::int64_t amount{};
        float seconds_left{};

        void add(int more);
        void show(Canvas& canvas, Rect rect, std::string_view unit) const;
    };

    Earned gold_;
    Earned food_;
    Earned experience_;
};

} // namespace blobber::ui
