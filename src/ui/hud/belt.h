// What the party has to hand, in the two bottom corners.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// The readied spell, with its cost and its keys.
void show_spell(const HudFrame& frame);

/// Potions with their keys, and above them whatever else is carried, such as keycards.
void show_pack(const HudFrame& frame);

} // namespace blobber::ui
