// The warning that the party stands on ground that is about to be struck.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Of the spell that will land first. It takes its room from the bottom of `column`.
void show_danger(const HudFrame& frame, Rect& column);

} // namespace blobber::ui
