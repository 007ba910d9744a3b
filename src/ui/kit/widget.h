// The record of one thing on the screen, which scripts and tests read.
#pragma once

#include "ui/kit/rect.h"

#include <string>

namespace blobber::ui {

struct Widget {
    std::string label;
    /// In the pixels that are drawn.
    Rect rect;
    bool focused = false;
    bool enabled = true;
    /// False for plain text.
    bool pressable = false;
    /// What a switch, choice, slider, field or row of bindings is set to.
    std::string value;
    /// Tells a control from another with the same label. Empty where the label will do.
    std::string id;
};

} // namespace blobber::ui
