// Passages through rock, which join stamped rooms.
#pragma once

#include "generate/draft.h"

namespace blobber::generate {

/// Opens only rock, so a path may run from the middle of one room to the middle of the next.
[[nodiscard]] Result<> cut_corridor(Draft& draft, const Corridor& corridor);

} // namespace blobber::generate
