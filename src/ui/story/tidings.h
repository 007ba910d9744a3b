// What came of something that was said, in words for the talk screen.
#pragma once

#include "ui/hud/wording.h"

namespace blobber::ui {

/// The log's line, and also what the HUD only counts beside the purse.
[[nodiscard]] std::optional<Message> tiding_of(const Event& event, const World& world,
                                               const Content& content);

} // namespace blobber::ui
