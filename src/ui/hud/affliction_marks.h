// Afflictions as small icons with their time left: harms are square, and wards round.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// Whole seconds rounded up, as "9", or from 100 on whole minutes, as "4m".
[[nodiscard]] std::string countdown(Ticks left);

/// "Poisoned, 9 s", or the name alone for one that lasts until it is cured.
[[nodiscard]] std::string label_of(const Content& content, const Affliction& affliction, Ticks now);

/// In a square.
void draw_affliction(Canvas& canvas, Rect rect, const Content& content,
                     const Affliction& affliction, Ticks now);

/// From one end of `row`, harms first. Those that there is no room for are counted.
void show_afflictions(const HudFrame& frame, Rect row, const Actor& actor, Align from);

} // namespace blobber::ui
