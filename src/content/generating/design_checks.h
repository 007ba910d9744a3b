// What must be true of rooms and themes, for dungeons to be made of them.
#pragma once

#include "content/content.h"
#include "content/flaw.h"

namespace blobber {

[[nodiscard]] Flaws flaws_of(const RoomDesign& room, const Content& content);
[[nodiscard]] Flaws flaws_of(const Theme& theme, const Content& content);
[[nodiscard]] Flaws flaws_of(const DungeonKit& kit, const Content& content);

/// Those of the room's finishes that the theme has; none if the room is not for that use.
[[nodiscard]] std::vector<std::string> finishes_for(const RoomDesign& room, RoomUse use,
                                                    const Theme& theme);

} // namespace blobber
