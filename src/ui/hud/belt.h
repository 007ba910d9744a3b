// What the party has to hand, in the two bottom corners.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// The spell that the cast key casts, with its caster, its cost and its keys.
void show_spell(const HudFrame& frame);

/// Potions with their keys.
void show_potions(const HudFrame& frame);

} // namespace blobber::ui
