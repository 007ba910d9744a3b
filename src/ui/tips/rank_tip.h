// Words for the front and the back rank.
#pragma once

#include "ui/tips/tip.h"

namespace blobber::ui {

/// "Front rank" or "Back rank".
[[nodiscard]] std::string rank_text(Rank rank);
/// What changing it is called: "Step back" or "Step forward".
[[nodiscard]] std::string step_from(Rank rank);

/// What the member's rank means, and what changing it costs.
[[nodiscard]] Tip rank_tip(const Content& content, const Member& member);

} // namespace blobber::ui
