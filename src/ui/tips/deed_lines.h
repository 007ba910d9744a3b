// Puts into words what an attack, spell or scroll does in one member's hands.
#pragma once

#include "sim/combat/prepared.h"
#include "ui/tips/tip.h"

namespace blobber::ui {

/// Its effects, whom they reach, and what it costs.
[[nodiscard]] TipLines deed_lines(const Content& content, const Prepared& deed);

} // namespace blobber::ui
