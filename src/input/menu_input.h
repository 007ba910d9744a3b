// What the interface is told of the player's devices in one frame.
#pragma once

#include "base/geometry.h"
#include "input/actions.h"

#include <algorithm>
#include <string>
#include <vector>

namespace blobber {

struct MenuInput {
    /// The actions that began in this frame, in order. A held menu direction repeats.
    std::vector<Action> pressed;
    /// In the pixels that are drawn; none while the mouse steers the camera.
    std::optional<Vec2> pointer;
    bool pointer_moved = false;
    /// Click is down. A quick click can be in `pressed` and already be over.
    bool click_held = false;
    /// UTF-8.
    std::string typed;

    [[nodiscard]] bool has(Action action) const {
        return std::ranges::find(pressed, action) != pressed.end();
    }
};

} // namespace blobber
