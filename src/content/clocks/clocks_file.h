// Reads a clocks.json, and holds it to its own rules.
#pragma once

#include "content/clocks/declaration.h"
#include "content/clocks/findings.h"

namespace blobber::clocks {

/// The clocks and their modes, as far as they can be made out.
[[nodiscard]] Declaration read_clocks(std::string_view bytes, const Place& file,
                                      FindingList& findings);

} // namespace blobber::clocks
