// Our own names for keys and buttons, since SDL's differ from one platform to the next.
#pragma once

#include "input/binding.h"

namespace blobber {

struct ControlName {
    /// What a binding has before its colon: "key", "mouse", "wheel" or "pad".
    std::string_view family;
    std::string name;
    Control control;
    /// Empty where the name will do.
    std::string_view label;
};

/// Names match in any case. Keys are named by their place on a US keyboard.
[[nodiscard]] Result<Control> find_control(std::string_view family, std::string_view name);
/// Whether it can be bound. Media keys and a pad's paddles cannot.
[[nodiscard]] bool has_name(Control control);
/// `control` must have a name.
[[nodiscard]] const ControlName& name_of(Control control);

/// The right-hand Shift, Ctrl and Alt are the same controls as the left-hand ones.
[[nodiscard]] Control key_control(int scancode);

} // namespace blobber
