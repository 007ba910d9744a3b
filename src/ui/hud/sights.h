// In the middle of the view: the crosshair and the use prompt.
#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/hud/sighting.h"

namespace blobber::ui {

/// The prompt keeps above the bottom of `column`.
void show_sights(const HudFrame& frame, Rect column, const Sighting& seen);

} // namespace blobber::ui
