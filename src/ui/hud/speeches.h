// Words that are spoken in the world: a member's remark, or a person's last answer.
#pragma once

#include "ui/hud/hud_frame.h"

#include <deque>

namespace blobber::ui {

struct Speech {
    std::string speaker;
    std::string portrait;
    std::string text;
    /// It stands over this member's card.
    std::optional<Slot> member;
    /// Some time has passed since it was said.
    bool waited = false;
};

/// They show one at a time, in order.
class Speeches {
public:
    void hear(const World& world, const Event& event);
    void add(Speech speech) { waiting_.push_back(std::move(speech)); }
    void advance(float seconds);
    /// It takes its room from the bottom.
    void show(const HudFrame& frame, Rect& column) const;

private:
    [[nodiscard]] float seconds_left() const;

    std::deque<Speech> waiting_;
    /// Of the first.
    float age_{};
};

} // namespace blobber::ui
