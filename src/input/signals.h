// What the devices report, beside the player's actions.
#pragma once

#include "base/geometry.h"
#include "input/binding.h"

#include <variant>

namespace blobber {

/// In the window's units, which on a dense display are not pixels.
struct PointerMove {
    Vec2 to{};
    Vec2 by{};
};

struct Typed {
    std::string text;
};

enum class Notice : std::uint8_t { FocusLost, FocusGained, PadLost, Quit, ReservedKey };

/// A key, a mouse button or a notch of the wheel. A letter key goes by what is printed on it.
struct ControlEdge {
    Control control;
    bool down = false;
};

/// The keyboard and the mouse as they are, for a tool that has no bindings.
using RawSignal = std::variant<ControlEdge, PointerMove, Typed, Notice>;

} // namespace blobber
