// Searches keys, doors, talk and quests over the game's own paths, for what could never be done.
#pragma once

#include "content/content.h"

namespace blobber::survey {

/// A line for each vital item, way out, win and quest that no game could get to. A game begins in
/// the first level, or in any other that nothing leads to.
[[nodiscard]] std::vector<std::string> dead_ends(const Content& content);

/// For a game that begins in one level: a line for each fixture, monster and trigger there that it
/// could not get to, vital or not, and for each pit.
[[nodiscard]] std::vector<std::string> out_of_reach(const Content& content, const LevelId& level);

} // namespace blobber::survey
