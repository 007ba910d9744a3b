// Passages through rock, which join stamped rooms.
#pragma once

#include "generate/cell_draft.h"

namespace blobber::generate {

/// Opens only rock, so a path may run from the middle of one room to the middle of the next.
[[nodiscard]] Result<> cut_corridor(CellDraft& draft, const Corridor& corridor);

} // namespace blobber::generate
