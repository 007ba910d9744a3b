// What the party knows of the foe before it, and the gauge of a boss.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// It takes its room from the top. One that is `targeted` has the odds, and the prompt to study it.
void show_plate(const HudFrame& frame, Rect& column, const Monster& foe, bool targeted);

/// It takes its room from the bottom.
void show_boss_gauge(const HudFrame& frame, Rect& column, const Monster& boss);

} // namespace blobber::ui
