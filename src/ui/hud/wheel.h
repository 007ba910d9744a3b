// The wheel of actions that a pad has no buttons for. The application chooses, and fires.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

void show_wheel(const HudFrame& frame, const WheelState& wheel);

} // namespace blobber::ui
