// Searches keys, doors, talk and quests over the game's own paths, for what could never be done.
#pragma once

#include "content/content.h"

namespace blobber::survey {

/// A line for each vital item, way out, win and quest that no game could get to. A game begins in
/// the first level, or in any other that nothing leads to.
[[nodiscard]] std::vector<std::string> dead_ends(const Content& content);

} // namespace blobber::survey
