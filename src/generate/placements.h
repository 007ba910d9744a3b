// Works out where a sketch's stamps go, and whether they can.
#pragma once

#include "generate/sketch_file.h"
#include "generate/stamping.h"

namespace blobber::generate {

/// In the order of their names. One that cannot be placed is a flaw, and is left out.
[[nodiscard]] std::vector<Placement> place_stamps(const SketchFile& file, Flaws& flaws);

} // namespace blobber::generate
