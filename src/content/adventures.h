// The mods that are games of their own.
#pragma once

#include "content/content.h"

namespace blobber {

/// Something that a new party can set out on.
struct Adventure {
    /// Empty for the campaign.
    LevelId start;
    std::string name;
    std::string description;
};

/// One for each mod in use whose manifest has a `start`. It reads the manifests.
[[nodiscard]] std::vector<Adventure> adventures_of(const Content& content);

} // namespace blobber
