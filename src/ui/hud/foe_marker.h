// Marks that stand on monsters in the world, to tie them to their entries in the turn strip.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Four corners about a rectangle.
void brackets(Canvas& canvas, Rect about, float arm, Tint tint);

/// The one that is pointed at is named, and has an arrow when it is out of view; so has any that is
/// winding up. The target has only the corners. Either may be null.
void mark_foes(const HudFrame& frame, const Monster* pointed, const Monster* target);

} // namespace blobber::ui
