// What has been renamed, so that saves which hold the old name still load.
#pragma once

#include "content/ids.h"

#include <map>
#include <string>

namespace blobber {

/// From an old name to the one that replaced it, which may itself have been replaced since.
using Renames = std::map<std::string, std::string>;

/// How many times one thing may have been renamed.
inline constexpr int LONGEST_ALIAS_CHAIN = 100;

struct Aliases {
    /// Content ids, by the name of their table.
    std::map<std::string, Renames> ids;
    /// The names of a level's fixtures, monsters, traps and triggers.
    std::map<LevelId, Renames> things;
};

void describe(Fields& fields, Aliases& aliases);

/// What `name` is called today: itself, unless it was renamed.
[[nodiscard]] std::string present_name(const Renames& renames, std::string name);

} // namespace blobber
