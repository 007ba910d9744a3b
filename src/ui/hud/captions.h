// Words for the sounds that matter, each with the way to where it came from.
#pragma once

#include "sim/event.h"
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

class Captions {
public:
    /// A sound that is heard again renews its caption.
    void hear(const World& world, const Content& content, const Event& event);
    void advance(float seconds);

    /// From the bottom of `column` up. The arrows follow the camera.
    void show(const HudFrame& frame, Rect column) const;

private:
    struct Caption {
        std::string text;
        Vec3 source{};
        float seconds_left{};
    };

    /// The oldest first.
    std::vector<Caption> captions_;
};

} // namespace blobber::ui
