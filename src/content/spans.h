// Turns the rows of a level's layers into the spans of its cells.
#pragma once

#include "content/flaw.h"
#include "content/level.h"

namespace blobber {

/// Fills in the `cells` and `spans` of a layout that has its size. With any flaw it is of no use.
[[nodiscard]] Flaws lay_spans(const Level& level, Layout& layout);

} // namespace blobber
