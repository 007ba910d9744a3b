// A member's main figures, and how a change of gear would alter them.
#pragma once

#include "ui/tips/tip.h"

namespace blobber::ui {

/// What they deal with each hand, and what protects them.
[[nodiscard]] TipLines main_figures(const Content& content, const Member& member);

/// A line for each figure that differs, marked ▲ for the better and ▼ for the worse. `place` is
/// where the gear changed.
[[nodiscard]] TipLines differences(const Content& content, const Member& before,
                                   const Member& after, GearPlace place);

} // namespace blobber::ui
