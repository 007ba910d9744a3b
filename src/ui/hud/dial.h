// The time of day: in words, on the dial, and going by while the party rests.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// "08:05"
[[nodiscard]] std::string clock_text(Ticks moment);
/// "Millday, day 2"
[[nodiscard]] std::string day_text(const Content& content, Ticks moment);
/// "3 h 20 min", "2 days 4 h". It rounds up.
[[nodiscard]] std::string world_time_text(Ticks length);

/// The sun or the moon goes round its rim, with noon at the top. The hours up to `until` are lit.
void draw_dial(Canvas& canvas, Rect rect, Ticks now, std::optional<Ticks> until = {});

/// The dial and the date, with anything that is about to happen, cut from the top of `column`.
void show_dial(const HudFrame& frame, Rect& column);
/// In place of the sights, while the party rests or waits.
void show_camp(const HudFrame& frame, const Camp& camp);

} // namespace blobber::ui
