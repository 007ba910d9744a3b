// Holds what the chapters say to what the clocks declare.
#pragma once

#include "content/clocks/chapter.h"
#include "content/clocks/declaration.h"
#include "content/clocks/findings.h"

#include <span>

namespace blobber::clocks {

/// Answers the chapters' promises. Where no mode is declared, which is a fault of its own, only
/// their shape is judged.
[[nodiscard]] std::vector<Unchanged> check_chapters(std::span<const Chapter> chapters,
                                                    const Declaration& declaration,
                                                    FindingList& findings);

} // namespace blobber::clocks
