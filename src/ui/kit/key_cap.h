// A control's label, drawn as the key or the pad button that it is.
#pragma once

#include "ui/kit/canvas.h"

namespace blobber::ui {

[[nodiscard]] float key_cap_width(Canvas& canvas, std::string_view label, float height);

/// As high as `rect`, and aligned in it.
void key_cap(Canvas& canvas, Rect rect, std::string_view label, Align align = Align::Centre);

/// The cap of an action, if the present device has one for it.
void key_cap(Canvas& canvas, Rect rect, Action action, Align align = Align::Centre);

} // namespace blobber::ui
