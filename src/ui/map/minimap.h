// The ground about the party on the HUD, in a compass, with the way to the followed quest.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// The height that it takes in an area.
[[nodiscard]] float minimap_height(Rect area);

/// Cut from the top of `column`, at its right. `picked` is as for followed_quest().
void show_minimap(const HudFrame& frame, Rect& column, const QuestId& picked);

} // namespace blobber::ui
