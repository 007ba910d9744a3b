// Reads the `unchanged` of a chapter's test block.
#pragma once

#include "content/clocks/declaration.h"
#include "content/clocks/findings.h"

namespace blobber::clocks {

/// Nothing for a test that promises no such thing. Only its shape is judged here.
[[nodiscard]] std::optional<Unchanged> read_unchanged(std::string_view test, const Place& fence,
                                                      FindingList& findings);

} // namespace blobber::clocks
