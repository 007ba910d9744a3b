// What must be true of a table of aliases.
#pragma once

#include "content/content.h"
#include "content/flaw.h"

namespace blobber {

/// Adds one file's aliases to the game's; of two for the same old name, the later stands.
void add_aliases(Aliases& all, const Aliases& more);

/// Each old name must be gone, and must lead, through all of `content`'s aliases, to one that is
/// there.
[[nodiscard]] Flaws flaws_of(const Aliases& aliases, const Content& content);

} // namespace blobber
