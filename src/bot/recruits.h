// The party that the bot makes for itself.
#pragma once

#include "base/result.h"
#include "content/content.h"

namespace blobber {

/// A hero of each class named, with their points in the attributes that the class takes furthest.
/// With no classes, the ready-made party.
[[nodiscard]] Result<std::vector<Hero>> recruit(const Content& content,
                                                std::span<const std::string> classes);

} // namespace blobber
