// What the party is looking at: the crosshair, the use prompt, the target and a hunting boss.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Names and health take their room from the top of `column`.
void show_sights(const HudFrame& frame, Rect& column);

} // namespace blobber::ui
