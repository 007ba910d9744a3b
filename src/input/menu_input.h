// What the interface is told of the player's devices at one moment.
#pragma once

#include "base/geometry.h"
#include "input/actions.h"
#include "input/binding.h"

#include <algorithm>
#include <string>
#include <vector>

namespace blobber {

/// What the open screen wants of the devices.
enum class Listening : std::uint8_t {
    Actions,
    /// Keys that print come as `typed`, and fire no menu action.
    Text,
    /// The next press comes as `captured`, and fires no action at all.
    Binding,
};

/// The wheel of actions, while it is held open.
struct WheelState {
    /// An index into WHEEL_ACTIONS.
    std::optional<std::size_t> chosen;
};

struct MenuInput {
    /// The actions that have just begun, in order. A held menu direction repeats.
    std::vector<Action> pressed;
    /// In the pixels that are drawn; none while the mouse steers the camera.
    std::optional<Vec2> pointer;
    bool pointer_moved = false;
    /// Click is down. A quick click can be in `pressed` and already be over.
    bool click_held = false;
    /// UTF-8. It was typed before anything in `pressed` was pressed.
    std::string typed;
    std::optional<Binding> captured;
    std::optional<WheelState> wheel;

    [[nodiscard]] bool has(Action action) const {
        return std::ranges::find(pressed, action) != pressed.end();
    }
};

} // namespace blobber
