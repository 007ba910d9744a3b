// What must be true of definitions taken together, once every id in them is known to exist.
#pragma once

#include "content/content.h"
#include "content/flaw.h"

namespace blobber {

[[nodiscard]] Flaws flaws_of(const Hero& hero, const Content& content);

/// The level's layout must have been built.
[[nodiscard]] Flaws flaws_of(const Level& level, const Content& content);

} // namespace blobber
