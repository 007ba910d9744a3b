// The cast over the picture while the party's eyes are under water.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

void show_submersion(const HudFrame& frame);

} // namespace blobber::ui
