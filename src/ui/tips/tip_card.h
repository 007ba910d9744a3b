// Draws a Tip, and lists its lines.
#pragma once

#include "ui/kit/canvas.h"
#include "ui/tips/tip.h"

namespace blobber::ui {

/// A card that fills `rect`. A long tip is set smaller, until it fits.
void show_tip(Canvas& canvas, Rect rect, const Tip& tip);

/// A card no taller than it need be, beside `anchor` and inside the picture.
void show_tip_beside(Canvas& canvas, Rect anchor, const Tip& tip);

/// The lines alone, from the top of `rect`, on whatever is there. Answers the height taken.
float show_lines(Canvas& canvas, Rect rect, const TipLines& lines);

/// The same, but the last lines are left out where all would be too small to read.
void show_first_lines(Canvas& canvas, Rect rect, TipLines lines);

/// Of a name, and of the light behind an icon.
[[nodiscard]] Tint tint_of(Rarity rarity);

} // namespace blobber::ui
